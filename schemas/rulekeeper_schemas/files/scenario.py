"""The shape of a scenario file, made of the shapes of the requests that its steps become."""

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Annotated, Any, Final, get_type_hints

from marshmallow import ValidationError

from rulekeeper import GAMES
from rulekeeper.core.errors import Fault, InvalidError, invalid
from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.outcomes import QuickCheck
from rulekeeper.core.model.rules import HouseRules
from rulekeeper.core.model.serialization import slots_of
from rulekeeper.core.model.shapes import MAX_COMBATANTS, Id, Names, Range, Size, Text
from rulekeeper.core.model.state import Combatant, State
from rulekeeper.core.names import unknown
from rulekeeper_schemas import operations
from rulekeeper_schemas.files.expectations import AFTER
from rulekeeper_schemas.operations import requests
from rulekeeper_schemas.validation import fields
from rulekeeper_schemas.validation.builder import Builder
from rulekeeper_schemas.validation.faults import faults_of
from rulekeeper_schemas.validation.fields import Strict
from rulekeeper_schemas.validation.unions import Either

VERSION: Final = 1
DEFAULT_SEED: Final = "rulekeeper"
MAX_STEPS: Final = 10_000
SYSTEMS: Final = Names(tuple(GAMES))

Prose = Annotated[Annotated[str, Size(0, 10_000)] | None, "A note for readers. It has no effect."]


class AnyStep:
    """Stands for a step of any kind."""


class Edition:
    """Stands for the name of one of the game's editions."""


class CheckFields:
    """The body of a `check` request, without its house rules."""


class SimulateFields:
    """The body of a `simulate` request, without its state and house rules."""


class CombatantFields:
    """Fields that replace those of one combatant of the state."""


@dataclass(kw_only=True)
class Step:
    name: Annotated[Text | None, "What a report calls the step."] = None
    expect: Annotated[Any, "What must hold afterwards."] = None


@dataclass(kw_only=True)
class DoStep(Step):
    """Resolves one command on the state that the step before left."""

    do: Annotated[Command, "The command."]


@dataclass(kw_only=True)
class CheckStep(Step):
    """Makes one roll, with no combatant."""

    check: Annotated[CheckFields, "The roll."]


@dataclass(kw_only=True)
class OddsStep(Step):
    """Finds the exact odds of one command, and leaves the state as it was."""

    odds: Annotated[Command, "The command."]


@dataclass(kw_only=True)
class SimulateStep(Step):
    """Plays whole fights from the state, and leaves it as it was."""

    simulate: Annotated[SimulateFields, "How many fights, and how."]


STEPS: Final = {"do": DoStep, "check": CheckStep, "odds": OddsStep, "simulate": SimulateStep}


@dataclass(kw_only=True)
class Setting:
    description: Prose = None
    editions: Annotated[
        Annotated[tuple[Edition, ...], Size(1, 10)] | None,
        "Runs each scenario once under each of these editions.",
    ] = None
    rules: Annotated[HouseRules | None, "House rules. A scenario's lie over the file's."] = None
    state: Annotated[State[Any] | None, "Where it starts. A scenario's replaces the file's."] = None
    seed: Annotated[
        Annotated[str, Size(0, requests.MAX_REPLAY_SEED)] | None,
        f"Decides every roll that is not given. By default it is `{DEFAULT_SEED}`.",
    ] = None


@dataclass(kw_only=True)
class Scenario(Setting):
    """Steps in order, each with what it must come to."""

    name: Annotated[str, Size(1, 500), "What it shows, best written as the rule itself."]
    set: Annotated[
        dict[Id, CombatantFields],
        Size(0, MAX_COMBATANTS),
        "Who, then the fields that replace those in the state.",
    ] = field(default_factory=dict)
    steps: Annotated[tuple[AnyStep, ...], Size(0, MAX_STEPS), "What happens, in order."]


@dataclass(kw_only=True)
class ScenarioFile(Setting):
    """Scenarios of one game, for `rulekeeper test`."""

    version: Annotated[int, Range(VERSION, VERSION), "The version of this format."] = VERSION
    system: Annotated[str, SYSTEMS, "The game."]
    definitions: Annotated[Any, "A place for YAML anchors. It is not read."] = None
    scenarios: Annotated[tuple[Scenario, ...], "The scenarios."]


class _Steps(Either):
    """One of the kinds of step, told apart by which key it has."""

    def __init__(self, kinds: Mapping[str, Strict]) -> None:
        super().__init__(list(kinds.values()))
        self.kinds = kinds

    def choose(self, value: Any) -> Strict:
        held = [key for key in value if key in self.kinds]
        if len(held) == 1:
            return self.kinds[held[0]]
        if held:
            cause = f"This step is already a `{held[0]}`; start a new step for `{held[1]}`."
            raise ValidationError({held[1]: [cause]})
        known = [*self.kinds, *(slot.key for slot in slots_of(Step))]
        if stray := [key for key in value if key not in known]:
            raise ValidationError({stray[0]: [unknown("field", stray[0], known)]})
        raise ValidationError(f"A step needs one of {', '.join(self.kinds)}.")


def _without(shape: type, left_out: set[str], stand_in: type) -> type:
    """A shape with the other fields of `shape`, none of them required."""
    hints = get_type_hints(shape, include_extras=True)
    kept = [
        (slot.attribute, hints[slot.attribute], field(default=None))
        for slot in slots_of(shape)
        if slot.key not in left_out
    ]
    made = dataclasses.make_dataclass(stand_in.__name__, kept, kw_only=True)
    made.__doc__ = stand_in.__doc__
    return made


@cache
def editions_of(system: str) -> tuple[str, ...]:
    """The default comes first. A game with only one edition has none to name."""
    return tuple(operations.describe(system)["editions"])


class ScenarioSchemas(Builder):
    """One game's request schemas, and those of its scenario files."""

    def __init__(self, game: type[AnyGame]) -> None:
        super().__init__(game, replies=False)
        check = requests.with_game_fields(requests.CheckRequest, QuickCheck, game)
        self._stand_ins: dict[type, type] = {
            CheckFields: _without(check, {"rules"}, CheckFields),
            SimulateFields: _without(requests.SimulateRequest, {"rules", "state"}, SimulateFields),
            CombatantFields: _without(game.shapes[Combatant], {"id"}, CombatantFields),
        }
        self._templated.add(self._stand_ins[CombatantFields])

    def shape(self, shape: type) -> Strict:
        if shape is AnyStep:
            return _Steps({kind: self.shape(STEPS[kind]) for kind in AFTER})
        if shape is Edition:
            return fields.Name(Names(editions_of(self.game.id)), "edition")
        return super().shape(self._stand_ins.get(shape, shape))


@cache
def scenario_schemas(system: str) -> ScenarioSchemas:
    return ScenarioSchemas(GAMES[system])


def check_file(value: Any) -> str:
    """The system of a well-formed scenario file. Raises `InvalidError` with every fault."""
    if type(value) is not dict:
        found = "an empty file" if value is None else fields.describe(value)
        raise invalid(f"Expected a mapping with `system` and `scenarios`, not {found}.")
    version = value.get("version")
    if type(version) is int and version > VERSION:
        raise invalid(f"This release reads version {VERSION}; upgrade Rulekeeper.", "version")
    if "system" not in value:
        known = [slot.key for slot in slots_of(ScenarioFile)]
        stray = [key for key in value if key not in known and key != "$schema"][:1]
        cause = f"A scenario file needs a `system`: {' or '.join(GAMES)}."
        raise invalid(" ".join([cause, *(unknown("field", key, known) for key in stray)]), *stray)
    try:
        system = str(fields.Name(SYSTEMS, "system").deserialize(value["system"]))
    except ValidationError as error:
        raise InvalidError(*faults_of(error)).under("system") from None
    # Editors find the JSON Schema of a JSON file under this key.
    own = {key: member for key, member in value.items() if key != "$schema"}
    try:
        scenario_schemas(system).load(ScenarioFile, own)
    except InvalidError as error:
        raise InvalidError(*map(_with_advice, error.faults)) from None
    return system


def _with_advice(fault: Fault) -> Fault:
    """Adds the cure for the slips that writers of homebrew make most."""
    advice = ""
    if fault.detail.startswith("Unknown") and "did you mean" not in fault.detail:
        match fault.path:
            case [*_, "do" | "odds", "type"]:
                advice = " A homebrew action is taken with `type: use` and `action: NAME`."
            case [*_, "when", int(), str()]:
                advice = " A tag has no space after its colon: YAML reads that as a mapping."
    return fault._replace(detail=fault.detail + advice)
