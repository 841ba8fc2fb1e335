"""Homebrew counters: reading, changing and refilling them."""

from collections.abc import Iterable
from typing import Any

from rulekeeper.core.model import events
from rulekeeper.core.model.homebrew import PERIODS
from rulekeeper.core.model.state import Combatant
from rulekeeper.core.runtime.fight import AnyFight


def amount_of(game: Any, who: Combatant, name: str) -> int:
    """What it has of a counter, or of one of the game's own pools."""
    counter = game.counters.get(name)
    amount: int = (
        getattr(who, name) if counter is None else who.counters.get(name, counter.at_start)
    )
    return amount


def store_counter(game: Any, who: Combatant, name: str, amount: int) -> int:
    """Keeps the amount within bounds, and returns it. A counter at its start is left out."""
    counter = game.counters[name]
    amount = max(0, min(amount, int(counter.max)))
    kept = {other: held for other, held in who.counters.items() if other != name}
    if amount != counter.at_start:
        kept[name] = amount
    who.counters = dict(sorted(kept.items()))
    return amount


def set_counter(fight: AnyFight, who: Combatant, name: str, amount: int, rule: str) -> None:
    before = amount_of(fight.game, who, name)
    if (after := store_counter(fight.game, who, name, amount)) != before:
        fight.log(events.counter_changed, rule, who, counter=name, before=before, after=after)
        fight.cite(f"counter.{name}")


def counter_rules(game: Any, cost: Iterable[str]) -> list[str]:
    return [f"counter.{name}" for name in cost if name in game.counters]


def is_over(period: str | None, moment: str) -> bool:
    """Whether a moment such as `short_rest` ends a period such as `encounter_end`."""
    return period in PERIODS[: PERIODS.index(moment) + 1]


def refill_counters(fight: AnyFight, who: Combatant, moment: str) -> None:
    for name in who.counters:
        counter = fight.game.counters[name]
        if is_over(counter.refills, moment):
            set_counter(fight, who, name, counter.at_start, f"counter.{name}")


def counter_changes(game: Any, earlier: Combatant, later: Combatant) -> list[tuple[str, int, int]]:
    """The name of each counter that differs, with what it was and what it is."""
    names = [name for name in sorted({*earlier.counters, *later.counters}) if name in game.counters]
    pairs = [(name, amount_of(game, earlier, name), amount_of(game, later, name)) for name in names]
    return [(name, old, new) for name, old, new in pairs if old != new]
