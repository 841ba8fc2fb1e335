"""The bestiary's abilities, and homebrew with counters, dice, zones and summons."""

import pytest
import yaml
from playwright.sync_api import expect

from tests.panel.map_page import MapPage, on_a_map
from tests.panel.panel_page import WILDS, duel, in_encounter
from tests.panel.test_homebrew import paste

DRAGON = {"id": "Dragon", "template": "dragon", "side": "foes"}
PIECES = """
counters: {charges: {max: 2}}
damage_types: [silver]
remove: {actions: [feint]}
conditions: {rallied: {}}
feats:
  banner:
    aura: {within: 2, gives: rallied}
    effects:
      - {trigger: turn_end, pay: {}, chance: {dice: 1d8, at_least: 2}, do: [{heal: {vp: 1d6}}]}
items: {dirk: {attacks: [{kind: light_melee, damage_type: silver}]}}
zones: {token: {effects: [{trigger: turn_end, do: [{damage: {vp: 1d4}}]}]}}
actions:
  howl:
    cost: {ap: 1, charges: 1}
    effects:
      - {trigger: result, chance: {dice: 1d20, at_least: 11}, do: [{summon: wolf}]}
      - {trigger: result, do: [{damage: {vp: 1d4}, to: {foes: 1}}, {zone: token}]}
"""


def dragon_first(fight):
    """The Dragon has the turn. On a map, Bo and then Ann stand in a row in front of it."""
    ann, bo = fight["state"]["combatants"]
    dragon = DRAGON | ({"at": [5, 2]} if "at" in ann else {})
    ordered = in_encounter({"state": {"combatants": [dragon]}}, ann | {"reactions": "never"}, bo)
    return fight | {"state": fight["state"] | ordered["state"]}


@pytest.mark.parametrize(("system", "has_map"), [(WILDS, False), ("3d6", True)])
def test_a_dragon_breathes_by_hand_once(open_panel, system, has_map):
    panel = open_panel(dragon_first(on_a_map(system=system) if has_map else duel(system)))
    if system == WILDS:
        panel.press("Feats")
    panel.action("Dragon Breath").click()
    panel.unfold("More options")
    expect(panel.field("GM modifier")).to_be_visible()
    form = panel.action_form.inner_text()
    assert ("Further targets" in form, "Toward" in form) == (not has_map, False)
    assert "homebrew" not in form
    if not has_map:
        panel.unfold("Further targets")
        panel.field("Bo (foes)").check()
    panel.settle()
    panel.act()
    expect(panel.entries.first).to_contain_text("Bo")
    expect(panel.entries.first).to_contain_text("Ann")
    panel.reload()
    expect(panel.card("Dragon")).to_contain_text("Dragon fire 0")
    panel.key("h")
    expect(panel.dialog).to_contain_text("Dragon fire 0, Tail swipes 1")
    panel.key("Escape")
    panel.key("u")
    expect(panel.card("Dragon")).to_contain_text("Dragon fire 1")


def test_damage_may_have_a_type(open_panel):
    panel = open_panel(duel(WILDS, bo={"feats": ["troll_regeneration"]}))
    panel.damage("Bo", 1)
    expect(panel.latest).to_contain_text("VP 5 → 4")
    panel.key("t")
    panel.fill({"Amount": 1})
    panel.choose("Damage type", "Fire")
    panel.submit("Apply")
    # A troll takes 1 more from fire.
    expect(panel.latest).to_contain_text("VP 4 → 2")


def test_the_editors_keep_what_they_are_not_asked_to_change(open_panel):
    own = {"name": "Brand", "attacks": [{"kind": "light_melee", "damage_type": "fire"}]}
    counters = {"dragon_fire": 0}
    panel = open_panel(duel(WILDS, ann={"counters": counters, "equipment": [own]}))
    panel.press("Homebrew")
    panel.unfold("Paste YAML or JSON")
    paste(panel, PIECES)
    paste(panel, "{damage_types: [iron], remove: {actions: [trip]}}")
    panel.submit("Save")
    panel.press("Homebrew")
    panel.unfold("Feat: Banner")
    panel.dialog.locator("[name='heal.vp']").fill("2d6")
    panel.dialog.get_by_label("Used by choice, at a cost or for free").first.uncheck()
    panel.submit("Save")
    wanted = yaml.safe_load(PIECES.replace("pay: {}, ", "").replace("1d6", "2d6"))
    wanted |= {"damage_types": ["silver", "iron"], "remove": {"actions": ["feint", "trip"]}}
    assert panel.exported()["rules"]["homebrew"] == wanted

    panel.edit({"Name": "Anna"})
    ann = panel.combatant("ann")
    assert (ann["counters"], ann["equipment"][0]["attacks"][0]["damage_type"]) == (counters, "fire")
    panel.key("h")
    panel.choose("New in Counters", "Charges")
    panel.fill({"Charges": -1})
    panel.submit("Apply")
    panel.press("Duplicate")
    panel.submit("Add to the fight")
    assert panel.combatant("anna-2")["counters"] == {"charges": 1}


def test_homebrew_asks_for_its_dice_summons_and_leaves_a_zone(open_panel):
    fight = on_a_map(ann={"rolls": "ask", "feats": ["banner"]})
    panel = open_panel(fight | {"rules": {"homebrew": yaml.safe_load(PIECES)}})
    panel.press("Feats")
    panel.action("Howl").click()
    panel.settle()
    panel.act()
    for sides, face in ((20, 17), (4, 3)):
        panel.fill({f"Faces of 1d{sides}, with spaces between": face})
        panel.press("Use these dice")
    panel.expect_points("Bo", "VP", "2/5")
    expect(panel.card("Ann")).to_contain_text("Charges 1")
    expect(panel.card("Wolf 1")).to_contain_text("Rallied")
    board = MapPage(panel)
    # The zone's name is also a class of the picture's.
    expect(board.tokens).to_have_count(3)
    expect(board.picture.locator(".zone")).not_to_have_css("fill", "none")
    panel.key("u")
    expect(panel.cards).to_have_count(2)
