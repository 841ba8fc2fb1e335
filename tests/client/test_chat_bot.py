import json
import runpy
import subprocess
import sys
from pathlib import Path

from rulekeeper_bridge import Table
from rulekeeper_cli.in_process import InProcessClient

BOT = Path(__file__).resolve().parents[2] / "examples" / "chat_bot.py"


def test_the_bot_plays_over_two_sittings_and_never_names_the_withheld(server_url, tmp_path):
    def sitting(*lines):
        run = subprocess.run(
            [sys.executable, BOT, server_url, "a"],
            input="".join(f"{line}\n" for line in lines),
            cwd=tmp_path,
            text=True,
            capture_output=True,
        )
        assert run.returncode == 0, run.stderr
        assert "Imp" not in run.stdout
        assert "Imp: Strike on Revia" in run.stderr
        return run.stdout, json.loads((tmp_path / "fight.json").read_text("utf-8"))["log"]

    # Wren rolls Initiative, and the Imp attacks.
    chat, log = sitting("ben: 1 1", "hello", "ben: dodge")
    assert chat.endswith("@ben That question is for someone else.\n")
    chat, log = sitting("ann: dodge", "ann: no", "gm: undo", "gm: imp stirke")
    assert chat.startswith("Revia: Defence against Someone unseen's Strike?")
    assert "Revia: VP 5 to 2" in chat
    assert [entry["command"]["type"] for entry in log] == ["start_encounter", "strike"]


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
