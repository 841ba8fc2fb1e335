"""Homebrew, typed into its form or pasted, and then used."""

from pathlib import Path

from playwright.sync_api import expect

from tests.panel.panel_page import WILDS, duel, in_encounter

EXAMPLES = Path(__file__).parents[2] / "examples" / "homebrew"


def paste(panel, text):
    panel.fill({"Pasted homebrew": text})
    panel.press("Read it")


def test_a_typed_feat_is_corrected_beside_its_field_and_then_applies(open_panel):
    panel = open_panel(duel(WILDS, bo={"conditions": ["prone"]}))
    panel.press("Homebrew")
    panel.fill({"Its name": "Bully"})
    panel.press("Add it")
    panel.press("Add an effect")
    panel.choose("New in It does", "Bonus")
    panel.fill({"Bonus": 3})
    panel.press("Only if…")
    panel.fill({"Only if": "target:pron"})
    beside = panel.dialog.locator(".effect .row", has=panel.page.get_by_label("Only if"))
    expect(beside.get_by_role("alert")).to_contain_text("did you mean 'target:prone'")
    panel.fill({"Only if": "target:prone"})
    expect(panel.dialog.get_by_role("alert")).to_have_count(0)
    panel.submit("Save")
    effect = {"trigger": "roll", "when": ["target:prone"], "do": [{"bonus": 3}]}
    assert panel.exported()["rules"] == {"homebrew": {"feats": {"bully": {"effects": [effect]}}}}
    panel.press("Edit")
    panel.choose("New in Feats", "Bully")
    panel.submit("Save")
    panel.act()
    expect(panel.entries.first).to_contain_text("+3 Bully")


def test_pasted_yaml_gives_an_action_with_several_targets(open_panel):
    panel = open_panel(in_encounter(duel(WILDS), {"id": "Cy", "side": "foes"}))
    panel.press("Homebrew")
    panel.unfold("Paste YAML or JSON")
    paste(panel, "feats:\n  a: {\n  b: ]")
    expect(panel.dialog.get_by_role("alert")).to_contain_text("at line 3")
    paste(panel, "feets: {a: {}}")
    expect(panel.dialog.get_by_role("alert")).to_contain_text("did you mean 'feats'")
    paste(panel, "\ufeff" + (EXAMPLES / "breath.yaml").read_text().replace("\n", "\r\n"))
    panel.submit("Save")
    panel.press("Edit")
    panel.choose("New in Feats", "Frost Gland")
    panel.submit("Save")
    panel.press("Feats")
    panel.unfold("Further targets")
    panel.field("Cy (foes)").check()
    expect(panel.action_form).to_contain_text("VP damage to Cy")
    panel.act()
    expect(panel.card("Ann")).to_contain_text("Winded")
    panel.press("House rules")
    panel.press("Reset all")
    panel.submit("Save")
    assert "frost_breath" in panel.exported()["rules"]["homebrew"]["actions"]


def test_a_3d6_homebrew_weapon_can_be_put_in_a_hand(open_panel):
    sabre = {"skill": "sword", "required_strength": 8, "damage_class": 2, "damage_type": "slashing"}
    rules = {
        "damage_tables": {"slashing": {"by": "face", "rows": [[1, 1]] * 6}},
        "homebrew": {"items": {"sabre": {"weapon": sabre}}},
    }
    panel = open_panel(duel("3d6", rules=rules))
    panel.press("Edit")
    panel.choose("New in Homebrew items", "Weapon: Sabre")
    expect(panel.field("Damage type").locator(":checked")).to_have_text("Slashing")
    panel.submit("Save")
    assert panel.combatant("ann")["weapon"].items() >= {"name": "sabre", **sabre}.items()
