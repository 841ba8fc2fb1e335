"""The file of house rules that `--rules` names, and how it combines with a fight's own."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

from rulekeeper import GAMES
from rulekeeper.core.errors import Fault, InvalidError
from rulekeeper.core.model.rules import HouseRules
from rulekeeper.core.names import match, unknown
from rulekeeper_cli.source_locations import Finding, Node, UnusableFileError, read_root
from rulekeeper_schemas.files.scenario import scenario_schemas


class RulesFile:
    """The house rules of `--rules`: those of one game, or each game's under its id."""

    def __init__(self, path: Path) -> None:
        top = read_root(path)
        if not isinstance(top.value, dict):
            cause = "Expected a mapping of house rules, such as `edition: 2026-02`."
            raise UnusableFileError([top.finding(cause)])
        self._top = top
        self._by_system = {system: key for key in top.value if (system := match(key, GAMES))}
        if self._by_system:
            if stray := [key for key in top.value if key not in self._by_system.values()]:
                raise UnusableFileError(top.finding(unknown("system", k, GAMES), k) for k in stray)
            for system in self._by_system:
                self.rules_for(system)

    def check_applies_to_any(self, systems: Collection[str]) -> None:
        if self._by_system and self._by_system.keys().isdisjoint(systems):
            cause = (
                f"These house rules would change nothing: they are for "
                f"{' and '.join(self._by_system)}, and the game is {' and '.join(systems)}."
            )
            raise UnusableFileError([self._top.finding(cause)])

    def rules_for(self, system: str) -> Node:
        node = self._top.at(self._by_system.get(system, system)) if self._by_system else self._top
        try:
            scenario_schemas(system).load(HouseRules, {} if node.value is None else node.value)
        except InvalidError as error:
            findings = [node.fault(fault, node.path) for fault in error.faults]
            if not self._by_system:
                findings.append(
                    node.finding(
                        f"These were read as house rules of {system}. To keep them to one game, "
                        f"put them under its id: {' or '.join(GAMES)}."
                    )
                )
            raise UnusableFileError(findings) from None
        return node


def merge_rules(under: Mapping[str, Any], over: Mapping[str, Any]) -> dict[str, Any]:
    merged = dict(under)
    for written, value in over.items():
        key = match(written, under) or written
        both = isinstance(value, dict) and isinstance(under.get(key), dict)
        merged[key] = merge_rules(under[key], value) if both else value
    return merged


def locate(fault: Fault, layers: Sequence[Node]) -> Finding:
    """Blames the layer that holds most of the fault's path. Later `layers` override earlier."""
    layer = max(layers[::-1], key=lambda each: _steps_within(each.value, fault.path))
    return layer.fault(fault, layer.path[-1:])


def _steps_within(value: Any, path: Sequence[str | int]) -> int:
    key = match(str(path[0]), value) if path and isinstance(value, dict) else None
    return 0 if key is None else 1 + _steps_within(value[key], path[1:])
