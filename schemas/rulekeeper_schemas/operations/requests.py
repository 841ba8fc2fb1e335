"""The body of each request."""

import dataclasses
from dataclasses import dataclass, field
from functools import cache
from typing import Annotated, Any, Final, Literal

from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.model.commands import Answers, Command, ConditionFields, GivenFaces
from rulekeeper.core.model.rules import HouseRules
from rulekeeper.core.model.shapes import Id, Ids, Mark, Range, Size, Sparse, Step
from rulekeeper.core.model.state import Combatant, State
from rulekeeper.core.model.tactics import NamedTactic, Reactions
from rulekeeper.core.players.rights import Player
from rulekeeper.core.runtime.budget import MAX_ENTRIES
from rulekeeper.shattered_wilds.importing.props import MAX_PROPS

MAX_COMMANDS: Final = MAX_ENTRIES // 2
"""A simulated command logs an event and edits its actor, so no `replay` has more."""
MAX_SEED: Final = 200
MAX_REPLAY_SEED: Final = MAX_SEED + 20
"""A `replay` adds its fight's number to the seed."""
MAX_CHARACTER_TEXT: Final = 200_000

GivenState = Annotated[State[Any], "The fight as it stands."]
Sender = Annotated[Player | None, Mark.OPTIONAL, "The player who asks. Null is the GM."]


@dataclass(kw_only=True)
class WithRules:
    rules: Annotated[HouseRules | None, "House rules. The catalogue lists the keys."] = None


@dataclass(kw_only=True)
class RulesRequest(WithRules):
    """The house rules to describe the game under."""


@dataclass(kw_only=True)
class WithSeed(WithRules):
    seed: Annotated[
        Annotated[str, Size(0, MAX_SEED)] | None,
        "Decides every roll that is not given. If it is left out, one is drawn.",
    ] = None


@dataclass(kw_only=True)
class ShortForm(WithSeed):
    step: Annotated[Step, "For a caller that keeps one seed: a new step gives new dice."] = 0


@dataclass(kw_only=True)
class CheckRequest(ShortForm):
    """One roll, with no combatant."""


@dataclass(kw_only=True)
class OnCombatant(ShortForm):
    combatant: Annotated[Combatant, "Who it happens to."]


@dataclass(kw_only=True)
class DamageRequest(OnCombatant):
    """Damage for one combatant to absorb."""

    dice: Annotated[
        GivenFaces | None, "Real dice: the damage dice in 3d6, Shrug Off's in Shattered Wilds."
    ] = None
    choices: Annotated[Answers, "The combatant's answers, by decision."] = field(
        default_factory=dict
    )


@dataclass(kw_only=True)
class ConditionsRequest(OnCombatant, ConditionFields):
    """Conditions to add to one combatant, or to remove."""


@dataclass(kw_only=True)
class Audience(Sparse):
    """What players may not know, besides the `withheld` and the numbers of the `hidden`."""

    withhold: Annotated[
        Ids, "Those whom the words leave out. The rules treat them as seen, unlike the `withheld`."
    ] = ()
    fog: Annotated[
        bool,
        "The words of a result also leave out whoever no side with a `player` sees after it, and "
        "the GM's changes to the map.",
    ] = False


@dataclass(kw_only=True)
class ResolveRequest(WithSeed):
    """Commands to resolve in order, all or none."""

    seed: Annotated[
        Annotated[str, Size(0, MAX_REPLAY_SEED)] | None,
        "Decides every roll that is not given. If it is left out, one is drawn.",
    ] = None
    state: GivenState
    commands: Annotated[
        tuple[Command, ...], Size(0, MAX_COMMANDS), "With none, the state is validated and derived."
    ] = ()
    public: Annotated[Audience | None, Mark.OPTIONAL, "Asks for the reply's `public` form."] = None
    explain: Annotated[bool, Mark.OPTIONAL, "Asks for the reply's `skipped`."] = False


@dataclass(kw_only=True)
class OptionsRequest(WithRules):
    """Whose options to list."""

    state: GivenState
    actor: Annotated[Id, "The id of the combatant who would act."]
    target: Annotated[Id | None, "The id of its target; by default the first foe still up."] = None
    public: Annotated[Audience | None, Mark.OPTIONAL, "Asks for each `public_refusal`."] = None
    player: Sender = None


@dataclass(kw_only=True)
class OddsRequest(WithSeed):
    """One command to find the exact odds of. A seed is accepted, and has no effect."""

    state: GivenState
    command: Annotated[Command, "The command. Dice and choices that it gives are held fixed."]
    player: Sender = None


@dataclass(kw_only=True)
class SimulateRequest(WithSeed):
    """Whole fights to play."""

    state: Annotated[State[Any], "Where each fight starts. Every combatant needs a `side`."]
    fights: Annotated[int, Range(1, 10**7), "How many fights."] = 1000
    first_fight: Annotated[int, Range(0, 10**9), "The number of the first, counted from 0."] = 0
    max_rounds: Annotated[int, Range(1, 1000), "A fight longer than this is unfinished."] = 50
    reactions: Annotated[
        Literal["auto", "as_set"],
        "`auto` has everyone react by the tactic; `as_set` honours a combatant's `never`.",
    ] = "auto"
    tactic: Annotated[NamedTactic | None, "For those who name none; `basic` by default."] = None
    replay: Annotated[bool, "With `fights: 1`, adds that fight's `replay` and `events`."] = False


@dataclass(kw_only=True)
class ImportRequest(WithRules):
    """A character in one of the author's two formats."""

    share_string: Annotated[
        Annotated[str, Size(1, MAX_CHARACTER_TEXT)] | None, "As the character builder exports it."
    ] = None
    props: Annotated[
        Annotated[
            dict[Annotated[str, Size(0, 200)], Annotated[str, Size(0, MAX_CHARACTER_TEXT)]],
            Size(0, MAX_PROPS),
        ]
        | None,
        "In place of `share_string`: an actor's props in the author's Foundry system.",
    ] = None
    id: Annotated[Id | None, "The combatant's id; by default its name."] = None
    side: Annotated[Id | None, Mark.OPTIONAL, "Its side, such as `party`."] = None
    player: Annotated[bool, Mark.OPTIONAL, "Whether a player, rather than the GM, plays it."] = (
        False
    )
    reactions: Annotated[
        Reactions, Mark.OPTIONAL, "As on a combatant: `ask` lets its player choose its defences."
    ] = "never"


@cache
def with_game_fields(envelope: type, shared: type, game: type[AnyGame]) -> type:
    """A request that has the envelope's fields and those of the game's own `shared` shape."""
    own = game.shapes[shared]
    shape = dataclasses.make_dataclass(envelope.__name__, [], bases=(envelope, own), kw_only=True)
    shape.__doc__ = envelope.__doc__
    return shape
