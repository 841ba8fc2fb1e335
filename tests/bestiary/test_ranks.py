"""The ranks are in order: one against one, each foe beats every foe of the rank below."""

from itertools import pairwise, product
from typing import get_args

import pytest

from rulekeeper.core.model.bestiary import Rank
from rulekeeper_schemas import operations
from tests.bestiary.test_templates import TABLES

FIGHTS = 40


@pytest.mark.slow
@pytest.mark.parametrize(("system", "rules"), TABLES)
@pytest.mark.parametrize(("lower", "higher"), list(pairwise(get_args(Rank))))
def test_each_foe_beats_those_of_the_rank_below(system, rules, lower, higher):
    foes = operations.describe(system, rules)["bestiary"]
    ranked = [[foe["name"] for foe in foes if foe["rank"] == rank] for rank in (lower, higher)]
    assert all(ranked)
    for pair in product(*ranked):
        state = {"combatants": [{"id": name, "side": name, "template": name} for name in pair]}
        body = {"rules": rules, "state": state, "seed": "ranks", "fights": FIGHTS}
        assert operations.call(system, "simulate", body)["win_rate"][pair[1]]["low"] > 0.5, pair


@pytest.mark.parametrize("strong", ["knight", "troll"])
@pytest.mark.parametrize("weak", ["giant_rat", "goblin"])
def test_a_foe_spends_stamina_on_one_who_can_hardly_hurt_it(strong, weak):
    state = {
        "combatants": [{"id": name, "side": name, "template": name} for name in (strong, weak)]
    }
    body = {"state": state, "fights": 4, "max_rounds": 10, "seed": "ranks"}
    assert operations.call("3d6", "simulate", body)["wins"][strong] == 4
