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
from rulekeeper.shattered_wilds.rules import holding
from rulekeeper.shattered_wilds.rules.holding import HOLDING

ItemEvent = Callable[..., None]
VITAL_POOLS: Final = tuple(POOL_OF.values())
_NOTHING: Final = frozenset[str]()


def derive_status(rows: Mapping[str, ConditionRow], who: Fighter) -> None:
    spent = not (who.vp and who.fp and who.sp)
    if spent and who.overdrawn:
        spent = any(not getattr(who, p) for p in VITAL_POOLS if p not in who.overdrawn)
    if not (spent or who.conditions or who.surroundings):
        who.status = _NOTHING
        return
    status = {held.name for held in who.conditions if not held.custom and held.name in rows}
    status.update(who.aura_conditions)
    if spent:
        status.add("incapacitated")
        status |= rows["incapacitated"].implies
    who.status = frozenset(status)


def is_down(who: Fighter) -> bool:
    return who.dead or "unconscious" in who.status


def fatal_consequence(who: Fighter) -> str | None:
    if who.exhaustion >= FATAL_EXHAUSTION:
        return "consequence.exhaustion"
    return "consequence.poisoned" if who.poisoned and not who.maximum("vp") else None


def settle(fight: WildsFight, who: Fighter) -> None:
    was_incapacitated = "incapacitated" in who.settled_status
    if who.poisoned and who.vp > who.maximum("vp"):
        _drain_by_poison(fight, who)
    fight.game.derive_status(who)
    earlier, who.settled_status = who.settled_status, who.status
    if "incapacitated" in who.status:
        if not was_incapacitated:
            fight.log(events.incapacitated, "condition.incapacitated", who)
    elif was_incapacitated and not who.dead:
        _leave_incapacitated(fight, who)
    if not who.dead and (cause := fatal_consequence(who)):
        die(fight, who, cause)
    down = is_down(who)
    if who.tracking.prepared or who.concentration or HOLDING in who.status:
        _test_concentration(fight, who, who.status - earlier)
    if HOLDING in earlier and HOLDING not in who.settled_status:
        holding.end_held_conditions(fight, who)
    holding.end_late_conditions(fight, who)
    if down:
        release_grapples(fight, who)


def _drain_by_poison(fight: WildsFight, who: Fighter) -> None:
    rule, before, who.vp = "consequence.poisoned", who.vp, who.maximum("vp")
    fight.log(events.poison_drained, rule, who, rank=who.poisoned, before=before, after=who.vp)


def _test_concentration(fight: WildsFight, who: Fighter, gained: frozenset[str]) -> None:
    down, is_broken = is_down(who), "distracted" in who.status
    if is_broken and "concentration_broken" in who.effects:
        # Effects get one chance to keep concentration, when Distracted is gained.
        is_broken = "distracted" in gained
        if is_broken:
            found = fire(Situation(fight, who), "concentration_broken")
            is_broken = not found.figure("concentration", 0)
        if who.concentration and not is_broken:
            who.concentration = "kept"
    if who.tracking.prepared and (down or is_broken):
        why = "they are out of the fight" if down else "they are Distracted"
        drop_prepared(fight, who, "action.prepare_action", why)
    if down or is_broken or "enraged" in gained:
        lose(fight, who, HOLDING, "cast.concentration")


def _leave_incapacitated(fight: WildsFight, who: Fighter) -> None:
    fight.log(events.came_round, "incapacitated.exhaustion", who)
    add_exhaustion(fight, who, 1, "incapacitated.exhaustion")
    if fight.game.house.prone_after_incapacitated and not who.condition("prone"):
        gain(fight, who, Condition(name="prone"), "incapacitated.left_prone")


def add_exhaustion(fight: WildsFight, who: Fighter, levels: int, rule: str) -> None:
    after = max(0, min(who.exhaustion + levels, FATAL_EXHAUSTION))
    if after != who.exhaustion:
        adjust(fight, who, "exhaustion", after, rule)


def adjust(fight: WildsFight, who: Fighter, field: str, after: int, rule: str) -> None:
    before = getattr(who, field)
    setattr(who, field, after)
    fight.mark_changed(who)
    fight.log(events.adjusted, rule, who, field=field, before=before, after=after)


def die(fight: WildsFight, who: Fighter, rule: str) -> None:
    who.dead = True
    fight.mark_changed(who)
    fight.log(events.died, rule, who)
    fight.cite("consequence.death")


def drop_prepared(fight: WildsFight, who: Fighter, rule: str, why: str) -> None:
    who.tracking = copy_with(who.tracking, prepared=None)
    fight.log(events.prepared_lost, rule, who, why=why)


def change_item(
    fight: WildsFight, who: Fighter, item: Item, event: ItemEvent, rule: str, **flags: bool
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
    fight: WildsFight, who: Fighter, pool: str, amount: int, rule: str, by: Fighter | None = None
) -> None:
    """Takes damage off a pool, with no chance to shrug it off."""
    before = getattr(who, pool)
    after = before - amount if before > amount else 0
    setattr(who, pool, after)
    fight.record_damage(who, pool, amount, by)
    if fight.interactive:
        fight.log(events.damaged, rule, who, pool=pool, amount=amount, before=before, after=after)
    if not after:
        who.overdrawn = tuple(other for other in who.overdrawn if other != pool)
        fight.mark_changed(who)
        fight.settle()


def restore(
    fight: WildsFight, who: Fighter, pool: str, amount: int, rule: str, by: str = ""
) -> None:
    """Adds to a pool, up to its maximum. `by` names the effect that does it."""
    before = getattr(who, pool)
    after = min(before + amount, who.maximum(pool))
    setattr(who, pool, after)
    if not before and pool in VITAL_POOLS:
        who.overdrawn = tuple(other for other in who.overdrawn if other != pool or not after)
        fight.mark_changed(who)
    if by:
        fight.log(events.effect_healed, rule, who, label=by, pool=pool, before=before, after=after)
    elif fight.interactive:
        fight.log(events.regained, rule, who, pool=pool, before=before, after=after)


def refill(fight: WildsFight, who: Fighter, pool: str, rule: str) -> None:
    if missing := who.maximum(pool) - getattr(who, pool):
        restore(fight, who, pool, missing, rule)
