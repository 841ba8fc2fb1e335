"""Adds seeded random fights to the snapshot, such as `2026-02-feats-map-9`.

A name is a table (3d6, 2025-07 or 2026-02), a kind (plain, feats or homebrew), `-map` for a fight
on a map, and a number. To save room, a request is kept only if its reply shows something that the
fights made in the same run have seldom shown.
"""

import random
import re
import sys
from collections import Counter
from itertools import pairwise

from tests.compatibility import replay
from tests.engine.fight_log import entry_of
from tests.engine.fights import TABLES, RandomGm, through_json
from tests.homebrew.fights import FROM_THE_MAP, GmWithFeats, SettledTable
from tests.homebrew.random_homebrew import Author
from tests.map.slow_model import Ground

TURNS = 80
SELDOM = 2
WILDS_HOUSE_RULES = (
    {"shifts": "widening", "crit_dice": "all", "actions": {"strike": {"ap": 1, "bonus": 2}}},
    {"flanks_stack": True, "reactions_interrupt": False, "thrown_unequips": False},
    {"unconscious_defend": False, "costs_take_last_point": False, "disarm_against": "finesse"},
)
HOUSE_RULES = {
    "2025-07": WILDS_HOUSE_RULES,
    "2026-02": (*WILDS_HOUSE_RULES[1:], {"failed_karma": "replaces", "shifts": "flat"}),
    "3d6": (
        {"defense_cost": "free", "criticals": "natural", "guard_lasts": "one_attack"},
        {"absorb_first": "body", "dodge_effect": "cancel", "graze": "miss", "rounding": "up"},
        {"success_at": 1, "stunned_defend": True, "moves": {"lunge": {"to_hit": 2}}},
    ),
}


def patch_between(before, after):
    """The reverse of `replay.patched`."""
    if isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        before, after = ({str(n): v for n, v in enumerate(each)} for each in (before, after))
    if not (isinstance(before, dict) and isinstance(after, dict)):
        return after
    changed = [key for key in after if key not in before or before[key] != after[key]]
    gone = [key for key in before if key not in after]
    patch = {key: patch_between(before.get(key), after[key]) for key in changed}
    return patch | ({"-": gone} if gone else {})


def features_of(reply):
    """Its refusal, its prompt, each rule that it cites and each pair of events in a row."""
    events = [event for result in reply.get("results", ()) for event in result["events"]]
    kinds = [(e["type"], e["rule"], *(cited["rule"] for cited in e["also"])) for e in events]
    prompt = reply.get("prompt") or {}
    asked = (reply.get("code"), reply.get("rule"), prompt.get("key", "").partition("@")[0])
    return {asked, *kinds, *pairwise(kind[:2] for kind in kinds)}


class Recorder:
    """Plays one fight: answers prompts, rolls real dice, and prefers the commands tried least."""

    def __init__(self, name, seen):
        self.edition, kind, on_map, number = re.fullmatch(
            r"(3d6|\d+-\d+)-(plain|feats|homebrew)(-map)?-(\d+)", name
        ).groups()
        self.rng, self.seen, self.seed = random.Random(name), seen, number
        self.system, self.rules = TABLES[self.edition]
        if kind == "homebrew":
            # The staples roll dice on every action, which would make the odds slow.
            author = Author(self.system, self.rules, self.rng, has_staples=False)
            self.rules = author.house_rules()
        elif int(number) % 2 == 0:
            self.rules = self.rules | HOUSE_RULES[self.edition][int(number) // 2 % 3]
        table = SettledTable(self.system, self.rules, number)
        self.gm = (RandomGm if kind == "plain" else GmWithFeats)(table, self.rng)
        self.ground = on_map and Ground("hex" if int(number) % 3 else "square", name, half=3)
        self.lines, self.written, self.log, self.state = [], {}, [], None

    def ask(self, operation, **fields):
        shared = {"rules": self.rules} | ({"state": self.state} if self.state else {})
        path = f"/v1/{self.system}/{operation}"
        reply = replay.reply_to(path, shared | fields)
        features = [(self.edition, feature) for feature in features_of(reply)]
        is_new = operation != "resolve" or min(self.seen[each] for each in features) < SELDOM
        # What counts as too much work is no part of play.
        if is_new and reply.get("code") != "over_budget":
            self.seen.update(features)
            if shared != self.written:
                self.lines.append(f"= {replay.compact(patch_between(self.written, shared))}")
            self.lines.append(f"> {path} {replay.compact(fields)}")
            self.written = shared
        return reply

    def play(self):
        rng = self.rng
        self.ask("check", **{"target" if self.gm.is_3d6 else "dc": 12}, seed=self.seed)
        self.state = self.gm.opening() | ({"map": self.ground.as_json()} if self.ground else {})
        for who in self.state["combatants"]:
            who["reactions"] = rng.choice(["never", "auto", "auto", "auto", "ask"])
            who["rolls"] = "ask" if rng.random() < 0.1 else "auto"
        self.state = self.gm.table.resolve(self.state)["state"]
        for turn in range(TURNS):
            options, command = self.choose(turn)
            if turn in (10, 50):
                self.ask("options", actor=options["actor"], target=options["target"])
            if turn == 10:
                self.ask("simulate", fights=2, max_rounds=4, seed=self.seed)
            if turn % 12 == 0 and {"actor", "target"} <= command.keys():
                # Reactions and bought dice would make the odds slow.
                plain = {k: v for k, v in command.items() if k not in ("luck", "extra", "choices")}
                self.ask("odds", command={k: plain[k] for k in plain if k not in FROM_THE_MAP})
            self.resolve([command] + [{"type": "end_turn"}] * (rng.random() < 0.04))
        return self.lines

    def choose(self, turn):
        rng, luck = self.rng, self.rng.random()
        options, command = self.gm.next_command(self.state)
        actor, everyone = options["actor"], self.state["combatants"]
        usable = [option for option in options["options"] if option["available"]]
        rarest = min(usable, key=lambda o: self.seen[self.edition, o["label"]], default=None)
        if self.ground and (unplaced := [who["id"] for who in everyone if not who.get("at")]):
            near = [cell for cell in self.ground.open if self.ground.distance(cell, (0, 0)) <= 2]
            command = {"type": "place", "actor": unplaced[0], "at": rng.choice(near)}
        elif turn in (20, TURNS - 10):
            command = {"type": "end_encounter" if self.state["encounter"] else "start_encounter"}
        elif luck < 0.06 and self.log:
            undone, *later = self.log[-rng.randint(1, 3) :]
            command, self.log = {"type": "undo", "changes": undone["changes"], "later": later}, []
        elif luck < 0.1:
            command = self.predicament(actor, options["target"])
        elif len(usable) < 6 and luck < 0.5:
            healed = dict.fromkeys(self.gm.catalogue["pools"], 9)
            command = {"type": "adjust", "target": actor, "by": healed}
        elif rarest and luck < 0.5:
            self.seen[self.edition, rarest["label"]] += 1
            command = self.gm.embellished(rarest, [who["id"] for who in everyone])
        if self.ground:
            command = {key: value for key, value in command.items() if key not in FROM_THE_MAP}
            offer = next((o for o in usable if o["command"].items() <= command.items()), {})
            if offer.get("cells"):
                command["to"] = rng.choice(offer["cells"])["at"]
            if offer.get("targets"):
                command["target"] = rng.choice(offer["targets"])
        return options, command

    def predicament(self, actor, other):
        """Sets up what the rarer commands need."""
        if self.gm.is_3d6:
            return {"type": "adjust", "target": actor, "set": {"stamina": -2, "speed_bank": 14}}
        name = self.rng.choice(["immobilized", "frightened", "prone", "unconscious", None])
        if name is None:
            return {"type": "adjust", "target": actor, "set": {"vp": 0}}
        add = [{"name": name, "source": other, "dc": 10, "rank": 1}]
        return {"type": "conditions", "target": actor, "add": add}

    def faces(self, count):
        return [self.rng.randint(1, self.gm.catalogue["die_sides"]) for _ in range(count)]

    def resolve(self, commands):
        first = commands[0]
        if "actor" in first and "target" in first and self.rng.random() < 0.2:
            first["dice"] = {first["actor"]: {"attack": self.faces(3 if self.gm.is_3d6 else 2)}}
        fields = {"seed": self.seed} | ({"public": {}} if self.rng.random() < 0.1 else {})
        reply = self.ask("resolve", commands=commands, **fields)
        while prompt := reply.get("prompt"):
            commands = through_json(reply["resume"])
            if prompt["kind"] == "roll":
                field, given = "dice", self.faces(prompt["count"])
            else:
                field, given = "choices", self.rng.choice(prompt["options"])["value"]
            answers = commands[prompt["command"]].setdefault(field, {})
            answers.setdefault(prompt["who"], {})[prompt["key"]] = given
            reply = self.ask("resolve", commands=commands, **fields)
        self.state = reply.get("state", self.state)
        for command, result in zip(commands, reply.get("results", ()), strict=False):
            if command["type"] != "undo":
                self.log.append(entry_of(command, result))


def main(names):
    seen = Counter()
    for name in names:
        file = replay.FOLDER / f"{name}.txt"
        replay.write(file, Recorder(name, seen).play())
        replay.write(file, replay.answered(file))


if __name__ == "__main__":
    main(sys.argv[1:])
