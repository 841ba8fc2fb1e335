"""What an attack does once its contest is decided."""

from typing import cast

from rulekeeper.core.effects.applying import apply
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime.conditions import gain
from rulekeeper.core.runtime.positions import on_map
from rulekeeper.shattered_wilds.actions.context import ActionContext
from rulekeeper.shattered_wilds.map import pushing
from rulekeeper.shattered_wilds.model import equipment, events
from rulekeeper.shattered_wilds.model.outcomes import NO_LOSSES, Outcome
from rulekeeper.shattered_wilds.model.state import Condition
from rulekeeper.shattered_wilds.model.stats import POOL_OF
from rulekeeper.shattered_wilds.rules.damage import changed_damage, deal


def apply_hit(action: ActionContext, outcome: Outcome) -> Outcome:
    """What the contest's outcome does to the action's target."""
    fight, attack, command, target = action.fight, action.attack, action.command, action.target
    if "incapacitated" in target.status:
        fight.log(events.consequence_due, "attack.incapacitated", target)
    shifts = (outcome.success and outcome.shifts) or 0
    if outcome.success and shifts < attack.shifts_needed:
        outcome.success = False
        fight.log(events.too_few_shifts, attack.rule, action.actor, label=attack.label)
    outcome.damage = NO_LOSSES
    if not outcome.success:
        return outcome
    pool = POOL_OF[command.against or "body"] if command.stat else attack.pool
    if pool:
        deal_hit_damage(action, outcome, pool, attack.amount, shifts)
    if attack.inflicts:
        rank = 1 if fight.game.conditions[attack.inflicts].ranked else None
        condition = Condition(name=attack.inflicts, source=action.actor.id, rank=rank)
        gain(fight, target, condition, attack.rule)
    if attack.after_hit:
        attack.after_hit(action)
    if command.knock_prone and shifts:
        gain(fight, target, Condition(name=attack.shift_buys, source=action.actor.id), attack.rule)
    return outcome


def deal_hit_damage(
    action: ActionContext, outcome: Outcome, pool: str, base: int, shifts: int
) -> None:
    fight, actor, target, rule = action.fight, action.actor, action.target, action.attack.rule
    amount = base + shifts
    if amount and fight.interactive:
        fight.log(
            events.hit, rule, actor, target, pool=pool, base=base, shifts=shifts, amount=amount
        )
    if "hit" in actor.effects or action.row.effects:
        adjustments = apply(action.situation(outcome), action.effects_for("hit"))
        amount = changed_damage(fight, actor, adjustments, amount, target)
    if amount:
        outcome.damage = deal(fight, target, pool, amount, rule, actor)


def push(action: ActionContext) -> None:
    fight, actor, target, rule = action.fight, action.actor, action.target, action.attack.rule
    if on_map(fight, actor, target):
        pushing.push(fight, actor, target, 1, rule, action.command.push_to)
    else:
        fight.log(events.pushed, rule, target, hexes=1)


def disarm(action: ActionContext) -> None:
    fight, target = action.fight, action.target
    # The named item is not the taunter's.
    named = action.command.item if target.id == action.command.target else None
    held = [item for item in target.equipment if item.equipped]
    item = equipment.find(held, named) if named else _first_in_hand(held)
    if item is None:
        fight.log(events.nothing_to_drop, action.attack.rule, target)
    elif fight.game.house.disarm_unequips:
        target.replace_item(copy_with(item, equipped=False))
        fight.log(
            events.unequipped, "disarm.effect", target, item=cast(str, item.id), label=item.label
        )
    else:
        fight.log(
            events.disarmed, "disarm.effect", target, item=cast(str, item.id), label=item.label
        )


def _first_in_hand(equipped: list[equipment.Item]) -> equipment.Item | None:
    """A weapon, else a wand or the like, else anything but a shield, which has to be named."""
    held = [item for item in equipped if item.is_held and (item.attacks or not item.shield)]
    return min(held, key=lambda item: (not item.attacks, not item.component), default=None)
