"""Random fights, played through the JSON interface, for the property tests."""

import json
import os
import random
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ruamel.yaml import YAML

from rulekeeper.core.errors import RefusedError
from rulekeeper_schemas import operations
from rulekeeper_schemas.problems import problem_of

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
TABLES = {
    "3d6": ("3d6", {}),
    "2025-07": ("shattered-wilds", {}),
    "2026-02": ("shattered-wilds", {"edition": "2026-02"}),
}
SEEDS = range(int(os.environ.get("RULEKEEPER_TEST_FIGHTS", "2")))
LENGTH = 150


def through_json(value):
    return json.loads(json.dumps(value))


def example_state(system):
    return through_json(YAML(typ="safe").load(EXAMPLES / f"{system}-4v6.yaml")["state"])


@dataclass
class Table:
    system: str
    rules: dict
    seed: str

    def call(self, operation, **body):
        request = through_json({"rules": self.rules, **body})
        return through_json(operations.call(self.system, operation, request))

    def resolve(self, state, *commands):
        return self.call("resolve", state=state, commands=commands, seed=self.seed)


@dataclass
class Step:
    before: dict
    command: dict
    reply: dict | None
    refusal: dict | None
    options: dict


@cache
def played(name, seed, length=LENGTH):
    """The table and the steps of one fight, in which some commands are refused."""
    table = Table(*TABLES[name], f"fight-{seed}")
    return play(RandomGm(table, random.Random(f"{name}/{seed}")), length)


def play(gm, length):
    table = gm.table
    state = table.resolve(gm.opening())["state"]
    steps = []
    for _ in range(length):
        options, command = gm.next_command(state)
        try:
            reply, refusal = table.resolve(state, command), None
        except RefusedError as error:
            reply, refusal = None, problem_of(error)
        steps.append(Step(state, command, reply, refusal, options))
        state = reply["state"] if reply else state
    return table, steps


class RandomGm:
    def __init__(self, table, rng):
        self.table, self.rng = table, rng
        self.catalogue = operations.describe(table.system, table.rules)
        self.roster = example_state(table.system)["combatants"]
        self.is_3d6 = table.system == "3d6"

    def opening(self):
        combatants = self.rng.sample(self.roster, 5)
        for combatant in combatants:
            combatant["reactions"] = self.rng.choice(["never", "auto", "auto"])
            combatant["hidden"] = self.rng.random() < 0.3
            combatant["meta"] = {"token": [combatant["id"], 1.5, None], "z": {}, "a": True}
        return {"combatants": combatants}

    def next_command(self, state):
        rng, ids = self.rng, [c["id"] for c in state["combatants"]]
        encounter = state["encounter"]
        actor = encounter["turn"] if encounter and rng.random() < 0.85 else rng.choice(ids)
        target = rng.choice([who for who in ids if who != actor])
        options = self.table.call("options", state=state, actor=actor, target=target)
        luck = rng.random()
        if luck < 0.22:
            return options, self.housekeeping(state, ids, target)
        usable = [o for o in options["options"] if o["available"] and o["kind"] != "other"]
        if luck < 0.35 or not usable:
            return options, {"type": "end_turn", "actor": actor}
        attacks = [o for o in usable if o["kind"] == "attack"]
        pool = options["options"] if luck < 0.45 else attacks if luck < 0.7 and attacks else usable
        return options, self.embellished(rng.choice(pool), ids)

    def housekeeping(self, state, ids, target):
        rng, pools = self.rng, self.catalogue["pools"]
        stored = [row["name"] for row in self.catalogue["conditions"] if not row["derived"]]
        condition = {"name": rng.choice(stored), "turns": rng.choice([None, 1, 2]), "rank": 2}
        if not self.is_3d6:
            condition |= {"dc": 12, "source": rng.choice(ids)}
        harm = {"stamina": rng.randint(0, 25), "body": rng.randint(0, 5)} if self.is_3d6 else 3
        absent = [c for c in self.roster if c["id"] not in ids]
        commands = [
            {"type": "conditions", "target": target, "add": [condition]},
            {"type": "conditions", "target": target, "remove": rng.sample(stored, 2)},
            {
                "type": "conditions",
                "target": target,
                "add": [{"name": "On fire", "custom": True, "turns": 2}],
            },
            {"type": "damage", "target": target, "amount": harm},
            {"type": "adjust", "target": target, "by": dict.fromkeys(pools, rng.randint(1, 9))},
            {"type": "leave", "actor": rng.choice(ids)}
            if len(ids) > 4
            else {"type": "join", "combatant": rng.choice(absent)},
            {"type": "join", "combatant": rng.choice(absent)} if absent else {"type": "end_turn"},
        ]
        if not self.is_3d6:
            counter = rng.choice(["exhaustion", "poisoned", "heroism"])
            commands.append({"type": "adjust", "target": target, "by": {counter: 2}})
        if state["encounter"] is None:
            return rng.choice([{"type": "start_encounter"}] * 9 + commands)
        return rng.choice([*commands * 3, {"type": "end_encounter"}])

    def embellished(self, option, ids):
        rng, command = self.rng, dict(option["command"])

        def maybe(chance, **fields):
            if rng.random() < chance:
                command.update(fields)

        maybe(0.05, force=True)
        if self.is_3d6:
            if command["type"] == "hit":
                maybe(0.4, moves={rng.choice(list(self.catalogue["tables"]["moves"])): 1})
                maybe(0.2, extra_strength=rng.randint(1, 3))
                maybe(0.4, choices={command["target"]: {"defense": rng.choice(["parry", "dodge"])}})
            return command
        if option["kind"] == "other" or command["type"] in ("trigger_prepared", "drop_spell"):
            return command
        maybe(0.4, threatened_by=rng.sample(ids, 2))
        answers = {"taunt": True, "distract": True, "karmic_resistance": True}
        maybe(0.4, choices=dict.fromkeys(rng.sample(ids, 2), answers))
        if option["kind"] == "attack":
            maybe(0.3, flankers=rng.sample(ids, 2), taunters=rng.sample(ids, 2))
            maybe(0.2, cover="standard", distance=rng.choice([1, 1, 12]))
            maybe(0.2, luck=True, extra=rng.choice([None, "dex"]))
        return command
