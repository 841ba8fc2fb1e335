"""A caller's `meta` comes back untouched, whatever happens to the combatant."""

import json

import pytest

from tests.engine.fights import TABLES, Table, example_state

META = {"z": [1, 1.0, True, None, "Off Guard"], "a": {}, "": {"vp": -1, "Token-ID": "é\n"}}


@pytest.fixture(params=TABLES)
def table(request):
    return Table(*TABLES[request.param], "trial")


def bearer(table, index, meta=META):
    return example_state(table.system)["combatants"][index] | {"meta": meta}


def verbatim(value):
    """Tells 1 from 1.0 and from true, and one order of keys from another."""
    return json.dumps(value)


@pytest.mark.parametrize("meta", [META, [], {}, 0, False, ""], ids=verbatim)
def test_it_survives_joining_leaving_and_the_undo_of_leaving(table, meta):
    newcomer = bearer(table, 1, meta)
    state = {"combatants": [bearer(table, 0)]}
    joined = table.resolve(state, {"type": "join", "combatant": newcomer})["state"]
    left = table.resolve(joined, {"type": "leave", "actor": newcomer["id"]})
    back = table.resolve(left["state"], {"type": "undo", "changes": left["changes"]})["state"]
    for state in (joined, back):
        assert verbatim([c["meta"] for c in state["combatants"]]) == verbatim([META, meta])


def test_the_short_forms_and_a_replay_keep_it(table):
    amount = {"stamina": 9, "body": 4} if table.system == "3d6" else 2
    hurt = table.call("damage", combatant=bearer(table, 0), amount=amount)
    marked = table.call(
        "conditions", combatant=bearer(table, 0), add=[{"name": "X", "custom": True}]
    )
    duel = {"combatants": [bearer(table, 0), bearer(table, -1)]}
    replay = table.call("simulate", state=duel, fights=1, replay=True)["replay"]
    for combatant in (hurt["combatant"], marked["combatant"], *replay["state"]["combatants"]):
        assert verbatim(combatant["meta"]) == verbatim(META)
