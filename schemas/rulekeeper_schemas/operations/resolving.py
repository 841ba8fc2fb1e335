"""The routes `resolve`, its three short forms, `options` and `import`."""

from typing import Any, Literal, cast

from rulekeeper import ShatteredWilds
from rulekeeper.core.errors import Fault, InvalidError, RefusedError, invalid
from rulekeeper.core.game import standalone_check
from rulekeeper.core.game.game import AnyGame, Destination
from rulekeeper.core.game.normalize import normalize
from rulekeeper.core.game.options import options
from rulekeeper.core.model.commands import Command, ConditionFields, DamageFields
from rulekeeper.core.model.serialization import slots_of, to_json
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.model.state import Combatant, State
from rulekeeper.core.players import rights
from rulekeeper.core.players.knowledge import known_state
from rulekeeper.core.resolve import Resolution, resolve
from rulekeeper.shattered_wilds.importing import importer
from rulekeeper.shattered_wilds.importing.props import Props
from rulekeeper.shattered_wilds.importing.share_string import read_share_string
from rulekeeper_schemas.operations import public_form, replies, requests
from rulekeeper_schemas.operations.explaining import skipped_effects
from rulekeeper_schemas.operations.wording import (
    briefed,
    command_result,
    narrated,
    prompt_of,
    told,
    unused_inputs,
)
from rulekeeper_schemas.validation.builder import request_schemas


def _status(resolution: Resolution[Any]) -> Literal["resolved", "pending"]:
    return "resolved" if resolution.prompt is None else "pending"


def resolve_commands(game: AnyGame, request: requests.ResolveRequest) -> replies.ResolveReply:
    everyone = public_form.everyone_in(request.state, request.commands)
    with public_form.with_public_messages(everyone, request.public):
        resolution = resolve(
            game, request.state, request.commands, request.seed, explain=request.explain
        )
    reply: replies.ResolveReply = {
        "status": _status(resolution),
        "seed": resolution.seed,
        "state": to_json(resolution.state),
        "derived": to_json(game.derive_all(resolution.state)),
        "results": [command_result(game, result) for result in resolution.results],
        "changes": to_json(resolution.changes),
        "prompt": prompt_of(game, resolution),
        "resume": to_json(resolution.resume),
        "public": None,
    }
    if request.explain:
        reply["skipped"] = skipped_effects(game, resolution)
    if request.public:
        question = reply["prompt"]["text"] if reply["prompt"] else None
        reply["public"] = public_form.public_form(game, request, resolution, question)
    return reply


def check(game: AnyGame, request: Any) -> replies.CheckReply:
    checked = standalone_check.check(game, request, request.seed, request.step)
    faces = {who: list(rolled) for (who, _), rolled in checked.dice.items()}
    return {
        "seed": checked.seed,
        "dice": faces["roller"],
        "opponent_dice": faces.get("opponent"),
        **narrated(game, checked.outcome, checked.events, game.stand_ins),
    }


def _command(game: AnyGame, name: str, own: type, request: Any, **more: Any) -> Command:
    shape: Any = game.command_handlers[name].shape
    shared = {slot.attribute for slot in slots_of(own)} & {s.attribute for s in slots_of(shape)}
    fields = {attribute: getattr(request, attribute) for attribute in shared}
    return shape(type=name, target=request.combatant.id, **fields, **more)  # type: ignore[no-any-return]


def _in_short_form(fault: Fault) -> Fault:
    if fault.path[0] == "state":
        return Fault(("combatant", *fault.path[3:]), fault.detail)
    path = fault.path[2:]
    if path[:1] == ("dice",):
        path = ("defense_dice" if path[2:] == ("defense",) else "dice",)
    return Fault(path, fault.detail)


def _on_combatant(
    game: AnyGame, request: requests.OnCombatant, command: Command
) -> replies.CombatantReply:
    state: State[Any] = State(combatants=(request.combatant,), step=request.step)
    try:
        resolution = resolve(game, state, [command], request.seed)
    except InvalidError as error:
        raise InvalidError(*map(_in_short_form, error.faults)) from None
    (result,), (combatant,) = resolution.results, resolution.state.combatants
    return {
        "status": _status(resolution),
        "seed": resolution.seed,
        "combatant": to_json(combatant),
        "derived": to_json(game.derive([combatant])[combatant.id]),
        "changes": to_json(resolution.changes),
        "dice": to_json(result.dice.get(combatant.id, {}).get(game.damage_purpose)),
        **told(game, result),
        **briefed(game, result),
        **unused_inputs(result),
        "prompt": prompt_of(game, resolution),
    }


def damage(game: AnyGame, request: requests.DamageRequest) -> replies.CombatantReply:
    who = request.combatant.id
    given = {game.damage_purpose: request.dice, "defense": getattr(request, "defense_dice", None)}
    faces = {purpose: each for purpose, each in given.items() if each}
    dice = {who: faces} if faces else {}
    own = game.shapes[DamageFields]
    command = _command(game, "damage", own, request, dice=dice, choices={who: request.choices})
    return _on_combatant(game, request, command)


def conditions(game: AnyGame, request: requests.ConditionsRequest) -> replies.CombatantReply:
    return _on_combatant(game, request, _command(game, "conditions", ConditionFields, request))


def _refusal(error: RefusedError | InvalidError) -> replies.Refusal:
    if isinstance(error, RefusedError):
        return {"code": error.code, "detail": error.detail, "rule": error.rule}
    return {"code": "invalid", "detail": str(error), "rule": None}


def _reachable(cell: Destination) -> replies.ReachableCell:
    return {"at": list(cell.at), "cost": cell.cost, "ap": cell.ap, "provokes": cell.provokes}


def list_options(game: AnyGame, request: requests.OptionsRequest) -> replies.OptionsReply:
    player, state = request.player, known_state(game, request.state, request.player)
    if player:
        rights.require_control(player, request.actor, "actor")
    withheld = request.public.withhold if request.public else ()
    target, offers = options(game, state, request.actor, request.target, withheld)
    if player:
        offers = [o for o in offers if rights.may_send(player, state, o.candidate.command)]
    everyone = list(state.combatants)
    return {
        "actor": request.actor,
        "target": target,
        "options": [
            {
                "type": candidate.command.type,
                "label": candidate.label,
                "kind": candidate.kind,
                "command": to_json(candidate.command),
                "available": refusal is None,
                "cost": dict(cost),
                "refusal": None if refusal is None else _refusal(refusal),
                "public_refusal": public_form.public_message(everyone, request.public, refusal)
                if refusal
                else None,
                "cells": None if cells is None else [_reachable(cell) for cell in cells],
                "targets": targets,
            }
            for candidate, cost, refusal, cells, targets in offers
        ],
    }


def import_character(game: AnyGame, request: requests.ImportRequest) -> replies.ImportReply:
    if (request.share_string is None) == (request.props is None):
        raise invalid("Give either share_string or props.", "share_string")
    try:
        return _imported(game, request)
    except InvalidError as error:
        source = "share_string" if request.props is None else "props"
        faults = [
            Fault((source,), f"In the character, {f.pointer}: {f.detail}" if f.path else f.detail)
            for f in error.faults
        ]
        raise InvalidError(*faults) from None


def _imported(game: AnyGame, request: requests.ImportRequest) -> replies.ImportReply:
    if request.props is None:
        props = read_share_string(request.share_string or "")
    else:
        props = Props(request.props.items())
    wilds = cast(ShatteredWilds, game)
    written = importer.read_character(props, request.id, wilds.edition)
    sheet = request_schemas(type(game)).load(Combatant, written)
    seated = copy_with(sheet, side=request.side, player=request.player, reactions=request.reactions)
    combatant = normalize(game, seated, clamp=True)
    return {
        "combatant": to_json(combatant),
        "derived": to_json(game.derive([combatant])[combatant.id]),
        "warnings": importer.warnings_for(props, combatant, wilds.spells),
    }
