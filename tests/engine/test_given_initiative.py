"""`start_encounter` keeps Initiative that the table has already rolled."""

import pytest

from rulekeeper import GAMES
from rulekeeper.core.errors import InvalidError
from rulekeeper_schemas import operations
from tests.engine.fights import example_state


def start(system, initiative):
    command = {"type": "start_encounter", "initiative": initiative}
    return operations.call(
        system, "resolve", {"state": example_state(system), "commands": [command], "seed": "given"}
    )


@pytest.mark.parametrize("system", GAMES)
def test_only_the_others_roll(system):
    last, first, *others = (one["id"] for one in example_state(system)["combatants"])
    reply = start(system, {first: 99, last: -99})
    order = reply["state"]["encounter"]["order"]
    assert (order[0], order[-1]) == (first, last)
    assert [one["initiative"] for one in reply["state"]["combatants"][:2]] == [-99, 99]
    dice = reply["results"][0]["dice"]
    assert {who for who in dice if "initiative" in dice[who]} == set(others)


@pytest.mark.parametrize("system", GAMES)
def test_an_unknown_combatant_is_named(system):
    with pytest.raises(InvalidError, match="nobody"):
        start(system, {"nobody": 3})
