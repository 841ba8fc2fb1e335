"""What the shared mechanism needs to know of a game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Generic, NamedTuple

from rulekeeper.core.choices import Answer
from rulekeeper.core.commands import Command, GivenFaces
from rulekeeper.core.events import Sentence
from rulekeeper.core.layout import slots_of
from rulekeeper.core.rules import ConditionRow, HouseRules, Origin, Rule
from rulekeeper.core.shapes import Modifier
from rulekeeper.core.state import C, Combatant, Condition

if TYPE_CHECKING:
    from rulekeeper.core.catalogue import GameEntries
    from rulekeeper.core.fight import Fight


@dataclass(kw_only=True)
class Outcome:
    """What a command came to. A key that does not apply is null."""

    success: Annotated[bool | None, "Whether it worked; for an attack, whether it landed."] = None
    target_id: Annotated[str | None, "Who was the target in the end."] = None
    lost: Annotated[bool | None, "Whether a reaction ended the action before it happened."] = None
    rolls: Annotated[
        dict[str, Outcome] | None, "For a command with several rolls, each one's outcome by id."
    ] = None


@dataclass(kw_only=True)
class Derived:
    """What follows from a combatant's fields. Read-only."""

    conditions: Annotated[list[str], "Sorted names of all conditions in force, derived ones too."]
    down: Annotated[bool, "Whether it is out of the fight."]


@dataclass(kw_only=True)
class QuickCheck:
    """One roll, with no combatant. Each game adds its own terms."""

    modifier: Annotated[Modifier, "The sum of the roller's modifiers; positive helps."] = 0
    dice: Annotated[GivenFaces | None, "Real dice, in place of seeded ones."] = None


class Verb(NamedTuple):
    """A command: its shape, and the rule that carries it out."""

    shape: type[Command]
    run: Callable[[Any, Any], Outcome | None]


class Candidate(NamedTuple):
    """A command that `options` tries on an actor's behalf."""

    label: str
    kind: str
    command: Command


class Tactic(ABC, Generic[C]):
    """Chooses commands in one simulated fight. It asks the rules, and does no sums of its own."""

    def __init__(self) -> None:
        self._foes: dict[str | None, list[str]] = {}

    def weakest_foe(self, fight: Fight[Any, C], of: C, pool: str) -> str | None:
        """The id of the standing foe with the least of a pool; of equals, the first."""
        everyone, is_down = fight.combatants, fight.game.is_down
        if of.side not in self._foes:
            self._foes[of.side] = [who.id for who in everyone.values() if who.side != of.side]
        weakest, least = None, 0
        for who in self._foes[of.side]:
            points = getattr(everyone[who], pool)
            if (weakest is None or points < least) and not is_down(everyone[who]):
                weakest, least = who, points
        return weakest

    @abstractmethod
    def turn(self, fight: Fight[Any, C], actor_id: str) -> Iterator[Command]:
        """Yields one turn's commands. Each is resolved before the next is asked for."""


class Game(ABC, Generic[C]):
    """One game under one set of house rules."""

    id: ClassVar[str]
    name: ClassVar[str]
    die_sides: ClassVar[int]
    shapes: ClassVar[Mapping[type, type]]
    """The game's own subclass of each shared shape."""
    verbs: ClassVar[Mapping[str, Verb]]
    aliases: ClassVar[Mapping[str, str]] = {}
    """Other names of commands."""
    counters: ClassVar[tuple[str, ...]]
    """Fields that an undo reverses by difference. None bounds one that is listed before it."""
    pools: ClassVar[tuple[str, ...]]
    """The counters that damage comes off."""
    damage_purpose: ClassVar[str]
    """The roll that the target of a `damage` command makes."""
    bystanders: ClassVar[Mapping[str, Combatant]]
    """The stand-ins who roll a quick check."""
    sentences: ClassVar[Mapping[str, Sentence]]
    tactic: ClassVar[type[Tactic[Any]]]
    reaction_tactic: ClassVar[str]
    turn_tactic: ClassVar[str]

    rules: Mapping[str, Rule]
    conditions: Mapping[str, ConditionRow]

    def __init__(self, house: Any, defaults: Mapping[str, Any] | None = None) -> None:
        """`defaults` are those of the house-rule keys that depend on the edition."""
        self.defaults = defaults or {}
        self.no_outcome: Outcome = self.shapes[Outcome]()
        self.answer: type[Answer] = self.shapes[Answer]
        self.changed = set(_changed_keys(house, self.defaults))

    def origin(self, rule_id: str) -> Origin:
        rule = self.rules[rule_id]
        return rule.origin if self.changed.isdisjoint(rule.keys) else "house"

    def has_command(self, name: str) -> bool:
        """False for a command that only another edition has."""
        return True

    def explain_unknown_condition(self, name: str) -> str | None:
        """A better message than a near miss, for a name that the game knows but lacks here."""
        return None

    @abstractmethod
    def prepare(self, combatant: C, *, in_encounter: bool) -> None:
        """Spells out a newcomer's shorthand in place, or raises `InvalidError`."""

    @abstractmethod
    def bounds(self, combatant: C, counter: str) -> tuple[int, int]: ...

    @abstractmethod
    def refresh(self, combatant: C) -> None:
        """Works out `status` from the fields, and triggers no rule."""

    @abstractmethod
    def settle(self, fight: Fight[Any, C], combatant: C) -> None:
        """Applies what follows from a change to points or conditions."""

    def permit_adjustment(self, fight: Fight[Any, C], combatant: C) -> None:
        """Raises `RefusedError` if this combatant is past adjusting."""

    def resists(self, fight: Fight[Any, C], combatant: C, condition: Condition) -> bool:
        """Whether something keeps the condition off. If so, it logs why."""
        return False

    @staticmethod
    @abstractmethod
    def is_down(combatant: Any, /) -> bool: ...

    @abstractmethod
    def takes_turns(self, combatant: C) -> bool: ...

    @abstractmethod
    def derive(self, combatants: Sequence[C]) -> dict[str, Derived]: ...

    @abstractmethod
    def roll_initiative(self, fight: Fight[Any, C], combatant: C) -> None: ...

    @abstractmethod
    def precedence(self, combatant: C) -> tuple[int, ...]:
        """Higher acts first. The first member is the Initiative; the rest break ties."""

    @abstractmethod
    def enter_encounter(self, fight: Fight[Any, C], combatant: C, command: Command) -> None:
        """Readies a combatant, through `start_encounter` or `join`."""

    @abstractmethod
    def exit_encounter(self, fight: Fight[Any, C], combatant: C) -> None: ...

    def begin_round(self, fight: Fight[Any, C], order: Sequence[str]) -> None:
        """Whatever happens before a round's first turn."""

    @abstractmethod
    def begin_turn(self, fight: Fight[Any, C], combatant: C) -> None: ...

    def finish_turn(self, fight: Fight[Any, C], combatant: C) -> None:
        """Whatever happens as a turn ends, before conditions count down."""

    def forget(self, fight: Fight[Any, C], leaver: C) -> None:
        """Ends what depended on someone who is leaving."""

    @abstractmethod
    def quick_check(self, fight: Fight[Any, C], request: Any) -> Outcome:
        """Rolls as `roller` and perhaps `opponent`."""

    @abstractmethod
    def candidates(self, fight: Fight[Any, C], actor: C, target: C | None) -> Iterator[Candidate]:
        """Every command worth offering, legal or not."""

    @abstractmethod
    def entries(self) -> GameEntries:
        """The game's own part of the catalogue."""

    @classmethod
    def under(cls, house: HouseRules | None = None) -> Game[C]:
        """The game under these house rules, or under its defaults."""
        return cls(house or cls.shapes[HouseRules]())


AnyGame = Game[Any]


def _changed_keys(house: HouseRules, defaults: Mapping[str, Any]) -> Iterator[str]:
    """Keys that differ from their default; a table gives one for each row, `moves.charge`."""
    for slot in slots_of(type(house)):
        value = getattr(house, slot.attribute)
        if isinstance(value, dict):
            yield from (f"{slot.key}.{row}" for row in value)
        elif value not in (slot.default, defaults.get(slot.key, slot.default)):
            yield slot.key
