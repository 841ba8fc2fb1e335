"""On a map: the attacks that work from where a combatant stands, and where it pays to stand."""

from collections.abc import Iterator, Sequence
from math import inf
from operator import itemgetter
from typing import Any, Final

from rulekeeper.analysis.tactician.choices import FARTHEST
from rulekeeper.analysis.tactician.playbook import Move
from rulekeeper.analysis.tactician.ranges import MOVEMENT, Ranges
from rulekeeper.analysis.tactician.ranking import (
    LEAST_GAIN,
    MOST_TARGETS,
    Idea,
    Ranked,
    Scored,
    Turn,
    why_target,
)
from rulekeeper.analysis.tactician.stand_ins import Profile
from rulekeeper.analysis.tactician.valuation import TURN_VALUE
from rulekeeper.core.model.map import Cell
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime import positions
from rulekeeper.core.runtime.game import Candidate
from rulekeeper.core.space.grids import shifted
from rulekeeper.core.space.layout import Layout
from rulekeeper.core.text.names import title

NEXT_TURN: Final = 0.5
"""How much of its next turn it expects to spend where it stops, with foes where they are."""
FLANKING: Final = 1.1
"""Attacks with an ally placed to Flank count for this much more: the ally has to pay for it."""
PROVOKED_TURNS: Final = 0.5
"""An Opportunity Attack counts as this share of its maker's turn."""
MOST_STEPS: Final = 12
MOST_CELLS: Final = 4
"""Cells whose lines of sight are worked out: the best by distance, and as many beside shelter."""
MOST_WATCHED: Final = 4
"""The nearest foes, which are all that it weighs."""
EXACT_DISTANCE: Final = 12
DISTANCE_STEP: Final = 4
"""Longer distances are rounded up to a multiple of this."""
_UNITS_A_CELL: Final = 6


class Positioning:
    def __init__(self, turn: Turn) -> None:
        self.turn, self.fight, self.me = turn, turn.fight, turn.me
        self.lookahead, self.playbook = turn.lookahead, turn.lookahead.playbook
        self.ranges = Ranges(turn.lookahead)
        self.layout = positions.layout_of(self.fight)
        self.here, self.shape = positions.position(self.me), positions.shape_of(self.fight, self.me)
        side = [who for who in self.fight.combatants.values() if not who.is_foe_of(self.me)]
        self.sharers = len([who for who in side if not self.fight.game.is_out(who)])
        """What its foes do falls on its allies too, wherever it stands itself."""
        self._others = positions.giving_cover(self.fight).difference(shifted(self.shape, self.here))
        self._cells: dict[str, Any] = {}
        self._rates: dict[tuple[str, int, str | None], float] = {}
        self._dangers: dict[tuple[str, int, str | None], float] = {}

    def ideas(self, foes: Sequence[Any]) -> list[Idea]:
        turn, here = self.turn, self.here
        self._cells = {f.id: positions.cells_of(self.fight, f) for f in foes if f.at is not None}
        near = sorted(foes, key=lambda foe: self._distance(here, foe))[:MOST_WATCHED]
        self.foes = turn.by_promise(near)
        self.rival = turn.profiles.rested(self.foes[0][2].profile)
        self.actor = self.lookahead.matchups.reduced(turn.mine.ready, self.rival, "offense")
        # The nearest is always a target, however little it promises.
        self.targets = [f for n, f in enumerate(self.foes) if n < MOST_TARGETS or f[1] is near[0]]
        attacks = [
            idea
            for ranked in self.foes
            if ranked in self.targets or self._distance(here, ranked[1]) == 1
            for idea in self._attacks(ranked)
        ]
        ideas = turn.for_own_side(self.foes[0][1], self.rival, attacks)
        if not self.playbook.cells_a_turn(self.fight, self.me):
            return ideas + attacks
        standing = [idea.score for idea in attacks if idea.candidate.kind != MOVEMENT]
        return [*ideas, *attacks, *self._moves(max(standing, default=0.0), foes)]

    def _distance(self, at: Cell, foe: Any) -> int:
        """Someone who is not on the map is always in reach."""
        cells = self._cells.get(foe.id)
        if cells is None:
            return 1
        if len(cells) == len(self.shape) == 1:
            distance = self.layout.grid.distance(at, cells[0])
        else:
            distance = self.layout.grid.gap(shifted(self.shape, at), cells)
        return distance if distance <= EXACT_DISTANCE else distance + -distance % DISTANCE_STEP

    def _cover(self, at: Cell, foe: Any, *, of_foe: bool) -> str | None:
        if foe.at is None:
            return None
        mine, its = shifted(self.shape, at), self._cells[foe.id]
        shooter, target = (mine, its) if of_foe else (its, mine)
        return self.playbook.cover(self.fight, shooter, target, self._others)

    def _attacks(self, ranked: Ranked) -> Iterator[Idea]:
        _, foe, its = ranked
        distance, cover = self._distance(self.here, foe), self._cover(self.here, foe, of_foe=True)
        why = why_target(foe, self.foes)
        for score, play in self._in_range(ranked, distance, cover):
            if (share := self.ranges.share(self.actor, play.choice, distance, cover)) > 0:
                yield Idea(score * share, play.choice.candidate, foe.id, why)
        if 1 < distance <= self.playbook.cells_a_turn(self.fight, self.me):
            # An attack that takes the actor along finds its own way there.
            barred = self.ranges.standing_attacks(self.actor)
            for score, play in self.turn.against(foe, its, self.rival, barred):
                yield Idea(score, play.choice.candidate, foe.id, why)

    def _in_range(
        self, ranked: Ranked, distance: int, cover: str | None, time: float | None = None
    ) -> Scored:
        """The attacks that work from that far, as they score at the best distance."""
        _, foe, its = ranked
        if cover == "total" or distance > FARTHEST:
            return []
        barred = self.ranges.barred(self.actor, distance)
        return self.turn.against(foe, its, self.rival, barred, time)

    def _rate(self, ranked: Ranked, distance: int, cover: str | None) -> float:
        """The best score there, had it a whole turn."""
        key = ranked[1].id, distance, cover
        if (known := self._rates.get(key)) is None:
            scores, known = self._in_range(ranked, distance, cover, time=1.0), 0.0
            for score, play in sorted(scores, key=itemgetter(0), reverse=True):
                # Distance and cover only take away, so the rest need not be measured.
                if score > known:
                    share = self.ranges.share(self.actor, play.choice, distance, cover)
                    known = max(known, score * share)
            self._rates[key] = known
        return known

    def _danger(self, ranked: Ranked, distance: int, cover: str | None) -> float:
        """What a turn of that foe's costs it there: from where the foe is, or after a walk."""
        _, foe, its = ranked
        key = foe.id, distance, cover
        if (known := self._dangers.get(key)) is None:
            speed = self.playbook.cells_a_turn(self.fight, foe)
            share = max(0.0, 1 - (distance - 1) / speed) if speed else float(distance <= 1)
            if cover != "total" and 1 < distance <= FARTHEST:
                share = max(
                    share, self.ranges.best_share(its.profile, self.turn.rested, distance, cover)
                )
            known = self._dangers[key] = share * self._harm(its.profile)
        return known

    def _harm(self, foe: Profile) -> float:
        return TURN_VALUE * self.turn.valuation.strength(foe, self.turn.rested).threat

    def _value(
        self, at: Cell, move: Move | None = None, *, with_sight: bool
    ) -> tuple[float, float]:
        """What the rest of this turn and the next are worth from that cell, and its best score."""
        rate = danger = 0.0
        self.fight.work.charge(_UNITS_A_CELL * len(self.foes))
        for ranked in self.foes:
            foe = ranked[1]
            distance = self._distance(at, foe)
            if ranked in self.targets and (own := self._rate(ranked, distance, None)):
                if with_sight and own * FLANKING > rate:
                    own = self._rate(ranked, distance, self._cover(at, foe, of_foe=True))
                    if distance == 1 and self.playbook.is_flanking(self.fight, self.me, at, foe):
                        own *= FLANKING
                rate = max(rate, own)
            its = self._danger(ranked, distance, None)
            if with_sight and its > self._danger(ranked, distance, "total"):
                its = self._danger(ranked, distance, self._cover(at, foe, of_foe=False))
            danger += its / self.sharers
            if move and foe.id in move.provokes:
                danger += PROVOKED_TURNS * self._harm(ranked[2].profile)
        time_left = self.turn.time - (move.turns if move else 0.0)
        return rate * (time_left + NEXT_TURN) - danger, rate

    def _moves(self, best_now: float, foes: Sequence[Any]) -> Iterator[Idea]:
        """A move scores what attacking from here does, and its advantage on top."""
        fight, me, turn = self.fight, self.me, self.turn
        staying, rate = self._value(self.here, with_sight=True)
        first = self.foes[0]
        is_next = self._distance(self.here, first[1]) == 1
        is_engaged = is_next and rate >= self._rate(first, 1, None)
        moves = list(self.playbook.moves(fight, me, 2 if is_engaged else MOST_STEPS))
        for move in self._likeliest(moves):
            value, its_rate = self._value(move.to, move, with_sight=True)
            if its_rate and value > staying + LEAST_GAIN:
                label, kind, command = move.candidate
                why = self._reason(move, rate, its_rate)
                going = Candidate(label, kind, copy_with(command, to=move.to))
                yield Idea(best_now + (value - staying) / (turn.time + NEXT_TURN), going, None, why)
        if step := self.playbook.approach(fight, me, foes):
            nearest = min(self.foes, key=lambda ranked: self._distance(self.here, ranked[1]))
            speed = self.playbook.cells_a_turn(fight, me)
            walk = (self._distance(self.here, nearest[1]) - 1) / speed
            score = self._rate(nearest, 1, None) * max(0.0, 1 - walk / (turn.time + NEXT_TURN)) / 2
            going = Candidate(title(step.type), MOVEMENT, step)
            yield Idea(max(score, LEAST_GAIN), going, None, "No foe is in range, so it closes in.")

    def _likeliest(self, moves: list[Move]) -> list[Move]:
        """Lines of sight are slow to work out, so cells are first ranked without them."""
        best: dict[Cell, tuple[float, Move]] = {}
        for move in moves:
            value, rate = self._value(move.to, move, with_sight=False)
            if rate and value > best.get(move.to, (-inf,))[0]:
                best[move.to] = value, move
        ranked = [move for _, move in sorted(best.values(), key=itemgetter(0), reverse=True)]
        sheltered = [
            move for move in ranked[MOST_CELLS:] if self.layout.remember(_is_sheltered, move.to)
        ]
        flanking = [move for move in ranked[MOST_CELLS:] if self._flanked(move.to)]
        return [*ranked[:MOST_CELLS], *sheltered[:MOST_CELLS], *flanking[:1]]

    def _flanked(self, at: Cell) -> list[str]:
        is_flanking = self.playbook.is_flanking
        beside = [foe for _, foe, _ in self.targets if self._distance(at, foe) == 1]
        return [foe.label for foe in beside if is_flanking(self.fight, self.me, at, foe)]

    def _reason(self, move: Move, rate: float, rate_there: float) -> str:
        if flanked := self._flanked(move.to):
            why = f"From there it attacks {flanked[0]} with an ally placed to Flank."
        elif not rate:
            why = "From there it can attack."
        elif rate_there > rate:
            why = "Its attacks do more from there."
        else:
            why = "Its foes can do less to it there, and it can still attack."
        provoked = [self.fight.combatants[who].label for who in move.provokes]
        return f"{why} It provokes {' and '.join(provoked)}." if provoked else why


def _is_sheltered(layout: Layout, at: Cell) -> bool:
    beside = layout.grid.neighbours(at)
    return bool(layout.is_by_wall(at) or not layout.terrain["low"].isdisjoint(beside))
