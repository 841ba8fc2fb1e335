"""Counters, dice, auras, forced moves and summons, from the bestiary and from house rules."""

import json

from tests.roll20.characters import BRUTE
from tests.roll20.table import GM, square, told

PULL = [{"pull": 2, "to": "target"}, {"damage": {"vp": "1d4"}, "to": "target"}]
HOMEBREW = {
    "conditions": {"cowed": {"effects": [{"trigger": "roll", "do": [{"bonus": -2}]}]}},
    "feats": {"dread": {"aura": {"within": 1, "on": "foes", "gives": "cowed"}}},
    "actions": {
        "hook": {"range": 3, "effects": [{"trigger": "result", "do": PULL}]},
        "howl": {"effects": [{"trigger": "result", "do": [{"summon": "wolf"}]}]},
    },
}


def test_a_dragons_breath_stays_spent_until_it_is_undone(tab):
    tab.grid()
    wyrm = tab.place(tab.token("Wyrm", {"template": "dragon"}), square(1, 1))
    brute = tab.place(tab.token("Brute", BRUTE | {"max_vp": 50}), square(5, 1))
    breath = f"breath toward brute actor={wyrm} actor.ap=4"
    tab.wilds(breath, GM)
    assert tab.bars(brute)[0] != "50/50"
    assert "Dragon Fire 0" in told(tab.wilds(f"show target={wyrm}", GM), "gm")
    assert tab.wilds(breath, GM)[0].title == "Rulekeeper: Nothing changed"
    tab.undo()
    assert "Dragon Fire 1" in told(tab.wilds(f"show target={wyrm}", GM), "gm")


def test_homebrew_asks_for_its_dice_and_pulls_into_an_aura_but_cannot_summon(tab):
    tab.grid()
    tab.setting("House rules (shattered-wilds)", json.dumps({"homebrew": HOMEBREW}))
    hag = tab.place(tab.token("Hag", {"feats": "dread", "rolls": "ask", "side": "a"}), square(1, 1))
    brute = tab.place(tab.token("Brute", BRUTE | {"side": "b"}), square(4, 1))
    assert "1d4" in "".join(card.text for card in tab.wilds(f"hook brute actor={hag}", GM))
    tab.answer_to("/w gm rules:answer 3", GM)
    assert (tab.centre(brute), tab.bars(brute)[0]) == (square(2, 1), "3/6")
    contest = f"check dex vs hag dex actor={brute} dice.target.defense=3,4"
    assert "-2 Cowed" in told(tab.wilds(contest, GM))
    tab.place(brute, square(4, 1))
    assert "Cowed" not in told(tab.wilds(contest, GM))

    [card] = tab.wilds(f"howl actor={hag}", GM)
    assert (card.title, "Wolf 1" in card.text) == ("Rulekeeper: Nothing changed", True)
    assert "AP 3 of 4" in told(tab.wilds(f"show target={hag}", GM), "gm")


def test_outside_an_encounter_an_area_catches_tokens_that_are_not_named(tab):
    tab.grid()
    wyrm = tab.place(tab.token("Wyrm", {"template": "dragon"}), square(1, 1))
    brute, between, behind = (
        tab.place(tab.token(name, BRUTE | {"max_vp": 50}), square(column, 1))
        for name, column in (("Brute", 5), ("Thug", 4), ("Rat", 0))
    )
    faulty = tab.place(tab.token("Innkeeper", {"level": "high"}), square(0, 5))
    barrel = tab.place(tab.token("Barrel"), square(3, 1))
    tab.wilds(f"breath toward brute actor={wyrm} actor.ap=4", GM)
    assert all(int(tab.bars(token)[0].partition("/")[0]) < 50 for token in (brute, between))
    assert [tab.bars(token) for token in (behind, faulty, barrel)] == [[], [], []]
    tab.undo()
    assert [tab.bars(token)[0] for token in (brute, between)] == ["50/50"] * 2
