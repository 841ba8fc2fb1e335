"""Runs commands on stand-ins through the real rules, and remembers what came of them."""

from collections.abc import Callable, Hashable, Sequence
from operator import sub
from typing import Any, Final, NamedTuple, TypeVar

from rulekeeper.analysis.branches import Branches
from rulekeeper.analysis.outcomes import weighted_outcomes
from rulekeeper.analysis.tactician.coarse_dice import CoarseBranches
from rulekeeper.analysis.tactician.dice_paths import Path, TracedBranches
from rulekeeper.analysis.tactician.memory import remembered
from rulekeeper.analysis.tactician.profiles import Profiles
from rulekeeper.analysis.tactician.stage import ROLES, Cast, Script, Stage, Stages
from rulekeeper.analysis.tactician.stand_ins import Change, StandIn, digest
from rulekeeper.core.errors import RulekeeperError
from rulekeeper.core.model.commands import Command, EndTurn
from rulekeeper.core.model.outcomes import Outcome
from rulekeeper.core.model.serialization import to_json
from rulekeeper.core.runtime.work import WorkLimitError, current_meter, metered

T = TypeVar("T")
MAX_RUNS: Final = 2_000
"""Of one trial. A command that can go more ways than this is passed over."""
_END_TURN: Final = EndTurn(type="end_turn")
_UNITS_OF_AN_ENDING: Final = 100

Spread = tuple[tuple[float, Change], ...]
"""What can happen to one of the cast, each with its chance."""
Trial = tuple[Spread, ...]


class Ending(NamedTuple):
    """One way for a command to go."""

    weight: float
    changes: tuple[Change, ...]
    """To each of the cast."""
    path: Path
    """Empty unless the run was traced."""


class Trials:
    def __init__(self, profiles: Profiles) -> None:
        self.profiles, self.game, self.playbook = profiles, profiles.game, profiles.playbook
        self.stage = Stages(profiles).set_up
        self._rules = self.game.id, digest(to_json(self.game.house))
        self._known: dict[Hashable, Any] = {}
        self._changes: dict[Hashable, Change] = {}

    def recall(self, cast: Cast, question: Hashable, work_out: Callable[[], T]) -> T:
        """A result that depends on nothing but the rules, the cast and the question.

        A request is charged for it once, whether or not an earlier one worked it out.
        """
        own = cast, question
        if own not in self._known:
            key = self._rules, tuple([(member.key, side) for member, side in cast]), question
            if (entry := remembered.entries.get(key)) is None:
                with metered():
                    meter = current_meter()
                    start = meter.spent
                    entry = work_out(), meter.spent - start
                remembered.keep(key, *entry)
            else:
                current_meter().charge(entry[1])
            self._known[own] = entry[0]
            self.profiles.grow()
        known: T = self._known[own]
        return known

    def of_command(self, cast: Cast, command: Command, key: Hashable) -> Trial:
        """Empty if the rules refuse it. `key` tells the command from any other."""
        if all(self.profiles.fresh(member.profile).ready is member for member, _ in cast):
            return self.with_endings(cast, command, key)[0]
        return self.recall(cast, key, lambda: summed(self._run(cast, [command]).get(None, ())))

    def with_endings(
        self, cast: Cast, command: Command, key: Hashable
    ) -> tuple[Trial, Sequence[Ending]]:
        """Endings take room, so they are kept only for the rested, whom estimates start from."""

        def work_out() -> tuple[Trial, Sequence[Ending]]:
            endings = self._run(cast, [command], walk=TracedBranches).get(None, ())
            return summed(endings), endings

        return self.recall(cast, ("endings", key), work_out)

    def of_answer(
        self, cast: Cast, command: Command, key: Hashable, script: Script
    ) -> dict[Hashable, Trial]:
        """For each occasion on which the command calls for that answer, what then follows."""

        def by_occasion() -> dict[Hashable, Trial]:
            found = self._run(cast, [command], script)
            return {occasion: summed(endings) for occasion, endings in found.items()}

        return self.recall(cast, (key, script), by_occasion)

    def of_idle_round(self, member: StandIn, foe: StandIn) -> Spread:
        cast = (member, True), (foe, False)
        trial = self.recall(
            cast, "idle", lambda: summed(self._run(cast, [_END_TURN] * 2).get(None, ()))
        )
        return trial[0] if trial else ()

    def _run(
        self,
        cast: Cast,
        commands: Sequence[Command],
        script: Script | None = None,
        walk: type[Branches] = CoarseBranches,
    ) -> dict[Hashable, list[Ending]]:
        stage = self.stage(cast, script=script)
        start = list(stage.combatants.values())

        def measure(fork: Any, _: Outcome) -> tuple[Hashable, tuple[Change, ...], Path]:
            for command in commands[1:]:
                fork.perform(command)
            return fork.occasion, self.changes(start, fork), getattr(fork.dice_source, "path", ())

        sheets = max([self.profiles.sheet_units(member.profile) for member, _ in cast])
        try:
            found = weighted_outcomes(stage, commands[0], measure, MAX_RUNS, walk, sheets)
        except WorkLimitError:
            raise
        except RulekeeperError:
            return {}
        endings: dict[Hashable, list[Ending]] = {}
        for (occasion, changes, path), weight in found.endings:
            endings.setdefault(occasion, []).append(Ending(weight / found.whole, changes, path))
        return endings

    def changes(self, start: Sequence[Any], stage: Stage) -> tuple[Change, ...]:
        """What has become of those who were on that stage at the start."""
        stage.work.charge(_UNITS_OF_AN_ENDING)
        return tuple([self._change(who, stage.combatants[who.id]) for who in start])

    def _change(self, before: Any, after: Any) -> Change:
        """Equal changes are one object, which keeps the memory small."""
        profiles, playbook = self.profiles, self.playbook
        difference = profiles.difference(before, after, ROLES)
        identity = (
            tuple(map(sub, profiles.points_of(after), profiles.points_of(before))),
            playbook.turns_in_hand(after) - playbook.turns_in_hand(before),
            sum([getattr(after, name) - getattr(before, name) for name in playbook.savings]),
            digest(difference) if any(difference) else b"",
        )
        if (known := self._changes.get(identity)) is None:
            known = self._changes[identity] = Change(*identity, *difference)
        return known


def mean_losses(spread: Spread) -> tuple[float, ...]:
    """Of each pool."""
    weighed = [[-chance * points for points in change.points] for chance, change in spread]
    return tuple(map(sum, zip(*weighed, strict=True)))


def summed(endings: Sequence[Ending]) -> Trial:
    """Each one's chances, given that the command ends in one of these ways."""
    weights = [ending.weight for ending in endings]
    by_member = zip(*[ending.changes for ending in endings], strict=True)
    return tuple([_spread(weights, changes) for changes in by_member])


def _spread(weights: Sequence[float], changes: Sequence[Change]) -> Spread:
    whole, tally = sum(weights), dict[Hashable, tuple[float, Change]]()
    for weight, change in zip(weights, changes, strict=True):
        if weight:
            so_far = tally.get(key := change.identity)
            tally[key] = weight + (so_far[0] if so_far else 0), change
    return tuple([(weight / whole, change) for weight, change in tally.values()])
