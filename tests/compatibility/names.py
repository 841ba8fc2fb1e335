"""Every public name: of routes, fields, values, flags and functions."""

import argparse
import inspect

import rulekeeper_bridge
from rulekeeper_schemas import openapi, operations, problems
from rulekeeper_service.cli import build_parser


def _schemas():
    for name, schema in openapi.document()["components"]["schemas"].items():
        fields = schema.get("properties", {})
        required = schema.get("required", ())
        yield f"fields of {name}", [key if key in required else f"{key}?" for key in fields]
        for key, field in fields.items():
            forms = [field, *field.get("anyOf", ())]
            yield f"values of {name}.{key}", [v for form in forms for v in form.get("enum", ())]


def _routes():
    for path, methods in openapi.document()["paths"].items():
        yield f"route {path}", [f"{m} {about['operationId']}" for m, about in methods.items()]


def _flags(parser):
    yield f"flags of {parser.prog}", [f for a in parser._actions for f in a.option_strings]
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for subcommand in action.choices.values():
                yield from _flags(subcommand)


def _functions():
    functions = [operations.call, problems.problem_of]
    for name in rulekeeper_bridge.__all__:
        members = inspect.getmembers(getattr(rulekeeper_bridge, name), inspect.isfunction)
        functions += [f for key, f in members if key == "__init__" or not key.startswith("_")]
    yield "names in rulekeeper_bridge", rulekeeper_bridge.__all__
    for function in functions:
        yield f"parameters of {function.__qualname__}", list(inspect.signature(function).parameters)


def public_names():
    """A line for each place that has names. Only the order of parameters matters to a caller."""
    for place, names in sorted((*_routes(), *_schemas(), *_flags(build_parser()), *_functions())):
        names = list(map(str, names))
        if names:
            yield f"{place}: {' '.join(names if place.startswith('parameters') else sorted(names))}"
