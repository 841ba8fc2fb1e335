"""Undoing an earlier action plays the later ones again."""

from tests.roll20.characters import BRUTE, GOBLIN, WREN
from tests.roll20.table import GM, told


def undo(tab, keys, sender=GM):
    return tab.answer_to(f"/w gm rules:undo {keys}", sender)


def test_the_gm_first_sees_what_else_changes(tab):
    """6 VP less 2, less 5. Without the 2 he no longer falls."""
    brute = tab.token("Brute", BRUTE)
    assert "Action: 1" in told(tab.wilds(f"damage target={brute} amount=2"))
    tab.wilds(f"damage target={brute} amount=5")
    (preview,) = undo(tab, "action=1 confirm=yes")
    assert (preview.title, preview.to) == ("Rulekeeper: Undo changes more", "gm")
    assert "6 to 1" in preview.text
    assert undo(tab, "action=1 confirm=yes")[0].title == "Rulekeeper: Undo"
    assert tab.bars(brute)[0] == "1/6"
    assert "no action 1" in told(undo(tab, "action=1"), "gm")
    tab.undo()
    assert (tab.bars(brute)[0], tab.markers(brute)) == ("6/6", set())


def test_an_undo_that_changes_nothing_else_is_not_asked_about(tab):
    brute, wren = tab.token("Brute", BRUTE), tab.token("Wren", WREN)
    for target, amount in ((brute, 2), (wren, 1), (brute, 3)):
        tab.wilds(f"damage target={target} amount={amount}")
    undo(tab, "action=1")
    assert (tab.bars(brute)[0], tab.bars(wren)[0]) == ("3/6", "5/6")


def test_after_an_edit_by_hand_only_what_nothing_has_changed_since_is_undone(tab):
    brute = tab.token("Brute", BRUTE)
    tab.wilds(f"conditions target={brute} add=prone")
    tab.wilds(f"damage target={brute} amount=2")
    tab.wilds(f"damage target={brute} amount=1")
    tab.edit(brute, bar1_value="1")
    assert "has changed since" in told(undo(tab, "action=2"), "gm")
    assert "later ones stand" in told(undo(tab, "action=1"), "gm")
    undo(tab, "action=1 confirm=yes")
    assert (tab.bars(brute)[0], tab.markers(brute)) == ("1/6", set())


def test_ap_that_came_round_to_the_same_number_are_not_refunded_without_a_replay(tab):
    wren = tab.token("Wren", WREN)
    stride = f"stride actor={wren}"
    for command in (f"{stride} actor.level=2", f"end_turn actor={wren}", stride):
        tab.wilds(command)
    for keys in ("action=1", "action=1 confirm=yes"):
        assert "Cannot undo: there is no full record" in told(undo(tab, keys), "gm")
    assert "AP 3 to 2" in told(tab.wilds(stride))


def test_last_rounds_ap_is_not_refunded_into_this_round(tab):
    wren, brute = tab.token("Wren", WREN), tab.token("Brute", BRUTE)
    tab.add_turns({wren: 20, brute: 10})
    for command in ("start_encounter", f"stride actor={wren}", "end_turn", "end_turn"):
        tab.wilds(command)
    tab.wilds(f"stride actor={wren}")
    if undo(tab, "action=2")[0].title.endswith("changes more"):
        undo(tab, "action=2 confirm=yes")
    assert "no action 2" in told(undo(tab, "action=2"), "gm")
    assert "AP 3 to 2" in told(tab.wilds(f"stride actor={wren}"))


def test_an_edit_lasts_and_its_undo_heals_nothing(tab):
    goblin = tab.token("Goblin", GOBLIN, bar1_value="7")
    tab.three_d6(f"edit target={goblin} set.max_stamina=5")
    tab.three_d6(f"show target={goblin}")
    assert tab.bars(goblin)[0] == "5/5"
    tab.undo()
    assert tab.bars(goblin)[0] == "7/8"


def test_the_history_outlasts_a_reload(tab):
    brute = tab.token("Brute", BRUTE)
    for amount in (1, 2):
        tab.wilds(f"damage target={brute} amount={amount}")
    tab.reload()
    tab.answer_to("/w gm rules:undo action=1")
    assert tab.bars(brute)[0] == "4/6"
    tab.reload()
    tab.undo()
    assert tab.bars(brute)[0] == "6/6"
    tab.reload()
    assert "nothing to undo" in told(tab.undo(), "gm")
