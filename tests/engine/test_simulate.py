"""Simulated fights: fair, additive, and replayable through `resolve`."""

from collections import Counter

import pytest

from rulekeeper.core.errors import InvalidError, OverBudgetError
from rulekeeper.simulate import interval
from tests.engine.fights import TABLES, Table, example_state


@pytest.fixture(params=TABLES)
def table(request):
    return Table(*TABLES[request.param], "trial")


def simulate(table, state=None, **request):
    state = state or example_state(table.system)
    return table.call("simulate", state=state, seed=table.seed, **request)


@pytest.mark.slow
def test_a_mirror_match_is_even(table):
    pair = example_state(table.system)["combatants"][4:6]
    mirrored = [{**c, "id": f"{side}-{c['id']}", "side": side} for side in "ab" for c in pair]
    reply = simulate(table, {"combatants": mirrored}, fights=800)
    wins = reply["wins"]
    assert reply["unfinished"] < 8
    assert abs(wins["a"] - wins["b"]) < 3 * (wins["a"] + wins["b"]) ** 0.5


def test_ranges_add_up_exactly(table):
    whole = simulate(table, fights=30)
    parts = [simulate(table, first_fight=first, fights=n) for first, n in ((0, 7), (7, 23))]
    for count in ("fights", "draws", "unfinished", "total_rounds"):
        assert whole[count] == sum(part[count] for part in parts)
    for counts in ("wins", "downs"):
        assert Counter(whole[counts]) == sum((Counter(part[counts]) for part in parts), Counter())
    assert sum(whole["wins"].values()) + whole["draws"] + whole["unfinished"] == 30


@pytest.mark.parametrize("fight", range(4))
def test_a_fight_replays_through_resolve_to_the_same_end(table, fight):
    reply = simulate(table, first_fight=fight, fights=1, replay=True)
    replayed = table.call("resolve", **reply["replay"])
    assert {who: int(d["down"]) for who, d in replayed["derived"].items()} == reply["downs"]
    assert [event for result in replayed["results"] for event in result["events"]] == reply[
        "events"
    ]
    assert replayed["state"]["encounter"]["round"] == reply["total_rounds"]


def answers_in(replay):
    return [
        (key, answer)
        for command in replay["commands"]
        for answers in command.get("choices", {}).values()
        for key, answer in answers.items()
    ]


def assert_no_tactic_is_asked(table, reply):
    """`ask` would pause at a decision with no answer, and the others would answer otherwise."""
    replay = reply["replay"]
    for reactions, tactic in (("ask", None), ("never", None), ("auto", "tactician")):
        everyone = [
            {**who, "reactions": reactions, "tactic": tactic}
            for who in replay["state"]["combatants"]
        ]
        state = {**replay["state"], "combatants": everyone}
        replayed = table.call("resolve", **{**replay, "state": state})
        assert replayed["status"] == "resolved"
        results = replayed["results"]
        assert [event for result in results for event in result["events"]] == reply["events"]
        assert not any(result["unused_choices"] for result in results)


@pytest.mark.parametrize("tactic", ["basic", "tactician"])
def test_a_replay_holds_every_answer(table, tactic):
    reply = simulate(table, fights=1, replay=True, tactic=tactic)
    assert_no_tactic_is_asked(table, reply)


def test_a_replay_holds_the_answers_of_those_who_never_react(table):
    state = example_state(table.system)
    state["combatants"] = [{**c, "reactions": "never"} for c in state["combatants"]]
    reply = simulate(table, state, fights=1, replay=True, reactions="as_set")
    assert answers_in(reply["replay"])
    assert_no_tactic_is_asked(table, reply)


def test_a_replay_holds_the_answers_inside_a_reaction():
    table = Table(*TABLES["2025-07"], "trial")
    # The archer can only shoot, and shooting beside a foe provokes an Opportunity Attack.
    everyone = [
        {"id": "archer", "side": "a", "at": [0, 0], "equipment": ["crossbow"]},
        {"id": "guard", "side": "b", "at": [1, 0], "equipment": ["mace"], "stats": {"body": 3}},
    ]
    state = {"combatants": everyone, "map": {"grid": "hex"}}
    replies = [simulate(table, state, first_fight=k, fights=1, replay=True) for k in range(4)]
    assert any("@" in key for reply in replies for key, _ in answers_in(reply["replay"]))
    for reply in replies:
        assert_no_tactic_is_asked(table, reply)


@pytest.mark.parametrize(
    ("given", "named"),
    [(None, "basic"), ({"target": "strongest"}, "basic"), ("Tactician", "tactician")],
)
def test_the_reply_names_the_tactic(given, named):
    reply = simulate(Table(*TABLES["3d6"], "trial"), fights=1, max_rounds=1, tactic=given)
    assert reply["tactic"] == named
    assert f"Those who name no tactic of their own play as `{named}`." in reply["assumptions"]


def test_the_tactics_use_the_rules(table):
    cited = {
        citation["rule"]
        for fight in range(12)
        for event in simulate(table, first_fight=fight, fights=1, replay=True)["events"]
        for citation in (event, *event["also"])
    }
    if table.system == "3d6":
        used = "parry dodge extra_action recovery stay_active morale"
    else:
        used = "strike dodge shrug_off reload heroic_relentlessness"
    assert cited >= {f"action.{name}" for name in used.split()}


def test_fights_that_cannot_end_are_counted_apart():
    table = Table(*TABLES["3d6"], "trial")
    tanks = [{**c, "armor": 999, "player": True} for c in example_state("3d6")["combatants"][3:5]]
    reply = simulate(table, {"combatants": tanks}, fights=5, max_rounds=4)
    assert (reply["unfinished"], reply["total_rounds"], reply["draws"]) == (5, 20, 0)
    assert reply["wins"] == {"party": 0, "brigands": 0}


def test_never_is_honoured_only_when_asked(table):
    state = example_state(table.system)
    state["combatants"] = [{**c, "reactions": "never"} for c in state["combatants"]]
    assert simulate(table, state, fights=5) == simulate(table, fights=5)
    events = simulate(table, state, fights=1, replay=True, reactions="as_set")["events"]
    assert not {event["rule"] for event in events} & {"action.dodge", "guard.on_the_spot"}


def test_a_free_attack_does_not_make_a_turn_endless():
    table = Table("shattered-wilds", {"actions": {"strike": {"ap": 0, "bonus": -1000}}}, "trial")
    assert simulate(table, fights=1, max_rounds=2)["unfinished"] == 1


def test_too_many_fights_are_refused(table):
    with pytest.raises(OverBudgetError, match="2,000 fights"):
        simulate(table, fights=2001)


def test_everyone_needs_a_side(table):
    state = example_state(table.system)
    del state["combatants"][2]["side"]
    with pytest.raises(InvalidError) as error:
        simulate(table, state)
    assert error.value.faults[0].pointer == "/state/combatants/2/side"


def test_the_interval_is_wilsons():
    # The roots of (p - wins/n)^2 = 1.96^2 * p * (1 - p) / n.
    assert interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=5e-5)
    assert interval(0, 20) == pytest.approx((0.0, 0.1611), abs=5e-5)
