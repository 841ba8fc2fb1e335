"""The route that shows the table: `view`."""

from dataclasses import dataclass
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Annotated, Any, Final, TypedDict

from rulekeeper.core.errors import invalid
from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.model.map import Map
from rulekeeper.core.model.serialization import to_json
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.model.state import Combatant
from rulekeeper.core.names import title
from rulekeeper.core.players.fog import (
    Memory,
    cells_in_sight,
    known_part,
    memory_of,
    out_of_sight,
    side_of,
)
from rulekeeper.core.players.knowledge import known_state, without
from rulekeeper.core.runtime import positions
from rulekeeper.core.runtime.conditions import names_in_force
from rulekeeper.core.runtime.dice_source import Seeded
from rulekeeper.core.runtime.fight import AnyFight, Fight
from rulekeeper.core.space.grids import Cell
from rulekeeper.core.text.phrases import counted, one_line
from rulekeeper.core.text.picture import picture
from rulekeeper.core.text.sentences import field_name
from rulekeeper_schemas.operations import requests

_LETTERS: Final = ascii_uppercase + ascii_lowercase + digits
_DOORS_LISTED: Final = 5


@dataclass(kw_only=True)
class ViewRequest(requests.WithRules):
    """The table to look at. With no `player`, it is the GM who looks."""

    state: requests.GivenState
    player: requests.Sender = None
    fog: Annotated[
        bool,
        "Leaves out the cells and creatures that the player's side cannot see. A player who "
        "controls nobody sees what the sides with a `player` see.",
    ] = False
    memory: Annotated[
        Memory | None,
        "With `fog`, the `memory` of the last reply for this map. Ground once seen then stays.",
    ] = None


class SeenCombatant(TypedDict):
    """Someone at the table."""

    id: Annotated[str, "Its id."]
    name: Annotated[str, "Its name, or else its id."]
    letter: Annotated[str, "What stands for it in `text`."]
    side: Annotated[str | None, "Its side."]
    at: Annotated[list[int] | None, "Its cell; null off the map."]
    cell: Annotated[str | None, "That cell's name, such as `C4`; null on a map without bounds."]
    elevation: Annotated[int, "How many levels it is above the ground."]
    cells: Annotated[list[list[int]], "The cells that it fills."]
    conditions: Annotated[list[str], "Sorted names of all conditions in force."]
    down: Annotated[bool, "Whether it has fallen."]
    hidden: Annotated[bool, "Whether its numbers are kept from players."]
    withheld: Annotated[bool, "Whether it is kept from the players who do not control it."]
    points: Annotated[dict[str, int] | None, "Its points and counters; null if they are hidden."]
    maxima: Annotated[dict[str, int] | None, "The maximum of each pool; null if they are hidden."]


class ViewReply(TypedDict):
    """The table as one person sees it."""

    combatants: Annotated[list[SeenCombatant], "Those who are known to be there."]
    round: Annotated[int | None, "The round; null with no encounter."]
    order: Annotated[list[str], "The ids of those in `combatants` who take turns, first to last."]
    turn: Annotated[str | None, "Whose turn it is, or the next turn of someone in `combatants`."]
    winner: Annotated[str | None, "As in `play`, among `combatants`."]
    contested: Annotated[bool, "Whether any two of `combatants` are still fighting each other."]
    map: Annotated[
        Map | None, "The map, never in the compact form. With `fog`, only what is in `explored`."
    ]
    seen: Annotated[list[list[int]] | None, "With `fog` on a map, the cells that are in sight."]
    explored: Annotated[list[list[int]] | None, "Those cells, and the ones in `memory`."]
    memory: Annotated[Memory | None, "With `fog` on a map, what to send with the next request."]
    corner: Annotated[list[int] | None, "The column and the row of A1, if the cells have names."]
    text: Annotated[str, "All of this in lines of plain text, for a font of fixed width."]


def view(game: AnyGame, request: ViewRequest) -> ViewReply:
    player = request.player
    if request.fog and player is None:
        raise invalid("fog is what a player's side can see: give the player.", "fog")
    if request.memory and not request.fog:
        raise invalid("memory is of what the fog has shown: set fog.", "memory")
    state = known_state(game, request.state, player)
    fight = Fight(game, state, Seeded(""), interactive=False)
    is_foggy = bool(request.fog and state.map)
    side = side_of(fight, player.controls) if player else []
    if is_foggy:
        state = without(state, out_of_sight(fight, side, state.combatants))
    present, ground, seen, explored = list(state.combatants), state.map, None, None
    if player and ground:
        # A lock is found by trying the door.
        ground = copy_with(ground, doors=tuple(copy_with(d, locked=False) for d in ground.doors))
    if is_foggy and ground:
        memory, seen = request.memory or Memory(), cells_in_sight(fight, side, present)
        explored = seen | memory.cells()
        ground = known_part(ground, seen, explored, memory)
    own = player.controls if player else [who.id for who in present]
    combatants = [
        _seen(fight, who, _LETTERS[n : n + 1] or "?", is_open=who.id in own or not who.hidden)
        for n, who in enumerate(present)
    ]
    encounter, bounds = state.encounter, state.map.bounds if state.map else None
    reply: ViewReply = {
        "combatants": combatants,
        "round": encounter.round if encounter else None,
        "order": list(encounter.order) if encounter else [],
        "turn": encounter.turn if encounter else None,
        "winner": game.winner(present),
        "contested": game.is_contested(present),
        "map": to_json(ground and ground.expanded()),
        "seen": None if seen is None else to_json(sorted(seen)),
        "explored": None if explored is None else to_json(sorted(explored)),
        "memory": to_json(memory_of(ground, explored) if ground and explored is not None else None),
        "corner": to_json(bounds and bounds.corner),
        "text": "",
    }
    # The picture of a large map is of the part around whoever of its own has the turn.
    mine = sorted(present, key=lambda who: (who.id not in own, who.id != reply["turn"]))
    centre = next((who.at for who in mine if who.at), (0, 0))
    lines = []
    if ground:
        # Cells have the same names in the fog, although the map that it shows has no edge.
        lines = picture(copy_with(ground, bounds=bounds), _tokens(combatants), centre, explored)
    lines += map(one_line, [*_roster(reply), *_doors(fight, ground, centre)])
    reply["text"] = "\n".join(lines)
    return reply


def _seen(fight: AnyFight, who: Combatant, letter: str, *, is_open: bool) -> SeenCombatant:
    game, is_placed = fight.game, positions.on_map(fight, who)
    points = {name: getattr(who, name) for name in game.point_fields}
    return {
        "id": who.id,
        "name": who.label,
        "letter": letter,
        "side": who.side,
        "at": to_json(who.at) if is_placed else None,
        "cell": positions.name_of(fight, who.at)
        if who.at and fight.map and fight.map.bounds
        else None,
        "elevation": who.elevation,
        "cells": to_json(positions.cells_of(fight, who)) if is_placed else [],
        "conditions": names_in_force(who) + ["dead"] * (not who.is_alive),
        "down": game.is_down(who),
        "hidden": who.hidden,
        "withheld": who.withheld,
        "points": points | game.counters_of(who) if is_open else None,
        "maxima": {pool: game.bounds(who, pool)[1] for pool in game.pools} if is_open else None,
    }


def _tokens(combatants: list[SeenCombatant]) -> dict[Cell, str]:
    """Whoever is up is drawn over whoever lies in the same cell."""
    layered = sorted(combatants, key=lambda who: not who["down"])
    return {(q, r): who["letter"] for who in layered for q, r in who["cells"]}


def _roster(table: ViewReply) -> list[str]:
    places = {who: place for place, who in enumerate(table["order"])}
    lines = [f"Round {table['round']}"] if table["round"] else []
    for who in sorted(table["combatants"], key=lambda who: places.get(who["id"], len(places))):
        points: Any = who["points"]
        facts = [f"{field_name(p)} {points[p]}/{most}" for p, most in (who["maxima"] or {}).items()]
        facts += map(title, who["conditions"] + ["withheld"] * who["withheld"])
        side = f" ({who['side']})" if who["side"] else ""
        at = f" at {who['cell'] or who['at']}" if who["at"] else ""
        at += f", {counted(who['elevation'], 'level')} up" if who["at"] and who["elevation"] else ""
        head = f"{'>' if who['id'] == table['turn'] else ' '} {who['letter']} {who['name']}"
        lines.append(f"{head}{side}{at}{': ' if facts else ''}{', '.join(facts)}")
    return lines


def _doors(fight: AnyFight, ground: Map | None, centre: Cell) -> list[str]:
    """The nearest few, by the ids that a command takes."""
    doors = sorted(
        ground.doors if ground else (),
        key=lambda door: positions.distance(fight, centre, door.sides[0][0]),
    )
    told = []
    for door in doors[:_DOORS_LISTED]:
        where = "-".join(positions.name_of(fight, cell) for cell in door.sides[0])
        told.append(
            f"{door.id} at {where} ({'open' if door.open else 'shut'}{', locked' * door.locked})"
        )
    return [f"Doors: {', '.join(told)}"] if told else []
