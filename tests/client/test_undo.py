import copy
from pathlib import Path

import pytest

from rulekeeper_bridge import Client, RefusedError

STATE = {"combatants": [{"id": "a"}, {"id": "b", "max_vp": 20, "reactions": "ask"}]}
STRIKE = {"type": "strike", "actor": "a", "target": "b"}


@pytest.fixture
def game(server_url):
    with Client(server_url) as client:
        yield client.shattered_wilds({"actions": {"strike": {"ap": 1}}})


def test_an_undo_keeps_the_answers_and_dice_of_a_resumed_command(game):
    commands = [{"type": "damage", "target": "a", "amount": 1}, STRIKE]
    reply = game.resolve(STATE, commands, seed="s")
    with pytest.raises(ValueError, match="the reply that resolved them"):
        game.entries(commands, reply)
    while prompt := reply["prompt"]:
        reply = game.resume(reply, prompt["options"][-1]["value"], state=STATE)
    log = game.entries(commands, reply)
    kept = copy.deepcopy(log)
    preview = game.undo(reply["state"], log, 0)
    assert preview.reply["changes"] == [{"combatant": "a", "field": "vp", "before": 4, "after": 5}]
    assert (preview.differences, log) == ([], kept)
    empty = game.undo(preview.state, preview.entries)
    assert empty.state["combatants"] == game.resolve(STATE)["state"]["combatants"]
    assert empty.entries == []


def test_a_refused_undo_names_the_entry_in_its_way(game):
    commands = [{"type": "join", "combatant": {"id": "c"}}, {"type": "leave", "actor": "c"}]
    reply = game.resolve(STATE, commands)
    with pytest.raises(RefusedError) as raised:
        game.undo(reply["state"], game.entries(commands, reply), 0)
    assert (raised.value.code, raised.value.later) == ("stale", 0)


def test_the_example_in_the_manual(server_url, capsys):
    manual = (Path(__file__).resolve().parents[2] / "docs" / "python-client.md").read_text("utf-8")
    example = manual.split("## Undo\n")[1].split("```python\n")[1].split("```")[0]
    exec(example.replace("http://127.0.0.1:8000", server_url), {})
    printed = capsys.readouterr().out
    assert "bandit's VP goes from 0 to 2." in printed
    assert printed.count("Now:") == 1
