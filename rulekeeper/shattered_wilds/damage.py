"""Damage, and the chance to shrug it off."""

from collections.abc import Sequence
from typing import Final

from rulekeeper.core.choices import Option, Value
from rulekeeper.shattered_wilds import checks, costs
from rulekeeper.shattered_wilds.commands import Damage
from rulekeeper.shattered_wilds.scene import Scene
from rulekeeper.shattered_wilds.state import Fighter, Losses, Outcome
from rulekeeper.shattered_wilds.vitals import hurt

LEAST_TO_SHRUG_OFF: Final = 2


def deal(fight: Scene, target: Fighter, pool: str, amount: int, rule: str) -> Losses:
    if pool == "vp" and amount >= LEAST_TO_SHRUG_OFF:
        amount = _after_shrug_off(fight, target, amount)
    if amount:
        hurt(fight, target, pool, amount, rule)
    return Losses(**{pool: amount})


def _after_shrug_off(fight: Scene, target: Fighter, amount: int) -> int:
    row = fight.game.actions["shrug_off"]
    if not costs.can_take(fight, target, row):
        return amount

    def tactic(fight: Scene, who: Fighter, options: Sequence[Option]) -> Value:
        return amount >= who.vp or costs.can_spare(fight, who, row.cost)

    answer = fight.decide(
        target, row.name, row.yes_or_no, tactic, "against", amount, "VP of damage"
    )
    if not answer.value:
        return amount
    roll = checks.ready_reaction(fight, target, row, row.name, answer, active=not row.passive)
    outcome = checks.check(fight, roll, row.dc)
    if not outcome.success:
        return amount
    shifts = outcome.shifts or 0
    left = max(0, amount - row.amount - shifts)
    facts = {"base": row.amount, "shifts": shifts, "before": amount, "after": left}
    fight.log("shrugged_off", row.rule, target, **facts)
    return left


def damage(fight: Scene, command: Damage) -> Outcome:
    target = fight.edit(command.target, "target")
    fight.log("harmed", "damage.any_source", target, pool=command.pool, amount=command.amount)
    losses = deal(fight, target, command.pool, command.amount, "damage.any_source")
    return Outcome(success=True, target_id=target.id, damage=losses)
