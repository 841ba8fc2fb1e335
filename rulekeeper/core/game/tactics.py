"""Checks a combatant's `tactic` and `reactions` against its game."""

import dataclasses
from collections.abc import Collection, Iterator
from typing import Any

from rulekeeper.core.errors import Fault, FieldPath, InvalidError
from rulekeeper.core.game.game import Game
from rulekeeper.core.model.serialization import slots_of
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.model.state import State
from rulekeeper.core.model.tactics import (
    DEFAULT,
    TACTICIAN_KEYS,
    ReactionPolicy,
    Tactic,
    TacticAttack,
)
from rulekeeper.core.names import match, quote, unknown


def _known(
    what: str, written: str, known: Collection[str], faults: list[Fault], path: FieldPath
) -> str:
    name = match(written, known)
    if name is None:
        faults.append(Fault(path, unknown(what, written, known)))
    return name or written


def read_reactions(
    game: Game[Any], written: dict[str, ReactionPolicy], faults: list[Fault]
) -> dict[str, ReactionPolicy]:
    known = [DEFAULT, *game.decision_names()]
    return {
        _known("decision", name, known, faults, ("reactions", name)): policy
        for name, policy in written.items()
    }


def read_tactic(game: Game[Any], written: Tactic, faults: list[Fault]) -> Tactic:
    """The tactic with the game's own spelling of each name."""
    if written.attack:
        faults += _attack_faults(game, written.attack)
    if written.is_tactician and game.tactician is None:
        faults.append(Fault(("tactic",), f"{game.name} has no tactician: use `basic`."))
    faults += _conflicts(written)
    spelt: dict[str, Any] = {}
    if written.reserve:
        spelt["reserve"] = {
            _known(
                "counter",
                name,
                (*game.point_fields, *game.counters),
                faults,
                ("tactic", "reserve", name),
            ): points
            for name, points in written.reserve.items()
        }
    for key in ("moves", "never", "only", "first"):
        if names := getattr(written, key):
            what, known = "move" if key == "moves" else "action", names_under(game, key)
            found = [
                _known(what, n, known, faults, ("tactic", key, i)) for i, n in enumerate(names)
            ]
            spelt[key] = tuple(dict.fromkeys(found))
    return copy_with(written, **spelt)


def names_under(game: Game[Any], key: str) -> Collection[str]:
    """What a tactic's `moves`, `never`, `only` or `first` may list."""
    if key == "moves":
        return game.moves
    return [*game.turn_choices(), *game.other_choices()] if key == "never" else game.turn_choices()


def require_playable(state: State[Any], actor: str | None = None) -> None:
    """Refuses a setting that would do nothing, in the actor's tactic or else in anyone's.

    A state may hold such a setting, as when a ward has left, so it is checked only for play.
    """
    by_id = {who.id: who for who in state.combatants}
    for index, who in enumerate(state.combatants):
        if who.tactic and actor in (None, who.id):
            ward = by_id.get(who.tactic.protect)
            is_ally = ward is not None and ward is not who and not ward.is_foe_of(who)
            if faults := list(idle_settings(who.tactic, has_ward=is_ally)):
                raise InvalidError(*faults).under("state", "combatants", index)


def idle_settings(tactic: Tactic, *, has_ward: bool) -> Iterator[Fault]:
    if tactic.protect and not has_ward:
        detail = f"`protect` names {quote(tactic.protect)}, who is not an ally in this fight."
        yield Fault(("tactic", "protect"), detail)
    if tactic.moves and not tactic.is_tactician:
        detail = "`moves` is for the tactician. Under `basic`, give the moves in `attack`."
        yield Fault(("tactic", "moves"), detail)


def _conflicts(tactic: Tactic) -> Iterator[Fault]:
    for key in TACTICIAN_KEYS if tactic.base == "basic" else ():
        if getattr(tactic, key) is not None:
            yield Fault(("tactic", key), f"`{key}` is for the tactician, and this is `basic`.")
    if tactic.protect and tactic.stance not in (None, "guard"):
        yield Fault(("tactic", "protect"), "`protect` needs the stance `guard`, or none.")


def _attack_faults(game: Game[Any], attack: TacticAttack) -> Iterator[Fault]:
    slots, stated = slots_of(game.command_handlers[attack.type].shape), attack.stated
    for name in sorted(stated.keys() - {slot.attribute for slot in slots}):
        yield Fault(("tactic", "attack", name), f"{attack.type} takes no {name}.")
    for slot in slots:
        if slot.default is dataclasses.MISSING and slot.attribute not in (
            *stated,
            "actor",
            "target",
        ):
            yield Fault(("tactic", "attack", slot.key), f"{attack.type} needs {slot.key}.")
