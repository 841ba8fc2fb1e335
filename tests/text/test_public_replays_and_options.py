"""The public form also covers what an undo plays again, and the refusals that `options` lists."""

import json

from rulekeeper_schemas import operations

STATE = {"combatants": [{"id": "osk"}, {"id": "lurker", "side": "foes"}]}
PUBLIC = {"withhold": ["lurker"]}


def call(operation, **body):
    return operations.call("shattered-wilds", operation, body)


def test_an_entry_that_is_played_again_withholds_as_any_result_does():
    hurts = [{"type": "damage", "target": who, "amount": 1} for who in ("osk", "lurker", "osk")]
    played = call("resolve", state=STATE, commands=hurts)
    first, *later = [
        {"command": command, "changes": result["changes"]}
        for command, result in zip(hurts, played["results"], strict=True)
    ]
    undo = {"type": "undo", "changes": first["changes"], "later": later}
    shown = call("resolve", state=played["state"], commands=[undo], public=PUBLIC)["public"]
    assert [bool(again["summary"]) for again in shown["results"][0]["replayed"]] == [False, True]
    assert "lurker" not in json.dumps(shown)


def test_an_options_refusal_has_words_for_players():
    state = STATE | {"encounter": {"round": 1, "order": ["lurker", "osk"], "turn": "lurker"}}
    strike = call("options", state=state, actor="osk", public=PUBLIC)["options"][0]
    assert "lurker" in strike["refusal"]["detail"]
    assert strike["public_refusal"] == "It is someone else's turn."
    assert call("options", state=state, actor="osk")["options"][0]["public_refusal"] is None
