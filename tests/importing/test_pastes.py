"""Free text stays text, and a paste that was cut short says so."""

import pytest

from tests.importing.sheets import PROPS, TEXT, packed, warned

HEALTHY = [line for line in TEXT.split("\n") if not line.startswith(("cond", "cons"))]
LOOKALIKES = [
    "Consequences: death",
    "consequences: death",
    "Consequences: Death",
    "Conditions: poor, but free",
    "conditions: poor, but free",
    "conditions: Poor, but free",
    "Mind: sharp as a tack",
    "soul: 9",
    "Name: her mother's",
    "Class: working",
    "Equipment: whatever she can steal",
]


def with_text(line_number, *text):
    return packed("\n".join([*HEALTHY[:line_number], *text, *HEALTHY[line_number:]]))


@pytest.fixture
def healthy(imported):
    return imported(share_string=with_text(0))


@pytest.mark.parametrize("line_number", [0, 1, 8, len(HEALTHY)])
@pytest.mark.parametrize("line", LOOKALIKES)
def test_a_line_of_backstory_is_no_key(imported, healthy, line_number, line):
    reply = imported(share_string=with_text(line_number, "backstory: She ran.", "", line, "Fin."))
    assert reply["combatant"] == healthy["combatant"]
    assert warned(reply, line, "text above")


@pytest.mark.parametrize("key", ["backstory", "otherCircumstances", "a key of a later release"])
@pytest.mark.parametrize("line", ["Level: 9", "name: Another", "race: Orc"])
def test_text_cannot_repeat_a_key(imported, healthy, key, line):
    reply = imported(share_string=with_text(len(HEALTHY), f"{key}: One day", line))
    assert reply["combatant"] == healthy["combatant"]


@pytest.mark.parametrize("line_number", [0, 3, len(HEALTHY)])
def test_links_and_dialogue_change_nothing(imported, healthy, line_number):
    text = ["notes: See", "https://a.example/1", "https://a.example/2", "Ann: no", "Ann: yes"]
    assert imported(share_string=with_text(line_number, *text)) == healthy


def test_the_builders_own_keys_count_after_free_text(imported):
    text = [
        "backstory: Born.",
        "Died.",
        "consequences: Exhaustion:2,Death:0",
        "conditions: Prone:0",
    ]
    combatant = imported(share_string=with_text(2, *text))["combatant"]
    assert (combatant["dead"], combatant["exhaustion"]) == (True, 2)
    assert [condition["name"] for condition in combatant["conditions"]] == ["prone"]


def test_a_sheet_in_another_case_is_read_past_its_free_text(imported):
    reply = imported(share_string=packed("NAME: A\nBACKSTORY: Born.\nDied.\nLEVEL: 4"))
    assert reply["combatant"]["level"] == 4


def test_a_title_above_the_sheet_is_no_free_text(imported):
    reply = imported(share_string=packed("My rogue\n\nNAME: A\nlevel: 4"))
    assert (reply["combatant"]["name"], reply["combatant"]["level"]) == ("A", 4)


def test_two_lines_that_could_each_be_the_key_are_refused(imported):
    problem = imported(share_string=packed("name: A\nbackstory: Once,\nLevel: 9\nLevel: 2"))
    assert "'Level' is given twice" in problem["detail"]


def test_a_paste_cut_anywhere_is_called_incomplete(imported):
    whole = packed(TEXT).rstrip("=")
    equipment_from = len(packed(TEXT.partition(PROPS["equipment"])[0]))
    for length in (*range(1, equipment_from), *range(equipment_from, len(whole), 7)):
        reply = imported(share_string=whole[:length])
        if length >= equipment_from:
            assert "looks incomplete" in reply["detail"], length
        else:
            assert "incomplete" in reply.get("detail", "") or warned(reply, "incomplete"), length


@pytest.mark.parametrize("lost", [1, 2, 4, 41, 42, 44])
def test_a_paste_without_its_beginning_is_called_incomplete(imported, lost):
    reply = imported(share_string=packed(TEXT)[lost:])
    assert "incomplete" in reply.get("detail", "") or warned(reply, "incomplete")


@pytest.mark.parametrize("ending", ["Vital", "VitalityPoint:", "feat.3.Mi", "upbringing: Syl"])
def test_a_cut_after_the_equipment_is_refused(imported, ending):
    assert "looks incomplete" in imported(share_string=packed(f"{TEXT}\n{ending}"))["detail"]


def test_a_paste_that_a_chat_shortened_is_refused(imported):
    assert "looks incomplete" in imported(share_string=packed(TEXT)[:80] + "…")["detail"]


def test_a_whole_paste_is_not(imported):
    assert not warned(imported(share_string=packed(TEXT)), "incomplete")
