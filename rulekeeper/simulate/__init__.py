"""Whole fights, played by each combatant's policy through the rules that resolve play."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import partial
from math import inf, sqrt
from typing import Any, Final, Generic, NamedTuple

from rulekeeper.core.errors import Fault, InvalidError, OverBudgetError, invalid
from rulekeeper.core.game.game import Game
from rulekeeper.core.game.normalize import normalize_state
from rulekeeper.core.game.tactics import idle_settings, read_tactic, require_playable
from rulekeeper.core.model.commands import Command, EndTurn
from rulekeeper.core.model.outcomes import Outcome
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.model.state import C, State
from rulekeeper.core.model.tactics import Tactic
from rulekeeper.core.resolve import locate_errors
from rulekeeper.core.runtime import policy as policies
from rulekeeper.core.runtime.budget import (
    MAX_COMMANDS_IN_A_TURN,
    UNITS_PER_COMMAND,
    units_for_countdown,
    units_for_sheets,
)
from rulekeeper.core.runtime.dice_source import Seeded
from rulekeeper.core.runtime.fight import Fight, Usage
from rulekeeper.core.work import WorkLimitError, current_meter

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
    usage: Usage = field(default_factory=lambda: defaultdict(int))

    def add(self, other: "Tally") -> None:
        for name, mine in vars(self).items():
            if isinstance(mine, dict):
                for key, count in getattr(other, name).items():
                    mine[key] += count
            else:
                setattr(self, name, mine + getattr(other, name))


class Setup(NamedTuple, Generic[C]):
    """What one fight starts from: with the commands that it plays, a request to `resolve`."""

    state: State[C]
    seed: str


class Simulation(Generic[C]):
    """Fight k depends only on the game, the state, the seed and k."""

    def __init__(
        self,
        game: Game[C],
        state: State[C],
        seed: str,
        max_rounds: int,
        *,
        all_react: bool = True,
        tactic: Tactic | None = None,
    ) -> None:
        """`tactic` is for those who name none."""
        state = normalize_state(game, state)
        require_playable(state)
        if tactic:
            state = _with_tactic(game, state, tactic)
        self.looks_ahead = any(c.tactic and c.tactic.is_tactician for c in state.combatants)
        self._memo: dict[Hashable, Any] = {}
        if not game.has_movement:
            state = copy_with(state, map=None)
        self.sides = _sides(state)
        self.game, self.seed, self.max_rounds = game, seed, max_rounds
        self.state = state
        self._units_a_command = (
            UNITS_PER_COMMAND + units_for_sheets(state.combatants) + len(state.combatants) // 3
        )
        ready = tuple(
            copy_with(
                c,
                withheld=False,
                rolls="auto",
                reactions="auto" if all_react else _unasked(c.reactions),
            )
            for c in state.combatants
        )
        # Ties fall to the order of the request, so every other fight takes it backwards.
        self._states = (
            copy_with(state, combatants=ready),
            copy_with(state, combatants=ready[::-1]),
        )

    def setup(self, k: int) -> Setup[C]:
        return Setup(self._states[k % 2], f"{self.seed}/{k}")

    def run(
        self,
        first: int,
        count: int,
        max_commands: int | None = None,
        on_command: Callable[[Command], None] | None = None,
    ) -> Tally:
        """Raises `OverBudgetError` as soon as the pace of the fights would pass `max_commands`,
        or the request's limit of work. `on_command` sees each command that is played.
        """
        tally = Tally(
            wins=Counter(dict.fromkeys(self.sides, 0)),
            downs=Counter(dict.fromkeys((c.id for c in self.state.combatants), 0)),
        )
        work = current_meter()
        # A tactician's first fights cost far more than the rest, so they say little of the pace.
        telling = work.limit / (2 if self.looks_ahead else 50)
        for k in range(first, first + count):
            self._play(k, tally, inf if max_commands is None else max_commands, on_command)
            pace_is_known = max_commands and tally.commands > max_commands // 50
            if pace_is_known and tally.commands * count > 2 * (max_commands or 0) * tally.fights:
                raise _over_budget()
            if work.spent > telling and work.spent * count > 2 * work.limit * tally.fights:
                raise WorkLimitError
        return tally

    def _play(
        self,
        k: int,
        tally: Tally,
        max_commands: float,
        on_command: Callable[[Command], None] | None,
    ) -> None:
        game, (state, seed) = self.game, self.setup(k)
        fight = Fight(game, state, Seeded(seed), interactive=False)
        fight.memo, fight.usage = self._memo, tally.usage
        perform = partial(_perform_watched, fight, on_command) if on_command else fight.perform
        with locate_errors(self.state, ("state",)):
            if fight.encounter is None:
                perform(game.command_handlers["start_encounter"].shape(type="start_encounter"))
                tally.commands += 1
            assert fight.encounter is not None
            first_round = fight.encounter.round
            # A tactician may flee without a fall, so with one the sides are counted every turn.
            standing, rounds, counted_at = _standing(fight), 0, fight.falls
            while len(standing) > 1 and fight.encounter.round - first_round < self.max_rounds:
                rounds, who = fight.encounter.round - first_round + 1, fight.encounter.turn
                policy, played = game.policy_for(fight.combatants[who]), 0
                while played < MAX_COMMANDS_IN_A_TURN and (
                    command := policy.next_command(fight, fight.combatants[who])
                ):
                    perform(command)
                    played += 1
                if fight.falls != counted_at or self.looks_ahead:
                    standing, counted_at = _standing(fight), fight.falls
                if len(standing) > 1:
                    if fight.combatants[who].conditions:
                        fight.work.charge(units_for_countdown(fight.combatants[who]))
                    perform(_END_TURN)
                    played += 1
                    if fight.falls != counted_at or self.looks_ahead:
                        standing, counted_at = _standing(fight), fight.falls
                fight.work.charge(played * self._units_a_command)
                tally.commands += played
                if tally.commands > max_commands:
                    raise _over_budget()
        self._count(tally, fight, standing, rounds)

    def _count(
        self, tally: Tally, fight: Fight[Any, C], standing: set[str | None], rounds: int
    ) -> None:
        tally.fights += 1
        tally.total_rounds += rounds
        tally.rounds[rounds] += 1
        # The summoned differ from fight to fight, so they have no figures of their own.
        listed = [fight.combatants[who.id] for who in self.state.combatants]
        tally.downs.update([who.id for who in listed if who.settled_down])
        for who in listed:
            for pool in self.game.pools:
                if (points := getattr(who, pool)) > 0:
                    tally.usage[who.id, "points_left", pool] += points
        if len(standing) > 1:
            tally.unfinished += 1
        elif standing:
            tally.wins[str(standing.pop())] += 1
        else:
            tally.draws += 1


def _perform_watched(
    fight: Fight[Any, Any], on_command: Callable[[Command], None], command: Command
) -> Outcome:
    outcome = fight.perform(command)
    on_command(command)
    return outcome


def _standing(fight: Fight[Any, Any]) -> set[str | None]:
    return {who.side for who in policies.standing(fight)}


def _with_tactic(game: Game[C], state: State[C], tactic: Tactic) -> State[C]:
    faults: list[Fault] = []
    tactic = read_tactic(game, tactic, faults)
    faults += idle_settings(tactic, has_ward=any(c.id == tactic.protect for c in state.combatants))
    if faults:
        raise InvalidError(*faults)
    everyone = tuple([c if c.tactic else copy_with(c, tactic=tactic) for c in state.combatants])
    return copy_with(state, combatants=everyone)


def _unasked(reactions: Any) -> Any:
    if isinstance(reactions, dict):
        return {decision: _unasked(policy) for decision, policy in reactions.items()}
    return "never" if reactions == "never" else "auto"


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
