"""Tries a command out between two stand-ins, through the real rules, for every fall of the dice."""

from collections import defaultdict
from collections.abc import Hashable
from typing import Any, Final, NamedTuple

from rulekeeper.core.errors import RulekeeperError
from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.model.commands import Command, EndTurn
from rulekeeper.core.model.map import Map
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.model.state import Condition, Encounter, State
from rulekeeper.core.runtime.dice_source import Seeded
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.core.work import WorkLimitError, current_meter, metered
from rulekeeper.odds.outcomes import weighted_outcomes
from rulekeeper.tactician.coarse_dice import CoarseBranches
from rulekeeper.tactician.playbook import Playbook, Points
from rulekeeper.tactician.profiles import (
    Held,
    Profile,
    Profiles,
    Snapshot,
    conditions_of,
    digest,
)

ACTOR, TARGET = ROLES = "actor", "target"
PLACES: Final = ((0, 0), (1, 0))
END_TURN: Final = EndTurn(type="end_turn")
MAX_RUNS: Final = 2_000
MAX_UNITS_REMEMBERED: Final = 20_000_000
TIME_TO_REARM: Final = 0.25
"""After an attack that throws or unloads the weapon."""
_MOMENT: Final = 0.01
_UNITS_TO_SET_UP: Final = 150
_OPEN_GROUND: Final = Map()


class Change(NamedTuple):
    """What a command did to one stand-in."""

    points: Points
    turns: float
    savings: int
    gained: tuple[Held, ...]
    lost: tuple[str, ...]
    rearmed: Profile | None
    """Its new profile, if its gear has changed."""
    recounted: Profile | None
    """Its new profile, if its counters have."""
    summoned: tuple[Profile, ...] = ()


class Spread:
    """All that a command may do to one stand-in, and the means of it."""

    def __init__(self, chances: dict[Change, float]) -> None:
        self.changes = changes = chances.items()
        weighted = ([chance * points for points in c.points] for c, chance in changes)
        self.points = [sum(column) for column in zip(*weighted, strict=True)]
        self.turns = sum([chance * change.turns for change, chance in changes])
        self.savings = sum([chance * change.savings for change, chance in changes])
        self.gained = tuple(dict.fromkeys(held for change in chances for held in change.gained))
        self.lost = any(change.lost for change in chances)
        self.rearmed = [(change.rearmed, chance) for change, chance in changes if change.rearmed]
        self.recounted = [(c.recounted, chance) for c, chance in changes if c.recounted]
        self.summoned = [(each, chance) for c, chance in changes for each in c.summoned]
        self.is_felt = any(any(c.points) or c.gained or c.lost for c in chances)


class Trial(NamedTuple):
    actor: Spread
    target: Spread

    @property
    def is_paid(self) -> bool:
        return min(self.actor.points) < 0

    @property
    def time(self) -> float:
        """The turns that the action takes. One that is free counts as very quick."""
        rearming = TIME_TO_REARM if self.actor.rearmed and self.target.is_felt else 0
        return max(rearming - self.actor.turns, _MOMENT)


class _Memory(dict[Hashable, tuple[Trial | None, int]]):
    """Each trial and the work that it took, from one request to the next. Work stands for size."""

    units = 0

    def keep(self, key: Hashable, trial: Trial | None, units: int) -> None:
        if self.units > MAX_UNITS_REMEMBERED:
            self.clear()
            self.units = 0
        self[key] = trial, units
        self.units += units


remembered: Final = _Memory()


class Trials:
    def __init__(self, game: AnyGame, playbook: Playbook[Any]) -> None:
        self.game, self.playbook = game, playbook
        self.profiles = Profiles(game, playbook)
        self._rules = digest((game.id, game.house))
        self.known: dict[Hashable, Trial | None] = {}

    def of(
        self, command: Command, actor: Snapshot, target: Snapshot, *, allied: bool = False
    ) -> Trial | None:
        """None if the rules refuse the command, or it has too many ways to go."""
        sheets = [(who.profile.sheet_key, who.points, who.conditions) for who in (actor, target)]
        stated = repr([each for each in vars(command).items() if each[1]])
        key = self._rules, stated, allied, *sheets
        if key not in self.known:
            # A request pays for each trial once, remembered or not, so its limit is certain.
            work = current_meter()
            if found := remembered.get(key):
                work.charge(found[1])
            else:
                # Outside a request nothing would count the work, for a later request to pay.
                with metered():
                    stage = self.stage(actor, target, allied=allied)
                    before, units = stage.work.spent, max(actor.profile.units, target.profile.units)
                    found = self._run(stage, command, units), stage.work.spent - before
                remembered.keep(key, *found)
            self.known[key] = found[0]
        return self.known[key]

    def is_legal(self, command: Command, actor: Snapshot, target: Snapshot) -> bool:
        stage = self.stage(actor, target)
        stage.work.charge(_UNITS_TO_SET_UP)
        _place_for_zone(stage, command)
        return stage.is_legal(command)

    def stage(self, actor: Snapshot, target: Snapshot, *, allied: bool = False) -> Fight[Any, Any]:
        """A fight of two stand-ins who do not react, at the start of the actor's turn."""
        pair = (
            self._stand_in(actor, ACTOR, TARGET, side=ACTOR),
            self._stand_in(target, TARGET, ACTOR, side=ACTOR if allied else TARGET),
        )
        state = State(combatants=pair, encounter=Encounter(round=1, order=ROLES, turn=ACTOR))
        return Fight(self.game, state, Seeded(""), interactive=False)

    def _stand_in(self, of: Snapshot, role: str, other: str, side: str) -> Any:
        game, shape = self.game, self.game.shapes[Condition]
        points = dict(zip(game.pools, of.points, strict=True))
        who = copy_with(of.profile.combatant, id=role, side=side, tactic=None, **points)
        who.conditions = tuple(
            shape(name=c.name, rank=c.rank, parameter=c.parameter, source=other)
            for c in of.conditions
        )
        game.derive_status(who)
        who.settled_status = who.status
        who.settled_down = who.settled_out = game.is_down(who)
        return who

    def _run(self, stage: Fight[Any, Any], command: Command, units: int) -> Trial | None:
        stage.work.charge(_UNITS_TO_SET_UP)
        lays_zone = _place_for_zone(stage, command)

        def changes(fork: Fight[Any, Any], _: object) -> list[Change]:
            found = [self._change(stage.combatants[r], fork.combatants[r]) for r in ROLES]
            newcomers = [who for who in fork.combatants.values() if who.id not in ROLES]
            if allies := [self.profiles.profile(who) for who in newcomers if who.side == ACTOR]:
                found[0] = found[0]._replace(summoned=tuple(allies))
            if lays_zone:
                # A zone does its harm later, so the target spends a turn in it.
                fork.perform(END_TURN)
                fork.perform(END_TURN)
                found[1] = self._change(stage.combatants[TARGET], fork.combatants[TARGET])
            return found

        try:
            found = weighted_outcomes(stage, command, changes, MAX_RUNS, CoarseBranches, units)
        except WorkLimitError:
            raise
        except RulekeeperError:
            return None
        spreads: list[dict[Change, float]] = [defaultdict(float) for _ in ROLES]
        for ending, weight in found.endings:
            for spread, change in zip(spreads, ending, strict=True):
                spread[change] += weight / found.whole
        return Trial(*map(Spread, spreads))

    def _change(self, before: Any, after: Any) -> Change:
        profiles, playbook = self.profiles, self.playbook
        points = zip(profiles.points_of(before), profiles.points_of(after), strict=True)
        gained, lost = _conditions_changed(before, after)
        is_rearmed = profiles.sheet_of(before) != profiles.sheet_of(after)
        is_recounted = profiles.telling_counters(before) != profiles.telling_counters(after)
        return Change(
            tuple([now - then for then, now in points]),
            playbook.turns_in_hand(after) - playbook.turns_in_hand(before),
            sum([getattr(after, name) - getattr(before, name) for name in playbook.savings]),
            gained,
            lost,
            profiles.profile(after) if is_rearmed else None,
            profiles.profile(after) if is_recounted else None,
        )


def _conditions_changed(before: Any, after: Any) -> tuple[tuple[Held, ...], tuple[str, ...]]:
    """Those gained or raised in rank, and the names of those lost."""
    if before.conditions == after.conditions:
        return (), ()
    had, has = {c.name: c.rank or 0 for c in before.conditions}, {c.name for c in after.conditions}
    gained = [c for c in conditions_of(after) if (c.rank or 0) > had.get(c.name, -1)]
    return tuple(gained), tuple(sorted(had.keys() - has))


def operations_of(game: AnyGame, command: Any) -> list[Any]:
    """What the effects of a `use` command's own action can do."""
    row = game.actions.get(command.action) if command.type == "use" else None
    return [each for effect in row.effects for each in effect.do] if row else []


def zones_left_by(game: AnyGame, command: Command) -> list[str]:
    return [each.zone for each in operations_of(game, command) if each.verb == "zone"]


def _place_for_zone(stage: Fight[Any, Any], command: Command) -> bool:
    """Only a command that leaves a zone needs a map. Returns whether it does."""
    if getattr(command, "area", None) or zones_left_by(stage.game, command):
        stage.map = _OPEN_GROUND
        for role, cell in zip(ROLES, PLACES, strict=True):
            stage.edit(role).at = cell
    return stage.map is not None
