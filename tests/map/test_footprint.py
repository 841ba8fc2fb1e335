"""A combatant may state the cells that it fills, as a tabletop's token does."""

import pytest

from rulekeeper.core.errors import InvalidError, RefusedError
from rulekeeper_schemas import operations

SERPENT = [[0, 0], [1, 0], [2, 0], [3, 0]]


def resolve(command, at, **serpent):
    combatants = [
        {"id": "hero", "at": at, "equipment": ["mace"]},
        {"id": "serpent", "at": [0, 0], "side": "foes", "footprint": SERPENT, **serpent},
    ]
    commands = [{"type": command, "actor": "hero", "target": "serpent"}]
    body = {"state": {"map": {}, "combatants": combatants}, "commands": commands, "seed": "s"}
    return operations.call("shattered-wilds", "resolve", body)


def test_it_is_reached_at_the_nearest_of_its_own_cells_whatever_its_size():
    assert resolve("strike", [4, 0], size="colossal")["derived"]["serpent"]["cells"] == SERPENT
    with pytest.raises(RefusedError, match="is 2 away"):
        resolve("strike", [-2, 0], size="colossal")


def test_a_charge_finds_its_far_end():
    hero, _ = resolve("charge", [6, 0])["state"]["combatants"]
    assert hero["at"] == [4, 0]


@pytest.mark.parametrize("footprint", [[[0, 9]], [[q, r] for q in range(6) for r in range(5)]])
def test_one_that_is_too_large_is_invalid(footprint):
    with pytest.raises(InvalidError, match=r"-8 to 8|0 to 25"):
        resolve("strike", [4, 0], footprint=footprint)
