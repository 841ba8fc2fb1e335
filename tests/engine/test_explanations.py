"""Sentences give the true cause, and a guess of ours is never cited as the book."""

import pytest

from rulekeeper.core.errors import RefusedError
from rulekeeper_schemas.openapi.examples import EXAMPLES
from rulekeeper_schemas.operations import call

STRIKE = {"type": "strike", "actor": "Ann", "target": "Bo"}


def wilds(*commands, ann=None, bo=None, rules=None):
    state = {"combatants": [{"id": "Ann", **(ann or {})}, {"id": "Bo", **(bo or {})}]}
    return call(
        "shattered-wilds", "resolve", {"state": state, "commands": list(commands), "rules": rules}
    )


def hit(attack, defense=None, guard="parry", **rules):
    """Ada hits at 12; Bron parries at 12, and dodges at 6."""
    dice = {"ada": {"attack": attack}, "bron": {"defense": defense or [3, 3, 3]}}
    command = {"type": "hit", "actor": "ada", "target": "bron", "dice": dice}
    command["choices"] = {"bron": {"defense": guard if defense else "none"}}
    body = {"state": EXAMPLES["3d6"]["resolve"]["state"], "commands": [command], "rules": rules}
    return call("3d6", "resolve", body)["results"][0]


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ({"dc": 12, "dice": [7, 5]}, "a tie needs a crit"),
        ({"dc": 12, "dice": [3, 3]}, "a crit wins a tie"),
        ({"dc": 12, "dice": [7, 5], "passive": True}, "a passive check holds on a tie"),
        (
            {"opponent_modifier": 0, "dice": [7, 5], "opponent_dice": [3, 3], "passive": True},
            "the other's crit wins a tie",
        ),
    ],
)
def test_a_tie_says_how_it_fell(body, reason):
    assert call("shattered-wilds", "check", body)["summary"].endswith(f": {reason}.")


@pytest.mark.parametrize(
    ("fields", "sides", "detail"),
    [
        (
            {"choices": {"Bo": {"defense": ["dodge", "shield_block"]}}},
            {"bo": {"ap": 1, "equipment": ["small_shield"]}},
            "Dodge with Shield Block needs 2 AP; Bo has 1. "
            "With no encounter, ending the turn or resting brings AP back",
        ),
        (
            {"extra": "str", "luck": True},
            {},
            "Strike with Extra and Luck needs 2 Heroism; Ann has 1",
        ),
        (
            {},
            {"ann": {"conditions": ["distracted"], "equipment": ["bow"]}},
            "Ann is Distracted, which rules out Strike with Bow",
        ),
    ],
)
def test_a_refusal_names_all_that_it_is_about(fields, sides, detail):
    with pytest.raises(RefusedError) as refusal:
        wilds(STRIKE | fields, **sides)
    assert refusal.value.detail == detail


@pytest.mark.parametrize(
    ("command", "question"),
    [
        (STRIKE, "Bo: Defence against Ann's Strike?"),
        ({"type": "damage", "target": "Bo", "amount": 3}, "Bo: Shrug Off against 3 VP of damage?"),
        (
            {"type": "stride", "actor": "Ann", "threatened_by": ["Bo"]},
            "Bo: Opportunity Attack during Ann's Stride?",
        ),
    ],
)
def test_a_prompt_says_what_it_answers(command, question):
    assert wilds(command, bo={"reactions": "ask"})["prompt"]["text"] == question


def test_an_action_says_what_was_really_paid_and_what_struck():
    stun = {**STRIKE, "type": "stun", "force": True}
    (result,) = wilds(stun, ann={"ap": 0, "equipment": ["bow"]})["results"]
    assert "uses Stun on Bo with bare hands, paying 0 of 1 AP (0 to 0)." in result["summary"]


def test_an_undo_names_the_conditions_that_it_moves():
    swap = {"type": "conditions", "target": "Bo", "add": ["prone"], "remove": ["blinded"]}
    changes = wilds(swap, bo={"conditions": ["blinded"]})["changes"]
    (result,) = wilds({"type": "undo", "changes": changes}, bo={"conditions": ["prone"]})["results"]
    assert result["summary"].endswith("Bo is no longer Prone. Bo is Blinded again.")


def test_house_rules_that_override_the_scores_say_so():
    assert (
        "stops the blow outright"
        in hit([1, 1, 2], [1, 2, 2], "dodge", dodge_effect="cancel")["summary"]
    )
    assert "misses, on a natural 18" in hit([6, 6, 6], criticals="natural")["summary"]


def test_numbers_from_our_own_tables_are_marked_assumed():
    events = hit([2, 3, 4])["events"]
    origins = {event["facts"].get("table", event["type"]): event["origin"] for event in events}
    assert [origins[kind] for kind in ("impact", "shield_tested", "absorbed")] == ["assumed"] * 3
