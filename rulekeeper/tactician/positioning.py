"""Chooses a move on a map: whether to look for one, among which cells, and why."""

from collections.abc import Iterator
from math import inf
from typing import Final

from rulekeeper.core.effects.hazards import hazards_for
from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.map import Cell
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.names import title
from rulekeeper.core.runtime import positions
from rulekeeper.core.space.grids import shifted
from rulekeeper.odds.outcomes import weighted_outcomes
from rulekeeper.tactician.outlook import Idea, Outlook, Target
from rulekeeper.tactician.places import PROGRESS, SLIGHT, Places, Plan
from rulekeeper.tactician.playbook import PossibleMove
from rulekeeper.tactician.profiles import settings_of

GOOD_ENOUGH: Final = 0.7
"""With attacks this good from where it stands, it moves only to be safer."""
MOST_LOOKS: Final = 4
"""Cells are sorted by distances alone. Sight and cover are worked out for this many."""
_WAITING: Final = ("hold", "guard")
_WHY_THIS_LEG: Final = {"door": "The door is in its way.", "move": "It closes in."}
_UNITS_PER_MOVE: Final = 10


def moves(outlook: Outlook, targets: list[Target]) -> Iterator[Idea]:
    """The moves that beat staying, best first."""
    targets = [target for target in targets if target.distance]
    fight, me, playbook = outlook.fight, outlook.me, outlook.playbook
    is_in_harm = bool(targets) and _is_in_harm(outlook)
    if not targets or (not is_in_harm and _is_settled(outlook, targets)):
        return
    places, here = (
        Places(outlook, targets),
        PossibleMove(Command(type=""), positions.position(me), 0, 0),
    )
    staying, attack = places.plan(here), max([target.output for target in targets])
    is_idle, is_well_placed = (
        attack < PROGRESS,
        attack >= GOOD_ENOUGH and not (places.ward or is_in_harm),
    )
    # While it has time to attack, only a foe who could come near is a reason to move.
    if is_well_placed and not places.plan(here, is_exact=not staying.target).danger:
        return
    leg = None if is_well_placed else _approach(places, targets)
    steps = playbook.steps(fight, me, leg) if leg else []
    places.path = tuple([step.to for step in steps])
    if leg and not steps and is_idle:
        yield Idea(
            PROGRESS, leg, title(leg.type), _WHY_THIS_LEG.get(leg.type, "It has to, to get nearer.")
        )

    plans, has_acted = list(map(places.plan, steps)), playbook.has_acted(me)
    # It searches as its turn begins, and again only if it is left with nothing to attack.
    is_looking = is_idle or not has_acted or not staying.target
    if is_in_harm or (is_looking and _may_leave_the_way(places, steps)):
        looks = None if is_well_placed and not staying.target else MOST_LOOKS
        # Backing out of a zone that it has to cross, or to attack from, would never end the fight.
        may_just_leave = is_in_harm and is_idle and not leg
        is_free = is_well_placed or places.ward or may_just_leave
        plans += _search(places, looks, must_attack=not is_free)
    plans += map(places.plan, _leaps(outlook, targets))
    # Waiting could go on for ever, so a turn with nothing to attack begins with a step nearer.
    must_move = steps and is_idle and (outlook.stance == "charge" or not has_acted)
    for plan in sorted(plans, key=lambda plan: -plan.value):
        if plan.value > (-inf if must_move else staying.value + SLIGHT):
            yield _idea(plan.move, max(plan.value, 0.0), _reason(places, plan, staying))


def flight(outlook: Outlook, reason: str) -> Iterator[Idea]:
    """The move that takes someone who has given up the fight farthest from the nearest foe."""
    fight, me = outlook.fight, outlook.me
    foes = [foe for foe in outlook.foes if positions.on_map(fight, me, foe)]

    def room(cell: Cell) -> int:
        return min([positions.distance(fight, cell, foe) for foe in foes])

    found = list(outlook.playbook.moves(fight, me, (), outlook.allows) if foes else ())
    fight.work.charge(len(found) * len(foes))
    best = max(found, key=lambda move: room(move.to) - move.provokes, default=None)
    if best and room(best.to) > room(me.at):
        yield _idea(best, None, reason)


def _idea(move: PossibleMove, score: float | None, reason: str) -> Idea:
    if action := getattr(move.command, "action", None):
        return Idea(score, move.command, title(action), reason)
    return Idea(score, copy_with(move.command, to=move.to), title(move.command.type), reason)


def _leaps(outlook: Outlook, targets: list[Target]) -> Iterator[PossibleMove]:
    """Homebrew actions that teleport, each as a move to the cell of its likeliest ending."""
    fight, me = outlook.fight, outlook.me
    for target in targets:
        for choice, trial in target.matchup.leaps:
            command = copy_with(choice.command, actor=me.id, target=target.who.id)
            # One that is an attack too is weighed among the attacks.
            if not trial.target.is_felt and fight.is_legal(command):
                found = weighted_outcomes(fight, command, lambda fork, _: fork.combatants[me.id].at)
                cell = max(found.endings, key=lambda ending: ending[1])[0]
                yield from [PossibleMove(command, cell, trial.time, 0)] if cell != me.at else ()


def _is_in_harm(outlook: Outlook) -> bool:
    cells = positions.cells_of(outlook.fight, outlook.me)
    return not hazards_for(outlook.fight, outlook.me).to_stay_in.isdisjoint(cells)


def _is_settled(outlook: Outlook, targets: list[Target]) -> bool:
    """Whether it plainly does best to attack from where it is, which saves a search."""
    fight, me, playbook, stance = outlook.fight, outlook.me, outlook.playbook, outlook.stance
    best = max(targets, key=lambda target: target.output)
    if best.output < PROGRESS or stance == "guard":
        return False
    wants_room = stance == "keep_range" or (best.matchup.shoots and stance != "charge")
    if best.output >= GOOD_ENOUGH and not wants_room:
        return True
    time = playbook.turns_in_hand(me)
    if not (playbook.has_acted(me) and best.matchup.output(best.distance, best.cover, time)):
        return False
    # Part of the way through its turn, it goes on only to reach a foe in melee.
    nearest = min(targets, key=lambda target: target.distance)
    speed = playbook.speed(fight, me, nearest.matchup.best)
    gain = nearest.matchup.closing(speed, nearest.distance, time)
    return best.output >= GOOD_ENOUGH or gain + PROGRESS * (time - gain) <= best.output * time


def _approach(places: Places, targets: list[Target]) -> Command | None:
    """Those who hold wait until their side is hurt, unless every foe waits too."""
    outlook, fight, me = places.outlook, places.fight, places.me
    goals = [target.who for target in targets]
    if outlook.stance in _WAITING:
        side = [who for who in fight.combatants.values() if not who.is_foe_of(me)]
        is_awaited = any(settings_of(foe).stance not in _WAITING for foe in outlook.foes)
        if is_awaited and not outlook.is_hurt(*side):
            goals = [places.ward] if places.ward else []
    leg = outlook.playbook.approach(fight, me, goals) if goals else None
    return leg if leg and outlook.allows(leg) else None


def _may_leave_the_way(places: Places, steps: list[PossibleMove]) -> bool:
    """Whether a cell off its way might be better, as when one move brings a foe in reach."""
    if places.ward or not steps:
        return True
    return any(
        places.speed(foe).turns(
            positions.distance(places.fight, places.me, foe.who) - best.choice.reach
        )
        <= steps[0].turns
        for foe in places.foes
        for best in foe.on_it.main[:1]
    )


def _search(places: Places, looks: int | None, *, must_attack: bool) -> list[Plan]:
    """The most promising of all the cells that one move can take it to."""
    aims = [(foe.who, foe.on_it.best) for foe in places.foes if foe.priority]
    found = list(places.playbook.moves(places.fight, places.me, aims, places.outlook.allows))
    places.fight.work.charge(_UNITS_PER_MOVE * len(found))
    rough = (places.plan(move, is_exact=False) for move in found)
    ranked = sorted([p for p in rough if p.target or not must_attack], key=lambda p: -p.value)
    exact = (places.plan(plan.move) for plan in ranked[:looks])
    return [plan for plan in exact if plan.target or not must_attack]


def _reason(places: Places, plan: Plan, staying: Plan) -> str:
    cell, foe = plan.move.to, plan.target
    if _is_in_harm(places.outlook) and places.harmful.isdisjoint(shifted(places.shape, cell)):
        return "It gets out of a harmful zone."
    if foe and positions.distance(places.fight, cell, foe) == 1 and places.flanks(cell, foe):
        return f"From there an ally can Flank {foe.label}."
    if places.straying(cell) < places.straying(staying.move.to):
        return f"It keeps beside {places.ward.label}."
    if cell not in places.path and plan.danger < staying.danger:
        return "Its foes can do less to it there."
    if foe:
        return f"From there it can attack {foe.label}."
    if cell in places.path[:-1]:
        return "It edges nearer, and leaves the rest of the walk to its foes."
    return "It closes in."
