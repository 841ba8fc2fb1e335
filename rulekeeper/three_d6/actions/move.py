"""`move` and `door`. The chapter has no movement, so all of this is assumed."""

from collections.abc import Iterator
from typing import Final

from rulekeeper.core.actions.action import MeasuredRoute
from rulekeeper.core.actions.route_choice import RouteChoice, route_field
from rulekeeper.core.actions.routes import Routes, mover_of
from rulekeeper.core.actions.walking import Walk
from rulekeeper.core.effects.requirements import blocker
from rulekeeper.core.errors import invalid
from rulekeeper.core.game.game import Candidate, Destination
from rulekeeper.core.model.costs import Cost
from rulekeeper.core.model.map import MAX_PATH
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime import doors, positions
from rulekeeper.core.space.paths import MAX_RADIUS, Path
from rulekeeper.core.space.steps import Mover
from rulekeeper.three_d6.actions.action import ThreeD6Action
from rulekeeper.three_d6.model import commands, events
from rulekeeper.three_d6.model.fight import ThreeD6Fight
from rulekeeper.three_d6.model.outcomes import Outcome
from rulekeeper.three_d6.model.state import Fighter
from rulekeeper.three_d6.rules import costs
from rulekeeper.three_d6.rules.vitals import is_out

_SLOW_TERRAIN: Final = ("difficult", "vegetation", "water")


def pace_of(fight: ThreeD6Fight, who: Fighter) -> int:
    """The cells of one move."""
    house = fight.game.house
    speed = who.stats.get("speed", 0) if house.move_adds_speed else 0
    return max(1, min(house.move_cells + speed, MAX_PATH // 2))


def free_cells(fight: ThreeD6Fight, who: Fighter) -> int:
    """What is left of the turn's free move."""
    if not fight.game.house.free_move or (fight.encounter and not fight.is_turn_of(who)):
        return 0
    return max(0, pace_of(fight, who) - who.tracking.moved)


class ThreeD6Routes(Routes):
    def __init__(self, action: ThreeD6Action) -> None:
        super().__init__(action)
        self.pace, self.free = pace_of(self.fight, self.actor), free_cells(self.fight, self.actor)

    def bars_the_way(self, other: Fighter) -> bool:
        return other.is_foe_of(self.actor) and not is_out(other)

    def mover_among(self, blockers: list[Fighter]) -> Mover:
        return mover_of(self.fight, self.actor, blockers, _SLOW_TERRAIN, swims=True, levels=1)

    def most(self) -> int:
        return self.free + self.pace

    def price(self, cost: int) -> int:
        return int(cost > self.free)

    def usual_ranges(self) -> tuple[int, ...]:
        """It takes an action only where the free move is of no use, so never by accident."""
        is_free = self.fight.encounter is None or not self.free
        return (self.most(),) if is_free else (self.free, self.most())


def routes_of(fight: ThreeD6Fight, who: Fighter) -> ThreeD6Routes:
    return ThreeD6Routes(Move(fight, commands.Move(type="move", actor=who.id)))


class _Walk(Walk):
    def _is_halted(self, suffered: frozenset[str]) -> bool:
        is_held = bool(suffered) and blocker(self._fight, self._actor, ("move",), ()) is not None
        return is_held or not suffered.isdisjoint(("stunned", "unconscious"))


class Move(ThreeD6Action):
    path: Path | None = None

    def declare(self) -> None:
        if route_field(self) is None:
            raise invalid("Say where to: give to, path, toward or away_from.", "to")
        self.routes = ThreeD6Routes(self)
        self.path = RouteChoice(self.routes).path()
        super().declare()

    def measured_route(self) -> MeasuredRoute | None:
        path = self.path
        return path and MeasuredRoute(path.cells, path.cost, self.routes.price(path.cost), [])

    def time_needed(self) -> Cost:
        if self.routes.price(self.path.cost if self.path else 1):
            return super().time_needed()
        costs.validate_state(self.fight, self.actor)
        return {}

    def resolve(self) -> Outcome:
        assert self.path is not None
        fight, who, routes = self.fight, self.actor, self.routes
        walk = _Walk(routes, self.path)
        walk.go()
        trail = walk.trail()
        if fight.encounter and routes.free:
            used = min(trail["hexes"] + trail["difficult_hexes"], routes.free)
            who.tracking = copy_with(who.tracking, moved=who.tracking.moved + used)
        fight.log(events.moved, self.rule, who, allowance=routes.pace, free=routes.free, **trail)
        fight.cite("map.path", *["map.terrain"] * bool(trail["difficult_hexes"]))
        walk.finish()
        return Outcome(success=True)


class UseDoor(ThreeD6Action):
    def declare(self) -> None:
        super().declare()
        self.door = doors.validate_change(self.fight, self.command, self.actor)

    def resolve(self) -> Outcome:
        return Outcome(success=doors.change(self.fight, self.door, self.actor))


def destinations(fight: ThreeD6Fight, who: Fighter, most: int = MAX_RADIUS) -> list[Destination]:
    """The cells that it could move to and pay for. A destination's `ap` counts actions."""
    routes = routes_of(fight, who)
    has_action = int(bool(who.actions or who.extra_actions or not fight.encounter))
    found = routes.within(min(most, routes.most() if has_action else routes.free))
    priced = (
        Destination(p.cells[-1], p.cost, routes.price(p.cost), [], routes.is_hazardous(p))
        for p in found
    )
    return [each for each in priced if each.ap <= has_action]


def candidates(fight: ThreeD6Fight, actor: Fighter) -> Iterator[Candidate]:
    """A move to the nearest cell. With none, it is one that the rules will say is of no use."""
    if not positions.on_map(fight, actor):
        return
    # Two steps get past an ally, where every neighbour is taken.
    near = routes_of(fight, actor).within(2)
    to = next((path.cells[-1] for path in near), actor.at)
    yield Candidate("Move", "movement", commands.Move(type="move", actor=actor.id, to=to))
