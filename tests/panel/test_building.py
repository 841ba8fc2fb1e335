"""Building a fight: pasted characters, foes, its difficulty, and what goes on to the next."""

import base64

from playwright.sync_api import expect

from tests.panel.panel_page import WILDS, duel


def share_string(name):
    props = {"name": name, "race": "Dwarf", "class": "Barbarian", "Level": "2"}
    props |= {"upbringing": "Telluric", "Body": "1"}
    return base64.b64encode("\n".join(map(": ".join, props.items())).encode()).decode()


def test_a_pasted_character_joins_the_party_with_its_feats(open_panel):
    panel = open_panel({"system": WILDS, "state": {"combatants": []}})
    panel.press("Add combatant")
    panel.fill({"Share string": share_string("Hank")})
    panel.press("Play by edition 2026-02")
    expect(panel.button("Play by edition 2026-02")).to_have_count(0)
    panel.settle()
    panel.submit("Add to the fight")
    hank = panel.combatant("hank")
    assert (hank["side"], hank["player"]) == ("party", True)
    assert "rage" in hank["feats"]
    expect(panel.card("Hank")).to_contain_text("Dark Vision")
    expect(panel.page.get_by_text("Add foes to see the difficulty.")).to_be_visible()


def test_foes_are_counted_and_numbered_and_undone_together(open_panel):
    panel = open_panel(duel(WILDS))
    panel.press("Roll Initiative")
    panel.press("Add foes")
    panel.press("Add to the fight")
    expect(panel.dialog.get_by_role("alert")).to_contain_text("Say how many")
    panel.fill({"Goblin": 2})
    panel.submit("Add to the fight")
    panel.press("Add foes")
    panel.press("One Goblin more")
    panel.submit("Add to the fight")
    joined = panel.exported()["state"]["combatants"][2:]
    assert [(one["name"], one["side"]) for one in joined] == [
        (f"Goblin {number}", "foes") for number in (1, 2, 3)
    ]
    panel.undo(2)
    if panel.dialog.count():
        panel.dialog.locator("button.primary").click()
    expect(panel.cards).to_have_count(3)


def test_the_difficulty_follows_the_fight_and_never_holds_up_play(open_panel):
    panel = open_panel(duel(WILDS, ann={"stats": {"body": 100}}))
    difficulty = panel.page.get_by_role("region", name="Difficulty")
    panel.page.get_by_text("Is it a fair fight?").click()
    # Wilson's interval for n wins of n starts at n / (n + 1.96²).
    expect(difficulty).to_contain_text("Easy “party” wins 100%")
    expect(difficulty).to_contain_text("Likely 96% to 100%, from 100 fights")
    unanswered = []
    panel.page.route("**/difficulty", lambda route: unanswered.append(route))
    with panel.page.expect_request("**/difficulty"):
        panel.edit({"Name": "Anna"})
    expect(difficulty).to_have_text("Playing the fight…")
    panel.press("Roll Initiative")
    expect(panel.turn).to_contain_text("Round 1")
    assert len(unanswered) == 1
    unanswered[0].abort()


def test_the_difficulty_does_not_move_when_the_previewed_foes_join_or_a_hero_is_renamed(open_panel):
    fight = duel(WILDS)
    del fight["state"]["combatants"][1]
    panel = open_panel(fight)
    verdict = panel.page.get_by_role("region", name="Difficulty").locator("[aria-live]")
    panel.press("Add foes")
    panel.press("One Wolf more")
    expect(verdict).to_contain_text("Likely")
    previewed = verdict.text_content()
    assert not any(f"wins {sure}%" in previewed for sure in (0, 100))
    panel.submit("Add to the fight")
    expect(verdict).to_have_text(previewed)
    assert panel.combatant("wolf")["hidden"]
    with panel.page.expect_response("**/difficulty"):
        panel.edit({"Name": "Anna"})
    expect(verdict).to_have_text(previewed)


def test_a_party_goes_on_to_the_next_fight_with_its_feats_and_homebrew(open_panel):
    rules = {"edition": "2026-02", "homebrew": {"feats": {"keen_nose": {}}}}
    panel = open_panel(duel(WILDS, ann={"feats": ["rage", "keen_nose"]}, rules=rules, version=2))
    panel.press("New fight")
    panel.submit("Start with these")
    saved = panel.exported()
    assert saved["rules"] == rules
    assert [one["feats"] for one in saved["state"]["combatants"]] == [["rage", "keen_nose"]]
    expect(panel.card("Ann")).to_contain_text("Keen Nose")


def test_foes_who_were_added_first_are_not_taken_for_the_party(open_panel):
    panel = open_panel({"system": WILDS, "state": {"combatants": []}})
    panel.press("Add foes")
    panel.fill({"Side": "horde", "Goblin": 1})
    panel.submit("Add to the fight")
    panel.press("Add combatant")
    panel.fill({"Name": "Ann", "Side": "heroes"})
    panel.submit("Add to the fight")
    panel.press("Add foes")
    panel.press("One Wolf more")
    panel.submit("Add to the fight")
    panel.press("Add combatant")
    panel.fill({"Share string": share_string("Hank")})
    expect(panel.field("Name")).to_have_value("Hank")
    panel.submit("Add to the fight")
    sides = {one["name"]: one["side"] for one in panel.exported()["state"]["combatants"]}
    assert sides == {"Goblin": "horde", "Ann": "heroes", "Wolf": "horde", "Hank": "heroes"}


def test_a_new_combatants_numbers_are_hidden_unless_it_is_a_players(open_panel):
    panel = open_panel({"system": WILDS, "state": {"combatants": []}})
    for name, is_players in (("Orc", False), ("Ann", True)):
        panel.press("Add combatant")
        panel.fill({"Name": name})
        panel.field("Player").set_checked(is_players)
        panel.submit("Add to the fight")
    assert [one["hidden"] for one in panel.exported()["state"]["combatants"]] == [True, False]
