"""Undoing any entry of a random fight equals the fight without it, or is refused by name."""

import pytest

from rulekeeper.core.errors import InvalidError, RefusedError
from tests.engine.fight_log import entry_of
from tests.engine.fights import SEEDS, TABLES, played

LONGEST_TAIL = 8


def without_step(state):
    """An effect's zone is numbered by its step, and keeps that id when it is played again."""
    if zones := state.get("map", {}).get("zones"):
        unnamed = sorted(({**zone, "id": None} for zone in zones), key=repr)
        state = {**state, "map": {**state["map"], "zones": unnamed}}
    return {**state, "step": None}


def play_on(table, state, entries):
    """The oracle plays forwards only. It gives the state, or the index of what cannot be played."""
    for index, entry in enumerate(entries):
        command = entry["command"]
        policies = {one["id"]: one["reactions"] for one in state["combatants"]}
        declining = [{**one, "reactions": "never"} for one in state["combatants"]]
        try:
            reply = table.resolve({**state, "combatants": declining}, command)
        except (RefusedError, InvalidError):
            return index
        rolled, given = reply["results"][0]["dice"], command.get("dice", {})
        if any(key not in given.get(who, ()) for who in rolled for key in rolled[who]):
            return index
        state = reply["state"]
        summons = [e for e in reply["results"][0]["events"] if e["type"] == "summoned"]
        for event in summons:
            policies[event["who"]] = policies.get(event["other"], "never")
        for one in state["combatants"]:
            one["reactions"] = policies.get(one["id"], one["reactions"])
    return state


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS[::3])
@pytest.mark.parametrize("name", TABLES)
def test_an_undo_gives_the_fight_without_the_entry(name, seed):
    undone, refused = undo_every_other_entry(*played(name, seed), seed)
    assert undone > 15
    assert refused > 2


def undo_every_other_entry(table, steps, seed):
    """Holds each undo to the oracle, and gives how many were done and how many refused."""
    steps = [step for step in steps if step.reply]
    entries = [entry_of(step.command, step.reply["results"][0]) for step in steps]
    undone = refused = 0
    for index in range(seed % 2, len(steps), 2):
        later = entries[index + 1 :][: index % (LONGEST_TAIL + 1)]
        today = steps[index + len(later)].reply["state"]
        undo = {"type": "undo", "changes": entries[index]["changes"], "later": later}
        expected = play_on(table, steps[index].before, later)
        if isinstance(expected, int):
            with pytest.raises(RefusedError, match=rf"\(later entry {expected + 1}\)") as caught:
                table.resolve(today, undo)
            assert (caught.value.code, caught.value.later) == ("stale", expected)
            refused += 1
            continue
        reply = table.resolve(today, undo)
        assert without_step(reply["state"]) == without_step(expected), steps[index].command
        # The entries that come back lead, when taken back in turn, to where the undone one began.
        if now := reply["results"][0]["later"]:
            again = {"type": "undo", "changes": now[0]["changes"], "later": now[1:]}
            rest = play_on(table, steps[index].before, now[1:])
            if not isinstance(rest, int):
                twice = table.resolve(reply["state"], again)["state"]
                assert without_step(twice) == without_step(rest)
        undone += 1
    return undone, refused
