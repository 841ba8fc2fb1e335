"""Whole fights, played by a game's tactic through the rules that resolve play."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import islice
from math import sqrt
from typing import Any, Final, Generic, NamedTuple

from rulekeeper.core.admission import admit_state
from rulekeeper.core.commands import Command, EndTurn
from rulekeeper.core.dice import Seeded
from rulekeeper.core.errors import OverBudgetError, invalid
from rulekeeper.core.fight import Fight
from rulekeeper.core.game import Game
from rulekeeper.core.resolve import blame
from rulekeeper.core.shapes import altered
from rulekeeper.core.state import C, State

MAX_COMMANDS_IN_A_TURN: Final = 20
"""Ends a turn that house rules have made endless, with a free attack for instance."""
_Z_95: Final = 1.959964
_END_TURN: Final = EndTurn(type="end_turn")


@dataclass
class Tally:
    """Counts over some fights. Tallies of separate ranges add up to that of their union."""

    fights: int = 0
    wins: Counter[str] = field(default_factory=Counter)
    draws: int = 0
    unfinished: int = 0
    total_rounds: int = 0
    downs: Counter[str] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)
    """How many fights lasted each number of rounds."""
    commands: int = 0

    def add(self, other: "Tally") -> None:
        for name, mine in vars(self).items():
            if isinstance(mine, Counter):
                mine.update(getattr(other, name))
            else:
                setattr(self, name, mine + getattr(other, name))


class Setup(NamedTuple, Generic[C]):
    """What one fight starts from: with the commands that it plays, a request to `resolve`."""

    state: State[C]
    seed: str


class Simulation(Generic[C]):
    """Fight k depends only on the game, the state, the seed and k."""

    def __init__(
        self, game: Game[C], state: State[C], seed: str, max_rounds: int, *, all_react: bool = True
    ) -> None:
        state = admit_state(game, state)
        self.sides = _sides(state)
        self.game, self.seed, self.max_rounds = game, seed, max_rounds
        self.state = state
        ready = tuple(
            altered(
                c,
                rolls="auto",
                reactions="never" if c.reactions == "never" and not all_react else "auto",
            )
            for c in state.combatants
        )
        # Ties fall to the order of the request, so every other fight takes it backwards.
        self._states = (altered(state, combatants=ready), altered(state, combatants=ready[::-1]))

    def setup(self, k: int) -> Setup[C]:
        return Setup(self._states[k % 2], f"{self.seed}/{k}")

    def run(
        self,
        first: int,
        count: int,
        max_commands: int | None = None,
        witness: Callable[[Command], None] | None = None,
    ) -> Tally:
        """Raises `OverBudgetError` as soon as the pace of the fights would pass `max_commands`.

        `witness` sees each command that is played.
        """
        tally = Tally(
            wins=Counter(dict.fromkeys(self.sides, 0)),
            downs=Counter(dict.fromkeys((c.id for c in self.state.combatants), 0)),
        )
        for k in range(first, first + count):
            allowed = None if max_commands is None else max_commands - tally.commands
            self._play(k, tally, allowed, witness)
            pace_is_known = max_commands and tally.commands > max_commands // 50
            if pace_is_known and tally.commands * count > 2 * (max_commands or 0) * tally.fights:
                raise _over_budget()
        return tally

    def _play(
        self,
        k: int,
        tally: Tally,
        allowed: int | None,
        witness: Callable[[Command], None] | None,
    ) -> None:
        game, (state, seed) = self.game, self.setup(k)
        fight = Fight(game, state, Seeded(seed), live=False)
        tactic = game.tactic()
        commands = 0

        def perform(command: Command) -> None:
            nonlocal commands
            commands += 1
            if allowed is not None and commands > allowed:
                raise _over_budget()
            fight.perform(command)
            if witness:
                witness(command)

        with blame(self.state, ("state",)):
            if fight.encounter is None:
                perform(game.verbs["start_encounter"].shape(type="start_encounter"))
            assert fight.encounter is not None
            first_round = fight.encounter.round
            standing, rounds = self._standing(fight), 0
            while len(standing) > 1 and fight.encounter.round - first_round < self.max_rounds:
                rounds = fight.encounter.round - first_round + 1
                before = commands
                turn = tactic.turn(fight, fight.encounter.turn)
                for command in islice(turn, MAX_COMMANDS_IN_A_TURN):
                    perform(command)
                if commands > before:
                    standing = self._standing(fight)
                if len(standing) > 1:
                    perform(_END_TURN)
        self._count(tally, fight, standing, rounds)
        tally.commands += commands

    def _standing(self, fight: Fight[Any, C]) -> set[str | None]:
        is_down = self.game.is_down
        return {c.side for c in fight.combatants.values() if not is_down(c)}

    def _count(
        self, tally: Tally, fight: Fight[Any, C], standing: set[str | None], rounds: int
    ) -> None:
        tally.fights += 1
        tally.total_rounds += rounds
        tally.rounds[rounds] += 1
        tally.downs.update([c.id for c in fight.combatants.values() if self.game.is_down(c)])
        if len(standing) > 1:
            tally.unfinished += 1
        elif standing:
            tally.wins[str(standing.pop())] += 1
        else:
            tally.draws += 1


def _sides(state: State[Any]) -> list[str]:
    for index, combatant in enumerate(state.combatants):
        if combatant.side is None:
            detail = f"{combatant.label} needs a side to be simulated."
            raise invalid(detail, "state", "combatants", index, "side")
    sides = list(dict.fromkeys(combatant.side for combatant in state.combatants))
    if len(sides) < 2:
        raise invalid("A simulation needs at least two sides.", "state", "combatants")
    return sides


def _over_budget() -> OverBudgetError:
    return OverBudgetError(
        "These fights take more commands than one request may play. Ask for fewer fights or "
        "rounds; ranges chosen with first_fight add up exactly."
    )


def interval(wins: int, fights: int) -> tuple[float, float]:
    """The 95% Wilson interval of a win rate, which stays sensible at 0 and at 1."""
    rate, spread = wins / fights, _Z_95**2 / fights
    centre = (rate + spread / 2) / (1 + spread)
    margin = _Z_95 * sqrt(rate * (1 - rate) / fights + spread / (4 * fights)) / (1 + spread)
    return max(0.0, centre - margin), min(1.0, centre + margin)
