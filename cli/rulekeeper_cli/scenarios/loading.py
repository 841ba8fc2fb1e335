"""Turns a scenario file into cases that are ready to run."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rulekeeper.core.errors import InvalidError
from rulekeeper.core.names import match, unknown
from rulekeeper_cli.rules_file import RulesFile, merge_rules
from rulekeeper_cli.source_locations import Node, UnusableFileError, read_root
from rulekeeper_schemas.files.scenario import (
    DEFAULT_SEED,
    check_file,
    editions_of,
)


@dataclass(frozen=True, kw_only=True)
class Case:
    """One scenario under one edition."""

    name: str
    scenario: Node
    system: str
    edition: str | None
    seed: str
    rules: dict[str, Any]
    rule_layers: list[Node]
    """The sources of `rules`. Each overrides those before it."""
    state: Node

    @property
    def file(self) -> Path:
        return self.scenario.document.path

    def starting_state(self) -> dict[str, Any]:
        state, replacing = self.state.value or {}, self.scenario.at("set").value or {}
        combatants = [c | replacing.get(c["id"], {}) for c in state.get("combatants", ())]
        return {**state, "combatants": combatants}


def _editions(system: str, levels: list[Node], rules_file: Node | None) -> list[str | None]:
    """The editions to run under. `--rules` overrides the scenario, which overrides its file."""
    known = editions_of(system)
    written = list(known[:1])
    for level in levels:
        listed, single = level.at("editions"), level.at("rules").at("edition")
        if listed.value and single.value:
            raise UnusableFileError(
                [listed.finding("Give `editions` or `rules.edition`, not both.")]
            )
        written = [single.value] if single.value else listed.value or written
    if rules_file and (forced := rules_file.at("edition").value):
        written = [forced]
    return list(dict.fromkeys(match(edition, known) for edition in written)) or [None]


def _last_given(levels: list[Node], key: str) -> Node:
    given = [level.at(key) for level in levels if level.at(key).value is not None]
    return given[-1] if given else levels[-1].at(key)


def _cases(system: str, top: Node, scenario: Node, rules_file: Node | None) -> Iterator[Case]:
    levels = [top, scenario]
    state, seed = _last_given(levels, "state"), _last_given(levels, "seed").value
    ids = [combatant["id"] for combatant in state.at("combatants").value or ()]
    replacing = scenario.at("set")
    if unknown_ids := [who for who in replacing.value or () if who not in ids]:
        raise UnusableFileError(
            replacing.finding(f"set: {unknown('combatant', who, ids)}", who) for who in unknown_ids
        )
    layers = [level.at("rules") for level in levels] + ([rules_file] if rules_file else [])
    rules: dict[str, Any] = {}
    for layer in layers:
        rules = merge_rules(rules, layer.value or {})
    labelled = _last_given(levels, "editions").value is not None
    for edition in _editions(system, levels, rules_file):
        yield Case(
            name=scenario.value["name"] + (f" [{edition}]" if labelled else ""),
            scenario=scenario,
            system=system,
            edition=edition,
            seed=DEFAULT_SEED if seed is None else seed,
            rules=rules if edition is None else {**rules, "edition": edition},
            rule_layers=layers,
            state=state,
        )


def load_cases(path: Path, rules_file: RulesFile | None = None) -> list[Case]:
    """Raises `UnusableFileError` if the file is ill-formed or has no scenario."""
    top = read_root(path)
    try:
        system = check_file(top.value)
    except InvalidError as error:
        raise UnusableFileError(map(top.fault, error.faults)) from None
    scenarios = top.at("scenarios")
    if not scenarios.value:
        raise UnusableFileError([scenarios.finding("No scenario found: `scenarios` is empty.")])
    house = rules_file.rules_for(system) if rules_file else None
    return [case for each in scenarios.members() for case in _cases(system, top, each, house)]
