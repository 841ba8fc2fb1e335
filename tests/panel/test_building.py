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
    estimates = panel.page.get_by_role("region", name="Difficulty").get_by_role("listitem")
    panel.page.get_by_text("Is it a fair fight?").click()
    # Wilson's interval for n wins of n starts at n / (n + 1.96²).
    expect(estimates.first).to_contain_text("100% Easy")
    expect(estimates.first).to_contain_text("96% to 100%, from 100 fights")
    expect(estimates.last).to_contain_text("91% to 100%, from 40 fights")
    unanswered = []
    panel.page.route("**/simulate", lambda route: unanswered.append(route))
    with panel.page.expect_request("**/simulate"):
        panel.edit({"Name": "Anna"})
    expect(estimates).to_contain_text(["Playing…", "Playing…"])
    panel.press("Roll Initiative")
    expect(panel.turn).to_contain_text("Round 1")
    assert len(unanswered) == 1
    unanswered[0].abort()


def difficulty_on_a_map(open_panel, allows, *others, system=WILDS, bo_at=(5, 0)):
    """Requests that `allows` turns down are refused as too much work."""
    fight = duel(system, ann={"at": [0, 0]}, bo={"at": bo_at})
    fight["state"]["map"] = {"grid": "hex"}
    fight["state"]["combatants"] += others
    panel = open_panel(fight)

    def answer(route):
        body = route.request.post_data_json
        if allows(body["tactic"], body["fights"], "map" in body["state"]):
            return route.continue_()
        return route.fulfill(status=422, json={"code": "over_budget", "detail": "Too much."})

    panel.page.route("**/simulate", answer)
    panel.page.get_by_text("Is it a fair fight?").click()
    return panel.page.get_by_role("region", name="Difficulty")


def test_the_difficulty_plays_fewer_fights_on_the_map_before_it_leaves_the_map_out(open_panel):
    def allows(tactic, fights, on_map):
        return fights <= 10 if tactic == "basic" else not on_map

    newcomer = {"id": "cy", "side": "foes", "template": "goblin"}
    difficulty = difficulty_on_a_map(open_panel, allows, newcomer)
    rows = ["from 10 fights on the map", "from 40 fights without the map"]
    expect(difficulty.get_by_role("listitem")).to_contain_text(rows)
    expect(difficulty).to_contain_text("always in reach: 1 combatant")
    expect(difficulty).to_contain_text("keep it in both")


def test_a_huge_fight_gets_a_few_fights_or_says_that_it_is_too_large(open_panel):
    difficulty = difficulty_on_a_map(open_panel, lambda tactic, n, _: tactic == "basic" and n < 10)
    expect(difficulty.get_by_role("listitem")).to_contain_text(["from 3 fights", "too large"])


def test_the_difficulty_of_a_3d6_fight_is_played_on_its_map(open_panel):
    difficulty = difficulty_on_a_map(open_panel, lambda tactic, *_: tactic == "basic", system="3d6")
    expect(difficulty.get_by_role("listitem").first).to_contain_text("fights on the map")


def test_the_difficulty_leaves_out_a_map_that_would_change_nothing(open_panel):
    difficulty = difficulty_on_a_map(open_panel, lambda _, __, on_map: not on_map, bo_at=None)
    expect(difficulty).to_contain_text("leaving the map out")
    expect(difficulty.get_by_role("listitem")).to_contain_text(["100 fights", "40 fights"])
    expect(difficulty).not_to_contain_text("too much work")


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
