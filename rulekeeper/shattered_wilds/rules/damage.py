"""Damage, and the chance to shrug it off."""

from functools import lru_cache
from typing import Final

from rulekeeper.core.effects.applying import fire
from rulekeeper.core.effects.situation import Adjustments, Situation
from rulekeeper.shattered_wilds.model import events
from rulekeeper.shattered_wilds.model.commands import Damage
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.outcomes import Losses, Outcome
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.rules import checks, rolls
from rulekeeper.shattered_wilds.rules.terms import offer_reaction, terms_of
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
    situation = None
    if "take_damage" in target.effects or "damaged" in target.effects:
        situation = Situation(
            fight, target, dealer, facts=(f"pool:{pool}", f"damage:{damage_type or ''}")
        )
        amount = changed_damage(fight, target, fire(situation, "take_damage"), amount, dealer)
    if pool == "vp" and amount >= LEAST_TO_SHRUG_OFF:
        amount = _after_shrug_off(fight, target, amount, dealer)
    if amount:
        if dealer and fight.usage is not None:
            fight.usage[dealer.id, "damage_dealt", pool] += amount
        hurt(fight, target, pool, amount, rule)
        if situation:
            fire(situation, "damaged")
    return _losses(pool, amount)


@lru_cache(maxsize=256)
def _losses(pool: str, amount: int) -> Losses:
    return Losses(**{pool: amount})


def changed_damage(
    fight: WildsFight, who: Fighter, adjustments: Adjustments, amount: int, other: Fighter | None
) -> int:
    """The amount as someone's effects change it."""
    after = max(0, adjustments.figure("damage", amount))
    if after != amount:
        labels = list(dict.fromkeys(change.label for change in adjustments.figures))
        fight.log(
            events.damage_changed,
            adjustments.rules[0],
            who,
            other,
            by=labels,
            before=amount,
            after=after,
        )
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
    outcome = checks.check(fight, roll, terms_of(fight, target, row, other=dealer).row.dc)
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
