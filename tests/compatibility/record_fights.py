"""Plays seeded random fights into fights/. A fight that is already there is never played again.

Run it with a release's own packages first on PYTHONPATH, so that the record is that release's.
"""

import json
import random
from collections import Counter

from tests.compatibility import fights
from tests.compatibility.comparing import promised
from tests.compatibility.packing import NOTHING, pack, unpack
from tests.engine.fights import TABLES, RandomGm, Table, through_json

TURNS = 56
WILDS_HOUSES = (
    {"shifts": "widening", "crit_dice": "all", "actions": {"strike": {"ap": 1, "bonus": 2}}},
    {"flanks_stack": True, "reactions_interrupt": False, "thrown_unequips": False},
    {"unconscious_defend": False, "costs_take_last_point": False, "disarm_against": "finesse"},
)
HOUSES = {
    "2025-07": WILDS_HOUSES,
    "2026-02": (*WILDS_HOUSES[1:], {"failed_karma": "replaces", "shifts": "flat"}),
    "3d6": (
        {"defense_cost": "free", "criticals": "natural", "guard_lasts": "one_attack"},
        {"absorb_first": "body", "dodge_effect": "cancel", "graze": "miss", "rounding": "up"},
        {"success_at": 1, "stunned_defend": True, "moves": {"lunge": {"to_hit": 2}}},
    ),
}


class Recorder(RandomGm):
    """A GM who answers prompts, rolls real dice, and prefers the commands tried least."""

    def __init__(self, table, rng, tried):
        super().__init__(table, rng)
        self.header = {"system": table.system, "rules": table.rules, "seed": table.seed}
        self.lines, self.previous, self.tried = [self.header], NOTHING, tried

    def ask(self, operation, **fields):
        body = fights.whole_request(self.header, operation, fields, self.previous)
        reply = fights.answer(self.table.system, operation, body)
        packed = pack(reply, self.previous)
        assert unpack(packed, self.previous) == promised(reply)
        self.lines.append([operation, through_json(fields), packed])
        self.previous = reply if "state" in reply else self.previous
        return reply

    def play(self, number):
        rng, opening = self.rng, self.opening()
        for combatant in opening["combatants"]:
            combatant["reactions"] = rng.choice(["never", "auto", "auto", "ask"])
            combatant["rolls"] = "ask" if rng.random() < 0.1 else "auto"
        self.ask("resolve", state=opening)
        self.ask("simulate", fights=12, reactions=rng.choice(["auto", "as_set"]))
        if number == 0:
            self.ask("simulate", state={"combatants": self.roster}, fights=20, first_fight=5)
            duel = {"combatants": [self.roster[0], self.roster[-1]]}
            self.ask("simulate", state=duel, fights=1, replay=True)
        for turn in range(TURNS):
            options, command = self.choose(turn)
            if turn == TURNS // 2:
                self.ask("options", actor=options["actor"], target=options["target"])
                self.ask("simulate", fights=4, max_rounds=6)
            if turn % 4 == 0 and "target" in command and not command.get("threatened_by"):
                self.ask("odds", command=command)
            self.resolve([command] + [{"type": "end_turn"}] * (rng.random() < 0.04))
        for _ in range(4):
            self.check()

    def choose(self, turn):
        rng, state = self.rng, self.previous["state"]
        options, command = self.next_command(state)
        ids = [combatant["id"] for combatant in state["combatants"]]
        usable = [option for option in options["options"] if option["available"]]
        rarest = min(usable, key=lambda option: self.tried[option["type"]], default=None)
        luck = rng.random()
        if turn == 6:
            command = {"type": "start_encounter"}
        elif turn == TURNS - 8:
            command = {"type": "end_encounter"}
        elif rarest and (luck < 0.2 or self.tried[rarest["type"]] < 2):
            command = self.embellished(rarest, ids)
        elif luck < 0.24:
            command = {"type": "undo", "changes": self.previous["changes"]}
        elif luck < 0.3:
            command = self.predicament(options["actor"], options["target"])
        return options, command

    def predicament(self, actor, other):
        """Sets up what the rarer commands need."""
        if self.is_3d6:
            return {"type": "adjust", "target": actor, "set": {"stamina": -2, "speed_bank": 14}}
        name = self.rng.choice(["immobilized", "frightened", "prone", "unconscious", None])
        if name is None:
            return {"type": "adjust", "target": actor, "set": {"vp": 0}}
        add = [{"name": name, "source": other, "dc": 10, "rank": 1}]
        return {"type": "conditions", "target": actor, "add": add}

    def faces(self, count):
        return [self.rng.randint(1, self.catalogue["die_sides"]) for _ in range(count)]

    def resolve(self, commands):
        first = commands[0]
        if "actor" in first and "target" in first and self.rng.random() < 0.3:
            first["dice"] = {first["actor"]: {"attack": self.faces(3 if self.is_3d6 else 2)}}
        reply = self.ask("resolve", commands=commands)
        while prompt := reply.get("prompt"):
            commands = through_json(reply["resume"])
            if prompt["kind"] == "roll":
                field, given = "dice", self.faces(prompt["count"])
            else:
                field, given = "choices", self.rng.choice(prompt["options"])["value"]
            answers = commands[prompt["command"]].setdefault(field, {})
            answers.setdefault(prompt["who"], {})[prompt["key"]] = given
            reply = self.ask("resolve", commands=commands)
        self.tried[first["type"]] += "state" in reply

    def check(self):
        rng = self.rng
        against = "target" if self.is_3d6 else "dc"
        fields = {against: rng.randint(6, 18), "modifier": rng.randint(-3, 3)}
        self.ask("check", **fields, step=rng.randrange(99))


def main():
    fights.FOLDER.mkdir(exist_ok=True)
    for name, (system, rules) in TABLES.items():
        tried = Counter()
        for number, house in enumerate(({}, {}, {}, *HOUSES[name])):
            path = fights.FOLDER / f"{name}-{number}.jsonl"
            if not path.exists():
                table = Table(system, rules | house, str(number))
                recorder = Recorder(table, random.Random(path.stem), tried)
                recorder.play(number)
                lines = [json.dumps(line, separators=(",", ":")) + "\n" for line in recorder.lines]
                path.write_text("".join(lines), "utf-8")


if __name__ == "__main__":
    main()
