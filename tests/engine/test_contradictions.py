"""A request that contradicts itself, or the state that it is sent with, is refused by name."""

import pytest

from rulekeeper.core.errors import InvalidError, RefusedError
from tests.engine.fights import TABLES, Table

TABLE = Table(*TABLES["2026-02"], "trial")


def duel(**ann):
    return {"combatants": [{"id": "ann", "equipment": ["bow"], **ann}, {"id": "bo"}]}


@pytest.mark.parametrize(
    ("conditions", "cause"),
    [(["incapacitated"], "never stored"), (["prone", "Prone"], "twice")],
)
def test_a_state_cannot_hold(conditions, cause):
    with pytest.raises(InvalidError, match=cause):
        TABLE.resolve(duel(conditions=conditions))


@pytest.mark.parametrize("field", [{"weapon": "bow"}, {"thrown": True}, {"mode": "heavy_melee"}])
def test_a_spell_attack_has_no_weapon(field):
    with pytest.raises(InvalidError, match="Spell Attack"):
        TABLE.resolve(
            duel(), {"type": "strike", "actor": "ann", "target": "bo", "stat": "int", **field}
        )


def test_an_undo_does_not_overwrite_a_condition_that_has_come_back():
    ended = TABLE.resolve(
        duel(conditions=[{"name": "blinded", "turns": 1}]),
        {"type": "conditions", "target": "ann", "remove": ["blinded"]},
    )
    again = {"type": "conditions", "target": "ann", "add": [{"name": "blinded", "turns": 5}]}
    with pytest.raises(RefusedError) as refusal:
        TABLE.resolve(ended["state"], again, {"type": "undo", "changes": ended["changes"]})
    assert refusal.value.code == "stale"
