"""A form acts on what the GM sees and meant, and offers only what can apply."""

from playwright.sync_api import expect

from tests.panel.panel_page import GUARD, WILDS, duel, in_encounter

CY = {"id": "Cy", "side": "foes"}


def last_command(panel):
    return panel.exported()["log"][-1]["action"]["request"]["commands"][0]


def test_extra_on_a_card_selects_its_buyer_and_an_ally_is_called_one(open_panel):
    panel = open_panel(in_encounter(duel("3d6", bo={"speed_bank": 25}), CY | GUARD))
    panel.press("Use Extra Action for Bo")
    expect(panel.button("Use Extra Action for Bo")).to_have_count(0)
    expect(panel.commit).to_have_text("Bo: Hit → Ann")
    panel.press("Target Cy")
    expect(panel.commit).to_have_text("Bo: Hit → Cy (an ally)")


def test_a_field_that_is_set_stays_in_sight_when_the_rest_are_folded(open_panel):
    panel = open_panel(duel(WILDS, {"equipment": ["bow"]}))
    panel.unfold("More options")
    panel.field("Luck die").check()
    panel.fill({"Distance": 4})
    panel.unfold("More options")
    expect(panel.field("Cover")).to_have_count(0)
    assert {"Luck die", "Distance"} <= panel.labels()
    panel.action("Stun").click()
    assert "Luck die" not in panel.labels()
    panel.action("Strike").click()
    expect(panel.field("Luck die")).to_be_checked()


def test_damage_opens_on_the_target_or_on_the_card_just_clicked(open_panel):
    panel = open_panel(in_encounter(duel(WILDS), CY))
    for click, victim in [(None, "Bo"), ("Ann", "Ann"), ("Target Cy", "Cy")]:
        if click:
            panel.press(click)
        panel.key("t")
        expect(panel.field("Target").locator("option:checked")).to_contain_text(victim)
        panel.key("Escape")


def test_after_a_list_is_used_a_letter_is_a_shortcut(open_panel):
    panel = open_panel(in_encounter(duel(WILDS), {"id": "Nel", "side": "foes"}))
    panel.action("Strike").click()
    panel.field("Weapon").focus()
    panel.key("Shift+Tab")
    panel.key("n")
    expect(panel.commit).to_have_text("Strike → Nel")
    panel.key("ArrowUp")
    panel.key("a")
    expect(panel.entries).to_contain_text(["Ann: Strike → Bo"])
    panel.key("n")
    expect(panel.turn).to_contain_text("Bo")


def test_a_reload_keeps_the_actor_the_target_and_the_weapon(open_panel):
    fight = duel(WILDS, {"equipment": ["mace", "dagger"]})
    fight["state"]["combatants"].insert(0, CY)
    panel = open_panel(fight)
    panel.press("Ann")
    panel.press("Target Bo")
    panel.choose("Weapon", "Dagger")
    panel.reload()
    panel.act()
    sent = {"type": "strike", "actor": "ann", "target": "bo", "weapon": "dagger"}
    assert last_command(panel) == sent


def test_an_attack_offers_only_its_own_fields(open_panel):
    panel = open_panel(duel(WILDS, bo={"reactions": "ask"}))
    seen = {}
    for action in ("Disarm", "Stun", "Strike"):
        panel.action(action).click()
        panel.unfold("More options")
        expect(panel.field("Luck die")).to_be_visible()
        seen[action] = panel.labels() & {"Knocks away", "Cover", "Spell: cast with", "Spell: range"}
    assert seen == {
        "Disarm": {"Knocks away"},
        "Stun": {"Spell: cast with"},
        "Strike": {"Cover", "Spell: cast with"},
    }
    panel.choose("Spell: cast with", "INT")
    assert "Weapon" not in panel.labels()
    panel.choose("Spell: against", "Mind")
    panel.choose("Spell: cast with", "Not a spell")
    panel.act()
    panel.unfold("More options")
    expect(panel.field("Luck die")).to_be_visible()
    assert panel.labels() == {"GM modifier", "Extra die", "Luck die"}


def test_a_prepared_action_has_the_fields_of_that_action_alone(open_panel):
    panel = open_panel(duel(WILDS))
    panel.press("Other")
    panel.action("Prepare Action").click()
    assert "Hexes" not in panel.labels()
    panel.choose("Action", "Stride")
    panel.fill({"Hexes": 2})
    panel.choose("Action", "Strike")
    panel.act()
    assert last_command(panel)["command"] == {"type": "strike"}
    panel.action("Trigger Prepared").click()
    assert {"Weapon", "Hexes"} & panel.labels() == {"Weapon"}


def test_take_hit_is_not_refused_for_fields_that_it_has_hidden(open_panel):
    panel = open_panel(duel("3d6"))
    panel.key("t")
    panel.press("Apply")
    expect(panel.field("Damage class")).to_be_focused()
    panel.fill({"Damage class": 2, "Damage dice, if you rolled them": "9"})
    panel.field("A fixed amount, in place of dice").check()
    panel.fill({"Stamina": 4})
    panel.submit("Apply")
    panel.expect_points("Bo", "Stamina", "26/30")


def test_a_charge_has_the_fields_of_the_attack_that_it_makes(open_panel):
    panel = open_panel(duel(WILDS, rules={"edition": "2026-02"}))
    panel.pick_action("Charge")
    panel.unfold("More options")
    expect(panel.field("Spell: cast with")).to_be_visible()
    assert not {"Knocks away", "Knock Prone", "Cover"} & panel.labels()
    panel.choose("Attack", "Shove")
    assert {"Knock Prone", "Spell: cast with"} & panel.labels() == {"Knock Prone"}
