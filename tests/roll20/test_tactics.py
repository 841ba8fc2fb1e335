"""A monster's style, from its template and its attributes."""

from rulekeeper.core.model.tactics import SUMMARIES
from tests.roll20.table import GM, told

RAT = {"template": "Giant Rat", "side": "foes"}


def shown(tab, token, **attributes):
    tab.character(f"sheet{token}", RAT | attributes)
    return told(tab.wilds(f"show target={token}", GM), "gm")


def test_the_attribute_replaces_the_templates_style_until_it_is_cleared(tab):
    rat = tab.token("Rat", RAT)
    assert SUMMARIES["beast"] in shown(tab, rat)
    assert SUMMARIES["archer"] in shown(tab, rat, tactic="Archer")
    basic = shown(tab, rat, tactic="basic")
    assert ("Basic." in basic, "Flee below" in basic) == (True, False)
    assert "did you mean 'archer'" in shown(tab, rat, tactic="archr")
    assert "Flee below" in shown(tab, rat, tactic="")


def test_attributes_adjust_the_templates_style(tab):
    rat = tab.token("Rat", RAT)
    tab.token("Rat King", RAT)
    card = shown(
        tab, rat, tactic_flee_below="25", tactic_never="Charge, trip", tactic_protect="rat king"
    )
    for part in ("Beast.", "Flee below: 25", "Never: Charge, Trip", "Protect: Rat King"):
        assert part in card
    assert "is for the tactician" in shown(tab, rat, tactic="basic", tactic_flee_below="25")


def test_a_slip_in_a_key_or_a_ward_is_reported(tab):
    rat, king = tab.token("Rat", RAT), tab.token("King", RAT)
    assert "flee_below" in shown(tab, rat, tactic_flee_belo="25")
    shown(tab, rat, tactic_protect="Kign")
    tab.add_turns({rat: 20, king: 10})
    tab.wilds("start_encounter")
    assert "Change or clear its tactic_protect" in told(tab.wilds("advise", GM), "gm")
    shown(tab, rat, tactic_protect="King")
    assert "End Turn" in told(tab.wilds("advise", GM), "gm")
