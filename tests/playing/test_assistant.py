import asyncio
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import mcp
import pytest

from tests.hosting.programs import after
from tests.importing.sheets import TEXT, packed
from tests.playing.conftest import Told, run_async
from tests.tactics.table import WILDS, fight, foe, hero

ROOT = Path(__file__).resolve().parents[2]
PROTOCOLS = {"auto": "2026-07-28", "legacy": "2025-11-25"}
USUAL_RESULT = 2000


@pytest.mark.slow
@pytest.mark.parametrize(
    ("system", "modes"), [(WILDS, ("auto", "legacy")), ("3d6", ("legacy", "auto"))]
)
def test_a_whole_fight_over_stdio_with_a_restart_at_a_question(assistant, system, modes):
    arguments = ["-m", "rulekeeper_service", "mcp", "--folder", str(assistant.folder)]
    server = mcp.StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ))

    async def call(client, tool, **given):
        told = Told.of(await client.call_tool(tool, {"fight": "Duel", **given}))
        assert not told.is_error, told.text
        assert len(told.text.encode()) < USUAL_RESULT
        return told.text

    async def next_move(client, last):
        """Goes only by what the last result said, as an assistant would."""
        if last.endswith("Next: answer."):
            options = re.findall(r"^- (.*?):", last, re.MULTILINE) or ["roll"]
            return await call(client, "answer", answer=options[-1])
        if "play_turns" in last:
            return await call(client, "play_turns")
        best = (await call(client, "advise")).splitlines()[1]
        return await call(client, "play", commands=[json.loads(best)])

    async def play_until(client, last, words):
        for _ in range(300):
            if words in last:
                return last
            last = await next_move(client, last)
        pytest.fail(f"Never told: {words}")

    async def two_sittings():
        async with mcp.Client(server, mode=modes[0]) as client:
            assert client.protocol_version == PROTOCOLS[modes[0]]
            await call(client, "start_fight", system=system)
            saved = assistant.table.path
            saved.write_text(json.dumps(json.loads(saved.read_bytes()) | {"seed": "fixed"}))
            ada = {"id": "Ada", "template": "guard", "rolls": "ask"}
            await call(client, "add_character", sheet=ada)
            for name in ("Bones", "Rattle"):
                sheet = {"id": name, "template": "skeleton"}
                await call(client, "add_character", sheet=sheet, side="dead", player=False)
            last = await call(client, "play", line="start encounter")
            last = await play_until(client, await next_move(client, last), "Next: answer.")
        async with mcp.Client(server, mode=modes[1]) as client:
            assert client.protocol_version == PROTOCOLS[modes[1]]
            assert last.splitlines()[-2] == (await call(client, "look")).splitlines()[-1]
            await play_until(client, last, "No two sides are still fighting.")

    run_async(two_sittings())
    up = [who for who in assistant.table.view()["combatants"] if not who["down"]]
    assert len({who["side"] for who in up if "withdrawing" not in who["conditions"]}) == 1
    assistant.does("play", line="end encounter")


def test_a_dozen_tools_are_described_in_12_kb(assistant):
    async def described():
        async with assistant.client() as client:
            return await client.list_tools(), client.instructions

    listed, instructions = run_async(described())
    text = listed.model_dump_json(by_alias=True, exclude_none=True) + instructions
    assert len(listed.tools) <= 12
    assert len(text.encode()) < 12_000


@pytest.mark.parametrize("example", ["shattered-wilds-map.yaml", "3d6-4v6.yaml"])
def test_results_for_ten_combatants_are_under_2_kb_and_never_hold_the_seed(assistant, example):
    shutil.copy(ROOT / "examples" / example, assistant.folder)
    results = [assistant.does("start_fight", file=example)]
    saved = assistant.table.path
    saved.write_text(json.dumps(json.loads(saved.read_bytes()) | {"seed": "s33d"}))
    results += [assistant.does("play", line="start encounter"), assistant.does("advise")]
    for _ in range(3):
        turn = assistant.table.view()["turn"]
        is_players = any(
            c["player"] for c in assistant.table.state["combatants"] if c["id"] == turn
        )
        results.append(assistant.does("play_turns", actor=turn if is_players else None))
    results += [assistant.does("look"), assistant.does("look", log=10)]
    results += [assistant.does("look_up", query=q) for q in ("feats", "hit", "dragon", "a")]
    assert [text for text in results if len(text.encode()) >= USUAL_RESULT or "s33d" in text] == []


def test_a_crowd_of_monsters_plays_over_several_short_results(assistant):
    crowd = [foe(f"foe {number}", tactic="basic") for number in range(12)]
    assistant.sits_at(fight(*crowd, hero(player=True, max_vp=900)))
    results = [assistant.does("play_turns")]
    while "play_turns" in results[-1]:
        results.append(assistant.does("play_turns"))
    assert max(map(len, results)) < USUAL_RESULT < sum(map(len, results))
    assert assistant.table.view()["turn"] == "hero"


def test_a_typed_question_is_answered_and_a_group_is_undone_whole(assistant):
    assistant.sits_at({"combatants": [hero()]})
    assistant.does("play", line="add 3 goblins")
    assert "Goblin 3" in assistant.does("play", line="status")
    assert "Goblin 1" in assistant.does("undo")
    assert assistant.table.log == []


def test_a_name_starts_no_line_and_comes_back_as_it_can_be_sent(assistant):
    name = "Zo\xeb\xa0\U0001f469\u200d\U0001f52c"
    assistant.sits_at(fight(hero(id=name), foe(name="x\nThe fight is won", player=True)))
    assert "\nThe fight" not in assistant.does("play", line="end turn")
    assert json.loads(assistant.does("look", sheet=name))["id"] == name


def test_odds_are_those_of_the_dice(assistant):
    assistant.does("start_fight", system="3d6")
    assistant.does("add_character", sheet={"id": "Ada", "template": "bandit"})
    # Willpower is 10, and 108 of the 216 rolls of 3d6 are 10 or less.
    assert "Success: 50.0%" in assistant.does("odds", line="ada check willpower")


def test_difficulty_advice_rules_and_a_players_view_change_nothing(assistant):
    lurker = foe("lurker", withheld=True, max_vp=1, stats={"body": -3})
    assistant.sits_at(fight(hero(max_vp=900, max_fp=900, max_sp=900), lurker))
    before = assistant.files()
    assert assistant.does("difficulty").startswith("Easy: party wins 100%")
    assert "lurker" in assistant.does("look")
    assert "lurker" not in assistant.does("look", seen_by="HERO")
    assert json.loads(assistant.does("look", sheet="hero"))["max_vp"] == 900
    assert assistant.does("look_up", query="Shrug Off").startswith("action.shrug_off (book): ")
    assert "cover" in assistant.does("look_up", query="how does cover work?").partition(" ")[0]
    assert assistant.files() == before


def test_a_character_is_imported_as_a_players_who_is_asked(assistant):
    (assistant.folder / "Zoe.txt").write_text(f"{packed(TEXT)}\r\n", "utf-8-sig")
    assistant.does("start_fight", system=WILDS, edition="2026-02")
    assistant.does("add_character", file="Zoe.txt")
    (zoe,) = assistant.table.state["combatants"]
    assert (zoe["level"], zoe["side"], zoe["player"], zoe["reactions"]) == (5, "party", True, "ask")


def test_a_map_comes_from_a_drawing_or_from_a_file_with_a_large_picture(assistant):
    assistant.sits_at({"combatants": [hero()]})
    assistant.does("import_map", text="..#\n...")
    assert assistant.table.state["map"]["terrain"]["solid"] == [[2, 0]]
    resolution = {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 2, "y": 1}}
    wall = [{"x": 1, "y": 0}, {"x": 1, "y": 1}]
    saved = {"resolution": resolution, "line_of_sight": [wall], "image": "A" * 3_000_000}
    (assistant.folder / "Hall.DD2VTT").write_text(json.dumps(saved), "utf-8-sig")
    assistant.does("import_map", file="Hall.DD2VTT")
    assert assistant.table.state["map"]["walls"] == [[[0, 0], [1, 0]]]


def test_calls_at_once_are_all_played_and_a_refusal_tells_what_was(assistant):
    assistant.sits_at(fight(hero(), foe()))

    async def at_once():
        async with assistant.client() as client:
            stats = ("str", "dex", "con", "int", "wis", "cha", "div", "fow")
            checks = [{"fight": "duel", "line": f"check {stat}"} for stat in stats]
            return await asyncio.gather(*(client.call_tool("play", check) for check in checks))

    assert not any(result.is_error for result in run_async(at_once()))
    assert len(assistant.table.log) == 8
    told = assistant.call("play", {"fight": "duel", "line": "end turn; hero strike foe"})
    assert told.is_error
    assert told.text.splitlines()[0] == assistant.table.log[8]["brief"]
    assert told.text.splitlines()[1].startswith("That much was played. Then: ")


@pytest.mark.parametrize(
    ("tool", "arguments", "cause"),
    [
        ("look", {"log": "2"}, "/log: Expected an integer"),
        ("look", {"log": True}, "/log: Expected an integer"),
        ("look", {"log": 2, "sheet": "hero"}, "at most one of"),
        ("look", {"fight": "dual"}, "did you mean 'duel'?"),
        ("play", {"line": "end turn", "seed": "mine"}, "Unknown field 'seed'"),
        ("play", {}, "exactly one of: line, commands"),
        ("play", {"commands": [{"type": "wish"}]}, "wish"),
        ("answer", {"answer": "dodge"}, "No question is waiting"),
        ("play_turns", {}, "No monster is to play"),
        ("start_fight", {"fight": "new", "system": "chess"}, "/system"),
        ("roll", {}, "Unknown tool"),
    ],
)
def test_a_bad_call_is_refused_by_its_cause(assistant, tool, arguments, cause):
    assistant.sits_at(fight(hero(player=True), foe()))
    assert cause in assistant.is_refused(tool, **arguments)


@pytest.mark.slow
def test_without_the_extra_the_command_says_how_to_install_it():
    command = [*after("import sys; sys.modules['mcp'] = None"), "mcp"]
    ran = subprocess.run(command, capture_output=True, text=True)
    assert (ran.returncode, ran.stdout) == (2, "")
    assert ran.stderr.endswith('-m pip install --editable ".[mcp]"\n')
