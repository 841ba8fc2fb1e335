"""A reaction or a bought die at the price that a combatant's effects give it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from rulekeeper.core.effects.applying import fire
from rulekeeper.core.effects.options import log_taken, read_using
from rulekeeper.core.effects.situation import NO_OPTIONS, UNADJUSTED, Adjustments, Situation, Using
from rulekeeper.core.model.costs import Cost, without_zeros
from rulekeeper.shattered_wilds.model.commands import Answer
from rulekeeper.shattered_wilds.model.edition import ActionRow
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.rules import costs


class PricedRow(NamedTuple):
    row: ActionRow
    """The row with the cost, traits and DC that it has for this combatant."""
    adjustments: Adjustments


def adjusted_row(
    fight: WildsFight, row: ActionRow, adjustments: Adjustments, cost: Cost
) -> ActionRow:
    if not (adjustments.rules or adjustments.taken):
        return row
    return replace(
        row,
        cost=without_zeros(adjustments.with_options(adjustments.cost(cost, fight.game.cost_pools))),
        traits=adjustments.traits(row.traits),
        dc=None if row.dc is None else adjustments.figure("dc", row.dc),
        cites=(*row.cites, *adjustments.rules),
    )


def priced(
    fight: WildsFight,
    who: Fighter,
    row: ActionRow,
    using: Using = NO_OPTIONS,
    other: Fighter | None = None,
    stat: str = "",
) -> PricedRow:
    """For a bought die, `stat` is the stat of the roll that it is for."""
    if "action" not in who.effects:
        return PricedRow(row, UNADJUSTED)
    facts = (f"stat:{stat or row.stat}",)
    adjustments = fire(Situation(fight, who, other, row, facts=facts, using=using), "action")
    return PricedRow(adjusted_row(fight, row, adjustments, row.cost), adjustments)


def pay(fight: WildsFight, who: Fighter, price: PricedRow) -> None:
    costs.pay(fight, who, price.row, price.row.cost)
    for taken in price.adjustments.taken:
        log_taken(fight, who, taken)


def affordable(fight: WildsFight, who: Fighter, row: ActionRow) -> PricedRow | None:
    """The reaction as it can be paid for now: by itself, or else with one option."""
    alone = priced(fight, who, row)
    if costs.can_take(fight, who, alone.row):
        return alone
    for active in alone.adjustments.on_offer:
        helped = priced(fight, who, row, Using({active.option: 1}))
        if costs.can_take(fight, who, helped.row):
            return helped
    return None


def with_options(text: str, adjustments: Adjustments) -> str:
    """An offer in a prompt, with the options in its cost and those that could be added."""
    taken = [each.active for each in adjustments.taken]
    text += "".join([f" (with {active.source.label})" for active in taken])
    further = [active.source.label for active in adjustments.on_offer if active not in taken]
    return f"{text} (also possible: {', '.join(further)})" if further else text


def offer_reaction(
    fight: WildsFight, who: Fighter, row: ActionRow, *occasion: Any, about: Any = None
) -> Answer | None:
    """Asks someone who can take a yes-or-no reaction. None if they cannot, or decline."""
    if not (found := affordable(fight, who, row)):
        return None
    no, yes = found.row.yes_or_no
    if found.adjustments.on_offer:
        yes = yes._replace(text=with_options(yes.text, found.adjustments))
    answer: Answer = fight.decide(who, row.name, (no, yes), *occasion, about=about)
    return answer if answer.value else None


def using_in(fight: WildsFight, who: Fighter, answer: Answer, rows: Iterable[ActionRow]) -> Using:
    """The options of an answer. With none named, those without which it could not be paid for."""
    written = answer.using
    if not written and "action" in who.effects:
        needed = filter(None, (affordable(fight, who, row) for row in rows))
        written = {each.active.option: 1 for found in needed for each in found.adjustments.taken}
    using = read_using(fight, who, written, "choices", who.id)
    fight.raise_if_refused()
    return using


def take_reaction(
    fight: WildsFight, who: Fighter, row: ActionRow, using: Using, other: Fighter | None = None
) -> Adjustments:
    """Pays for a reaction that was on offer. `force` is the actor's, and waives nothing here."""
    price = priced(fight, who, row, using, other)
    if price.row is not row:
        costs.validate_use(fight, who, price.row, price.row.traits, price.row.cost, row.label)
        fight.raise_if_refused()
    pay(fight, who, price)
    return price.adjustments
