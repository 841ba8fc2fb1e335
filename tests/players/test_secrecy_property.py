"""Tables that differ only in their secrets look the same to a player, in seeded random fights."""

import copy
import json
import random
from collections import Counter

import pytest

from rulekeeper.core import work
from rulekeeper.core.errors import RulekeeperError
from rulekeeper_schemas.problems import problem_of
from tests.engine.fights import SEEDS, TABLES
from tests.homebrew.fights import GmWithFeats, SettledTable
from tests.homebrew.random_homebrew import COUNTERS, Author
from tests.map.slow_model import Ground

KINDS = [("3d6", "homebrew", "square"), ("2025-07", "homebrew", "hex"), ("2026-02", "feats", "hex")]
CAUGHT = ("damaged", "condition_gained", "pushed", "pulled", "teleported", "push_stopped")
LENGTH = 14
LINES = ("strike", "hit", "attack lurker", "stun shade", "end turn", "check dex", "stride to 0,0")


class Twins:
    """A fight, and at each step two more that have other secrets."""

    def __init__(self, name, kind, grid, seed):
        system, rules = TABLES[name]
        self.rng = rng = random.Random(f"secrets/{name}/{seed}")
        rules = Author(system, rules, rng).house_rules() if kind == "homebrew" else rules
        self.table, self.ground = SettledTable(system, rules, f"s{seed}"), Ground(grid, seed, 3)
        self.roster = GmWithFeats(self.table, rng).roster
        everyone = rng.sample(self.roster, 4)
        for n, (who, at) in enumerate(zip(everyone, rng.sample(self.ground.open, 4), strict=True)):
            who |= {"side": "ab"[n % 2], "at": at, "hidden": n % 2 == 1, "player": n % 2 == 0}
            who["reactions"] = rng.choice(["auto", "ask"]) if n == 2 else "auto"
        self.player = {"controls": [who["id"] for who in everyone[::2]]}
        opening = {"map": self.ground.as_json(), "combatants": copy.deepcopy(everyone)}
        self.state = self.gm(opening, {"type": "start_encounter"})

    def ask(self, route, state, **body):
        try:
            with work.metered():
                return self.table.call(route, state=state, **body)
        except RulekeeperError as error:
            return problem_of(error)

    def finished(self, reply):
        assert "pending" in reply, reply
        while reply["pending"]:
            reply = self.ask("play", reply["state"], pending=reply["pending"], answer="default")
        return reply["state"]

    def gm(self, state, *commands, **body):
        body = body or {"commands": commands}
        return self.finished(self.ask("play", state, seed=self.table.seed, **body))

    def after_gms_turn(self, actor):
        """Under random homebrew a tactic takes seconds to give its reasons, so the GM picks."""
        if "homebrew" not in self.table.rules:
            return self.gm(self.state, turn=True)
        options = self.ask("options", self.state, actor=actor)["options"]
        attacks = [o["command"] for o in options if o["available"] and o["kind"] == "attack"]
        chosen = self.rng.sample(attacks, min(1, len(attacks)))
        return self.gm(self.state, *chosen, {"type": "end_turn"})

    def with_lurker(self):
        """It stands by whoever has the turn, on either side, and has any place in the order."""
        state, rng = copy.deepcopy(self.state), self.rng
        taken = [tuple(who["at"]) for who in state["combatants"]]
        free = [cell for cell in self.ground.open if cell not in taken]
        actor = next(who for who in state["combatants"] if who["id"] == state["encounter"]["turn"])
        near = sorted(free, key=lambda cell: self.ground.distance(cell, actor["at"]))[:6]
        lurker = rng.choice(self.roster) | {"id": "lurker", "name": "Shade", "withheld": True}
        lurker |= {"side": rng.choice("abb"), "at": rng.choice(near), "reactions": "auto"}
        order = state["encounter"]["order"]
        before = rng.choice(state["combatants"])
        order.insert(order.index(before["id"]) + 1, "lurker")
        lurker |= {"initiative": before["initiative"], "player": False}
        state["combatants"].insert(rng.randrange(5), lurker)
        if "homebrew" in self.table.rules:
            # A withheld zone shares its cell, so whatever cannot meet the one misses the other.
            trap = {"id": "lurker's trap", "kind": "snare", "cells": [lurker["at"]]}
            state["map"]["zones"] = [*state["map"].get("zones", ()), trap]
        return state, lurker["at"]

    def with_other_numbers(self):
        state, rng = copy.deepcopy(self.state), self.rng
        for who in [who for who in state["combatants"] if who["hidden"]]:
            who["stats"] = {stat: n + rng.randint(0, 2) for stat, n in who["stats"].items()}
            who["meta"] = "The GM's notes"
            if "homebrew" in self.table.rules:
                who["counters"] = {name: rng.randint(0, 3) for name in COUNTERS}
            who |= {"ap": 0 if who["ap"] else 4} if "ap" in who and rng.random() < 0.5 else {}
            for pool in sorted({"vp", "fp", "sp", "stamina", "body"} & who.keys()):
                who[pool] = rng.randint(1, who[pool]) if who[pool] > 0 else who[pool]
        return state

    def some_command(self, options):
        rng = self.rng
        usable = [option for option in options if option["available"]]
        moves = [option for option in usable if option["cells"]]
        if moves and rng.random() < 0.3:
            move = rng.choice(moves)
            command = {key: move["command"][key] for key in ("type", "actor")}
            return (
                move["command"]
                if "target" in move["command"]
                else command | {"to": rng.choice(move["cells"])["at"]}
            )
        attacks = [option for option in usable if option["kind"] in ("attack", "spell")]
        return rng.choice(rng.choice([options, usable or options, attacks or options]))["command"]

    def could_meet(self, cell, command, reply):
        """Judged without the lurker: whether anyone moves through its cell, or means to."""
        unopposed = [who | {"reactions": "never"} for who in self.state["combatants"]]
        planned = self.ask(
            "resolve", self.state | {"combatants": unopposed}, commands=[command], seed=""
        )
        results = [*reply.get("results", ()), *planned.get("results", ())]
        facts = [event["facts"] for result in results for event in result["events"]]
        entered = [
            at
            for each in facts
            for at in (*(each.get("path") or ()), each.get("to"), each.get("at"))
        ]
        entered += [at for each in facts if "shape" in each for at in each["cells"]]
        return list(cell) in [*entered, command.get("to")] or "area" in command


def is_caught(reply):
    """Whether a group has harmed or moved the lurker, whose own effects may then answer."""
    events = [event for result in reply.get("results", ()) for event in result["events"]]
    return any("lurker" in (e["who"], e["other"]) and e["type"] in CAUGHT for e in events)


def for_player(reply):
    return json.dumps(reply.get("public", reply))


def course_of(reply):
    """What happened, apart from the hidden combatants' numbers."""
    if "results" not in reply:
        return None
    hidden = [who["id"] for who in reply["state"]["combatants"] if who["hidden"]]
    events = [event for result in reply["results"] for event in result["events"]]
    return (
        [
            (e["type"], e["who"], e["facts"].get("success"), e["secret"] or e["facts"])
            for e in events
        ],
        [c["field"] if c["combatant"] in hidden else c for c in reply["changes"]],
        reply["prompt"] and reply["prompt"]["text"],
    )


def compare_looks(fight, actor, command):
    for route, body in (
        ("view", {"fog": fight.rng.random() < 0.5}),
        ("options", {"actor": actor}),
        ("parse", {"text": fight.rng.choice(LINES)}),
        ("odds", {"command": command}),
    ):
        twins = (fight.state, fight.with_lurker()[0], fight.with_other_numbers())
        with pytest.MonkeyPatch.context() as patch:
            # Effects that roll dice can make the odds take seconds to go over budget.
            patch.setattr(work, "MAX_UNITS", 100_000 if route == "odds" else work.MAX_UNITS)
            first, *others = (fight.ask(route, s, player=fight.player, **body) for s in twins)
        assert [json.dumps(each) for each in others] == [json.dumps(first)] * 2


def compare_play(fight, command, compared):
    (lurking, cell), state = fight.with_lurker(), fight.state
    body = {"commands": [command], "seed": fight.table.seed, "events": True}
    reply, beside_lurker, with_others = (
        fight.ask("play", each, player=fight.player, **body)
        for each in (state, lurking, fight.with_other_numbers())
    )
    as_gm = fight.ask("play", state, **body)
    assert reply.get("state") == as_gm.get("state"), "A player may do all that options lists."
    is_lurkers_turn = beside_lurker.get("state", state)["encounter"]["turn"] == "lurker"
    if not (is_lurkers_turn or fight.could_meet(cell, command, reply) or is_caught(beside_lurker)):
        assert for_player(beside_lurker) == for_player(reply)
        compared["withheld"] += 1
    assert "Shade" not in for_player(beside_lurker)
    assert "lurker" not in for_player(beside_lurker)
    if course_of(with_others) == course_of(reply):
        assert for_player(with_others) == for_player(reply)
        compared["hidden"] += 1
    return fight.finished(reply) if "state" in reply else state


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS[::2])
@pytest.mark.parametrize(("name", "kind", "grid"), KINDS)
def test_a_player_gets_the_same_bytes_whatever_the_secrets(name, kind, grid, seed):
    fight, compared = Twins(name, kind, grid, seed), Counter()
    for _ in range(LENGTH):
        state, actor = fight.state, fight.state["encounter"]["turn"]
        if actor not in fight.player["controls"]:
            fight.state = fight.after_gms_turn(actor)
            continue
        options = fight.ask("options", state, actor=actor, player=fight.player)["options"]
        commands = [fight.some_command(options) for _ in range(6)]
        compare_looks(fight, actor, commands[0])
        commands += [{"type": "end_turn", "actor": actor}]
        afterwards = [compare_play(fight, command, compared) for command in commands]
        fight.state = fight.rng.choice([*afterwards, afterwards[-1], afterwards[-1]])
    assert min(compared["withheld"], compared["hidden"]) >= LENGTH
