"""The types of replies. They are plain JSON, so they can be stored and sent back as they are.

What differs between the games, such as a combatant or an outcome, is typed as `Json`.
"""

from typing import Any, Literal, NotRequired, TypedDict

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


class Forecast(TypedDict):
    text: str
    modifier: int | None
    chance: float | None
    damage: dict[str, float] | None


class PromptOption(TypedDict):
    value: Any
    cost: dict[str, int]
    text: str
    forecast: Forecast | None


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
    dice_names: list[str] | None


class _Told(TypedDict):
    outcome: Json | None
    events: list[Event]
    summary: str
    public_summary: str


class _Leftovers(TypedDict):
    unused_dice: list[Unused]
    unused_choices: list[Unused]


class _Briefed(_Told):
    brief: str
    public_brief: str


class _Applied(_Briefed, _Leftovers):
    changes: list[Change]


class ReplayedResult(_Briefed):
    differs: bool


class CommandResult(_Applied):
    dice: dict[str, dict[str, list[int]]]
    choices: dict[str, Json]
    later: list[Json] | None
    replayed: list[ReplayedResult] | None


class _Shown(TypedDict):
    outcome: Json | None
    events: list[Event]
    summary: str
    brief: str


class PublicReplay(_Shown):
    differs: bool


class PublicResult(_Shown):
    replayed: list[PublicReplay] | None


class PublicForm(TypedDict):
    results: list[PublicResult]
    prompt: str | None


class ResolveReply(TypedDict):
    status: Status
    seed: str
    state: Json
    derived: dict[str, Json]
    results: list[CommandResult]
    changes: list[Change]
    prompt: Prompt | None
    public: PublicForm | None
    resume: list[Json] | None


class ParseReply(TypedDict):
    commands: list[Json]
    understood: list[str]
    named: list[str]
    extras: dict[str, str]
    check: Json | None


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


class ImportMapReply(TypedDict):
    name: str
    map: Json
    warnings: list[str]


class ReachableCell(TypedDict):
    at: list[int]
    cost: int
    ap: int
    provokes: list[str]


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
    public_refusal: str | None
    cells: list[ReachableCell] | None
    targets: list[str] | None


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
    cost: dict[str, int]
    assumptions: list[str]


class ExpectedEffect(TypedDict):
    who: str
    field: str
    mean: float


class AdvisedCommand(TypedDict):
    command: Json
    label: str
    why: str
    chance: Probability | None
    cost: dict[str, int]
    effects: list[ExpectedEffect]
    value: float | None


class AdviseReply(TypedDict):
    actor: str
    tactic: Literal["basic", "tactician"]
    advice: list[AdvisedCommand]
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
    tactic: NotRequired[str]
    wins: dict[str, int]
    draws: int
    unfinished: int
    total_rounds: int
    mean_rounds: float
    lengths: list[FightLength]
    downs: dict[str, int]
    combatants: dict[str, dict[str, dict[str, int]]]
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
    bestiary: list[Json]
    tables: Json
    house_rules: list[Json]
    rules: list[RuleEntry]
    tactics: Json
    reaction_tactic: str
    turn_tactic: str
    feats: list[Json]
    spells: list[Json]
    vocabulary: Json


class SystemEntry(TypedDict):
    id: str
    name: str
    editions: list[str]


class SystemsReply(TypedDict):
    systems: list[SystemEntry]


class HealthReply(TypedDict):
    status: Literal["ok"]
    version: str
