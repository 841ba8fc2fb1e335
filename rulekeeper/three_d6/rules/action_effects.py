"""Where effects meet an action: as it is priced, as it is rolled, and once it is over."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rulekeeper.core.effects.applying import apply, fire
from rulekeeper.core.effects.options import log_taken, read_using, refuse_unused
from rulekeeper.core.effects.requirements import refuse_if_blocked, why_unmet
from rulekeeper.core.effects.situation import Situation
from rulekeeper.core.effects.sources import ActiveEffect
from rulekeeper.core.effects.standing import as_modifiers
from rulekeeper.core.model.events import Bonus
from rulekeeper.core.text.names import title
from rulekeeper.three_d6.model import events
from rulekeeper.three_d6.model.action import Action, ActionPlan, Cost
from rulekeeper.three_d6.model.fight import ThreeD6Fight
from rulekeeper.three_d6.model.outcomes import Outcome
from rulekeeper.three_d6.model.state import Fighter
from rulekeeper.three_d6.rules import costs
from rulekeeper.three_d6.rules.vocabulary import COST_POOLS

RollTags = tuple[str, ...]


def roll_tags(purpose: str, stat: str) -> RollTags:
    return f"roll:{purpose}", f"stat:{stat}"


def _effects(action: Action, trigger: str) -> tuple[ActiveEffect, ...]:
    own = action.row.effect_index.get(trigger, ()) if action.row else ()
    return (*action.actor.effects.get(trigger, ()), *own)


def _situation(fight: ThreeD6Fight, action: Action, outcome: Outcome | None = None) -> Situation:
    actor, other, against = action.actor, action.other, action.against
    return Situation(fight, actor, other, action, against, outcome, action.roll_tags, action.using)


def set_terms(fight: ThreeD6Fight, action: Action, using: Mapping[str, int]) -> Action:
    """Adds the refusals that effects call for, and works out the action's cost under them."""
    actor, row, label = action.actor, action.row, title(action.name)
    if action.name != "check":
        refuse_if_blocked(fight, actor, label, action.names)
    action.using = read_using(fight, actor, using, "using", extra=row.effect_index if row else None)
    situation = _situation(fight, action)
    if row and (why := why_unmet(situation, row.source, row.when)):
        fight.add_refusal("not_allowed", row.source.rule, why)
    action.adjustments = apply(situation, _effects(action, "action"))
    if action.roll_tags:
        # An option on its roll is judged now, so that it is paid for with the action.
        apply(situation, [each for each in _effects(action, "roll") if each.is_named_in_using])
    refuse_unused(fight, action.using, label)
    action.cost = replace(action.adjustments, taken=()).cost(action.cost, COST_POOLS)
    # An action's own Stamina may be overdrawn, as a Hit's may.
    needed = action.price({"stamina": -action.cost.get("stamina", 0)})
    costs.validate_points(fight, actor, needed, label, f"action.{action.name}" if row else None)
    return action


def plan_for(
    fight: ThreeD6Fight, who: Fighter, command: Any, time: Cost, tags: RollTags = ()
) -> ActionPlan:
    """For a command that involves nobody but its actor."""
    if not (who.effects or command.using):
        return ActionPlan(who, command, time, None)
    action = Action(command.type, who, roll_tags=tags)
    return ActionPlan(who, command, time, set_terms(fight, action, command.using))


def take(fight: ThreeD6Fight, plan: ActionPlan, note: str = "") -> None:
    """Announces what `plan_for` planned, and pays for it."""
    costs.take_action(fight, plan.actor, plan.command.type, plan.time, note=note)
    if plan.action:
        pay(fight, plan.action)


def pay(fight: ThreeD6Fight, action: Action, *, but: str = "") -> None:
    """Takes the action's cost in points, and that of its options."""
    actor, rules = action.actor, action.adjustments.rules
    if rules and not action.cost:
        fight.log(events.cost_waived, rules[0], actor, label=title(action.name))
    own = {pool: amount for pool, amount in action.cost.items() if pool != but}
    rule = action.row.source.rule if action.row else next(iter(rules), "effect.costs")
    costs.pay_points(fight, actor, own, rule, *rules)
    for taken in action.adjustments.taken:
        log_taken(fight, actor, taken)
        costs.pay_points(fight, actor, taken.cost, taken.active.source.rule)


def adjust_roll(
    fight: ThreeD6Fight, who: Fighter, tags: RollTags, action: Action | None, bonuses: list[Bonus]
) -> None:
    """Adds what effects give to `bonuses`, the first of which is the stat's."""
    if action:
        found = apply(_situation(fight, action), _effects(action, "roll"), options=False)
        found.bonuses += action.adjustments.bonuses
        found.swaps += action.adjustments.swaps
    else:
        found = fire(Situation(fight, who, facts=tags), "roll")
    bonuses += found.bonuses
    for stat, other, rule in found.swaps:
        if f"stat:{stat}" in tags and who.stats.get(other, bonuses[0][1]) > bonuses[0][1]:
            bonuses[0] = title(other), who.stats[other], rule


def class_changes(fight: ThreeD6Fight, action: Action, outcome: Outcome, base: int) -> list[Bonus]:
    """What the trigger `hit` adds to the damage class."""
    found = apply(_situation(fight, action, outcome), _effects(action, "hit"))
    return as_modifiers(found, "damage_class", base)


def conclude(fight: ThreeD6Fight, action: Action | None, outcome: Outcome) -> Outcome:
    """The triggers `result` and `targeted`."""
    if action:
        apply(_situation(fight, action, outcome), _effects(action, "result"))
        if action.other and not action.against:
            fire(Situation(fight, action.other, action.actor, None, action, outcome), "targeted")
    return outcome
