"""A command that is written out in words reads back as itself, among awkward names."""

import random

import pytest

from rulekeeper.core.errors import InvalidError
from rulekeeper_schemas import operations
from tests.text.tables import THREE_D6, WILDS

ROUNDS = 8
NAMES = [*(f"Goblin {n}" for n in range(1, 14)), "Will", "Dodge", "Rock", "Charge", "Pass"]
IDS = {name: f"id{place}x" for place, name in enumerate(NAMES)}
STATE = {
    "map": {"grid": "square", "bounds": {"columns": [0, 19], "rows": [0, 12]}},
    "combatants": [
        {"id": IDS[name], "name": name, "template": "bandit", "side": "ab"[n % 2], "at": [n, 0]}
        for n, name in enumerate(NAMES)
    ],
}


def sentences(system, chance):
    """Each kind of command once, as its words and as itself."""
    one, other = chance.sample(chance.choice([NAMES, NAMES[:2] + NAMES[-5:]]), 2)
    actor, target = IDS[one], IDS[other]
    n, column, row = chance.choice([1, 2, 3, 10, 12]), chance.randrange(20), chance.randrange(1, 13)
    cell, at = f"{chr(ord('A') + column)}{row + 1}", [column, row]
    attack, move, pool, stat = {
        WILDS: ("strike", "stride", "fp", "perception"),
        THREE_D6: ("hit", "move", "body", "willpower"),
    }[system]
    blow = {"type": attack, "actor": actor, "target": target}
    step = {"type": move, "actor": actor}
    yield f"{one} {attack} {other}", blow
    yield f"{one} attacks {other} -{n}", blow | {"modifier": -n}
    yield f"{one} {attack} {other} dodge", blow | {"choices": {target: {"defense": "dodge"}}}
    yield f"{one} moves to {other}", step | {"toward": target}
    yield f"{one} move away from {other}", step | {"away_from": target}
    yield f"move {one} to {cell}", step | {"to": at}
    yield f"move {one} {n} south", step | {"to": [NAMES.index(one), n]}
    yield f"put {one} at {cell}", {"type": "place", "actor": actor, "at": at}
    yield f"heal {other} {n} {pool}", {"type": "adjust", "target": target, "by": {pool: n}}
    yield f"{one} check {stat}", {"type": "check", "actor": actor, "stat": stat}
    yield f"{one} end turn", {"type": "end_turn", "actor": actor}
    yield f"remove {one}", {"type": "leave", "actor": actor}
    removal = {"type": "conditions", "target": target, "remove": ["envenomed"]}
    yield f"remove envenomed from {other}", removal
    item = "mace" if system == WILDS else "Axe"
    yield f"{one} gives {other} {item}", blow | {"type": "give", "item": item}
    if system == WILDS:
        yield f"damage {other} {n}", {"type": "damage", "target": target, "amount": n}
        yield f"{one} charge {other}", blow | {"type": "charge"}
        yield f"{one} rock smash {other}", blow | {"type": "cast", "spell": "rock_smash"}
        yield f"{one} erode will {other}", blow | {"type": "cast", "spell": "erode_will"}
    else:
        yield f"{one} dodge", {"type": "dodge", "actor": actor}
        yield f"{one} charge {other}", blow | {"moves": {"charge": 1}}
        harm = {"type": "damage", "target": target, "damage_class": n, "damage_type": "impact"}
        yield f"damage {other} {n} impact", harm


@pytest.mark.parametrize("system", [WILDS, THREE_D6])
def test_a_command_in_words_reads_back_as_itself(system):
    chance, wrong = random.Random(system), []
    for _ in range(ROUNDS):
        for words, command in sentences(system, chance):
            text = chance.choice([str, str.lower, str.upper])(words)
            body = {"state": STATE, "text": text, "actor": chance.choice(list(IDS.values()))}
            try:
                read = operations.call(system, "parse", body)["commands"]
            except InvalidError as error:
                read = str(error)
            wrong += [] if read == [command] else [(text, read)]
    assert wrong == []
