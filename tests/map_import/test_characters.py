"""Rooms drawn in characters."""

import pytest

from tests.map_import.maps import fault_of, imported, sides

ROOM = """\
#+#!#
A=~:"
A.'.1
"""


def test_each_character_is_a_cell():
    reply = imported(text=ROOM)
    ground = reply["map"]
    assert (ground["grid"], ground["bounds"]) == ("square", {"columns": [0, 4], "rows": [0, 2]})
    assert ground["terrain"] == {
        "solid": [[0, 0], [2, 0], [4, 0]],
        "low": [[1, 1]],
        "water": [[2, 1]],
        "difficult": [[3, 1]],
        "vegetation": [[4, 1]],
    }
    assert ground["windows"] == [[[3, 0], [3, 1]]]
    assert [(door["id"], door["open"], door["sides"]) for door in ground["doors"]] == [
        ("door1", False, [[[1, 0], [1, 1]]]),
        ("door2", True, [[[2, 1], [2, 2]], [[1, 2], [2, 2]], [[2, 2], [3, 2]]]),
    ]
    assert (reply["places"], reply["warnings"]) == ({"1": [[4, 2]], "A": [[0, 1], [0, 2]]}, [])


def test_a_run_of_doors_is_one_door_with_both_of_its_faces():
    (door,) = imported(text="....\n#++#\n....")["map"]["doors"]
    assert sides(door["sides"]) == sides([(x, 1), (x, y)] for x in (1, 2) for y in (0, 2))


def test_doors_and_windows_that_touch_make_a_map_that_a_state_takes():
    ground = imported(text="..+'!..\n..'+!..")["map"]
    assert imported(map=ground)["map"] == ground
    assert len(ground["doors"]) == 4


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + ROOM.replace("\n", "\r\n"),
        "\n\n" + ROOM.replace("\n", " \t\n\n"),
        "".join(f"    {line}\n" for line in ROOM.splitlines()),
        "".join(f" {' '.join(line)}\n" for line in ROOM.splitlines()),
        ROOM.replace("'", "\u2019").replace('"', "\u201d"),
    ],
    ids=["windows", "blank lines", "indented", "spaced", "curly quotes"],
)
def test_a_drawing_as_people_save_it_reads_as_the_clean_one(saved):
    assert imported(text=saved) == imported(text=ROOM)


def test_blanks_are_floor_only_in_a_drawing_without_dots():
    assert imported(text="####\n#  #\n####") == imported(text="####\n#..#\n####")
    cave = imported(text=" ..\n..")
    assert cave["map"]["terrain"] == {"solid": [[0, 0], [2, 1]]}
    assert "line 1, column 1" in cave["warnings"][0]
    assert imported(text=" #\n#.#\n ###")["warnings"] == []


def test_hexes_are_axial_whether_or_not_the_drawing_is_staggered():
    reply = imported(text="A..\n#+#\nB..", grid="hex")
    assert reply["places"] == {"A": [[0, 0]], "B": [[-1, 2]]}
    beside = [(1, 0), (2, 0), (0, 2), (1, 2)]
    assert sides(reply["map"]["doors"][0]["sides"]) == sides([(1, 1), cell] for cell in beside)
    assert imported(text="A . .\n # + #\nB . .", grid="hex") == reply


def test_a_staggered_drawing_may_start_with_the_indented_line():
    reply = imported(text=" A .\nB C", grid="hex")
    assert reply["map"]["bounds"] == {"columns": [0, 1], "rows": [1, 2]}
    assert reply["places"] == {"A": [[0, 1]], "B": [[-1, 2]], "C": [[0, 2]]}


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"text": "\n  ###\n  #|#"}, "Unknown character '|' at line 3, column 4. Draw with"),
        ({"text": "#.\n\t#"}, "'\\t' at line 2, column 1"),
        ({"text": " \n"}, "blank"),
        ({"text": "###\n#+#\n###"}, "shut door at line 2, column 2 has no floor"),
        ({"text": ". .\n . ."}, "grid: hex"),
        ({"text": ". .\n . .\n . .", "grid": "hex"}, "Line 3"),
        ({"text": "." * 501}, "501 by 1"),
        ({"text": ("+." * 250 + "\n" + "#" * 500 + "\n") * 3}, "at most 500 doors"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_drawing_is_refused_with_its_cause(body, cause):
    fault = fault_of(**body)
    assert fault.pointer == "/text"
    assert cause in fault.detail
