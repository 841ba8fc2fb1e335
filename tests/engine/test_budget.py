"""Requests that are within every limit of size, and would still cost too much."""

import pytest

from rulekeeper.core.errors import OverBudgetError
from rulekeeper_schemas.operations import call


def resolve(combatants, commands):
    body = {"state": {"combatants": combatants}, "commands": commands, "seed": "s"}
    return call("shattered-wilds", "resolve", body)


def test_long_names_count_towards_the_budget():
    checks = [{"type": "check", "actor": "a", "stat": "dex", "dc": 10}] * 1000
    assert len(resolve([{"id": "a", "name": "Wren"}], checks)["results"]) == 1000
    with pytest.raises(OverBudgetError):
        resolve([{"id": "a", "name": "🎲" * 200}], checks)


def test_an_undo_is_charged_for_all_that_its_combatants_carry():
    ids = [str(number) for number in range(20)]
    changes = [{"combatant": who, "field": "ap", "before": 4, "after": 4} for who in ids]
    undos = [{"type": "undo", "changes": changes}] * 120
    assert len(resolve([{"id": who} for who in ids], undos)["results"]) == 120
    with pytest.raises(OverBudgetError):
        resolve([{"id": who, "equipment": ["light_armor"] * 50} for who in ids], undos)


def test_odds_do_not_list_endless_unused_choices():
    choices = {str(who): dict.fromkeys(map(str, range(1000)), True) for who in range(13)}
    command = {"type": "stride", "actor": "a", "choices": choices}
    with pytest.raises(OverBudgetError):
        call(
            "shattered-wilds", "odds", {"state": {"combatants": [{"id": "a"}]}, "command": command}
        )
