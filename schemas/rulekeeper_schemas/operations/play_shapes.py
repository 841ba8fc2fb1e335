"""The request and the reply of `play`."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypedDict

from rulekeeper.core.model.commands import Change, Command, Key, LaterEntry
from rulekeeper.core.model.outcomes import Derived
from rulekeeper.core.model.shapes import Id, Mark, Size, Sparse
from rulekeeper.core.model.state import State
from rulekeeper.play import Agenda, Commands
from rulekeeper_schemas.operations import replies, requests
from rulekeeper_schemas.operations.text import MAX_TEXT
from rulekeeper_schemas.problems import Problem

Winner = Annotated[
    str | None, "The side, once it alone has someone who is not down, Withdrawing or fleeing."
]


@dataclass(frozen=True, kw_only=True)
class Pending(Sparse):
    """What waits for an answer. Keep it from players, and send it back once, unread."""

    seed: Annotated[str, Size(0, requests.MAX_SEED), "The seed, for a request that has none."]
    who: Annotated[Id, "Who was asked."]
    key: Annotated[Key, "What was asked."]
    rest: Annotated[Agenda, "The waiting command, and what is to follow it."]


@dataclass(kw_only=True)
class PlayRequest(requests.WithSeed):
    """What happens next at a table: one of `commands`, `text`, `turn` and `pending`."""

    state: requests.GivenState
    commands: Annotated[Commands | None, "Commands, which are played one at a time."] = None
    text: Annotated[
        Annotated[str, Size(0, MAX_TEXT)] | None,
        "A typed line, as `parse` reads it, or a question such as `status` or `map`.",
    ] = None
    actor: Annotated[
        Id | None,
        "With `text`, who acts unless it says. With `turn`, whose turn it has to be, or with no "
        "encounter who plays.",
    ] = None
    target: Annotated[Id | None, "With `text`, the target unless it names one."] = None
    turn: Annotated[bool, "Plays the current turn to its end, by that combatant's tactic."] = False
    pending: Annotated[Pending | None, "That of the last reply. Alone, it asks again."] = None
    answer: Annotated[
        Any,
        "With `pending`: an option's value, an object as in `choices`, a list of faces, or typed "
        "words such as `dodge` or `7 9`. `default` declines, or leaves a roll to the seed.",
    ] = None
    amend: Annotated[
        dict[str, Any] | None,
        Mark.OPTIONAL,
        "With `pending`, from the GM: fields to set on the waiting command, such as the `dodge` "
        "of a Hit. Null takes one away.",
    ] = None
    preview: Annotated[
        dict[str, Any] | None,
        Mark.OPTIONAL,
        "With `pending` and no `answer`, from the GM: an answer's fields but its `value`, such as "
        "`using` or `modifier`. The reply's `preview` has each option as it would then be.",
    ] = None
    player: requests.Sender = None
    fog: Annotated[
        bool, Mark.OPTIONAL, "Answers a player's typed question as `view` does with `fog`."
    ] = False
    events: Annotated[bool, "Adds `results`, `changes` and `derived` to the reply."] = False
    public: Annotated[
        requests.Audience | None,
        Mark.OPTIONAL,
        "Withholds further ids from `public`, and asks for a problem's `public_detail`.",
    ] = None


class PreviewedOption(replies.PromptOption):
    """One possible answer, with the fields of the request's `preview`."""

    refusal: Annotated[str | None, "Why it cannot be given with them."]


class PublicOption(replies.PromptOption):
    """One possible answer."""

    word: Annotated[str, "What to type to choose it."]


class PublicPrompt(TypedDict):
    """A question that players may see. It lacks `default`, which would foretell a roll."""

    kind: Annotated[Literal["choice", "roll"], "Whether it asks for an option or for faces."]
    who: Annotated[str, "The id of the combatant who is asked."]
    text: Annotated[str, "The question, in plain text."]
    options: Annotated[list[PublicOption], "What is on offer; empty for a roll."]
    count: Annotated[int | None, "For a roll, how many dice."]
    sides: Annotated[int | None, "For a roll, how many sides each has."]


class PublicEntry(TypedDict):
    """A command that players could tell was played."""

    brief: Annotated[str, "What it came to."]


class PublicPlay(TypedDict):
    """All that players may be shown of the reply."""

    say: Annotated[list[str], "Lines of plain text for the table's chat. There may be none."]
    played: Annotated[list[PublicEntry], "What was played in their sight."]
    prompt: Annotated[PublicPrompt | None, "Null too if one of the GM's secret creatures is asked."]
    winner: Annotated[
        str | None,
        "As `winner`, among those whom they know of. They cannot tell that the `hidden` flee.",
    ]
    results: Annotated[
        list[replies.PublicResult] | None,
        "With `events`, those of `results` that have something to show.",
    ]


class PlayResult(replies.CommandResult):
    """What one command did."""

    public: Annotated[
        replies.PublicResult | None, "Its member of `public.results`; null if nothing of it shows."
    ]


class Waiting(TypedDict, total=False):
    waiting: Annotated[
        Command, Mark.OPTIONAL, "With a prompt: the command that waits, with its dice and choices."
    ]
    preview: Annotated[
        list[PreviewedOption], Mark.OPTIONAL, "With `preview`: the prompt's options in that shape."
    ]


class PlayReply(Waiting):
    """What was played. Only `public` is for players; the rest is the host's."""

    seed: replies.Seed
    state: Annotated[State[Any], "The state after all that is in `played`."]
    played: Annotated[
        list[LaterEntry], "Each command that stays played, with its `brief`, as `undo` takes it."
    ]
    prompt: Annotated[replies.Prompt | None, "What is being asked, if play has stopped for that."]
    pending: Annotated[Pending | None, "With a prompt: send it back with the `answer`."]
    refused: Annotated[
        Problem | None, "Why play stopped, if a command was refused after others were played."
    ]
    winner: Winner
    say: Annotated[list[str], "The reply as lines of plain text, for the GM."]
    public: Annotated[PublicPlay, "The part for players."]
    results: Annotated[
        list[PlayResult] | None,
        "With `events`: one for each of `played`, then one for a command that waits.",
    ]
    changes: Annotated[list[Change] | None, "With `events`: what all of `played` changed."]
    derived: Annotated[
        dict[str, Derived] | None, "With `events`: what follows from each combatant's fields."
    ]
