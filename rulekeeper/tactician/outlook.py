"""One combatant's view of the fight, and what a trial is worth to it there."""

from functools import cached_property
from typing import Any, Final, NamedTuple

from rulekeeper.core.model.commands import Command
from rulekeeper.core.runtime import positions
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.core.runtime.policy import standing
from rulekeeper.tactician.choices import allows, names_in
from rulekeeper.tactician.matchups import Matchup, Table
from rulekeeper.tactician.playbook import Playbook
from rulekeeper.tactician.profiles import Snapshot
from rulekeeper.tactician.trials import Spread

SAVING_VALUE: Final = {"never": 0.15, "sparingly": 0.05, "freely": 0.005}
"""The turns that a point of savings is worth, by the setting `spend`."""
LAST_SAVING: Final = 2
"""The last point counts this many times, since it may get its owner back up."""
FREE_SPENDING: Final = 0.4
"""Under `spend: freely`, the share of their worth at which it counts the points that it pays."""
OUTCLASSED: Final = 10
"""When it pays points, it counts itself worth at most this many of the foe that it attacks."""
GOOD_TARGET: Final = 0.5
"""A foe is at hand if it can be attacked this well without moving."""
MOST_TARGETS: Final = 6
MAX_TRIALS: Final = 20_000
_UNITS_PER_TARGET: Final = 15


class Idea(NamedTuple):
    score: float | None
    """The turns that it gains for a turn's time. None if it was not weighed."""
    command: Command
    label: str
    reason: str


class Target(NamedTuple):
    who: Any
    seen: Snapshot
    matchup: Matchup
    distance: int
    """0 unless both are on a map where they can move."""
    cover: str
    priority: float
    """1 for the foe at hand whose fall ends the most threat for the time that it takes."""

    @property
    def output(self) -> float:
        """How well it can be attacked from here, where the best attack on it is 1."""
        return self.matchup.output(self.distance, self.cover, 1.0)


class Outlook:
    def __init__(self, fight: Fight[Any, Any], playbook: Playbook[Any], me: Any) -> None:
        self.fight, self.playbook, self.me = fight, playbook, me
        if playbook not in fight.memo or len(fight.memo[playbook].trials.known) > MAX_TRIALS:
            fight.memo[playbook] = Table(fight.game, playbook)
        self.table: Table = fight.memo[playbook]
        self.snapshot = self.table.trials.profiles.snapshot
        self.mine = self.snapshot(me)
        self.settings = self.mine.profile.settings
        self.stance, self._spend = self.settings.stance, self.settings.in_force("spend")
        fighting = standing(fight)
        self.foes = [who for who in fighting if who.is_foe_of(me)]
        self.allies = [who for who in fighting if who.id != me.id and not who.is_foe_of(me)]
        fight.work.charge(10 + len(fight.combatants))
        # While one of a side lasts, the foes' blows are kept off all the rest of it.
        self.own_weight = min(2.0, max(0.5, (len(self.allies) + 1) / max(1, len(self.foes))))
        self.savings = sum([getattr(me, name) for name in playbook.savings])
        self.is_placed = fight.game.has_movement and positions.on_map(fight, me)

    @cached_property
    def threats(self) -> int:
        return self.playbook.threats(self.fight, self.me) if self.is_placed else 0

    def allows(self, command: Command) -> bool:
        return allows(self.settings, names_in(command), is_attack=hasattr(command, "target"))

    def is_hurt(self, *anyone: Any) -> bool:
        return any(who.points != who.profile.maxima for who in map(self.snapshot, anyone))

    def against(self, foe: Snapshot) -> Matchup:
        return self.table.matchup(self.mine.profile, foe.profile)

    def targets(self, foes: list[Any]) -> list[Target]:
        """Of many, it sizes up the nearest, and of those equally near the weakest."""
        fight, me, found = self.fight, self.me, []
        gaps = {
            o.id: positions.distance(fight, me, o) or 1 for o in foes if self.is_placed and o.at
        }
        if len(foes) > MOST_TARGETS:
            points_of = self.table.trials.profiles.points_of
            foes = sorted(foes, key=lambda o: (gaps.get(o.id, 0), min(points_of(o))))[:MOST_TARGETS]
        fight.work.charge(_UNITS_PER_TARGET * len(foes) + len(gaps))
        crowd = positions.giving_cover(fight, me) if gaps else frozenset()
        for foe in foes:
            seen, distance, cover = self.snapshot(foe), gaps.get(foe.id, 0), "none"
            matchup = self.against(seen)
            if distance and matchup.output(distance, cover, 1.0):
                cells = positions.cells_of(fight, me), positions.cells_of(fight, foe)
                rise = positions.rise(me, foe)
                distance, cover = self.playbook.line_of_attack(fight, *cells, rise, crowd)
            _, exposing = matchup.bearing((), seen.conditions)
            urgency = matchup.reverse.threat / matchup.worth(seen.points, exposing)
            found.append(Target(foe, seen, matchup, distance, cover, urgency))
        at_hand = [t for t in found if t.output > GOOD_TARGET] or found
        most = max([target.priority for target in at_hand])
        # The steep curve keeps a side's attacks on one foe at a time.
        return [Target(*t[:-1], 0.1 + 0.9 * min(1.0, t.priority / most) ** 4) for t in found]

    def own_gain(self, foe: Matchup, spread: Spread, *, is_paying: bool) -> float:
        """What a change to its points, conditions and savings is worth, facing that foe."""
        spend = self._spend
        gain = self.own_weight * gain_of(foe, self.mine, spread)
        if is_paying and gain < 0 and spend == "freely":
            gain *= FREE_SPENDING
        if is_paying and gain < 0:
            # A feeble foe would need ages to take those points, which does not make them precious.
            most = OUTCLASSED * foe.reverse.worth(foe.attacker.maxima, ())
            if (own := foe.worth(foe.defender.maxima, ())) > most:
                gain *= most / own
        if spread.savings:
            gain += spread.savings * SAVING_VALUE[spend] * (LAST_SAVING if self.savings <= 1 else 1)
        return gain


def gain_of(matchup: Matchup, defender: Snapshot, spread: Spread) -> float:
    return matchup.gain(defender.points, defender.conditions, spread) if spread.is_felt else 0.0
