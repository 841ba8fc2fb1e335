"""Plans a turn on a map: a move and the attacks that can follow, against the foes' answer."""

from collections.abc import Iterator
from functools import cache
from math import inf
from typing import Any, Final, NamedTuple

from rulekeeper.analysis.tactician.choices import FARTHEST, allows, names_in
from rulekeeper.analysis.tactician.matchups import Matchup
from rulekeeper.analysis.tactician.outlook import Idea, Outlook, Target
from rulekeeper.analysis.tactician.playbook import Move, Speed
from rulekeeper.analysis.tactician.profiles import settings_of
from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.map import Cell
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime import positions
from rulekeeper.core.space.grids import Cells, shifted
from rulekeeper.core.text.names import title


class _Nerve(NamedTuple):
    haste: float
    """The worth of a turn spent in walking into danger."""
    caution: float
    """The turns that it would give up so as not to end its own beside a foe."""
    bearable: float
    """A foe with no more of its turn left, once it has come near, is no danger."""


NERVES: Final = {
    None: _Nerve(0.4, 0.25, 0.5),
    "charge": _Nerve(0.4, 0.0, 0.5),
    "keep_range": _Nerve(0.4, 2.0, 0.25),
    # Until someone is hurt. Whoever walks far to attack is hit harder in return.
    "duel": _Nerve(0.0, 0.45, 0.5),
    "standoff": _Nerve(0.0, 0.72, 0.66),
}
PROGRESS: Final = 0.4
"""The worth of a turn spent in walking up, which the foe would otherwise have to spend."""
SHOTS: Final = 0.25
"""A shot is seldom escaped by moving, so it counts for less."""
PROVOKED: Final = 0.25
FLANKING: Final = 1.1
STRAYING: Final = 0.2
"""The turns that a guard gives up for each cell between it and its ward."""
GOOD_ENOUGH: Final = 0.7
"""With attacks this good from where it stands, it moves only to be safer."""
MOST_FOES: Final = 3
MOST_LOOKS: Final = 4
"""Cells are sorted by distances alone. Sight and cover are worked out for this many."""
_WAITING: Final = ("hold", "guard")
_SLIGHT: Final = 0.03
_UNITS_PER_MOVE: Final = 10


class _Plan(NamedTuple):
    value: float
    move: Move
    target: Any
    danger: float


def moves(outlook: Outlook, targets: list[Target]) -> Iterator[Idea]:
    """The moves that beat staying, best first."""
    targets = [target for target in targets if target.distance]
    outputs = [target.matchup.output(target.distance, target.cover, 1.0) for target in targets]
    if targets and not _is_settled(outlook, targets, attack := max(outputs), outputs.index(attack)):
        yield from _Planner(outlook, targets, attack).ideas()


def _is_settled(outlook: Outlook, targets: list[Target], attack: float, best: int) -> bool:
    """Whether it plainly does best to attack from where it is, which saves a search."""
    fight, me, playbook, stance = outlook.fight, outlook.me, outlook.playbook, outlook.stance
    if attack < PROGRESS or stance == "guard":
        return False
    _, _, matchup, distance, cover, _ = targets[best]
    is_melee = matchup.main[0].choice.reach < FARTHEST and stance != "keep_range"
    if attack >= GOOD_ENOUGH and (is_melee or stance == "charge"):
        return True
    time = playbook.turns_in_hand(me)
    if not (playbook.has_acted(me) and matchup.output(distance, cover, time)):
        return False
    # Part of the way through its turn, it goes on only to reach a foe in melee.
    nearest = min(targets, key=lambda target: target.distance)
    speed = playbook.speed(fight, me, nearest.matchup.best)
    gain = _closing(nearest.matchup, speed, nearest.distance, time)
    return attack >= GOOD_ENOUGH or gain + PROGRESS * (time - gain) <= attack * time


def _closing(matchup: Matchup, speed: Speed, distance: int, time: float) -> float:
    """The turns of melee attacks that are left to an attacker who first has to come near."""
    melee = (attack for attack in matchup.main if attack.choice.reach < FARTHEST)
    left = [attack.threat * (time - speed(distance - attack.choice.reach)) for attack in melee]
    return max([0.0, *left]) / matchup.threat


class _Foe:
    """A near foe, as a target and as a danger."""

    def __init__(self, outlook: Outlook, who: Any, priority: float, bearable: float) -> None:
        fight, self.who, self.priority = outlook.fight, who, priority
        self.cells = positions.cells_of(fight, who)
        self.on_it = outlook.against(outlook.snapshot(who))
        on_me = self.on_it.reverse
        speed = outlook.playbook.speed(fight, who, on_me.best)
        self.shoots = bool(on_me.main) and on_me.main[0].choice.reach == FARTHEST
        anyway = bearable
        if outlook.stance != "keep_range":
            # What it can do to an ally in any case is no reason to keep away.
            gaps = [positions.distance(fight, who, ally) for ally in outlook.allies if ally.at]
            anyway = max(anyway, _closing(on_me, speed, min(gaps, default=FARTHEST), 0.9))
        self.harm = cache(lambda gap: (_closing(on_me, speed, gap, 1.0) - anyway) / (1 - bearable))
        """By distance, from 1 beside it to 0 where it gains nothing by coming."""


class _Planner:
    def __init__(self, outlook: Outlook, targets: list[Target], attack: float) -> None:
        fight, me = outlook.fight, outlook.me
        self.outlook, self.fight, self.me, self.playbook = outlook, fight, me, outlook.playbook
        self.targets, self.attack = targets, attack
        self.grid, self.shape = positions.layout_of(fight).grid, positions.shape_of(fight, me)
        self.time, self.ward = self.playbook.turns_in_hand(me), _ward(outlook)
        mood: str | None = outlook.stance if outlook.stance in NERVES else None
        if mood is None and not outlook.is_hurt(*fight.combatants.values()):
            mood = "standoff" if len(outlook.foes) > 1 else "duel"
        self.haste, self.caution, bearable = NERVES[mood]
        aimed = sorted(targets, key=lambda target: target.distance)[:MOST_FOES]
        self.foes = [_Foe(outlook, t.who, (3 + t.priority) / 4, bearable) for t in aimed]
        if len(targets) == 1:
            others = [o for o in outlook.foes if o.at and o is not aimed[0].who]
            others.sort(key=lambda other: positions.distance(fight, me, other))
            self.foes += [_Foe(outlook, other, 0.0, bearable) for other in others[: MOST_FOES - 1]]
        self.path: Cells = ()

    def ideas(self) -> Iterator[Idea]:
        here = Move(Command(type=""), positions.position(self.me), 0, 0)
        staying, is_idle = self._plan(here, is_exact=True), self.attack < PROGRESS
        has_acted = self.playbook.has_acted(self.me)
        is_set = self.attack >= GOOD_ENOUGH and not self.ward
        # While it has time to attack, only a foe who could come near is a reason to move.
        if is_set and not (self._plan(here).danger if staying.target else staying.danger):
            return
        leg = None if is_set else self._approach()
        steps = self.playbook.steps(self.fight, self.me, leg) if leg and self._may(leg) else []
        self.path = tuple([step.to for step in steps])
        if leg and not steps and is_idle and self._may(leg):
            yield Idea(PROGRESS, leg, title(leg.type), "It has to, to get nearer.")
        # Waiting could go on for ever, so a turn with nothing to attack begins with a step nearer.
        is_due = self.outlook.stance == "charge" or not has_acted
        to_beat = -inf if self.path and is_idle and is_due else staying.value + _SLIGHT
        plans = [self._plan(step, is_exact=True) for step in steps]
        is_near = not steps or self.ward or any(self._is_near(foe, steps[0]) for foe in self.foes)
        # It searches as its turn begins, and again only if it is left with nothing to attack.
        if is_near and not (has_acted and staying.target and not is_idle):
            looks = None if is_set and not staying.target else MOST_LOOKS
            plans += self._plans(looks, must_attack=not (is_set or self.ward))
        for plan in sorted(plans, key=_by_value):
            if plan.value > to_beat:
                command, why = (
                    copy_with(plan.move.command, to=plan.move.to),
                    self._why(plan, staying),
                )
                yield Idea(max(plan.value, 0.0), command, title(command.type), why)

    def _is_near(self, foe: _Foe, step: Move) -> bool:
        """Whether some cell off its way might let it attack that foe."""
        speed = self.playbook.speed(self.fight, self.me, foe.on_it.best)
        distance = positions.distance(self.fight, self.me, foe.who)
        return any(speed(distance - a.choice.reach) <= step.turns for a in foe.on_it.main[:1])

    def _plans(self, looks: int | None, *, must_attack: bool) -> list[_Plan]:
        """The most promising, from the one search of all the cells that it can go to."""
        aims = [(foe.who, foe.on_it.best) for foe in self.foes if foe.priority]
        found = list(self.playbook.moves(self.fight, self.me, aims, self._may))
        self.fight.work.charge(_UNITS_PER_MOVE * len(found))
        rough = [plan for plan in map(self._plan, found) if plan.target or not must_attack]
        exact = (self._plan(p.move, is_exact=True) for p in sorted(rough, key=_by_value)[:looks])
        return [plan for plan in exact if plan.target or not must_attack]

    def _may(self, command: Command) -> bool:
        return allows(
            self.outlook.settings, names_in(command), is_attack=hasattr(command, "target")
        )

    def _approach(self) -> Command | None:
        """Those who hold wait until their side is hurt, unless every foe waits too."""
        outlook, fight, me = self.outlook, self.fight, self.me
        side = [who for who in fight.combatants.values() if not who.is_foe_of(me)]
        is_awaited = any(settings_of(foe).stance not in _WAITING for foe in outlook.foes)
        if outlook.stance in _WAITING and is_awaited and not outlook.is_hurt(*side):
            return self.ward and self.playbook.approach(fight, me, [self.ward])
        return self.playbook.approach(fight, me, [target.who for target in self.targets])

    def _plan(self, move: Move, *, is_exact: bool = False) -> _Plan:
        """What the turn is worth with this move. Sight and shots count if `is_exact`."""
        cells, left = shifted(self.shape, move.to), self.time - move.turns
        value, target, danger = 0.0, None, 0.0
        for foe in self.foes:
            distance, cover = self.grid.gap(cells, foe.cells), "none"
            if is_exact:
                distance, cover = self.playbook.line_of_attack(self.fight, cells, foe.cells)
            if cover == "total":
                # It is in no danger from a foe who has first to find a way round.
                continue
            output = foe.priority * foe.on_it.output(distance, cover, left)
            danger = max(danger, foe.harm(distance))
            if output and distance == 1 and self._flanks(move.to, foe.who):
                output *= FLANKING
            if is_exact and foe.shoots:
                _, cover = self.playbook.line_of_attack(self.fight, foe.cells, cells)
                danger = max(danger, SHOTS * foe.on_it.reverse.output(distance, cover, 1.0))
            if output > value:
                value, target = output, foe.who
        danger *= self.caution
        value -= danger
        if is_exact and move.to in self.path:
            worth = self.haste if danger else PROGRESS
            value += worth * move.turns * (self.path.index(move.to) + 1) / len(self.path)
            if move.to == self.path[-1] and self.outlook.stance != "keep_range":
                value = max([value, *self._walking_on(cells, left)])
        value -= PROVOKED * move.provokes + _SLIGHT * move.turns + self._straying(move.to)
        return _Plan(value, move, target, danger)

    def _walking_on(self, cells: Cells, time: float) -> Iterator[float]:
        """The worth of going on from there into melee in this turn, with each foe."""
        for foe in self.foes:
            speed = self.playbook.speed(self.fight, self.me, foe.on_it.best)
            if gain := foe.priority * _closing(
                foe.on_it, speed, self.grid.gap(cells, foe.cells), time
            ):
                harms = [other.harm(self.grid.gap(foe.cells, other.cells)) for other in self.foes]
                danger = self.caution * max(0.0, *harms)
                yield gain + self.haste * (self.time - gain) - danger

    def _flanks(self, cell: Cell, foe: Any) -> bool:
        return self.playbook.is_flanking(self.fight, self.me, cell, foe)

    def _straying(self, cell: Cell) -> float:
        return STRAYING * (positions.distance(self.fight, cell, self.ward) - 1) if self.ward else 0

    def _why(self, plan: _Plan, staying: _Plan) -> str:
        cell, foe = plan.move.to, plan.target
        if foe and positions.distance(self.fight, cell, foe) == 1 and self._flanks(cell, foe):
            return f"From there an ally can Flank {foe.label}."
        if self._straying(cell) < self._straying(staying.move.to):
            return f"It keeps beside {self.ward.label}."
        if cell not in self.path and plan.danger < staying.danger:
            return "Its foes can do less to it there."
        if foe or cell not in self.path[:-1]:
            return f"From there it can attack {foe.label}." if foe else "It closes in."
        return "It edges nearer, and leaves the rest of the walk to its foes."


def _by_value(plan: _Plan) -> float:
    return -plan.value


def _ward(outlook: Outlook) -> Any:
    """Whom a guard protects: the one named, else the ally with the least health."""
    named, health = outlook.settings.protect, outlook.fight.game.health
    allies = [
        o for o in outlook.allies if o.at and named in (None, o.id) and outlook.stance == "guard"
    ]
    return min(allies, key=lambda ally: getattr(ally, health), default=None)


def flight(outlook: Outlook) -> Iterator[Idea]:
    """The move that takes someone who has given up the fight farthest from the nearest foe."""
    fight, me = outlook.fight, outlook.me
    foes = [foe for foe in outlook.foes if positions.on_map(fight, me, foe)]

    def room(cell: Cell) -> int:
        return min([positions.distance(fight, cell, foe) for foe in foes])

    found = outlook.playbook.moves(fight, me, (), lambda _: True) if foes else ()
    best = max(found, key=lambda move: room(move.to) - move.provokes, default=None)
    if best and room(best.to) > room(me.at):
        command = copy_with(best.command, to=best.to)
        yield Idea(0.0, command, title(command.type), "It is badly hurt, and flees.")
