import json
import os
import re
import stat
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from rulekeeper_bridge import Client, RefusedError, ServiceError, Table, TableFileError
from rulekeeper_cli.in_process import InProcessClient
from tests.tactics.table import fight, foe, hero

VERSION_1 = Path(__file__).with_name("saved-table-1.json")
"""Saved in the middle of a monster's turn. Never regenerate it: every release must open it."""
HERE = InProcessClient()
ANN = {"controls": ["hero"]}
DUEL = fight(foe(tactic="basic"), hero(reactions={"defense": "ask"}, max_vp=30))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "fight.json"


@pytest.fixture
def table(path):
    return Table.create(path, HERE, "shattered-wilds", DUEL, seed="a")


def refusal(call, *arguments, **keywords):
    with pytest.raises(RefusedError) as raised:
        call(*arguments, **keywords)
    return raised.value.code


def test_it_plays_and_fails_alike_over_http_and_in_process(server_url, tmp_path):
    def sitting(client, path):
        table = Table.create(path, client, "shattered-wilds", DUEL, seed="a")
        for call in (
            lambda: table.play("strike foe", player=ANN),
            lambda: table.play("stirke"),
            lambda: table.play("\ud800"),
            lambda: table.play(turn=True, events=True),
            lambda: table.answer("dodge", player={"controls": []}),
            lambda: table.answer("dodge", player=ANN),
            table.undo,
            lambda: table.undo().summary,
            lambda: table.view(player=ANN),
            table.game.catalogue,
            path.read_bytes,
        ):
            try:
                yield call()
            except ServiceError as error:
                yield type(error).__name__, error.problem

    with Client(server_url) as client:
        remote = list(sitting(client, tmp_path / "remote.json"))
    assert remote == list(sitting(HERE, tmp_path / "local.json"))
    raised = [each[0] for each in remote if isinstance(each, tuple)]
    assert raised == ["RefusedError", "InvalidError", "ServiceError", "ForbiddenError"]


def test_an_open_question_holds_everyone_up_and_is_asked_again_after_a_restart(table, path):
    assert refusal(table.answer, "dodge") == "no_question"
    asked = table.play(turn=True)
    table = Table.open(path, HERE)
    assert refusal(table.play, "stride", player=ANN) == "question_open"
    assert refusal(table.play, "end turn") == "question_open"
    assert refusal(table.undo, 0) == "question_open"
    assert table.ask() == asked
    table.answer("dodge", player=ANN)
    table.answer("default")
    assert (table.is_waiting, table.view()["turn"]) == (False, "hero")


def test_an_undo_goes_further_back_each_time_and_repeats_no_dice(path):
    state = fight(foe(), hero(reactions="ask", rolls="ask", max_vp=30))
    table = Table.create(path, HERE, "shattered-wilds", state, seed="a")
    start, shown = table.state["combatants"], []
    for _ in range(3):
        table.play("foe strike hero")
        shown.append(table.answer("none")["prompt"]["default"])
        assert table.undo() is None
        table = Table.open(path, HERE)
    assert len(set(map(tuple, shown))) == 3

    table.play("damage foe 1; damage foe 2; damage foe 1")
    table.undo(0)
    assert "VP 5 to 3" in table.log[0]["brief"]
    table.undo()
    table.undo()
    assert refusal(table.undo) == "nothing_to_undo"
    assert Table.open(path, HERE).state["combatants"] == start


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_failed_save_changes_nothing(table, path, monkeypatch, step):
    def fail(*_):
        raise OSError(28, "No space left on device")

    before = (table.state, table.log, path.read_bytes())
    with monkeypatch.context() as patch:
        patch.setattr(os, step, fail)
        with pytest.raises(TableFileError, match="No space left"):
            table.play("damage hero 1")
    assert (table.state, table.log, path.read_bytes()) == before
    assert list(path.parent.iterdir()) == [path]
    table.play("damage hero 1")
    assert os.name == "nt" or stat.S_IMODE(path.stat().st_mode) == 0o600


def test_no_other_fight_is_overwritten(table, path):
    Table.open(path, HERE).play("damage hero 1")
    saved = path.read_bytes()
    with pytest.raises(TableFileError, match="already exists"):
        Table.create(path, HERE, "shattered-wilds", DUEL)
    with pytest.raises(TableFileError, match="Something else has changed"):
        table.play("damage hero 2")
    assert path.read_bytes() == saved


@pytest.mark.skipif(os.name == "nt", reason="Windows takes no lock")
def test_no_other_table_can_save_between_the_check_and_the_renaming(table, path, monkeypatch):
    import fcntl  # noqa: PLC0415 - not on Windows

    def replace_if_locked(*paths):
        folder = os.open(path.parent, os.O_RDONLY)
        with pytest.raises(BlockingIOError):
            fcntl.flock(folder, fcntl.LOCK_SH | fcntl.LOCK_NB)
        os.close(folder)
        os.rename(*paths)

    monkeypatch.setattr(os, "replace", replace_if_locked)
    table.play("damage hero 1")
    assert len(Table.open(path, HERE).log) == 1


def test_threads_lose_no_change_and_a_reply_is_the_callers_own(table):
    with ThreadPoolExecutor(4) as threads:
        for reply in list(threads.map(table.play, ["damage hero 1"] * 8)):
            reply["state"].clear()
    assert (len(table.log), table.state["combatants"][1]["vp"]) == (8, 22)


def test_version_1_opens_and_plays_on_however_an_editor_saved_it(path):
    path.write_text(VERSION_1.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    table = Table.open(path, HERE)
    assert table.ask()["prompt"]["text"].startswith("Zoë: Defence")
    table.answer("dodge", player=ANN)
    assert [entry["command"]["type"] for entry in table.log] == ["strike", "strike", "end_turn"]
    for _ in range(3):
        table.undo()
    assert table.view()["combatants"][1]["points"]["vp"] == 30


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (b'{"format": "rulekeeper-ta', "not JSON"),
        (b"[]", "not a Table's file"),
        ({"format": "rulekeeper-panel"}, "not a Table's file"),
        ({"version": 2}, "Upgrade Rulekeeper"),
        ({"notes": ""}, 'unknown field "notes"'),
        ({"seed": None}, '"seed" is missing'),
        ({"log": [{}]}, "Entry 1"),
        ({"system": "chess"}, "chess"),
        ({"state": {"combatants": 3}}, "/state/combatants"),
        ({"pending": {}}, "/pending"),
    ],
)
def test_a_bad_file_is_refused_by_its_cause_and_is_left_alone(path, damage, cause):
    if isinstance(damage, dict):
        damage = json.dumps(json.loads(VERSION_1.read_bytes()) | damage).encode()
    path.write_bytes(damage)
    with pytest.raises(TableFileError, match=cause):
        Table.open(path, HERE)
    assert path.read_bytes() == damage


def test_the_examples_in_the_manual(server_url, tmp_path, monkeypatch, capsys):
    manual = (VERSION_1.parents[2] / "docs" / "python-client.md").read_text("utf-8")
    section = manual.split("## A table\n")[1].split("\n## ")[0]
    monkeypatch.chdir(tmp_path)
    for example in re.findall(r"```python\n(.*?)```", section, re.DOTALL):
        exec(example.replace("http://127.0.0.1:8000", server_url), {})
    printed = capsys.readouterr().out
    assert printed.startswith("Revia: roll 2d12")
    assert "B Bandit (raiders)" in printed
