"""The reference of the Python client, from its signatures and docstrings."""

import inspect
from collections.abc import Iterator

import rulekeeper_bridge as bridge
from tests.docs.markdown import markdown

CLASSES = ("Client", "Game", "ShatteredWilds", "ThreeD6", "Table", "UndoPreview")


def _words(member: object) -> str:
    return " ".join((member.__doc__ or "").split())


def _call(name: str, function: object) -> str:
    assert callable(function)
    signature = inspect.signature(function)
    bare = [p.replace(annotation=p.empty) for p in signature.parameters.values()]
    return f"`{name}{inspect.Signature([p for p in bare if p.name != 'self'])}`"


def _members(kind: type) -> Iterator[list[str]]:
    for name, member in vars(kind).items():
        if name.startswith("_"):
            continue
        if isinstance(member, property):
            yield [f"`{name}`", _words(member)]
        else:
            yield [_call(name, getattr(kind, name)), _words(getattr(kind, name))]


def python_client() -> dict[str, str]:
    sections = {}
    for name in CLASSES:
        kind = getattr(bridge, name)
        made = [[_call(name, kind), "Makes one."]] if kind is bridge.Client else []
        table = markdown(["Member", "Does"], [*made, *_members(kind)])
        sections[f"`{name}`"] = f"{_words(kind)}\n\n{table}"
    errors = [name for name in bridge.__all__ if name.endswith("Error")]
    rows = [[f"`{name}`", _words(getattr(bridge, name))] for name in errors]
    return sections | {"Exceptions": markdown(["Class", "Means"], rows)}
