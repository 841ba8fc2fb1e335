"""The route that gives cells to draw: `measure`."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, TypedDict

from rulekeeper.core.errors import invalid
from rulekeeper.core.game import measuring
from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.game.normalize import normalize_state
from rulekeeper.core.model.commands import Command
from rulekeeper.core.resolve import locate_errors
from rulekeeper.core.runtime.dice_source import Seeded
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.core.space.grids import Cell
from rulekeeper_schemas.operations import replies, requests


@dataclass(kw_only=True)
class MeasureRequest(requests.WithRules):
    """A state with a map. The reply is for the GM: it tells of the withheld."""

    state: requests.GivenState
    command: Annotated[Command | None, "What to measure. With none, the auras are given."] = None


class MeasuredRoute(TypedDict):
    """The way that a move would take, if nothing stops it."""

    path: Annotated[list[list[int]], "Each cell entered, without the start."]
    cost: Annotated[int, "The Movement that it takes."]
    ap: Annotated[int, "What the action then costs in AP, or in the 3d6 game in actions."]
    provokes: Annotated[list[str], "The ids of those who get an Opportunity Attack on the way."]


class MeasuredArea(TypedDict):
    """Where a radius, a cone, a line or a spell's area would fall."""

    cells: Annotated[list[list[int]], "Its cells, as far as walls let it reach."]
    targets: Annotated[list[str], "The ids of those whom it would catch."]


class MeasuredAura(TypedDict):
    """An aura that is in force."""

    bearer: Annotated[str, "The id of the combatant who has it."]
    condition: Annotated[str, "The name of the condition that it gives."]
    cells: Annotated[list[list[int]], "The cells of the ground that it reaches."]


class MeasureReply(TypedDict):
    """Cells to draw. Nothing is rolled."""

    route: Annotated[MeasuredRoute | None, "For a command that moves its actor."]
    area: Annotated[MeasuredArea | None, "For a command with an area that can be laid."]
    refusal: Annotated[replies.Refusal | None, "Why the rules would refuse it, `force` aside."]
    auras: Annotated[list[MeasuredAura] | None, "If no command was given."]


def _listed(cells: Iterable[Cell]) -> list[list[int]]:
    return [list(cell) for cell in cells]


def measure(game: AnyGame, request: MeasureRequest) -> MeasureReply:
    fight = Fight(game, normalize_state(game, request.state), Seeded(""), interactive=False)
    if fight.map is None:
        raise invalid("There is nothing to measure: the state has no map.", "state", "map")
    reply: MeasureReply = {"route": None, "area": None, "refusal": None, "auras": None}
    if request.command is None:
        reply["auras"] = [
            {"bearer": bearer, "condition": condition, "cells": _listed(cells)}
            for bearer, condition, cells in measuring.auras(fight)
        ]
        return reply
    with locate_errors(request.state, ("command",)):
        route, area, refusal = measuring.measure(fight, request.command)
    if route:
        path, cost, ap, provokes = route
        reply["route"] = {"path": _listed(path), "cost": cost, "ap": ap, "provokes": provokes}
    if area:
        reply["area"] = {"cells": _listed(area.cells), "targets": area.targets}
    if refusal:
        reply["refusal"] = {"code": refusal.code, "detail": refusal.detail, "rule": refusal.rule}
    return reply
