"""The tactician sees no die to come, and nothing that it remembers changes a result."""

import pytest

from rulekeeper.core import work
from rulekeeper.core.errors import OverBudgetError
from rulekeeper.core.game.normalize import normalize_state
from rulekeeper.core.runtime.dice_source import DiceSource
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.tactician import outlook, trials
from rulekeeper_schemas.operations import call, load_request
from rulekeeper_schemas.operations.analysis import simulation_of
from tests.tactics.table import NEW, WILDS, fight, foe, hero, resolve, soldier

ARCHER = {"equipment": ["crossbow", "dagger"]}
WILDS_PARTY = [hero(at=[0, 0]), foe(at=[4, 0]), foe("archer", at=[5, 1], **ARCHER)]
TABLES = {
    "2025-07": (WILDS, {"state": {"combatants": WILDS_PARTY}}),
    "map": (WILDS, {"rules": NEW, "state": {"combatants": WILDS_PARTY, "map": {"grid": "hex"}}}),
    "3d6": ("3d6", {"state": {"combatants": [soldier("a", "x"), soldier("b", "y", armor=2)]}}),
}


def simulate(table, **fields):
    system, body = TABLES[table]
    return call(system, "simulate", {**body, "seed": "s", "tactic": "tactician", **fields})


def commands_of(table):
    return simulate(table, fights=1, first_fight=3, replay=True)["replay"]["commands"]


@pytest.mark.parametrize("table", TABLES)
def test_ranges_add_up(table):
    whole, parts = (
        simulate(table, fights=6),
        [simulate(table, fights=3, first_fight=k) for k in (3, 0)],
    )
    assert whole["total_rounds"] == sum(part["total_rounds"] for part in parts)
    for key in ("wins", "downs"):
        assert whole[key] == {name: sum(part[key][name] for part in parts) for name in whole[key]}


@pytest.mark.parametrize("table", TABLES)
def test_a_fight_replays_through_resolve(table):
    for k in range(4):
        reply = simulate(table, fights=1, first_fight=k, replay=True)
        replayed = call(TABLES[table][0], "resolve", reply["replay"])
        assert {who: int(each["down"]) for who, each in replayed["derived"].items()} == reply[
            "downs"
        ]


@pytest.mark.slow
@pytest.mark.parametrize("table", TABLES)
def test_no_cache_changes_a_fight_or_what_it_is_charged(table, monkeypatch):
    def played_and_charged():
        with work.metered():
            return commands_of(table), work.current_meter().spent

    # The command line fills the same cache, and has no limit on work.
    trials.remembered.clear()
    system, body = TABLES[table]
    simulation_of(
        *load_request(system, "simulate", {**body, "seed": "s", "tactic": "tactician"})
    ).run(0, 3)
    warm = played_and_charged()
    trials.remembered.clear()
    assert played_and_charged() == warm
    monkeypatch.setattr(outlook, "MAX_TRIALS", 40)
    monkeypatch.setattr(work, "MAX_UNITS", 10**12)
    assert commands_of(table) == warm[0]


def test_house_rules_are_not_answered_from_another_tables_trials():
    def first(rules):
        body = {"rules": rules, "state": fight(hero(), foe()), "actor": "hero", "limit": 1}
        return call(WILDS, "advise", body)["advice"][0]["command"]["type"]

    assert first(None) != "strike"
    assert first({"actions": {"strike": {"bonus": 20}}}) == "strike"


class NoDice(DiceSource):
    def roll(self, step, requests):
        raise AssertionError("The fight's own dice were rolled.")


def test_choosing_never_touches_the_fights_dice():
    body = {"state": fight(hero(tactic="tactician"), foe(reactions="auto")), "actor": "hero"}
    game, request = load_request(WILDS, "advise", body)
    under_way = Fight(game, normalize_state(game, request.state), NoDice(), interactive=False)
    assert game.tactician.next_command(under_way, under_way.combatants["hero"]).target == "foe"


def test_another_seed_gets_the_same_choices():
    state = fight(hero(), foe(tactic="tactician", reactions="auto", vp=2, stats={"dex": 4}))
    strike = {"type": "strike", "actor": "hero", "target": "foe"}
    results = [resolve(state, strike, seed=str(seed))["results"][0] for seed in range(12)]
    assert {result["outcome"]["success"] for result in results} == {True, False}
    assert len({result["choices"]["foe"]["defense"] for result in results}) == 1
    body = {"state": state, "tactic": "tactician", "fights": 1, "replay": True}
    firsts = [call(WILDS, "simulate", {**body, "seed": s})["replay"]["commands"][0] for s in "abcd"]
    # Which decisions a command raises depends on its dice.
    firsts = [{**first, "choices": None} for first in firsts]
    assert firsts == firsts[:1] * 4


def test_looking_ahead_is_charged_to_the_request(monkeypatch):
    monkeypatch.setattr(work, "MAX_UNITS", 10_000)
    body = {"state": fight(hero(tactic="basic"), foe()), "actor": "hero", "limit": 1}
    call(WILDS, "advise", body)
    with pytest.raises(OverBudgetError):
        call(WILDS, "advise", {**body, "state": fight(hero(), foe())})
