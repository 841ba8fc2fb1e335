"""What holds of any play on any map, tried on seeded random fights on both grids."""

from collections import Counter
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

import pytest

from rulekeeper.core.errors import RefusedError
from rulekeeper_schemas import operations
from tests.map.slow_model import Ground

pytestmark = pytest.mark.slow

GEAR = (["spear"], ["bow"], ["dagger", "small_shield"], ["mace"], [], ["spear"])
MOVES = ("stride", "stride", "side_step", "run", "sneak", "swim", "climb", "drag_grappler")
ATTACKS = ("strike", "focused_strike", "shove", "grapple", "trip", "charge", "stumble_through")
GIVEN = ("dice", "choices")
FIGHTS = [*product(("hex", "square"), ("2025-07", "2026-02"), range(3))]
every_fight = pytest.mark.parametrize("fight", FIGHTS, ids=lambda fight: "-".join(map(str, fight)))


class Step(NamedTuple):
    request: dict
    reply: dict

    @property
    def events(self):
        return self.reply["results"][0]["events"]


def call(operation, request, **changes):
    return operations.call("shattered-wilds", operation, request | changes)


def opening(ground):
    state = {"map": ground.as_json(), "combatants": []}
    for n, gear in enumerate(GEAR):
        who = {"id": f"c{n}", "side": "ab"[n % 2], "equipment": gear, "reactions": "auto"}
        who |= {"size": "huge" if n == 3 else "medium", "max_vp": 6}
        for at in ground.random.sample(ground.open, len(ground.open)):
            join = {"type": "join", "combatant": {**who, "at": list(at)}}
            try:
                state = call("resolve", {"state": state, "commands": [join]})["state"]
                break
            except RefusedError:
                continue
    return state


def some_command(ground, state):
    choose = ground.random.choice
    actor, target = ground.random.sample(state["combatants"], 2)
    near = [list(cell) for cell in ground.cells if ground.distance(cell, actor["at"]) <= 3]
    if ground.random.random() < 0.05:
        zone = {"id": choose("xy"), "kind": "difficult", "cells": [choose(near), choose(near)]}
        return {"type": "zones", "add": [zone]}
    if ground.random.random() < 0.03:
        door = choose(state["map"]["doors"])
        return {"type": "door", "id": door["id"], "open": not door["open"]}
    if actor["ap"] < 2:
        return {"type": "end_turn", "actor": actor["id"]}
    if ground.random.random() < 0.5:
        return {"type": choose(MOVES), "actor": actor["id"], "to": choose(near)}
    return {"type": choose(ATTACKS), "actor": actor["id"], "target": target["id"]}


@cache
def played(grid, edition, seed):
    ground = Ground(grid, seed, half=3)
    state, steps = opening(ground), []
    while len(steps) < 50:
        request = {"rules": {"edition": edition}, "seed": str(seed), "state": state}
        request["commands"] = [some_command(ground, state)]
        try:
            steps.append(Step(request, call("resolve", request)))
        except RefusedError:
            continue
        state = steps[-1].reply["state"]
    return steps


def off_the_map(state):
    """Without the places, or what is kept only on a map."""
    return [
        {**who, "at": None, "tracking": {**who["tracking"], "movement_left": 0}}
        for who in state["combatants"]
    ]


def stated_by_hand(step):
    """The command with the facts that its events say the map supplied."""
    command = {key: value for key, value in step.request["commands"][0].items() if key != "to"}
    for event in step.events:
        facts = event["facts"]
        if event["type"] == "from_map" and event["who"] == command.get("actor"):
            earlier = command.get(facts["field"])
            command[facts["field"]] = earlier + facts["value"] if earlier else facts["value"]
        elif event["type"] == "moved":
            command |= {key: facts[key] for key in ("hexes", "difficult_hexes")}
    return command


def cannot_be_stated(step):
    """A command has no field for these, so only a map can give them."""
    actor = step.request["commands"][0].get("actor")
    is_concentrating = any(e["facts"].get("field") == "distracters" for e in step.events)
    return any(
        event["rule"] in ("map.grapple", "map.stopped")
        or (event["rule"] in ("map.flank", "map.taunt") and event["who"] != actor)
        or (event["type"] == "moved" and (event["facts"]["carried"] or is_concentrating))
        or (event["rule"] == "action.drag_grappler" and event["facts"].get("difficult_hexes"))
        for event in step.events
    )


@every_fight
def test_a_command_equals_the_same_one_with_its_facts_stated_by_hand(fight):
    on_ground = ("zones", "door")
    steps = [
        step for step in played(*fight) if step.request["commands"][0]["type"] not in on_ground
    ]
    comparable = [step for step in steps if not cannot_be_stated(step)]
    assert len(comparable) > len(steps) * 0.7
    for step in comparable:
        bare = {**step.request["state"], "map": None}
        by_hand = call("resolve", step.request, state=bare, commands=[stated_by_hand(step)])
        assert off_the_map(by_hand["state"]) == off_the_map(step.reply["state"])
        for key in ("outcome", "dice", "choices"):
            assert by_hand["results"][0][key] == step.reply["results"][0][key]


def moved(value, by, key=None):
    """JSON with every cell shifted. An even number of rows keeps a hex map's edge as it is."""
    if isinstance(value, dict):
        if key == "bounds":
            across = by[0] + by[1] // 2 * by[2]
            spans = (("columns", across), ("rows", by[1]))
            return {name: [end + shift for end in value[name]] for name, shift in spans}
        kept = ("dice", "faces", "kept", "limits", "text", "public_text")
        return {
            k: v if k in kept else moved(v, by, k) for k, v in value.items() if "summary" not in k
        }
    if isinstance(value, list):
        if len(value) == 2 and all(type(n) is int for n in value):
            return [value[0] + by[0], value[1] + by[1]]
        return [moved(member, by) for member in value]
    return value


def without_words(reply):
    results = [
        {**result, "events": [{**e, "text": "", "public_text": ""} for e in result["events"]]}
        for result in reply["results"]
    ]
    return {**reply, "results": results}


@every_fight
def test_moving_the_whole_map_changes_nothing(fight):
    by = (-9001, 4006, fight[0] == "hex")
    for step in played(*fight):
        elsewhere = without_words(call("resolve", moved(step.request, by)))
        assert moved(elsewhere, (0, 0, 0)) == moved(without_words(step.reply), by)


@every_fight
def test_no_move_ends_on_a_living_creature(fight):
    for step in played(*fight):
        bodies = [set(map(tuple, who["cells"])) for who in step.reply["derived"].values()]
        assert all(one.isdisjoint(other) for one, other in combinations(bodies, 2))


@every_fight
def test_undo_restores_positions_and_terrain(fight):
    state = played(*fight)[-1].reply["state"]
    for step in reversed(played(*fight)):
        undo = {"type": "undo", "changes": step.reply["changes"]}
        state = call("resolve", step.request, state=state, commands=[undo])["state"]
        assert {**state, "step": 0} == {**step.request["state"], "step": 0}


@every_fight
@pytest.mark.usefixtures("no_forecasts")
def test_a_pause_at_every_decision_ends_as_the_same_answers_given_at_once(fight):
    for step in played(*fight):
        asking = [{**who, "reactions": "ask"} for who in step.request["state"]["combatants"]]
        state = {**step.request["state"], "combatants": asking}
        reply = call("resolve", step.request, state=state)
        while prompt := reply["prompt"]:
            assert reply["state"]["combatants"] == asking
            (command,) = reply["resume"]
            answer = step.reply["results"][0]["choices"][prompt["who"]][prompt["key"]]
            command.setdefault("choices", {}).setdefault(prompt["who"], {})[prompt["key"]] = answer
            reply = call("resolve", step.request, state=state, commands=[command])
        assert reply["changes"] == step.reply["changes"]


@pytest.mark.parametrize("fight", FIGHTS[::3], ids=str)
def test_options_lists_exactly_the_cells_and_targets_that_resolve_accepts(fight):
    ground, request = Ground(fight[0], fight[2], half=3), played(*fight)[8].request
    actor = max(request["state"]["combatants"], key=lambda who: (not who["conditions"], who["ap"]))
    question = {"rules": request["rules"], "state": request["state"], "actor": actor["id"]}
    offers = {offer["type"]: offer for offer in call("options", question)["options"]}

    def tried(command):
        try:
            return Step(request, call("resolve", request, commands=[command]))
        except RefusedError:
            return None

    for name in ("stride", "side_step", "climb"):
        listed = {tuple(cell["at"]): cell for cell in offers[name]["cells"]}
        for cell in ground.cells:
            step = tried({**offers[name]["command"], "to": list(cell)})
            assert (step is not None) == (cell in listed), (name, cell)
            if step:
                threats = [e["facts"]["value"] for e in step.events if e["rule"] == "map.threat"]
                assert listed[cell]["provokes"] == (threats[0] if threats else [])
    foes = [who["id"] for who in request["state"]["combatants"] if who["side"] != actor["side"]]
    for name in ("strike", "charge"):
        aimed = {"type": name, "actor": actor["id"], "force": True}
        assert offers[name]["targets"] == [foe for foe in foes if tried({**aimed, "target": foe})]


def test_the_random_fights_reach_the_rules_of_the_map():
    events = [event for fight in FIGHTS for step in played(*fight) for event in step.events]
    cited = Counter(c["rule"] for event in events for c in (event, *event["also"]))
    wanted = "cover threat taunt flank push charge size path stumble_through"
    assert [name for name in wanted.split() if not cited[f"map.{name}"]] == []


@pytest.mark.parametrize("fight", FIGHTS[::2], ids=str)
def test_an_undo_that_replays_gives_the_fight_in_which_the_move_never_happened(fight):
    steps, compared = played(*fight), 0
    for index in range(len(steps) - 3):
        undone, *later = steps[index : index + 3]
        if undone.request["commands"][0]["type"] not in (*MOVES, "zones", "shove"):
            continue
        entries = [
            {
                "command": step.request["commands"][0] | {key: result[key] for key in GIVEN},
                "changes": result["changes"],
            }
            for step in later
            for result in step.reply["results"]
        ]
        undo = {"type": "undo", "changes": undone.reply["changes"], "later": entries}
        try:
            reply = call("resolve", undone.request, state=later[-1].reply["state"], commands=[undo])
        except RefusedError as refusal:
            assert refusal.code == "stale"  # noqa: PT017
            continue
        replayed = [entry["command"] for entry in reply["results"][0]["later"]]
        never = call("resolve", undone.request, commands=replayed)
        assert {**reply["state"], "step": 0} == {**never["state"], "step": 0}
        compared += 1
    assert compared > 3
