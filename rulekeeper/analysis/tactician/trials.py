"""Runs commands on stand-ins through the real rules, and remembers what came of them."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, Final, NamedTuple, Self, TypeVar

from rulekeeper.analysis.outcomes import weighted_outcomes
from rulekeeper.analysis.tactician.coarse_dice import CoarseBranches
from rulekeeper.analysis.tactician.stand_ins import (
    OTHER,
    SELF,
    Change,
    Profiles,
    StandIn,
    digest,
    renamed,
)
from rulekeeper.core.errors import RulekeeperError
from rulekeeper.core.model.choices import Option, Value
from rulekeeper.core.model.commands import Command, EndTurn
from rulekeeper.core.model.outcomes import Outcome
from rulekeeper.core.model.serialization import to_json
from rulekeeper.core.model.state import Encounter, State
from rulekeeper.core.runtime.dice_source import DiceSource, Seeded
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.core.runtime.work import WorkLimitError, current_meter, metered

T = TypeVar("T")
MAX_RUNS: Final = 2_000
"""Of one trial. A command that can go more ways than this is passed over."""
MAX_REMEMBERED: Final = 20_000
MAX_UNITS_REMEMBERED: Final = 40_000_000
ROLES: Final = tuple(f"\0{index}" for index in range(8))
"""The ids of those in a trial. The first acts."""
_END_TURN: Final = EndTurn(type="end_turn")
_UNITS_OF_SETTING_UP: Final = 60
_UNITS_OF_AN_ENDING: Final = 100

Cast = tuple[tuple[StandIn, bool], ...]
"""Each stand-in, and whether it is on the first one's side."""
Spread = tuple[tuple[float, Change], ...]
"""What can happen to one of the cast, each with its chance."""
Trial = tuple[Spread, ...]


class Memory:
    """Results and the work that they took, for all requests. A key holds all that its result needs.

    Work stands for size, since a long result takes long to work out.
    """

    def __init__(self) -> None:
        self.entries: dict[Hashable, tuple[Any, int]] = {}
        self._units = 0

    def keep(self, key: Hashable, result: Any, units: int) -> None:
        if self._units > MAX_UNITS_REMEMBERED or len(self.entries) >= MAX_REMEMBERED:
            self.clear()
        self.entries[key] = result, units
        self._units += units

    def clear(self) -> None:
        self.entries, self._units = {}, 0


remembered: Final = Memory()


class Script(NamedTuple):
    """An answer to try."""

    role: str
    decision: str
    value: Value


class Stage(Fight[Any, Any]):
    """A fight of stand-ins. They react as `basic` does, but for the one answer being tried."""

    script: Script | None = None
    occasion: Hashable = None
    """Once that answer is given, what it was about."""

    def fork(self, dice_source: DiceSource | None = None) -> Self:
        fork = super().fork(dice_source)
        fork.script = self.script
        return fork

    def decide(
        self, who: Any, decision: str, options: Sequence[Option], *occasion: Any, about: Any = None
    ) -> Any:
        script = self.script
        is_due = script and self.occasion is None and (who.id, decision) == script[:2]
        if script and is_due and any(option.value == script.value for option in options):
            self.occasion = occasion_of(about)
            options = [Option(script.value, {}, "")]
        return super().decide(who, decision, options, *occasion, about=about)


def occasion_of(about: Any) -> Hashable:
    """A number, such as the damage about to be taken, sets one occasion apart from another."""
    return about if isinstance(about, int) else "any"


class Trials:
    def __init__(self, profiles: Profiles) -> None:
        self.profiles, self.game, self.playbook = profiles, profiles.game, profiles.playbook
        self._rules = self.game.id, digest(to_json(self.game.house))
        self._known: dict[Hashable, Any] = {}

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

    def stage(self, cast: Cast) -> Stage:
        everyone = []
        for role, (member, side) in zip(ROLES, cast, strict=False):
            foes = (other for other, (_, its) in zip(ROLES, cast, strict=False) if its != side)
            names = {SELF: role, OTHER: next(foes, OTHER)}
            who = self.profiles.dressed(member.profile, member.points)
            who.id, who.side = role, str(side)
            who.conditions = tuple([renamed(c, names.__getitem__, names) for c in who.conditions])
            who.tracking = renamed(who.tracking, names.__getitem__, names)
            self.playbook.set_time(who, ready=member.ready)
            everyone.append(who)
        encounter = Encounter(round=1, order=ROLES[: len(cast)], turn=ROLES[0])
        state = State(combatants=tuple(everyone), encounter=encounter)
        stage = Stage(self.game, state, Seeded(""), interactive=False)
        stage.work.charge(_UNITS_OF_SETTING_UP * len(cast))
        return stage

    def of_command(self, cast: Cast, command: Command, key: Hashable) -> Trial | None:
        """None if the rules refuse it. `key` tells the command from any other."""
        return self.recall(cast, key, lambda: self._run(cast, [command]).get(None))

    def of_answer(
        self, cast: Cast, command: Command, key: Hashable, script: Script
    ) -> dict[Hashable, Trial]:
        """For each occasion on which the command calls for that answer, what then follows."""
        return self.recall(cast, (key, script), lambda: self._run(cast, [command], script))

    def of_idle_round(self, member: StandIn, foe: StandIn) -> Spread:
        cast = (member, True), (foe, False)
        trial = self.recall(cast, "idle", lambda: self._run(cast, [_END_TURN] * 2).get(None))
        return trial[0] if trial else ()

    def _run(
        self, cast: Cast, commands: Sequence[Command], script: Script | None = None
    ) -> dict[Hashable, Trial]:
        stage = self.stage(cast)
        stage.script = script
        start = list(stage.combatants.values())
        seen: dict[Hashable, Change] = {}

        def measure(fork: Any, _: Outcome) -> tuple[Hashable, list[Hashable]]:
            for command in commands[1:]:
                fork.perform(command)
            fork.work.charge(_UNITS_OF_AN_ENDING)
            return fork.occasion, [self._note(who, fork.combatants[who.id], seen) for who in start]

        try:
            found = weighted_outcomes(stage, commands[0], measure, MAX_RUNS, CoarseBranches)
        except WorkLimitError:
            raise
        except RulekeeperError:
            return {}
        tallies: dict[Hashable, list[dict[Hashable, int]]] = {}
        for (occasion, changes), weight in found.endings:
            for tally, key in zip(
                tallies.setdefault(occasion, [{} for _ in cast]), changes, strict=True
            ):
                tally[key] = tally.get(key, 0) + weight
        return {
            occasion: tuple([_spread(tally, seen) for tally in each])
            for occasion, each in tallies.items()
        }

    def _note(self, before: Any, after: Any, seen: dict[Hashable, Change]) -> Hashable:
        """Puts the change in `seen`, and gives its key there."""
        profiles, playbook = self.profiles, self.playbook
        difference = profiles.difference(before, after, ROLES)
        key = (
            tuple(map(int.__sub__, profiles.points_of(after), profiles.points_of(before))),
            playbook.turns_in_hand(after) - playbook.turns_in_hand(before),
            sum([getattr(after, name) - getattr(before, name) for name in playbook.savings]),
            digest(difference) if any(difference) else b"",
        )
        if key not in seen:
            fields, gained, lost = difference
            seen[key] = Change(*key[:3], fields, gained, lost, key[3])
        return key


def _spread(tally: dict[Hashable, int], seen: dict[Hashable, Change]) -> Spread:
    whole = sum(tally.values())
    return tuple([(weight / whole, seen[key]) for key, weight in tally.items()])
