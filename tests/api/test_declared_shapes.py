"""What a dataclass may declare, and what the marshmallow schema derived from it then takes."""

from dataclasses import dataclass
from typing import Annotated, Literal

import jsonschema_rs
import marshmallow
import pytest

from rulekeeper import ThreeD6
from rulekeeper.core.errors import MAX_FAULTS, InvalidError
from rulekeeper.core.model.shapes import Id, Modifier, Size
from rulekeeper_schemas.openapi.examples import EXAMPLES
from rulekeeper_schemas.openapi.json_schema import Definitions
from rulekeeper_schemas.operations import call
from rulekeeper_schemas.validation.builder import request_schemas
from rulekeeper_schemas.validation.records import MAX_OBJECT_DEPTH

SCHEMAS = request_schemas(ThreeD6)


@dataclass(frozen=True, kw_only=True)
class Not:
    not_: Annotated["Predicate", "What must not hold."]


@dataclass(frozen=True, kw_only=True)
class AnyOf:
    any: Annotated[tuple["Predicate", ...], Size(1, 5), "One must hold."]


Predicate = Id | Not | AnyOf
Policy = Literal["never", "auto"]


@dataclass(frozen=True, kw_only=True)
class Sample:
    when: Annotated[tuple[Predicate, ...], "All must hold."] = ()
    at: Annotated[tuple[Modifier, Modifier] | None, "A cell."] = None
    reactions: Annotated[Policy | dict[Id, Policy], Size(0, 2), "By decision."] = "never"


def faults(value):
    with pytest.raises(InvalidError) as caught:
        SCHEMAS.load(Sample, value)
    return [(fault.pointer, fault.detail) for fault in caught.value.faults]


TAKEN = [
    (
        {"when": ["a", {"not": {"any": ["b", {"not": "c"}]}}]},
        Sample(when=("a", Not(not_=AnyOf(any=("b", Not(not_="c")))))),
    ),
    ({"at": [1, -2]}, Sample(at=(1, -2))),
    ({"reactions": "auto", "at": None}, Sample(reactions="auto")),
    ({"reactions": {"defense": "auto"}}, Sample(reactions={"defense": "auto"})),
]
REFUSED = [
    ({"when": [{"nott": "a"}]}, "/when/0/nott", "did you mean 'not'?"),
    ({"when": [{}]}, "/when/0", "one of not, any"),
    ({"when": [{"not": "a", "any": ["b"]}]}, "/when/0/any", "Unknown field"),
    ({"when": [{"any": [3]}]}, "/when/0/any/0", "Expected text or an object, not 3."),
    ({"when": [None]}, "/when/0", "Expected text or an object, not null."),
    ({"at": [1, 2, 3]}, "/at", "Expected 2 items, not 3."),
    ({"at": [1, "2"]}, "/at/1", "Expected an integer"),
    ({"reactions": {"defense": "often"}}, "/reactions/defense", "'often'"),
    ({"reactions": dict.fromkeys("abc", "auto")}, "/reactions", "0 to 2 keys"),
    ({"_schema": 1}, "/_schema", "Unknown field"),
]


@pytest.mark.parametrize(("value", "loaded"), TAKEN)
def test_unions_pairs_and_recursive_shapes_load(value, loaded):
    assert SCHEMAS.load(Sample, value) == loaded


@pytest.mark.parametrize(("value", "pointer", "cause"), REFUSED)
def test_a_union_reports_only_the_choice_that_was_meant(value, pointer, cause):
    ((where, detail),) = faults(value)
    assert where == pointer
    assert cause in detail


def test_the_json_schema_takes_what_the_loader_takes():
    definitions = Definitions("#/$defs/")
    root = definitions.schema_of(SCHEMAS.shape(Sample))
    validator = jsonschema_rs.Draft202012Validator({**root, "$defs": definitions.schemas})
    assert all(validator.is_valid(value) for value, _ in TAKEN)
    assert not any(validator.is_valid(value) for value, _, _ in REFUSED)


def test_recursion_has_a_limit():
    predicate = "a"
    for _ in range(900):
        predicate = {"not": predicate}
    ((_, detail),) = faults({"when": [predicate]})
    assert detail == f"Expected at most {MAX_OBJECT_DEPTH} levels of nesting."


def test_faults_are_listed_in_the_order_that_they_were_written():
    keys = ["zeta", "at", "alpha", "when", "mu"]
    assert [where for where, _ in faults(dict.fromkeys(keys, 1))] == [f"/{key}" for key in keys]


@pytest.fixture
def loads(monkeypatch):
    """The name of each schema that marshmallow loads an object with."""
    names, load = [], marshmallow.Schema.load

    def noting(schema, *args, **options):
        names.append(type(schema).__name__)
        return load(schema, *args, **options)

    monkeypatch.setattr(marshmallow.Schema, "load", noting)
    return names


def test_marshmallow_loads_each_object_of_a_request(loads):
    call("3d6", "resolve", EXAMPLES["3d6"]["resolve"])
    assert {"ResolveRequestSchema", "FighterSchema", "HitSchema"} <= set(loads)


def test_loading_stops_at_the_limit_of_faults(loads):
    assert len(faults({"when": [{"not": 1}] * 10_000})) == MAX_FAULTS
    assert len(loads) == 1 + MAX_FAULTS
