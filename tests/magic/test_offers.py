"""At whom `options` aims a spell, and when it offers to drop one."""

from rulekeeper_schemas.operations import call

MIRA = {"id": "mira", "side": "a", "primary": "int", "feats": ["arcane_casting"]}
STATE = {"combatants": [MIRA, {"id": "osk", "side": "b"}]}


def commands_offered(state):
    offers = call("shattered-wilds", "options", {"state": state, "actor": "mira"})["options"]
    return [offer["command"] for offer in offers]


def test_harm_is_aimed_at_the_foe_help_at_the_caster_and_a_light_at_nobody():
    casts = [command for command in commands_offered(STATE) if command["type"] == "cast"]
    aims = {cast.get("spell") or cast["against"]: cast.get("target") for cast in casts}
    spells = ("mind", "command_being", "harden_skin", "evoke_light")
    assert [aims[spell] for spell in spells] == ["osk", "osk", "mira", None]


def test_drop_spell_is_offered_only_while_one_is_held():
    cast = {"type": "cast", "actor": "mira", "spell": "mage_hand"}
    request = {"state": STATE, "commands": [{**cast, "dice": {"mira": {"cast": [9, 10]}}}]}
    holding = call("shattered-wilds", "resolve", request)["state"]
    assert "drop_spell" in [command["type"] for command in commands_offered(holding)]
    assert "drop_spell" not in [command["type"] for command in commands_offered(STATE)]
