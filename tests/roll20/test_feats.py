"""Feats and held spells between commands, and what the first release stored."""

import base64
import json

from tests.roll20.characters import MIRA, WREN
from tests.roll20.table import PLAYER, told

# A token with no character, after a macro's stats, a Stride and a timed condition.
FIRST_RELEASE = {
    "fields": {
        "conditions": {
            "value": [
                {"name": "blinded", "turns": 1, "source": None, "rank": None, "custom": False}
            ]
        },
        "ap": {"value": 3},
        "tracking": {"value": {"acted": 1}},
    },
    "maxima": {"vp": {"shown": "6", "byHand": ""}},
    "markers": ["bleeding-eye"],
    "stats": [["body", "2"], ["equipment", "mace"]],
}


def test_a_held_spell_outlasts_a_reload_and_ends_on_its_target_when_dropped(tab):
    mira = tab.token("Mira", MIRA | {"side": "party"})
    wren = tab.token("Wren", WREN | {"side": "party"})
    tab.wilds("mira casts harden skin on wren dice.actor.cast=11,10")
    tab.reload()
    assert "Holding Spell" in told(tab.wilds(f"show target={mira}"), "gm")
    assert "Conditions: Hard" in told(tab.wilds(f"show target={wren}"), "gm")
    tab.wilds(f"drop_spell actor={mira}")
    assert "Conditions" not in told(tab.wilds(f"show target={wren}"), "gm")


def test_feats_that_an_edit_or_a_macro_gives_are_kept(tab):
    wren, thug = tab.token("Wren", WREN), tab.token("Thug")
    tab.wilds(f"edit target={wren} set.feats=rage, sweep attack")
    tab.wilds(f"show target={thug} target.feats=Signature Spell: rock smash")
    tab.reload()
    assert "Feats: Rage, Sweep Attack" in told(tab.wilds(f"show target={wren}"), "gm")
    assert "Feats: Signature Spell" in told(tab.wilds(f"show target={thug}"), "gm")


def test_a_share_string_brings_a_casters_feats(tab):
    shared = base64.b64encode(b"name: Ilo\nLevel: 1\nclass: Wizard").decode()
    ilo = tab.token("Ilo", {"share_string": shared})
    assert " INT" in told(tab.wilds(f"cast actor={ilo} spell=evoke light"))


def test_a_template_gives_a_foe_its_sheet(tab):
    foe = tab.token("Snik", {"template": "Goblin"})
    assert "Carries" in told(tab.wilds(f"show target={foe}"), "gm")
    slip = tab.token("Snak", {"template": "goblim"})
    assert "did you mean 'goblin'" in told(tab.wilds(f"show target={slip}"), PLAYER)


def test_what_the_first_release_stored_still_opens(open_tab):
    tab = open_tab(is_gm=False, greets=False)
    thug = tab.token("Thug", bar1_value="4", bar1_max="6", statusmarkers="bleeding-eye")
    tab.js(
        "entries => Object.assign(localStorage, entries)",
        {
            f"home/combatant/1/7/shattered-wilds/{thug}": json.dumps(FIRST_RELEASE),
            "home/settings/1": json.dumps({"bars/shattered-wilds": ["vp", "none", "fp"]}),
        },
    )
    tab.reload()
    shown = told(tab.wilds(f"show target={thug}"), "gm")
    assert all(part in shown for part in ("VP 4 of 6", "AP 3 of 4", "Carries: mace", "Blinded"))
    assert tab.bars(thug) == ["4/6", "5/5"]
    tab.wilds(f"end_turn actor={thug}")
    assert tab.markers(thug) == set()
