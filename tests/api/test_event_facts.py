"""openapi.yaml gives the type of every fact of every event. tests/rulebook holds events to it."""

from functools import cache

import jsonschema_rs
import pytest

from rulekeeper import GAMES
from rulekeeper_schemas.openapi.event_facts import facts_shapes
from tests.api.contract import document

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
