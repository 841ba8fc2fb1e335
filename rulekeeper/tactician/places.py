"""What a turn is worth from a cell: the attacks that can follow, less what foes can do back."""

from collections.abc import Iterator
from math import ceil, inf
from typing import Any, Final, NamedTuple

from rulekeeper.core.effects.hazards import hazards_for
from rulekeeper.core.model.map import Cell
from rulekeeper.core.runtime import positions
from rulekeeper.core.space.grids import Cells, shifted
from rulekeeper.tactician.choices import FARTHEST
from rulekeeper.tactician.outlook import Outlook, Target
from rulekeeper.tactician.playbook import PossibleMove, Speed

PROGRESS: Final = 0.4
"""The worth of a turn spent in walking up, which the foe would otherwise have to spend."""
SHOTS: Final = 0.25
"""A shot is seldom escaped by moving, so it counts for this share."""
PROVOKED: Final = 0.25
"""The turns that an Opportunity Attack costs."""
HAZARD: Final = 0.75
"""The turns that it costs to enter a harmful zone, or to stay in one."""
FLANKING: Final = 1.1
STRAYING: Final = 0.2
"""The turns that a guard gives up for each cell between it and its ward."""
SLIGHT: Final = 0.03
MOST_FOES: Final = 3
ANY_TARGET: Final = 0.45
"""The share at which attacks on any foe count. The rest goes by the foe's priority."""


class Caution(NamedTuple):
    haste: float
    """The worth of a turn spent in walking into danger."""
    fear: float
    """The turns that it would give up so as not to end its own beside a foe."""
    bearable: float
    """A foe with no more of its turn left, once it has come near, is no danger."""
    opening: float = 0
    """It walks into a foe's reach only if that leaves this much of its turn for attacks."""
    margin: int = 0
    """The cells by which it stops short of danger: one for each turn that it has to wait."""


USUAL: Final = Caution(PROGRESS, 0.25, 0.5)
BY_STANCE: Final = {"charge": Caution(PROGRESS, 0, 0.5), "keep_range": Caution(PROGRESS, 2, 0.25)}
# Until the fight is joined, whoever walks far to attack is hit harder back, above all by a group.
FACING_ONE: Final = Caution(0, 0.45, 0.5)
FACING_MANY: Final = Caution(-0.1, 0.4, 0.66)
BACKING: Final = 0.625
"""The share of its turn that it will spend on walking up to a group, if all its allies act next."""
IN_MELEE: Final = 2
FOLLOWING: Final = 0.5
"""An ally can follow it in if that takes no more of its turn than this."""


class Plan(NamedTuple):
    value: float
    move: PossibleMove
    target: Any
    danger: float


class NearFoe:
    """A foe as a target, unless its priority is 0, and as a danger."""

    def __init__(self, outlook: Outlook, who: Any, priority: float, bearable: float) -> None:
        fight, self.who, self.priority = outlook.fight, who, priority
        self.cells, self.rise = positions.cells_of(fight, who), positions.rise(outlook.me, who)
        self.on_it = outlook.against(outlook.snapshot(who))
        self._bearable = self._anyway = bearable
        self._speed = outlook.playbook.speed(fight, who, self.on_it.reverse.best)
        if outlook.stance != "keep_range":
            # Most of what it can do to an ally in any case is no reason to keep away.
            gaps = [positions.distance(fight, who, ally) for ally in outlook.allies if ally.at]
            on_ally = self.on_it.reverse.closing(self._speed, min(gaps, default=FARTHEST), 0.9)
            self._anyway = max(self._anyway, on_ally)

    def harm(self, distance: int) -> float:
        """From 1 beside it to 0 where it gains nothing by coming."""
        gain = self.on_it.reverse.closing(self._speed, distance, 1.0) - self._anyway
        return gain / (1 - self._bearable)


class Places:
    def __init__(self, outlook: Outlook, targets: list[Target]) -> None:
        fight, me = outlook.fight, outlook.me
        self.outlook, self.fight, self.me, self.playbook = outlook, fight, me, outlook.playbook
        self.grid, self.shape = positions.layout_of(fight).grid, positions.shape_of(fight, me)
        self.time, self.ward = self.playbook.turns_in_hand(me), _ward(outlook)
        targets = sorted(targets, key=lambda target: target.distance)
        near = [(t.who, ANY_TARGET + (1 - ANY_TARGET) * t.priority) for t in targets]
        if len(targets) == 1:
            others = [o for o in outlook.foes if o.at and o is not targets[0].who]
            others.sort(key=lambda other: positions.distance(fight, me, other))
            near += [(other, 0.0) for other in others]
        near = near[:MOST_FOES]
        self.caution = _caution(outlook, [who for who, _ in near])
        self.foes = [NearFoe(outlook, *each, self.caution.bearable) for each in near]
        self.harmful = hazards_for(fight, me).to_stay_in
        self.path: Cells = ()
        """The next leg of its way to the fight."""

    def plan(self, move: PossibleMove, *, is_exact: bool = True) -> Plan:
        """Unless `is_exact`, it goes by distances alone and leaves out sight and shots."""
        cells, left = shifted(self.shape, move.to), self.time - move.turns
        value, target, danger = 0.0, None, 0.0
        for foe in self.foes:
            distance, cover = self.grid.gap(cells, foe.cells), "none"
            if is_exact:
                distance, cover = self.playbook.line_of_attack(
                    self.fight, cells, foe.cells, foe.rise
                )
            if cover == "total":
                # It is in no danger from a foe who has first to find a way round.
                continue
            output = foe.priority * foe.on_it.output(distance, cover, left)
            if output and distance == 1 and self.flanks(move.to, foe.who):
                output *= FLANKING
            if output > value and self._may_attack(foe, move, distance):
                value, target = output, foe.who
            danger = max(danger, foe.harm(distance - self.caution.margin))
            if is_exact and foe.on_it.reverse.shoots:
                _, cover = self.playbook.line_of_attack(self.fight, foe.cells, cells, -foe.rise)
                danger = max(danger, SHOTS * foe.on_it.reverse.output(distance, cover, 1.0))
        danger *= self.caution.fear
        value -= danger
        if is_exact and move.to in self.path:
            worth = self.caution.haste if danger else PROGRESS
            value += worth * move.turns * (self.path.index(move.to) + 1) / len(self.path)
            if move.to == self.path[-1] and self.outlook.stance != "keep_range":
                value = max([value, *self._walking_on(cells, left)])
        value -= PROVOKED * move.provokes + SLIGHT * move.turns + self.straying(move.to)
        if move.is_hazardous or not self.harmful.isdisjoint(cells):
            value -= HAZARD
        return Plan(value, move, target, danger)

    def _may_attack(self, foe: NearFoe, move: PossibleMove, distance: int) -> bool:
        if getattr(move.command, "target", foe.who.id) != foe.who.id:
            return False
        is_late = move.turns and self.time - move.turns < self.caution.opening
        return not (is_late and foe.harm(distance) > 0)

    def _walking_on(self, cells: Cells, time: float) -> Iterator[float]:
        """The worth of going on from there into melee in this turn, with each foe."""
        for foe in self.foes:
            left = foe.on_it.closing(self.speed(foe), self.grid.gap(cells, foe.cells), time)
            if left >= self.caution.opening and (gain := foe.priority * left):
                harms = [other.harm(self.grid.gap(foe.cells, other.cells)) for other in self.foes]
                danger = self.caution.fear * max(0.0, *harms)
                yield gain + self.caution.haste * (self.time - gain) - danger

    def speed(self, toward: NearFoe) -> Speed:
        return self.playbook.speed(self.fight, self.me, toward.on_it.best)

    def flanks(self, cell: Cell, foe: Any) -> bool:
        return self.playbook.is_flanking(self.fight, self.me, cell, foe)

    def straying(self, cell: Cell) -> float:
        return STRAYING * (positions.distance(self.fight, cell, self.ward) - 1) if self.ward else 0


def _caution(outlook: Outlook, foes: list[Any]) -> Caution:
    """`foes` are the nearest few."""
    fight, me = outlook.fight, outlook.me
    if outlook.stance in BY_STANCE:
        return BY_STANCE[outlook.stance]
    if len(outlook.foes) == 1:
        return USUAL if outlook.is_hurt(*fight.combatants.values()) else FACING_ONE
    side = [who for who in (me, *outlook.allies) if who.at]
    gaps = {who.id: min([positions.distance(fight, who, foe) for foe in foes]) for who in side}
    if min(gaps.values()) <= IN_MELEE or _is_under_fire(outlook, side, foes):
        return USUAL
    speed = outlook.playbook.speed
    walks = {who.id: speed(fight, who, "").turns(gaps[who.id] - IN_MELEE) for who in side[1:]}
    # It comes a cell nearer on every turn, so it leaves room for that until the slowest is up.
    margin = ceil(max([FOLLOWING, *walks.values()]) - FOLLOWING)
    return FACING_MANY._replace(opening=1 - BACKING * _lead(outlook, walks, foes), margin=margin)


def _is_under_fire(outlook: Outlook, side: list[Any], foes: list[Any]) -> bool:
    """Whether its side is hurt and faces a foe who fights best from afar, so that waiting costs."""
    shoots = (outlook.against(outlook.snapshot(foe)).reverse.shoots for foe in foes)
    return outlook.is_hurt(*side) and any(shoots)


def _lead(outlook: Outlook, walks: dict[str, float], foes: list[Any]) -> float:
    """Of all pairs of an ally and a foe, the share in which the ally could follow it in first.

    `walks` are the turns that each ally needs to come into melee.
    """
    me, encounter = outlook.me.id, outlook.fight.encounter
    order = encounter.order if encounter else ()
    if me not in order:
        return 0.5
    mine = order.index(me)
    waits = {who: (place - mine) % len(order) for place, who in enumerate(order)}
    pairs: list[bool] = []
    for ally, walk in walks.items():
        wait = waits.get(ally, inf)
        pairs += [walk <= FOLLOWING and wait < waits.get(foe.id, inf) for foe in foes]
    return sum(pairs) / len(pairs) if pairs else 0.5


def _ward(outlook: Outlook) -> Any:
    """Whom a guard protects: the one named, else the ally with the least health."""
    named, health = outlook.settings.protect, outlook.fight.game.health
    allies = outlook.allies if outlook.stance == "guard" else []
    placed = [ally for ally in allies if ally.at and named in (None, ally.id)]
    return min(placed, key=lambda ally: getattr(ally, health), default=None)
