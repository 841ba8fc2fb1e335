"""Carrying a move out, with each Opportunity Attack before the step that provokes it."""

from functools import partial
from typing import Final

from rulekeeper.core.actions.walking import Danger, Walk
from rulekeeper.core.effects.reactions import ActionLostError
from rulekeeper.core.model.events import Trail
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime import positions
from rulekeeper.core.space.grids import Cell, minus, plus
from rulekeeper.core.space.paths import paths_to
from rulekeeper.core.space.steps import Mover
from rulekeeper.core.space.ways import ANY_LEVELS
from rulekeeper.shattered_wilds.actions.opportunity import offer_opportunity_attack
from rulekeeper.shattered_wilds.actions.reactions import is_interrupted, is_open_to_interruption
from rulekeeper.shattered_wilds.map import measuring
from rulekeeper.shattered_wilds.rules import gas
from rulekeeper.shattered_wilds.rules.action import WildsAction
from rulekeeper.shattered_wilds.rules.movement import carries_movement, movement_left

_STOPPING: Final = frozenset({"prone", "immobilized", "incapacitated"})
_DRAGGED: Final = Mover(swims=True, climbs=ANY_LEVELS, drops=ANY_LEVELS)
_RULES: Final = {
    "charge": "map.charge",
    "drag_grappler": "map.drag",
    "stumble_through": "map.stumble_through",
}


class WildsWalk(Walk):
    _action: WildsAction
    rule_of_loss = "reaction.interrupts"

    def __init__(self, action: WildsAction, steps: int | None = None) -> None:
        assert action.route is not None
        super().__init__(action.route.routes, action.route.path, steps)
        self._attacks = [
            (step, action.route.threats[threat])
            for step, threat in self._path.provoked
            if step < len(self._trail) - 1 and "leaves" in action.traits
        ]

    def _dangers(self) -> list[Danger]:
        threats = [self._fight.combatants[who] for _, who in self._attacks]
        measuring.placed_to_react(self._action, "threatened_by", threats)
        attacks = [(step, partial(self._offer_attack, who)) for step, who in self._attacks]
        return [*super()._dangers(), *attacks]

    def _is_halted(self, suffered: frozenset[str]) -> bool:
        is_distracted = "distracted" in suffered and "concentrate" in self._action.traits
        is_halted = is_distracted or not _STOPPING.isdisjoint(suffered)
        return is_halted and self._action.fight.game.house.reactions_interrupt

    def _offer_attack(self, who: str) -> None:
        offer_opportunity_attack(self._fight.edit(who), self._action)

    def _step(self) -> None:
        super()._step()
        if "drag_grappler" in self._action.row.names:
            self._pull_grappler()

    def _pull_grappler(self) -> None:
        """Moves the grappler into the cell just left or, if too large for it, by the same step."""
        fight, grappler, left = self._fight, self._action.target, self._trail[self._taken - 1]
        if fight.map is None or grappler.at is None:
            return
        for at in (left, plus(grappler.at, minus(self._trail[self._taken], left))):
            if self._can_follow(grappler.at, at) and not (
                positions.misfit(fight.map, copy_with(grappler, at=at))
                or positions.occupant(fight, grappler, at)
            ):
                grappler.at = at
                return

    def _can_follow(self, start: Cell, end: Cell) -> bool:
        """A grapple reaches through a window, but a body does not. It may round a corner."""
        layout = self._routes.layout
        most = layout.grid.distance(start, end) + 1
        return bool(paths_to(layout, _DRAGGED, (), start, end, most))

    def trail(self) -> Trail:
        return {**super().trail(), "carried": movement_left(self._action)}

    def finish(self, allowance: int = 0) -> None:
        """Raises `ActionLostError` if the mover was stopped, or is interrupted on arriving."""
        action, fight, actor = self._action, self._fight, self._actor
        fight.cite(*[_RULES[name] for name in action.row.names if name in _RULES] or ["map.path"])
        if actor.hexes_filled > 1:
            fight.cite("map.size")
        if carries_movement(action):
            self._keep_movement(allowance)
        gas.note_passage(fight, actor, self.entered)
        super().finish()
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
