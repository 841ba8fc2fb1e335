"""Who sees what in chat, and that users' text stays text."""

import pytest

from tests.foundry.characters import BANDIT, REVIA, both, dice, uuid

NAME = "<b>x</b> [[1d6]] @{a} @UUID[Actor.revia] https://example.org"
BLOW = {"dice": dice(revia={"attack": [10, 7]}, bandit={"defense": [4, 5]})}


@both
def test_players_see_only_the_public_summary(wilds):
    gm, ann = wilds.gm, wilds.ann
    with wilds.page.expect_response(lambda r: r.url.endswith("/play")) as answered:
        gm.point(["revia"], ["bandit"]).run("api.act('strike', a)", BLOW)
    (result,) = answered.value.json()["results"]

    assert (ann.cards.count(), gm.cards.count()) == (1, 1)
    assert " ".join(ann.lines) == result["public_summary"]
    assert " ".join(gm.lines) == result["summary"]
    assert "4 and 5" in gm.chat
    assert "4 and 5" not in ann.chat
    assert (ann.rolls, gm.rolls) == ([[10, 7]], [[10, 7], [4, 5]])


def test_a_players_macro_is_not_told_hidden_numbers(wilds):
    result = wilds.ann.point(["revia"], ["bandit"]).run("api.act('strike')")
    assert result["summary"] == " ".join(wilds.ann.lines)
    assert (result["outcome"], result["changes"], result["seed"]) == (None, None, None)
    assert "rolls to defend" not in wilds.page.evaluate("JSON.stringify(server.traffic)")


@both
def test_cards_honour_the_roll_mode_of_whoever_acted(wilds):
    clients = {"gm": wilds.gm, "ann": wilds.ann, "bob": wilds.connect("bob")}
    for user, mode, readers in [
        ("ann", "public", {"gm", "ann", "bob"}),
        ("ann", "gm", {"gm", "ann"}),
        ("ann", "blind", {"gm"}),
        ("ann", "self", {"ann"}),
        ("gm", "gm", {"gm"}),
        ("gm", "blind", {"gm"}),
        ("gm", "self", {"gm"}),
        ("ann", "public", {"gm", "ann", "bob"}),
    ]:
        wilds.gm.run("void (await Promise.all(game.messages.contents.map((m) => m.delete())))")
        clients[user].set_mode(mode)
        result = clients[user].point(["revia"]).run("api.check({ stat: 'dex' })")
        assert {name for name, client in clients.items() if "DEX" in client.chat} == readers
        assert {name for name, client in clients.items() if client.rolls} == readers
        assert bool(result["summary"]) == bool(result["outcome"]) == (user in readers)


def test_undoing_a_private_action_is_private(wilds):
    wilds.gm.point(["revia"]).run("api.damage({ amount: 1 }, { mode: 'blind' })")
    wilds.gm.run("api.undo()")
    assert wilds.fields("revia")["vp"] == 5
    assert "Revia" not in wilds.ann.chat


def test_an_unseen_token_is_not_named_to_players(wilds):
    wilds.gm.run("void (await canvas.scene.tokens.get('bandit').update({ hidden: true }))")
    miss = {"dice": dice(bandit={"attack": [1, 2]}, revia={"defense": [9, 10]})}
    struck = wilds.gm.point(["bandit"], ["revia"]).start("api.act('strike', a)", miss)
    assert "Bandit" not in wilds.ann.dialog.text_content()
    wilds.ann.submit()
    struck()
    wilds.add_to_tracker("revia", "bandit")
    first = dice(bandit={"initiative": [10, 11]}, revia={"initiative": [1, 2]})
    wilds.gm.run("api.act('start_encounter', { dice: a })", first)
    refused = wilds.ann.point(["revia"]).run("api.act('stride')")
    assert refused["detail"].startswith("It is someone else's turn")
    assert "Bandit" in wilds.gm.chat
    assert "Revia" in wilds.ann.chat
    assert "Bandit" not in wilds.ann.chat


@pytest.mark.parametrize("mode", ["public", "gm"])
def test_players_do_not_hear_an_unseen_tokens_dice(wilds, mode):
    wilds.gm.run("void (await canvas.scene.tokens.get('bandit').update({ hidden: true }))")
    wilds.gm.point(["bandit"]).run("api.check({ stat: 'dex' }, { mode: a })", mode)
    assert wilds.ann.run("client.sounds") == 0
    wilds.gm.point(["revia"]).run("api.check({ stat: 'dex' })")
    assert wilds.ann.run("client.sounds") == 1


def test_an_unseen_token_is_not_named_in_a_waiver_or_as_it_leaves(wilds):
    gm, ann = wilds.gm, wilds.ann
    wilds.add_to_tracker("revia")
    wilds.add_to_tracker("bandit", hidden=True)
    first = dice(bandit={"initiative": [10, 11]}, revia={"initiative": [1, 2]})
    gm.run("api.act('start_encounter', { dice: a })", first)
    gm.point(["revia"]).run("api.act('stride', { force: true })")
    assert "It is Bandit's turn, not Revia's" in gm.chat
    assert "Revia uses Stride" in ann.chat

    gm.run("void (await game.combat.combatants.get('bandit').delete())")
    gm.frame.get_by_text("Bandit leaves the fight.", exact=True).wait_for()
    assert "Bandit" not in ann.chat


def test_a_token_on_a_scene_that_the_gm_is_not_viewing_keeps_its_disguise(wilds):
    gm = wilds.gm
    gm.run("void (await canvas.scene.tokens.get('bandit').delete())")
    token = {"_id": "spy", "name": "Stranger", "actorId": "bandit", "actorLink": True}
    gm.run("void (await TokenDocument.create(a, await Scene.create({ _id: 'cellar' })))", token)
    check = "api.check({ actor: a, stat: 'dex' })"
    gm.run("api.edit({ actor: a, hidden: false })", uuid("bandit"))
    gm.run(check, uuid("bandit"))
    assert ("Stranger" in wilds.ann.chat, "Bandit" in wilds.ann.chat) == (True, False)

    gm.run("void (await fromUuidSync('Scene.cellar.Token.spy').update({ hidden: true }))")
    gm.run(check, uuid("bandit"))
    assert (gm.cards.count(), wilds.ann.cards.count()) == (2, 1)


def test_a_second_gms_self_roll_is_theirs_alone(wilds):
    assistant = wilds.connect("assistant").point(["bandit"])
    assistant.run("api.check({ stat: 'dex' }, { mode: 'self' })")
    assert ["DEX" in one.chat for one in (assistant, wilds.gm, wilds.ann)] == [True, False, False]


def test_a_card_marks_an_assumed_rule_and_a_die_that_did_not_count(wilds):
    lucky = {"stat": "dex", "luck": True, "dice": dice(revia={"check": [3, 4, 9]})}
    wilds.gm.point(["revia"]).run("api.check(a)", lucky)
    assert wilds.ann.cards.last.locator(".unused").all_text_contents() == ["9"]
    results = wilds.ann.run("game.messages.contents[0].source.rolls[0].terms[0].results")
    assert [result["active"] for result in results] == [True, True, False]

    wilds.gm.run("api.act('ride_mount', { movement: 6 })")
    assert "assumed" in wilds.ann.cards.last.locator("small").all_text_contents()


def test_a_players_own_message_cannot_pose_as_a_card(wilds):
    wilds.gm.point(["revia"]).run("api.damage({ amount: 1 })")
    copied = "void (await ChatMessage.create({ ...a, author: 'ann' }))"
    card = wilds.ann.run("game.messages.contents[0].source")
    wilds.gm.run("void (await game.messages.contents[0].delete())")
    wilds.ann.run(copied, card)
    assert wilds.gm.cards.get_by_role("button").count() == 0
    assert wilds.gm.run("api.undo()")["code"] == "nothing_to_undo"


@both
def test_a_name_stays_text(open_table):
    table = open_table(hideNpcs=False)
    gm, ann = table.gm, table.ann
    table.add_actor("revia", REVIA, name=NAME, owner="ann")
    table.add_actor(
        "bandit",
        BANDIT | {"equipment": [{"name": NAME, "attacks": [{"kind": "unarmed"}]}]},
        name=NAME,
    )

    struck = gm.point(["bandit"], ["revia"]).start("api.act('stun', {}, { seed: a })", NAME)
    gm.dialog.wait_for()
    assert ann.dialog.locator("h3").text_content().startswith(f"{NAME}: Defence")
    assert f"{NAME} uses Stun on {NAME} with {NAME}" in ann.dialog.text_content()
    assert ann.frame.locator("b").count() == 0
    ann.submit()
    struck()
    assert ann.lines[0].startswith(f"{NAME} uses Stun on {NAME} with {NAME}, paying")

    gm.run("api.conditions({ add: [{ name: a, custom: true }] })", NAME)
    assert ann.lines == [f"{NAME} is {NAME}."]
    ann.point(["revia"]).run("api.cast()")
    assert f"{NAME} can neither cast" in ann.notices[-1]
    gm.start("api.form('strike')")
    gm.unfold()
    assert gm.dialog.get_by_role("checkbox", name=NAME).count()
    for client in (gm, ann):
        assert client.frame.locator("b:text-is('x'), a").count() == 0


AUTHORS = """game.messages
    .filter((message) => message.isContentVisible && message.source.rolls.length)
    .map(({ source }) => [source.author, source.rolls.map(
        (roll) => roll.terms[0].results.map(({ result }) => result))])"""


def test_a_players_dice_are_posted_as_theirs_and_no_others(wilds):
    gm, ann = wilds.gm, wilds.ann
    gm.set("playerReactions", "never")
    rolls = {"dice": dice(bandit={"attack": [10, 7]}, revia={"defense": [4, 5]})}
    gm.point(["bandit"], ["revia"]).run("api.act('strike', a)", rolls)
    assert (ann.run(AUTHORS), ann.cards.count()) == ([["ann", [[4, 5]]]], 1)
    assert gm.run(AUTHORS) == [["ann", [[4, 5]]], ["gm", [[10, 7]]]]
    assert gm.run("api.undo()")["status"] == "resolved"

    for mode in ("gm", "blind"):
        gm.run("api.act('strike', a, { mode: b })", rolls, mode)
    ann.point(["revia"]).run("api.check({ stat: 'dex', dc: 5 }, { mode: 'blind' })")
    wilds.add_actor("osk", {}, owner="bob")
    bob = wilds.connect("bob").point(["osk"], ["revia"])
    assert bob.run("api.act('strike', {}, { mode: 'gm' })")["status"] == "resolved"
    assert ann.run(AUTHORS) == [["ann", [[4, 5]]]]


def test_the_modules_words_follow_the_language(wilds):
    wilds.gm.run("void (game.i18n.translations.RULEKEEPER.token.targetHow = 'Wähle eine Figur.')")
    assert wilds.gm.point().run("api.act('stun')")["detail"] == "Wähle eine Figur."
