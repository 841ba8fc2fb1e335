"""One action at a time: order, repeats, permissions, and failures that must change nothing."""

import pytest

from tests.foundry.characters import GOBLIN, REVIA, both, uuid
from tests.servers import free_port, running_server

HIT = "api.damage({ amount: { stamina: a } })"
STRIKE = "api.act('strike', a ?? {})"
SURE = {"dice": {uuid("revia"): {"attack": [12, 12]}, uuid("bandit"): {"defense": [1, 2]}}}


@both
def test_two_hits_sent_together_both_land(three_d6):
    three_d6.add_actor("imp", GOBLIN, owner="ann")
    three_d6.gm.point(["imp"])
    three_d6.ann.point(["imp"])
    three_d6.page.evaluate(
        """() => Promise.all([
            frames.ann.api.damage(frames.ann.JSON.parse('{"amount": {"stamina": 6}}')),
            frames.gm.api.damage(frames.gm.JSON.parse('{"amount": {"stamina": 5}}')),
        ])"""
    )
    assert three_d6.fields("imp")["stamina"] == -3

    three_d6.gm.point(["g1"]).run(
        "Promise.all([6, 5].map((stamina) => api.damage({ amount: { stamina } })))"
    )
    assert three_d6.gm.bars("g1")[0] == [-3, 8]


@both
def test_damage_to_one_of_three_goblins_stays_with_it(three_d6):
    gm = three_d6.gm
    gm.point(["g1"], ["g2"]).run(HIT, 9)
    assert [three_d6.fields(g)["stamina"] for g in ("g1", "g2", "g3")] == [8, -1, 8]
    assert [gm.icons(g) for g in ("g1", "g2", "g3")] == [[], ["rulekeeper-stunned"], []]

    gm.run(
        "api.damage({ target: [canvas.scene.tokens.get('g1').object, a], amount: b })",
        uuid("g3"),
        {"stamina": 2},
    )
    assert [gm.bars(g)[0][0] for g in ("g1", "g2", "g3")] == [6, -1, 6]


def test_an_action_id_is_applied_once(three_d6):
    table, ann = three_d6, three_d6.ann.point(["ada"])
    table.connect("gm", "second tab")
    table.connect("assistant")
    table.page.evaluate("server.deliveries = 2")
    once = "api.damage({ amount: { stamina: 3 } }, { id: 'blow' })"
    assert ann.run(once)["status"] == ann.run(once)["status"] == "resolved"
    assert (table.fields("ada")["stamina"], ann.cards.count()) == (17, 1)

    table.disconnect("gm")
    table.disconnect("second tab")
    assert ann.run(once)["status"] == "skipped"
    ann.run(HIT, 1)
    assert ann.bars("ada")[0] == [16, 20]


def test_a_player_is_refused_what_is_the_gms(wilds):
    ann = wilds.ann.point(["revia"], ["bandit"])
    before = wilds.everything()
    own, other = uuid("revia"), uuid("bandit")
    refusals = {
        "api.act('strike', { actor: b, target: a })": "not_owner",
        "api.edit({ actor: b })": "not_owner",
        "api.form('strike', { actor: b })": "not_owner",
        "api.act('adjust', { target: a, by: { ap: 1 } })": "gm_only",
        "api.undo()": "gm_only",
        "api.act('strike', { modifier: 9 })": "gm_only",
        "api.act('strike', {}, { seed: 'lucky' })": "gm_only",
        "api.edit({ hidden: true })": "gm_only",
        "api.act('smite')": "invalid",
    }
    assert {call: ann.run(call, own, other).get("code") for call in refusals} == refusals
    assert wilds.everything() == before
    assert ann.notices[0].startswith("Rulekeeper: That token is not yours.")

    wilds.gm.set("playerModifiers", True)
    assert "+2" in ann.run("api.check({ stat: 'dex', modifier: 2 })")["summary"]


def test_the_sender_is_the_sockets_and_not_the_messages(wilds):
    body = {"command": {"type": "damage", "amount": 3}, "selected": [uuid("bandit")], "targets": []}
    claim = {"sender": "gm", "senderId": "gm", "user": "gm"}
    message = {"to": "gm", "kind": "act", "ticket": "t", "body": body | claim, **claim}
    wilds.ann.run("game.socket.emit('module.rulekeeper', a)", message)
    reply = wilds.page.wait_for_function("server.traffic.find(([, m]) => m.error)?.[1]")
    assert reply.json_value()["error"]["code"] == "not_owner"
    assert wilds.fields("bandit")["vp"] == 6


def test_a_slip_is_named_and_changes_nothing(wilds):
    wilds.add_actor("statue")
    gm, before = wilds.gm, wilds.everything()
    for selected, targets, call, words in [
        ([], [], STRIKE, "Target a token first"),
        ([], ["bandit"], STRIKE, "Select a token first"),
        (["revia"], ["bandit", "statue"], STRIKE, "takes one target"),
        (["revia"], ["statue"], STRIKE, "Statue has no stats yet"),
        (["revia"], [], "api.check({ stat: 'dexx' })", "dex"),
        (["revia"], [], "api.damage({ amount: '3' })", "amount: "),
        (["revia"], [], "api.act('calm')", "2026-02"),
        (["revia"], [], "api.check({ stat: 'dex' }, { mode: 'secret' })", "public, gm, blind"),
        (["revia"], [], "api.edit({ vp: 99 })", "the maximum is 5"),
        (["revia"], [], "api.undo()", "no card"),
    ]:
        result = gm.point(selected, targets).run(call)
        assert words in result["detail"]
        assert gm.notices[-1] == f"Rulekeeper: {result['detail']}"
    assert wilds.everything() == before


@both
def test_with_no_gm_a_player_is_told_to_wait_for_one(wilds):
    before = wilds.everything()
    wilds.disconnect("gm")
    assert wilds.ann.point(["revia"], ["bandit"]).run(STRIKE)["code"] == "no_gm"
    assert "Try again once a GM has joined" in wilds.ann.notices[-1]
    assert wilds.everything() == before


def test_a_gm_whose_browser_hangs_is_sent_nothing(wilds):
    wilds.gm.run("client.isFrozen = true")
    result = wilds.ann.point(["revia"], ["bandit"]).run(STRIKE)
    assert "Ask the GM to reload" in result["detail"]
    assert wilds.page.evaluate("server.traffic.map(([, { kind }]) => kind)") == ["ping"]


@both
def test_with_the_service_down_everyone_is_told_what_to_do(wilds, server_url):
    gm, ann = wilds.gm, wilds.ann.point(["revia"], ["bandit"])
    before = wilds.everything()
    gm.set("serviceUrl", f"http://127.0.0.1:{free_port()}")
    assert ann.run(STRIKE)["code"] == "unreachable"
    assert "Ask the GM" in ann.notices[-1]
    assert 'Start it with "rulekeeper serve"' in gm.notices[-1]
    assert wilds.everything() == before

    gm.set("serviceUrl", f" {server_url}/ ")
    assert ann.run(STRIKE)["status"] == "resolved"


def test_a_slow_answer_is_given_up_on_and_never_applied(wilds):
    gm = wilds.gm.point(["bandit"])
    gm.run("api.check({ stat: 'dex' })")
    before = wilds.everything()
    with wilds.slow_service() as held:
        gm.set("serviceSeconds", 0.3)
        result = gm.run("api.damage({ amount: 2 })")
        assert result["code"] == "timeout"
        assert "Nothing was changed. Try again" in gm.notices[-1]

        for route in held:
            route.continue_()
    gm.set("serviceSeconds", 60)
    assert wilds.everything() == before
    gm.run("api.damage({ amount: 1 })")
    assert wilds.fields("bandit")["vp"] == 5


def test_a_sheet_edited_while_the_service_works_is_read_again(wilds):
    with wilds.slow_service() as held:
        damaged = wilds.gm.point(["revia"]).start("api.damage({ amount: 1 })")
        wilds.page.wait_for_function("window.held")
        edited = wilds.flags("revia")["rulekeeper"][wilds.game].replace('"vp":5', '"vp":3')
        wilds.ann.run(
            "void (await game.actors.get('revia').update({ flags: { rulekeeper: { [a]: b } } }))",
            wilds.game,
            edited,
        )
        wilds.page.evaluate("window.held = false")
        held[0].continue_()
        wilds.page.wait_for_function("window.held")
    damaged()
    assert wilds.fields("revia")["vp"] == 2


@pytest.mark.parametrize("failure", ["throw", "veto"])
def test_a_write_that_fails_takes_the_others_back(wilds, failure):
    before = wilds.everything()
    wilds.page.evaluate("(how) => (server.mishaps['Actor.bandit'] = [how])", failure)
    result = wilds.gm.point(["revia"], ["bandit"]).run(STRIKE, SURE)
    assert result["code"] == "not_written"
    assert wilds.everything() == before


@pytest.mark.parametrize("failure", ["throw", "veto"])
def test_a_write_that_cannot_be_taken_back_is_named(three_d6, failure):
    mishaps = {uuid("g2"): [None, failure], uuid("g3"): ["throw"]}
    three_d6.gm.run("void (await canvas.scene.tokens.get('g2').update({ name: 'Grub' }))")
    three_d6.page.evaluate("(mishaps) => (server.mishaps = mishaps)", mishaps)
    result = three_d6.gm.point(["g1", "g2", "g3"]).run(HIT, 2)
    assert [three_d6.fields(g)["stamina"] for g in ("g1", "g2", "g3")] == [8, 6, 8]
    assert result["code"] == "not_written"
    assert "still shows the action: Grub." in result["detail"]
    assert "Nothing was changed" not in result["detail"]


def test_the_key_stays_in_the_gms_browser_and_goes_only_where_it_was_meant(open_table, server_url):
    with running_server(env={"RULEKEEPER_API_KEY": "sesame"}) as locked:
        table = open_table(serviceUrl=locked.url)
        assert "Enter it in the module's settings" in table.gm.run("api.testConnection()")["detail"]
        table.gm.set("apiKey", "sesame")
        table.add_actor("revia", REVIA, owner="ann")
        assert table.ann.point(["revia"]).run("api.check({ stat: 'dex' })")["status"] == "resolved"
    shared = "JSON.stringify([...server.records, ...server.settings, server.traffic])"
    assert "sesame" not in table.page.evaluate(shared)

    table.gm.set("serviceUrl", server_url)
    with table.page.expect_request("**/play") as sent:
        table.gm.run("api.testConnection()")
    assert "authorization" not in sent.value.all_headers()
