"""A reaction or a bought die on the terms that a combatant's effects give it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from rulekeeper.core.effects.applying import fire
from rulekeeper.core.effects.options import log_taken, read_using
from rulekeeper.core.effects.situation import NO_OPTIONS, Adjustments, Situation, Using
from rulekeeper.core.effects.sources import OPTIONS
from rulekeeper.shattered_wilds.model.commands import Answer
from rulekeeper.shattered_wilds.model.edition import ActionRow, Cost
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.rules import costs
from rulekeeper.shattered_wilds.rules.vocabulary import COST_POOLS


@dataclass(slots=True)
class Terms:
    row: ActionRow
    """With its cost, traits, DC and bonus as they are for this combatant."""
    adjustments: Adjustments | None = None


def adjusted_row(row: ActionRow, adjustments: Adjustments, cost: Cost | None = None) -> ActionRow:
    if not (adjustments.rules or adjustments.taken):
        return row
    return replace(
        row,
        cost=adjustments.cost(row.cost if cost is None else cost, COST_POOLS),
        traits=adjustments.traits(row.traits),
        dc=None if row.dc is None else adjustments.figure("dc", row.dc),
        cites=(*row.cites, *adjustments.rules),
    )


def terms_of(
    fight: WildsFight,
    who: Fighter,
    row: ActionRow,
    using: Using = NO_OPTIONS,
    other: Fighter | None = None,
    stat: str = "",
) -> Terms:
    """`stat` is for a bought die: that of the roll."""
    if "action" not in who.effects:
        return Terms(row)
    facts = (f"stat:{stat or row.stat}",)
    adjustments = fire(Situation(fight, who, other, row, facts=facts, using=using), "action")
    return Terms(adjusted_row(row, adjustments), adjustments)


def pay_terms(fight: WildsFight, who: Fighter, terms: Terms) -> None:
    costs.pay(fight, who, terms.row, terms.row.cost)
    for taken in terms.adjustments.taken if terms.adjustments else ():
        log_taken(fight, who, taken)


def affordable(
    fight: WildsFight, who: Fighter, row: ActionRow
) -> tuple[ActionRow, str | None] | None:
    """The reaction as it can be taken now, with the option that it takes to pay for it, if any."""
    if "action" not in who.effects:
        return (row, None) if costs.can_take(fight, who, row) else None
    plain = terms_of(fight, who, row)
    if costs.can_take(fight, who, plain.row):
        return plain.row, None
    for active in plain.adjustments.on_offer if plain.adjustments else ():
        if costs.can_take(
            fight, who, helped := terms_of(fight, who, row, _only(active.option)).row
        ):
            return helped, active.option
    return None


def _only(option: str | None) -> Using:
    using = Using()
    using.update({option: 1} if option else {})
    return using


def with_options(text: str, adjustments: Adjustments | None) -> str:
    """An offer in a prompt, with the options in its cost and those that could be added."""
    if adjustments is None:
        return text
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
    no, yes = found[0].yes_or_no
    if fight.interactive and OPTIONS in who.effects:
        adjustments = terms_of(fight, who, row, _only(found[1])).adjustments
        yes = yes._replace(text=with_options(yes.text, adjustments))
    answer: Answer = fight.decide(who, row.name, (no, yes), *occasion, about=about)
    return answer if answer.value else None


def using_in(fight: WildsFight, who: Fighter, answer: Answer, rows: Iterable[ActionRow]) -> Using:
    """The options of an answer. With none named, those without which it could not be paid for."""
    written = answer.using
    if not written and "action" in who.effects:
        needed = (affordable(fight, who, row) for row in rows)
        written = {found[1]: 1 for found in needed if found and found[1]}
    if not written:
        return NO_OPTIONS
    using = read_using(fight, who, written, "choices", who.id)
    fight.raise_if_refused()
    return using


def take_reaction(
    fight: WildsFight, who: Fighter, row: ActionRow, using: Using, other: Fighter | None = None
) -> Terms:
    """Pays for a reaction that was on offer. `force` is the actor's, and waives nothing here."""
    if "action" not in who.effects:
        costs.pay(fight, who, row, row.cost)
        return Terms(row)
    terms = terms_of(fight, who, row, using, other)
    if terms.row is not row:
        costs.validate_use(fight, who, terms.row, terms.row.traits, terms.row.cost)
        fight.raise_if_refused()
    pay_terms(fight, who, terms)
    return terms
