"""Damage, and the chance to shrug it off."""

from typing import Final

from rulekeeper.core.effects.damage import Incoming, damage_type_named
from rulekeeper.core.effects.situation import Adjustments, HitRecord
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
    hit: HitRecord,
    damage_type: str | None = None,
) -> Losses:
    incoming, dealer, raw = Incoming(fight, target, damage_type, hit), hit.dealer, {pool: amount}
    typed = incoming.by_type(raw)
    found = incoming.adjust(typed)
    amount = changed_damage(fight, target, found, typed[pool], dealer)
    amount = incoming.into_wards({pool: amount}, found)[pool]
    if pool == "vp" and amount >= LEAST_TO_SHRUG_OFF:
        amount = _after_shrug_off(fight, target, amount, dealer)
    dealt = {pool: min(amount, getattr(target, pool))}
    if amount:
        hurt(fight, target, pool, amount, rule, dealer)
    incoming.conclude(raw, {pool: amount}, dealt)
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
    pool, amount, rule = command.pool, command.amount, "damage.any_source"
    kind = command.damage_type and damage_type_named(fight.game, command.damage_type, "damage_type")
    fight.log(events.harmed, rule, target, pool=pool, amount=amount, damage_type=kind)
    losses = deal(fight, target, pool, amount, rule, HitRecord(), kind)
    return Outcome(success=True, target_id=target.id, damage=losses)
