"""The types of replies. They are plain JSON, so they can be stored and sent back as they are.

What differs between the games, such as a combatant or an outcome, is typed as `Json`.
"""

from typing import Any, Literal, TypedDict

Json = dict[str, Any]
Origin = Literal["book", "author", "assumed", "house"]
Status = Literal["resolved", "pending"]


class FieldFault(TypedDict):
    pointer: str
    detail: str


class Citation(TypedDict):
    rule: str
    origin: Origin


class Event(Citation):
    type: str
    who: str | None
    other: str | None
    facts: Json
    also: list[Citation]
    text: str
    public_text: str | None
    secret: bool


class Change(TypedDict):
    combatant: str | None
    field: str | None
    before: Any
    after: Any


class Unused(TypedDict):
    who: str
    key: str


class PromptOption(TypedDict):
    value: Any
    cost: dict[str, int]
    text: str


class Prompt(TypedDict):
    kind: Literal["choice", "roll"]
    command: int
    who: str
    key: str
    decision: str
    text: str
    options: list[PromptOption]
    default: Any
    count: int | None
    sides: int | None


class _Told(TypedDict):
    outcome: Json | None
    events: list[Event]
    summary: str
    public_summary: str


class _Leftovers(TypedDict):
    unused_dice: list[Unused]
    unused_choices: list[Unused]


class _Applied(_Told, _Leftovers):
    changes: list[Change]


class CommandResult(_Applied):
    dice: dict[str, dict[str, list[int]]]
    choices: dict[str, Json]


class ResolveReply(TypedDict):
    status: Status
    seed: str
    state: Json
    derived: dict[str, Json]
    results: list[CommandResult]
    changes: list[Change]
    prompt: Prompt | None
    resume: list[Json] | None


class CheckReply(_Told):
    seed: str
    dice: list[int]
    opponent_dice: list[int] | None


class CombatantReply(_Applied):
    status: Status
    seed: str
    combatant: Json
    derived: Json
    dice: list[int] | None
    prompt: Prompt | None


class ImportReply(TypedDict):
    combatant: Json
    derived: Json
    warnings: list[str]


class Obstacle(TypedDict):
    code: str
    detail: str
    rule: str | None


class CommandOption(TypedDict):
    type: str
    label: str
    kind: str
    command: Json
    available: bool
    cost: dict[str, int]
    refusal: Obstacle | None


class OptionsReply(TypedDict):
    actor: str
    target: str | None
    options: list[CommandOption]


class Probability(TypedDict):
    exact: str
    value: float


class AmountProbability(Probability):
    amount: int


class DamageOdds(TypedDict):
    mean: float
    mean_exact: str
    distribution: list[AmountProbability]


class OddsReply(_Leftovers):
    success: Probability | None
    damage: dict[str, dict[str, DamageOdds]]
    conditions: dict[str, dict[str, Probability]]
    assumptions: list[str]


class WinRate(TypedDict):
    value: float
    low: float
    high: float


class FightLength(TypedDict):
    rounds: int
    fights: int


class SimulateReply(TypedDict):
    seed: str
    first_fight: int
    fights: int
    wins: dict[str, int]
    draws: int
    unfinished: int
    total_rounds: int
    mean_rounds: float
    lengths: list[FightLength]
    downs: dict[str, int]
    win_rate: dict[str, WinRate]
    assumptions: list[str]
    replay: Json | None
    events: list[Event] | None


class RuleEntry(TypedDict):
    id: str
    origin: Origin
    summary: str
    keys: list[str]


class Catalogue(TypedDict):
    system: str
    name: str
    edition: str | None
    editions: list[str]
    die_sides: int
    pools: list[str]
    commands: list[str]
    decisions: list[str]
    stats: dict[str, str | None]
    actions: list[Json]
    conditions: list[Json]
    equipment: list[Json]
    tables: Json
    house_rules: list[Json]
    rules: list[RuleEntry]
    reaction_tactic: str
    turn_tactic: str


class SystemEntry(TypedDict):
    id: str
    name: str
    editions: list[str]


class SystemsReply(TypedDict):
    systems: list[SystemEntry]


class HealthReply(TypedDict):
    status: Literal["ok"]
    version: str
