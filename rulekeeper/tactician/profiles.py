"""Combatants reduced to what a command depends on, so that equal cases are tried out once."""

from dataclasses import dataclass, field, fields
from hashlib import blake2b
from operator import attrgetter
from typing import Any, Final, NamedTuple

from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.model.state import Combatant
from rulekeeper.core.model.tactics import Tactic
from rulekeeper.core.runtime.budget import units_for_sheets
from rulekeeper.core.work import current_meter
from rulekeeper.tactician.playbook import Playbook, Points

_PASSING: Final = (
    *("id", "name", "side", "hidden", "reactions", "rolls", "initiative", "conditions", "at"),
    *("meta", "tracking", "status", "settled_status", "settled_down", "settled_out", "effects"),
    *("surroundings", "idle_feats", "counters"),
)
_DEFAULT_TACTIC: Final = Tactic(base="tactician")
_UNITS_PER_PROFILE: Final = 150


@dataclass(frozen=True, slots=True)
class Profile:
    """A combatant without its name, place, points, time and conditions."""

    key: bytes
    sheet_key: bytes = field(compare=False)
    """Leaves out the tactic too, which has no bearing on what a command does."""
    combatant: Any = field(compare=False)
    settings: Tactic = field(compare=False)
    maxima: Points = field(compare=False)
    units: int = field(compare=False)
    """What its sheet adds to the work of a command."""


class Held(NamedTuple):
    """A condition without its source."""

    name: str
    rank: int | None
    parameter: str | None
    is_timed: bool


Conditions = tuple[Held, ...]


class Snapshot(NamedTuple):
    """A combatant as the tactician sees it."""

    profile: Profile
    points: Points
    conditions: Conditions = ()


def digest(value: Any) -> bytes:
    return blake2b(repr(value).encode(errors="backslashreplace"), digest_size=16).digest()


def settings_of(who: Combatant) -> Tactic:
    return who.tactic.settings if who.tactic else _DEFAULT_TACTIC


def conditions_of(who: Combatant) -> Conditions:
    stored = [each for each in who.conditions if not each.custom]
    return tuple([Held(c.name, c.rank, c.parameter, c.turns is not None) for c in stored])


def at_best(profile: Profile, *conditions: Held) -> Snapshot:
    return Snapshot(profile, profile.maxima, conditions)


def at_half(who: Snapshot) -> Snapshot:
    """With half of each pool that is not empty, so that healing shows."""
    pools = zip(who.points, who.profile.maxima, strict=True)
    return who._replace(points=tuple([-(-most // 2) if now > 0 else now for now, most in pools]))


class Profiles:
    def __init__(self, game: AnyGame, playbook: Playbook[Any]) -> None:
        self._game, self._playbook = game, playbook
        self._defaults = {f.name: f.default for f in fields(game.shapes[Combatant])}
        passing = {*_PASSING, *game.pools, *playbook.passing_fields, "tactic"}
        self.sheet_of = attrgetter(*(name for name in self._defaults if name not in passing))
        self.points_of = attrgetter(*game.pools)
        self._latest: dict[str, tuple[Any, Profile]] = {}

    def snapshot(self, who: Any) -> Snapshot:
        # A sheet seldom changes, and comparing it with the last is far cheaper than a digest.
        sheet = self.sheet_of(who), who.tactic, who.counters
        latest = self._latest.get(who.id)
        if latest is None or latest[0] != sheet:
            current_meter().charge(_UNITS_PER_PROFILE)
            latest = self._latest[who.id] = sheet, self.profile(who)
        return Snapshot(latest[1], self.points_of(who), who.conditions and conditions_of(who))

    def telling_counters(self, who: Any) -> dict[str, int]:
        """Any number of arrows is alike until the last is gone, which keeps the profiles few."""
        game = self._game
        return {
            name: amount
            for name, amount in who.counters.items()
            if name in game.counters_read or not 0 < amount < game.counters[name].at_start
        }

    def profile(self, who: Any) -> Profile:
        blank = ("name", "conditions", "at", "meta", "tracking", "reactions", "surroundings")
        plain = copy_with(who, **{name: self._defaults[name] for name in blank})
        self._playbook.make_ready(plain)
        plain.counters = self.telling_counters(who)
        sheet_key, settings = digest((self.sheet_of(plain), plain.counters)), settings_of(who)
        maxima = tuple([self._game.bounds(plain, pool)[1] for pool in self._game.pools])
        key, units = (
            digest((sheet_key, settings)),
            units_for_sheets([copy_with(plain, tactic=None)]),
        )
        return Profile(key, sheet_key, plain, settings, maxima, units)
