"""Puts back what a reply leaves out for being zero or a default, so that it can be expected."""

import dataclasses
from collections.abc import Collection, Iterator, Mapping
from types import UnionType
from typing import Annotated, Any, Final, Union, get_args, get_origin, is_typeddict

from rulekeeper import GAMES
from rulekeeper.core.errors import FieldPath
from rulekeeper.core.model.serialization import slots_of, to_json
from rulekeeper.core.model.shapes import Sparse
from rulekeeper_cli.scenarios.known_names import known_names
from rulekeeper_cli.scenarios.loading import Case
from rulekeeper_cli.scenarios.local_game import game_of
from rulekeeper_schemas.files.expectations import AFTER
from rulekeeper_schemas.openapi.event_facts import default_facts

_NEVER: Final = {"exact": "0/1", "value": 0}
_UNHURT: Final = {
    "mean": 0,
    "mean_exact": "0/1",
    "distribution": [{"amount": 0, "exact": "1/1", "value": 1}],
}


class LeftOut:
    """Only names that the game or the state knows are put back, so a typo stays unknown."""

    def __init__(self, case: Case, kind: str, ids: Collection[str]) -> None:
        self.case, self.kind, self.ids = case, kind, ids
        self.actual: Mapping[str, Any] = {}

    def put_back(self, expected: Mapping[str, Any], actual: Mapping[str, Any]) -> dict[str, Any]:
        self.actual, after = actual, AFTER[self.kind]
        return {
            key: self._filled(self._hint_at(after, key), expected.get(key), got, (key,))
            for key, got in actual.items()
        }

    def _filled(self, hint: Any, expected: Any, got: Any, path: FieldPath) -> Any:
        if type(expected) is list and type(got) is list and len(expected) == len(got):
            pairs = enumerate(zip(expected, got, strict=True))
            return [self._filled(self._hint_at(hint, n), *pair, (*path, n)) for n, pair in pairs]
        if type(expected) is not dict:
            return got
        shape = self._shape(hint)
        if got is None and path[-1] == "counters":
            got = {}
        elif type(got) is str and _is_record(shape) and issubclass(shape, Sparse) and shape.bare:
            got = {shape.bare: got}
        # `{}` expects that nothing is listed, so it meets the mapping as it came.
        if type(got) is not dict or not expected:
            return got
        missing = {key: value for key, value in self._defaults(shape, path) if key not in got}
        return {
            key: self._filled(self._hint_at(hint, key), expected.get(key), member, (*path, key))
            for key, member in (got | missing).items()
        }

    def _defaults(self, shape: Any, path: FieldPath) -> Iterator[tuple[str, Any]]:
        if _is_record(shape):
            optional = (s for s in slots_of(shape) if s.default is not dataclasses.MISSING)
            return ((slot.key, to_json(slot.default)) for slot in optional)
        return iter(self._unlisted(path).items())

    def _unlisted(self, path: FieldPath) -> Mapping[str, Any]:
        """What each name stands at when a mapping of names does not list it."""
        case, unlisted = self.case, dict[str, Any]()
        match self.kind, *path:
            case "do", "combatants" | "derived", _, "counters":
                unlisted = {name: each.at_start for name, each in game_of(case).counters.items()}
            case "do", "dice" | "choices":
                unlisted = {who: {} for who in self.ids}
            case "odds", "damage":
                unlisted = dict.fromkeys(self.ids, dict.fromkeys(game_of(case).pools, _UNHURT))
            case "odds", "conditions", _:
                unlisted = dict.fromkeys(known_names(case.system, case.rules).conditions, _NEVER)
            case "simulate", "combatants", _, "actions":
                unlisted = dict.fromkeys(game_of(case).action_names, 0)
            case "simulate", "combatants", _, "feats":
                feats = game_of(case).feats.values()
                unlisted = {feat.name: 0 for feat in feats if feat.kind == "active"}
            case _, "events", int(index), "facts":
                unlisted = default_facts(GAMES[case.system], self.actual["events"][index]["type"])
            case *_, "cost" | "paid":
                unlisted = dict.fromkeys(game_of(case).cost_pools, 0)
        return unlisted

    def _shape(self, hint: Any) -> Any:
        """The type behind a hint. Of a union, that is the member which has parts."""
        if get_origin(hint) is Annotated:
            return self._shape(get_args(hint)[0])
        if get_origin(hint) in (Union, UnionType):
            shapes = map(self._shape, get_args(hint))
            return next(filter(_has_parts, shapes), Any)
        return GAMES[self.case.system].shapes.get(hint, hint)

    def _hint_at(self, hint: Any, key: str | int) -> Any:
        shape = self._shape(hint)
        if _is_record(shape):
            return next((slot.hint for slot in slots_of(shape) if slot.key == key), Any)
        if is_typeddict(shape):
            return shape.__annotations__.get(key, Any)
        members = [each for each in get_args(shape) if each is not ...]
        return members[-1] if members else Any


def _is_record(shape: Any) -> bool:
    return isinstance(shape, type) and dataclasses.is_dataclass(shape)


def _has_parts(shape: Any) -> bool:
    is_collection = get_origin(shape) in (dict, list, tuple)
    return is_collection or _is_record(shape) or is_typeddict(shape)
