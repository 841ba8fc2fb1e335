"""Where stats come from, and what is written back."""

import base64

import pytest

from tests.roll20.characters import BRUTE, GOBLIN, WREN
from tests.roll20.table import PLAYER, told


def test_of_two_hits_sent_together_neither_is_lost(tab):
    goblin, earlier = tab.token("Goblin", GOBLIN), len(tab.cards())
    tab.send(*(f"/w gm rules:damage game=3d6 target={goblin} amount.stamina={n}" for n in (6, 5)))
    cards = tab.cards_after(earlier, 3)
    assert tab.bars(goblin)[0] == "-3/8"
    assert "Stamina 8 to 2" in told(cards)
    assert "Stamina 2 to -3" in told(cards)


def test_commands_sent_together_each_pay_points_that_have_no_bar(tab):
    wren = tab.token("Wren", WREN)
    tab.wilds(f"show target={wren}")
    earlier = len(tab.cards())
    tab.js("fake.manager.held = []")
    tab.send(*[f"/w gm rules:stride game=shattered-wilds actor={wren}"] * 3)
    tab.until("fake.manager.held.length && !fake.traffic.inFlight")
    tab.js("fake.manager.release()")
    assert "AP 2 to 1" in told(tab.cards_after(earlier, 3))


def test_damage_to_one_of_three_goblins_reaches_no_other(tab):
    tab.character("goblin", GOBLIN)
    goblins = [tab.token("Goblin", represents="goblin") for _ in range(3)]
    tab.three_d6(f"damage target={goblins[1]} amount.stamina=9")
    for goblin in goblins:
        tab.three_d6(f"show target={goblin}")
    assert [tab.bars(goblin)[0] for goblin in goblins] == ["8/8", "-1/8", "8/8"]
    assert [tab.markers(goblin) for goblin in goblins] == [set(), {"pummeled"}, set()]


@pytest.mark.parametrize(("link", "second"), [("", "AP 4 to 3"), ("-vp", "AP 3 to 2")])
def test_tokens_share_their_characters_ap_only_if_a_bar_is_linked(tab, link, second):
    tab.character("thug", BRUTE | {"vp": ("6", "6")})
    one, other = (tab.token("Thug", represents="thug", bar1_link=link) for _ in range(2))
    assert "AP 4 to 3" in told(tab.wilds(f"stride actor={one}"))
    assert second in told(tab.wilds(f"stride actor={other}"))


def test_a_bar_edited_by_hand_wins(tab):
    brute = tab.token("Brute", BRUTE)
    tab.wilds(f"damage target={brute} amount=6")
    tab.edit(brute, bar1_value=" 11", bar1_max=12)
    tab.wilds(f"damage target={brute} amount=1 target.vp=3")
    assert (tab.bars(brute)[0], tab.markers(brute)) == ("10/12", set())


def test_a_bar_edited_while_the_service_is_asked_wins(tab):
    brute, earlier = tab.token("Brute", BRUTE), len(tab.cards())
    tab.js("fake.manager.held = []")
    tab.send(f"/w gm rules:damage game=shattered-wilds target={brute} amount=1")
    tab.until("fake.manager.held.length")
    tab.edit(brute, bar1_value="3")
    tab.js("fake.manager.release()")
    assert "VP 3 to 2" in told(tab.cards_after(earlier))
    assert tab.bars(brute)[0] == "2/6"


def test_a_marker_set_or_cleared_by_hand_is_its_condition(tab):
    wren = tab.token("Wren", WREN, statusmarkers="back-pain@2")
    assert "Prone" in told(tab.wilds(f"stride actor={wren}"), PLAYER)
    tab.wilds(f"get_up actor={wren}")
    assert tab.markers(wren) == set()
    tab.wilds(f"conditions target={wren} add=prone")
    tab.edit(wren, statusmarkers="")
    assert "AP 3 to 2" in told(tab.wilds(f"stride actor={wren}"))


def test_an_edited_attribute_moves_the_maximum_and_a_macros_stat_lasts_one_command(tab):
    wren = tab.token("Wren", WREN)
    assert "+9 DEX" in told(tab.wilds(f"check actor={wren} stat=dex actor.DEX=9"))
    assert "+4 DEX" in told(tab.wilds(f"check actor={wren} stat=dex"))
    tab.character(f"sheet{wren}", WREN | {"Body": "5"})
    tab.wilds(f"show target={wren}")
    assert tab.bars(wren)[0] == "6/9"


def test_a_linked_bar_is_written_to_its_attribute_and_poison_counts_once(tab):
    wren = tab.token("Wren", WREN | {"vp": ("4", "")}, bar1_link="-vp")
    tab.wilds(f"adjust target={wren} set.poisoned=1")
    tab.wilds(f"damage target={wren} amount=1")
    attribute = tab.js("id => fake.game.characters[id].attribs['-vp']", f"sheet{wren}")
    assert (attribute["current"], attribute["max"], tab.bars(wren)[0]) == ("3", "5", "3/5")


def test_a_linked_bar_moves_on_the_characters_other_tokens(tab):
    wren = tab.token("Wren", WREN | {"vp": ("4", "6")}, bar1_link="-vp")
    twin = tab.token("Wren", represents=f"sheet{wren}", bar1_link="-vp", isElsewhere=True)
    tab.wilds(f"damage target={wren} amount=1")
    assert tab.bars(twin) == ["3/6"]


def test_a_character_that_is_slow_to_load_is_not_played_without_its_stats(tab):
    brute, earlier = tab.token("Brute", BRUTE), len(tab.cards())
    tab.js("fake.page.BackboneFirebase.held = []")
    tab.send(f"/w gm rules:damage game=shattered-wilds target={brute} amount=1 target.level=1")
    tab.until("fake.page.BackboneFirebase.held.length")
    tab.js("fake.manager.expire()")
    assert "has not loaded" in told(tab.cards_after(earlier), "gm")
    assert tab.bars(brute) == []

    tab.js("fake.page.BackboneFirebase.held.forEach((arrive) => arrive())")
    assert "VP 6 to 5" in told(tab.wilds(f"damage target={brute} amount=1"))


def test_a_share_string_gives_the_stats(tab):
    """A level 1 Fighter's realms are 1, and the class adds 1 to STR."""
    shared = base64.b64encode(b"name: Tamu\nLevel: 1\nclass: Fighter").decode()
    tamu = tab.token("Tamu", {"share_string": shared})
    assert "+2 STR" in told(tab.wilds(f"check actor={tamu} stat=str"))


def test_a_grapple_ends_when_the_grappler_falls(tab):
    wren, brute = tab.token("Wren", WREN), tab.token("Brute", BRUTE)
    tab.wilds(f"grapple actor={brute} target={wren} dice.actor.attack=9,8 dice.target.defense=2,3")
    assert tab.markers(wren) == {"fishing-net"}
    tab.wilds(f"damage target={brute} amount=6")
    assert tab.markers(wren) == set()


def test_other_tokens_can_react(tab):
    wren, osk = (tab.token(name, WREN | {"side": "party"}) for name in ("Wren", "Osk"))
    command = f"strike actor={wren} target={tab.token('Brute', BRUTE)} flankers={osk}"
    cards = tab.wilds(f"{command} choices.{osk}.flank=yes defense=dodge, shield block")
    assert "+3 Flank" in told(cards)
    assert "Osk: AP 4 to 3" in told(cards)
    assert "Brute uses Dodge" in told(cards)


def test_bars_and_house_rules_come_from_the_menu(tab):
    wren = tab.token("Wren", WREN, bar2_value="77", bar2_max="80")
    assert "Give up to 4 of" in tab.setting("Bars (shattered-wilds)", "vp, hp")
    assert "JSON object" in tab.setting("House rules (shattered-wilds)", "[]")
    tab.setting("Bars (shattered-wilds)", "SP, none, VP, AP")
    tab.setting("House rules (shattered-wilds)", '{"edition": "2026-02"}')
    tab.wilds(f"calm actor={wren} dice.actor.check=2,3")
    assert tab.bars(wren) == ["5/5", "77/80", "5/6", "3/4"]


@pytest.mark.parametrize("writes", ["revert", "throw"])
def test_a_write_that_does_not_take_is_left_to_the_gm(tab, writes):
    goblin = tab.token("Goblin", GOBLIN, bar1_value="8", writes=writes)
    cards = tab.three_d6(f"damage target={goblin} amount.stamina=9")
    assert tab.bars(goblin) == ["8/None"]
    assert "Stamina 8 to -1" in told(cards)
    assert told(cards, "gm") == (
        "Apply by hand: Goblin: bar 1 to -1 of 8, bar 2 to 6 of 6, marker pummeled on"
    )


def test_with_no_access_to_tokens_the_result_is_still_posted(tab):
    tab.js("delete fake.page.Campaign")
    cards = tab.wilds("damage target=-Nx amount=2 target.body=3 target.vp=4")
    assert "Apply by hand: The target: bar 1 to 2 of 7" in told(cards, "gm")
    assert "bar 1 to 4 of 7" in told(tab.undo(), "gm")


def test_an_undo_that_cannot_be_made_does_not_bar_earlier_ones(tab):
    wren = tab.token("Wren", WREN)
    tab.wilds(f"damage target={wren} amount=1")
    tab.wilds(f"sheathe actor={wren}")
    tab.character(f"sheet{wren}", WREN | {"Equipment": "mace"})
    assert "The next undo takes the change before" in told(tab.undo(), PLAYER)
    assert "VP 5 to 6" in told(tab.undo())


def test_a_fault_of_the_set_up_is_named_and_changes_nothing(tab):
    faults = {
        tab.token("A", WREN | {"DEX": "four"}): "A, dex: ",
        tab.token("B", WREN | {"dex": "1"}): "Two attributes of B disagree on dex",
        tab.token("C", {}): "has no attributes",
        tab.token("D", WREN, bar2_value="lots"): "D, fp: ",
        tab.token("E", WREN, isElsewhere=True): "The GM must open the token's page",
        tab.token("F", {"equipment": "raper"}): "did you mean 'rapier'",
    }
    before = tab.js("fake.game.graphics")
    for token, cause in faults.items():
        cards = tab.wilds(f"damage target={token} amount=2")
        assert cards[0].title == "Rulekeeper: Nothing changed"
        assert cause in told(cards, "gm")
    assert tab.js("fake.game.graphics") == before
