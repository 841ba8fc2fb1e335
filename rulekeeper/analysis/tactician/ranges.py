"""What distance and cover do to an attack, measured by stating them in a trial."""

from typing import Final

from rulekeeper.analysis.tactician.choices import Choice, Keys, Terms, reach_of
from rulekeeper.analysis.tactician.lookahead import Lookahead
from rulekeeper.analysis.tactician.stand_ins import Profile, StandIn

MOVEMENT: Final = "movement"
"""The kind of a move, and of an attack that takes its actor along."""


class Ranges:
    def __init__(self, lookahead: Lookahead) -> None:
        self.lookahead = lookahead

    def standing_attacks(self, actor: StandIn) -> Keys:
        """Those that do not take the actor along."""
        lookahead, key = self.lookahead, ("standing attacks", actor)
        if (known := lookahead.results.get(key)) is None:
            known = frozenset([c.key for c in self._attacks(actor) if c.candidate.kind != MOVEMENT])
            lookahead.note(key, known)
        return known

    def barred(self, actor: StandIn, distance: int) -> Keys:
        """The attacks that it cannot make from that far without moving."""
        lookahead, key = self.lookahead, ("barred", actor, distance)
        if (known := lookahead.results.get(key)) is None:
            choices = self._attacks(actor)
            known = frozenset([c.key for c in choices if not self._reaches(actor, c, distance)])
            lookahead.note(key, known)
        return known

    def _attacks(self, actor: StandIn) -> list[Choice]:
        twin = self.lookahead.profiles.fresh(actor.profile).ready
        return self.lookahead.plays.choices(actor, twin, "foe")

    def _reaches(self, actor: StandIn, choice: Choice, distance: int) -> bool:
        if choice.candidate.kind == MOVEMENT:
            return False
        return distance <= 1 or distance <= reach_of(self.lookahead.trials, actor, choice)

    def share(self, actor: StandIn, choice: Choice, distance: int, cover: str | None) -> float:
        """How much of an attack's effect is left at that distance and through that cover."""
        share = self._share_under(actor, choice, (("distance", distance),)) if distance > 1 else 1.0
        if share and cover:
            share *= self._share_under(actor, choice, (("cover", cover),))
        return share

    def _share_under(self, actor: StandIn, choice: Choice, terms: Terms) -> float:
        """Measured on a twin of the attacker."""
        lookahead, key = self.lookahead, (actor, choice.key, terms)
        if (known := lookahead.results.get(key)) is None:
            rested = lookahead.profiles.fresh(actor.profile)
            # Of conditions, only a feat's could change what distance and cover do.
            is_own = actor.profile.is_particular or not actor.profile.combatant.conditions
            attacker = actor if is_own else rested.ready
            cast = (attacker, True), (rested.ready, False)
            plain, placed = (lookahead.plays.estimate(cast, choice, each) for each in ((), terms))
            known = 1.0 if plain is None else 0.0
            if plain and placed:
                usual, now = (
                    lookahead.valuation.gain(rested, play.trial[1], rested.profile, with_time=False)
                    for play in (plain, placed)
                )
                known = now / usual if usual < 0 else 1.0
            lookahead.note(key, known)
        return float(known)

    def best_share(self, who: Profile, target: Profile, distance: int, cover: str | None) -> float:
        """The most that is left of any of its main attacks on that target."""
        lookahead, key = self.lookahead, ("best share", who, target, distance, cover)
        if (known := lookahead.results.get(key)) is None:
            attacker, other = (lookahead.profiles.fresh(each).ready for each in (who, target))
            main = lookahead.matchups.between(attacker, other).main
            main = [each for each in main if self._reaches(attacker, each, distance)]
            known = max([self.share(attacker, each, distance, cover) for each in main], default=0.0)
            lookahead.note(key, known)
        return float(known)
