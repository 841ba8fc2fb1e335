"""Buying the Extra and Luck dice."""

from collections.abc import Sequence
from functools import reduce

from rulekeeper.core.effects.situation import Using
from rulekeeper.core.model.costs import Cost, combined
from rulekeeper.core.names import match
from rulekeeper.shattered_wilds.model.commands import Answer, RollFields
from rulekeeper.shattered_wilds.model.dice import TWO_D12, D12s
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.model.stats import PARENT
from rulekeeper.shattered_wilds.rules import costs
from rulekeeper.shattered_wilds.rules.pricing import PricedRow, pay, priced


def dice_wanted(
    fight: WildsFight, who: Fighter, fields: RollFields | Answer, using: Using, stat: str
) -> list[PricedRow]:
    """`stat` is that of the roll that they are for."""
    wanted = (("extra", fields.extra), ("luck", fields.luck))
    return [
        priced(fight, who, fight.game.actions[name], using, stat=stat)
        for name, buy in wanted
        if buy
    ]


def cost_of(dice: Sequence[PricedRow]) -> Cost:
    return reduce(combined, [each.row.cost for each in dice], {})


def validate_conditions(
    fight: WildsFight,
    who: Fighter,
    dice: Sequence[PricedRow],
    despite: frozenset[str],
    *,
    active: bool,
) -> None:
    """Refuses dice that a condition or a house rule rules out."""
    if dice and not active and fight.game.house.heroic_dice == "active":
        detail = f"The {dice[0].row.label} die is for active checks only"
        fight.add_refusal("not_allowed", "check.heroic_dice", detail)
    for row in [die.row for die in dice]:
        costs.refuse_if_removed(fight, row)
        costs.validate_conditions(fight, who, f"the {row.label} die", row.traits, despite)


def validate_alone(
    fight: WildsFight, who: Fighter, dice: Sequence[PricedRow], *, active: bool
) -> Cost:
    """Checks and prices dice that are not part of an action's price."""
    validate_conditions(fight, who, dice, frozenset(), active=active)
    cost = cost_of(dice)
    if dice:
        what = " with ".join(die.row.label for die in dice)
        costs.validate_cost(fight, who, cost, what, dice[-1].row.rule)
    return cost


def buy(fight: WildsFight, who: Fighter, dice: Sequence[PricedRow], extra: str | None) -> D12s:
    """Pays for dice that have been validated, and returns all the dice to roll."""
    if not dice:
        return TWO_D12
    for die in dice:
        pay(fight, who, die)
    rows = [die.row for die in dice]
    limits = tuple([_limit(who, row.stat or str(extra), row.name) for row in rows])
    return D12s(limits, fight.game.all_dice_crit, ("base", "base", *(row.name for row in rows)))


def _limit(who: Fighter, stat: str, die: str) -> int:
    """A Personalized Blessing leaves its skill as the parameter of Blessed."""
    blessing = who.condition("blessed") if die == "luck" and "blessed" in who.status else None
    skill = match(blessing.parameter or "", PARENT) if blessing else None
    return max(who.sheet.value(stat), who.sheet.value(skill or stat))


def buy_for_reaction(
    fight: WildsFight, who: Fighter, answer: Answer, using: Using, stat: str, *, active: bool
) -> D12s:
    if not (answer.extra or answer.luck):
        return TWO_D12
    dice = dice_wanted(fight, who, answer, using, stat)
    validate_alone(fight, who, dice, active=active)
    fight.raise_if_refused()
    return buy(fight, who, dice, answer.extra)
