"""Carrying a move out, with each Opportunity Attack before the step that provokes it."""

from collections.abc import Callable
from functools import partial
from operator import itemgetter
from typing import Final

from rulekeeper.core.effects.reactions import ActionLostError
from rulekeeper.core.effects.surroundings import enter_zone, zones_entered
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime import positions
from rulekeeper.core.space import paths
from rulekeeper.core.space.grids import Cells, minus, plus
from rulekeeper.shattered_wilds.actions.opportunity import offer_opportunity_attack
from rulekeeper.shattered_wilds.actions.reactions import is_interrupted, is_open_to_interruption
from rulekeeper.shattered_wilds.map import measuring
from rulekeeper.shattered_wilds.map.reach import release_stretched_grapples
from rulekeeper.shattered_wilds.map.routes import bars_the_way, mover_for
from rulekeeper.shattered_wilds.model import events
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.rules import gas
from rulekeeper.shattered_wilds.rules.action import WildsAction
from rulekeeper.shattered_wilds.rules.movement import carries_movement, movement_left

_STOPPING: Final = frozenset({"prone", "immobilized", "incapacitated"})
_RULES: Final = {
    "charge": "map.charge",
    "drag_grappler": "map.drag",
    "stumble_through": "map.stumble_through",
}


class Walk:
    """`go`, then log the move with `trail`, then `finish`."""

    def __init__(self, action: WildsAction, steps: int | None = None) -> None:
        """`steps` cuts the route short."""
        assert action.route is not None
        self._path = action.route.path
        self._action, self._fight, self._actor = action, action.fight, action.actor
        self._trail = (positions.position(action.actor), *self._path.cells[:steps])
        self._met = self._stop_before_withheld()
        self._attacks = [
            (step, action.route.threats[threat])
            for step, threat in self._path.provoked
            if step < len(self._trail) - 1 and "leaves" in action.traits
        ]
        self._zones = zones_entered(self._fight, action.actor, self._trail)
        self._status_at_start = action.actor.status
        self._taken = self._cost = 0
        self.is_stopped = False

    def _stop_before_withheld(self) -> Fighter | None:
        """Routes ignore the withheld, so this cuts the trail short where one is in the way."""
        fight, last = self._fight, len(self._trail) - 1
        if not any(who.withheld for who in fight.combatants.values()):
            return None
        for step in range(1, last + 1):
            other = positions.occupant(fight, self._actor, self._trail[step])
            if other and other.withheld and (step == last or bars_the_way(self._action, other)):
                self._trail = self._trail[: self._last_free(step - 1) + 1]
                return other
        return None

    def _last_free(self, step: int) -> int:
        while step and positions.occupant(self._fight, self._actor, self._trail[step]):
            step -= 1
        return step

    @property
    def entered(self) -> Cells:
        return self._trail[1 : self._taken + 1]

    def go(self) -> "Walk":
        action, route = self._action, self._path
        if self._attacks or self._zones:
            self._meet_dangers()
        if not self.is_stopped:
            self._advance(len(self._trail) - 1)
            self.is_stopped = self._met is not None
        if self.entered != route.cells:
            layout = positions.layout_of(self._fight)
            route = paths.follow(layout, mover_for(action), (), self._trail[0], self.entered)
        self._cost = route.cost
        return self

    def _meet_dangers(self) -> None:
        """Meets each zone and Opportunity Attack. Whoever is stopped goes back to a free cell."""
        action, fight = self._action, self._fight
        threats = [fight.combatants[who] for _, who in self._attacks]
        measuring.placed_to_react(action, "threatened_by", threats)
        dangers = [
            (step, partial(enter_zone, fight, self._actor, zone)) for step, zone in self._zones
        ]
        dangers += [(step, partial(self._offer_attack, who)) for step, who in self._attacks]
        fight.one_by_one(self._meet, sorted(dangers, key=itemgetter(0)))
        self.is_stopped = self._must_stop()
        self._met = None if self.is_stopped else self._met
        if self.is_stopped and self._actor.at == self._trail[self._taken]:
            self._taken = self._last_free(self._taken)
            self._actor.at = self._trail[self._taken]

    def _must_stop(self) -> bool:
        suffered = self._actor.status - self._status_at_start
        is_distracted = "distracted" in suffered and "concentrate" in self._action.traits
        is_halted = is_distracted or not _STOPPING.isdisjoint(suffered)
        was_pushed = self._actor.at != self._trail[self._taken]
        return was_pushed or (is_halted and self._fight.game.house.reactions_interrupt)

    def _meet(self, danger: tuple[int, Callable[[], None]]) -> None:
        step, happen = danger
        if not self._must_stop():
            self._advance(step)
            self._fight.game.update_surroundings(self._fight)
            happen()

    def _offer_attack(self, who: str) -> None:
        offer_opportunity_attack(self._fight.edit(who), self._action)

    def _advance(self, steps: int) -> None:
        while self._taken < steps:
            self._taken += 1
            self._actor.at = self._trail[self._taken]
            if "drag_grappler" in self._action.row.names:
                self._pull_grappler()

    def _pull_grappler(self) -> None:
        """Moves the grappler into the cell just left or, if too large for it, by the same step."""
        fight, grappler, left = self._fight, self._action.target, self._trail[self._taken - 1]
        if fight.map is None or grappler.at is None:
            return
        for at in (left, plus(grappler.at, minus(self._trail[self._taken], left))):
            if not (
                positions.misfit(fight.map, copy_with(grappler, at=at))
                or positions.occupant(fight, grappler, at)
            ):
                grappler.at = at
                return

    def trail(self) -> events.Trail:
        return {
            "hexes": self._taken,
            "difficult_hexes": self._cost - self._taken,
            "from_": self._trail[0],
            "to": self._trail[self._taken],
            "path": self.entered,
            "unit": positions.layout_of(self._fight).grid.unit,
            "carried": movement_left(self._action),
        }

    def finish(self, allowance: int = 0) -> None:
        """Raises `ActionLostError` if the mover was stopped, or is interrupted on arriving."""
        action, fight, actor = self._action, self._fight, self._actor
        fight.cite(*[_RULES[name] for name in action.row.names if name in _RULES] or ["map.path"])
        if actor.hexes_filled > 1:
            fight.cite("map.size")
        if carries_movement(action):
            self._keep_movement(allowance)
        release_stretched_grapples(fight, actor)
        fight.game.update_surroundings(fight)
        gas.note_passage(fight, actor, self.entered)
        if self._met:
            fight.log(events.stopped_short, "map.withheld", actor)
            fight.log(events.met, "map.withheld", actor, self._met)
            raise ActionLostError("map.withheld")
        if self.is_stopped:
            fight.log(events.stopped, "map.stopped", actor, at=positions.position(actor))
            raise ActionLostError
        measuring.log_supplied(action)
        if is_open_to_interruption(action):
            # Foes whom the command names have had their chance before the first step.
            foes = measuring.interrupters(action, [who for _, who in self._attacks])
            if is_interrupted(action, *foes):
                raise ActionLostError

    def _keep_movement(self, allowance: int) -> None:
        carried = movement_left(self._action)
        bought = allowance if self._path.cost > carried else 0
        left = 0 if self.is_stopped else max(0, carried + bought - self._cost)
        self._actor.tracking = copy_with(self._actor.tracking, movement_left=left)
        if carried:
            self._fight.cite("movement.carry")
