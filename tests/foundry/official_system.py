"""How the official Shattered Wilds system (0.2.15) stores a character and reads it back."""

import base64
import json
import math
import re

CONDITIONS = (
    *("Blessed", "Blinded", "Distracted", "Distraught", "Frightened", "Immobilized"),
    *("Incapacitated", "Off Guard", "Prone", "Silenced", "Unconscious"),
)
CONSEQUENCES = ("Exhaustion", "Poisoned", "Death")
RANKED = ("Blessed", "Frightened", "Exhaustion", "Poisoned")
POINTS = {
    "vp": "VitalityPoint",
    "fp": "FocusPoint",
    "sp": "SpiritPoint",
    "ap": "ActionPoint",
    "hp": "HeroismPoint",
}
CIRCUMSTANCES = (*POINTS.values(), "conditions", "consequences")


def status_of(condition):
    return "sw-" + condition.lower().replace(" ", "-")


STATUSES = [status_of(name) for name in CONDITIONS]


def props_of(share_string):
    lines = (line.partition(":") for line in base64.b64decode(share_string).decode().split("\n"))
    return {key.replace(".", "_"): value.strip() for key, colon, value in lines if colon}


def actor_data(props):
    """A freshly imported actor, whose bars are all zeros."""
    resources = {name: {"value": 0, "max": 0} for name in POINTS}
    return {"flags": {"shattered-wilds": {"props": props}}, "system": {"resources": resources}}


def equipment_prop(*items):
    return json.dumps([json.dumps(item) for item in items])


def items_of(props):
    return [json.loads(entry) for entry in json.loads(props.get("equipment") or "[]")]


def _ranks(text, known):
    ranks = {}
    for entry in text.split(",") if text else ():
        name, rank = re.fullmatch(r"([A-Za-z ]+):(\d+)", entry).groups()
        assert name in known, f"its sheet does not know {name!r}"
        assert name not in ranks
        assert (int(rank) > 0) == (name in RANKED), entry
        ranks[name] = int(rank)
    return ranks


def maxima_of(props):
    """4 and the realm's modifier. Poisoned does not lower them."""
    level = int(props.get("Level", 0))
    realms = {"vp": "Body", "fp": "Mind", "sp": "Soul"}
    # A node's modifier is its own points over 2, plus the Level's over 4, rounded up.
    maxima = {
        pool: 4 + math.ceil(level / 4 + int(props.get(realm, 0)) / 2)
        for pool, realm in realms.items()
    }
    return maxima | {"ap": 4, "hp": level}


def read(props):
    """What its sheet would show. Fails on anything that the system would not write itself."""
    assert all(isinstance(value, str) for value in props.values())
    resources, maxima = {}, maxima_of(props)
    for name, key in POINTS.items():
        written = props.get(key, "")
        assert re.fullmatch(r"|-1|\d+", written), f"{key} is {written!r}"
        value = maxima[name] if written in ("", "-1") else int(written)
        assert value <= maxima[name]
        resources[name] = {"value": value, "max": maxima[name]}
    conditions = _ranks(props.get("conditions"), CONDITIONS)
    return {
        "resources": resources,
        "conditions": conditions,
        "consequences": _ranks(props.get("consequences"), CONSEQUENCES),
        "statuses": sorted(map(status_of, conditions)),
        "items": items_of(props),
    }
