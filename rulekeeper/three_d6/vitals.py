"""Stunned, Unconscious, and when morale is due."""

from collections.abc import Iterable
from typing import Final

from rulekeeper.core.conditions import lose
from rulekeeper.core.shapes import MAX_POINTS
from rulekeeper.three_d6.house_rules import HouseRules
from rulekeeper.three_d6.state import Fighter, Scene

_NOTHING: Final = frozenset[str]()
_OUT: Final = frozenset({"unconscious", "withdrawing"})


def refresh(who: Fighter) -> None:
    if who.stamina >= 0 and who.body >= 0 and not who.conditions:
        who.status = _NOTHING
        return
    status = {held.name for held in who.conditions if not held.custom}
    if who.stamina < 0:
        status.add("stunned")
    if who.body < 0:
        status.add("unconscious")
    who.status = frozenset(status)


def settle(fight: Scene, who: Fighter) -> None:
    before = who.status
    # An undo or an edited state can leave it behind, and it must not cover a new Stun.
    if who.conditions and (who.stamina >= 0 or "stunned" not in before):
        lose(fight, who, "staying_active", "stay_active.limits")
    refresh(who)
    if who.status != before:
        for state in ("stunned", "unconscious"):
            if state in who.status - before:
                fight.log(state, f"condition.{state}", who)
            elif state in before - who.status:
                facts = {"condition": state, "label": state.title()}
                fight.log("condition_ended", f"condition.{state}", who, **facts)
        if who.guard and "unconscious" in who.status:
            lower_guard(fight, who, "defense.helpless")


def lower_guard(fight: Scene, who: Fighter, rule: str = "guard.raised") -> None:
    fight.log("guard_lowered", rule, who, guard=who.guard)
    who.guard = None


def lowered(points: int, amount: int) -> int:
    """There is no floor in the rules; this one only keeps a state valid as input."""
    return max(points - amount, -MAX_POINTS)


def is_dazed(who: Fighter) -> bool:
    """Stunned, and not staying active."""
    return "stunned" in who.status and "staying_active" not in who.status


def is_out(who: Fighter) -> bool:
    return not _OUT.isdisjoint(who.status)


def is_morale_due(house: HouseRules, who: Fighter, everyone: Iterable[Fighter] = ()) -> bool:
    """Whether the GM should call for a morale roll. With nobody else given, for wounds alone."""
    if who.player or "unconscious" in who.status:
        return False
    if 100 * who.body <= house.morale_body_percent * who.max_body:
        return True
    side = [other for other in everyone if other.side == who.side] if who.side is not None else []
    gone = sum([is_out(other) for other in side if other.status])
    return gone > 0 and 100 * gone >= house.morale_side_percent * len(side)
