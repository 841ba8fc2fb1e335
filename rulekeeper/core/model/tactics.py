"""How a combatant is to be played when nobody chooses for it."""

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Final, Literal

from rulekeeper.core.model.serialization import Slot, slots_of
from rulekeeper.core.model.shapes import (
    Id,
    Ids,
    Names,
    Points,
    Range,
    Shorthand,
    Size,
    Sparse,
    UserKey,
    copy_with,
)

ReactionPolicy = Literal["never", "auto", "ask"]
Reactions = ReactionPolicy | Annotated[dict[UserKey, ReactionPolicy], Size(0, 200)]
DEFAULT: Final = "default"
_SET_IN_PLAY: Final = frozenset({"type", "actor", "target", "dice", "choices", "force", "affected"})


@dataclass(frozen=True, kw_only=True)
class TacticAttack(Sparse):
    """A command without its actor and its target. It takes that command's own fields."""

    type: Annotated[str, "Which command this is."]

    @property
    def stated(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if value is not None}


Base = Literal[
    "basic", "tactician", "archer", "beast", "brute", "caster", "fodder", "guard", "skirmisher"
]
ActionNames = Annotated[tuple[UserKey, ...], Size(0, 50)]
Percent = Annotated[int, Range(0, 100)]

_TRICKS: Final = ("demoralize", "disarm", "feint", "grapple", "shove", "stun", "trip")
_SPEECH: Final = ("distract", "inspire", "taunt")
_SOLDIER: Final = {"never": _TRICKS, "first": ("get_up",)}
STYLES: Final[Mapping[str, dict[str, Any]]] = {
    "archer": {**_SOLDIER, "stance": "keep_range"},
    "beast": {
        **_SOLDIER,
        "never": (*_TRICKS, *_SPEECH, "focused_strike", "calm", "focus", "door"),
        "stance": "charge",
        "spend": "never",
    },
    "brute": {**_SOLDIER, "stance": "charge", "defend": "never"},
    "caster": {**_SOLDIER, "stance": "keep_range", "spend": "freely"},
    "fodder": {**_SOLDIER, "stance": "charge", "spend": "never", "flee_below": 60},
    "guard": {**_SOLDIER, "stance": "hold"},
    "skirmisher": {**_SOLDIER, "never": ("demoralize", "feint", "stun")},
}
"""The tactician's settings under each name. A game ignores the actions that it lacks."""
UNSAID: Final = {"defend": "when_it_pays", "spend": "sparingly", "flee_below": 0}
"""What these keys come to when neither a tactic nor its style gives them."""
SUMMARIES: Final[Mapping[Base, str]] = {
    "basic": "Walks up to the weakest foe and makes its plain attack, with no weighing of choices.",
    "tactician": "Weighs all that it can do, tricks included, and takes what gains most.",
    "archer": "Keeps its distance and shoots. It uses no tricks.",
    "beast": "Charges and attacks. It does not talk, open doors, use tricks or spend points.",
    "brute": "Charges and attacks, and never pays for a defence. It uses no tricks.",
    "caster": "Keeps its distance and spends its points freely. It uses no tricks.",
    "fodder": "Charges, spends no points, and flees once it is badly hurt. It uses no tricks.",
    "guard": "Holds its ground until its side is hurt. It uses no tricks.",
    "skirmisher": "Picks its target and where to stand, and uses some tricks.",
}
"""For a GM who is choosing one."""
WITHOUT_TACTIC: Final = (
    "With no tactic, advice and a played turn follow the tactician, automatic reactions follow "
    "`basic`, and a simulation uses the tactic that it is given."
)
TACTICIAN_KEYS: Final = (
    *("never", "only", "first", "stance", "protect"),
    *("defend", "spend", "heal_below", "flee_below"),
)


@dataclass(frozen=True, kw_only=True)
class Tactic(Sparse):
    """`basic`, the tactician or one of its styles, and the settings that adjust it."""

    bare = "base"

    base: Annotated[
        Base | None,
        "A style is the tactician with some of the other keys set. Null is `basic`, or the "
        "tactician if a key that only it takes is given.",
    ] = None
    attack: Annotated[
        TacticAttack | None, "Stands in for the plain attack whenever it is legal."
    ] = None
    target: Annotated[
        Literal["weakest", "strongest", "nearest"] | None,
        "Whom it attacks: the standing foe with the least or the most health, or the nearest.",
    ] = None
    focus: Annotated[Ids, "Foes whom it attacks before any other, in this order."] = ()
    reserve: Annotated[
        dict[UserKey, Points], Size(0, 20), "Points that its own turn leaves unspent, by counter."
    ] = field(default_factory=dict)
    moves: Annotated[
        tuple[UserKey, ...],
        Size(0, 20),
        "In 3d6, the moves that the tactician may use, one at a time and at the top level.",
    ] = ()
    never: Annotated[
        ActionNames | None,
        "Actions, reactions, spells and options that it does not use. `extra` is a bought die, "
        "and `extra_strength` is that of 3d6.",
    ] = None
    only: Annotated[ActionNames | None, "The only actions and spells that it aims at foes."] = None
    first: Annotated[
        ActionNames | None, "Actions and spells that it takes before any other, if not in force."
    ] = None
    stance: Annotated[
        Literal["charge", "hold", "keep_range", "guard"] | None,
        "How it moves on a map. Null weighs each move against what the foes can do back.",
    ] = None
    protect: Annotated[
        Id | None, "The ally whom it stays beside. It implies the stance `guard`."
    ] = None
    defend: Annotated[
        Literal["never", "when_it_pays", "always"] | None,
        "Whether it pays for a defence, Shrug Off or Karmic Resistance. Null is `when_it_pays`.",
    ] = None
    spend: Annotated[
        Literal["never", "sparingly", "freely"] | None,
        "How readily it spends points and Heroism. Null is `sparingly`.",
    ] = None
    heal_below: Annotated[
        Percent | None,
        "It heals a pool that is below this percent before all else, and no other. Null heals "
        "when that pays.",
    ] = None
    flee_below: Annotated[
        Percent | None, "With less than this percent of its health, it gives up the fight."
    ] = None

    @property
    def is_adjusted(self) -> bool:
        return bool(self.attack or self.target or self.focus or self.reserve)

    @property
    def is_tactician(self) -> bool:
        if self.base is None:
            return any(getattr(self, key) is not None for key in TACTICIAN_KEYS)
        return self.base != "basic"

    def in_force(self, key: str) -> Any:
        """The value that it plays by, whether stated, implied or left to the default."""
        value = getattr(self.settings, key)
        return UNSAID.get(key) if value is None else value

    @property
    def settings(self) -> "Tactic":
        """The tactic with what its style and its `protect` imply for the keys left out."""
        if self.base not in STYLES and not self.protect:
            return self
        implied = STYLES.get(self.base or "", {}) | ({"stance": "guard"} if self.protect else {})
        unsaid = {key: value for key, value in implied.items() if getattr(self, key) is None}
        return copy_with(self, **unsaid) if unsaid else self


NamedTactic = Annotated[Tactic, Shorthand("base")]


def policy_in(reactions: dict[str, ReactionPolicy], decision: str) -> ReactionPolicy:
    """A repeat, such as `smite#2`, follows the first."""
    return reactions.get(decision.partition("#")[0]) or reactions.get(DEFAULT, "never")


def _nullable(slot: Slot) -> Any:
    description = next(marker for marker in reversed(slot.markers) if isinstance(marker, str))
    return slot.hint if slot.default is None else Annotated[slot.hint | None, description]


def attack_shape(handlers: Mapping[str, Any]) -> type:
    """A game's `TacticAttack`, from the handlers of its commands."""
    types, fields = [], {}
    for name, handler in handlers.items():
        slots = {slot.attribute: slot for slot in slots_of(handler.shape)}
        if "actor" in slots and "target" in slots and name not in ("give", "take"):
            types.append(name)
            for attribute, slot in slots.items():
                if attribute not in _SET_IN_PLAY and attribute not in fields:
                    fields[attribute] = _nullable(slot)
    declared: list[Any] = [(name, hint, field(default=None)) for name, hint in fields.items()]
    declared.append(("type", Annotated[str, Names(tuple(types)), "Which command this is."]))
    shape = dataclasses.make_dataclass(
        "TacticAttack", declared, bases=(TacticAttack,), frozen=True, kw_only=True
    )
    shape.__doc__ = TacticAttack.__doc__
    return shape
