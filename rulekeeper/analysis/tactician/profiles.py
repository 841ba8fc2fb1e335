"""Makes the profiles, snapshots and stand-ins of one request, and tells them apart."""

from collections.abc import Callable, Container, Hashable
from dataclasses import dataclass
from operator import attrgetter, itemgetter
from typing import Any, Final

from rulekeeper.analysis.tactician.playbook import Playbook, Points
from rulekeeper.analysis.tactician.stand_ins import (
    OTHER,
    SELF,
    Change,
    Profile,
    Snapshot,
    StandIn,
    digest,
    renamed,
)
from rulekeeper.core.effects.matching import tags_in
from rulekeeper.core.model.serialization import slots_of
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.model.state import Combatant
from rulekeeper.core.model.tactics import Tactic
from rulekeeper.core.runtime.budget import units_for_sheets
from rulekeeper.core.runtime.game import AnyGame
from rulekeeper.core.runtime.work import current_meter

_IDENTITY: Final[dict[str, Any]] = {
    "id": SELF,
    "name": None,
    "side": None,
    "player": False,
    "hidden": False,
    "reactions": "auto",
    "rolls": "auto",
    "initiative": None,
    "at": None,
    "meta": None,
    "template": None,
}
_LONGEST_DURATION: Final = 2
_UNITS_OF_AN_ENTRY: Final = 30
_UNITS_OF_A_CONDITION: Final = 2


@dataclass(slots=True)
class _Sighting:
    """A combatant as it last was. Most often nothing has changed since, or only points and time."""

    fields: dict[str, Any]
    parts: tuple[Any, ...]
    """What its profile was made from."""
    snapshot: Snapshot


class Profiles:
    """Makes each profile, snapshot and stand-in once, so that they compare by identity."""

    def __init__(self, game: AnyGame, playbook: Playbook[Any]) -> None:
        self.game, self.playbook = game, playbook
        self.points_of: Callable[[Any], Points] = attrgetter(*game.pools)
        counted = {*game.pools, *playbook.time_counters, *playbook.savings}
        names = [slot.attribute for slot in slots_of(game.shapes[Combatant])]
        apart = {*counted, *_IDENTITY, "tracking", "conditions"}
        self._plain = [name for name in names if name not in apart]
        self._identity = {name: _IDENTITY[name] for name in names if name in _IDENTITY}
        self._sheet = itemgetter(*self._plain)
        tracking = type(game.shapes[Combatant].tracking)  # type: ignore[attr-defined]
        self._no_tracking = tracking()
        ignored = ("fresh", *playbook.bookkeeping)
        self._blank = {name: getattr(self._no_tracking, name) for name in ignored}
        kept = [slot.attribute for slot in slots_of(tracking) if slot.attribute not in ignored]
        self._tracked = attrgetter(*kept, "__class__")
        self._untracked = self._tracked(self._no_tracking)
        self._by_key: dict[bytes, Profile] = {}
        self._by_identity: dict[Hashable, tuple[Profile, Any]] = {}
        self._sheet_keys: dict[Hashable, tuple[bytes, Any]] = {}
        self._last_seen: dict[str, _Sighting] = {}
        self.size = 0

    def grow(self) -> None:
        """Counts one more thing worked out and kept, here or by those who use these profiles."""
        self.size += 1
        current_meter().charge(_UNITS_OF_AN_ENTRY)

    def snapshot_of(self, who: Any, ids: Container[str]) -> Snapshot:
        """`ids` are those of everyone in its fight."""
        fields, seen = vars(who), self._last_seen.get(who.id)
        if seen and seen.fields == fields:
            return seen.snapshot
        sheet, tracked = self._sheet(fields), self._tracked(who.tracking)
        parts = sheet, who.conditions, tracked
        same = seen.snapshot.profile if seen and seen.parts == parts else None
        profile = same or self._profile_of(who, sheet, tracked, ids)
        snapshot = self.snapshot(profile, self.points_of(who))
        self._last_seen[who.id] = _Sighting(fields.copy(), parts, snapshot)
        return snapshot

    def _profile_of(self, who: Any, sheet: Any, tracked: Any, ids: Container[str]) -> Profile:
        conditions = self._conditions(who) if who.conditions else ()
        tracking = None if tracked == self._untracked else repr(self._tracking(who, ids))
        # The entry keeps the sheet's values alive, so that their addresses stay theirs.
        key = tuple(map(id, sheet)), conditions, tracking
        if (known := self._by_identity.get(key)) is None:
            known = self._by_identity[key] = self._intern(self._anonymous(who, ids)), sheet
            self.grow()
        return known[0]

    def _conditions(self, who: Any) -> tuple[Any, ...]:
        labelled = self.playbook.labelled_conditions
        return tuple(
            [
                copy_with(
                    held,
                    source=held.source and (SELF if held.source == who.id else OTHER),
                    turns=held.turns and min(held.turns, _LONGEST_DURATION),
                    parameter=None if held.name in labelled else held.parameter,
                    earlier=(),
                )
                for held in who.conditions
                if not held.custom
            ]
        )

    def _tracking(self, who: Any, ids: Container[str]) -> Any:
        if self._tracked(who.tracking) == self._untracked:
            return self._no_tracking
        tracking = copy_with(who.tracking, **self._blank)
        return renamed(tracking, lambda each: SELF if each == who.id else OTHER, ids)

    def difference(self, before: Any, after: Any, ids: Container[str]) -> tuple[Any, ...]:
        """The `fields`, `gained` and `lost` of a change."""
        old, new = vars(before), vars(after)
        fields = []
        if self._sheet(new) != self._sheet(old):
            fields = [(name, new[name]) for name in self._plain if new[name] != old[name]]
        if self._tracked(after.tracking) != self._tracked(before.tracking):
            fields.append(("tracking", self._tracking(after, ids)))
        if after.conditions is before.conditions:
            return tuple(fields), (), ()
        had, has = self._conditions(before), self._conditions(after)
        lost = [held.name for held in had if not after.condition(held.name)]
        return tuple(fields), tuple([held for held in has if held not in had]), tuple(lost)

    def _anonymous(self, who: Any, ids: Container[str]) -> Any:
        moves = who.tactic and who.tactic.moves
        return copy_with(
            who,
            **self._identity,
            conditions=self._conditions(who),
            tracking=self._tracking(who, ids),
            tactic=Tactic(moves=moves) if moves else None,
        )

    def _intern(self, who: Any) -> Profile:
        """`who` is a copy, and becomes the profile's."""
        sheet = self._sheet(vars(who))
        # Writing a sheet out is slow, and most profiles share theirs. The entry keeps it alive.
        if (written := self._sheet_keys.get(addresses := tuple(map(id, sheet)))) is None:
            written = self._sheet_keys[addresses] = digest(sheet), sheet
        key = digest((written[0], who.conditions, self._tracked(who.tracking)))
        if (profile := self._by_key.get(key)) is None:
            self.game.fill_defaults(who, in_encounter=True)
            for counter in (*self.game.pools, *self.playbook.savings):
                setattr(who, counter, self.game.bounds(who, counter)[1])
            self.game.derive_status(who)
            profile = Profile(key, who, self.points_of(who), _is_particular(who))
            self._by_key[key] = profile
            self.grow()
        return profile

    def rested(self, profile: Profile) -> Profile:
        """With no conditions, and its gear in order."""
        if profile.rested is None:
            who = copy_with(profile.combatant, conditions=(), tracking=self._no_tracking)
            self.playbook.recover(who)
            profile.rested = self._intern(who)
        return profile.rested

    def sheet_units(self, profile: Profile) -> int:
        """The work that its sheet adds to a run of a command."""
        rested = self.rested(profile)
        if rested.sheet_units is None:
            rested.sheet_units = units_for_sheets([rested.combatant])
        return rested.sheet_units + _UNITS_OF_A_CONDITION * len(profile.combatant.conditions)

    def varied(self, profile: Profile, conditions: tuple[Any, ...]) -> Profile:
        """With these conditions in place of its own."""
        if (known := profile.variations.get(conditions)) is None:
            changed = copy_with(profile.combatant, conditions=conditions)
            known = profile.variations[conditions] = self._intern(changed)
        return known

    def fresh(self, profile: Profile) -> Snapshot:
        return self.unhurt(profile.rested or self.rested(profile))

    def patient(self, profile: Profile) -> StandIn:
        """Rested, with room to be healed."""
        rested = self.rested(profile)
        return self.snapshot(rested, tuple([max(n - 1, 1) for n in rested.maxima])).wounded

    def unhurt(self, profile: Profile) -> Snapshot:
        return profile.snapshots.get(profile.maxima) or self.snapshot(profile, profile.maxima)

    def snapshot(self, profile: Profile, points: Points) -> Snapshot:
        if (known := profile.snapshots.get(points)) is not None:
            return known
        maxima, is_down = profile.maxima, False
        typical = maxima
        halved = tuple([(most + 1) // 2 for most in maxima]) if points != maxima else maxima
        if min(points) <= 0 or profile.combatant.conditions:
            real = self.dressed(profile, points)
            is_down = real.settled_out
            if real.status != self.dressed(profile, maxima).status:
                typical, halved = (_but_for_empty(points, each) for each in (maxima, halved))
        is_down = is_down or not profile.combatant.is_alive
        ready, spent = (self._stand_in(profile, typical, ready=each) for each in (True, False))
        wounded = self._stand_in(profile, halved, ready=True)
        known = profile.snapshots[points] = Snapshot(
            profile, points, is_down, ready, spent, wounded
        )
        self.grow()
        return known

    def _stand_in(self, profile: Profile, points: Points, *, ready: bool) -> StandIn:
        if (known := profile.stand_ins.get((points, ready))) is None:
            known = profile.stand_ins[points, ready] = StandIn(profile, points, ready)
        return known

    def dressed(self, profile: Profile, points: Points) -> Any:
        """A combatant of that profile with those points."""
        who = copy_with(profile.combatant, **dict(zip(self.game.pools, points, strict=True)))
        self.game.derive_status(who)
        who.settled_status, who.settled_down = who.status, self.game.is_down(who)
        who.settled_out = self.game.is_out(who)
        return who

    def successor(self, profile: Profile, change: Change) -> Profile:
        if not change.key:
            return profile
        if (known := profile.successors.get(change.key)) is None:
            gone = {*change.lost, *(held.name for held in change.gained)}
            kept = [held for held in profile.combatant.conditions if held.name not in gone]
            conditions = tuple(sorted([*kept, *change.gained], key=attrgetter("name")))
            changed = copy_with(profile.combatant, **dict(change.fields), conditions=conditions)
            known = profile.successors[change.key] = self._intern(changed)
        return known

    def after(self, snapshot: Snapshot, change: Change) -> Snapshot:
        profile = self.successor(snapshot.profile, change) if change.key else snapshot.profile
        points = tuple(map(min, map(int.__add__, snapshot.points, change.points), profile.maxima))
        return profile.snapshots.get(points) or self.snapshot(profile, points)


def _is_particular(who: Any) -> bool:
    return any(
        tag.startswith(("self:", "target"))
        for actives in who.effects.values()
        for active in actives
        if active.source.kind != "condition"
        for predicate in active.effect.when
        for tag in tags_in(predicate)
    )


def _but_for_empty(real: Points, typical: Points) -> Points:
    return tuple([max(has, -1) if has <= 0 else n for has, n in zip(real, typical, strict=True)])
