"""Typed lines among the bestiary's abilities and a table's own actions."""

import pytest

from rulekeeper.core.errors import InvalidError, RefusedError
from rulekeeper_schemas import operations
from tests.text.tables import THREE_D6, WILDS

FOES = [
    {"id": name, "name": name.title(), "template": name} for name in ("dragon", "ogre", "troll")
]
WREN = {"id": "w", "name": "Wren", "template": "bandit"}
FEATS = {WILDS: ["sweep_attack", "religious_rites"], THREE_D6: []}
ELEMENTAL = WREN | {"id": "e", "name": "Fire Elemental"}
BREATH = {"type": "use", "actor": "dragon", "action": "dragon_breath"}
SWEEP = {"type": "use", "actor": "ogre", "action": "ogre_sweep"}
DAMAGE = {"type": "damage", "target": "troll", "amount": 4}
HOMEBREW = {
    "actions": {"quaff": {}, "stun": {"bonus": 3}},
    "remove": {"actions": ["feint"]},
    "damage_types": ["silver"],
}


def table(system):
    state = {"combatants": [WREN | {"feats": FEATS[system]}, ELEMENTAL, *FOES]}
    return {"state": state, "rules": {"homebrew": HOMEBREW} if system == WILDS else {}}


def read(text, actor="w", system=WILDS, **more):
    return operations.call(system, "parse", table(system) | {"text": text, "actor": actor} | more)


@pytest.mark.parametrize("system", [WILDS, THREE_D6])
@pytest.mark.parametrize(
    ("actor", "text", "command"),
    [
        ("dragon", "dragon breath wren", BREATH | {"target": "w"}),
        ("dragon", "breath toward wren", BREATH | {"toward": "w"}),
        ("dragon", "breath toward 3,2", BREATH | {"toward": [3, 2]}),
        ("dragon", "dragon breath toward=Wren", BREATH | {"toward": "w"}),
        ("dragon", "dragon breath toward=3,2", BREATH | {"toward": [3, 2]}),
        ("dragon", "dragon breath affected wren and ogre", BREATH | {"affected": ["w", "ogre"]}),
        ("ogre", "sweep", SWEEP),
        ("w", "ogre sweep", SWEEP),
        ("w", "sweep actor=ogre", SWEEP),
    ],
)
def test_an_area_is_aimed_in_both_games(system, actor, text, command):
    assert read(text, actor, system)["commands"] == [command]


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("breath", {"type": "catch_breath", "actor": "w"}),
        ("sweep ogre", {"type": "use", "actor": "w", "action": "sweep_attack", "target": "ogre"}),
        ("heal ogre 2", {"type": "adjust", "target": "ogre", "by": {"vp": 2}}),
        ("dragon strikes wren", {"type": "strike", "actor": "dragon", "target": "w"}),
        ("quaff", {"type": "use", "actor": "w", "action": "quaff"}),
        ("stun ogre", {"type": "stun", "actor": "w", "target": "ogre"}),
        ("damage troll 4 fire", DAMAGE | {"damage_type": "fire"}),
        ("damage troll 4 silver", DAMAGE | {"damage_type": "silver"}),
        ("damage troll 4 damage type force", DAMAGE | {"damage_type": "force"}),
        ("damage troll 4 force yes", DAMAGE | {"force": True}),
        (
            "check knowledge with religious rites",
            {"type": "check", "actor": "w", "stat": "knowledge", "using": {"religious_rites": 1}},
        ),
    ],
)
def test_a_hero_is_understood_among_the_monsters(text, command):
    assert read(text)["commands"] == [command]


@pytest.mark.parametrize(
    ("actor", "text", "why"),
    [
        ("dragon", "breath", "'Catch Breath', 'Dragon Breath'"),
        ("w", "damage troll 4 force", "also a damage type"),
        ("w", "damage fire 4", "a damage type or 'Fire Elemental'"),
    ],
)
def test_words_with_two_readings_are_refused(actor, text, why):
    with pytest.raises(InvalidError, match=why):
        read(text, actor, target="troll")


@pytest.mark.parametrize("text", ["feint ogre", "swipe ogre", "quaff 2", "quaff at 3,2"])
def test_what_is_read_but_cannot_be_done_is_refused_in_play(text):
    commands = read(text)["commands"]
    with pytest.raises((InvalidError, RefusedError)):
        operations.call(WILDS, "resolve", table(WILDS) | {"commands": commands})


def test_a_bridge_is_told_whom_to_load():
    unread = read("breath", "dragon", names_only=True)
    assert (unread["commands"], unread["named"]) == ([], ["dragon"])
    assert read("breath toward wren", "dragon")["named"] == ["dragon", "w"]
    assert read("breath toward 3,2", "dragon")["named"] == ["dragon"]
