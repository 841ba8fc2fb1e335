"""What `simulate` adds up for each combatant, against what `resolve` tells of the same fights."""

from collections import Counter

import pytest

from rulekeeper_schemas import operations
from rulekeeper_schemas.files.documents import read_document
from tests.analysis_cli.fights import EXAMPLES, THREE_D6, WILDS, duel

MAP = EXAMPLES / "shattered-wilds-map.yaml"


def flat(reply):
    return Counter(
        {
            (who, figure, name): total
            for who, own in reply["combatants"].items()
            for figure, totals in own.items()
            for name, total in totals.items()
        }
    )


def simulated(fight, **fields):
    body = {key: fight[key] for key in ("rules", "state") if key in fight}
    return operations.call(fight["system"], "simulate", {**body, "seed": "s", **fields})


def told(system, replay):
    """The same totals, but for feats and damage dealt, read off the events and the last state."""
    reply, totals = operations.call(system, "resolve", replay), Counter()
    pools = operations.describe(system)["pools"]
    for event in (event for result in reply["results"] for event in result["events"]):
        who, facts = event["who"], event["facts"]
        if event["type"] in ("action", "guard_raised") and event["rule"] != "guard.raised":
            totals[who, "actions", facts.get("action") or facts["guard"]] += 1
        elif event["type"] == "damaged":
            amounts = {facts["pool"]: facts["amount"]} if "pool" in facts else facts
            totals.update({(who, "damage_taken", pool): amounts.get(pool, 0) for pool in pools})
    for who in reply["state"]["combatants"]:
        totals.update({(who["id"], "points_left", pool): max(0, who[pool]) for pool in pools})
    return totals


@pytest.mark.parametrize(
    ("path", "tactic"),
    [(WILDS, "basic"), (THREE_D6, "basic"), (MAP, "basic"), (WILDS, "tactician")],
)
@pytest.mark.slow
def test_the_totals_are_what_a_replay_tells(path, tactic):
    fight = read_document(path).value
    reply = simulated(fight, fights=1, first_fight=1, replay=True, tactic=tactic)
    counted = {key: n for key, n in flat(reply).items() if key[1] not in ("feats", "damage_dealt")}
    assert Counter(counted) == told(fight["system"], reply["replay"])


@pytest.mark.parametrize("system", ["shattered-wilds", "3d6"])
def test_in_a_duel_each_deals_what_the_other_takes(system):
    foes = [{"id": name, "side": name, "template": name} for name in ("guard", "bandit")]
    reply = simulated({"system": system, "state": {"combatants": foes}}, fights=10)
    guard, bandit = reply["combatants"].values()
    assert guard["damage_dealt"] == bandit["damage_taken"] != guard["damage_taken"]
    assert bandit["damage_dealt"] == guard["damage_taken"]


def test_a_feat_counts_each_time_that_it_is_chosen():
    keen = {"effects": [{"trigger": "roll", "pay": {}, "do": [{"bonus": 1}]}]}
    tactic = {"attack": {"type": "strike", "using": {"keen": 1}}}
    fight = duel(
        ann={"feats": ["keen"], "tactic": tactic}, rules={"homebrew": {"feats": {"keen": keen}}}
    )
    ann, bob = simulated(fight, fights=5)["combatants"].values()
    assert (ann["feats"], bob["feats"]) == ({"keen": ann["actions"]["strike"]}, {})


@pytest.mark.parametrize("path", [WILDS, THREE_D6])
def test_the_totals_of_ranges_add_up_exactly(path):
    fight = read_document(path).value
    first, second = (flat(simulated(fight, first_fight=k, fights=n)) for k, n in ((0, 3), (3, 4)))
    assert first + second == flat(simulated(fight, fights=7))
