"""What `import-map` takes, the form of its map, and the command that calls it."""

import json

import pytest

from rulekeeper import GAMES
from rulekeeper_cli.in_process import InProcessClient
from rulekeeper_service.cli import main
from tests.map.test_import import shared_as
from tests.map_import.maps import fault_of, imported, uvtt

WALLED = uvtt([(1, 0), (1, 1)], size=(2, 2), doors=[[(1, 1), (1, 2)]])
WITH_PICTURE = WALLED | {"image": "A" * 3_000_000}


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({}, "Give one of"),
        ({"text": ".", "uvtt": WALLED}, "not uvtt and text"),
        ({"uvtt": WALLED, "grid": "hex"}, "grid applies only to text"),
        ({"text": ".", "legend": {"#": "wall"}}, "legend applies only to share_string"),
        ({"map": {}, "compact": True}, "Only a map with bounds"),
        ({"map": {"walls": [[[0, 0], [5, 5]]]}}, "do not share a side"),
    ],
)
def test_what_would_be_ignored_or_is_wrong_is_refused(body, cause):
    assert cause in fault_of(**body).detail


@pytest.mark.parametrize("system", GAMES)
def test_a_map_changes_form_and_back(system):
    listed = imported(system, uvtt=WALLED)["map"]
    compact = imported(system, map=listed, compact=True)["map"]
    assert (compact["compact"], "walls" in compact) == ({"walls": ["1"]}, False)
    assert imported(system, map=compact, compact=False)["map"] == listed


def test_a_map_is_compact_past_2000_members_unless_it_is_from_a_share_string():
    rock = ("#" * 100 + "\n") * 20
    assert "compact" not in imported(text=rock)["map"]
    assert "terrain" not in imported(text=rock + "#")["map"]
    hexes = [{"q": n % 50, "r": n // 50} for n in range(2001)]
    drawn = {"size": {"width": 99, "height": 99}, "drawings": [{"type": "area", "hexes": hexes}]}
    drawn["drawings"][0]["color"] = "red"
    body = {"share_string": shared_as([], map=drawn), "legend": {"red": "water"}}
    assert "compact" not in imported("shattered-wilds", **body)["map"]
    assert "terrain" not in imported("shattered-wilds", **body, compact=True)["map"]


def test_lists_too_long_to_send_back_are_warned_of():
    reply = imported(text=("#" * 101 + "\n") * 100, compact=False)
    assert len(reply["map"]["terrain"]["solid"]) == 10_100
    assert "more than a request may hold" in reply["warnings"][0]


def test_a_body_too_large_for_its_picture_says_to_leave_that_out(app):
    reply = app.test_client().post("/v1/3d6/import-map", json={"uvtt": WITH_PICTURE})
    assert reply.status_code == 413
    assert "Leave `image` out" in reply.json["detail"]


def test_the_python_client_leaves_the_picture_out():
    reply = InProcessClient().game("3d6").import_map(uvtt=WITH_PICTURE)
    assert reply == imported(uvtt=WALLED)
    assert "image" in WITH_PICTURE


@pytest.fixture
def import_file(tmp_path, capsys):
    def run(name, content, *flags):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return main(["import-map", str(tmp_path / name), *flags]), *capsys.readouterr()

    return run


@pytest.mark.parametrize("name", ["Tomb.DD2VTT", "tomb"])
def test_the_command_takes_a_file_as_it_was_saved(import_file, name):
    status, out, err = import_file(name, "\ufeff" + json.dumps(WITH_PICTURE))
    assert (status, json.loads(out)) == (0, imported(uvtt=WALLED)["map"])
    assert err == "door1 is between A2 and B2.\n"


def test_what_the_command_prints_can_be_pasted_into_a_fight_file(import_file, tmp_path, capsys):
    _, out, err = import_file("room.txt", "A\"~\r\n.'B", "--compact", "--grid", "hex")
    assert "Place A is at A1.\nPlace B is at C2." in err
    ann, bo = "{id: ann, side: a, at: [0, 0]}", "{id: bo, side: b, at: [2, 1]}"
    fight = tmp_path / "fight.yaml"
    fight.write_text(f"system: shattered-wilds\nstate:\n  map: {out}  combatants: [{ann}, {bo}]")
    assert main(["simulate", str(fight), "--fights", "1", "--tactic", "basic", "-j", "1"]) == 0


def test_the_picture_shows_all_of_a_large_map_in_the_characters_that_drew_it(import_file):
    corner = '#=~:"Q'
    drawing = ("." * 45 + "\n") * 19 + corner.rjust(45, ".")
    status, out, _ = import_file("hall.txt", drawing, "--picture")
    *_, last_row, key = out.splitlines()
    assert (status, last_row[:3], last_row[-11:]) == (0, "20 ", " ".join(corner))
    assert key == '# solid  = low  ~ water  : difficult  " vegetation'


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.uvtt", json.dumps(WALLED)[:40], "cut short"),
        ("a.uvtt", "[]", "one JSON object"),
        ("a.uvtt", json.dumps(uvtt([(0, None)])), "line_of_sight[0][0]: Expected a position"),
        ("a.png", b"\x89PNG", "not text in UTF-8"),
        ("a.txt", "#?", "a.txt: Unknown character '?' at line 1, column 2"),
        ("a.txt", "", "blank"),
    ],
)
def test_the_command_names_what_is_wrong_with_a_file(import_file, name, content, cause):
    status, out, err = import_file(name, content)
    assert (status, out) == (2, "")
    assert cause in err
