"""Carrying a move out, step by step, past the zones and the withheld that it meets."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from operator import itemgetter
from typing import Any

from rulekeeper.core.actions.action import Action
from rulekeeper.core.actions.routes import Routes
from rulekeeper.core.effects.reactions import ActionLostError
from rulekeeper.core.effects.surroundings import enter_zone, zones_entered
from rulekeeper.core.model import events
from rulekeeper.core.model.commands import HeadingFields
from rulekeeper.core.runtime import positions
from rulekeeper.core.space import paths
from rulekeeper.core.space.grids import Cells
from rulekeeper.core.space.paths import Path

Danger = tuple[int, Callable[[], None]]
"""The steps taken before it, and what then happens."""


class Walk(ABC):
    """`go`, then log the move with `trail`, then `finish`."""

    rule_of_loss = "map.stopped"
    """The rule by which a stopped mover loses the rest of the action."""

    def __init__(self, routes: Routes, path: Path, steps: int | None = None) -> None:
        """`steps` cuts the path short."""
        self._routes, self._path = routes, path
        self._action: Action[Any] = routes.action
        self._fight, self._actor = routes.fight, routes.actor
        self._trail = (positions.position(self._actor), *path.cells[:steps])
        self._met = self._stop_before_withheld()
        self._status_at_start = self._actor.status
        self._taken = self._cost = 0
        self.is_stopped = False

    def _stop_before_withheld(self) -> Any:
        """Routes ignore the withheld, so this cuts the trail short where one is in the way."""
        fight, last = self._fight, len(self._trail) - 1
        if not any(who.withheld for who in fight.combatants.values()):
            return None
        for step in range(1, last + 1):
            other = positions.occupant(fight, self._actor, self._trail[step])
            if other and other.withheld and (step == last or self._routes.bars_the_way(other)):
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

    def go(self) -> None:
        if dangers := self._dangers():
            self._meet_all(dangers)
        if not self.is_stopped:
            self._advance(len(self._trail) - 1)
            self.is_stopped = self._met is not None
        path, routes = self._path, self._routes
        if self.entered != path.cells:
            path = paths.follow(routes.layout, routes.mover, (), self._trail[0], self.entered)
        self._cost = path.cost

    def _dangers(self) -> list[Danger]:
        fight, actor = self._fight, self._actor
        zones = zones_entered(fight, actor, self._trail)
        return [(step, partial(enter_zone, fight, actor, zone)) for step, zone in zones]

    def _meet_all(self, dangers: list[Danger]) -> None:
        """Whoever is stopped goes back to a free cell."""
        self._fight.one_by_one(self._meet, sorted(dangers, key=itemgetter(0)))
        self.is_stopped = self._must_stop()
        self._met = None if self.is_stopped else self._met
        if self.is_stopped and self._actor.at == self._trail[self._taken]:
            self._taken = self._last_free(self._taken)
            self._actor.at = self._trail[self._taken]

    def _must_stop(self) -> bool:
        was_pushed: bool = self._actor.at != self._trail[self._taken]
        return was_pushed or self._is_halted(self._actor.status - self._status_at_start)

    @abstractmethod
    def _is_halted(self, suffered: frozenset[str]) -> bool:
        """Whether the conditions that it has gained on the way end the move."""

    def _meet(self, danger: Danger) -> None:
        step, happen = danger
        if not self._must_stop():
            self._advance(step)
            self._fight.game.update_surroundings(self._fight)
            happen()

    def _advance(self, steps: int) -> None:
        while self._taken < steps:
            self._step()

    def _step(self) -> None:
        self._taken += 1
        self._actor.at = self._trail[self._taken]

    def trail(self) -> events.Trail:
        return {
            "hexes": self._taken,
            "difficult_hexes": self._cost - self._taken,
            "from_": self._trail[0],
            "to": self._trail[self._taken],
            "path": self.entered,
            "unit": self._routes.layout.grid.unit,
        }

    def finish(self) -> None:
        """Raises `ActionLostError` if the mover was stopped."""
        fight, actor, command = self._fight, self._actor, self._action.command
        if isinstance(command, HeadingFields) and (command.toward or command.away_from):
            fight.cite("map.heading")
        if self._path.is_detour:
            fight.cite("map.hazards")
        if positions.is_aloft(actor):
            fight.cite("map.elevation")
        fight.game.on_moved(fight, actor)
        fight.game.update_surroundings(fight)
        if self._met:
            fight.log(events.stopped_short, "map.withheld", actor)
            fight.log(events.met, "map.withheld", actor, self._met)
            raise ActionLostError("map.withheld")
        if self.is_stopped:
            fight.log(events.stopped, "map.stopped", actor, at=positions.position(actor))
            raise ActionLostError(self.rule_of_loss)
