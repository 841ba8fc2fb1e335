"""Whatever is pasted as a character is imported as a usable combatant, or refused with a cause."""

import base64
import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.hosting.wire import RESOLVE

IMPORT = "/v1/shattered-wilds/import"
SEEDED = settings(
    max_examples=150,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)

PROPS = {
    "name": "Wrén",
    "race": "Elf",
    "class": "Rogue",
    "upbringing.plus": "LCK",
    "Level": "3",
    "Body": "2",
    "VitalityPoint": "900",
    "ActionPoint": "0",
    "feat.1.Minor.0": "SkillSpecialization#Finesse",
    "conditions": "Prone,Hexed:2",
    "consequences": "Exhaustion:2",
    "equipment": "[]",
}
ITEM = {
    "name": "Spiked shield",
    "isEquipped": True,
    "traits": ["Reloadable"],
    "modes": [
        {"__type": "WeaponMode", "type": "Thrown", "bonus": {"value": 2}, "range": {"value": 3}},
        {"__type": "ArmorMode", "bonus": {"value": 1}, "dexPenalty": {"value": -1}},
        {"__type": "ShieldMode", "bonus": {"value": 2}},
    ],
}
AWKWARD_TEXT = [
    *["", " ", "-1", "500", "1e3", "٣", "NaN", "\x00", "\ufeff", ":", ",", "a:1001", "Death:", "#"],
    *["9" * 5000, "İ" * 90, "x" * 300, "[" * 50_000, f"[{'9' * 5000}]", "a," * 60, "a\nname: b"],
]
# Escaped inside the equipment's own JSON, half a surrogate pair gets past the body's parser.
AWKWARD = [
    None,
    True,
    -1,
    2.5,
    10**40,
    float("nan"),
    [],
    [[]],
    {},
    {"a": 1},
    "\ud800",
    *AWKWARD_TEXT,
]
TEXT = st.sampled_from(AWKWARD_TEXT) | st.text(max_size=12)
SCALARS = st.sampled_from(AWKWARD) | st.integers() | st.floats() | TEXT
JUNK = st.recursive(SCALARS, lambda v: st.lists(v) | st.dictionaries(TEXT, v), max_leaves=4)


def spoilt(good, junk):
    """Every copy of `good` in which one part, at any depth, is `junk`."""
    yield junk
    if isinstance(good, dict):
        for key, part in good.items():
            yield from ({**good, key: bad} for bad in spoilt(part, junk))
    elif isinstance(good, list):
        for n, part in enumerate(good):
            yield from ([*good[:n], bad, *good[n + 1 :]] for bad in spoilt(part, junk))


def shared(props):
    lines = "\n".join(f"{key}: {value}" for key, value in props.items())
    return base64.b64encode(lines.encode()).decode()


def carrying(item):
    return {"share_string": shared({**PROPS, "equipment": json.dumps([json.dumps(item)])})}


def imports(app, body):
    """Whether it was imported. If it was not, the refusal points at what was pasted."""
    client = app.test_client()
    reply = client.post(IMPORT, json=body)
    assert reply.status_code in (200, 422), body
    if reply.status_code == 422:
        assert reply.json["errors"][0]["pointer"].startswith(f"/{next(iter(body))}")
        return False
    combatants = [reply.json["combatant"]]
    played = client.post(RESOLVE, json={"state": {"combatants": combatants}})
    assert played.json["state"]["combatants"] == combatants
    return True


def test_the_character_that_the_others_spoil_is_good(app):
    assert imports(app, carrying(ITEM))


@pytest.mark.parametrize("key", PROPS)
def test_one_awkward_line(app, key):
    for text in AWKWARD_TEXT:
        imports(app, {"share_string": shared({**PROPS, key: text})})


def test_one_awkward_part_of_an_item(app):
    outcomes = {imports(app, carrying(item)) for junk in AWKWARD for item in spoilt(ITEM, junk)}
    assert outcomes == {True, False}


@SEEDED
@given(item=JUNK.flatmap(lambda junk: st.sampled_from(list(spoilt(ITEM, junk)))))
def test_any_value_in_an_item(app, item):
    imports(app, carrying(item))


@SEEDED
@given(changed=st.dictionaries(st.sampled_from(list(PROPS)) | TEXT, TEXT, max_size=3))
def test_any_props(app, changed):
    imports(app, {"props": PROPS | changed})


@SEEDED
@given(start=st.integers(0, 300), cut=st.integers(0, 300), pasted=TEXT | st.sampled_from("=A/+-_"))
def test_a_damaged_paste(app, start, cut, pasted):
    whole = shared(PROPS)
    imports(app, {"share_string": whole[:start] + pasted + whole[start + cut :]})


@SEEDED
@given(data=st.binary(max_size=60))
def test_any_bytes(app, data):
    imports(app, {"share_string": base64.b64encode(b"name: " + data).decode()})
