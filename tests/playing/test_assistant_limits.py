"""What an assistant cannot do to a fight, or to the user's files."""

import json

import pytest

from tests.importing.sheets import packed
from tests.tactics.table import WILDS, fight, foe, hero, soldier

STRIKE = {"type": "strike", "actor": "hero", "target": "foe"}
PERMISSIONS = {"dice", "rulings", "undo", "retries"}


@pytest.mark.parametrize(
    ("move", "permission"),
    [
        ("strike foe rolled 12 12", "dice"),
        (STRIKE | {"dice": {"foe": {"defense": [1, 1]}}}, "dice"),
        (
            {"type": "prepare_action", "actor": "hero", "command": STRIKE | {"modifier": 5}},
            "rulings",
        ),
        ("strike foe +5", "rulings"),
        ("end turn; strike hero modifier=-5", "rulings"),
        (STRIKE | {"choices": {"foe": {"defense": {"value": "none", "modifier": -9}}}}, "rulings"),
        (STRIKE | {"force": True}, "rulings"),
        ("damage foe 3", "rulings"),
        ("foe is prone", "rulings"),
        ({"type": "adjust", "target": "hero", "by": {"vp": 2}}, "rulings"),
        ({"type": "adjust", "target": "hero", "set": {"withheld": True}}, "rulings"),
        ({"type": "adjust", "target": "hero", "set": {"hidden": False, "vp": 0}}, "rulings"),
        ({"type": "edit", "target": "hero", "set": {"level": 9}}, "rulings"),
        ({"type": "leave", "actor": "foe"}, "rulings"),
        ("join dragon", "rulings"),
        ("end encounter", "rulings"),
        ({"type": "End-Encounter"}, "rulings"),
    ],
)
def test_a_fudge_needs_its_own_permission(assistant, move, permission):
    assistant.sits_at(fight(hero(), foe()))
    given = {"line": move} if isinstance(move, str) else {"commands": [move]}
    assistant.allowed = PERMISSIONS - {permission}
    assert assistant.is_refused("play", **given).endswith(f"--allow {permission}.")
    assistant.allowed = [permission]
    assert "--allow" not in assistant.call("play", {"fight": "duel", **given}).text


def test_the_same_holds_in_the_3d6_game(assistant):
    assistant.sits_at(fight(soldier("ada", "party"), soldier("thug", "foes")), "3d6")
    for line in ("hit thug +3", "hit thug ignore_armor=true", "hit thug rolled 1 1 1"):
        assert "--allow" in assistant.is_refused("play", line=line)
    assistant.does("play", line="hit thug")


def test_setting_up_is_open_until_initiative_which_is_rolled(assistant):
    assistant.sits_at({"combatants": [hero(), foe(withheld=True)]})
    start, rest = {"type": "start_encounter"}, {"type": "rest", "actor": "hero", "kind": "short"}
    assert "dice" in assistant.is_refused("play", commands=[start | {"initiative": {"hero": 99}}])
    assert "dice" in assistant.is_refused("add_character", sheet=foe("late", initiative=99))
    assert "rulings" in assistant.is_refused("play", commands=[start, rest])
    assistant.does("play", commands=[rest, start])
    assert "rulings" in assistant.is_refused("add_character", sheet=foe("late"))
    reveal = {"type": "adjust", "target": "foe", "set": {"withheld": False}}
    assistant.does("play", commands=[reveal])


def test_a_question_for_dice_neither_shows_the_seeds_faces_nor_takes_others(assistant):
    assistant.sits_at(fight(hero(rolls="ask"), foe()))
    shown = assistant.does("play", line="strike foe") + assistant.does("look")
    faces = assistant.table.ask()["prompt"]["default"]
    assert str(faces) not in shown
    assert "--allow dice" in assistant.is_refused("answer", answer="12 12")
    assistant.does("answer", answer="Roll")
    assert assistant.table.log[0]["command"]["dice"]["hero"]["attack"] == faces
    assistant.allowed = ["dice"]
    assistant.does("play", line="strike foe")
    assistant.does("answer", answer="1 2")
    assert assistant.table.log[1]["command"]["dice"]["hero"]["attack"] == [1, 2]


def test_a_roll_stands_and_so_does_an_attack_that_waits(assistant):
    assistant.sits_at(fight(hero(), foe(reactions={"defense": "ask"}, max_vp=30)))
    assistant.does("play", line="strike foe")
    assert "--allow undo" in assistant.is_refused("undo")
    assistant.does("answer", answer="none")
    assistant.does("play", line="end turn")
    assistant.does("undo")
    assert "--allow undo" in assistant.is_refused("undo")
    assistant.allowed = ["undo"]
    assistant.does("undo")
    assert assistant.table.log == []


def test_a_roll_stands_although_the_last_command_of_its_group_rolled_nothing(assistant):
    assistant.sits_at(fight(hero(), foe(max_vp=30)))
    assistant.does("play", line="strike foe; end turn")
    saved = json.loads(assistant.table.path.read_bytes())
    saved["log"][1]["follows"] = True
    assistant.table.path.write_text(json.dumps(saved))
    assert "--allow undo" in assistant.is_refused("undo")


@pytest.mark.parametrize(
    "name",
    [
        *("../out", "a/b", "a\\b", "C:x", "..", ".x", "x.", " - ", "a\0b", "a\nb", "\uff0e\uff0fx"),
        *("NUL", "com¹", "x" * 51, "DUEL", " duel_", "\uff44uel", "Link", "dangling"),
    ],
)
def test_no_name_leaves_the_folder_or_replaces_a_file(assistant, name):
    assistant.sits_at(fight(hero(), foe()))
    (assistant.folder / "dangling.table.json").symlink_to(assistant.folder.parent / "new.json")
    (assistant.folder / "link.table.json").symlink_to(assistant.folder.parent)
    assistant.is_refused("start_fight", fight=name, system=WILDS)


def test_a_fight_is_found_however_it_is_spelt_but_not_behind_a_link(assistant):
    assistant.sits_at(fight(hero(), foe()))
    saved = assistant.table.path.rename(assistant.folder / "The_Mill.table.json")
    assistant.does("play", fight="the mill", line="end turn")
    assistant.is_refused("start_fight", fight="THE-MILL", system=WILDS)
    outside = saved.rename(assistant.folder.parent / "out.table.json")
    (assistant.folder / "duel.table.json").symlink_to(outside)
    for name in ("duel", "../out", str(outside).removesuffix(".table.json")):
        assistant.is_refused("play", fight=name, line="end turn")
    longest = "\U00010428" * 50
    assistant.does("start_fight", fight=longest, system=WILDS)


@pytest.mark.parametrize(
    ("tool", "suffix", "fight_name"),
    [
        ("start_fight", ".yaml", "new"),
        ("add_character", ".txt", "duel"),
        ("import_map", ".uvtt", "duel"),
    ],
)
def test_only_files_in_the_folder_are_read_and_none_is_quoted(assistant, tool, suffix, fight_name):
    assistant.sits_at({})
    outside = assistant.folder.parent / f"outside{suffix}"
    outside.write_text("{}")
    (assistant.folder / f"link{suffix}").symlink_to(outside)
    for name in (str(outside), f"../{outside.name}", f"link{suffix}", "duel.table.json"):
        assert "Unknown file" in assistant.is_refused(tool, fight=fight_name, file=name)
    for secret in ("system: hunter2", json.dumps({"hunter2": 1}), packed("name: a\nrace: hunter2")):
        (assistant.folder / f"notes{suffix}").write_text(secret)
        told = assistant.is_refused(tool, fight=fight_name, file=f"notes{suffix}")
        assert "cannot be read as" in told
        assert "hunter2" not in told


def test_a_check_is_not_rolled_again_until_something_has_changed(assistant):
    assistant.sits_at({"combatants": [hero(), foe()]})
    assert "retries" in assistant.is_refused("play", line="hero check str; hero check str")
    assistant.does("play", line="hero check dex dc 30")
    assistant.does("play", line="foe check dex; hero check str")
    assert "retries" in assistant.is_refused("play", line="hero check DEX dc 29")
    assistant.does("play", line="hero strike foe")
    assistant.does("play", line="hero check dex dc 30")
    assistant.allowed = ["retries"]
    assistant.does("play", line="hero check dex dc 30")
