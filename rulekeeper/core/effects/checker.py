"""Collects the faults of homebrew, and spells its names and dice as the game does."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, Final, NamedTuple

from rulekeeper.core.effects.damage import NEW_TYPES
from rulekeeper.core.effects.effect_keys import is_read_in_advance
from rulekeeper.core.effects.vocabulary import (
    Trigger,
    Vocabulary,
    multipliers,
    stored_conditions,
    wound_multipliers,
)
from rulekeeper.core.errors import MAX_FAULTS, Fault, FieldPath, InvalidError
from rulekeeper.core.model.commands import MAX_DICE
from rulekeeper.core.model.dice import MAX_SIDES, read_formula
from rulekeeper.core.model.effects import (
    Effect,
)
from rulekeeper.core.names import match, quote, unknown
from rulekeeper.core.work import current_meter

UNITS_PER_WORD: Final = 15
"""The work of loading and checking one operation or tag, besides the search for its name."""


class Checker:
    """Collects the faults of a request's homebrew. Call `raise_faults` at the end."""

    def __init__(self, game: Any) -> None:
        self.game = game
        self.vocabulary: Vocabulary = game.vocabulary
        self.faults: list[Fault] = []
        self.work = current_meter()
        self.later: list[Callable[[], None]] = []
        """Checks that have to wait until all homebrew is read."""
        self.creatures: list[tuple[FieldPath, Any]] = []
        """The sheets of what can be summoned, for the game to check."""
        self.counters_used: dict[tuple[str, str], set[str]] = {}
        """By the kind and the name of the homebrew that mentions them."""
        self.counters_read: set[str] = set()
        """Those whose exact amount some effect depends on."""
        self.feats_tested: dict[str, bool] = {}
        """Each feat that a tag names, and whether an action does."""
        self.marks: set[str] = set()
        """The conditions whose giver some effect asks about."""

    def fault(self, detail: str, *path: str | int) -> None:
        self.faults.append(Fault(path, detail))
        if len(self.faults) >= MAX_FAULTS:
            self.raise_faults()

    def raise_faults(self) -> None:
        if self.faults:
            raise InvalidError(*self.faults)

    def name(self, what: str, written: str, known: Collection[str], *path: str | int) -> str:
        self.work.charge(UNITS_PER_WORD + len(known) // 4)
        found = written if written in known else match(written, known)
        if found is None:
            self.fault(unknown(what, written, known), *path)
        elif what in ("pool", "figure", "counter", "multiplier"):
            self.note_counter(found, path, is_read=what == "multiplier")
        return found or written

    def note_counter(self, name: str, path: FieldPath, *, is_read: bool) -> None:
        if name in self.game.counters and len(path) > 3:
            self.counters_used.setdefault((str(path[2]), str(path[3])), set()).add(name)
            self.counters_read.update([name] if is_read else [])

    def damage_type(self, written: str, *path: str | int) -> str:
        self.work.charge(UNITS_PER_WORD)
        if (found := match(written, self.game.damage_types)) is None:
            self.fault(unknown("damage type", written, self.game.damage_types) + NEW_TYPES, *path)
        return found or written

    def dice(self, text: str, *path: str | int, signed: bool = False) -> str:
        formula = read_formula(text)
        if formula is None:
            self.fault(f"{quote(text)} is neither a number nor dice such as 1d4 or 2d6+1.", *path)
        elif not (1 <= formula.dice.count <= MAX_DICE and 2 <= formula.dice.sides <= MAX_SIDES):
            self.fault(f"An effect rolls 1 to {MAX_DICE} dice, of 2 to {MAX_SIDES} sides.", *path)
        elif formula.sign < 0 and not signed:
            self.fault("These dice cannot be negative.", *path)
        return text

    def stored_condition(self, written: str, *path: str | int) -> str:
        stored = [name for name, row in self.game.conditions.items() if not row.derived]
        return self.name("condition", written, stored, *path)

    def keys(
        self, what: str, written: Mapping[str, Any], known: Collection[str], *path: str | int
    ) -> dict[str, Any]:
        spelt = {}
        for key, value in written.items():
            if (name := self.name(what, key, known, *path, key)) in spelt:
                self.fault(f"{quote(name)} is given twice.", *path, key)
            spelt[name] = value
        return spelt


class OperationCheck(NamedTuple):
    """What one operation checks its value with. Each method gives the game's own spelling."""

    checker: Checker
    game: Any
    effect: Effect
    trigger: Trigger
    path: FieldPath
    verb: str
    is_ranked: bool
    """Whether the effect belongs to a condition that has a rank."""

    def fault(self, detail: str, *keys: str) -> None:
        self.checker.fault(detail, *self.path, *keys)

    def name(self, what: str, written: str, known: Collection[str], *keys: str) -> str:
        return self.checker.name(what, written, known, *self.path, self.verb, *keys)

    def keys(self, what: str, written: Mapping[str, Any], known: Collection[str]) -> dict[str, Any]:
        return self.checker.keys(what, written, known, *self.path, self.verb)

    def condition(self, written: str) -> str:
        return self.name("condition", written, stored_conditions(self.game))

    @property
    def figures(self) -> tuple[str, ...]:
        """Where a figure is a cost, a counter can be one too."""
        is_price = self.effect.trigger == "action"
        return (*self.trigger.figures, *(self.game.counters if is_price else ()))

    def amount(self, amount: int | str, *keys: str, signed: bool = False) -> int | str:
        if isinstance(amount, int):
            return amount
        if is_read_in_advance(self.effect):
            self.fault("No dice are rolled here, before anything is played.", self.verb, *keys)
        return self.checker.dice(amount, *self.path, self.verb, *keys, signed=signed)

    def amounts(
        self, what: str, written: Mapping[str, Any], known: Collection[str], *, signed: bool = False
    ) -> dict[str, Any]:
        checked = {key: self.amount(each, key, signed=signed) for key, each in written.items()}
        return self.keys(what, checked, known)

    def pairs(
        self, what: str, written: Mapping[str, str], known: Collection[str], *also: str
    ) -> dict[str, str]:
        """Names that stand for others. The second of a pair may be one of `also`."""
        pairs = self.keys(what, written, known).items()
        spelt = {key: self.name(what, value, (*known, *also), key) for key, value in pairs}
        for key in (key for key, value in spelt.items() if key == value):
            self.fault(f"{quote(key)} cannot stand for itself.", self.verb, key)
        return spelt

    def multiplier(self, written: str) -> str:
        words, wounds = self.game.vocabulary, wound_multipliers(self.game)
        per = self.checker.name("multiplier", written, multipliers(self.game), *self.path, "per")
        if per == "rank" and not self.is_ranked:
            self.fault("Only a ranked condition has a rank to multiply by.", "per")
        elif per != "rank" and per in words.multipliers and "outcome" not in self.trigger.has:
            self.fault(f"There is no {per} before the roll of an action, or without one.", "per")
        elif per in wounds and "wounds" not in self.trigger.has:
            self.fault(f"No damage has been dealt on {self.effect.trigger}.", "per")
        return per
