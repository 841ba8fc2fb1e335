"""Random fights with random homebrew, and with random feats and casters."""

import random
from functools import cache, cached_property

from rulekeeper_schemas.operations import load_request
from rulekeeper_schemas.operations.registry import OPERATIONS
from tests.engine.fights import TABLES, RandomGm, Table, play, through_json
from tests.homebrew.random_homebrew import COUNTERS, FEATS, ITEMS, TYPES, ZONES, Author
from tests.map.slow_model import Ground

LENGTH = 45
FROM_THE_MAP = ("threatened_by", "flankers", "taunters", "cover", "distance")
MOST_COMBATANTS = 7


@cache
def played(name, kind, seed, grid=None, length=LENGTH):
    """`kind` is `homebrew`, or `feats` for the built-in ones alone. A `grid` gives it a map."""
    system, rules = TABLES[name]
    rng = random.Random(f"{name}/{kind}/{seed}")
    if kind == "homebrew":
        rules = Author(system, rules, rng).house_rules()
    table = SettledTable(system, rules, f"fight-{seed}")
    if kind == "homebrew":
        return play(HomebrewGm(table, rng, grid and Ground(grid, seed, half=3)), length)
    return play(GmWithFeats(table, rng), length)


class SettledTable(Table):
    """It reads its house rules once, which would otherwise be most of each request's time."""

    @cached_property
    def game(self):
        return load_request(self.system, "rules", through_json({"rules": self.rules}))[0]

    def call(self, operation, **body):
        _, request = load_request(self.system, operation, through_json(body))
        return through_json(OPERATIONS[operation].run(self.game, request))


class GmWithFeats(RandomGm):
    def __init__(self, table, rng):
        super().__init__(table, rng)
        feats = [feat for feat in self.catalogue["feats"] if feat["applies"]]
        own = [feat["name"] for feat in feats if feat["origin"] == "house"]
        built_in = [feat["name"] for feat in feats if feat["origin"] != "house"]
        for who in self.roster:
            who["feats"] = rng.sample(own, min(2, len(own)))
            who["feats"] += rng.sample(built_in, len(built_in) // (8 if own else 3))
            if not self.is_3d6:
                self._make_caster(who)
            if "homebrew" in table.rules and rng.random() < 0.5:
                item = rng.choice(ITEMS)
                who |= {"weapon": item} if self.is_3d6 else {"equipment": [item, *who["equipment"]]}

    def _make_caster(self, who):
        who["feats"] += [self.rng.choice(["arcane_casting", "divine_channeling"])]
        who["feats"] += [{"name": "signature_spell", "parameter": "conjure_water"}]
        who |= {"primary": "int", "trained": ["toughness"], "max_vp": 12, "max_fp": 9, "max_sp": 9}
        who["stats"] = {**who["stats"], "int": 9, "div": 9}

    def embellished(self, option, ids):
        rng, command = self.rng, super().embellished(option, ids)
        if command["type"] == "use" and "target" in command and rng.random() < 0.5:
            command["targets"] = rng.sample(ids, 2)
        decisions = [name for name in self.catalogue["decisions"] if name != "defense"]
        for who in rng.sample(ids, 3) if decisions else ():
            answers = dict.fromkeys(rng.sample(decisions, (len(decisions) + 1) // 2), True)
            answers.pop("opportunity_attack", None)
            choices = command.setdefault("choices", {})
            choices[who] = answers | choices.get(who, {})
        return command


class HomebrewGm(GmWithFeats):
    """It also aims areas, lays zones and hands out counters, on `ground` if it has one."""

    def __init__(self, table, rng, ground=None):
        super().__init__(table, rng)
        self.ground, self.state = ground, None
        self.is_refusal_due = True
        areas = {row["name"]: row["area"] for row in self.catalogue["actions"] if row["area"]}
        own = table.rules["homebrew"].get("actions", {})
        # A burst with no range is all around its actor, and takes no aim.
        self.areas = [
            name
            for name, area in areas.items()
            if area["shape"] != "burst" or "range" in own.get(name, {})
        ]
        spells = table.rules["homebrew"].get("spells", {})
        self.areas += [name for name, spell in spells.items() if "area" in spell]

    def opening(self):
        state = super().opening()
        if self.ground:
            for who in state["combatants"]:
                who["at"] = self.free_cell(state)
            zones = [
                {"id": kind, "kind": kind, "cells": [self.free_cell(state) for _ in range(8)]}
                for kind in ZONES
            ]
            state["map"] = self.ground.as_json() | {"zones": zones}
        return state

    def free_cell(self, state, near=(0, 0), within=2):
        taken = [tuple(who.get("at") or ()) for who in state["combatants"]]
        free = [cell for cell in self.ground.open if cell not in taken]
        close = [cell for cell in free if self.ground.distance(cell, near) <= within]
        return list(self.rng.choice(close or free))

    def next_command(self, state):
        rng, everyone, self.state = self.rng, state["combatants"], state
        options, command = super().next_command(state)
        usable = [option for option in options["options"] if option["available"]]
        own = [o for o in usable if "action" in o["command"] or o["command"].get("spell") == "hex"]
        luck = rng.random()
        if len(everyone) > MOST_COMBATANTS:
            command = {"type": "leave", "actor": everyone[-1]["id"]}
        elif self.ground and (unplaced := [who["id"] for who in everyone if not who.get("at")]):
            command = {"type": "place", "actor": unplaced[0], "at": self.free_cell(state)}
        elif self.is_refusal_due and state["step"] > 5:
            self.is_refusal_due = False
            command = {"type": "start_encounter" if state["encounter"] else "end_encounter"}
        elif luck < 0.12:
            command = self.ruling(state, rng.choice(everyone))
        elif luck < 0.22 and self.ground and (moves := [o for o in usable if o["cells"]]):
            command = self.embellished(rng.choice(moves), [who["id"] for who in everyone])
        elif luck < 0.4 and own:
            command = self.embellished(rng.choice(own), [who["id"] for who in everyone])
        return options, command

    def ruling(self, state, who):
        rng, target = self.rng, who["id"]
        harm = {"stamina": 5, "body": 1} if self.is_3d6 else 2
        commands = [
            {"type": "adjust", "target": target, "by": {"counters": {rng.choice(COUNTERS): 2}}},
            {"type": "damage", "target": target, "amount": harm, "damage_type": rng.choice(TYPES)},
            {"type": "edit", "target": target, "set": {"feats": rng.sample(FEATS, 2)}},
            {"type": "rest", "actor": target, "force": True},
        ]
        if self.ground:
            cells = [self.free_cell(state, who["at"], 1) for _ in range(6)]
            zone = {"id": f"by {target}", "kind": rng.choice(ZONES), "cells": cells}
            zone |= {"source": rng.choice([None, target]), "turns": rng.choice([None, 2])}
            commands += [{"type": "zones", "add": [zone]}] * 2
            commands += [{"type": "place", "actor": target, "at": self.free_cell(state)}]
        return rng.choice(commands)

    def embellished(self, option, ids):
        rng, command = self.rng, super().embellished(option, ids)
        if rng.random() < 0.1:
            command["affected"] = rng.sample(ids, 3)
        if not self.ground:
            return command
        command = {key: value for key, value in command.items() if key not in FROM_THE_MAP}
        if command.get("action", command.get("spell")) in self.areas:
            command = {k: value for k, value in command.items() if k not in ("target", "targets")}
            command["toward"] = rng.choice([rng.choice(ids), self.free_cell(self.state)])
        elif option.get("targets"):
            command["target"] = rng.choice(option["targets"])
        elif option.get("cells"):
            laid = [cell for zone in self.state["map"].get("zones", ()) for cell in zone["cells"]]
            cells = [each["at"] for each in option["cells"]]
            command["to"] = rng.choice([cell for cell in cells if cell in laid] or cells)
        return command
