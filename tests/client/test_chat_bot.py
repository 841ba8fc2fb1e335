import json
import runpy
import subprocess
import sys
from pathlib import Path

from rulekeeper_bridge import Table
from rulekeeper_cli.in_process import InProcessClient

BOT = Path(__file__).resolve().parents[2] / "examples" / "chat_bot.py"


def test_the_bot_runs_an_evening_over_two_sittings(server_url, tmp_path):
    def sitting(*lines):
        run = subprocess.run(
            [sys.executable, BOT, server_url, "a"],
            input="".join(f"{line}\n" for line in lines),
            cwd=tmp_path,
            text=True,
            capture_output=True,
        )
        assert run.returncode == 0, run.stderr
        return run.stdout, run.stderr

    assert len(BOT.read_text("utf-8").splitlines()) < 60
    chat, _ = sitting("gm: party check perception dc 15", "hello", "ann: 1 1")
    assert chat.endswith("@ann That question is for someone else.\n")
    chat, aside = sitting(
        *("ben: 7 9", "gm: add 2 goblins; add a wolf withheld", "gm: set foes 1 vp", "ann: status"),
        *("gm: start combat, foes surprised", "ben: 12 12", "ben: hit gob 1 twice", "ben: 12 12"),
        *("gm: undo", "gm: damage foes 1", "gm: end combat", "gm: revia takes goblin 1's dagger"),
        *("ann: give wren the dagger", "gm: remove the dead, short rest", "ben: inventory"),
    )
    assert ("Wolf" in aside, "Wolf" in chat) == (True, False)
    for told in ("Goblin 2 (foes) joins", "The order is Wren", "won by party", "Wren: Short Rest"):
        assert told in chat
    assert chat.endswith("Carries Rapier, Dagger.\n")
    left = json.loads((tmp_path / "fight.json").read_text("utf-8"))["state"]["combatants"]
    assert [who["id"] for who in left] == ["Revia", "Wren"]


def table_of(tmp_path, *combatants):
    order = [who["id"] for who in combatants]
    state = {"combatants": combatants, "encounter": {"round": 1, "order": order, "turn": order[0]}}
    return Table.create(tmp_path / "fight.json", InProcessClient(), "shattered-wilds", state)


def test_a_player_is_refused_what_is_the_gms(tmp_path, capsys):
    revia = {"id": "Revia", "side": "party", "equipment": ["bow"]}
    table = table_of(tmp_path, revia, {"id": "troll", "side": "raiders"})
    hear = runpy.run_path(str(BOT))["hear"]
    for line in ("shoot troll +50", "shoot troll rolled 12 12", "join dragon", "undo"):
        hear(table, "ann", line)
    chat = capsys.readouterr().out.splitlines()
    assert [line.startswith("@ann Only the GM may") for line in chat] == [True] * 3 + [False]
    assert table.log == []
    hear(table, "ann", "shoot troll")
    assert len(table.log) == 1


def test_monsters_who_have_given_up_are_played_for_one_round(tmp_path):
    coward = {"tactic": {"flee_below": 90}, "vp": 1}
    table = table_of(tmp_path, *({"id": side, "side": side, **coward} for side in "ab"))
    runpy.run_path(str(BOT))["hear"](table, "gm", "monsters")
    assert (table.view()["round"], table.view()["winner"]) == (2, None)
