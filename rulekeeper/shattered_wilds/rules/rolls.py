"""Putting a roll together: its dice, and every modifier with its source."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from rulekeeper.core.effects.applying import apply
from rulekeeper.core.effects.options import refuse_unused
from rulekeeper.core.effects.situation import NO_OPTIONS, Adjustments, Situation, Using
from rulekeeper.core.effects.sources import ActiveEffect
from rulekeeper.core.model.events import Bonus, Event, total_of
from rulekeeper.shattered_wilds.model.commands import Answer
from rulekeeper.shattered_wilds.model.dice import TWO_D12, D12s
from rulekeeper.shattered_wilds.model.edition import ActionRow
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.model.stats import HAMPERED_BY_ARMOR, LABEL
from rulekeeper.shattered_wilds.rules import costs, heroic_dice
from rulekeeper.shattered_wilds.rules.performance import offer_performance
from rulekeeper.shattered_wilds.rules.terms import take_reaction, using_in


@dataclass(slots=True)
class Roll:
    """A roll that is ready to be made."""

    who: Fighter
    purpose: str
    dice: D12s
    bonuses: list[Bonus]
    modifier: int
    active: bool
    floor: int | None = None
    """The least that an opponent's total counts as."""
    used_up: Sequence[Event] = ()
    """The events of conditions that paid for its bonuses. They are told after the roll."""


def stat_bonuses(who: Fighter, stat: str, rule: str = "stats.tree") -> list[Bonus]:
    sheet = who.sheet
    bonuses = [(LABEL[stat], sheet.stats[stat], rule)]
    if sheet.dex_penalty and stat in HAMPERED_BY_ARMOR:
        bonuses.append(("armour's DEX penalty", -sheet.dex_penalty, "armor.dex_penalty"))
        if sheet.familiarity:
            bonuses.append(("Armor Familiarity", sheet.familiarity, "feat.armor_familiarity"))
    return bonuses


def best_stat(who: Fighter, stats: tuple[str, ...]) -> str:
    return stats[0] if len(stats) == 1 else max(stats, key=who.sheet.value)


@dataclass(slots=True)
class Occasion:
    """What a roll is for, as effects see it."""

    stats: tuple[str, ...] = ()
    """Those that it may be of. The best one's bonuses come first in the roll's."""
    kinds: tuple[str, ...] = ()
    """Its `roll:` tags, besides its purpose and whether it is active."""
    other: Fighter | None = None
    action: Any = None
    against: Any = None
    using: Using = field(default_factory=lambda: NO_OPTIONS)
    """Options that are still to be applied and paid for."""
    granted: Adjustments | None = None
    """What the effects of an action, and the options paid with it, have given its roll."""
    effects: tuple[ActiveEffect, ...] = ()
    """The action's own, for the trigger `roll`."""


def is_plain(fight: WildsFight, who: Fighter, using: Using, granted: Adjustments | None) -> bool:
    """Whether no effect or feat can touch a roll, so that `plain_roll` will do."""
    return not (fight.may_have_feats or "roll" in who.effects or granted or using)


def plain_roll(
    who: Fighter, purpose: str, bonuses: list[Bonus], gm: int, dice: D12s, *, active: bool
) -> Roll:
    if gm:
        bonuses.append(("GM", gm, "check.circumstance"))
    return Roll(who, purpose, dice, bonuses, total_of(bonuses), active)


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
    """Adds to `bonuses` what effects and the GM give."""
    logged = len(fight.events)
    if "roll" in who.effects or occasion.granted or occasion.using:
        _apply_effects(
            roll_situation(fight, who, purpose, occasion, active=active), occasion, bonuses
        )
    used_up = fight.conditions_used_since(logged)
    if fight.may_have_feats:
        is_plain_check = purpose == "check" and active and occasion.action is None
        bonuses += offer_performance(fight, who, occasion.action, is_plain_check=is_plain_check)
    roll = plain_roll(who, purpose, bonuses, gm, dice, active=active)
    roll.used_up = used_up
    return roll


def roll_situation(
    fight: WildsFight, who: Fighter, purpose: str, occasion: Occasion, *, active: bool
) -> Situation:
    stat = best_stat(who, occasion.stats) if occasion.stats else ""
    facts = _facts(purpose, active, occasion.kinds, stat)
    return Situation(
        fight, who, occasion.other, occasion.action, occasion.against, None, facts, occasion.using
    )


@cache
def _facts(purpose: str, active: bool, kinds: tuple[str, ...], stat: str) -> tuple[str, ...]:
    roll = (purpose, "active" if active else "passive", *kinds)
    return *(f"roll:{each}" for each in roll), f"stat:{stat}"


def _apply_effects(situation: Situation, occasion: Occasion, bonuses: list[Bonus]) -> None:
    fight, who, granted = situation.fight, situation.bearer, occasion.granted
    # The options of the actor's own roll were judged and paid for with the action.
    is_paid = granted is not None and getattr(occasion.action, "actor", None) is who
    found = apply(situation, who.effects.get("roll", ()) + occasion.effects, options=not is_paid)
    if occasion.using and not is_paid:
        refuse_unused(fight, occasion.using, "roll")
        fight.raise_if_refused()
        for taken in found.taken:
            costs.pay_for_option(fight, who, taken)
    bonuses += found.bonuses
    if granted:
        bonuses += granted.bonuses
    if swaps := found.swaps + (granted.swaps if granted else ()):
        _swap_stat(who, occasion.stats, swaps, bonuses)


def _swap_stat(
    who: Fighter,
    stats: tuple[str, ...],
    swaps: Iterable[tuple[str, str, str]],
    bonuses: list[Bonus],
) -> None:
    rules = {other: rule for stat, other, rule in swaps if stat in stats}
    if rules and (better := best_stat(who, (usual := best_stat(who, stats), *rules))) != usual:
        bonuses[: len(stat_bonuses(who, usual))] = stat_bonuses(who, better, rules[better])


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
    granted = take_reaction(fight, who, row, using, other).adjustments
    dice = heroic_dice.buy_for_reaction(fight, who, answer, using, row.stat, active=active)
    bonuses = stat_bonuses(who, row.stat) + own_bonus(row)
    occasion = Occasion((row.stat,), (), other, row, None, using, granted)
    return prepare_roll(
        fight, who, purpose, bonuses, occasion, active=active, gm=answer.modifier, dice=dice
    )


def own_bonus(row: ActionRow) -> list[Bonus]:
    return [(row.label, row.bonus, row.rule)] if row.bonus else []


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
