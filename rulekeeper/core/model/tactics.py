"""How a combatant is to be played when nobody chooses for it."""

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Final, Literal

from rulekeeper.core.model.serialization import Slot, slots_of
from rulekeeper.core.model.shapes import Ids, Names, Points, Shorthand, Size, Sparse, UserKey

ReactionPolicy = Literal["never", "auto", "ask"]
Reactions = ReactionPolicy | Annotated[dict[UserKey, ReactionPolicy], Size(0, 200)]
DEFAULT: Final = "default"
_SET_IN_PLAY: Final = frozenset({"type", "actor", "target", "dice", "choices", "force"})


@dataclass(frozen=True, kw_only=True)
class TacticAttack(Sparse):
    """A command without its actor and its target. It takes that command's own fields."""

    type: Annotated[str, "Which command this is."]

    @property
    def stated(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if value is not None}


@dataclass(frozen=True, kw_only=True)
class Tactic(Sparse):
    """One of the two tactics, and how it is adjusted."""

    bare = "base"

    base: Annotated[Literal["basic", "tactician"] | None, "Which one; `basic` if null."] = None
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
        tuple[UserKey, ...], Size(0, 20), "In 3d6, the moves that the tactician may use."
    ] = ()

    @property
    def is_adjusted(self) -> bool:
        return bool(self.attack or self.target or self.focus or self.reserve)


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
        if "actor" in slots and "target" in slots:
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
