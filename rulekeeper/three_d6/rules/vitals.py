"""Stunned, Unconscious, and when morale is due."""

from collections.abc import Collection
from typing import Final

from rulekeeper.core.model.shapes import MAX_POINTS, copy_with
from rulekeeper.core.runtime.conditions import lose
from rulekeeper.three_d6.model import events
from rulekeeper.three_d6.model.fight import ThreeD6Fight
from rulekeeper.three_d6.model.house_rules import HouseRules
from rulekeeper.three_d6.model.state import Fighter, MoraleCause

_NOTHING: Final = frozenset[str]()
_OUT: Final = frozenset({"unconscious", "withdrawing"})


def derive_status(who: Fighter) -> None:
    if who.stamina >= 0 and who.body >= 0 and not (who.conditions or who.surroundings):
        who.status = _NOTHING
        return
    status = {held.name for held in who.conditions if not held.custom}
    status.update(who.aura_conditions)
    if who.stamina < 0:
        status.add("stunned")
    if who.body < 0:
        status.add("unconscious")
    who.status = frozenset(status)


def settle(fight: ThreeD6Fight, who: Fighter) -> None:
    before = who.settled_status
    # An undo or an edit can leave `staying_active` behind, and it must not cover a new Stun.
    if who.conditions and (who.stamina >= 0 or "stunned" not in before):
        lose(fight, who, "staying_active", "stay_active.limits")
    who.settled_status = who.status
    rolled_for = who.tracking.morale_rolled_for
    if "wounds" in rolled_for and not _is_badly_hurt(fight.game.house, who):
        left = tuple([cause for cause in rolled_for if cause != "wounds"])
        who.tracking = copy_with(who.tracking, morale_rolled_for=left)
    if who.status != before:
        for state, event in (("stunned", events.stunned), ("unconscious", events.unconscious)):
            rule = f"condition.{state}"
            if state in who.status - before:
                fight.log(event, rule, who)
            elif state in before - who.status:
                fight.log(events.condition_ended, rule, who, condition=state, label=state.title())
        if who.guard and "unconscious" in who.status:
            lower_guard(fight, who, "defense.helpless")
        if "gain" in who.effects:
            for state in sorted((who.status - before) & {"stunned", "unconscious"}):
                fight.game.trigger(fight, "gain", who, f"gained:{state}")


def regain(
    fight: ThreeD6Fight, who: Fighter, pool: str, amount: int, rule: str, by: str | None = None
) -> None:
    before = getattr(who, pool)
    setattr(who, pool, after := min(before + amount, fight.game.bounds(who, pool)[1]))
    fight.log(
        events.regained, rule, who, pool=pool, amount=amount, before=before, after=after, by=by
    )
    fight.mark_changed(who)


def lower_guard(fight: ThreeD6Fight, who: Fighter, rule: str = "guard.raised") -> None:
    fight.log(events.guard_lowered, rule, who, guard=str(who.guard))
    who.guard = None


def lowered(points: int, amount: int) -> int:
    """`points - amount`. The rules have no floor; this one only keeps a state valid as input."""
    return max(points - amount, -MAX_POINTS)


def is_too_stunned_to_act(who: Fighter) -> bool:
    return "stunned" in who.status and "staying_active" not in who.status


def is_down(who: Fighter) -> bool:
    return "unconscious" in who.status


def is_out(who: Fighter) -> bool:
    return not _OUT.isdisjoint(who.status)


def _is_badly_hurt(house: HouseRules, who: Fighter) -> bool:
    return 100 * who.body <= house.morale_body_percent * who.max_body


def morale_causes(
    house: HouseRules, who: Fighter, everyone: Collection[Fighter] = ()
) -> tuple[MoraleCause, ...]:
    """What calls for a morale roll. With nobody else given, wounds alone count."""
    if who.player or "unconscious" in who.status:
        return ()
    causes: tuple[MoraleCause, ...] = ("wounds",) if _is_badly_hurt(house, who) else ()
    side, size, gone = who.side, 0, 0
    for other in everyone:
        if other.side == side:
            size += 1
            if other.status and is_out(other):
                gone += 1
    if gone and side is not None and 100 * gone >= house.morale_side_percent * size:
        causes += ("losses",)
    return causes


def is_morale_due(house: HouseRules, who: Fighter, everyone: Collection[Fighter] = ()) -> bool:
    """Whether the GM should call for a morale roll: there is a cause that it has not rolled for."""
    return not set(morale_causes(house, who, everyone)).issubset(who.tracking.morale_rolled_for)
