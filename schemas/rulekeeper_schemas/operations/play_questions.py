"""Answers a typed question, from the table as the asker knows it."""

from collections.abc import Iterator
from typing import Any, Final

from rulekeeper.core.errors import invalid
from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.model.state import Combatant
from rulekeeper.core.names import title
from rulekeeper.core.players.knowledge import known_state, without
from rulekeeper.core.runtime import positions
from rulekeeper.core.space.cell_names import name_of
from rulekeeper.core.text.phrases import counted, one_line
from rulekeeper.core.text.sentences import field_name
from rulekeeper_schemas.operations.play_shapes import PlayRequest
from rulekeeper_schemas.operations.text import speaking_as
from rulekeeper_schemas.operations.view import SeenCombatant, ViewReply, ViewRequest, view
from rulekeeper_schemas.parsing.commands import Caller, setting_of
from rulekeeper_schemas.parsing.draft import Draft
from rulekeeper_schemas.parsing.questions import Question, question_in
from rulekeeper_schemas.parsing.words import tidied

_QUESTIONS: Final = "You can ask: status, status NAME, map, how far is NAME, whose turn, help."
_EXAMPLES: Final = {
    "strike": "strike NAME with WEAPON",
    "hit": "hit NAME",
    "stride": "move to C4",
    "move": "move to C4",
    "door": "open the door",
    "check": "check STAT",
    "give": "give NAME ITEM",
    "end_turn": "end turn",
    "join": "add 3 goblins",
    "start_encounter": "start combat",
    "adjust": "heal NAME 2",
    "leave": "remove the fallen",
    "rest": "party short rest",
}


def answer_to(game: AnyGame, request: PlayRequest, text: str) -> list[str] | None:
    """None if the text is no question."""
    player, state = request.player, request.state
    fog = request.fog and player is not None
    table = view(game, ViewRequest(state=state, player=player, fog=fog))
    known = known_state(game, state, player)
    unseen = {who.id for who in known.combatants} - {who["id"] for who in table["combatants"]}
    caller = speaking_as(Caller(request.actor, None, (), ()), player)
    draft = Draft(setting_of(game, without(known, unseen), caller))
    if (question := question_in(draft.setting, text)) is None:
        if tidied(text).endswith("?") and not request.pending:
            raise invalid(f"A question is not played. {_QUESTIONS}", "text")
        return None
    if question.topic == "map":
        return table["text"].split("\n") if known.map else ["This fight has no map."]
    if question.topic == "help":
        lines = _help(game, request)
    elif question.topic == "turn":
        lines = _turn(draft, table)
    elif question.topic == "distance":
        lines = _distances(draft, question)
    else:
        lines = _status(draft, table, question)
    return list(map(one_line, lines))


def _help(game: AnyGame, request: PlayRequest) -> Iterator[str]:
    may = request.player.may if request.player else game.command_handlers
    names = [
        name
        for name, handler in game.command_handlers.items()
        if game.has_command(name) and (handler.shape.for_players or name in may) and name != "undo"
    ]
    yield f"Type such as: {'; '.join(line for name, line in _EXAMPLES.items() if name in names)}."
    yield f"Commands: {', '.join(names).replace('_', ' ')}. Spells and feats go by their names."
    yield _QUESTIONS


def _turn(draft: Draft, table: ViewReply) -> Iterator[str]:
    if table["round"] is None:
        yield "No encounter is under way."
        return
    whose = f"{draft.label(table['turn'])}'s" if table["turn"] else "someone else's"
    order = ", ".join(map(draft.label, table["order"]))
    yield f"Round {table['round']}. It is {whose} turn. The order is {order}."


def _status(draft: Draft, table: ViewReply, question: Question) -> Iterator[str]:
    named = [who.id for each in question.about for who in each if isinstance(who, Combatant)]
    if question.topic == "sheet" and not named and draft.actor:
        named = [draft.actor]
    if not named:
        yield from _turn(draft, table)
    for seen in table["combatants"]:
        if seen["id"] in named or not named:
            yield _standing(draft, seen, in_full=bool(named))


def _standing(draft: Draft, seen: SeenCombatant, *, in_full: bool) -> str:
    ground = draft.state.map
    who: Any = draft.combatant(seen["id"])
    points, maxima = seen["points"] or {}, seen["maxima"] or {}
    facts = [f"{field_name(pool)} {points[pool]}/{most}" for pool, most in maxima.items()]
    others = (name for name in points if name not in maxima and points[name] and in_full)
    facts += [f"{field_name(name)} {points[name]}" for name in others]
    facts += map(title, seen["conditions"] + ["withheld"] * seen["withheld"])
    side = f" ({who.side})" if who.side else ""
    at = f" at {name_of(ground.layout, who.at)}" if ground and who.at is not None else ""
    gear = ", ".join(who.gear.values()) if in_full and points else ""
    head = f"{who.label}{side}{at}{': ' if facts else ''}"
    return f"{head}{', '.join(facts)}.{f' Carries {gear}.' if gear else ''}"


def _distances(draft: Draft, question: Question) -> Iterator[str]:
    fight, about = draft.fight, question.about
    if fight.map is None:
        yield "This fight has no map, so distances are the GM's to say."
        return
    layout, actor = fight.map.layout, draft.combatant(draft.actor)
    if len(about) == 1 and actor:
        about = [[actor], *about]
    if len(about) != 2 or min(map(len, about)) > 1:
        raise invalid("Ask from one to another, as in 'how far is NAME from NAME'.", "text")

    def called(place: positions.Place) -> str:
        return place.label if isinstance(place, Combatant) else name_of(layout, place)

    (start,), ends = sorted(about, key=len)
    for end in ends:
        if off := [p for p in (start, end) if isinstance(p, Combatant) and p.at is None]:
            yield f"{off[0].label} is not on the map."
        else:
            far = counted(positions.distance(fight, start, end), layout.grid.unit)
            sight = "" if positions.sees(fight, start, end) else ", and out of sight"
            yield f"{called(end)} is {far} from {called(start)}{sight}."
