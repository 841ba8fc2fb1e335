"""Tokens' places on each kind of grid."""

import re

import pytest

from tests.roll20.characters import BRUTE, GOBLIN, GUARD, MIRA, WREN
from tests.roll20.table import GM, PLAYER, square, told

HITS = "dice.actor.attack=5,4 dice.target.defense=2,3"
# The column step, the row step and the first centre, as Mods for Roll20 measured them.
HEXES = {
    ("legacy", "hex"): (75.1986, 66.9658, 37.5, 44),
    ("legacy", "hexr"): (69.5851, 79.6888, 47, 40.5),
    ("jumpgate", "hex"): (70, 60.6218, 35, 40.4145),
    ("jumpgate", "hexr"): (60.6218, 70, 40.4145, 35),
}


def hex_centre(engine, kind, line, place, scale=1):
    """A line is a row of `hex` or a column of `hexr`. Odd ones are pushed on by half a step."""
    across, down, x, y = (scale * pixels for pixels in HEXES[engine, kind])
    along = place + line % 2 / 2
    column, row = (along, line) if kind == "hex" else (line, along)
    return x + column * across, y + row * down


def distance(tab, actor, target):
    """What the card of a blow says was measured."""
    cards = tab.wilds(f"strike actor={actor} target={target} actor.ap=4 target.vp=6 {HITS}")
    return int(re.search(r"(\d+) (?:hex|square)", told(cards))[1])


@pytest.fixture
def archer(tab):
    return tab.token("Archer", {"equipment": "bow"})


@pytest.mark.parametrize(("engine", "kind"), HEXES)
def test_hexes_are_counted_far_from_the_corner_and_a_shove_lands_on_one(tab, archer, engine, kind):
    """From 8 of an odd line: 9 of the next line touches, 7 does not; 4 lines on covers 2 places."""
    tab.grid(kind, engine, snapping_increment="1.5")
    brute = tab.token("Brute", BRUTE | {"max_vp": 50})

    def stand(token, line, place):
        tab.place(token, in_whole_pixels(hex_centre(engine, kind, line, place, 1.5)), 105)

    stand(archer, 11, 8)
    for cell, steps in {(12, 7): 2, (15, 10): 4, (15, 11): 5, (11, 2): 6}.items():
        stand(brute, *cell)
        assert distance(tab, archer, brute) == steps
    stand(brute, 12, 9)
    tab.wilds(f"shove actor={archer} target={brute} actor.ap=4 {HITS}")
    assert tab.centre(brute) == pytest.approx(hex_centre(engine, kind, 13, 9, 1.5), abs=1)


def in_whole_pixels(centre):
    return [round(pixels) for pixels in centre]


def test_jumpgates_offset_counts_upwards_and_a_square_holds_all_that_is_in_it(tab, archer):
    """The lines are then at 30, 100... across, and at 50, 120... down."""
    tab.grid("square", "jumpgate", grid_offset_x=30, grid_offset_y=20)
    tab.place(archer, (99, 119))
    brute = tab.token("Brute", BRUTE | {"max_vp": 50})
    for centre, steps in {(239, 60): 2, (241, 60): 3, (40, 331): 4}.items():
        assert distance(tab, archer, tab.place(brute, centre)) == steps


def test_a_blow_from_afar_is_refused_unless_measuring_is_off(tab):
    tab.grid()
    wren = tab.place(tab.token("Wren", WREN), square(1, 1))
    brute = tab.place(tab.token("Brute", BRUTE), square(4, 2))
    strike = f"strike actor={wren} target={brute} actor.ap=4 {HITS}"
    assert re.search(r"Why: .*\b3\b", told(tab.wilds(strike), PLAYER))
    assert "succeeds" in told(tab.wilds(f"{strike} measure=no"))
    assert "succeeds" in told(tab.wilds(f"{strike} distance=1"))
    tab.setting("Measure positions", "No")
    assert "succeeds" in told(tab.wilds(strike))


def test_a_page_that_does_not_fit_is_not_measured_and_the_gm_is_told(tab):
    wren = tab.place(tab.token("Wren", WREN), hex_centre("legacy", "hex", 0, 0))
    brute = tab.place(tab.token("Brute", BRUTE), hex_centre("legacy", "hex", 4, 6))

    def note():
        cards = tab.wilds(f"trip actor={wren} target={brute} actor.ap=4 {HITS}")
        assert "succeeds" in told(cards)
        return "".join(re.findall("Not measured: (.*)", told(cards, "gm")))

    assert [note(), note()] == ["This page has no grid.", ""]
    tab.grid("isometric")
    assert "isometric" in note()
    tab.grid("hex", "jumpgate")
    assert all(note().startswith("Off the centre of a hex: Brute.") for _ in range(2))
    tab.grid("square", snapping_increment=0)
    assert "no grid" in note()


def test_a_wide_token_is_reached_on_every_side(tab):
    tab.grid()
    guard = tab.token("Guard", GUARD)
    ogre = tab.place(tab.token("Ogre", GOBLIN), (280, 280), 140)
    for cell, is_near in {(2, 2): True, (5, 5): True, (6, 4): False, (3, 1): False}.items():
        tab.place(guard, square(*cell))
        cards = tab.three_d6(f"hit actor={guard} target={ogre} dice.actor.attack=6,6,5")
        assert (cards[0].title == "Rulekeeper: Hit") == is_near, cell


def test_a_token_three_hexes_wide_fills_seven(tab, archer):
    tab.grid("hex", "jumpgate")
    ogre = tab.place(tab.token("Ogre", BRUTE), hex_centre("jumpgate", "hex", 4, 4), 210)
    tab.place(archer, hex_centre("jumpgate", "hex", 4, 9))
    assert distance(tab, archer, ogre) == 4


def test_the_tracker_puts_an_ally_in_place_to_flank(tab):
    tab.grid()
    ally = WREN | {"side": "party", "reactions": "auto"}
    wren, osk = (tab.token(name, ally) for name in ("Wren", "Osk"))
    brute = tab.token("Brute", BRUTE)
    for column, token in enumerate((wren, brute, osk)):
        tab.place(token, square(column, 3))
    tab.add_turns({wren: 20, brute: 10, osk: 5})
    tab.wilds("start_encounter")
    strike = f"strike actor={wren} target={brute} choices.{osk}.flank=yes {HITS}"
    assert "+3 Flank" in told(tab.wilds(strike))
    tab.place(osk, square(3, 3))
    assert "+3 Flank" not in told(tab.wilds(strike))


def test_an_undo_replays_each_blow_from_where_the_tokens_then_stood(tab):
    tab.grid()
    wren = tab.place(tab.token("Wren", WREN), square(1, 1))
    brute = tab.place(tab.token("Brute", BRUTE), square(6, 1))
    tab.wilds(f"damage target={brute} amount=1")
    tab.place(brute, square(2, 1))
    tab.wilds(f"shove actor={wren} target={brute} {HITS}")
    assert tab.centre(brute) == square(3, 1)
    tab.undo()
    assert tab.centre(brute) == square(2, 1)
    tab.wilds(f"trip actor={wren} target={brute} dice.actor.attack=2,3 dice.target.defense=4,5")
    tab.place(wren, square(9, 9))
    assert tab.answer_to("/w gm rules:undo action=1", GM)[0].title == "Rulekeeper: Undo"
    assert (tab.bars(brute)[0], tab.markers(brute)) == ("6/6", {"back-pain"})
    assert (tab.centre(wren), tab.centre(brute)) == (square(9, 9), square(2, 1))


def test_a_move_that_does_not_take_is_left_to_the_gm(tab):
    tab.grid()
    wren = tab.place(tab.token("Wren", WREN, writes="revert"), square(1, 1))
    assert "Cell: 1,1" in told(tab.wilds(f"show target={wren}"), "gm")
    assert "move to cell 3,1" in told(tab.wilds("wren stride to 3,1"), "gm")


def test_conjured_terrain_outlasts_a_reload(tab):
    tab.grid()
    mira = tab.place(tab.token("Mira", MIRA), square(1, 1))
    tab.wilds("mira conjure debris 2,1 dice.actor.cast=11,10")
    tab.reload()
    assert "1 of them difficult" in told(tab.wilds("mira stride to 2,1"))
    assert tab.centre(mira) == square(2, 1)
