"""The body of each reply. A documented key is always present, and null where it does not apply."""

from fractions import Fraction
from typing import Annotated, Any, Final, Literal, TypedDict

from rulekeeper.core.model.catalogue import Cost
from rulekeeper.core.model.choices import Answer, Value
from rulekeeper.core.model.commands import Change, Command, LaterEntry
from rulekeeper.core.model.outcomes import Derived, Outcome
from rulekeeper.core.model.rules import Origin
from rulekeeper.core.model.shapes import Mark, Shorthand
from rulekeeper.core.model.state import Combatant, State
from rulekeeper.core.narration.events import ToldEvent
from rulekeeper_schemas.operations.requests import ResolveRequest

Seed = Annotated[str, "The seed. The same request with it gives the same bytes."]
Status = Annotated[Literal["resolved", "pending"], "`pending` if a `prompt` awaits an answer."]
Changes = Annotated[list[Change], "What changed. An `undo` command takes this list."]
OwnDerived = Annotated[Derived, "What follows from the combatant's fields."]
Assumptions = Annotated[list[str], "What these figures take for granted."]

PLACES: Final = 4
"""The decimal places of every fraction in a reply."""


def rounded(value: Fraction | float) -> float:
    return round(float(value), PLACES)


class Narrated(TypedDict):
    outcome: Annotated[Outcome | None, "What it came to; null while it is pending."]
    events: Annotated[list[ToldEvent], "What happened, in order, each with its rule."]
    summary: Annotated[str, "The events as one line of plain text."]
    public_summary: Annotated[
        str, "The same, without the withheld, and with no number or die of the hidden."
    ]


class Briefed(TypedDict):
    brief: Annotated[str, "Who, what, the outcome, and every change of points or condition."]
    public_brief: Annotated[
        str, "The same, without the withheld, and with no number of the hidden."
    ]


class UnusedInput(TypedDict):
    """Something that was given and not needed."""

    who: Annotated[str, "Whose it was."]
    key: Annotated[str, "Its purpose or decision."]


class UnusedInputs(TypedDict):
    unused_dice: Annotated[list[UnusedInput], "Given dice that no rule asked for."]
    unused_choices: Annotated[
        list[UnusedInput], "Given answers that were not on offer or not needed."
    ]


class ReplayedResult(Narrated, Briefed):
    """How a later entry goes once the undone one is left out."""

    differs: Annotated[
        bool, "False if it does what it did, the same amounts off other points included."
    ]


class CommandResult(Narrated, Briefed, UnusedInputs):
    """What one command did."""

    dice: Annotated[dict[str, dict[str, list[int]]], "Every roll used: who, purpose, faces."]
    choices: Annotated[
        dict[str, dict[str, Annotated[Answer, Shorthand("value")]]],
        "Every answer used: who, decision, answer.",
    ]
    changes: Changes
    later: Annotated[
        list[LaterEntry] | None,
        "After an undo with `later`, those entries as they now stand. Keep them for the next undo.",
    ]
    replayed: Annotated[list[ReplayedResult] | None, "How each entry of `later` now goes."]


class Forecast(TypedDict):
    """The numbers that an answer leads to. None rests on a hidden combatant's."""

    text: Annotated[str, "In plain text, such as `+9 in place of +3; hit 31%, not 58%`."]
    modifier: Annotated[int | None, "That of the roll that follows; in 3d6, its target."]
    chance: Annotated[float | None, "That the command succeeds, to four decimal places."]
    damage: Annotated[dict[str, float] | None, "The mean damage to the one asked, by pool."]


class PromptOption(TypedDict):
    """One possible answer."""

    value: Annotated[Value, "What to send to choose it."]
    cost: Cost
    text: Annotated[str, "What it is, in plain text."]
    forecast: Annotated[Forecast | None, "What it leads to; null if there is nothing to tell."]


class Prompt(TypedDict):
    """A decision or a roll that the rules are waiting for."""

    kind: Annotated[Literal["choice", "roll"], "Whether the answer goes in `choices` or `dice`."]
    command: Annotated[int, "The index of the command that waits."]
    who: Annotated[str, "The id of the combatant who is asked."]
    key: Annotated[str, "The key to put the answer under."]
    decision: Annotated[str, "The key without its cause."]
    text: Annotated[str, "The question, in plain text."]
    options: Annotated[list[PromptOption], "What is on offer; empty for a roll."]
    default: Annotated[
        Value | list[int], "An answer for when nobody gives one: declining, or the seed's faces."
    ]
    count: Annotated[int | None, "For a roll, how many dice."]
    sides: Annotated[int | None, "For a roll, how many sides each has."]
    dice_names: Annotated[
        list[str] | None, "For a roll whose dice differ, what each face in order is: `extra`, say."
    ]


Prompted = Annotated[Prompt | None, "What is being asked, if the status is `pending`."]


class Shown(TypedDict):
    """What players may be shown of a result."""

    outcome: Annotated[Outcome | None, "Null if it involves someone hidden or withheld."]
    events: Annotated[list[ToldEvent], "The events that are left. A secret one has no `facts`."]
    summary: Annotated[str, "Those events as one line of plain text."]
    brief: Annotated[str, "The result in brief; empty if nothing of it may be shown."]


class PublicReplay(Shown):
    """What players may be shown of an entry that an undo played again."""

    differs: Annotated[bool, "False if it does what it did."]


class PublicResult(Shown):
    """What players may be shown of one command."""

    replayed: Annotated[list[PublicReplay] | None, "For an undo with `later`, those entries."]


class PublicForm(TypedDict):
    """The reply for players' eyes."""

    results: Annotated[list[PublicResult], "One for each of `results`."]
    prompt: Annotated[
        str | None, "The question, unless there is none or it is asked of the withheld."
    ]


class SkippedEffect(TypedDict):
    """An effect whose trigger came, and which did not apply."""

    command: Annotated[int, "The index of the command."]
    who: Annotated[str, "The id of its bearer."]
    rule: Annotated[str, "The rule id of its feat, condition or the like."]
    origin: Annotated[Origin, "The origin of that rule."]
    effect: Annotated[int, "Its place among that rule's `effects`, counted from 0."]
    trigger: Annotated[str, "Its trigger."]
    why: Annotated[str, "The first tag that did not hold, or another cause, in plain text."]


class Explained(TypedDict, total=False):
    skipped: Annotated[
        list[SkippedEffect], Mark.OPTIONAL, "Only if the request has `explain`. It is for the GM."
    ]


class ResolveReply(Explained):
    """The state after the commands, and how it came about."""

    status: Status
    seed: Seed
    state: Annotated[State[Any], "The new state; while pending, the old one."]
    derived: Annotated[dict[str, Derived], "What follows from each combatant's fields, by id."]
    results: Annotated[list[CommandResult], "One for each command, up to any that is pending."]
    changes: Changes
    prompt: Prompted
    public: Annotated[PublicForm | None, "The form for players, if the request has `public`."]
    resume: Annotated[
        list[Command] | None,
        "If pending, the commands with every die and choice so far. Add the answer and send them "
        "with the seed and the current state.",
    ]


class CheckReply(Narrated):
    """One roll."""

    seed: Seed
    dice: Annotated[list[int], "The roller's faces."]
    opponent_dice: Annotated[list[int] | None, "The opponent's faces, if there was one."]


class CombatantReply(Narrated, Briefed, UnusedInputs):
    """One combatant afterwards."""

    status: Status
    seed: Seed
    combatant: Annotated[Combatant, "The combatant; while pending, unchanged."]
    derived: OwnDerived
    changes: Changes
    dice: Annotated[list[int] | None, "The faces of its damage or Shrug Off roll, if it made one."]
    prompt: Prompted


class ImportReply(TypedDict):
    """A character, ready to be put in a state."""

    combatant: Annotated[Combatant, "The character, with final stats."]
    derived: OwnDerived
    warnings: Annotated[list[str], "What was not applied, such as feats."]


class Refusal(TypedDict):
    """Why a command would be refused."""

    code: Annotated[str, "The `code` that `resolve` would answer with."]
    detail: Annotated[str, "The cause, in plain text."]
    rule: Annotated[str | None, "The id of the rule that says no."]


class ReachableCell(TypedDict):
    """Somewhere that a move can end."""

    at: Annotated[list[int], "The cell, to send as `to`."]
    cost: Annotated[int, "The Movement that the best path to it takes."]
    ap: Annotated[int, "What the action then costs in AP."]
    provokes: Annotated[list[str], "The ids of those who get an Opportunity Attack on the way."]


class CommandOption(TypedDict):
    """A command that the actor might try."""

    type: Annotated[str, "The command's `type`."]
    label: Annotated[str, "Its name for people."]
    kind: Annotated[str, "Its group, such as `attack` or `movement`."]
    command: Annotated[Command, "The command that was tried, ready to send to `resolve`."]
    available: Annotated[bool, "Whether that command works now."]
    cost: Cost
    refusal: Annotated[Refusal | None, "Why not, if it does not."]
    public_refusal: Annotated[str | None, "That for players, if the request has `public`."]
    cells: Annotated[
        list[ReachableCell] | None,
        "For a move that is available on a map, where it can go for at most 24 Movement.",
    ]
    targets: Annotated[list[str] | None, "For an attack on a map, the foes whom it can reach."]


class OptionsReply(TypedDict):
    """What an actor may do now."""

    actor: Annotated[str, "The actor's id."]
    target: Annotated[str | None, "The id of the target that was tried."]
    options: Annotated[list[CommandOption], "Each command, with its cost or why not."]


class Probability(TypedDict):
    """An exact probability."""

    exact: Annotated[str, "The fraction in lowest terms, such as `41/144` or `1/1`."]
    value: Annotated[float, "The same, to four decimal places."]


class AmountProbability(Probability):
    """The chance of exactly one amount."""

    amount: Annotated[int, "The amount."]


class DamageOdds(TypedDict):
    """The damage to one pool."""

    mean: Annotated[float, "The average, to four decimal places."]
    mean_exact: Annotated[str, "The average as a fraction."]
    distribution: Annotated[list[AmountProbability], "Each possible amount, least first."]


class OddsReply(UnusedInputs):
    """The exact odds of a command."""

    success: Annotated[Probability | None, "Of `outcome.success`; null if that can be null."]
    damage: Annotated[
        dict[str, dict[str, DamageOdds]], "Who, then pool: for the target and all who can be hurt."
    ]
    conditions: Annotated[
        dict[str, dict[str, Probability]], "Who, then name: the chance of it being in force after."
    ]
    cost: Cost
    assumptions: Assumptions


class WinRate(TypedDict):
    """A share of all the fights, with its 95% Wilson interval."""

    value: Annotated[float, "Wins over fights."]
    low: Annotated[float, "The lower end of the interval."]
    high: Annotated[float, "The upper end of the interval."]


class FightLength(TypedDict):
    """How many fights lasted this long."""

    rounds: Annotated[int, "The length in rounds."]
    fights: Annotated[int, "How many fights."]


class CombatantTotals(TypedDict):
    """What one combatant did and suffered, added up over the fights."""

    damage_dealt: Annotated[dict[str, int], "To others, by pool, before any floor on points."]
    damage_taken: Annotated[dict[str, int], "By pool, likewise. Costs are not damage."]
    points_left: Annotated[dict[str, int], "By pool, as each fight ended; none if below 0."]
    actions: Annotated[dict[str, int], "Times that it took each action or reaction."]
    feats: Annotated[dict[str, int], "Times that it chose to use each feat. None is passive."]


class SimulateReply(TypedDict):
    """Counts over whole fights. Those of separate ranges with one seed add up exactly."""

    seed: Seed
    first_fight: Annotated[int, "The number of the first fight."]
    fights: Annotated[int, "How many were played."]
    tactic: Annotated[str, Mark.OPTIONAL, "The `base` of the tactic for those who name none."]
    wins: Annotated[dict[str, int], "Fights won, by side."]
    draws: Annotated[int, "Fights that left nobody standing."]
    unfinished: Annotated[int, "Fights stopped at `max_rounds`."]
    total_rounds: Annotated[int, "Rounds played in all."]
    mean_rounds: Annotated[float, "Rounds in an average fight."]
    lengths: Annotated[list[FightLength], "The fights by length, shortest first."]
    downs: Annotated[dict[str, int], "Fights that it ended out of, by combatant."]
    combatants: Annotated[dict[str, CombatantTotals], "By id. Divide by `fights` for a mean."]
    win_rate: Annotated[dict[str, WinRate], "By side."]
    assumptions: Assumptions
    replay: Annotated[
        ResolveRequest | None,
        "If asked for, a `resolve` request of the fight, with every decision in `choices`.",
    ]
    events: Annotated[list[ToldEvent] | None, "If a replay was asked for, its events."]


class SystemEntry(TypedDict):
    """One game."""

    id: Annotated[str, "Its `{system}` in routes."]
    name: Annotated[str, "Its name."]
    editions: Annotated[list[str], "Its editions, the default first; empty if it has only one."]


class SystemsReply(TypedDict):
    """The games that the service resolves."""

    systems: Annotated[list[SystemEntry], "The games."]


class HealthReply(TypedDict):
    """The service is up."""

    status: Annotated[Literal["ok"], "Always `ok`."]
    version: Annotated[str, "The release of Rulekeeper."]
