"""Carrying a move out, with each Opportunity Attack before the step that provokes it."""

from typing import Final

from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime import positions
from rulekeeper.core.space import paths
from rulekeeper.core.space.grids import Cells, minus, plus
from rulekeeper.shattered_wilds.actions.context import ActionContext, ActionLostError
from rulekeeper.shattered_wilds.actions.opportunity import offer_opportunity_attack
from rulekeeper.shattered_wilds.actions.reactions import is_interrupted
from rulekeeper.shattered_wilds.map import measuring
from rulekeeper.shattered_wilds.map.reach import release_stretched_grapples
from rulekeeper.shattered_wilds.map.routes import Routes, mover_for
from rulekeeper.shattered_wilds.model import events
from rulekeeper.shattered_wilds.model.commands import HexFields
from rulekeeper.shattered_wilds.rules import gas

_STOPPING: Final = frozenset({"prone", "immobilized", "incapacitated"})
_RULES: Final = {
    "charge": "map.charge",
    "drag_grappler": "map.drag",
    "stumble_through": "map.stumble_through",
}


def _carries(action: ActionContext) -> bool:
    is_stride = "stride" in action.row.names and not action.was_prepared
    return is_stride and action.fight.game.edition.stride_carries


def movement_left(action: ActionContext) -> int:
    """What an earlier Stride has left for this one."""
    return action.actor.tracking.movement_left if _carries(action) else 0


def begin_on_map(action: ActionContext) -> None:
    """Once an action is paid for. One with a route meets its reactions on the way."""
    if action.route is not None or action.actor.at is None:
        return
    measuring.log_supplied(action)
    if isinstance(action.command, HexFields):
        action.fight.log(events.token_left, "map.path", action.actor)
    if _can_be_interrupted(action):
        measuring.supply_interrupters(action)


def _can_be_interrupted(action: ActionContext) -> bool:
    is_own = not (action.is_reaction or action.was_prepared)
    return is_own and "concentrate" in action.traits


class Walk:
    """`go`, then log the move with `facts`, then `finish`."""

    def __init__(self, action: ActionContext, steps: int | None = None) -> None:
        """`steps` cuts the route short."""
        assert action.route is not None
        self._action, self._fight, self._actor = action, action.fight, action.actor
        self._trail = (positions.position(action.actor), *action.route.cells[:steps])
        self._attacks = [
            (step, action.route_threats[threat])
            for step, threat in action.route.provoked
            if step < len(self._trail) - 1 and "leaves" in action.traits
        ]
        self._status_at_start = action.actor.status
        self._taken = self._cost = 0
        self.is_stopped = False

    @property
    def entered(self) -> Cells:
        return self._trail[1 : self._taken + 1]

    def go(self) -> "Walk":
        action, route = self._action, self._action.route
        assert route is not None
        if self._attacks:
            self._meet_attacks()
        if not self.is_stopped:
            self._advance(len(self._trail) - 1)
        if self.entered != route.cells:
            layout = positions.layout_of(self._fight)
            route = paths.follow(layout, mover_for(action), (), self._trail[0], self.entered)
        self._cost = route.cost
        return self

    def _meet_attacks(self) -> None:
        """One who is stopped goes back to the last free cell."""
        action, fight, routes = self._action, self._fight, Routes(self._action)
        threats = [fight.combatants[who] for _, who in self._attacks]
        measuring.log_placed_to_react(action, "threatened_by", threats)
        fight.one_by_one(self._offer_attack, self._attacks)
        self.is_stopped = self._must_stop()
        if self.is_stopped and self._actor.at == self._trail[self._taken]:
            while self._taken and not routes.is_free(self._trail[self._taken]):
                self._taken -= 1
            self._actor.at = self._trail[self._taken]

    def _must_stop(self) -> bool:
        suffered = self._actor.status - self._status_at_start
        is_distracted = "distracted" in suffered and "concentrate" in self._action.traits
        is_halted = is_distracted or not _STOPPING.isdisjoint(suffered)
        was_pushed = self._actor.at != self._trail[self._taken]
        return was_pushed or (is_halted and self._fight.game.house.reactions_interrupt)

    def _offer_attack(self, attack: tuple[int, str]) -> None:
        step, who = attack
        if not self._must_stop():
            self._advance(step)
            offer_opportunity_attack(self._fight.edit(who), self._action)

    def _advance(self, steps: int) -> None:
        while self._taken < steps:
            self._taken += 1
            self._actor.at = self._trail[self._taken]
            if "drag_grappler" in self._action.row.names:
                self._pull_grappler()

    def _pull_grappler(self) -> None:
        """Into the cell that was left. One too large for that takes the same step, if it fits."""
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

    def hexes(self) -> tuple[int, int]:
        """How many were entered, and how many of those were difficult."""
        return self._taken, self._cost - self._taken

    def trail(self) -> events.Trail:
        return {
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
        if _carries(action):
            self._keep_movement(allowance)
        release_stretched_grapples(fight, actor)
        gas.note_passage(fight, actor, self.entered)
        if self.is_stopped:
            fight.log(events.stopped, "map.stopped", actor, at=positions.position(actor))
            raise ActionLostError
        measuring.log_supplied(action)
        if _can_be_interrupted(action):
            # Those whom the command names have had their chance before the first step.
            action.threats = action.distracters = ()
            measuring.supply_interrupters(action, tuple(who for _, who in self._attacks))
            if is_interrupted(action):
                raise ActionLostError

    def _keep_movement(self, allowance: int) -> None:
        assert self._action.route is not None
        carried = movement_left(self._action)
        bought = allowance if self._action.route.cost > carried else 0
        left = 0 if self.is_stopped else max(0, carried + bought - self._cost)
        self._actor.tracking = copy_with(self._actor.tracking, movement_left=left)
        if carried:
            self._fight.cite("movement.carry")
