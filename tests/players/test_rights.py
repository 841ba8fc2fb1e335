"""What a player may send. The lists here are written apart from the marks on the shapes."""

import dataclasses
import typing

import pytest

from rulekeeper import GAMES
from rulekeeper.core.errors import ForbiddenError
from rulekeeper.core.model.choices import Answer
from rulekeeper.core.model.serialization import slots_of
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.model.state import Combatant, State
from rulekeeper.core.players.rights import Player, authorize, authorize_answer
from rulekeeper_schemas.operations import load_request
from tests.players.table import STRIKE, WREN, answer, call, play, pointer, sheet, table

GM_COMMANDS = """start_encounter end_encounter join leave adjust place set_map paint zones edit undo
    rest take morale opportunity_attack"""
EVERYWHERE = """choices value using target targets weapon mode extra luck thrown ranged item
    knock_prone push_to push_hexes to path attack spell area ap fp ritual components volume warned
    wish skill action cancel trigger command with extra_strength moves description toward
    away_from"""
ONLY_IN = {
    "cast": "against",
    "door": "id open",
    "check": "stat dc against",
    "damage": """amount pool stamina body damage_class damage_type hit_score parry_score
        dodge_score""",
    "conditions": "add remove name turns source rank custom parameter",
}
OFF_THE_MAP = "distance cover hexes difficult_hexes"
ME = Player(controls=("me",))


def shapes_in(hint, game):
    if dataclasses.is_dataclass(hint) and isinstance(hint, type):
        yield game.shapes.get(hint, hint)
    for argument in typing.get_args(hint):
        yield from shapes_in(argument, game)


def bare(shape):
    """An instance that gives none of its fields, not even the required ones."""
    instance = object.__new__(shape)
    vars(instance).update({slot.attribute: slot.default for slot in slots_of(shape)})
    return instance


def with_one_field(shape, game, within=()):
    """Each field at any depth: the keys that lead to it, and an instance that gives only it."""
    for slot in slots_of(shape):
        if slot.key not in ("type", "actor"):
            yield (slot.key,), {slot.attribute: {"me": "given"}}
        for inner in () if shape in within else dict.fromkeys(shapes_in(slot.hint, game)):
            for keys, fields in with_one_field(inner, game, (*within, shape)):
                yield (slot.key, *keys), {slot.attribute: {"me": copy_with(bare(inner), **fields)}}


def is_allowed(check, *terms):
    try:
        check(ME, *terms)
    except ForbiddenError:
        return False
    return True


@pytest.mark.parametrize("is_on_map", [True, False])
@pytest.mark.parametrize("system", GAMES)
def test_a_player_may_send_exactly_the_listed_fields_of_every_command(system, is_on_map):
    game = GAMES[system]
    ground = load_request(system, "view", {"state": {"map": {}}})[1].state.map
    state = State(combatants=(Combatant(id="me", at=(0, 0)),), map=ground if is_on_map else None)
    walked = 0
    for name, handler in game.command_handlers.items():
        own = {"actor" if hasattr(bare(handler.shape), "actor") else "target": "me"}
        command = copy_with(bare(handler.shape), type=name, **own)
        assert is_allowed(authorize, state, command) == (name not in GM_COMMANDS.split()), name
        listed = f"{EVERYWHERE} {ONLY_IN.get(name, '')} {'' if is_on_map else OFF_THE_MAP}".split()
        for keys, fields in () if name in GM_COMMANDS else with_one_field(handler.shape, game):
            allowed = is_allowed(authorize, state, copy_with(command, **fields | own))
            assert allowed == set(keys).issubset(listed), (name, keys)
            walked += 1
    assert walked > 100


@pytest.mark.parametrize("system", GAMES)
def test_a_player_may_send_exactly_the_listed_fields_of_an_answer(system):
    shape = GAMES[system].shapes[Answer]
    for (key,), fields in with_one_field(shape, GAMES[system]):
        allowed = is_allowed(authorize_answer, copy_with(bare(shape), **fields))
        assert allowed == (key in ("value", "using", "weapon", "mode", "extra", "luck")), key


@pytest.mark.parametrize(
    ("command", "field"),
    [
        (STRIKE | {"distance": 1, "cover": "none"}, "distance"),
        ({"type": "stride", "actor": "wren", "to": [0, 1], "threatened_by": []}, "threatened_by"),
        (STRIKE | {"dice": {"wren": {"attack": [12, 12]}}}, "dice"),
        (STRIKE | {"choices": {"orc": {"defense": "none"}}}, "choices/orc"),
        (STRIKE | {"actor": "orc", "target": "wren"}, "actor"),
        ({"type": "damage", "target": "orc", "amount": 9}, "target"),
        ({"type": "join", "combatant": {"id": "dragon"}}, "type"),
        (
            {"type": "prepare_action", "actor": "wren", "command": {"type": "stun", "modifier": 9}},
            "command/modifier",
        ),
    ],
)
def test_a_list_with_a_forbidden_command_plays_nothing(app, command, field):
    body = {"state": table(), "commands": [STRIKE, command], "player": WREN}
    reply = app.test_client().post("/v1/shattered-wilds/play", json=body)
    assert (reply.status_code, reply.json["code"]) == (403, "forbidden")
    assert pointer(reply.json) == (403, f"/commands/1/{field}")
    assert pointer(call("odds", table(), command=command, player=WREN)) == (
        403,
        f"/command/{field}",
    )


@pytest.mark.parametrize("route", ["play", "parse"])
@pytest.mark.parametrize("text", ["shoot orc +50", "shoot orc rolled 12 12", "join dragon"])
def test_a_typed_line_is_held_to_the_same_list(route, text):
    assert pointer(call(route, table(), text=text, player=WREN)) == (403, "/text")


def test_a_trusting_table_opens_fields_and_commands_for_ones_own_character():
    player = WREN | {"may": ["Modifier", "dice", "rest"]}
    reply = play(table(), text="shoot orc +2 rolled 7 9", player=player)
    assert reply["played"][0]["command"]["dice"]["wren"] == {"attack": [7, 9]}
    assert play(table(None), text="rest", player=player)["played"]
    others = STRIKE | {"dice": {"orc": {"defense": [1, 1]}}}
    assert pointer(play(table(), commands=[others], player=player)) == (403, "/commands/0/dice/orc")


@pytest.mark.parametrize(
    ("player", "field"), [({"controls": ["ren"]}, "controls"), (WREN | {"may": ["dise"]}, "may")]
)
def test_a_slip_in_the_player_is_an_error(player, field):
    assert pointer(call("view", table(), player=player)) == (422, f"/player/{field}/0")


def test_only_the_one_who_is_asked_answers_and_without_a_modifier():
    state = table("orc", wren={"reactions": "ask"}, orc={"at": [1, 0]}, tam={"side": "party"})
    asked = play(state, text="orc strikes wren")
    assert pointer(answer(asked, "dodge", player={"controls": ["tam"]})) == (403, "/answer")
    boosted = {"value": "dodge", "modifier": 50}
    assert pointer(answer(asked, boosted, player=WREN)) == (403, "/answer/modifier")
    assert sheet(answer(asked, boosted), "wren")["vp"] == 5


def test_a_player_rolls_for_a_character_that_is_still_joining():
    asked = play(table(), commands=[{"type": "join", "combatant": {"id": "tam", "rolls": "ask"}}])
    # Initiative is the dice and Awareness and Agility, each +1.
    assert sheet(answer(asked, "7 9", player={"controls": ["tam"]}), "tam")["initiative"] == 18


def test_a_line_is_about_the_players_only_character_unless_it_is_a_plain_check():
    parsed = call("parse", table("orc"), text="check dex", player=WREN)
    assert parsed["commands"][0]["actor"] == "wren"
    assert call("parse", table("orc"), text="check dc=20", player=WREN)["check"] == {"dc": 20}


def test_a_player_ends_or_hands_over_only_their_own_turn():
    end_turn = [{"type": "end_turn"}]
    assert play(table(), commands=end_turn, player=WREN)["state"]["encounter"]["turn"] == "lurker"
    assert play(table("orc"), commands=end_turn, player=WREN)["status"] == 403
    assert play(table("orc"), turn=True, player=WREN)["status"] == 403
    # To the player it seems to be their turn.
    lurking = table("lurker", orc=None)
    assert play(lurking, commands=end_turn, player=WREN)["code"] == "not_your_turn"
    assert play(lurking, turn=True, player=WREN)["code"] == "not_your_turn"


def test_options_are_only_for_ones_own_character():
    assert pointer(call("options", table(), actor="orc", player=WREN)) == (403, "/actor")


def test_a_command_that_names_nobody_can_be_opened_and_still_keeps_the_secrets():
    player = WREN | {"may": ["start_encounter", "end_encounter"]}
    started = play(table(None), text="roll initiative", player=player)
    assert set(started["state"]["encounter"]["order"]) == {"wren", "orc", "lurker"}
    assert [word for word in ("Shade", "lurker") if word in str(started["public"])] == []
    assert play(started["state"], text="end combat", player=player)["state"]["encounter"] is None
    fixed = {"type": "start_encounter", "initiative": {"wren": 99}}
    refused = play(table(None), commands=[fixed], player=player)
    assert pointer(refused) == (403, "/commands/0/initiative")
    opened = player | {"may": ["start_encounter", "initiative"]}
    refused = play(table(None), commands=[fixed | {"initiative": {"orc": 0}}], player=opened)
    assert pointer(refused) == (403, "/commands/0/initiative/orc")


@pytest.mark.parametrize("name", ["undo", "join", "set_map", "paint", "zones"])
def test_a_command_that_cannot_be_opened_is_an_error_in_may(name):
    assert pointer(call("view", table(), player=WREN | {"may": [name]})) == (422, "/player/may/0")
