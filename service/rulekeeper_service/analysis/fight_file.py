"""A fight file: the bodies of the `odds` and `simulate` routes, with the game's id."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Final

from rulekeeper import GAMES
from rulekeeper.core.commands import Command
from rulekeeper.core.errors import InvalidError, RulekeeperError
from rulekeeper.core.names import match, unknown
from rulekeeper.core.shapes import Range, Size
from rulekeeper_schemas import operations
from rulekeeper_schemas.documents import read_document
from rulekeeper_schemas.requests import MAX_COMMANDS, SimulateRequest
from rulekeeper_schemas.scenario import DEFAULT_SEED, Prose, scenario_schemas
from rulekeeper_service.scenarios.loading import Overlay, laid_over
from rulekeeper_service.scenarios.places import Place, UnusableError

VERSION: Final = 1
SIMULATE_KEYS: Final = ("seed", "fights", "first_fight", "max_rounds", "reactions")


@dataclass(kw_only=True)
class FightFile(SimulateRequest):
    """A fight to look ahead in."""

    version: Annotated[int, Range(VERSION, VERSION), "The version of this format."] = VERSION
    system: Annotated[str, "The game."]
    description: Prose = None
    definitions: Annotated[Any, "A place for YAML anchors. It is not read."] = None
    command: Annotated[Command | None, "A command to find the odds of."] = None
    commands: Annotated[
        tuple[Command, ...], Size(0, MAX_COMMANDS), "Several, each from the same state."
    ] = ()


@dataclass(frozen=True)
class Setting:
    """A fight file under one set of house rules."""

    top: Place
    system: str
    overlay: Place | None
    rules: dict[str, Any]

    @property
    def state(self) -> Any:
        return self.top.value["state"]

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

    def commands(self) -> list[Place]:
        single = self.top.at("command")
        return [single] if single.value else self.top.at("commands").members()

    def body(self, **fields: Any) -> dict[str, Any]:
        return {"rules": self.rules, "state": self.state, **fields}

    def simulate_body(self, flags: Mapping[str, Any]) -> dict[str, Any]:
        """A flag beats the file. With no seed in either, the report still repeats exactly."""
        layers = ({"seed": DEFAULT_SEED}, self.top.value, flags)
        given = {k: on[k] for on in layers for k in SIMULATE_KEYS if on.get(k) is not None}
        return self.body(**given)

    @contextmanager
    def blaming(self, command: Place | None = None) -> Iterator[None]:
        """Turns the engine's errors, which point into a request, into findings in the files."""
        try:
            yield
        except InvalidError as error:
            findings = []
            for fault in error.faults:
                head, within = fault.path[:1], fault._replace(path=fault.path[1:])
                if head == ("command",) and command:
                    findings.append(command.fault(within, command.path))
                elif head == ("rules",) and self.overlay and self._overlays(within.path):
                    findings.append(self.overlay.fault(within, self.overlay.path))
                else:
                    findings.append(self.top.fault(fault))
            raise UnusableError(findings) from None
        except RulekeeperError as error:
            raise UnusableError([(command or self.top.at("state")).finding(str(error))]) from None

    def _overlays(self, path: tuple[str | int, ...]) -> bool:
        assert self.overlay
        return not path or self.overlay.at(str(path[0])).value is not None


def _system_of(top: Place) -> str:
    written, version = top.at("system").value, top.at("version").value
    if type(version) is int and version > VERSION:
        cause = f"This release reads version {VERSION}; upgrade Rulekeeper."
        raise UnusableError([top.finding(cause, "version")])
    if written is None:
        cause = f"A fight file is a mapping with a `state` and a `system`: {' or '.join(GAMES)}."
        raise UnusableError([top.finding(cause)])
    system = match(str(written), GAMES)
    if system is None:
        raise UnusableError([top.finding(unknown("system", str(written), GAMES), "system")])
    return system


def load(path: Path, rules_path: Path | None = None) -> Setting:
    """Lays the rules file over the fight's own. Raises `DocumentError` or `UnusableError`."""
    top = Place.top(read_document(path))
    system = _system_of(top)
    if "scenarios" in top.value:
        cause = "This is a scenario file: run it with `rulekeeper test`."
        raise UnusableError([top.finding(cause, "scenarios")])
    with Setting(top, system, None, {}).blaming():
        fight: FightFile = scenario_schemas(system).load(FightFile, top.value)
    if fight.command and fight.commands:
        raise UnusableError([top.finding("Give `command` or `commands`, not both.", "commands")])
    if fight.replay:
        raise UnusableError([top.finding("Replay a fight with `simulate --replay K`.", "replay")])
    overlay = Overlay(rules_path).rules_for(system) if rules_path else None
    rules = laid_over(top.at("rules").value or {}, (overlay.value if overlay else None) or {})
    setting = Setting(top, system, overlay, rules)
    with setting.blaming():
        operations.call(system, "resolve", setting.body())
    if not setting.labels:
        raise UnusableError([top.finding("The state has no combatants.", "state")])
    return setting
