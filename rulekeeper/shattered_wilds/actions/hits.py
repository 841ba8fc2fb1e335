"""What an attack does once its contest is decided."""

from rulekeeper.core.runtime import pushing
from rulekeeper.core.runtime.conditions import inflict
from rulekeeper.core.runtime.positions import on_map
from rulekeeper.shattered_wilds.model import equipment, events
from rulekeeper.shattered_wilds.model.edition import ActionRow
from rulekeeper.shattered_wilds.model.outcomes import NO_LOSSES, Outcome
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.model.stats import POOL_OF
from rulekeeper.shattered_wilds.rules.action import WildsAction
from rulekeeper.shattered_wilds.rules.damage import changed_damage, deal
from rulekeeper.shattered_wilds.rules.vitals import change_item


def apply_hit(action: WildsAction, attack: ActionRow, target: Fighter, outcome: Outcome) -> None:
    fight, actor, command = action.fight, action.actor, action.command
    if "incapacitated" in target.status:
        fight.log(events.consequence_due, "attack.incapacitated", target)
    shifts = (outcome.success and outcome.shifts) or 0
    if outcome.success and shifts < attack.shifts_needed:
        outcome.success = False
        fight.log(events.too_few_shifts, attack.rule, actor, label=attack.label)
    outcome.damage = NO_LOSSES
    if not outcome.success:
        return
    if pool := POOL_OF[command.against or "body"] if command.stat else attack.pool:
        deal_hit_damage(action, target, outcome, attack.rule, pool, attack.amount, shifts)
    if attack.inflicts:
        inflict(fight, target, attack.inflicts, actor, attack.rule)
    if attack.after_hit:
        attack.after_hit(action, target, attack.rule)
    if command.knock_prone and shifts:
        inflict(fight, target, attack.shift_buys, actor, attack.rule)


def deal_hit_damage(
    action: WildsAction,
    who: Fighter,
    outcome: Outcome,
    rule: str,
    pool: str,
    base: int,
    shifts: int,
) -> None:
    fight, actor, kind = action.fight, action.actor, action.damage_type
    if amount := base + shifts:
        fight.log(
            events.hit,
            rule,
            actor,
            who,
            pool=pool,
            base=base,
            shifts=shifts,
            amount=amount,
            damage_type=kind,
        )
    if amount := changed_damage(fight, actor, action.fire("hit", who, outcome), amount, who):
        outcome.damage = deal(fight, who, pool, amount, rule, action.record, kind)


def push(action: WildsAction, target: Fighter, rule: str) -> None:
    if on_map(action.fight, action.actor, target):
        pushing.push(action.fight, action.actor, target, 1, rule, action.command.push_to)
    else:
        action.fight.log(events.pushed, rule, target, hexes=1)


def disarm(action: WildsAction, target: Fighter, rule: str) -> None:
    fight, command = action.fight, action.command
    # After a Taunt, the item that the command names is someone else's.
    named = command.item if target.id == command.target else None
    held = [item for item in target.equipment if item.equipped]
    item = equipment.find(held, named) if named else _first_in_hand(held)
    if item is None:
        fight.log(events.nothing_to_drop, rule, target)
    elif fight.game.house.disarm_unequips:
        change_item(fight, target, item, events.unequipped, "disarm.effect", equipped=False)
    else:
        change_item(fight, target, item, events.disarmed, "disarm.effect")


def _first_in_hand(equipped: list[equipment.Item]) -> equipment.Item | None:
    """A weapon, else a wand or the like, else anything but a shield, which has to be named."""
    held = [item for item in equipped if item.is_held and (item.attacks or not item.shield)]
    return min(held, key=lambda item: (not item.attacks, not item.component), default=None)
