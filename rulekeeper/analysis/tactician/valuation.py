"""What a combatant is worth to its side: the square root of its threat times its staying power.

Threat is the share of a foe that it fells in a turn, and staying power the turns that this foe
needs to fell it. Both are measured by trials, so any condition, item or feat counts for what it
does to them. Under the square root, finishing off one foe gains more than wounding two.
"""

from collections.abc import Sequence
from math import sqrt
from typing import Final, NamedTuple

from rulekeeper.analysis.tactician.matchups import Matchups, Pace
from rulekeeper.analysis.tactician.stand_ins import Profile, Snapshot
from rulekeeper.analysis.tactician.trials import Spread

LAST_BLOW: Final = 0.25
"""Turns that even the weakest takes to fell, since a blow can miss or do more than is needed."""
THREAT_WEIGHT: Final = 0.5
"""The share of a change of threat that counts: its bearer may shake it off, or fall first."""
STRAY_DAMAGE: Final = 0.15
"""A pool that the foe cannot touch is taken to be drained at this share of its best pace."""
TURN_VALUE: Final = 0.7
"""A turn in hand is worth this times its holder's threat."""
SAVING_VALUE: Final = 0.03
"""One point of savings, as a share of a fresh combatant."""
_SLOWEST: Final = 0.01


class Strength(NamedTuple):
    """Of one rested profile against another."""

    threat: float
    exposure: Pace


def turns_to_fell(margins: Sequence[float], pace: Sequence[float]) -> float:
    """By the pool that goes first, and a little sooner if another is close behind."""
    least, total = max(max(pace) * STRAY_DAMAGE, _SLOWEST), 0.0
    for margin, rate in zip(margins, pace, strict=True):
        share = (rate if rate > least else least) / (margin if margin > _SLOWEST else _SLOWEST)
        total += share * share * share * share
    return LAST_BLOW + 1 / sqrt(sqrt(total))


class Valuation:
    def __init__(self, matchups: Matchups) -> None:
        self.matchups, self.profiles = matchups, matchups.profiles
        self._margins = self.profiles.playbook.margins
        self._strengths: dict[tuple[Profile, Profile], Strength] = {}

    def strength(self, who: Profile, foe: Profile) -> Strength:
        """Of the two, once rested."""
        if (known := self._strengths.get((who, foe))) is None:
            one, other = self.profiles.fresh(who).ready, self.profiles.fresh(foe).ready
            pace = self.matchups.between(one, other).pace
            threat = 1 / turns_to_fell(self._margins(other.points, other.points), pace)
            known = Strength(threat, self.matchups.between(other, one).pace)
            self._strengths[who, foe] = known
        return known

    def worth(self, who: Snapshot, foe: Profile) -> float:
        """Where that foe, which is a rested profile, is worth about 1."""
        if (known := who.worths.get(foe)) is None:
            known = who.worths[foe] = 0.0 if who.is_down else sqrt(self._product(who, foe))
            self.profiles.grow()
        return known

    def _product(self, who: Snapshot, foe: Profile) -> float:
        threat, exposure = self.strength(who.profile, foe)
        margins = self._margins(who.points, who.profile.maxima)
        staying = turns_to_fell(margins, exposure)
        influences = self.matchups.influences(who.ready, foe)
        if not influences:
            return threat * staying
        whole, pace = self._margins(foe.maxima, foe.maxima), list(exposure)
        for _, offense, (usual, now), lasts, upkeep in influences:
            share = min(1.0, lasts / staying)
            if offense[0] != offense[1]:
                ratio = turns_to_fell(whole, offense[0]) / turns_to_fell(whole, offense[1])
                threat *= 1 + THREAT_WEIGHT * share * (ratio - 1)
            for pool, rate in enumerate(usual):
                pace[pool] *= 1 + share * ((now[pool] + _SLOWEST) / (rate + _SLOWEST) - 1)
            if any(upkeep):
                rounds = THREAT_WEIGHT * lasts
                margins = [has - rounds * lost for has, lost in zip(margins, upkeep, strict=True)]
        return threat * turns_to_fell(margins, pace)

    def gain(self, who: Snapshot, spread: Spread, foe: Profile, *, with_time: bool) -> float:
        """The mean change in its worth, and in that of its time and its savings."""
        after, total = self.profiles.after, 0.0
        turn = TURN_VALUE * self.strength(who.profile, foe).threat if with_time else 0.0
        for chance, change in spread:
            then = after(who, change)
            if not then.is_down:
                value = (then.worths.get(foe) or self.worth(then, foe)) + change.turns * turn
                if change.savings:
                    value += change.savings * SAVING_VALUE * self.unit(who.profile, foe)
                total += chance * value
        return total - self.worth(who, foe)

    def unit(self, profile: Profile, foe: Profile) -> float:
        """Its worth when fresh."""
        return self.worth(self.profiles.fresh(profile), foe)
