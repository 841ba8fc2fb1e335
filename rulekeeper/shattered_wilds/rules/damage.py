"""Damage, and the chance to shrug it off."""

from typing import Final

from rulekeeper.core.effects.applying import fire_on_damage
from rulekeeper.core.effects.situation import Adjustments
from rulekeeper.shattered_wilds.model import events
from rulekeeper.shattered_wilds.model.commands import Damage
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.outcomes import Losses, Outcome
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.rules import checks, rolls
from rulekeeper.shattered_wilds.rules.pricing import offer_reaction, priced
from rulekeeper.shattered_wilds.rules.vitals import hurt

LEAST_TO_SHRUG_OFF: Final = 2


def deal(
    fight: WildsFight,
    target: Fighter,
    pool: str,
    amount: int,
    rule: str,
    dealer: Fighter | None = None,
    damage_type: str | None = None,
) -> Losses:
    found = fire_on_damage("take_damage", fight, target, dealer, (pool,), damage_type)
    amount = changed_damage(fight, target, found, amount, dealer)
    if pool == "vp" and amount >= LEAST_TO_SHRUG_OFF:
        amount = _after_shrug_off(fight, target, amount, dealer)
    if amount:
        hurt(fight, target, pool, amount, rule, dealer)
        fire_on_damage("damaged", fight, target, dealer, (pool,), damage_type)
    return Losses(**{pool: amount})


def changed_damage(
    fight: WildsFight, who: Fighter, adjustments: Adjustments, amount: int, other: Fighter | None
) -> int:
    """The amount as someone's effects change it."""
    after = max(0, adjustments.figure("damage", amount))
    if after != amount:
        rule, by = adjustments.rules[0], adjustments.labels
        fight.log(events.damage_changed, rule, who, other, by=by, before=amount, after=after)
        fight.cite(*adjustments.rules)
    return after


def _after_shrug_off(
    fight: WildsFight, target: Fighter, amount: int, dealer: Fighter | None
) -> int:
    row = fight.game.actions["shrug_off"]
    answer = offer_reaction(fight, target, row, "against", amount, "VP of damage", about=amount)
    if answer is None:
        return amount
    roll = rolls.prepare_reaction_roll(
        fight, target, row, row.name, answer, active=not row.passive, other=dealer
    )
    outcome = checks.check(fight, roll, priced(fight, target, row, other=dealer).row.dc)
    if not outcome.success:
        return amount
    shifts = outcome.shifts or 0
    left = max(0, amount - row.amount - shifts)
    fight.log(
        events.shrugged_off,
        row.rule,
        target,
        base=row.amount,
        shifts=shifts,
        before=amount,
        after=left,
    )
    return left


def damage(fight: WildsFight, command: Damage) -> Outcome:
    target = fight.edit(command.target, "target")
    fight.log(events.harmed, "damage.any_source", target, pool=command.pool, amount=command.amount)
    losses = deal(fight, target, command.pool, command.amount, "damage.any_source")
    return Outcome(success=True, target_id=target.id, damage=losses)
