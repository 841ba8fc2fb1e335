"""Ranks what a combatant could do on its turn, by what each command gains for its time."""

from collections.abc import Iterable, Iterator, Sequence
from heapq import nsmallest
from operator import attrgetter, itemgetter
from typing import Any, Final, NamedTuple

from rulekeeper.analysis.tactician.choices import ACTOR, TARGET, Keys, takes_several
from rulekeeper.analysis.tactician.lookahead import Lookahead
from rulekeeper.analysis.tactician.plays import Play
from rulekeeper.analysis.tactician.stand_ins import Profile, Snapshot, StandIn, renamed
from rulekeeper.analysis.tactician.trials import Spread
from rulekeeper.core.model.commands import Command
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.core.runtime.game import Candidate

LEAST_GAIN: Final = 1e-3
LEAST_TIME: Final = 0.05
"""What a free command is taken to cost, so that it comes first."""
MOST_FOES: Final = 8
"""Of a larger crowd it sizes up only the weakest."""
MOST_TARGETS: Final = 3
MOST_ALLIES: Final = 2
"""Commands are tried out on only so many: the most promising foes, and the worst hurt allies."""
PROMISING: Final = 0.4
"""Help other than healing is tried on allies if, on a twin, it scores this share of an attack."""
REARMING: Final = 4.0
"""A foe would pick a weapon up, so being unarmed counts as brief. Its own lasts until it does."""
SHORTLIST: Final = 3
"""Attacks tried on a foe besides the best for each pool: those that do best when both are fresh."""
_UNITS_A_COMBATANT: Final = 8
_UNITS_A_PLAY: Final = 12
_ROUNDING: Final = 1e-9

Scored = list[tuple[float, Play]]
Ranked = tuple[float, Any, Snapshot]
"""A foe, with its promise as a target and its snapshot."""


class Idea(NamedTuple):
    score: float
    """Its gain for each turn of time, where the actor, when fresh, is worth 1."""
    candidate: Candidate
    target: str | None = None
    """If set, the candidate's command is in the roles of a trial, and this is who is aimed at."""
    reason: str = ""
    """For one whose gain does not show in points or conditions."""

    def command(self, actor: str) -> Command:
        if self.target is None:
            return self.candidate.command
        names = {ACTOR: actor, TARGET: self.target}
        command: Command = renamed(self.candidate.command, names.__getitem__, names)
        return command


class Turn:
    """One combatant's view of the fight as it stands."""

    def __init__(self, lookahead: Lookahead, fight: Fight[Any, Any], me: Any) -> None:
        self.lookahead, self.fight, self.me = lookahead, fight, me
        self.valuation, self.profiles = lookahead.valuation, lookahead.profiles
        self.mine = self.snapshot(me)
        self.rested = self.profiles.rested(self.mine.profile)
        self.time = lookahead.playbook.time_to_act(fight, me) + _ROUNDING
        fight.work.charge(_UNITS_A_COMBATANT * len(fight.combatants))

    def snapshot(self, who: Any) -> Snapshot:
        return self.profiles.snapshot_of(who, self.fight.combatants)

    def by_promise(self, foes: Sequence[Any]) -> list[Ranked]:
        """Those whose threat is highest for the time that felling them takes come first."""
        valuation, rested, ranked = self.valuation, self.rested, []
        if len(foes) > MOST_FOES:
            foes = nsmallest(MOST_FOES, foes, key=attrgetter(self.fight.game.health))
        for foe in foes:
            its = self.snapshot(foe)
            threat = valuation.strength(its.profile, rested).threat
            ranked.append((threat / valuation.worth(its, rested), foe, its))
        return sorted(ranked, key=itemgetter(0), reverse=True)

    def ideas(self, foes: Sequence[Any]) -> list[Idea]:
        """With everyone in reach. Some may turn out to be refused."""
        ranked = self.by_promise(foes)[:MOST_TARGETS]
        rival = self.profiles.rested(ranked[0][2].profile)
        attacks = [
            Idea(score, play.choice.candidate, foe.id, why_target(foe, ranked))
            for _, foe, its in ([] if self.mine.is_down else ranked)
            for score, play in self.against(foe, its, rival)
        ]
        return attacks + self.for_own_side(ranked[0][1], rival, attacks)

    def for_own_side(self, foe: Any, rival: Profile, attacks: list[Idea]) -> list[Idea]:
        """`rival` is the profile of the foe whom that side is measured against."""
        best = max([idea.score for idea in attacks], default=0.0)
        return [*self.on_itself(foe, rival), *self.for_allies(rival, best)]

    def own_gain(self, spread: Spread, rival: Profile) -> float:
        gain = self.valuation.gain(self.mine, spread, rival, with_time=False)
        return gain / self.valuation.unit(self.rested, rival)

    def scored(
        self, gains: Iterable[tuple[float, Play]], rival: Profile, time: float | None = None
    ) -> Scored:
        """Takes what each play does to others, and keeps those that are worth their time."""
        scores = []
        for gain, play in gains:
            if play.price <= (time or self.time):
                net = gain + self.own_gain(play.own, rival) if play.own else gain
                if net > LEAST_GAIN:
                    scores.append((net / max(play.turns, LEAST_TIME), play))
        return scores

    def on_itself(self, foe: Any, rival: Profile) -> list[Idea]:
        key = self.mine, rival, self.time
        if (weighed := self.lookahead.results.get(key)) is None:
            plays = self.lookahead.plays.on_itself(self.mine.wounded)
            scores = self.scored([(0.0, play) for play in plays], rival)
            weighed = [self._explained(score, play, rival) for score, play in scores]
            self.lookahead.note(key, weighed)
        return [idea._replace(target=foe.id) for idea in weighed]

    def _explained(self, score: float, play: Play, rival: Profile) -> Idea:
        _, likeliest = max(play.own, key=lambda each: (bool(each[1].key), each[0]))
        states = self.mine, self.profiles.after(self.mine, likeliest)
        influences = [self.lookahead.matchups.influences(each.ready, rival) for each in states]
        now, then = (
            sum([max(i.offense[1]) - max(i.offense[0]) for i in each]) for each in influences
        )
        if then > now:
            is_gear = any(name != "tracking" for name, _ in likeliest.fields)
            reason = "It attacks better afterwards."
            return Idea(score * (REARMING if is_gear else 1), play.choice.candidate, None, reason)
        rested = [self.profiles.rested(each.profile) for each in states]
        threat, new_threat = [self.valuation.strength(each, rival).threat for each in rested]
        if new_threat > threat:
            return Idea(score, play.choice.candidate, None, "It attacks better afterwards.")
        reason = "It is down." if self.mine.is_down else "It is harder to fell afterwards."
        return Idea(score, play.choice.candidate, None, reason)

    def for_allies(self, rival: Profile, best_attack: float) -> Iterator[Idea]:
        actor = self.lookahead.matchups.reduced(self.mine.ready, rival, "offense")
        promising = [
            (play.choice, heals)
            for score, heals, play in self._help_for_twin(actor)
            if play.price <= self.time and (heals or score > PROMISING * best_attack)
        ]
        if not promising:
            return
        me, valuation = self.me, self.valuation
        allies = [
            (who, self.snapshot(who))
            for who in self.fight.combatants.values()
            if who.id != me.id and who.is_alive and not who.is_foe_of(me)
        ]
        allies.sort(key=lambda ally: _health(ally[1]))
        for ally, its in allies[:MOST_ALLIES]:
            cast, gains = ((actor, True), (its.wounded, True)), []
            for choice, heals in promising:
                if (_health(its) < 1 if heals else not its.is_down) and (
                    play := self.lookahead.plays.play(cast, choice)
                ):
                    gain = valuation.gain(its, play.trial[1], rival, with_time=True)
                    gains.append((gain / valuation.unit(self.rested, rival), play))
            for score, play in self.scored(gains, rival):
                yield Idea(score, play.choice.candidate, ally.id)

    def _help_for_twin(self, actor: StandIn) -> list[tuple[float, bool, Play]]:
        """Each way to help, with its score among twins of the actor and whether it heals."""
        key = "help", actor
        if (known := self.lookahead.results.get(key)) is None:
            twin, valuation = self.profiles.fresh(actor.profile), self.valuation
            known = [
                (
                    valuation.gain(twin, play.trial[1], twin.profile, with_time=True)
                    / (valuation.worth(twin, twin.profile) * max(play.turns, LEAST_TIME)),
                    any(max(change.points) > 0 for _, change in play.trial[1]),
                    play,
                )
                for play in self.lookahead.plays.for_allies(actor)
            ]
            self.lookahead.note(key, known)
        return known

    def against(
        self,
        foe: Any,
        its: Snapshot,
        rival: Profile,
        barred: Keys = frozenset(),
        time: float | None = None,
    ) -> Scored:
        """As if it stood at the best distance. `barred` are the choices to leave out."""
        reduced, is_ready = self.lookahead.matchups.reduced, self.lookahead.is_ready(foe)
        actor = reduced(self.mine.ready, rival, "offense")
        key = actor, its, is_ready, barred
        if (gains := self.lookahead.results.get(key)) is None:
            target = reduced(its.ready if is_ready else its.spent, self.rested, "exposure")
            plays = self._shortlist(actor, target, barred)
            gains = [(self._gain_on(its, play), play) for play in plays]
            self.lookahead.note(key, gains)
        self.fight.work.charge(_UNITS_A_PLAY * len(gains))
        return self.scored(gains, rival, time)

    def _gain_on(self, foe: Snapshot, play: Play) -> float:
        return -self.valuation.gain(foe, play.trial[1], self.rested, with_time=True)

    def _shortlist(self, actor: StandIn, target: StandIn, barred: Keys) -> list[Play]:
        key = actor, target, barred
        if (known := self.lookahead.results.get(key)) is None:
            plays, cast = self.lookahead.plays, ((actor, True), (target, False))
            weak = self._weak_choices(self.profiles.fresh(target.profile), barred)
            tried = [
                plays.play(cast, choice)
                for choice in plays.choices(actor, target, "foe")
                if choice.key not in weak
            ]
            known = [play for play in tried if play]
            self.lookahead.note(key, known)
        return known

    def _weak_choices(self, foe: Snapshot, barred: Keys) -> Keys:
        """The barred, and those that others outdo when both are fresh."""
        plays, me = self.lookahead.plays, self.profiles.fresh(self.rested)
        key = "weak", me, foe, barred
        if (known := self.lookahead.results.get(key)) is None:
            cast = (me.ready, True), (foe.ready, False)
            tried = [plays.estimate(cast, c) for c in plays.choices(me.ready, foe.ready, "foe")]
            tried = [play for play in tried if play and play.choice.key not in barred]

            def score(play: Play) -> float:
                gain = self._gain_on(foe, play)
                if play.own:
                    # It is measured against a twin, which serves for every foe.
                    own = self.valuation.gain(me, play.own, me.profile, with_time=False)
                    gain += own / self.valuation.unit(me.profile, me.profile)
                return gain / max(play.turns, LEAST_TIME)

            ranked = sorted(filter(None, tried), key=score, reverse=True)
            kept = {play.choice.key for play in ranked[:SHORTLIST]}
            kept |= {
                choice.key for choice in self.lookahead.matchups.between(me.ready, foe.ready).best
            }
            kept |= {play.choice.key for play in ranked if takes_several(play.choice.candidate)}
            if plain := [play for play in ranked if play.choice.is_plain and score(play) > 0]:
                kept.add(min(plain, key=attrgetter("price")).choice.key)
            known = frozenset([play.choice.key for play in ranked]) - kept | barred
            self.lookahead.note(key, known)
        return known


def why_target(foe: Any, ranked: Sequence[Ranked]) -> str:
    is_first = len(ranked) > 1 and foe is ranked[0][1]
    return "This foe is the greatest threat for the time that it takes to fell." if is_first else ""


def _health(who: Snapshot) -> float:
    """The share that is left of its emptiest pool."""
    return min(
        [has / max(most, 1) for has, most in zip(who.points, who.profile.maxima, strict=True)]
    )
