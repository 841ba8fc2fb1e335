"""Undoing an earlier action plays the later ones again."""

import json

from tests.foundry.characters import BANDIT, dice, uuid

DAMAGE = "api.damage({ amount: a })"


def test_a_foe_whom_the_later_blow_fells_alone_stays_down(wilds):
    gm = wilds.gm.point(["bandit"])
    first = gm.run(DAMAGE, 2)
    gm.run(DAMAGE, 9)
    assert gm.run("api.undo(a, { confirm: false })", first)["status"] == "resolved"
    assert wilds.fields("bandit")["vp"] == 0


def test_the_gm_first_sees_what_else_changes(wilds):
    """6 VP less 2, less 5. Without the 2 he no longer falls."""
    gm = wilds.gm.point(["bandit"])
    first = gm.run(DAMAGE, 2)
    gm.run(DAMAGE, 5)
    before = wilds.everything()
    undone = gm.start("api.undo(a)", first)
    assert "6 to 1" in gm.dialog.text_content()
    gm.dialog.locator(".close").click()
    assert (undone()["status"], wilds.everything()) == ("cancelled", before)

    undone = gm.start("api.undo(a)", first)
    gm.submit()
    assert (undone()["status"], wilds.fields("bandit")["vp"]) == ("resolved", 1)
    assert "Changed by an undo" in gm.cards.nth(1).text_content()
    assert "6 to 1" not in wilds.ann.chat
    gm.run("api.undo()")
    assert (wilds.fields("bandit")["vp"], gm.icons("bandit")) == (6, [])


def test_an_undo_is_worked_out_afresh_after_the_gm_answers(wilds):
    gm = wilds.gm.point(["bandit"])
    first = gm.run("api.conditions({ add: ['prone'] })")
    gm.run("api.conditions({ add: ['prone'] })")
    undone = gm.start("api.undo(a)", first)
    gm.dialog.wait_for()
    gm.run(DAMAGE, 1)
    gm.submit()
    assert undone()["status"] == "resolved"
    assert (gm.icons("bandit"), wilds.fields("bandit")["vp"]) == (["rulekeeper-prone"], 5)
    gm.run("api.undo()")
    gm.run("api.undo(undefined, { confirm: false })")
    assert gm.icons("bandit") == []


def test_of_two_trips_the_second_still_leaves_him_prone(wilds):
    gm = wilds.gm.point(["revia"], ["bandit"])
    sure = {"dice": dice(revia={"attack": [10, 11]}, bandit={"defense": [1, 2]})}
    first = gm.run("api.act('trip', a)", sure)
    gm.run("api.act('trip', a)", sure)
    assert gm.run("api.undo(a, { confirm: false })", first)["status"] == "resolved"
    assert (gm.icons("bandit"), wilds.fields("revia")["ap"]) == (["rulekeeper-prone"], 3)


def test_last_rounds_ap_is_not_refunded_though_others_joined_and_left(wilds):
    gm = wilds.gm.point(["revia"])
    wilds.add_actor("thug", BANDIT)
    wilds.add_to_tracker("revia", initiative=20)
    wilds.add_to_tracker("bandit", initiative=10)
    gm.tracker("startCombat")
    first = gm.run("api.act('stride')")
    wilds.add_to_tracker("thug", initiative=5)
    gm.frame.get_by_text("Thug joins").last.wait_for()
    gm.run("void (await game.combat.combatants.get('bandit').delete())")
    gm.frame.get_by_text("Bandit leaves").last.wait_for()
    gm.tracker("nextRound")
    gm.run("api.act('stride')")
    assert gm.run("api.undo(a, { confirm: false })", first)["status"] == "resolved"
    assert (wilds.fields("revia")["ap"], wilds.tracker()) == (3, (["revia", "thug"], 2, "revia"))


def test_an_edit_is_undone_from_its_card_and_heals_nothing(wilds):
    gm = wilds.gm.point(["bandit"])
    gm.run(DAMAGE, 1)
    lowered = gm.run("api.edit({ stats: { body: 0 } })")
    assert (gm.bars("bandit")[0], wilds.ann.cards.count()) == ([4, 4], 1)
    gm.run("api.edit({ stats: { body: 0, dex: 5 } })")
    gm.run("api.undo(a, { confirm: false })", lowered)
    assert (gm.bars("bandit")[0], wilds.fields("bandit")["stats"]) == (
        [5, 6],
        {"body": 2, "dex": 5},
    )
    gm.run("api.undo(undefined, { confirm: false })")
    assert (gm.bars("bandit")[0], wilds.fields("bandit")["stats"]["dex"]) == ([6, 6], 5)


def test_with_a_later_card_deleted_only_what_nothing_has_changed_since_is_undone(wilds):
    gm = wilds.gm.point(["revia"])
    prone = gm.run("api.conditions({ add: ['prone'] })")
    first, *_ = (gm.run(DAMAGE, 1) for _ in range(3))
    gm.run("void (await game.messages.contents[2].delete())")
    assert gm.run("api.undo(a)", first)["code"] == "stale"
    undone = gm.start("api.undo(a)", prone)
    assert "later ones stand" in gm.dialog.text_content()
    gm.submit()
    undone()
    assert (wilds.fields("revia")["vp"], gm.icons("revia")) == (2, [])


def test_points_that_came_round_to_the_same_number_are_not_refunded_without_a_replay(wilds):
    """5 VP less 1, healed by 1 on a card that is then deleted, and less 1 again."""
    gm = wilds.gm.point(["revia"])
    first = gm.run(DAMAGE, 1)
    gm.run("api.act('adjust', { by: { vp: 1 } })")
    gm.run("void (await game.messages.contents.at(-1).delete())")
    gm.run(DAMAGE, 1)
    assert gm.run("api.undo(a, { confirm: false })", first).get("code") == "stale"
    assert wilds.fields("revia")["vp"] == 4


def released_card(table, action, before, after):
    """Damage to the bandit, as the first release stored it."""
    changes = [{"combatant": uuid("bandit"), "field": "vp", "before": before, "after": after}]
    undo = {"game": "shattered-wilds", "combat": None, "changes": changes}
    card = {"action": action, "role": "only", "mode": "public", "undo": undo, "version": 1}
    flags = {"rulekeeper": {"card": json.dumps(card)}}
    message = {"content": '<div class="rulekeeper-card"></div>', "flags": flags}
    table.gm.run("void (await ChatMessage.create(a))", message)


def test_cards_of_the_first_release_undo_newest_first(open_table):
    table = open_table()
    table.add_actor("bandit", BANDIT | {"vp": 2})
    gm = table.gm.point(["bandit"])
    released_card(table, "gm.one", 6, 5)
    released_card(table, "gm.two", 5, 2)
    gm.run(DAMAGE, 1)

    assert gm.run("api.undo('gm.one')")["code"] == "stale"
    gm.run("api.undo()")
    gm.cards.nth(1).get_by_role("button", name="Undo").click()
    gm.cards.nth(1).get_by_text("Undone").wait_for()
    assert table.fields("bandit")["vp"] == 5
    gm.run("api.undo('gm.one')")
    assert table.fields("bandit")["vp"] == 6
