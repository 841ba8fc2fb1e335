"""The action economy: who may act now, and what an action is paid with."""

from rulekeeper.core.model.costs import Cost
from rulekeeper.core.model.shapes import MAX_POINTS, copy_with
from rulekeeper.core.names import match, title
from rulekeeper.core.runtime.counters import amount_of, counter_rules, store_counter
from rulekeeper.three_d6.model import events
from rulekeeper.three_d6.model.fight import ThreeD6Fight
from rulekeeper.three_d6.model.state import Fighter
from rulekeeper.three_d6.rules.vitals import is_too_stunned_to_act, lower_guard, lowered


def validate_state(fight: ThreeD6Fight, who: Fighter, *, even_if_stunned: bool = False) -> None:
    if "unconscious" in who.status:
        detail = f"{who.label} is Unconscious"
        fight.add_refusal("blocked_by_condition", "condition.unconscious", detail)
    elif is_too_stunned_to_act(who) and not even_if_stunned:
        detail = f"{who.label} is Stunned, and can only try Recovery or to stay active"
        fight.add_refusal("blocked_by_condition", "stunned.limits", detail)


def refuse_if_removed(fight: ThreeD6Fight, name: str) -> None:
    """For a built-in action."""
    if name in fight.game.removed_actions:
        detail, rule = f"This table plays without {title(name)}", f"action.{name}"
        if match(name, fight.game.actions):
            detail = f"This table's own {title(name)} replaces the built-in one: take it with use"
        fight.add_refusal("not_allowed", rule, detail)


def validate_action(
    fight: ThreeD6Fight, who: Fighter, name: str, *, even_if_stunned: bool = False
) -> Cost:
    """Refuses an action that cannot be taken now, and returns what it would be paid with."""
    if who.status:
        validate_state(fight, who, even_if_stunned=even_if_stunned)
    if fight.encounter is None:
        return {}
    own_turn = fight.encounter.turn == who.id
    if own_turn and who.actions:
        return {"actions": 1}
    if who.extra_actions and (own_turn or fight.game.house.extra_action_timing == "any"):
        return {"extra_actions": 1}
    if own_turn:
        detail = f"{title(name)} needs an action; {who.label} has none left this round"
        fight.add_refusal("cannot_pay", "encounter.turns", detail)
    else:
        fight.require_turn(who)
    # The action is refused. If the GM forces it, it costs whichever of these the fighter has.
    return {"extra_actions": 1} if who.extra_actions and not who.actions else {"actions": 1}


def pay_points(fight: ThreeD6Fight, who: Fighter, cost: Cost, rule: str, *also: str) -> None:
    for pool, amount in cost.items():
        before = amount_of(fight.game, who, pool)
        if pool in fight.game.counters:
            after = store_counter(fight.game, who, pool, before - amount)
        else:
            after = max(0, before - amount) if pool == "speed_bank" else lowered(before, amount)
            setattr(who, pool, after)
        lost = before - after
        fight.log(events.paid, rule, who, pool=pool, amount=lost, before=before, after=after)
        fight.cite("effect.costs", *also, *counter_rules(fight.game, (pool,)))
        fight.mark_changed(who)


def spend(fight: ThreeD6Fight, who: Fighter, cost: Cost, rule: str) -> None:
    """Takes an action, an extra action or banked Speed."""
    for field, amount in cost.items():
        before = getattr(who, field)
        setattr(who, field, after := max(0, before - amount))
        if field == "speed_bank":
            who.tracking = copy_with(who.tracking, bought=min(who.tracking.bought + 1, MAX_POINTS))
        if before:
            lost = before - after
            fight.log(events.spent, rule, who, field=field, amount=lost, before=before, after=after)
            if field == "extra_actions":
                fight.cite("extra_action.use")


def take_action(
    fight: ThreeD6Fight, who: Fighter, name: str, cost: Cost, target: str | None, note: str = ""
) -> None:
    """Announces the action and pays for it. `target` is the target's name."""
    rule = f"action.{name}"
    fight.log(events.action, rule, who, action=name, label=title(name), target=target, note=note)
    fight.tally(who, "actions", name)
    spend(fight, who, cost, rule)
    if fight.encounter is None and who.guard and name not in ("parry", "dodge"):
        # Outside an encounter there is no next turn to lower a guard, so the next action does.
        lower_guard(fight, who)


def may_buy(fight: ThreeD6Fight, who: Fighter) -> bool:
    """Whether the table's limit on extra actions, if it has one, allows another."""
    limit = fight.game.house.extra_actions_per_round
    if "extra_action" in fight.game.removed_actions:
        return False
    return limit is None or fight.encounter is None or who.tracking.bought < limit
