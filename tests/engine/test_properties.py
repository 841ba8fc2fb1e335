"""What holds of every fight, tried on seeded random ones."""

import copy
import json
import re

import pytest

from rulekeeper.core.errors import InvalidError, RefusedError
from rulekeeper.core.model.serialization import to_json
from rulekeeper.core.resolve import resolve
from rulekeeper_schemas import operations
from tests.api.contract import reply_validator
from tests.engine.fights import SEEDS, TABLES, played

pytestmark = pytest.mark.slow
SILENT = ("check", "zones", "edit")
IN_PLAIN_VIEW = (
    r"Round \d+|two 1s|\[-?\d+, -?\d+\]|(to|at) [A-Z]\d+|\S+\) is gone"
    r"|\d+ (cell|hex|square|round|level|ray)"
)
"""The numbers that tell of the time and the ground, and of nobody's sheet."""


@pytest.fixture(params=[(name, seed) for name in TABLES for seed in SEEDS], ids=str)
def fight(request):
    return played(*request.param)


def resolved(steps):
    return [step for step in steps if step.reply]


def without_step(state):
    return {**state, "step": None}


def test_points_stay_in_bounds(fight):
    table, steps = fight
    pools = ("stamina", "body") if table.system == "3d6" else ("vp", "fp", "sp", "ap", "heroism")
    for step in resolved(steps):
        for combatant in step.reply["state"]["combatants"]:
            derived = step.reply["derived"][combatant["id"]]
            for pool in pools:
                assert combatant[pool] <= derived[f"max_{pool}"]
                assert table.system == "3d6" or combatant[pool] >= 0
            assert combatant.get("speed_bank", 0) >= 0


def test_what_comes_back_is_valid_input_and_a_fixed_point(fight):
    table, steps = fight
    for step in resolved(steps):
        again = table.resolve(step.reply["state"])
        assert (again["state"], again["derived"]) == (step.reply["state"], step.reply["derived"])


def test_a_refusal_changes_nothing(fight):
    table, steps = fight
    refused = [step for step in steps if step.refusal]
    assert refused
    for step in refused:
        harmless = {"type": "adjust", "target": step.before["combatants"][0]["id"], "force": True}
        commands = [{**harmless, "set": {"hidden": True}}, step.command]
        state = {**step.before, "step": max(0, step.before["step"] - 1)}
        body = {"rules": table.rules, "state": state, "commands": commands}
        game, request = operations.load_request(table.system, "resolve", copy.deepcopy(body))
        given = to_json(request.state)
        if step.before["step"]:
            with pytest.raises(RefusedError) as refusal:
                resolve(game, request.state, request.commands, table.seed)
            assert (refusal.value.code, refusal.value.command) == (step.refusal["code"], 1)
        assert to_json(request.state) == given


def test_a_command_then_its_undo_restores_all_but_the_step(fight):
    table, steps = fight
    for step in resolved(steps):
        undo = {"type": "undo", "changes": step.reply["changes"]}
        undone = table.resolve(step.reply["state"], undo)
        assert without_step(undone["state"]) == without_step(step.before), step.command
        assert undone["state"]["step"] == step.before["step"] + 2


def test_undoing_an_undo_redoes(fight):
    table, steps = fight
    for step in resolved(steps)[::3]:
        undone = table.resolve(
            step.reply["state"], {"type": "undo", "changes": step.reply["changes"]}
        )
        redone = table.resolve(undone["state"], {"type": "undo", "changes": undone["changes"]})
        assert without_step(redone["state"]) == without_step(step.reply["state"]), step.command


def test_one_request_equals_the_fight_passed_through_json(fight):
    table, steps = fight
    done = resolved(steps)
    whole = table.resolve(steps[0].before, *(step.command for step in done))
    assert whole["state"] == done[-1].reply["state"]
    assert whole["results"] == [step.reply["results"][0] for step in done]


def test_the_changes_of_a_whole_request_undo_it(fight):
    table, steps = fight
    whole = table.resolve(steps[0].before, *(step.command for step in resolved(steps)))
    undone = table.resolve(whole["state"], {"type": "undo", "changes": whole["changes"]})
    assert without_step(undone["state"]) == without_step(steps[0].before)


def has_summons(result):
    """A summoned creature is asked if its summoner is, and its sheet is among the changes."""
    return any(event["type"] == "summoned" for event in result["events"])


def asking(state):
    combatants = [{**c, "reactions": "ask", "rolls": "ask"} for c in state["combatants"]]
    return {**state, "combatants": combatants}


@pytest.mark.usefixtures("no_forecasts")
def test_pausing_and_answering_equals_answering_up_front(fight):
    table, steps = fight
    pauses = 0
    for step in resolved(steps):
        if step.command["type"] in ("join", "leave"):
            continue
        state, expected = asking(step.before), step.reply["results"][0]
        reply = table.resolve(state, step.command)
        while prompt := reply["prompt"]:
            pauses += 1
            assert (reply["status"], reply["state"], reply["changes"]) == ("pending", state, [])
            who, key = prompt["who"], prompt["key"]
            table_of = "dice" if prompt["kind"] == "roll" else "choices"
            answer = expected[table_of][who][key]
            if table_of == "dice":
                assert prompt["default"] == answer
            else:
                assert answer in [option["value"] for option in prompt["options"]]
            (command,) = reply["resume"]
            command.setdefault(table_of, {}).setdefault(who, {})[key] = answer
            reply = table.resolve(state, command)
        if not has_summons(expected):
            assert reply["results"] == [expected]
        assert reply["results"][0]["events"] == expected["events"]
        assert asking(reply["state"]) == asking(step.reply["state"])
    assert pauses > 20


def test_a_result_replays_from_its_own_dice_under_any_seed(fight):
    table, steps = fight
    for step in resolved(steps):
        result = step.reply["results"][0]
        command = {**step.command, "dice": result["dice"], "choices": result["choices"]}
        again = table.call("resolve", state=step.before, commands=[command], seed="another")
        assert again["state"] == step.reply["state"]
        assert again["results"][0]["unused_dice"] == again["results"][0]["unused_choices"] == []


def test_what_is_offered_works_and_what_is_not_is_refused_for_the_reason_given(fight):
    table, steps = fight
    for step in steps[::10]:
        for option in step.options["options"]:
            try:
                table.resolve(step.before, option["command"])
                refusal = None
            except RefusedError as error:
                refusal = {"code": error.code, "detail": error.detail, "rule": error.rule}
            except InvalidError as error:
                refusal = {"code": "invalid", "detail": str(error), "rule": None}
            assert (option["available"], option["refusal"]) == (refusal is None, refusal)


def test_every_decision_is_in_the_catalogue(fight):
    table, steps = fight
    results = [step.reply["results"][0] for step in steps if step.reply]
    keys = {key for result in results for answers in result["choices"].values() for key in answers}
    decisions = operations.describe(table.system, table.rules)["decisions"]
    assert {re.split("[@#]", key)[0] for key in keys} <= set(decisions)


def test_every_cited_rule_is_in_the_catalogue_with_that_origin(fight):
    table, steps = fight
    origins = {
        r["id"]: r["origin"] for r in operations.describe(table.system, table.rules)["rules"]
    }
    for step in steps:
        if step.refusal:
            assert step.refusal["rule"] in origins
            continue
        for event in step.reply["results"][0]["events"]:
            for citation in (event, *event["also"]):
                assert origins[citation["rule"]] == citation["origin"]


def test_meta_comes_back_untouched(fight):
    _, steps = fight
    events = (event for step in resolved(steps) for event in step.reply["results"][0]["events"])
    joined = {event["who"] for event in events if event["type"] == "joined"}
    for step in resolved(steps):
        for combatant in step.reply["state"]["combatants"]:
            if combatant["id"] not in joined or combatant["meta"] is not None:
                given = {"token": [combatant["id"], 1.5, None], "z": {}, "a": True}
                # As text, which tells 1 from true and one order of keys from another.
                assert json.dumps(combatant["meta"]) == json.dumps(given)


def numbers_in(text, state):
    for name in sorted((who["name"] for who in state["combatants"]), key=len, reverse=True):
        text = text.replace(name, "")
    return re.findall(r"\d+", re.sub(IN_PLAIN_VIEW, "", text))


def test_when_everyone_is_hidden_the_public_summary_has_no_number(fight):
    table, steps = fight
    for step in resolved(steps):
        if step.command["type"] == "join":
            continue
        state = {**step.before}
        state["combatants"] = [{**c, "hidden": True} for c in state["combatants"]]
        reply = table.resolve(state, step.command)
        state["combatants"] += reply["state"]["combatants"]
        result = reply["results"][0]
        may_be_silent = "counters" in step.command.get("by", ())
        assert result["public_summary"] or may_be_silent or step.command["type"] in SILENT
        assert numbers_in(result["public_summary"], state) == [], result["public_summary"]


def test_no_public_number_comes_from_an_event_about_the_hidden(fight):
    _, steps = fight
    for step in resolved(steps):
        state = {"combatants": step.before["combatants"] + step.reply["state"]["combatants"]}
        hidden = {c["id"] for c in state["combatants"] if c["hidden"]}
        result = step.reply["results"][0]
        open_events = [e for e in result["events"] if not hidden & {e["who"], e["other"]}]
        open_text = " ".join(event["text"] for event in open_events)
        assert numbers_in(result["public_summary"], state) == numbers_in(open_text, state)


def test_every_reply_fits_the_openapi_document(fight):
    table, steps = fight
    for step in resolved(steps):
        reply_validator(table.system, "resolve").validate(step.reply)
    reply_validator(table.system, "options").validate(steps[-1].options)
    for step in resolved(steps)[::15]:
        pending = table.resolve(asking(step.before), step.command)
        reply_validator(table.system, "resolve").validate(pending)
