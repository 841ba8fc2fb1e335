"""What the catalogue says of tactics is what a request may say."""

from typing import get_args

import pytest

from rulekeeper import GAMES
from rulekeeper.core.game.catalogue import catalogue
from rulekeeper.core.model.tactics import Base
from rulekeeper_schemas.operations import call


@pytest.mark.parametrize("system", GAMES)
def test_every_base_is_described_and_its_settings_can_be_sent_back(system):
    tactics = catalogue(GAMES[system].under())["tactics"]
    assert [base["name"] for base in tactics["bases"]] == list(get_args(Base))
    written = [{"base": base["name"], **base["settings"]} for base in tactics["bases"][2:]]
    written += [{key: [name]} for key, names in tactics["names"].items() for name in names]
    for tactic in written:
        state = {"combatants": [{"id": "a", "template": "goblin", "tactic": tactic}]}
        reply = call(system, "resolve", {"state": state, "commands": []})
        assert reply["state"]["combatants"][0]["tactic"] == tactic
