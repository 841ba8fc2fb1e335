"""Every ready macro, run as its user would run it."""

import re

from playwright.sync_api import expect

from tests.foundry.characters import both, dice

COMMON = ["Check", "Damage", "Conditions", "Act", "End Turn", "Edit Combatant"]
FOR_THE_GM = ["Adjust", "Undo", "Test Connection", "Advice", "Monster's Turn", "Bestiary"]
pytestmark = both


def macro_names(table):
    return table.gm.run("game.macros.contents.map((macro) => macro.name)")


def test_shattered_wilds_macros(wilds, server_url):
    gm, ann = wilds.gm, wilds.ann
    own = ["Strike", "Catch Breath", "Knock Prone", "Cast"]
    assert macro_names(wilds) == [*COMMON, *FOR_THE_GM, "Use Feat", *own]
    assert ann.bars("revia") == [[5, 5], [5, 5]]

    assert gm.macro("Test Connection")()["status"] == "resolved"
    assert f"at {server_url}, playing shattered-wilds" in gm.notices[-1]

    checked = ann.point(["revia"]).macro("Check")
    ann.submit({"stat": "DEX", "dc": 15})
    outcome = checked()["outcome"]
    (faces,) = ann.rolls
    crit = 6 * (12 in faces) + 6 * (faces[0] == faces[1])
    assert (outcome["total"], outcome["against"]) == (sum(faces) + crit + 3, 15)
    assert ann.cards.last.locator(".rulekeeper-die").all_text_contents() == list(map(str, faces))
    assert f"+3 DEX = {outcome['total']}" in ann.lines[0]

    damaged = gm.point(["revia"], ["bandit"]).macro("Damage")
    gm.submit({"amount": 2, "pool": "FP"})
    damaged()
    assert gm.bars("bandit") == [[6, 6], [3, 5]]

    gm.macro("Undo")()
    assert gm.bars("bandit") == [[6, 6], [5, 5]]

    adjusted = gm.macro("Adjust")
    gm.submit({"by.vp": -4})
    adjusted()
    assert gm.bars("bandit") == [[2, 6], [5, 5]]

    gm.macro("Knock Prone")()
    assert ann.icons("bandit") == ["rulekeeper-prone"]
    assert ann.lines == ["Bandit is Prone."]

    changed = gm.macro("Conditions")
    gm.add("Conditions to add", "off_guard")
    gm.submit({"add.0.turns": 2}, tick=["Prone"])
    changed()
    assert ann.icons("bandit") == ["rulekeeper-off_guard"]
    assert wilds.fields("bandit")["conditions"][0]["turns"] == 2

    ann.point(["revia"], ["bandit"]).macro("Strike")()
    assert ann.lines[0] == "Revia uses Strike on Bandit with Rapier, paying 2 AP (4 to 2)."
    assert wilds.fields("revia")["ap"] == 2

    acted = ann.macro("Act")
    assert "needs 3 AP" in ann.dialog.locator("[name=run]").text_content()
    ann.dialog.get_by_role("button", name="Stride (1 AP)").click()
    ann.dialog.locator("[name=hexes]").wait_for()
    ann.submit({"hexes": 2})
    acted()
    assert wilds.fields("revia")["ap"] == 1

    ann.macro("End Turn")()
    assert wilds.fields("revia")["ap"] == 4

    ann.macro("Catch Breath")()
    assert (wilds.fields("revia")["ap"], ann.bars("revia")[1]) == (1, [4, 5])

    edited = ann.macro("Edit Combatant")
    ann.submit({"stats.body": 3})
    edited()
    assert gm.bars("revia")[0] == [7, 7]
    assert wilds.fields("revia")["equipment"][0]["attacks"][0]["bonus"] == 4


def test_3d6_macros(three_d6):
    table, gm, ann = three_d6, three_d6.gm, three_d6.ann
    own = ["Hit", "Parry", "Dodge", "Recovery"]
    assert macro_names(table) == [*COMMON, *FOR_THE_GM, "Use Feat", *own]
    assert "playing 3d6" in gm.macro("Test Connection")()["summary"]

    checked = ann.point(["ada"], ["g1"]).macro("Check")
    ann.submit({"stat": "Agility", "skill": "sword"})
    assert checked()["outcome"]["score"] == 13 - sum(ann.rolls[0])

    damaged = gm.point(["g2"]).macro("Damage")
    gm.submit({"amount.stamina": 9, "amount.body": 1})
    damaged()
    assert (gm.bars("g2"), ann.icons("g2")) == ([[-1, 8], [4, 5]], ["rulekeeper-stunned"])

    adjusted = gm.macro("Adjust")
    gm.submit({"set.stamina": 3})
    adjusted()
    assert (gm.bars("g2")[0], ann.icons("g2")) == ([3, 8], [])
    gm.macro("Undo")()
    assert gm.bars("g2")[0] == [-1, 8]

    changed = gm.macro("Conditions")
    gm.add("Conditions to add", "withdrawing")
    gm.submit()
    changed()
    assert ann.icons("g2") == ["rulekeeper-stunned", "rulekeeper-withdrawing"]

    ann.macro("Hit")()
    assert ann.bars("ada")[0] == [18, 20]

    acted = ann.macro("Act")
    ann.dialog.locator("[name=hit]").click()
    ann.dialog.locator("[name='moves.surprise_move']").wait_for()
    ann.submit({"moves.surprise_move": 2, "extra_strength": 1})
    acted()
    assert ann.bars("ada")[0] == [15, 20]
    assert re.search(r"\+2 Surprise Move", " ".join(ann.lines))

    score = ann.macro("Recovery")()["outcome"]["score"]
    assert score == 11 - sum(ann.rolls[-1])
    assert ann.bars("ada")[0] == [min(20, 17 + score) if score >= 0 else 15, 20]

    for guard in ("Parry", "Dodge"):
        ann.macro(guard)()
        assert table.fields("ada")["guard"] == guard.lower()

    ann.macro("End Turn")()
    assert ann.lines == ["Ada's turn ends."]

    edited = ann.macro("Edit Combatant")
    ann.submit({"max_body": 12, "shield.resilience": 3}, tick=["Shield"])
    edited()
    assert (gm.bars("ada")[1], table.fields("ada")["shield"]["resilience"]) == ([12, 12], 3)


def test_a_one_line_strike_shows_its_dice_and_can_be_undone_from_its_card(wilds):
    gm, ann = wilds.gm, wilds.ann
    gm.set("hideNpcs", False)
    given = {"dice": dice(revia={"attack": [10, 7]}, bandit={"defense": [4, 5]})}
    result = gm.point(["revia"], ["bandit"]).run("api.act('strike', a)", given)

    # 17 + 3 + 4 against 9 + 2: an excess of 13 is two Shifts.
    assert (result["outcome"]["total"], result["outcome"]["damage"]["vp"]) == (24, 3)
    assert ann.rolls == [[10, 7], [4, 5]]
    assert " ".join(ann.lines) == result["summary"]
    assert ann.bars("bandit")[0] == [3, 6]
    assert ann.cards.get_by_role("button").count() == 0

    gm.run("api.damage({ amount: 1 })")
    gm.cards.first.get_by_role("button", name="Undo").click()
    gm.cards.nth(2).wait_for()
    assert (wilds.fields("bandit")["vp"], wilds.fields("revia")["ap"]) == (5, 4)
    assert "Undone" in ann.cards.first.text_content()
    assert gm.run("api.undo(a)", result)["code"] == "nothing_to_undo"
    assert wilds.fields("bandit")["vp"] == 5


def test_a_deleted_macro_stays_deleted_until_the_gm_asks(open_table):
    table = open_table()
    table.gm.run("void (await game.macros.contents[0].delete())")
    table.disconnect("gm")
    table.gm = table.connect("gm")
    assert "Check" not in macro_names(table)
    table.gm.run("api.installMacros()")
    assert macro_names(table).count("Check") == macro_names(table).count("Damage") == 1


def test_damage_takes_a_dodge_or_rolls_a_raised_guard(three_d6):
    ann = three_d6.ann.point(["ada"])
    damaged = ann.macro("Damage")
    ann.submit({"amount.stamina": 9, "hit_score": 2, "dodge_score": 2})
    assert damaged()["outcome"]["graze"]
    assert ann.bars("ada")[0] == [16, 20]

    ann.macro("Parry")()
    blow = {"amount": {"stamina": 9}, "hit_score": 2, "dice": dice(ada={"defense": [3, 3, 4]})}
    # Agility 10 and sword 3, less the roll of 10.
    assert three_d6.gm.point(["ada"]).run("api.damage(a)", blow)["outcome"]["defense_score"] == 3
    assert ann.bars("ada")[0] == [16, 20]


def test_a_thrown_weapon_is_stored_picked_up_and_back_when_the_combat_ends(three_d6):
    table, gm, ann = three_d6, three_d6.gm, three_d6.ann.point(["ada"], ["g1"])
    sword = table.fields("ada")["weapon"]
    ann.run("api.act('hit', { moves: { throw: 1 } })")
    edited = ann.macro("Edit Combatant")
    ann.submit({"armor": 1})
    edited()
    assert table.fields("ada")["dropped"] == [{"hand": "weapon", "weapon": sword}]
    acted = ann.macro("Act")
    ann.dialog.locator("[name=pick_up]").click()
    ann.dialog.locator("[name=item]").wait_for()
    ann.submit()
    acted()
    assert (table.fields("ada")["weapon"], "dropped" in table.fields("ada")) == (sword, False)

    gm.macro("Undo")()
    table.add_to_tracker("ada", "g2")
    gm.tracker("startCombat")
    assert table.fields("ada")["weapon"] is None
    gm.run("void (await game.combat.delete())")
    expect(ann.cards.last).to_contain_text("in hand again")
    assert table.fields("ada")["weapon"] == sword
