"""Fills in what the words of a command left unsaid, and refuses one that still lacks its point."""

import dataclasses
from typing import Final

from rulekeeper.core.errors import InvalidError, RefusedError
from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.serialization import slots_of
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime import doors
from rulekeeper.core.runtime.dice_source import Seeded
from rulekeeper.core.runtime.fight import Fight
from rulekeeper_schemas.parsing import gear, pairs
from rulekeeper_schemas.parsing.draft import (
    HEADINGS,
    ONE_COMBATANT,
    Draft,
    some_of,
)
from rulekeeper_schemas.parsing.phrases import PhraseReader
from rulekeeper_schemas.parsing.synonyms import Verb

_NEVER_ON_A_FOE_UNSAID: Final = ("adjust", "conditions", "edit", "give", "take")


def complete(reader: PhraseReader, given: dict[str, str], *, has_subject: bool) -> None:
    """`given` has the `key=value` pairs."""
    draft, verb = reader.draft, reader.verb
    if verb.type == "leave" and verb.sense and "actor" not in draft.command:
        raise draft.error("Say who is to be removed.")
    if verb.type == "rest" and draft.actor is None and not draft.setting.names_only:
        reader.read(["everyone"])
    _fill_in_actor(draft, verb, has_subject)
    if verb.type == "adjust" and not given:
        _refuse_to_heal_a_foe_unnamed(draft)
    _fill_in_target(draft)
    pairs.read_pairs(draft, given)
    reader.roles.finish()
    fill_in_weapon(draft, verb)
    if lack := _what_is_lacking(reader, given):
        raise draft.error(lack)
    if draft.faces:
        if draft.variants[1:] or reader.times > 1:
            raise draft.error("Dice go with one roll: give each command its own.")
        draft.put(["dice", str(draft.actor), _own_roll(draft)], draft.faces)


def _what_is_lacking(reader: PhraseReader, given: dict[str, str]) -> str | None:
    draft, command, kind = reader.draft, reader.command, reader.verb.type
    actor = draft.combatant(draft.actor)
    is_on_map = draft.state.map and actor and actor.at is not None
    is_stated = "hexes" in given or reader.said[-2:-1] == ["hexes"]
    if reader.roles.is_move and is_on_map and not (reader.roles.has_destination or is_stated):
        return "Say where: 'to' a cell or a name, 'away from' a name, or '2 east'."
    if "hexes" in command and not command.keys().isdisjoint(HEADINGS):
        return "It goes as far as is of use. To stop sooner, name the cell."
    if kind == "adjust" and not command.keys() & {"by", "set"}:
        return f"Say how much, as in '2 {draft.game.pools[0]}'."
    if kind == "give" and not draft.variants and command.keys() <= {"type", "actor", "target"}:
        return "Say what to give."
    if kind == "conditions" and not command.keys() & {"add", "remove"}:
        stored = (name for name, row in draft.game.conditions.items() if not row.derived)
        return f"Name a condition, such as {some_of(stored)}."
    if kind == "check" and "target" in command and "against" not in command:
        return f"Say which stat {draft.label(command['target'])} opposes it with."
    if reader.verb.sense == "item" and "item" not in command:
        return "Name a weapon to draw, or an action to prepare."
    target = draft.combatant(command.get("target"))
    is_throw = ("thrown", True) in reader.verb.fields or (
        "moves",
        {"throw": 1},
    ) in reader.verb.fields
    if is_throw and actor and target and not (target.is_foe_of(actor) or "at" in reader.said):
        return f"To hand it over, say 'give'. To attack, throw it 'at' {target.label}."
    is_said = "surprised" in given or any(word.startswith("surpris") for word in reader.said)
    if command.get("surprised") and not is_said:
        return "Everyone takes part. Name only those who are 'surprised'."
    return None


def fill_in_weapon(draft: Draft, verb: Verb) -> None:
    """Where the words have picked no attack, `shoot` does, or a weapon that was just drawn."""
    command, is_shot = draft.command, verb.sense == "shoot"
    if "ranged" not in draft.fields or command.keys() & {"weapon", "mode"}:
        return
    is_armed = "stat" not in command and verb.type not in ("use", "trigger_prepared")
    if is_armed and (drawn := gear.drawn_weapon(draft, to_shoot=is_shot)):
        command["weapon"] = drawn
    elif is_shot and is_armed and gear.has_bow(draft.combatant(draft.actor)):
        command["mode"] = "ranged"
    elif is_shot:
        command.setdefault("ranged", True)


def _own_roll(draft: Draft) -> str:
    """The key of the actor's first roll, found by trying the command with nobody reacting."""
    passive = tuple(
        [copy_with(who, reactions="never", rolls="auto") for who in draft.state.combatants]
    )
    fight = Fight(draft.game, copy_with(draft.state, combatants=passive), Seeded(""))
    command = draft.load(Command, {**draft.command, "force": True})
    try:
        fight.perform(command)
    except (RefusedError, InvalidError) as error:
        raise draft.error(f"Its dice cannot be placed: {error}") from None
    keys = [key for who, key in fight.used_dice if who == draft.actor and "@" not in key]
    if not keys:
        raise draft.error("The actor rolls no dice for that.")
    return keys[0]


def _fill_in_actor(draft: Draft, verb: Verb, has_subject: bool) -> None:
    command = draft.command
    if verb.sense == "self" and draft.actor:
        command.setdefault("target", draft.actor)
    if command["type"] == "door" and not has_subject and _is_gms_door(draft):
        return
    if "actor" in draft.fields and draft.actor and "side" not in command:
        command.setdefault("actor", draft.actor)


def _is_gms_door(draft: Draft) -> bool:
    """The GM's own line is an action only for someone who has the turn and is beside that door."""
    if "locked" in draft.command:
        return True
    actor = draft.combatant(draft.actor)
    beside = [door.id for door in doors.beside(draft.fight, actor)] if actor else []
    is_beside = draft.command["id"] in beside if "id" in draft.command else bool(beside)
    return not (is_beside or draft.setting.is_in_character)


def _refuse_to_heal_a_foe_unnamed(draft: Draft) -> None:
    """The caller's default target is usually whoever was last attacked."""
    actor, default = draft.combatant(draft.actor), draft.combatant(draft.setting.target)
    is_heal = any(amount > 0 for amount in draft.command.get("by", {}).values())
    if is_heal and "target" not in draft.command and actor and default and default.is_foe_of(actor):
        raise draft.error(f"Say whom to heal: the target, {default.label}, is a foe.")


def _fill_in_target(draft: Draft) -> None:
    command = draft.command
    slots = slots_of(draft.game.command_handlers[command["type"]].shape)
    required = [slot.key for slot in slots if slot.default is dataclasses.MISSING]
    takes_default = "target" in required or command["type"] == "cast"
    is_aimed = command.keys() & {"target", "targets", "area", "toward"}
    if takes_default and not is_aimed and (target := _default_target(draft, "target" in required)):
        command["target"] = target
        draft.understood.append(f"on {draft.label(target)}")
    for role in ONE_COMBATANT:
        if role in required and role not in command:
            among = (
                f": {some_of(name.label for name in draft.combatants)}"
                if draft.combatants
                else f", as {role}="
            )
            raise draft.error(f"It needs {'an' if role == 'actor' else 'a'} {role}{among}.")


def _default_target(draft: Draft, is_required: bool) -> str | None:
    """The foe whom the line last named, or else the caller's, or else the only foe still up."""
    game, setting, actor = draft.game, draft.setting, draft.combatant(draft.command.get("actor"))
    if not (actor and is_required) or draft.command["type"] in _NEVER_ON_A_FOE_UNSAID:
        return setting.target
    foes = [who for who in draft.state.combatants if who.is_foe_of(actor)]
    if any(who.id == setting.last_named for who in foes):
        return setting.last_named
    foes = [who for who in foes if not (game.is_down(who) or who.withheld)]
    foes = [who for who in foes if not game.is_out(who)] or foes
    return setting.target or (foes[0].id if len(foes) == 1 else None)
