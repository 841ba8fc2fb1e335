"""A fight file: the bodies of the `odds` and `simulate` routes, with the game's id."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, Final

from rulekeeper import GAMES
from rulekeeper.core.errors import InvalidError, RulekeeperError
from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.shapes import Range, Size
from rulekeeper.core.model.tactics import NamedTactic
from rulekeeper.core.names import match, unknown
from rulekeeper_cli.rules_file import RulesFile, locate, merge_rules
from rulekeeper_cli.source_locations import Node, UnusableFileError
from rulekeeper_schemas import operations
from rulekeeper_schemas.files.documents import read_document
from rulekeeper_schemas.files.scenario import DEFAULT_SEED, Prose, scenario_schemas
from rulekeeper_schemas.operations.requests import MAX_COMMANDS, MAX_SEED, SimulateRequest

VERSION: Final = 1
SIMULATE_KEYS: Final = ("seed", "fights", "first_fight", "max_rounds", "reactions", "tactic")


class UsageError(Exception):
    """A flag that does not fit the file."""


@dataclass(kw_only=True)
class FightFile(SimulateRequest):
    """A fight to find odds in, or to simulate."""

    version: Annotated[int, Range(VERSION, VERSION), "The version of this format."] = VERSION
    system: Annotated[str, "The game."]
    description: Prose = None
    seed: Annotated[Annotated[str, Size(0, MAX_SEED)] | None, "Decides every roll."] = DEFAULT_SEED
    tactic: Annotated[
        NamedTactic | None,
        "For those who name none. Null plays under both `basic` and the tactician. If it is an "
        "object, `--tactic` replaces only its `base`.",
    ] = None
    definitions: Annotated[Any, "A place for YAML anchors. It is not read."] = None
    command: Annotated[Command | None, "A command to find the odds of."] = None
    commands: Annotated[
        tuple[Command, ...], Size(0, MAX_COMMANDS), "Several, each from the same state."
    ] = ()


@dataclass(frozen=True)
class LoadedFight:
    """A fight file under one set of house rules."""

    top: Node
    system: str
    rules_file: Node | None
    rules: dict[str, Any]
    state: Any

    def with_combatants(self, combatants: list[dict[str, Any]]) -> "LoadedFight":
        return replace(self, state={**self.state, "combatants": combatants})

    def resolve(self) -> Any:
        """The state with everything spelt out. Raises `UnusableFileError`."""
        with self.locating_errors():
            return operations.call(self.system, "resolve", self.body())["state"]

    @property
    def labels(self) -> dict[str, str]:
        """What to call each combatant. Namesakes are told apart by their ids."""
        names = {c["id"]: c.get("name") or c["id"] for c in self.state.get("combatants", ())}
        taken = list(names.values())
        return {who: n if taken.count(n) == 1 else f"{n} ({who})" for who, n in names.items()}

    @property
    def title(self) -> str:
        catalogue = operations.describe(self.system, self.rules)
        edition = f", edition {catalogue['edition']}" if catalogue["edition"] else ""
        house = ", with house rules" if self.rules.keys() - {"edition"} else ""
        return f"{catalogue['name']}{edition}{house}"

    def commands(self) -> list[Node]:
        single = self.top.at("command")
        return [single] if single.value else self.top.at("commands").members()

    def body(self, **fields: Any) -> dict[str, Any]:
        return {"rules": self.rules, "state": self.state, **fields}

    def simulate_body(self, flags: Mapping[str, Any]) -> dict[str, Any]:
        """A flag beats the file. With no seed in either, the report still repeats exactly."""
        layers = ({"seed": DEFAULT_SEED}, self.top.value, flags)
        given = {k: on[k] for on in layers for k in SIMULATE_KEYS if on.get(k) is not None}
        if flags.get("tactic") and isinstance(adjusted := self.top.at("tactic").value, dict):
            given["tactic"] = {**adjusted, "base": flags["tactic"]}
        return self.body(**given)

    @contextmanager
    def locating_errors(self, command: Node | None = None) -> Iterator[None]:
        """Turns the engine's errors, which point into a request, into findings in the files."""
        try:
            yield
        except InvalidError as error:
            findings = []
            for fault in error.faults:
                head, within = fault.path[:1], fault._replace(path=fault.path[1:])
                if head == ("command",) and command:
                    findings.append(command.fault(within, command.path))
                elif head == ("rules",) and self.rules_file:
                    findings.append(locate(within, [self.top.at("rules"), self.rules_file]))
                else:
                    findings.append(self.top.fault(fault))
            raise UnusableFileError(findings) from None
        except RulekeeperError as error:
            raise UnusableFileError(
                [(command or self.top.at("state")).finding(str(error))]
            ) from None


def _system_of(top: Node) -> str:
    written, version = top.at("system").value, top.at("version").value
    if type(version) is int and version > VERSION:
        cause = f"This release reads version {VERSION}; upgrade Rulekeeper."
        raise UnusableFileError([top.finding(cause, "version")])
    if written is None:
        cause = f"A fight file is a mapping with a `state` and a `system`: {' or '.join(GAMES)}."
        raise UnusableFileError([top.finding(cause)])
    system = match(str(written), GAMES)
    if system is None:
        raise UnusableFileError([top.finding(unknown("system", str(written), GAMES), "system")])
    return system


def load(path: Path, rules_path: Path | None = None) -> LoadedFight:
    """Lays the rules file over the fight's own. Raises `DocumentError` or `UnusableFileError`."""
    top = Node.top(read_document(path))
    system = _system_of(top)
    if "scenarios" in top.value:
        cause = "This is a scenario file: run it with `rulekeeper test`."
        raise UnusableFileError([top.finding(cause, "scenarios")])
    with LoadedFight(top, system, None, {}, None).locating_errors():
        file: FightFile = scenario_schemas(system).load(FightFile, top.value)
    if file.command and file.commands:
        raise UnusableFileError(
            [top.finding("Give `command` or `commands`, not both.", "commands")]
        )
    if file.replay:
        raise UnusableFileError(
            [top.finding("Replay a fight with `simulate --replay K`.", "replay")]
        )
    rules_file = None
    if rules_path:
        house = RulesFile(rules_path)
        house.check_applies_to_any([system])
        rules_file = house.rules_for(system)
    rules = merge_rules(
        top.at("rules").value or {}, (rules_file.value if rules_file else None) or {}
    )
    fight = LoadedFight(top, system, rules_file, rules, top.value["state"])
    fight.resolve()
    if not fight.labels:
        raise UnusableFileError([top.finding("The state has no combatants.", "state")])
    return fight
