"""openapi.yaml gives the type of every fact of every event."""

from functools import cache
from pathlib import Path

import jsonschema_rs
import pytest

from rulekeeper import GAMES
from rulekeeper_schemas.openapi.event_facts import facts_shapes
from rulekeeper_schemas.operations import play
from rulekeeper_service.cli import main
from tests.api.contract import document

SCENARIOS = Path(__file__).parents[2] / "scenarios"
NAMES = {"shattered-wilds": "ShatteredWildsEventFacts", "3d6": "ThreeD6EventFacts"}


def documented(system):
    return document()["components"]["schemas"][NAMES[system]]["properties"]


@cache
def validator(system, kind):
    closed = {**documented(system)[kind], "additionalProperties": False}
    return jsonschema_rs.Draft202012Validator(closed)


@pytest.mark.parametrize("system", GAMES)
def test_every_type_of_event_has_a_sentence(system):
    assert facts_shapes(GAMES[system]).keys() == GAMES[system].sentences.keys()


@pytest.mark.parametrize("system", GAMES)
def test_every_type_of_event_is_documented(system):
    assert documented(system).keys() == GAMES[system].under(None).sentences.keys()


@pytest.mark.slow
@pytest.mark.parametrize("system", GAMES)
def test_every_event_of_every_scenario_has_its_documented_facts(system, monkeypatch):
    narrate, events = play.narrate, []

    def keeping(*arguments):
        told = narrate(*arguments)
        events.extend(told)
        return told

    monkeypatch.setattr(play, "narrate", keeping)
    main(["test", str(SCENARIOS / system)])
    faults = {
        (event["type"], error.message)
        for event in events
        for error in validator(system, event["type"]).iter_errors(event["facts"])
    }
    assert len({event["type"] for event in events}) > 30
    assert faults == set()
