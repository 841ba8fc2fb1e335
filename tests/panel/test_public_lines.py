"""Each entry of the log holds what players may read of it, and nothing more."""

import json

from tests.panel.panel_page import SHEETS, WILDS, duel, in_encounter

SHADE = {"id": "shade", "name": "Shade", "side": "foes", "withheld": True, **SHEETS[WILDS]}


def test_entries_are_worded_for_players(open_panel):
    fight = duel(WILDS, {"reactions": "auto"}, {"hidden": True, "max_vp": 77, "vp": 77})
    panel = open_panel(in_encounter(fight, SHADE))
    panel.damage("Bo", 2)
    panel.damage("Shade", 1)
    panel.key("n")
    panel.key("p")
    panel.key("p")
    panel.reload()
    log = panel.exported()["log"]
    told = [(entry["title"], entry["public"]) for entry in log]

    assert "Bo: loses VP" in log[0]["public"][0]
    assert log[1]["public"] == []
    assert log[2]["public"][0].endswith("It is Bo's turn.")
    # To the players the turn passes from Bo to Ann, and the one between is not there.
    assert [lines for title, lines in told if title.startswith("Bo")][-1][0].endswith("Ann's turn.")
    assert told[-1] == ("Shade: End turn", [])
    public = json.dumps([lines for _, lines in told])
    assert "Shade" not in public
    assert "77" not in public
    assert "75" not in public
