"""Turns a scenario file into cases that are ready to run."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rulekeeper import GAMES
from rulekeeper.core.errors import InvalidError
from rulekeeper.core.names import match, unknown
from rulekeeper.core.rules import HouseRules
from rulekeeper_schemas.documents import DocumentError, read_document
from rulekeeper_schemas.scenario import DEFAULT_SEED, check_file, editions_of, scenario_schemas
from rulekeeper_service.scenarios.places import Finding, Place, UnusableError


@dataclass(frozen=True, kw_only=True)
class Case:
    """One scenario under one edition."""

    name: str
    scenario: Place
    system: str
    edition: str | None
    seed: str
    rules: dict[str, Any]
    rule_layers: list[Place]
    """Where `rules` came from, weakest first."""
    state: Place

    @property
    def file(self) -> Path:
        return self.scenario.document.path

    def starting_state(self) -> dict[str, Any]:
        state, replacing = self.state.value or {}, self.scenario.at("set").value or {}
        combatants = [c | replacing.get(c["id"], {}) for c in state.get("combatants", ())]
        return {**state, "combatants": combatants}


def _read(path: Path) -> Place:
    try:
        return Place.top(read_document(path))
    except DocumentError as error:
        raise UnusableError([Finding(error.path, error.line, error.cause)]) from None


class Overlay:
    """The house rules of `--rules`: those of one game, or each game's under its id."""

    def __init__(self, path: Path) -> None:
        top = _read(path)
        if not isinstance(top.value, dict):
            cause = "Expected a mapping of house rules, such as `edition: 2026-02`."
            raise UnusableError([top.finding(cause)])
        self._top = top
        self._by_system = {system: key for key in top.value if (system := match(key, GAMES))}
        if self._by_system:
            if stray := [key for key in top.value if key not in self._by_system.values()]:
                raise UnusableError(top.finding(unknown("system", k, GAMES), k) for k in stray)
            for system in self._by_system:
                self.rules_for(system)

    def rules_for(self, system: str) -> Place:
        place = self._top.at(self._by_system.get(system, system)) if self._by_system else self._top
        try:
            scenario_schemas(system).load(HouseRules, {} if place.value is None else place.value)
        except InvalidError as error:
            findings = [place.fault(fault, place.path) for fault in error.faults]
            if not self._by_system:
                findings.append(
                    place.finding(
                        f"These were read as house rules of {system}. To keep them to one game, "
                        f"put them under its id: {' or '.join(GAMES)}."
                    )
                )
            raise UnusableError(findings) from None
        return place


def laid_over(under: Mapping[str, Any], over: Mapping[str, Any]) -> dict[str, Any]:
    merged = dict(under)
    for written, value in over.items():
        key = match(written, under) or written
        both = isinstance(value, dict) and isinstance(under.get(key), dict)
        merged[key] = laid_over(under[key], value) if both else value
    return merged


def _editions(system: str, settings: list[Place], overlay: Place | None) -> list[str | None]:
    """Those that the strongest layer to name any names; `settings` come weakest first."""
    known = editions_of(system)
    written = list(known[:1])
    for setting in settings:
        listed, single = setting.at("editions"), setting.at("rules").at("edition")
        if listed.value and single.value:
            raise UnusableError([listed.finding("Give `editions` or `rules.edition`, not both.")])
        written = [single.value] if single.value else listed.value or written
    if overlay and (forced := overlay.at("edition").value):
        written = [forced]
    return list(dict.fromkeys(match(edition, known) for edition in written)) or [None]


def _strongest(settings: list[Place], key: str) -> Place:
    given = [setting.at(key) for setting in settings if setting.at(key).value is not None]
    return given[-1] if given else settings[-1].at(key)


def _cases(system: str, top: Place, scenario: Place, overlay: Place | None) -> Iterator[Case]:
    settings = [top, scenario]
    state, seed = _strongest(settings, "state"), _strongest(settings, "seed").value
    ids = [combatant["id"] for combatant in state.at("combatants").value or ()]
    replacing = scenario.at("set")
    if strangers := [who for who in replacing.value or () if who not in ids]:
        raise UnusableError(
            replacing.finding(f"set: {unknown('combatant', who, ids)}", who) for who in strangers
        )
    layers = [setting.at("rules") for setting in settings] + ([overlay] if overlay else [])
    rules: dict[str, Any] = {}
    for layer in layers:
        rules = laid_over(rules, layer.value or {})
    labelled = _strongest(settings, "editions").value is not None
    for edition in _editions(system, settings, overlay):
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


def load_cases(path: Path, overlay: Overlay | None = None) -> list[Case]:
    """Raises `UnusableError` if the file is ill-formed or has no scenario."""
    top = _read(path)
    try:
        system = check_file(top.value)
    except InvalidError as error:
        raise UnusableError(map(top.fault, error.faults)) from None
    scenarios = top.at("scenarios")
    if not scenarios.value:
        raise UnusableError([scenarios.finding("No scenario found: `scenarios` is empty.")])
    house = overlay.rules_for(system) if overlay else None
    return [case for each in scenarios.members() for case in _cases(system, top, each, house)]
