"""Seeded dice can never change. These faces were worked out with sha256sum and Node.js."""

from collections import Counter
from types import SimpleNamespace

import pytest

from rulekeeper.core.runtime.dice_source import Seeded

FIRST_BLOCK = "46646133111265341436464314143312"
SECOND_BLOCK = "63264444621433236231425222644232"


def roll(seed, step, who, key, count, sides):
    return list(Seeded(seed).faces(step, who, key, SimpleNamespace(count=count, sides=sides)))


@pytest.mark.parametrize(
    ("name", "sides", "faces"),
    [
        (("table-4", 0, "revia", "attack"), 12, [1, 11, 2, 9]),
        (("table-4", 0, "revia", "attack"), 6, [1, 5, 2]),
        (("table-4", 0, "bandit", "defense"), 12, [12, 7]),
        # The digest begins fc, which is 252 and is skipped.
        (("", 7, "Zoë", "attack@bandit.opportunity_attack"), 12, [1, 2, 6, 6]),
        (("s", 3, "ada", "damage"), 6, [int(face) for face in FIRST_BLOCK + SECOND_BLOCK]),
    ],
)
def test_vectors(name, sides, faces):
    assert roll(*name, len(faces), sides) == faces


@pytest.mark.parametrize(("sides", "limit"), [(6, 20.5), (12, 31.3)])
def test_faces_are_even(sides, limit):
    """`limit` is the chi-squared value that fair dice pass one time in a thousand."""
    counts = Counter(f for step in range(6000) for f in roll("even", step, "a", "check", 2, sides))
    expected = 12_000 / sides
    assert sorted(counts) == list(range(1, sides + 1))
    assert sum((count - expected) ** 2 / expected for count in counts.values()) < limit


def test_a_choice_changes_no_other_roll(client):
    def dice_after(defense):
        strike = {"type": "strike", "actor": "revia", "target": "bandit"}
        request = {
            "state": {"combatants": [{"id": "revia"}, {"id": "bandit"}]},
            "commands": [{**strike, "choices": {"bandit": {"defense": defense}}}],
            "seed": "table-4",
        }
        return client.post("/v1/shattered-wilds/resolve", json=request).json["results"][0]["dice"]

    expected = {"revia": {"attack": [1, 11]}, "bandit": {"defense": [12, 7]}}
    assert dice_after("none") == dice_after("dodge") == expected
