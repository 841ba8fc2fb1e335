"""The routes that play: `resolve`, its three short forms, `options` and `import`."""

from collections.abc import Iterable
from typing import Any, Literal

from rulekeeper.core import quick
from rulekeeper.core.admission import admit
from rulekeeper.core.commands import Command, ConditionFields, DamageFields
from rulekeeper.core.errors import Fault, InvalidError, RefusedError, invalid
from rulekeeper.core.events import Event, one_line
from rulekeeper.core.game import AnyGame, Outcome
from rulekeeper.core.layout import plain, slots_of
from rulekeeper.core.narration import narrate, public_summary, summary
from rulekeeper.core.options import options
from rulekeeper.core.resolve import Resolution, Result, resolve
from rulekeeper.core.sentences import field_name
from rulekeeper.core.state import Combatant, State
from rulekeeper.odds import Odds
from rulekeeper.shattered_wilds import importer
from rulekeeper_schemas import replies, requests
from rulekeeper_schemas.builder import request_schemas


def _told(
    game: AnyGame, outcome: Outcome | None, events: Iterable[Event], cast: Any
) -> replies.Told:
    told = narrate(game, events, cast)
    return {
        "outcome": plain(outcome),
        "events": told,
        "summary": summary(told),
        "public_summary": public_summary(told),
    }


def leftovers(result: Result | Odds) -> replies.Leftovers:
    return {
        "unused_dice": [{"who": who, "key": key} for who, key in result.unused_dice],
        "unused_choices": [{"who": who, "key": key} for who, key in result.unused_choices],
    }


def _status(resolution: Resolution[Any]) -> Literal["resolved", "pending"]:
    return "resolved" if resolution.prompt is None else "pending"


def _prompt(resolution: Resolution[Any]) -> replies.Prompt | None:
    prompt = resolution.prompt
    if prompt is None:
        return None
    name, topic = resolution.results[-1].cast[prompt.who].label, field_name(prompt.decision)
    dice = prompt.dice
    if dice:
        text = f"{name}: roll {dice.count}d{dice.sides} for {topic}."
    else:
        text = f"{name}: {topic} {prompt.occasion}".rstrip() + "?"
    return {
        "kind": prompt.kind,
        "command": len(resolution.results) - 1,
        "who": prompt.who,
        "key": prompt.key,
        "decision": prompt.decision,
        "text": one_line(text),
        "options": [
            {"value": plain(option.value), "cost": dict(option.cost), "text": one_line(option.text)}
            for option in prompt.options
        ],
        "default": plain(prompt.default),
        "count": dice.count if dice else None,
        "sides": dice.sides if dice else None,
    }


def resolve_commands(game: AnyGame, request: requests.ResolveRequest) -> replies.ResolveReply:
    resolution = resolve(game, request.state, request.commands, request.seed)
    return {
        "status": _status(resolution),
        "seed": resolution.seed,
        "state": plain(resolution.state),
        "derived": plain(game.derive(resolution.state.combatants)),
        "results": [
            {
                **_told(game, result.outcome, result.events, result.cast),
                "dice": plain(result.dice),
                "choices": plain(result.choices),
                **leftovers(result),
                "changes": plain(result.changes),
            }
            for result in resolution.results
        ],
        "changes": plain(resolution.changes),
        "prompt": _prompt(resolution),
        "resume": plain(resolution.resume),
    }


def check(game: AnyGame, request: Any) -> replies.CheckReply:
    checked = quick.check(game, request, request.seed, request.step)
    faces = {who: list(rolled) for (who, _), rolled in checked.dice.items()}
    return {
        "seed": checked.seed,
        "dice": faces["roller"],
        "opponent_dice": faces.get("opponent"),
        **_told(game, checked.outcome, checked.events, game.bystanders),
    }


def _command(game: AnyGame, verb: str, own: type, request: Any, **more: Any) -> Command:
    fields = {slot.attribute: getattr(request, slot.attribute) for slot in slots_of(own)}
    shape: Any = game.verbs[verb].shape
    return shape(type=verb, target=request.combatant.id, **fields, **more)  # type: ignore[no-any-return]


def _in_short_form(fault: Fault) -> Fault:
    if fault.path[0] == "state":
        return Fault(("combatant", *fault.path[3:]), fault.detail)
    path = fault.path[2:]
    return Fault(path[:1] if path[:1] == ("dice",) else path, fault.detail)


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
        "combatant": plain(combatant),
        "derived": plain(game.derive([combatant])[combatant.id]),
        "changes": plain(resolution.changes),
        "dice": plain(result.dice.get(combatant.id, {}).get(game.damage_purpose)),
        **_told(game, result.outcome, result.events, result.cast),
        **leftovers(result),
        "prompt": _prompt(resolution),
    }


def damage(game: AnyGame, request: requests.DamageRequest) -> replies.CombatantReply:
    who = request.combatant.id
    dice = {who: {game.damage_purpose: request.dice}} if request.dice else {}
    own = game.shapes[DamageFields]
    command = _command(game, "damage", own, request, dice=dice, choices={who: request.choices})
    return _on_combatant(game, request, command)


def conditions(game: AnyGame, request: requests.ConditionsRequest) -> replies.CombatantReply:
    return _on_combatant(game, request, _command(game, "conditions", ConditionFields, request))


def _obstacle(error: RefusedError | InvalidError) -> replies.Obstacle:
    if isinstance(error, RefusedError):
        return {"code": error.code, "detail": error.detail, "rule": error.rule}
    return {"code": "invalid", "detail": str(error), "rule": None}


def list_options(game: AnyGame, request: requests.OptionsRequest) -> replies.OptionsReply:
    target, offers = options(game, request.state, request.actor, request.target)
    return {
        "actor": request.actor,
        "target": target,
        "options": [
            {
                "type": candidate.command.type,
                "label": candidate.label,
                "kind": candidate.kind,
                "command": plain(candidate.command),
                "available": obstacle is None,
                "cost": dict(cost),
                "refusal": None if obstacle is None else _obstacle(obstacle),
            }
            for candidate, cost, obstacle in offers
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
        pairs = importer.decode_share_string(request.share_string or "")
    else:
        pairs = list(request.props.items())
    written, warnings = importer.import_character(pairs, request.id, game.conditions)
    combatant = admit(game, request_schemas(type(game)).load(Combatant, written), clamp=True)
    for pool, key in importer.POINT_KEYS.items():
        if (kept := getattr(combatant, pool)) < written.get(pool, 0):
            warnings.append(f"{key} is {written[pool]}, above the maximum; it is taken as {kept}.")
    return {
        "combatant": plain(combatant),
        "derived": plain(game.derive([combatant])[combatant.id]),
        "warnings": warnings,
    }
