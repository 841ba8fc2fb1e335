"""The course of every action: validate it, pay, let others interrupt, then perform it."""

from rulekeeper.core.effects.options import log_taken, refuse_unused
from rulekeeper.core.model.shapes import MAX_POINTS, copy_with
from rulekeeper.shattered_wilds.actions import action_effects
from rulekeeper.shattered_wilds.actions.context import (
    ActionContext,
    ActionLostError,
    context_for,
    row_named,
)
from rulekeeper.shattered_wilds.actions.reactions import is_interrupted
from rulekeeper.shattered_wilds.map.planning import validate_on_map
from rulekeeper.shattered_wilds.map.walking import begin_on_map
from rulekeeper.shattered_wilds.model import events
from rulekeeper.shattered_wilds.model.commands import Act, RollFields
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.outcomes import Outcome
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.rules import costs, heroic_dice, rolls
from rulekeeper.shattered_wilds.rules.attuning import attune


def validate_command(fight: WildsFight, command: Act) -> ActionContext:
    actor = fight.edit(command.actor, "actor")
    return validate_action(context_for(fight, row_named(fight, command.type), actor, command))


def validate_action(action: ActionContext) -> ActionContext:
    fight, command = action.fight, action.command
    if command.threatened_by or command.distracters:
        action.threats = fight.edit_all(command.threatened_by or (), "threatened_by")
        action.distracters = fight.edit_all(command.distracters or (), "distracters")
    if action_effects.has_effects(action):
        action_effects.declare(action)
    else:
        _require_turn(action)
    if action.handler.validate is not None:
        action.handler.validate(action)
    if fight.map is not None or action.row.kind == "movement":
        validate_on_map(action)
    if action.adjustments:
        action_effects.set_terms(action, action.adjustments)
        _require_turn(action)
    if action.prepaid:
        # Only what the trigger adds, such as a further hex of dragging, is still to pay.
        owed = {pool: n - action.prepaid.get(pool, 0) for pool, n in action.cost.items()}
        action.cost = {pool: amount for pool, amount in owed.items() if amount > 0}
    _validate_price(action)
    return action


def _require_turn(action: ActionContext) -> None:
    if "anytime" not in action.traits and not (action.was_prepared or action.is_ordered):
        action.fight.require_turn(action.actor)


def _validate_price(action: ActionContext) -> None:
    fight, row, actor, command = action.fight, action.row, action.actor, action.command
    price = action.cost
    # A refusal names whatever brought in a trait or a cost of its own.
    extras = [action.means] if action.means and action.traits != row.traits else []
    if isinstance(command, RollFields) and (command.extra or command.luck):
        stat = rolls.best_stat(actor, action.stats) if action.stats else row.stat
        dice = heroic_dice.dice_wanted(fight, actor, command, action.using, stat)
        action.bought_dice = dice
        cost = heroic_dice.validate_conditions(
            fight, actor, dice, row.despite, active=not row.passive
        )
        price = costs.combined(price, cost)
        extras += [terms.row.label for terms in dice]
    if action.adjustments:
        refuse_unused(fight, action.using, row.label)
        extras += [taken.active.source.label for taken in action.adjustments.taken]
    action.price = price
    what = f"{row.label} with {' and '.join(extras)}" if extras else None
    costs.validate_use(
        fight, actor, row, action.traits, price, what, was_prepared=action.was_prepared
    )


def run_action(fight: WildsFight, action: ActionContext) -> Outcome:
    row, actor = action.row, action.actor
    target: Fighter | None = getattr(action, "target", None)
    costs.pay(fight, actor, row, action.cost, action.named_target, action.means)
    for taken in action.adjustments.taken if action.adjustments else ():
        log_taken(fight, actor, taken)
    if action.item_sp and action.adjustments and action.adjustments.figure("attune", 0) > 0:
        attune(fight, actor, action.item_sp, action.adjustments.rule_of("attune"))
    if action.bought_dice:
        action.dice = heroic_dice.buy(fight, actor, action.bought_dice, action.command.extra)
    _note_action(action)
    if fight.map is not None:
        begin_on_map(action)

    try:
        if (action.threats or action.distracters) and is_interrupted(action):
            raise ActionLostError
        outcome = action.handler.perform(action)
    except ActionLostError:
        fight.log(events.action_lost, "reaction.interrupts", actor, label=row.label)
        outcome = Outcome(success=False, lost=True)
    else:
        outcome.lost = False
        target = getattr(action, "target", None)
        has_effects = actor.effects or row.effects or action.targets or (target and target.effects)
        if has_effects and not action.is_concluded:
            action_effects.conclude(action, outcome)
    outcome.target_id = target.id if target else None
    return outcome


def _note_action(action: ActionContext) -> None:
    actor = action.actor
    tracking = actor.tracking
    counts = "anytime" not in action.traits and action.fight.is_turn_of(actor)
    if counts or tracking.aim:
        acted = tracking.acted + (counts and tracking.acted < MAX_POINTS)
        actor.tracking = copy_with(tracking, acted=acted, aim=None)
    if tracking.movement_left and action.row.kind != "movement":
        actor.tracking = copy_with(actor.tracking, movement_left=0)
