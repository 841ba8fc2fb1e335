"""Homebrew, typed into its form or pasted, and then used."""

from pathlib import Path

import pytest
from playwright.sync_api import expect
from ruamel.yaml import YAML

from rulekeeper_schemas.operations import load_request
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
    panel.choose("When", "The bearer's roll is put together.")
    panel.choose("New in It does", "Add to the roll")
    panel.fill({"Add to the roll": "3d"})
    expect(panel.dialog.locator(".effect .row").get_by_role("alert")).to_contain_text("nor dice")
    panel.fill({"Add to the roll": "+3"})
    panel.press("Only if…")
    panel.choose("Only if", "The other party is")
    panel.choose("Which", "Prone")
    expect(panel.dialog.get_by_role("alert")).to_have_count(0)
    panel.fill({"Its name": "Second"})
    panel.press("Save")
    expect(panel.dialog.get_by_role("alert")).to_contain_text("Second is not added yet")
    panel.fill({"Its name": ""})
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
    panel.press("Homebrew")
    panel.unfold("Item: Sabre")
    panel.fill({"Damage class": 5})
    panel.submit("Save")
    assert panel.combatant("ann")["weapon"]["damage_class"] == 5


# Each field hands back what it shows, so one that shows something else changes the homebrew.
ENTER_WHAT_IS_SHOWN = """async (dialog) => {
    const pause = () => new Promise((resume) => setTimeout(resume));
    for (const piece of dialog.querySelectorAll(".homebrew .item")) piece.open = true;
    for (const field of dialog.querySelectorAll(".field > :is(select, input)")) {
        if (["Only if", "Unless", "Or"].includes(field.labels[0].textContent)) continue;
        field.dispatchEvent(new Event(field.matches("select") ? "change" : "input"));
        await Promise.resolve();
    }
    await pause();
    const titles = [...dialog.querySelectorAll("[title]")].map(({ title }) => title);
    const own = dialog.querySelector(".homebrew").textContent;
    return [own, ...titles].join(" ").match(/\\w*[_`{]\\w*|\\w:\\w+|\\bnull\\b/gi);
}"""
STORED_RULES = "system => JSON.parse(localStorage[`rulekeeper.panel.fight.${system}`]).rules"


def meaning(system, rules):
    return load_request(system, "rules", {"rules": rules})[1].rules


@pytest.mark.parametrize("system", [WILDS, "3d6"])
def test_every_example_means_the_same_once_it_has_been_through_the_form(open_panel, system):
    files = {path: YAML(typ="safe").load(path) for path in sorted(EXAMPLES.glob("*.yaml"))}
    own = {path: file["rules"] for path, file in files.items() if file["system"] == system}
    assert len(own) > 5
    panel = open_panel({"system": system, "state": {"combatants": []}})
    for path, rules in own.items():
        panel.press("Homebrew")
        panel.unfold("Paste YAML or JSON")
        paste(panel, path.read_text())
        expect(panel.dialog).to_contain_text("Only its rules are taken, and not its state")
        assert panel.dialog.evaluate(ENTER_WHAT_IS_SHOWN) is None, path.name
        panel.submit("Save")
        saved = panel.page.evaluate(STORED_RULES, system)
        assert meaning(system, saved) == meaning(system, rules), path.name
        panel.key("u")


def test_pasted_house_rules_are_taken_or_the_reason_is_named(open_panel):
    panel = open_panel(duel(WILDS))
    panel.press("Homebrew")
    panel.unfold("Paste YAML or JSON")
    for path in (EXAMPLES / "3d6-variant.yaml", EXAMPLES.parent / "rules/3d6-free-defense.yaml"):
        paste(panel, path.read_text())
        expect(panel.dialog.get_by_role("alert")).to_contain_text("It is for 3d6")
    paste(panel, "rules: {}\nfeats: {tough: {}}")
    expect(panel.dialog.get_by_role("alert")).to_contain_text('"feats" beside "rules"')
    paste(panel, "surprised_ap: 2\nfeats: {Tough: &a {summary: Hard.}, Stout: {<<: *a}}")
    for edition in ("2026-02", "2025-07"):
        paste(panel, (EXAMPLES.parent / f"rules/{edition}.yaml").read_text())
        expect(panel.dialog).to_contain_text(f"Edition: {edition}")
    panel.submit("Save")
    feats = {"tough": {"summary": "Hard."}, "stout": {"summary": "Hard."}}
    rules = {"edition": "2025-07", "surprised_ap": 2, "homebrew": {"feats": feats}}
    assert panel.exported()["rules"] == rules


def test_the_form_alone_makes_counters_zones_auras_areas_groups_and_summons(open_panel):
    panel = open_panel(duel(WILDS))
    panel.press("Homebrew")

    def new(kind, name):
        panel.field("New").select_option(label=kind)
        panel.fill({"Its name": name})
        panel.button("Add it").click()
        return panel.dialog.locator(".homebrew > li", has_text=f"{kind}: {name}")

    def enter(scope, *steps):
        for label, value in steps:
            control = scope.get_by_label(label, exact=True).last
            if value is True:
                control.check()
            elif control.evaluate("control => control.matches('select')"):
                control.select_option(label=value)
            else:
                control.fill(value)

    def effect(piece, when, *steps):
        piece.get_by_role("button", name="Add an effect").click()
        enter(piece, ("When", when), *steps)

    does = "New in It does"
    panel.unfold("Damage types, and")
    panel.fill({"New in Your own damage types": "Silver"})
    enter(panel.dialog, ("New in Actions", "Feint"))
    howl = new("Action", "Howl")
    enter(howl, ("It covers an area", True), ("Shape", "Cone"), ("Size, in cells", "3"))
    result = "The bearer's own action has had its effect, or has failed."
    # It is unfinished while the pieces that it will name are added.
    effect(howl, result)
    enter(new("Counter", "Calls"), ("At most", "2"), ("Back to its start at", "A long rest"))
    new("Condition", "Bold")
    enter(new("Zone", "Embers"), ("Difficult ground", True))
    enter(new("Feat", "Banner"), ("It has an aura", True), ("Gives the condition", "Bold"))
    enter(howl, ("It has a cost of its own", True), ("New in It has a cost of its own", "Calls"))
    enter(howl, (does, "Deal damage"), ("New in Deal damage", "VP"), ("VP", "1d4"))
    enter(howl, ("Damage type", "Silver"), ("Acts on", "Foes nearby"), ("Cells", "2"))
    enter(howl, (does, "Leave a zone"), ("Leave a zone", "Embers"))
    enter(howl, (does, "Summon"), ("Summon", "Wolf"))
    enter(howl, (does, "Summon"), ("Summon", "Wolf"), ("Summon", "A sheet of your own"))
    enter(howl, ("Short name", "spirit"))
    panel.submit("Save")
    do = [
        {"damage": {"vp": "1d4"}, "damage_type": "silver", "to": {"foes": 2}},
        {"zone": "embers"},
        {"summon": "wolf"},
        {"summon": {"id": "spirit", "template": "wolf"}},
    ]
    action = {"area": {"shape": "cone", "size": 3}, "cost": {"calls": 1}}
    assert panel.exported()["rules"]["homebrew"] == {
        "damage_types": ["silver"],
        "remove": {"actions": ["feint"]},
        "counters": {"calls": {"max": 2, "refills": "long_rest"}},
        "conditions": {"bold": {}},
        "zones": {"embers": {"difficult": True}},
        "feats": {"banner": {"aura": {"within": 1, "gives": "bold"}}},
        "actions": {"howl": {**action, "effects": [{"trigger": "result", "do": do}]}},
    }


def test_an_operation_that_the_service_gains_has_a_form(open_panel):
    def with_drain(route):
        reply = route.fetch().json()
        if "vocabulary" in reply:
            reply["vocabulary"]["triggers"][0]["operations"].append("drain")
        else:
            drain = {"type": "string", "x-names": "pools"}
            shape = {"properties": {"drain": drain, "depth": {"type": "integer"}}}
            operations = reply["components"]["schemas"]["ShatteredWildsOperation"]["oneOf"]
            operations.append({"type": "object", "required": ["drain"], **shape})
        route.fulfill(json=reply)

    rules = {"homebrew": {"feats": {"leech": {}}}}
    panel = open_panel(duel(WILDS, rules=rules))
    for pattern in ("**/openapi.json", "**/rules"):
        panel.page.route(pattern, with_drain, times=1)
    panel.reload()
    panel.page.route("**/rules", lambda route: route.abort())
    panel.press("Homebrew")
    panel.unfold("Feat: Leech")
    panel.press("Add an effect")
    panel.choose("When", "At all times.")
    panel.choose("New in It does", "Drain")
    panel.choose("Drain", "FP")
    panel.fill({"Depth": 2})
    with panel.page.expect_request("**/change-rules") as sent:
        panel.press("Save")
    (effect,) = sent.value.post_data_json["to"]["homebrew"]["feats"]["leech"]["effects"]
    assert effect == {"trigger": "always", "do": [{"drain": "fp", "depth": 2}]}
