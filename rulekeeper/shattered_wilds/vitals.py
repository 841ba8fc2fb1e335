"""Points, and what follows when they run out or come back."""

from typing import Final

from rulekeeper.core.conditions import gain, lose
from rulekeeper.core.shapes import altered
from rulekeeper.shattered_wilds.rows import Edition
from rulekeeper.shattered_wilds.scene import Scene
from rulekeeper.shattered_wilds.state import FATAL_EXHAUSTION, Condition, Fighter
from rulekeeper.shattered_wilds.stats import POOL_OF

VITAL_POOLS: Final = tuple(POOL_OF.values())
_NOTHING: Final = frozenset[str]()


def refresh(edition: Edition, fighter: Fighter) -> None:
    spent = not (fighter.vp and fighter.fp and fighter.sp)
    if spent and fighter.overdrawn:
        spent = any(not getattr(fighter, p) for p in VITAL_POOLS if p not in fighter.overdrawn)
    if not (spent or fighter.conditions):
        fighter.status = _NOTHING
        return
    status = {held.name for held in fighter.conditions if not held.custom}
    if spent:
        status.add("incapacitated")
        status |= edition.conditions["incapacitated"].implies
    fighter.status = frozenset(status)


def is_down(fighter: Fighter) -> bool:
    return fighter.dead or "unconscious" in fighter.status


def fatal_consequence(fighter: Fighter) -> str | None:
    if fighter.exhaustion >= FATAL_EXHAUSTION:
        return "consequence.exhaustion"
    return "consequence.poisoned" if fighter.poisoned and not fighter.maximum("vp") else None


def settle(fight: Scene, fighter: Fighter) -> None:
    edition = fight.game.edition
    was_incapacitated = "incapacitated" in fighter.status
    if fighter.poisoned and fighter.vp > fighter.maximum("vp"):
        before, fighter.vp = fighter.vp, fighter.maximum("vp")
        facts = {"rank": fighter.poisoned, "before": before, "after": fighter.vp}
        fight.log("poison_drained", "consequence.poisoned", fighter, **facts)
    refresh(edition, fighter)
    if "incapacitated" in fighter.status:
        if not was_incapacitated:
            fight.log("incapacitated", "condition.incapacitated", fighter)
    elif was_incapacitated and not fighter.dead:
        _come_round(fight, fighter)
    if not fighter.dead and (cause := fatal_consequence(fighter)):
        die(fight, fighter, cause)
    down = is_down(fighter)
    if fighter.tracking.prepared and (down or "distracted" in fighter.status):
        why = "they are out of the fight" if down else "they are Distracted"
        drop_prepared(fight, fighter, "action.prepare_action", why)
    if down:
        release_grapples(fight, fighter)


def _come_round(fight: Scene, fighter: Fighter) -> None:
    fight.log("came_round", "incapacitated.exhaustion", fighter)
    tire(fight, fighter, 1, "incapacitated.exhaustion")
    if fight.game.house.prone_after_incapacitated and not fighter.condition("prone"):
        gain(fight, fighter, Condition(name="prone"), "incapacitated.left_prone")
        refresh(fight.game.edition, fighter)


def tire(fight: Scene, fighter: Fighter, levels: int, rule: str) -> None:
    before = fighter.exhaustion
    fighter.exhaustion = max(0, min(before + levels, FATAL_EXHAUSTION))
    if fighter.exhaustion != before:
        fight.log(
            "adjusted", rule, fighter, field="exhaustion", before=before, after=fighter.exhaustion
        )


def die(fight: Scene, fighter: Fighter, rule: str) -> None:
    fighter.dead = True
    fight.log("died", rule, fighter)
    fight.cite("consequence.death")


def drop_prepared(fight: Scene, fighter: Fighter, rule: str, why: str) -> None:
    fighter.tracking = altered(fighter.tracking, prepared=None)
    fight.log("prepared_lost", rule, fighter, why=why)


def release_grapples(fight: Scene, grappler: Fighter) -> None:
    if not fight.game.house.grapple_ends_with_source:
        return
    for other in fight.combatants.values():
        if other.conditions and other.id != grappler.id:
            grapple = other.condition("immobilized")
            if grapple and grapple.source == grappler.id:
                freed = fight.edit(other.id)
                lose(fight, freed, "immobilized", "grapple.release")
                refresh(fight.game.edition, freed)


def inflict(fight: Scene, bearer: Fighter, condition: Condition, rule: str) -> None:
    gain(fight, bearer, condition, rule)
    settle(fight, bearer)


def hurt(fight: Scene, fighter: Fighter, pool: str, amount: int, rule: str) -> None:
    """Takes damage off a pool, with no chance to shrug it off."""
    before = getattr(fighter, pool)
    after = before - amount if before > amount else 0
    setattr(fighter, pool, after)
    fight.harm.append((fighter.id, pool, amount))
    fight.log("damaged", rule, fighter, pool=pool, amount=amount, before=before, after=after)
    if not after:
        fighter.overdrawn = tuple(other for other in fighter.overdrawn if other != pool)
        settle(fight, fighter)


def restore(fight: Scene, fighter: Fighter, pool: str, amount: int, rule: str) -> None:
    """Adds to a pool, up to its maximum. Follow with `settle`."""
    before = getattr(fighter, pool)
    after = min(before + amount, fighter.maximum(pool))
    setattr(fighter, pool, after)
    fight.log("regained", rule, fighter, pool=pool, before=before, after=after)


def refill(fight: Scene, fighter: Fighter, pool: str, rule: str) -> None:
    if missing := fighter.maximum(pool) - getattr(fighter, pool):
        restore(fight, fighter, pool, missing, rule)
