"""Two spellings of one name cannot stand side by side."""

import pytest

from rulekeeper.core.errors import InvalidError
from rulekeeper_schemas.operations import call
from tests.engine.fights import example_state


def hit(moves):
    state = example_state("3d6")
    actor, target = (combatant["id"] for combatant in state["combatants"][:2])
    command = {"type": "hit", "actor": actor, "target": target, "moves": moves}
    return {"state": state, "commands": [command]}


@pytest.mark.parametrize(
    ("system", "body", "pointer"),
    [
        ("3d6", hit({"surprise_move": 3, "surprisemove": 3}), "/commands/0/moves/surprisemove"),
        (
            "3d6",
            {"rules": {"moves": {"power_blow": {"to_hit": 1}, "powerblow": {"to_hit": 2}}}},
            "/rules/moves/powerblow",
        ),
        (
            "shattered-wilds",
            {"rules": {"actions": {"side_step": {"ap": 2}, "sidestep": {"ap": 3}}}},
            "/rules/actions/sidestep",
        ),
        (
            "shattered-wilds",
            {"rules": {"actions": {"stumble_through": {"ap": 2}, "pass_through": {"ap": 3}}}},
            "/rules/actions/pass_through",
        ),
    ],
)
def test_a_name_given_twice_is_refused(system, body, pointer):
    with pytest.raises(InvalidError, match="are the same") as error:
        call(system, "resolve", {"state": {}, **body})
    assert error.value.faults[0].pointer == pointer
