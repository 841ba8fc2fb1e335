"""A character as the builder writes one."""

import base64
import json

BOW = {
    "name": "Old Bow",
    "isEquipped": True,
    "traits": ["Two-Handed", "Reloadable"],
    "modes": [
        {"__type": "WeaponMode", "type": "Ranged", "bonus": {"value": 5}, "range": {"value": 8}}
    ],
}
MAIL = {
    "name": "Mail",
    "isEquipped": True,
    "modes": [{"__type": "ArmorMode", "bonus": {"value": 3}, "dexPenalty": {"value": -1}}],
}
PROPS = {
    "name": "Zoë: the Quick",
    "race": "Elf",
    "class": "Rogue",
    "upbringing.plus": "CHA",
    "upbringing.minus": "DIV",
    "feat.1.Minor.0": "SkillSpecialization#Finesse",
    "feat.2.Major.0": "PinningShot",
    "Level": "5",
    "Body": "3",
    "DEX": "2",
    "Agility": "1",
    "VitalityPoint": "3",
    "FocusPoint": "-1",
    "conditions": "Off Guard:0",
    "consequences": "Exhaustion:3",
    "equipment": json.dumps([json.dumps(BOW), json.dumps(MAIL)]),
}
TEXT = "\n".join(f"{key}: {value}" for key, value in PROPS.items())


def packed(text):
    return base64.b64encode(text.encode()).decode()


def warned(reply, *words):
    return any(all(word in warning for word in words) for warning in reply["warnings"])


def vectors(shared, name):
    return [
        json.loads(line) for line in (shared / "vectors" / name).read_text("utf-8").splitlines()
    ]
