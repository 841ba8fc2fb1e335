"""Points, and what follows when they run out or come back."""

from collections.abc import Callable, Mapping
from typing import Final

from rulekeeper.core.effects.applying import fire
from rulekeeper.core.effects.situation import Situation
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime.conditions import gain, lose, lose_from
from rulekeeper.shattered_wilds.model import events
from rulekeeper.shattered_wilds.model.edition import ConditionRow
from rulekeeper.shattered_wilds.model.equipment import Item
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.state import FATAL_EXHAUSTION, Condition, Fighter
from rulekeeper.shattered_wilds.model.stats import POOL_OF
from rulekeeper.shattered_wilds.rules.holding import (
    HOLDING,
    end_held_conditions,
    end_late_conditions,
)

VITAL_POOLS: Final = tuple(POOL_OF.values())
_NOTHING: Final = frozenset[str]()


def derive_status(rows: Mapping[str, ConditionRow], fighter: Fighter) -> None:
    spent = not (fighter.vp and fighter.fp and fighter.sp)
    if spent and fighter.overdrawn:
        spent = any(not getattr(fighter, p) for p in VITAL_POOLS if p not in fighter.overdrawn)
    if not (spent or fighter.conditions):
        fighter.status = _NOTHING
        return
    status = {held.name for held in fighter.conditions if not held.custom and held.name in rows}
    if spent:
        status.add("incapacitated")
        status |= rows["incapacitated"].implies
    fighter.status = frozenset(status)


def is_down(fighter: Fighter) -> bool:
    return fighter.dead or "unconscious" in fighter.status


def fatal_consequence(fighter: Fighter) -> str | None:
    if fighter.exhaustion >= FATAL_EXHAUSTION:
        return "consequence.exhaustion"
    return "consequence.poisoned" if fighter.poisoned and not fighter.maximum("vp") else None


def settle(fight: WildsFight, fighter: Fighter) -> None:
    was_incapacitated = "incapacitated" in fighter.settled_status
    if fighter.poisoned and fighter.vp > fighter.maximum("vp"):
        before, fighter.vp = fighter.vp, fighter.maximum("vp")
        fight.log(
            events.poison_drained,
            "consequence.poisoned",
            fighter,
            rank=fighter.poisoned,
            before=before,
            after=fighter.vp,
        )
    fight.game.derive_status(fighter)
    earlier, fighter.settled_status = fighter.settled_status, fighter.status
    if "incapacitated" in fighter.status:
        if not was_incapacitated:
            fight.log(events.incapacitated, "condition.incapacitated", fighter)
    elif was_incapacitated and not fighter.dead:
        _leave_incapacitated(fight, fighter)
    if not fighter.dead and (cause := fatal_consequence(fighter)):
        die(fight, fighter, cause)
    down = is_down(fighter)
    if fighter.tracking.prepared or fighter.concentration or HOLDING in fighter.status:
        _test_concentration(fight, fighter, fighter.status - earlier)
    if HOLDING in earlier and HOLDING not in fighter.settled_status:
        end_held_conditions(fight, fighter)
    end_late_conditions(fight, fighter)
    if down:
        release_grapples(fight, fighter)


def _test_concentration(fight: WildsFight, fighter: Fighter, gained: frozenset[str]) -> None:
    down, is_broken = is_down(fighter), "distracted" in fighter.status
    if is_broken and "concentration_broken" in fighter.effects:
        # Asked once, as the condition lands. What was kept then stays.
        situation = Situation(fight, fighter)
        is_broken = "distracted" in gained and not fire(situation, "concentration_broken").figure(
            "concentration", 0
        )
        if fighter.concentration and not is_broken:
            fighter.concentration = "kept"
    if fighter.tracking.prepared and (down or is_broken):
        why = "they are out of the fight" if down else "they are Distracted"
        drop_prepared(fight, fighter, "action.prepare_action", why)
    if down or is_broken or "enraged" in gained:
        lose(fight, fighter, HOLDING, "cast.concentration")


def _leave_incapacitated(fight: WildsFight, fighter: Fighter) -> None:
    fight.log(events.came_round, "incapacitated.exhaustion", fighter)
    add_exhaustion(fight, fighter, 1, "incapacitated.exhaustion")
    if fight.game.house.prone_after_incapacitated and not fighter.condition("prone"):
        gain(fight, fighter, Condition(name="prone"), "incapacitated.left_prone")


def add_exhaustion(fight: WildsFight, fighter: Fighter, levels: int, rule: str) -> None:
    before = fighter.exhaustion
    fighter.exhaustion = max(0, min(before + levels, FATAL_EXHAUSTION))
    if fighter.exhaustion != before:
        fight.mark_changed(fighter)
        fight.log(
            events.adjusted,
            rule,
            fighter,
            field="exhaustion",
            before=before,
            after=fighter.exhaustion,
        )


def die(fight: WildsFight, fighter: Fighter, rule: str) -> None:
    fighter.dead = True
    fight.mark_changed(fighter)
    fight.log(events.died, rule, fighter)
    fight.cite("consequence.death")


def drop_prepared(fight: WildsFight, fighter: Fighter, rule: str, why: str) -> None:
    fighter.tracking = copy_with(fighter.tracking, prepared=None)
    fight.log(events.prepared_lost, rule, fighter, why=why)


def change_item(
    fight: WildsFight,
    who: Fighter,
    item: Item,
    event: Callable[..., None],
    rule: str,
    **flags: bool,
) -> None:
    who.replace_item(copy_with(item, **flags))
    fight.log(event, rule, who, item=item.id, label=item.label)


def release_grapples(fight: WildsFight, grappler: Fighter) -> None:
    if not fight.game.house.grapple_ends_with_source:
        return
    for other in fight.combatants.values():
        if other.conditions and other.id != grappler.id:
            grapple = other.condition("immobilized")
            if grapple and any(each.source == grappler.id for each in grapple.instances):
                lose_from(fight, fight.edit(other.id), grapple.name, grappler.id, "grapple.release")


def hurt(
    fight: WildsFight,
    fighter: Fighter,
    pool: str,
    amount: int,
    rule: str,
    by: Fighter | None = None,
) -> None:
    """Takes damage off a pool, with no chance to shrug it off."""
    before = getattr(fighter, pool)
    after = before - amount if before > amount else 0
    setattr(fighter, pool, after)
    fight.record_damage(fighter, pool, amount, by)
    if fight.interactive:
        fight.log(
            events.damaged, rule, fighter, pool=pool, amount=amount, before=before, after=after
        )
    if not after:
        fighter.overdrawn = tuple(other for other in fighter.overdrawn if other != pool)
        fight.mark_changed(fighter)
        fight.settle()


def restore(
    fight: WildsFight, fighter: Fighter, pool: str, amount: int, rule: str, by: str = ""
) -> None:
    """Adds to a pool, up to its maximum. `by` names the effect that does it."""
    before = getattr(fighter, pool)
    after = min(before + amount, fighter.maximum(pool))
    setattr(fighter, pool, after)
    if not before and pool in VITAL_POOLS:
        fighter.overdrawn = tuple(
            other for other in fighter.overdrawn if other != pool or not after
        )
        fight.mark_changed(fighter)
    if by:
        fight.log(
            events.effect_healed, rule, fighter, label=by, pool=pool, before=before, after=after
        )
    elif fight.interactive:
        fight.log(events.regained, rule, fighter, pool=pool, before=before, after=after)


def refill(fight: WildsFight, fighter: Fighter, pool: str, rule: str) -> None:
    if missing := fighter.maximum(pool) - getattr(fighter, pool):
        restore(fight, fighter, pool, missing, rule)
