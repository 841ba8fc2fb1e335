"""What a caster is offered, and the odds of every spell."""

import itertools
from collections import Counter
from fractions import Fraction

import pytest

from rulekeeper_schemas.operations import call, describe

WILDS = "shattered-wilds"
MIRA = {
    "id": "mira",
    "side": "a",
    "stats": {"int": 9},
    "primary": "int",
    "feats": ["arcane_casting"],
}
STATE = {"combatants": [{**MIRA, "equipment": ["wand"]}, {"id": "osk", "side": "b"}]}
SPELLS = {spell["name"]: spell for spell in describe(WILDS)["spells"]}
MODIFIER = 9 + 1 + 1 + 2


def casts(state):
    offers = call(WILDS, "options", {"state": state, "actor": "mira"})["options"]
    return [offer for offer in offers if offer["type"] == "cast"]


def test_a_caster_is_offered_every_spell_at_its_real_cost_and_nobody_else_is():
    offers = casts(STATE)
    assert {offer["command"].get("spell", "fundamental") for offer in offers} == SPELLS.keys()
    assert all(o["available"] and o["cost"] == {"ap": 2, "fp": 1, "sp": 1} for o in offers)
    assert casts({"combatants": [{**MIRA, "feats": []}]}) == []


def test_the_distracted_are_told_why_they_cannot_cast():
    offers = casts({"combatants": [{**MIRA, "conditions": ["distracted"]}]})
    assert {offer["refusal"]["rule"] for offer in offers} == {"condition.distracted"}


def test_a_wand_counts_only_while_it_is_held():
    cast = {"type": "cast", "actor": "mira", "target": "osk", "dice": {"mira": {"cast": [4, 5]}}}
    wand = {"actor": "mira", "item": "wand"}
    commands = [cast, {"type": "sheathe", **wand}, cast, {"type": "unsheathe", **wand}, cast]
    state = {"combatants": [{**STATE["combatants"][0], "max_ap": 8}, STATE["combatants"][1]]}
    results = call(WILDS, "resolve", {"state": state, "commands": commands, "seed": "a"})["results"]
    totals = [result["outcome"]["total"] for result in results[::2]]
    assert totals == [9 + MODIFIER, 9 + MODIFIER - 2, 9 + MODIFIER]


def rolls():
    """Each sum with its crit, whether it has one, and whether it is two 1s."""
    pairs = itertools.product(range(1, 13), repeat=2)
    crits = ((a + b, 6 * (12 in (a, b)) + 6 * (a == b), a == b == 1) for a, b in pairs)
    return Counter((total + crit, crit > 0, ones) for total, crit, ones in crits)


@pytest.mark.parametrize("name", SPELLS)
def test_the_odds_of_a_spell_are_those_of_beating_15_and_the_target(name):
    spell = SPELLS[name]
    modifier = MODIFIER + spell["modifier"] + (spell["per_hex"] or 0)
    ways, damage = Counter(), Counter()
    for ((ours, crit, ones), m), ((theirs, _, _), n) in itertools.product(
        rolls().items(), repeat=2
    ):
        excess = ours + modifier - max(15, theirs + 1 if spell["against"] else 0)
        success = not ones and (excess > 0 or (excess == 0 and crit))
        ways[success] += m * n
        damage[(1 + excess // 6) * success] += Fraction(m * n, 12**4)
    command = {"type": "cast", "actor": "mira", "spell": name, "target": "osk"}
    reply = call(WILDS, "odds", {"state": STATE, "command": command})
    assert Fraction(reply["success"]["exact"]) == Fraction(ways[True], 12**4)
    if name in ("fundamental", "rock_smash", "evoke_flames", "control_flames"):
        found = reply["damage"]["osk"]["vp"]["distribution"]
        assert {each["amount"]: Fraction(each["exact"]) for each in found} == damage


def test_undoing_a_cast_ends_the_spell_and_its_effects():
    command = {"type": "cast", "actor": "mira", "spell": "hideous_visage", "target": "osk"}
    body = {"state": STATE, "commands": [{**command, "modifier": 90}], "seed": "held"}
    cast = call(WILDS, "resolve", body)
    assert cast["derived"]["osk"]["conditions"] == ["distraught", "hideous"]
    undo = {"type": "undo", "changes": cast["changes"]}
    undone = call(WILDS, "resolve", {"state": cast["state"], "commands": [undo]})
    assert [each["conditions"] for each in undone["derived"].values()] == [[], []]
