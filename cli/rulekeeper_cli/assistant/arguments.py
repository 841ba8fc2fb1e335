"""Each tool's arguments. A shape's docstring is its tool's description."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from rulekeeper.core.model.shapes import Id, Range, Size
from rulekeeper_schemas.operations.requests import MAX_CHARACTER_TEXT
from rulekeeper_schemas.operations.text import MAX_TEXT

Line = Annotated[str, Size(1, MAX_TEXT)]
Object = dict[str, Any]
System = Literal["shattered-wilds", "3d6"]


@dataclass(kw_only=True)
class InFight:
    fight: Annotated[Id, "The fight's name."]


@dataclass(kw_only=True)
class StartFight:
    """Starts and saves a new fight: an empty one of `system`, or the user's fight `file`. Then add
    characters and any map, add foes with `play`, and play `start encounter`."""

    fight: Annotated[Id, "A new name, of letters, digits and spaces."]
    system: Annotated[System | None, "The game."] = None
    edition: Annotated[Id | None, "With shattered-wilds: 2025-07 (the default) or 2026-02."] = None
    file: Annotated[Id | None, "A .yaml, .yml or .json fight file in the server's folder."] = None


@dataclass(kw_only=True)
class AddCharacter(InFight):
    """Adds a character from one of `sheet`, `share_string` and `file`. For a foe of the bestiary,
    `play` a line such as `add 3 goblins`."""

    sheet: Annotated[
        Object | None,
        "A combatant with an `id`. `look_up` a foe such as bandit for the game's fields, or start "
        'from one: {"id": "Ada", "template": "guard"}.',
    ] = None
    share_string: Annotated[
        Annotated[str, Size(1, MAX_CHARACTER_TEXT)] | None,
        "A Shattered Wilds character, as its builder exports it.",
    ] = None
    file: Annotated[Id | None, "A .txt file with a share string, in the server's folder."] = None
    side: Annotated[Id | None, "By default the sheet's, or else party."] = None
    player: Annotated[
        bool | None,
        "Whether a person plays it, and is asked for its reactions. By default the sheet says, or "
        "else it is true.",
    ] = None


@dataclass(kw_only=True)
class ImportMap(InFight):
    """Gives the fight a map from `text` or `file`, and takes everyone off any old one. Then `play`
    lines such as `place Ada at C4`."""

    text: Annotated[
        Annotated[str, Size(1, 100_000)] | None,
        "A room in rows of characters: # solid, . floor, = low, ~ water, : difficult, + door.",
    ] = None
    file: Annotated[Id | None, "A .dd2vtt, .df2vtt or .uvtt file in the server's folder."] = None


@dataclass(kw_only=True)
class Play(InFight):
    """Plays a typed `line`, or `commands`, by the rules. The server rolls all dice. Whoever has the
    turn acts, unless the line starts with another's name. The line `help` lists what can be typed.
    If the result ends in a question, use `answer`."""

    line: Annotated[
        Line | None,
        "Such as `start encounter`, `move to goblin 1; attack goblin 1` or `end turn`.",
    ] = None
    commands: Annotated[
        Annotated[tuple[Object, ...], Size(1, 10)] | None, "Commands as `advise` gives them."
    ] = None


@dataclass(kw_only=True)
class PlayTurns(InFight):
    """Has the monsters play by their own tactics, up to a player's turn or a question. It stops
    early to keep the result short: call it again if a monster still has the turn."""

    actor: Annotated[
        Id | None, "Plays only the turn of this id, who must have it and may be a player."
    ] = None


@dataclass(kw_only=True)
class Answer(InFight):
    """Answers the open question, such as how to defend, and plays on. Put a player's question to
    that player first."""

    answer: Annotated[Line, "An option's word, such as `dodge`; for dice, `roll`."]


@dataclass(kw_only=True)
class Look:
    """Shows the map, everyone's points and conditions, the turn and any open question, secrets
    included. With no fight, it lists the saved ones. Give at most one of the other arguments."""

    fight: Annotated[Id | None, "The fight's name."] = None
    sheet: Annotated[Id | None, "Shows the whole sheet of this name or id instead."] = None
    seen_by: Annotated[Id | None, "Shows only what this character's player may know."] = None
    log: Annotated[
        Annotated[int, Range(1, 50)] | None, "Shows this many of the last commands instead."
    ] = None


@dataclass(kw_only=True)
class Odds(InFight):
    """The exact odds of one command, which is not played."""

    line: Annotated[Line, "As for `play`, such as `attack goblin 1`."]


@dataclass(kw_only=True)
class Advise(InFight):
    """The three best things to do for whoever has the turn, with reasons."""


@dataclass(kw_only=True)
class Difficulty(InFight):
    """How hard the fight is for the party from here, by simulating it. It takes seconds."""


@dataclass(kw_only=True)
class LookUp:
    """Looks up a rule, action, condition, feat, spell, item or foe. Give `fight`, for its own house
    rules, or `system`."""

    query: Annotated[
        Id,
        "A name, a rule's id or some words. `actions`, `conditions`, `feats`, `spells`, "
        "`equipment` and `bestiary` list those.",
    ]
    fight: Annotated[Id | None, "The fight's name."] = None
    system: Annotated[System | None, "The game."] = None


@dataclass(kw_only=True)
class Undo(InFight):
    """Takes back the last command. Unless the user has allowed it, one that rolled dice stands."""
