"""The combat tracker."""

import json

import pytest

from tests.foundry.characters import BANDIT, both, dice, uuid
from tests.servers import free_port

# Initiative is Agility + Awareness: +4 for Revia, +3 for the others. A player wins the tie at 14,
# where Foundry would put the bandit first.
ROLLS = dice(
    revia={"initiative": [4, 6]}, bandit={"initiative": [5, 6]}, thug={"initiative": [2, 3]}
)
ORDER = ["revia", "bandit", "thug"]


@pytest.fixture
def fight(wilds):
    wilds.add_actor("thug", BANDIT)
    wilds.add_to_tracker("thug", "bandit", "revia")
    assert wilds.gm.run("api.act('start_encounter', { dice: a })", ROLLS)["status"] == "resolved"
    return wilds


@both
def test_the_buttons_run_an_encounter_from_start_to_end(three_d6):
    table, gm = three_d6, three_d6.gm
    tokens = ["ada", "g1", "g2", "g3"]
    table.add_to_tracker(*tokens)
    with table.page.expect_response(lambda r: r.url.endswith("/play")) as answered:
        gm.tracker("startCombat")
    by_id = {uuid(token): token for token in tokens}
    order = [by_id[who] for who in answered.value.json()["state"]["encounter"]["order"]]
    assert table.tracker() == table.tracker(gm) == (order, 1, order[0])
    ranks = table.ann.run("game.combat.turns.map((row) => row.initiative)")
    assert ranks == [table.fields(token)["initiative"] for token in order]
    banks = [table.fields(token)["speed_bank"] for token in order]

    gm.tracker("nextTurn")
    assert table.tracker() == (order, 1, order[1])
    gm.tracker("nextRound")
    assert table.tracker() == (order, 2, order[0])
    assert table.fields(order[0])["speed_bank"] >= banks[0] + 3
    gm.tracker("previousRound")
    assert table.tracker() == (order, 1, order[3])
    assert [table.fields(token)["speed_bank"] for token in order] == banks

    gm.tracker("endCombat")
    assert gm.run("game.combat") is None
    assert [table.fields(token)["speed_bank"] for token in order] == [0] * 4
    assert [notice for notice in gm.notices if "is saved" not in notice] == []


@both
def test_stepping_back_undoes_the_turn(fight):
    gm, ann = fight.gm, fight.ann
    assert fight.tracker() == (ORDER, 1, "revia")
    gm.point(["revia"]).run("api.conditions({ add: [{ name: 'blinded', turns: 2 }] })")
    ann.point(["revia"]).run("api.act('stride')")
    before = fight.fields("revia")

    ann.tracker("nextTurn")
    assert (fight.tracker(), fight.fields("revia")["ap"]) == ((ORDER, 1, "bandit"), 4)
    assert ann.run("api.act('stride')")["code"] == "not_your_turn"
    ann.tracker("nextTurn")
    ann.tracker("previousTurn")
    assert "not yours" in ann.notices[-2]
    assert "Only the GM" in ann.notices[-1]

    gm.tracker("previousTurn")
    assert (fight.tracker(), fight.fields("revia")) == ((ORDER, 1, "revia"), before)
    stepped = gm.start("game.combat.previousTurn().then(() => null)")
    gm.submit()
    stepped()
    assert fight.tracker()[1:] == (0, None)
    assert fight.fields("revia")["initiative"] is None


@both
def test_a_turn_event_delivered_twice_is_applied_once(fight):
    gm, ann = fight.gm, fight.ann
    gm.point(["bandit"]).run("api.conditions({ add: [{ name: 'blinded', turns: 3 }] })")
    fight.connect("assistant")
    fight.page.evaluate("server.deliveries = 2")

    ann.tracker("nextTurn")
    assert fight.tracker() == (ORDER, 1, "bandit")
    gm.run("void (await Promise.all([game.combat.nextTurn(), game.combat.nextTurn()]))")
    assert fight.tracker() == (ORDER, 1, "thug")
    assert fight.fields("bandit")["conditions"][0]["turns"] == 2

    gm.run("void (await Promise.all([game.combat.previousTurn(), game.combat.previousTurn()]))")
    assert fight.tracker() == (ORDER, 1, "bandit")
    assert fight.fields("bandit")["conditions"][0]["turns"] == 3


def test_a_turns_undo_button_and_stepping_back_share_one_history(fight):
    gm = fight.gm
    gm.tracker("nextTurn")
    gm.tracker("nextTurn")
    gm.run("api.undo()")
    gm.tracker("previousTurn")
    assert fight.tracker() == (ORDER, 1, "revia")
    assert gm.cards.get_by_role("button", name="Undo").count() == 1


def test_the_tracker_follows_a_lowered_initiative_and_skips_the_dead(fight):
    fight.gm.point(["bandit"]).run("api.act('adjust', { set: { dead: true } })")
    assert fight.ann.icons("bandit") == ["dead"]
    fight.ann.point(["revia"]).run("api.act('decrease_initiative', { to: 1 })")
    assert fight.tracker() == (["bandit", "thug", "revia"], 1, "thug")
    assert fight.page.evaluate("server.strayTurnEvents") == 0


def test_begin_combat_keeps_initiative_that_is_already_rolled(wilds):
    wilds.add_actor("thug", BANDIT)
    wilds.add_to_tracker("revia", initiative=-7)
    wilds.add_to_tracker("bandit", initiative=90.2)
    wilds.add_to_tracker("thug")
    wilds.gm.tracker("startCombat")
    assert wilds.tracker() == (["bandit", "thug", "revia"], 1, "bandit")
    assert wilds.ann.run("game.combat.turns.map((row) => row.initiative)")[::2] == [90, -7]
    assert len(wilds.gm.rolls) == 1


@pytest.mark.parametrize(("skips", "current"), [(True, "thug"), (False, "bandit")])
def test_a_row_marked_defeated_is_passed_under_skip_defeated(fight, skips, current):
    fight.page.evaluate("(skips) => (server.skipDefeated = skips)", skips)
    fight.gm.run("void (await game.combat.combatants.get('bandit').update({ defeated: true }))")
    fight.ann.point(["revia"]).run("api.act('end_turn')")
    assert (fight.tracker(), fight.fields("bandit")["dead"]) == ((ORDER, 1, current), False)
    fight.gm.tracker("previousTurn")
    assert fight.tracker() == (ORDER, 1, "revia")


def test_a_defeated_rows_turn_is_passed_though_it_stops_for_a_prompt(fight):
    gm = fight.gm.point(["bandit"])
    burns = {"effects": [{"trigger": "turn_end", "do": [{"damage": {"vp": 2}}]}]}
    gm.set("houseRules", json.dumps({"homebrew": {"conditions": {"burning": burns}}}))
    gm.run("api.edit({ reactions: 'ask', conditions: ['burning'] })")
    fight.page.evaluate("server.skipDefeated = true")
    gm.run("void (await game.combat.combatants.get('bandit').update({ defeated: true }))")
    passed = gm.start("game.combat.nextTurn().then(() => null)")
    gm.submit()
    passed()
    assert fight.tracker() == (ORDER, 1, "thug")


def test_with_every_row_defeated_the_turn_moves_one_place(fight):
    fight.page.evaluate("server.skipDefeated = true")
    fight.gm.run(
        "void (await Promise.all(game.combat.turns.map((row) => row.update(a))))",
        {"defeated": True},
    )
    fight.gm.tracker("nextTurn")
    assert fight.tracker() == (ORDER, 1, "bandit")


def test_tokens_join_and_leave_with_the_tracker(fight):
    gm = fight.gm
    fight.add_actor("wolf")
    fight.add_to_tracker("wolf", initiative=10)
    assert "Wolf has no stats yet" in gm.notices[-1]
    gm.point(["wolf"]).run("api.edit({ level: 2 })")
    assert fight.tracker() == (["revia", "bandit", "wolf", "thug"], 1, "revia")

    gm.tracker("nextTurn")
    gm.run("void (await canvas.scene.tokens.get('bandit').delete())")
    gm.run("void (await game.combat.combatants.get('bandit').delete())")
    assert fight.tracker() == (["revia", "wolf", "thug"], 1, "wolf")
    gm.tracker("nextTurn")
    assert fight.tracker() == (["revia", "wolf", "thug"], 1, "thug")
    assert "Bandit leaves the fight." in fight.ann.chat


@pytest.mark.parametrize("clicks", [1, 2])
def test_a_click_counts_once_while_the_current_row_is_leaving(fight, clicks):
    gm = fight.gm
    with fight.slow_service():
        gm.run("void (await game.combat.combatants.get('revia').delete())")
        assert fight.tracker() == (["bandit", "thug"], 1, "bandit")
        clicked = [gm.start("game.combat.nextTurn().then(() => null)") for _ in range(clicks)]
    for finished in clicked:
        finished()
    assert fight.tracker() == (["bandit", "thug"], 1, "thug")


def test_a_click_counts_after_a_row_was_removed_with_the_service_down(fight):
    gm = fight.gm
    url = gm.run("game.settings.get('rulekeeper', 'serviceUrl')")
    gm.set("serviceUrl", f"http://127.0.0.1:{free_port()}")
    gm.run("void (await game.combat.combatants.get('revia').delete())")
    gm.set("serviceUrl", url)
    gm.tracker("nextTurn")
    assert fight.tracker() == (["bandit", "thug"], 1, "thug")


def test_end_combat_counts_though_the_turn_passes_first(fight):
    with fight.slow_service():
        fight.gm.start("game.combat.nextTurn()")
        ended = fight.gm.start("game.combat.endCombat().then(() => null)")
    ended()
    assert fight.gm.run("game.combat === null")


def test_a_tracker_moved_by_something_else_is_put_back(fight):
    fight.gm.run("void (await game.combat.update({ turn: 2 }))")
    assert fight.tracker() == (ORDER, 1, "revia")


def test_reset_initiative_is_put_back(fight):
    fight.gm.run("game.combat.resetAll()")
    assert fight.tracker() == (ORDER, 1, "revia")
    assert fight.ann.run("game.combat.turns.map((row) => row.initiative)") == [14, 14, 8]


@pytest.fixture
def skirmish(three_d6):
    three_d6.add_to_tracker("ada", "g1", "g2")
    three_d6.gm.tracker("startCombat")
    return three_d6


def stored_order(table):
    stored = table.gm.run("JSON.parse(game.combat.flags.rulekeeper.encounter)")
    return set(stored["encounter"]["order"])


def test_the_row_of_a_deleted_token_does_not_bring_in_its_base_actor(skirmish):
    base = "game.actors.get('goblin').flags"
    before = skirmish.gm.run(base)
    skirmish.gm.run("void (await canvas.scene.tokens.get('g1').delete())")
    assert stored_order(skirmish) == set(map(uuid, ["ada", "g2"]))
    assert skirmish.gm.run(base) == before


def test_a_token_that_is_linked_in_mid_fight_joins_as_its_actor(skirmish):
    gm = skirmish.gm
    gm.run("void (await canvas.scene.tokens.get('g1').update({ actorLink: true }))")
    assert stored_order(skirmish) == set(map(uuid, ["ada", "goblin", "g2"]))
    gm.tracker("endCombat")
    assert gm.run("game.combat") is None


def test_with_the_service_down_the_tracker_stays_put_until_it_is_switched_off(fight):
    gm = fight.gm
    gm.set("serviceUrl", f"http://127.0.0.1:{free_port()}")
    before = fight.everything()
    for button in ("nextTurn", "previousTurn", "nextRound", "endCombat"):
        gm.tracker(button)
    assert all("Cannot reach the service" in notice for notice in gm.notices[-4:])
    assert fight.everything() == before

    gm.set("tracker", False)
    gm.tracker("nextTurn")
    assert fight.tracker()[2] == "bandit"
    gm.tracker("endCombat")
    assert gm.run("game.combat") is None


def test_an_encounter_does_not_start_with_someone_who_has_no_stats(wilds):
    wilds.add_actor("wolf")
    wilds.add_to_tracker("revia", "wolf")
    wilds.gm.tracker("startCombat")
    assert "Wolf has no stats yet" in wilds.gm.notices[-1]
    assert wilds.tracker()[1] == 0
