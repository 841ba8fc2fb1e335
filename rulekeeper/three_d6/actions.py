"""The action economy: who may act now, and what an action is paid with."""

from typing import Final

from rulekeeper.core.names import title
from rulekeeper.core.shapes import MAX_POINTS, altered
from rulekeeper.three_d6.commands import Act, Other
from rulekeeper.three_d6.state import Fighter, Outcome, Scene
from rulekeeper.three_d6.vitals import is_dazed, lower_guard

EXTRA_ACTION_PRICE: Final = 10
Cost = dict[str, int]


def object_to_state(fight: Scene, who: Fighter, *, dazed_may: bool = False) -> None:
    if "unconscious" in who.status:
        fight.object("blocked_by_condition", "condition.unconscious", f"{who.label} is Unconscious")
    elif is_dazed(who) and not dazed_may:
        detail = f"{who.label} is Stunned, and can only try Recovery or to stay active"
        fight.object("blocked_by_condition", "stunned.limits", detail)


def vet_action(fight: Scene, who: Fighter, name: str, *, dazed_may: bool = False) -> Cost:
    """Objects to an action that cannot be taken now, and returns what it would be paid with."""
    if who.status:
        object_to_state(fight, who, dazed_may=dazed_may)
    if fight.encounter is None:
        return {}
    own_turn = fight.encounter.turn == who.id
    if own_turn and who.actions:
        return {"actions": 1}
    if who.extra_actions and (own_turn or fight.game.house.extra_action_timing == "any"):
        return {"extra_actions": 1}
    if own_turn:
        detail = f"{title(name)} needs an action; {who.label} has none left this round"
        fight.object("cannot_pay", "encounter.turns", detail)
    else:
        fight.require_turn(who)
    # What `force` then takes, as far as it is there.
    return {"extra_actions": 1} if who.extra_actions and not who.actions else {"actions": 1}


def spend(fight: Scene, who: Fighter, cost: Cost, rule: str) -> None:
    for field, amount in cost.items():
        before = getattr(who, field)
        setattr(who, field, max(0, before - amount))
        if field == "speed_bank":
            who.tracking = altered(who.tracking, bought=min(who.tracking.bought + 1, MAX_POINTS))
        if fight.live and before:
            facts = {"field": field, "amount": min(amount, before), "before": before}
            fight.log("spent", rule, who, **facts, after=getattr(who, field))
            if field == "extra_actions":
                fight.cite("extra_action.use")


def take_action(
    fight: Scene, who: Fighter, name: str, cost: Cost, target: Fighter | None = None, note: str = ""
) -> None:
    """Refuses if anything was objected to; else announces the action and pays for it."""
    if fight.price is None:
        fight.price = cost
    fight.uphold(who)
    if fight.live:
        facts = {"action": name, "label": title(name), "target": target and target.label}
        fight.log("action", f"action.{name}", who, **facts, note=note)
    spend(fight, who, cost, f"action.{name}")
    if fight.encounter is None and who.guard and name not in ("parry", "dodge"):
        # With no turns, acting again is what stands for the next turn.
        lower_guard(fight, who)


def may_buy(fight: Scene, who: Fighter) -> bool:
    """Whether the table's limit on extra actions, if it has one, allows another."""
    limit = fight.game.house.extra_actions_per_round
    return limit is None or fight.encounter is None or who.tracking.bought < limit


def vet_extra_action(fight: Scene, who: Fighter) -> None:
    object_to_state(fight, who)
    if who.speed_bank < EXTRA_ACTION_PRICE:
        detail = (
            f"An extra action needs {EXTRA_ACTION_PRICE} in the Speed Bank; "
            f"{who.label} has {who.speed_bank}"
        )
        fight.object("cannot_pay", "action.extra_action", detail)
    if not may_buy(fight, who):
        detail = f"{who.label} has bought all the extra actions that a round allows"
        fight.object("not_allowed", "extra_action.use", detail)


def extra_action(fight: Scene, command: Act) -> Outcome:
    who = fight.edit(command.actor, "actor")
    vet_extra_action(fight, who)
    cost = fight.price = {"speed_bank": EXTRA_ACTION_PRICE}
    fight.uphold(who)
    spend(fight, who, cost, "action.extra_action")
    who.extra_actions = min(who.extra_actions + 1, MAX_POINTS)
    fight.log("extra_action", "action.extra_action", who, extra_actions=who.extra_actions)
    return Outcome(success=True)


def other(fight: Scene, command: Other) -> Outcome:
    who = fight.edit(command.actor, "actor")
    take_action(fight, who, "other", vet_action(fight, who, "other"), note=command.description)
    return Outcome(success=True)
