"""Stored 3d6 house rules with an action called Pick Up still open, and it stays the table's."""

import pytest

from rulekeeper.core.errors import RefusedError
from rulekeeper_schemas.operations import call

SPEAR = {"skill": "spear", "required_strength": 8, "damage_class": 2, "damage_type": "piercing"}
ADA = {"id": "ada", "template": "guard", "dropped": [{"hand": "weapon", "weapon": SPEAR}]}


@pytest.mark.parametrize("name", ["pick_up", "pickup"])
def test_it_replaces_the_built_in_action(name):
    body = {"rules": {"homebrew": {"actions": {name: {}}}}, "state": {"combatants": [ADA]}}
    own = {"type": "use", "actor": "ada", "action": name}
    assert call("3d6", "parse", {**body, "actor": "ada", "text": "pick up"})["commands"] == [own]
    offers = call("3d6", "options", {**body, "actor": "ada"})["options"]
    assert [one["command"] for one in offers if one["label"].startswith("Pick")] == [own]
    (result,) = call("3d6", "resolve", {**body, "commands": [own]})["results"]
    assert result["events"][0]["origin"] == "house"
    with pytest.raises(RefusedError, match="own Pick Up"):
        call("3d6", "resolve", {**body, "commands": [{"type": "pick_up", "actor": "ada"}]})


def test_its_id_names_only_the_tables_rule():
    catalogue = call("3d6", "rules", {"rules": {"homebrew": {"actions": {"pick_up": {}}}}})
    origins = [rule["origin"] for rule in catalogue["rules"] if rule["id"] == "action.pick_up"]
    assert origins == ["house"]
