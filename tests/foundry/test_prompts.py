"""Reactions and real dice: who is asked, and what happens when nobody answers."""

import pytest

from tests.foundry.characters import BANDIT, both, dice, uuid

# The mace is +5 and STR is 2: 17 in all. Revia defends at 16 with Body, and at 21 with Dodge.


@pytest.fixture
def attack(wilds):
    def start(attacker="bandit"):
        fields = {"dice": dice(**{attacker: {"attack": [4, 6]}}, revia={"defense": [7, 8]})}
        return wilds.gm.point([attacker], ["revia"]).start("api.act('strike', a)", fields)

    return start


def points(table):
    revia = table.fields("revia")
    return revia["vp"], revia["ap"]


def closed(*clients):
    for client in clients:
        client.dialog.wait_for(state="detached")


def answer_by_socket(table, client, value):
    """Answers the latest prompt to Ann without the dialog."""
    ticket = table.page.evaluate(
        "server.traffic.findLast(([, message]) => message.kind === 'prompt')[1].ticket"
    )
    message = {"to": "gm", "kind": "reply", "ticket": ticket, "value": value}
    client.run("game.socket.emit('module.rulekeeper', a)", message)


@both
def test_the_defenders_player_is_asked(wilds, attack):
    bob = wilds.connect("bob")
    struck = attack()
    wilds.ann.dialog.wait_for()
    assert "Bandit uses Strike on Revia" in wilds.ann.dialog.text_content()
    assert "4 to 2" not in wilds.ann.dialog.text_content()
    assert (bob.dialog.count(), wilds.fields("bandit")["ap"]) == (0, 4)

    answer_by_socket(wilds, bob, "default")
    wilds.ann.dialog.get_by_role("button", name="Dodge").click()
    assert struck()["outcome"]["against"] == 21
    assert (points(wilds), wilds.fields("bandit")["ap"]) == ((5, 3), 2)
    closed(wilds.gm, wilds.ann)


def test_the_gm_can_answer_instead_and_a_late_answer_is_dropped(wilds, attack):
    struck = attack()
    wilds.ann.dialog.wait_for()
    wilds.gm.dialog.get_by_role("button", name="No reaction").click()
    struck()
    closed(wilds.ann)
    answer_by_socket(wilds, wilds.ann, {"value": "dodge"})
    assert (points(wilds), wilds.ann.cards.count()) == ((4, 4), 1)


def test_silence_takes_the_default(wilds, attack):
    wilds.gm.set("promptSeconds", 0.3)
    assert attack()()["outcome"]["against"] == 16
    closed(wilds.gm, wilds.ann)
    answer_by_socket(wilds, wilds.ann, {"value": "dodge"})
    assert points(wilds) == (4, 4)


def test_an_answer_with_a_modifier_is_asked_again_and_then_declined(wilds, attack):
    struck = attack()
    prompts = "(n) => server.traffic.filter(([, { kind }]) => kind === 'prompt').length === n"
    for count in (1, 2):
        wilds.page.wait_for_function(prompts, arg=count)
        answer_by_socket(wilds, wilds.ann, {"value": "dodge", "modifier": 50})
    assert struck()["outcome"]["against"] == 16


def test_the_dice_after_a_prompt_do_not_repeat_those_before_it(wilds):
    wilds.gm.run("api.edit({ actor: a, rolls: 'ask' })", uuid("revia"))
    line = "api.run('bandit check dex; revia check dex; bandit check dex', { seed: 's' })"
    checked = wilds.gm.start(line)
    wilds.gm.submit()
    totals = [outcome["total"] for outcome in checked()["outcomes"]]
    wilds.gm.run("api.edit({ actor: a, rolls: null })", uuid("revia"))
    assert totals == [outcome["total"] for outcome in wilds.gm.run(line)["outcomes"]]


def test_with_the_player_away_the_gm_is_asked(wilds, attack):
    wilds.disconnect("ann")
    struck = attack()
    wilds.gm.dialog.locator(".close").click()
    struck()
    assert points(wilds) == (4, 4)


def test_the_table_goes_on_during_a_prompt_and_is_read_afresh(wilds, attack):
    struck = attack()
    wilds.ann.dialog.wait_for()
    assert wilds.gm.run("api.damage({ amount: 1 })")["status"] == "resolved"
    wilds.ann.submit()
    struck()
    assert points(wilds) == (3, 4)


def test_an_answer_that_can_no_longer_be_paid_for_does_not_lose_the_attack(wilds, attack):
    wilds.add_actor("thug", BANDIT)
    wilds.gm.run("api.edit({ actor: a, ap: 1 })", uuid("revia"))
    first, second = attack(), attack("thug")
    dodge = wilds.ann.dialog.get_by_role("button", name="Dodge")
    dodge.nth(1).wait_for()
    dodge.first.click()
    assert first()["outcome"]["against"] == 21
    dodge.click()
    assert second()["outcome"]["against"] == 16
    assert points(wilds) == (4, 0)


def test_a_gm_who_is_no_longer_the_active_one_does_not_finish_an_action(wilds):
    assistant = wilds.connect("assistant").point(["bandit"], ["revia"])
    wilds.disconnect("gm")
    struck = assistant.start("api.act('strike')")
    assistant.dialog.wait_for()
    wilds.gm = wilds.connect("gm")
    before = wilds.everything()
    assistant.submit()
    assert struck()["code"] == "no_gm"
    assert wilds.everything() == before


def test_dice_already_rolled_stand_across_a_prompt(three_d6):
    gm, ann = three_d6.gm, three_d6.ann
    hit = gm.point(["g1"], ["ada"]).start("api.act('hit', { modifier: 10 })")
    asked = ann.dialog.text_content()
    story = gm.dialog.locator("p").first.text_content()
    ann.dialog.get_by_role("button", name="Parry").click()
    summary = hit()["summary"]
    assert summary.startswith(story)
    assert " rolls " in story
    assert " rolls " not in asked
    assert "parry" in summary.lower()


def test_a_player_with_real_dice_is_asked_for_the_faces(wilds):
    ann = wilds.ann.point(["revia"])
    wilds.gm.run("api.edit({ actor: a, rolls: 'ask' })", uuid("revia"))
    checked = ann.start("api.check({ stat: 'dex' })")
    use = ann.dialog.get_by_role("button", name="Use these dice")
    ann.dialog.get_by_label("Die 1").fill("13")
    ann.dialog.get_by_label("Die 2").fill("4")
    use.click()
    ann.dialog.get_by_label("Die 1").fill("11")
    use.click()
    assert checked()["outcome"]["total"] == 18


def test_enter_does_not_throw_unfinished_dice_away(wilds):
    ann = wilds.ann.point(["revia"])
    wilds.gm.run("api.edit({ actor: a, rolls: 'ask' })", uuid("revia"))
    checked = ann.start("api.check({ stat: 'dex' })")
    for die, face in (("Die 1", "11"), ("Die 2", "44"), ("Die 2", "4")):
        ann.dialog.get_by_label(die).fill(face)
        ann.dialog.get_by_label(die).press("Enter")
    assert checked()["outcome"]["total"] == 18
