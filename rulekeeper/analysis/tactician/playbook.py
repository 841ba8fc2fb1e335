"""What the tactician needs to know of a game besides its rules."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Any, ClassVar, Generic, NamedTuple

from rulekeeper.core.model.choices import Decision
from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.map import Cell
from rulekeeper.core.model.state import C
from rulekeeper.core.runtime import positions
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.core.runtime.game import Candidate
from rulekeeper.core.runtime.policy import Policy
from rulekeeper.core.space import sight
from rulekeeper.core.space.grids import Cells

Points = tuple[int, ...]
"""One number for each of the game's pools."""


class Move(NamedTuple):
    candidate: Candidate
    """Its command still lacks the cell."""
    to: Cell
    turns: float
    provokes: Sequence[str]


class Playbook(ABC, Generic[C]):
    """It says what a combatant's fields mean, and never what an action does."""

    basic: Policy[C]
    """Answers the decisions that cannot be tried out."""
    time_counters: ClassVar[tuple[str, ...]]
    """The counters that actions are paid with."""
    savings: ClassVar[tuple[str, ...]] = ()
    """Counters that are worth keeping, though nobody falls for lack of them."""
    bookkeeping: ClassVar[tuple[str, ...]]
    """Fields of `tracking` that have no bearing on what an action does."""
    labelled_conditions: ClassVar[tuple[str, ...]] = ()
    """Those whose `parameter` has none either."""

    @abstractmethod
    def turns_in_hand(self, who: C) -> float:
        """Its time counters, as a share of an ordinary turn."""

    def time_to_act(self, fight: Fight[Any, C], me: C) -> float:
        return self.turns_in_hand(me)

    @abstractmethod
    def can_react(self, who: C) -> bool:
        """Whether it has time to spare for a reaction."""

    @abstractmethod
    def set_time(self, who: C, *, ready: bool) -> None:
        """Gives it one whole turn, or nothing."""

    @abstractmethod
    def margins(self, points: Points, maxima: Points) -> Sequence[float]:
        """For each pool, the damage that would put it out of the fight."""

    @abstractmethod
    def recover(self, who: C) -> None:
        """Puts its gear and stance as it would have them, given a moment."""

    def is_choice(self, candidate: Candidate) -> bool:
        """False for what is the GM's to grant or to call for."""
        return candidate.kind not in ("meta", "other", "reaction")

    def weapon_choices(self, who: C, candidate: Candidate) -> Iterable[Candidate]:
        """The same attack with each of its other weapons."""
        return ()

    def efforts(self, fight: Fight[Any, C], who: C, candidate: Candidate) -> Iterable[Candidate]:
        """The same command with more put into it."""
        return ()

    def likeness(self, fight: Fight[Any, C], command: Command) -> Hashable:
        """Equal for attacks that should differ only in their costs and modifiers; else None.

        It is a hint that saves trials. A run of each attack checks it.
        """
        return None

    def duties(self, fight: Fight[Any, C], me: C) -> Iterator[Command]:
        """What it must do before it chooses."""
        return iter(())

    def purchase(self, me: C) -> Command | None:
        """The command that turns stored time into an action, if it needs one to act."""
        return None

    def fitted(self, fight: Fight[Any, C], me: C, command: Command) -> Command | None:
        """The command with regard to those who had no part in its trial. None rules it out."""
        return command

    def cover(
        self, fight: Fight[Any, C], shooter: Cells, target: Cells, creatures: frozenset[Cell]
    ) -> str | None:
        """On a map, the value of a command's `cover`, or `total` if there is no line of sight."""
        return None if sight.sees(positions.layout_of(fight), shooter, target) else "total"

    def moves(self, fight: Fight[Any, C], me: C, most: int) -> Iterable[Move]:
        """The cells no more than that far off which it can go to now."""
        return ()

    def approach(self, fight: Fight[Any, C], me: C, foes: Sequence[C]) -> Command | None:
        """The next step towards having one of them in range, unless one is."""
        return None

    def cells_a_turn(self, fight: Fight[Any, C], who: C) -> int:
        """How far it gets if it does nothing but move."""
        return 0

    def is_flanking(self, fight: Fight[Any, C], me: C, at: Cell, foe: C) -> bool:
        return False

    def is_done(self, fight: Fight[Any, C], me: C) -> bool:
        """True if it is sure to have nothing left to do this turn."""
        return False

    def restated(self, fight: Fight[Any, C], me: C, decision: Decision) -> Command:
        """The command that calls for a decision, in a form that needs no map."""
        return fight.command
