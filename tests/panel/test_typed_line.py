"""The line for typed commands, and gear changing hands."""

from playwright.sync_api import expect

from tests.panel.panel_page import GUARD, SHEETS, WILDS, duel, in_encounter

CY = {"id": "cy", "name": "Cy", "side": "foes", "reactions": "ask", "max_vp": 99, **SHEETS[WILDS]}


def send(panel, line):
    panel.field("Type a command").fill(line)
    panel.key("Enter")


def test_a_line_is_played_asked_about_refused_and_recalled(open_panel):
    panel = open_panel(in_encounter(duel(WILDS), CY))
    box = panel.page.get_by_label("Type a command")
    said = panel.page.locator(".said pre")
    panel.press("Target Cy")
    panel.key("l")
    panel.page.keyboard.type("strike +40")
    panel.reload()
    panel.key("l")
    panel.key("Enter")
    expect(panel.dialog.get_by_role("heading")).to_contain_text("Cy: Defence")
    panel.press("Cancel the action")
    expect(box).to_have_value("strike +40")
    box.press("Enter")
    panel.settle()
    while panel.dialog.count():
        panel.key("1")
    expect(panel.entries).to_contain_text(["Ann: Strike on Cy"])
    expect(box).to_have_value("")
    assert panel.exported()["log"][0]["public"][0].startswith("Ann: Strike on Cy, success")

    send(panel, "whose turn?")
    expect(said).to_contain_text("It is Ann's turn")
    # Ann has 2 AP left, which pay for one Strike.
    for line, complaint in [("strike <b>", "<b>"), ("strike bo twice", "Nothing of the line")]:
        send(panel, line)
        expect(panel.alert).to_contain_text(complaint)
        expect(box).to_have_value(line)
    expect(panel.entries).to_have_count(1)
    box.fill("half")
    for key, line in [("Up", "strike bo twice"), ("Up", "strike <b>"), ("Down", "strike bo twice")]:
        box.press(f"Arrow{key}")
        expect(box).to_have_value(line)
    box.press("ArrowDown")
    expect(box).to_have_value("half")

    # An answer that the table has given stands, although the second Strike cannot be paid for.
    send(panel, "strike cy -40; strike cy")
    panel.key("1")
    expect(panel.alert).to_contain_text("was not played")
    panel.expect_points("Ann", "AP", "0/4")
    panel.press("Undo")
    panel.expect_points("Ann", "AP", "2/4")


def test_an_empty_fight_is_filled_by_a_line(open_panel):
    panel = open_panel({"system": WILDS, "state": {"combatants": []}})
    send(panel, "add 2 goblins")
    expect(panel.cards).to_have_count(2)
    expect(panel.entries).to_contain_text(["add 2 goblins"])


def test_a_weapon_is_given_and_taken_from_the_fallen(open_panel):
    fight = duel("3d6", bo={"stamina": -1, "body": -1})
    fight["state"]["combatants"].append({"id": "cy", "name": "Cy", "side": "party", **GUARD})
    panel = open_panel(fight)
    for verb, field, whom in [("Give", "To", "Cy (party)"), ("Take", "From", "Bo (foes, down)")]:
        panel.page.get_by_role("button", name=f"{verb}…").click()
        panel.choose(field, whom)
        panel.choose("Item", "Sword")
        panel.submit(verb)
    ann, bo, cy = panel.exported()["state"]["combatants"]
    assert [who["name"] for who in (ann["weapon"], cy["off_hand"])] == ["Sword", "Sword"]
    assert bo["weapon"] is None
