"""What the tactician needs to know of a game besides its rules."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from math import ceil, inf
from typing import Any, ClassVar, Generic, NamedTuple

from rulekeeper.core.game.game import AnyGame, Candidate
from rulekeeper.core.model.choices import Decision, Value
from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.map import Cell
from rulekeeper.core.model.state import C
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.core.runtime.handlers import Plan
from rulekeeper.core.runtime.policy import Policy
from rulekeeper.core.space.grids import Cells

Points = tuple[int, ...]
"""One number for each of the game's pools."""


class Speed(NamedTuple):
    """How someone comes near to attack: by strides, of which the last may be a charge."""

    stride_cells: int = 1
    stride_turns: float = inf
    charge_cells: int = 0
    charge_turns: float = inf
    """On top of the attack that ends it."""

    def turns(self, cells: int) -> float:
        """The time that it loses in coming so many cells nearer."""
        charging = self.charge_turns + self._striding(cells - self.charge_cells)
        return min(self._striding(cells), charging)

    def _striding(self, cells: int) -> float:
        return self.stride_turns * ceil(cells / self.stride_cells) if cells > 0 else 0


class PossibleMove(NamedTuple):
    command: Command
    """It still lacks the cell."""
    to: Cell
    turns: float
    provokes: int
    """How many Opportunity Attacks."""
    is_hazardous: bool = False
    """Whether it enters a harmful zone on the way."""


class Playbook(ABC, Generic[C]):
    """It says what a combatant's fields mean, and never what an action does."""

    basic: Policy[C]
    """Takes over where nothing can be tried out."""
    plain_attack: ClassVar[str]
    passing_fields: ClassVar[tuple[str, ...]]
    """The game's own fields of a combatant that change from turn to turn."""
    savings: ClassVar[tuple[str, ...]] = ()
    """Counters that are worth keeping, though nobody falls for lack of them."""
    defenses: ClassVar[tuple[str, ...]] = ("defense",)
    """The decisions that the setting `defend` governs."""
    counterattacks: ClassVar[tuple[str, ...]] = ()
    """The decisions whose answers are attacks."""

    def costs_points(self, game: AnyGame, cost: Mapping[str, int]) -> bool:
        return any(cost.get(name) for name in (*game.pools, *self.savings))

    @abstractmethod
    def turns_in_hand(self, who: C) -> float:
        """The time that it can act with, as a share of an ordinary turn."""

    def time_value(self, foes: int) -> float:
        """What a turn's time counts for when a reaction spends it. Its holder may fall first."""
        return 0.8

    @abstractmethod
    def may_act(self, fight: Fight[Any, C], me: C) -> bool:
        """False if it is sure to have nothing to weigh."""

    @abstractmethod
    def make_ready(self, who: C) -> None:
        """Gives a stand-in one whole turn."""

    @abstractmethod
    def margins(self, points: Points, maxima: Points) -> Sequence[float]:
        """For each pool, the damage that would put it out of the fight."""

    @abstractmethod
    def ways_to_take(self, fight: Fight[Any, C], who: C, action: Candidate) -> Iterable[Candidate]:
        """The action with each weapon or effort worth trying; none if it is the GM's to grant."""

    def bought_dice(self, who: C, action: Candidate) -> Iterable[Candidate]:
        return ()

    @abstractmethod
    def duties(self, fight: Fight[Any, C], me: C) -> Iterable[tuple[Command, str]]:
        """What it does before it weighs anything, each with the reason."""

    def fitted(self, fight: Fight[Any, C], me: C, command: Command, foe: C) -> Command | None:
        """The command with regard to what its trial left out. None rules it out."""
        return command

    def in_question(
        self, fight: Fight[Any, C], me: C, decision: Decision, answer: Value
    ) -> Command | None:
        """The command whose trial shows what the answer leads to, if there is one."""
        return fight.command

    # The rest is for a game with rules for moving.

    def lays_zone(self, fight: Fight[Any, C], command: Command) -> bool:
        return False

    def provokes(self, plan: Plan) -> bool:
        """Whether the action gives a foe who is near enough an Opportunity Attack."""
        return False

    def threats(self, fight: Fight[Any, C], me: C) -> int:
        """How many foes could make an Opportunity Attack on it where it stands."""
        return 0

    def has_acted(self, me: C) -> bool:
        return False

    def moves(
        self,
        fight: Fight[Any, C],
        me: C,
        foes: Sequence[tuple[C, str]],
        may: Callable[[Command], bool],
    ) -> Iterable[PossibleMove]:
        """Where one action can take it. A move that attacks too is priced without the attack.

        Each foe comes with the name of the best attack on it.
        """
        return ()

    def approach(self, fight: Fight[Any, C], me: C, others: Sequence[C]) -> Command | None:
        """The next leg of the shortest way to have one of them in range, unless one is."""
        return None

    def steps(self, fight: Fight[Any, C], me: C, leg: Command) -> list[PossibleMove]:
        """A leg of the way as a move to each of its cells. Empty if it cannot be cut short."""
        return []

    def speed(self, fight: Fight[Any, C], who: C, attack: str) -> Speed:
        """For someone whose best attack has that name."""
        return Speed()

    def line_of_attack(
        self,
        fight: Fight[Any, C],
        one: Cells,
        other: Cells,
        rise: int,
        crowd: frozenset[Cell] = frozenset(),
    ) -> tuple[int, str]:
        """The distance that an attack must span, and its `cover`, to which `crowd` adds.

        `rise` is the other's elevation less the one's.
        """
        return 0, "none"

    def is_flanking(self, fight: Fight[Any, C], me: C, at: Cell, foe: C) -> bool:
        return False
