"""The body of each reply. A documented key is always present, and null where it does not apply."""

from typing import Annotated, Any, Literal, TypedDict

from rulekeeper.core.catalogue import Cost
from rulekeeper.core.choices import Answer, Value
from rulekeeper.core.commands import Change, Command
from rulekeeper.core.game import Derived, Outcome
from rulekeeper.core.narration import ToldEvent
from rulekeeper.core.shapes import Shorthand
from rulekeeper.core.state import Combatant, State
from rulekeeper_schemas.requests import ResolveRequest

Seed = Annotated[str, "The seed. The same request with it gives the same bytes."]
Status = Annotated[Literal["resolved", "pending"], "`pending` if a `prompt` awaits an answer."]
Changes = Annotated[list[Change], "What changed. An `undo` command takes this list."]
OwnDerived = Annotated[Derived, "What follows from the combatant's fields."]
Assumptions = Annotated[list[str], "What these figures take for granted."]


class Told(TypedDict):
    outcome: Annotated[Outcome | None, "What it came to; null while it is pending."]
    events: Annotated[list[ToldEvent], "What happened, in order, each with its rule."]
    summary: Annotated[str, "The events as one line of plain text."]
    public_summary: Annotated[str, "The same, with no number or die of a hidden combatant."]


class Unused(TypedDict):
    """Something that was given and not needed."""

    who: Annotated[str, "Whose it was."]
    key: Annotated[str, "Its purpose or decision."]


class Leftovers(TypedDict):
    unused_dice: Annotated[list[Unused], "Given dice that no rule asked for."]
    unused_choices: Annotated[list[Unused], "Given answers that were not on offer or not needed."]


class CommandResult(Told, Leftovers):
    """What one command did."""

    dice: Annotated[dict[str, dict[str, list[int]]], "Every roll used: who, purpose, faces."]
    choices: Annotated[
        dict[str, dict[str, Annotated[Answer, Shorthand("value")]]],
        "Every answer used: who, decision, answer.",
    ]
    changes: Changes


class PromptOption(TypedDict):
    """One possible answer."""

    value: Annotated[Value, "What to send to choose it."]
    cost: Cost
    text: Annotated[str, "What it is, in plain text."]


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


Prompted = Annotated[Prompt | None, "What is being asked, if the status is `pending`."]


class ResolveReply(TypedDict):
    """The state after the commands, and how it came about."""

    status: Status
    seed: Seed
    state: Annotated[State[Any], "The new state; while pending, the old one."]
    derived: Annotated[dict[str, Derived], "What follows from each combatant's fields, by id."]
    results: Annotated[list[CommandResult], "One for each command, up to any that is pending."]
    changes: Changes
    prompt: Prompted
    resume: Annotated[
        list[Command] | None,
        "If pending, the commands with every die and choice so far. Add the answer and send them "
        "with the seed and the current state.",
    ]


class CheckReply(Told):
    """One roll."""

    seed: Seed
    dice: Annotated[list[int], "The roller's faces."]
    opponent_dice: Annotated[list[int] | None, "The opponent's faces, if there was one."]


class CombatantReply(Told, Leftovers):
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


class Obstacle(TypedDict):
    """Why a command would be refused."""

    code: Annotated[str, "The `code` that `resolve` would answer with."]
    detail: Annotated[str, "The cause, in plain text."]
    rule: Annotated[str | None, "The id of the rule that says no."]


class CommandOption(TypedDict):
    """A command that the actor might try."""

    type: Annotated[str, "The command's `type`."]
    label: Annotated[str, "Its name for people."]
    kind: Annotated[str, "Its group, such as `attack` or `movement`."]
    command: Annotated[Command, "The command that was tried, ready to send to `resolve`."]
    available: Annotated[bool, "Whether that command works now."]
    cost: Cost
    refusal: Annotated[Obstacle | None, "Why not, if it does not."]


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


class OddsReply(Leftovers):
    """The exact odds of a command."""

    success: Annotated[Probability | None, "Of `outcome.success`; null if that can be null."]
    damage: Annotated[
        dict[str, dict[str, DamageOdds]], "Who, then pool: for the target and all who can be hurt."
    ]
    conditions: Annotated[
        dict[str, dict[str, Probability]], "Who, then name: the chance of it being in force after."
    ]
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


class SimulateReply(TypedDict):
    """Counts over whole fights. Those of separate ranges with one seed add up exactly."""

    seed: Seed
    first_fight: Annotated[int, "The number of the first fight."]
    fights: Annotated[int, "How many were played."]
    wins: Annotated[dict[str, int], "Fights won, by side."]
    draws: Annotated[int, "Fights that left nobody standing."]
    unfinished: Annotated[int, "Fights stopped at `max_rounds`."]
    total_rounds: Annotated[int, "Rounds played in all."]
    mean_rounds: Annotated[float, "Rounds in an average fight."]
    lengths: Annotated[list[FightLength], "The fights by length, shortest first."]
    downs: Annotated[dict[str, int], "Fights that it ended out of, by combatant."]
    win_rate: Annotated[dict[str, WinRate], "By side."]
    assumptions: Assumptions
    replay: Annotated[ResolveRequest | None, "If asked for, a `resolve` request of the fight."]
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
