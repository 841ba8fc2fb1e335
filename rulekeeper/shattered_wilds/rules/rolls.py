"""Putting a roll together: its dice, and every modifier with its source."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from rulekeeper.core.effects.applying import roll_adjustments
from rulekeeper.core.effects.options import pay_for_option, refuse_unused
from rulekeeper.core.effects.situation import NO_OPTIONS, UNADJUSTED, Adjustments, Situation, Using
from rulekeeper.core.model.events import Bonus, Event, total_of
from rulekeeper.shattered_wilds.model.commands import Answer
from rulekeeper.shattered_wilds.model.dice import TWO_D12, D12s
from rulekeeper.shattered_wilds.model.edition import ActionRow
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.model.stats import HAMPERED_BY_ARMOR, LABEL
from rulekeeper.shattered_wilds.rules import heroic_dice
from rulekeeper.shattered_wilds.rules.performance import offer_performance
from rulekeeper.shattered_wilds.rules.pricing import take_reaction, using_in


@dataclass(slots=True)
class Roll:
    """A roll that is ready to be made."""

    who: Fighter
    purpose: str
    dice: D12s
    bonuses: list[Bonus]
    modifier: int
    active: bool
    used_up: Sequence[Event] = ()
    """The events of conditions that paid for its bonuses. They are told after the roll."""
    floor: int | None = None
    """The least that an opponent's total counts as."""


def stat_bonuses(who: Fighter, stat: str, rule: str = "stats.tree") -> list[Bonus]:
    sheet = who.sheet
    bonuses = [(LABEL[stat], sheet.stats[stat], rule)]
    if sheet.dex_penalty and stat in HAMPERED_BY_ARMOR:
        bonuses.append(("armour's DEX penalty", -sheet.dex_penalty, "armor.dex_penalty"))
        if sheet.familiarity:
            bonuses.append(("Armor Familiarity", sheet.familiarity, "feat.armor_familiarity"))
    return bonuses


def best_stat(who: Fighter, stats: tuple[str, ...]) -> str:
    return stats[0] if len(stats) == 1 else max(stats, key=who.sheet.value, default="")


def own_bonus(row: ActionRow) -> list[Bonus]:
    return [(row.label, row.bonus, row.rule)] if row.bonus else []


@cache
def roll_tags(purpose: str, active: bool, kinds: tuple[str, ...], stat: str) -> tuple[str, ...]:
    roll = (purpose, "active" if active else "passive", *kinds)
    return *(f"roll:{each}" for each in roll), f"stat:{stat}"


def adjusted(
    who: Fighter, stats: tuple[str, ...], bonuses: list[Bonus], found: Adjustments
) -> list[Bonus]:
    """Adds what effects have `found`. They may swap the stat, whose `bonuses` come first."""
    rules = {other: rule for stat, other, rule in found.swaps if stat in stats}
    if rules and (better := best_stat(who, (usual := best_stat(who, stats), *rules))) != usual:
        rest = bonuses[len(stat_bonuses(who, usual)) :]
        bonuses = stat_bonuses(who, better, rules[better]) + rest
    return [*bonuses, *found.bonuses]


def with_gm(bonuses: list[Bonus], gm: int) -> tuple[list[Bonus], int]:
    """All of a roll's modifiers, and their sum."""
    if gm:
        bonuses.append(("GM", gm, "check.circumstance"))
    return bonuses, total_of(bonuses)


class Occasion(NamedTuple):
    """What a roll that is not an action's own is for, as effects see it."""

    stats: tuple[str, ...] = ()
    """The stats that it may be of."""
    kinds: tuple[str, ...] = ()
    """Its `roll:` tags, besides its purpose and whether it is active."""
    other: Fighter | None = None
    reaction: Any = None
    against: Any = None
    using: Using = NO_OPTIONS
    """Options that are still to be applied and paid for."""
    granted: Adjustments = UNADJUSTED
    """What the effects on the reaction have given its roll."""


def prepare_roll(
    fight: WildsFight,
    who: Fighter,
    purpose: str,
    bonuses: list[Bonus],
    occasion: Occasion,
    *,
    active: bool,
    gm: int = 0,
    dice: D12s = TWO_D12,
) -> Roll:
    """Adds to `bonuses` what effects, allies and the GM give."""
    stats, kinds, other, reaction, against, using, found = occasion
    if (effects := who.effects.get("roll", ())) or using:
        tags = roll_tags(purpose, active, kinds, best_stat(who, stats))
        situation = Situation(fight, who, other, reaction, against, None, tags, using)
        found = roll_adjustments(situation, effects, found, options=True)
        refuse_unused(fight, using, "roll")
        fight.raise_if_refused()
        for taken in found.taken:
            pay_for_option(fight, who, taken)
    bonuses = adjusted(who, stats, bonuses, found)
    if purpose == "check" and active and reaction is None:
        bonuses += offer_performance(fight, who, None)
    return Roll(who, purpose, dice, *with_gm(bonuses, gm), active, found.used_up)


def prepare_reaction_roll(
    fight: WildsFight,
    who: Fighter,
    row: ActionRow,
    purpose: str,
    answer: Answer,
    *,
    active: bool,
    other: Fighter | None = None,
) -> Roll:
    """Pays for a reaction, and puts its roll together as the answer shapes it."""
    using = using_in(fight, who, answer, (row,))
    granted = take_reaction(fight, who, row, using, other)
    dice = heroic_dice.buy_for_reaction(fight, who, answer, using, row.stat, active=active)
    bonuses = stat_bonuses(who, row.stat) + own_bonus(row)
    occasion = Occasion((row.stat,), (), other, row, None, using, granted)
    return prepare_roll(
        fight, who, purpose, bonuses, occasion, active=active, gm=answer.modifier, dice=dice
    )


def resisting(
    fight: WildsFight,
    who: Fighter,
    stats: tuple[str, ...],
    actor: Fighter,
    action: Any,
    gm: int = 0,
    kinds: tuple[str, ...] = (),
) -> Roll:
    """The passive side of a contest."""
    bonuses = stat_bonuses(who, best_stat(who, stats))
    occasion = Occasion(stats, kinds, actor, None, action)
    return prepare_roll(fight, who, "defense", bonuses, occasion, active=False, gm=gm)
