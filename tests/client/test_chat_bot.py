import json
import subprocess
import sys
from pathlib import Path

BOT = Path(__file__).resolve().parents[2] / "examples" / "chat_bot.py"


def test_the_bot_plays_a_fight_over_two_sittings(server_url, tmp_path):
    def sitting(*lines):
        run = subprocess.run(
            [sys.executable, BOT, server_url, "a"],
            input="".join(f"{line}\n" for line in lines),
            cwd=tmp_path,
            text=True,
            capture_output=True,
        )
        assert (run.returncode, run.stderr) == (0, "")
        return run.stdout, json.loads((tmp_path / "fight.json").read_text("utf-8"))

    # A face that no die has, Initiative, a slip, two refused commands, and a sound one.
    told, saved = sitting("13 1", "12 12", "stirke", "get up", "bandit strike", "damage bandit 2")
    assert "Answer with" in told
    assert "did you mean 'strike'" in told
    assert "someone else's turn" in told
    assert "Bandit: loses VP" in told
    assert "5 to 3" not in told
    assert [who["vp"] for who in saved["combatants"]] == [6, 3]

    # The Bandit attacks twice. Revia declines to react, and rolls too well to be hit.
    defence = ("", "12 12")
    told, saved = sitting("end turn", *defence, *defence, "damage bandit 3")
    assert told.count("on Revia, failure") == 2
    assert told.endswith("The fight is over.\n")
    assert (saved["encounter"]["round"], saved["combatants"][1]["vp"]) == (2, 0)
