"""Roll20's turn tracker drives the encounter."""

import pytest

from tests.roll20.characters import BRUTE, GOBLIN, GUARD, WREN
from tests.roll20.table import GM, PLAYER, told
from tests.servers import free_port


@pytest.fixture
def fight(tab):
    """Wren at 20, Brute at 15 and Thug at 5, added in another order."""
    wren, brute, thug = tab.token("Wren", WREN), tab.token("Brute", BRUTE), tab.token("Thug", BRUTE)
    tab.add_turns({thug: 5, wren: "20", brute: 15.1})
    tab.wilds("start_encounter", GM)
    shows(tab, wren, brute, thug)
    return wren, brute, thug


def shows(tab, *tokens):
    tab.until(
        "ids => String(JSON.parse(fake.game.campaign.turnorder).map(({id}) => id)) === String(ids)",
        list(tokens),
    )


def test_next_ends_the_turn_so_that_ap_and_durations_run(tab, fight):
    wren, brute, _ = fight
    assert [row["pr"] for row in tab.tracker] == [20, 15, 5]
    assert "Wren's turn" in told(tab.wilds(f"stride actor={brute}"), PLAYER)
    tab.wilds(f"stride actor={wren}")
    tab.wilds(f"conditions target={brute} add=blinded turns=1")
    tab.next_turn()
    tab.hears("Wren: AP 3 to 4")
    assert tab.markers(brute) == {"bleeding-eye"}
    tab.reload()
    tab.next_turn()
    tab.hears("Brute is no longer Blinded")
    assert tab.markers(brute) == set()
    tab.next_turn()
    tab.hears("Round 2")
    assert {card.to for card in tab.cards()} == {None, "gm", PLAYER}


def test_a_command_straight_after_a_click_is_in_the_new_turn(tab, fight):
    tab.next_turn()
    tab.send(f"/w gm rules:stride game=shattered-wilds actor={fight[1]}")
    tab.hears("Brute: AP 4 to 3")


def test_the_end_turn_macro_and_undo_move_the_tracker(tab, fight):
    wren, brute, thug = fight
    tab.wilds(f"end_turn actor={wren}")
    shows(tab, brute, thug, wren)
    tab.undo()
    shows(tab, wren, brute, thug)


def test_stepping_back_undoes_a_turn_in_which_nothing_was_played(tab, fight):
    wren, brute, thug = fight
    tab.wilds(f"stride actor={wren}")
    tab.next_turn()
    tab.hears("Wren: AP 3 to 4")
    # The Stride's card has the same words, so only a new card shows that the step is undone.
    earlier = len(tab.cards())
    tab.next_turn(-1)
    assert "Wren: AP 4 to 3" in told(tab.cards_after(earlier))
    tab.next_turn(-1)
    tab.hears("Undo it before stepping back")
    shows(tab, wren, brute, thug)


def test_the_dead_are_passed_and_a_custom_row_keeps_its_place(tab, fight):
    wren, brute, thug = fight
    rows = tab.tracker
    tab.tracker = [rows[0], {"id": "-1", "pr": "3", "custom": "Fire"}, *rows[1:]]
    tab.wilds(f"adjust target={brute} set.dead=yes")
    tab.next_turn()
    shows(tab, thug, wren, "-1", brute)


def test_rows_that_are_dragged_are_put_back(tab, fight):
    first, second, third = tab.tracker
    tab.tracker = [second, first, third]
    tab.hears("the rules keep the order")
    shows(tab, *fight)


def test_rows_join_and_leave_and_an_empty_tracker_ends_the_encounter(tab, fight):
    wren, brute, thug = fight
    wolf = tab.token("Wolf", BRUTE)
    tab.add_turns({wolf: 10})
    shows(tab, wren, brute, wolf, thug)
    tab.js("id => delete fake.game.graphics[id]", wren)
    tab.hears("Wren leaves the fight")
    assert "AP 4 to 3" in told(tab.wilds(f"stride actor={brute}"))
    tab.tracker = []
    tab.hears("End Encounter")
    assert "AP 4 to 3" in told(tab.wilds(f"stride actor={thug}"))


def test_looking_at_another_page_ends_nothing(tab, fight):
    for token in fight:
        tab.edit(token, isElsewhere=True)
    assert "AP 4 to 3" in told(tab.wilds(f"stride actor={tab.token('Cook', BRUTE)}"))
    for token in fight:
        tab.edit(token, isElsewhere=False)
    assert "Wren's turn" in told(tab.wilds(f"stride actor={fight[1]}"), PLAYER)


def test_a_click_while_the_service_is_down_is_reported_once_and_counts_later(tab, fight):
    tab.setting("Service address", f"http://127.0.0.1:{free_port()}")
    tab.next_turn()
    tab.hears("Cannot reach")
    tab.until(
        "count => fake.manager.shortTimersRun > count + 10", tab.js("fake.manager.shortTimersRun")
    )
    assert told(tab.cards(), "gm").count("Cannot reach") == 1
    tab.setting("Service address", "")
    tab.send(f"/w gm rules:stride game=shattered-wilds actor={fight[1]}")
    tab.hears("Brute: AP 4 to 3")


def test_a_token_on_the_gm_layer_takes_its_turns_unnamed(tab):
    wren, lurker = tab.token("Wren", WREN), tab.token("Lurker", BRUTE, layer="gmlayer")
    tab.add_turns({wren: 20, lurker: 10})
    tab.wilds("start_encounter", GM)
    assert "Wren: AP 4 to 3" in told(tab.wilds(f"stride actor={wren}"))
    tab.next_turn()
    tab.hears("End Turn")
    tab.wilds(f"stride actor={wren}")
    tab.js("id => delete fake.game.graphics[id]", lurker)
    tab.hears("Lurker leaves")
    assert "Lurker" not in told(tab.cards()) + told(tab.cards(), PLAYER)


def test_in_3d6_actions_guards_and_the_speed_bank_are_counted(tab):
    guard, goblin = (
        tab.token("Guard", GUARD | {"speed": 2}),
        tab.token("Goblin", GOBLIN | {"speed": 1}),
    )
    assert "defense=parry" in told(tab.three_d6(f"parry actor={guard}"), PLAYER)
    tab.add_turns({guard: 9, goblin: 1})
    assert "Speed Bank 0 to " in told(tab.three_d6("start_encounter", GM))
    assert "Actions 1 to 0" in told(tab.three_d6(f"parry actor={guard}"))
    assert tab.three_d6(f"hit actor={guard} target={goblin}")[0].title.endswith("Nothing changed")
    tab.next_turn()
    tab.hears("End Turn")
    tab.next_turn()
    tab.hears("Round 2")
    assert "Actions 1 to 0" in told(tab.three_d6(f"parry actor={guard}"))


def test_a_thrown_weapon_is_stored_picked_up_and_back_when_the_encounter_ends(tab):
    quick = {"speed": 0, "initiative": 10}
    guard, goblin = tab.token("Guard", GUARD | quick), tab.token("Goblin", GOBLIN | quick)
    throw = f"hit actor={guard} target={goblin} moves.throw=1 dice.actor.attack=6,6,6"
    tab.three_d6(throw)
    tab.reload()
    assert "Dropped: Sword" in told(tab.three_d6(f"show target={guard}", GM), "gm")
    assert "Sword in hand again" in told(tab.three_d6("Guard picks up the sword"))

    tab.add_turns({guard: 20, goblin: 5})
    tab.three_d6("start_encounter", GM)
    assert "Sword leaves the hand" in told(tab.three_d6(throw))
    tab.three_d6("end_encounter", GM)
    shown = told(tab.three_d6(f"show target={guard}", GM), "gm")
    assert ("Carries: Sword" in shown, "Dropped" in shown) == (True, False)
