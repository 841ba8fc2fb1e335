"""How fast one stand-in wears another down, and what conditions and gear do to that."""

from typing import Any, Final, Literal, NamedTuple

from rulekeeper.analysis.tactician.choices import Choice
from rulekeeper.analysis.tactician.plays import Play, Plays
from rulekeeper.analysis.tactician.stage import Cast
from rulekeeper.analysis.tactician.stand_ins import OTHER, Profile, StandIn
from rulekeeper.analysis.tactician.trials import mean_losses
from rulekeeper.core.model.shapes import copy_with

LASTING_TURNS: Final = 3.0
"""How far ahead a lasting condition counts. One that passes within a round counts for one turn."""
_ONE_SHOT_TURNS: Final = 2.0
_LEAST_TIME: Final = 0.25
_MINOR_POOL: Final = 0.5
"""A pool that is drained at less than this share of the best pace does not matter."""

Pace = tuple[float, ...]
"""Mean damage in a turn to each pool, by the attack that is best for it."""


class Matchup(NamedTuple):
    pace: Pace
    rankings: tuple[tuple[Choice, ...], ...]
    """For each pool, the attacks that damage it, best first."""

    @property
    def best(self) -> list[Choice]:
        return [ranking[0] for ranking in self.rankings if ranking]

    @property
    def main(self) -> list[Choice]:
        """The best for each pool that matters."""
        pools = zip(self.pace, self.rankings, strict=True)
        return [each[0] for rate, each in pools if rate and rate >= _MINOR_POOL * max(self.pace)]


class Influence(NamedTuple):
    """What one departure from a rested profile does to attacks by it and on it."""

    condition: object
    """None for gear, stance or empty pools."""
    offense: tuple[Pace, Pace]
    exposure: tuple[Pace, Pace]
    """Each without it, and with it."""
    lasts: float
    upkeep: Pace
    """What it costs each pool in a round, even if nobody attacks."""


class Matchups:
    def __init__(self, plays: Plays) -> None:
        self.plays, self.profiles = plays, plays.profiles
        self._matchups: dict[tuple[StandIn, StandIn], Matchup] = {}
        self._influences: dict[tuple[StandIn, Profile], list[Influence]] = {}
        self._reduced: dict[tuple[StandIn, Profile, str], StandIn] = {}

    def between(self, attacker: StandIn, target: StandIn) -> Matchup:
        if (known := self._matchups.get((attacker, target))) is None:
            known = self._matchups[attacker, target] = self._match(attacker, target)
        return known

    def _match(self, attacker: StandIn, target: StandIn) -> Matchup:
        cast, play = ((attacker, True), (target, False)), self.plays.estimate
        rested = [self.profiles.fresh(each.profile).ready for each in (attacker, target)]
        if rested != [attacker, target]:
            return self._rematch(attacker, target, self.between(*rested))
        choices = self.plays.choices(attacker, target, "foe")
        paces = [
            (self._pace_of(each, attacker, target), choice)
            for choice in choices
            if choice.is_plain and (each := play(cast, choice))
        ]
        pace, rankings = [], []
        for pool in range(len(attacker.points)):
            ranked = sorted(((-own[pool], n) for n, (own, _) in enumerate(paces) if own[pool] > 0))
            pace.append(-ranked[0][0] if ranked else 0.0)
            rankings.append(tuple([paces[n][1] for _, n in ranked]))
        return Matchup(tuple(pace), tuple(rankings))

    def _rematch(self, attacker: StandIn, target: StandIn, usual: Matchup) -> Matchup:
        """For each pool that matters, by the best of the usual attacks that still works."""
        cast, pace = ((attacker, True), (target, False)), []
        for pool, (rate, ranking) in enumerate(zip(usual.pace, usual.rankings, strict=True)):
            plays = filter(None, (self.plays.estimate(cast, choice) for choice in ranking))
            if rate < _MINOR_POOL * max(usual.pace):
                pace.append(rate)
            else:
                best = next(plays, None)
                pace.append(self._pace_of(best, attacker, target)[pool] if best else 0.0)
        return Matchup(tuple(pace), usual.rankings)

    def _pace_of(self, play: Play, attacker: StandIn, target: StandIn) -> list[float]:
        damage, turns = mean_losses(play.trial[1]), max(play.turns, _LEAST_TIME)
        if not (play.own and all(change.key for _, change in play.own)):
            return [lost / turns for lost in damage]
        # It uses something up, such as a thrown weapon or an inspiration, and cannot be repeated.
        rested = self.profiles.fresh(attacker.profile).ready
        rest = [0.0] * len(damage) if attacker is rested else self.between(rested, target).pace
        left = max(0.0, _ONE_SHOT_TURNS - turns)
        return [(d + left * r) / (turns + left) for d, r in zip(damage, rest, strict=True)]

    def influences(self, who: StandIn, foe: Profile) -> list[Influence]:
        """Each condition is measured by itself, so the trials add up and do not multiply."""
        if (known := self._influences.get((who, foe))) is None:
            profiles, profile = self.profiles, who.profile
            rested, conditions = profiles.fresh(profile).ready, profile.combatant.conditions
            if who is rested:
                known = []
            elif who.points != profile.maxima or not conditions:
                known = [self._influence(who, rested, foe, None)]
            elif len(conditions) == 1 and profiles.varied(profile, ()) is rested.profile:
                known = [self._influence(who, rested, foe, conditions[0])]
            else:
                parts = [profiles.varied(rested.profile, (held,)) for held in conditions]
                known = [
                    influence
                    for part in (*parts, profiles.varied(profile, ()))
                    for influence in self.influences(profiles.unhurt(part).ready, foe)
                ]
            self._influences[who, foe] = known
        return known

    def _influence(self, who: StandIn, rested: StandIn, foe: Profile, condition: Any) -> Influence:
        lasts = 1.0 if who.points == rested.points else LASTING_TURNS
        upkeep = (0.0,) * len(who.points)
        if condition:
            spread = self.plays.trials.of_idle_round(who, rested)
            lasts = 1.0 if any(change.lost for _, change in spread) else LASTING_TURNS
            upkeep = mean_losses(spread) or upkeep
            who = self._bearing(rested.profile, condition)
        other = self.profiles.fresh(foe).ready
        attacker = who if self._hampers(who, rested, other) else rested
        target = who if condition is None or self._exposes(condition, other, who) else rested
        offense = self.between(rested, other).pace, self.between(attacker, other).pace
        exposure = self.between(other, rested).pace, self.between(other, target).pace
        return Influence(condition, offense, exposure, lasts, upkeep)

    def _bearing(self, rested: Profile, condition: Any) -> StandIn:
        """It leaves out how the condition ends, so that one trial serves for all its sources."""
        plain = copy_with(condition, source=condition.source and OTHER, turns=None, held=False)
        return self.profiles.unhurt(self.profiles.varied(rested, (plain,))).ready

    def _hampers(self, who: StandIn, rested: StandIn, target: StandIn) -> bool:
        """Whether its best attack on that target goes otherwise than when it is rested."""
        usual = self.between(rested, target)
        ranking = usual.rankings[usual.pace.index(max(usual.pace))]
        casts = [((attacker, True), (target, False)) for attacker in (rested, who)]
        return not ranking or self._differs(ranking[0], *casts)

    def _exposes(self, condition: Any, attacker: StandIn, bearer: StandIn) -> bool:
        """Most conditions do nothing to attacks on their bearer. A twin shows that for all."""
        if bearer.profile.is_particular:
            return True
        twin = self._bearing(attacker.profile, condition)
        casts = [((attacker, True), (target, False)) for target in (attacker, twin)]
        main = self.between(attacker, self.profiles.fresh(bearer.profile).ready).main
        return any(self._differs(choice, *casts) for choice in main)

    def _differs(self, choice: Choice, *casts: Cast) -> bool:
        """Whether it differs in its damage or its time, or a cast shows nothing of them."""
        one, other = [self.plays.estimate(cast, choice) for cast in casts]
        if one is None or other is None or not any(mean_losses(one.trial[1])):
            return True
        return (mean_losses(one.trial[1]), one.turns) != (mean_losses(other.trial[1]), other.turns)

    def reduced(self, who: StandIn, foe: Profile, role: Literal["offense", "exposure"]) -> StandIn:
        """Without what makes no difference in that role, so that fewer trials are needed."""
        if (known := self._reduced.get((who, foe, role))) is None:
            profiles, profile, known = self.profiles, who.profile, who
            if who.points == profile.maxima and not profile.is_particular:
                every = self.influences(profiles.unhurt(profile).ready, foe)
                telling = [each.condition for each in every if len({*getattr(each, role)}) > 1]
                base = profile if role == "offense" or None in telling else profiles.rested(profile)
                unhurt = profiles.unhurt(profiles.varied(base, tuple(filter(None, telling))))
                known = unhurt.ready if who.ready else unhurt.spent
            self._reduced[who, foe, role] = known
        return known
