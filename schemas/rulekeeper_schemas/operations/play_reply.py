"""Words what `play` has played: in full for the host, and as players know it under `public`."""

from contextlib import suppress
from typing import Any, Final

from rulekeeper.core.commands.results import Result
from rulekeeper.core.errors import InvalidError, RefusedError
from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.model.changes import changes_between
from rulekeeper.core.model.commands import Change
from rulekeeper.core.model.map_changes import map_changes
from rulekeeper.core.model.serialization import to_json
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.model.state import Combatant, State
from rulekeeper.core.narration.briefs import Briefer
from rulekeeper.core.narration.public_form import (
    Withheld,
    summoned_unseen,
    with_known_turn,
)
from rulekeeper.core.players.knowledge import without, without_secret_zones
from rulekeeper.core.resolve import resolve
from rulekeeper.core.text.phrases import one_line
from rulekeeper.core.text.sentences import field_name
from rulekeeper.play import Played, Step
from rulekeeper.play.answers import word_for
from rulekeeper_schemas.operations import public_form, replies
from rulekeeper_schemas.operations.play_shapes import (
    Pending,
    PlayReply,
    PlayRequest,
    PlayResult,
    PublicPlay,
    PublicPrompt,
)
from rulekeeper_schemas.operations.wording import command_result, prompt_of
from rulekeeper_schemas.problems import problem_of, public_error

_UNSEEN: Final = "Someone unseen"
_WAITING: Final = "Waiting for the GM."


def reply_for(
    game: AnyGame, request: PlayRequest, seed: str, played: Played, notes: list[str]
) -> PlayReply:
    steps, waiting = _with_waiting(played), played.waiting
    briefs = [Briefer(game, step.result).line(public=False) for step in steps]
    prompt = prompt_of(game, waiting.resolution) if waiting else None
    pending = None
    if prompt and played.rest:
        prompt["command"] = len(played.steps)
        pending = Pending(seed=seed, who=prompt["who"], key=prompt["key"], rest=played.rest)
    refused = None
    if error := played.refused:
        refused = problem_of(public_error(error) if request.player else error)
    refusal = [one_line(refused["detail"])] if refused else []
    winner = game.winner(played.state.combatants)
    results = [_result(game, request, step) for step in steps] if request.events else None
    public = _public(game, request, played, prompt, results)
    public["say"] = [*notes, *public["say"], *(refusal if request.player else ())]
    return {
        "seed": seed,
        "state": to_json(played.state),
        "played": [
            to_json(copy_with(step.entry, brief=brief))
            for step, brief in zip(played.steps, briefs, strict=False)
        ],
        "prompt": prompt,
        "pending": to_json(pending),
        "refused": refused,
        "winner": winner,
        "say": [
            *notes,
            *briefs,
            *(line for step in played.steps for line in _unused(step)),
            *(_asked(_with_words(prompt)) if prompt else ()),
            *_victory(game, played, None),
            *refusal,
        ],
        "public": public,
        "results": results,
        "changes": to_json(_changes(played)) if request.events else None,
        "derived": to_json(game.derive_all(played.state)) if request.events else None,
    }


def _with_waiting(played: Played) -> list[Step]:
    return [*played.steps, played.waiting] if played.waiting else played.steps


def _first_state(played: Played) -> State[Any]:
    return played.steps[0].before if played.steps else played.state


def _changes(played: Played) -> list[Change]:
    first, last = _first_state(played), played.state
    was, now = ({who.id: who for who in state.combatants} for state in (first, last))
    earlier = {who: was.get(who) for who in was | now}
    encounters = (first.encounter, last.encounter)
    changes = changes_between(earlier, now, tuple(was), encounters)
    return changes + map_changes(first.map, last.map)


def _unused(step: Step) -> list[str]:
    labels = {who.id: who.label for who in step.before.combatants}
    unused = [*step.result.unused_dice, *step.result.unused_choices]
    parts = [f"{labels.get(who, who)}'s {key}" for who, key in unused]
    return [one_line(f"Given, and not needed: {', '.join(parts)}.")] if parts else []


def _known(state: State[Any], withheld: Withheld | None) -> list[Combatant]:
    """Everyone, for the GM. To players, that one of the hidden flees would tell of its points."""
    if withheld is None:
        return list(state.combatants)
    present = (who for who in state.combatants if who.id not in withheld)
    return [copy_with(who, tactic=None) if who.hidden else who for who in present]


def _victory(game: AnyGame, played: Played, withheld: Withheld | None) -> list[str]:
    was, now = (game.winner(_known(s, withheld)) for s in (_first_state(played), played.state))
    is_new = now is not None and now != was and bool(_first_state(played).combatants)
    return [one_line(f"The fight is won by {now}.")] if is_new else []


def _with_words(prompt: replies.Prompt) -> PublicPrompt:
    return {
        "kind": prompt["kind"],
        "who": prompt["who"],
        "text": prompt["text"],
        "options": [{**each, "word": _word(each["value"])} for each in prompt["options"]],
        "count": prompt["count"],
        "sides": prompt["sides"],
    }


def _word(value: Any) -> str:
    return one_line(word_for(tuple(value) if isinstance(value, list) else value))


def _asked(prompt: PublicPrompt) -> list[str]:
    lines = [prompt["text"]]
    for option in prompt["options"]:
        cost = " and ".join(f"{n} {field_name(pool)}" for pool, n in option["cost"].items() if n)
        forecast = option["forecast"]["text"] if option["forecast"] else ""
        terms = "; ".join(filter(None, (cost, forecast)))
        lines.append(f"- {option['word']}: {option['text']}{f' ({terms})' if terms else ''}")
    return lines


def _result(game: AnyGame, request: PlayRequest, step: Step) -> PlayResult:
    withheld = _withheld_in(game, request, step)
    shown: replies.PublicResult = {
        **public_form.shown(game, step.result, _known_result(request, step, withheld), withheld),
        "brief": _public_brief(game, request, step),
        "replayed": public_form.public_replays(
            step.result, _secret_in(request, step), request.public
        ),
    }
    is_empty = not (shown["brief"] or shown["events"])
    return {**command_result(game, step.result), "public": None if is_empty else shown}


def _public_brief(game: AnyGame, request: PlayRequest, step: Step) -> str:
    known = _known_result(request, step, _withheld_in(game, request, step))
    sightings = _sightings(step, public_form.in_the_fog(game, step.result, request.public))
    return " ".join(filter(None, [Briefer(game, known).line(public=True), *sightings]))


def _public(
    game: AnyGame,
    request: PlayRequest,
    played: Played,
    prompt: replies.Prompt | None,
    results: list[PlayResult] | None,
) -> PublicPlay:
    briefs = [_public_brief(game, request, step) for step in _with_waiting(played)]
    withheld = public_form.withheld_among(played.state.combatants, request.public, request.player)
    shown = None
    if prompt and played.waiting:
        shown = _public_prompt(game, request, played.waiting, prompt)
    question = _asked(shown) if shown else [_WAITING] * any(briefs[len(played.steps) :])
    return {
        "say": [*filter(None, briefs), *question, *_victory(game, played, withheld)],
        "played": [{"brief": brief} for brief in briefs[: len(played.steps)] if brief],
        "prompt": shown,
        "winner": game.winner(_known(played.state, withheld)),
        "results": None if results is None else [r["public"] for r in results if r["public"]],
    }


def _sightings(step: Step, in_fog: Withheld) -> list[str]:
    return [
        one_line(f"{later.label} {'is lost to view' if later.withheld else 'comes into view'}.")
        for earlier, later in step.result.edited
        if earlier.withheld != later.withheld and later.id not in in_fog
    ]


def _withheld_in(game: AnyGame, request: PlayRequest, step: Step) -> Withheld:
    in_fog = public_form.in_the_fog(game, step.result, request.public)
    return {**_secret_in(request, step), **in_fog}


def _secret_in(request: PlayRequest, step: Step) -> Withheld:
    """Someone whom the command hides or reveals counts as withheld throughout it."""
    before = public_form.everyone_in(step.before, [step.result.command])
    after = (who for who in step.resolution.state.combatants if who.withheld)
    withheld = public_form.withheld_among([*before, *after], request.public, request.player)
    return summoned_unseen([step.result], withheld)


def _known_result(request: PlayRequest, step: Step, withheld: Withheld) -> Result:
    known = public_form.known_to(request.public, step.result, withheld)
    return with_known_turn(known, step.before, step.resolution.state, withheld)


def _public_prompt(
    game: AnyGame, request: PlayRequest, step: Step, prompt: replies.Prompt
) -> PublicPrompt | None:
    withheld, who = _withheld_in(game, request, step), step.result.participants[prompt["who"]]
    is_players = who.player or (request.player is not None and who.id in request.player.controls)
    if who.id in withheld or (who.hidden and not is_players):
        return None
    if not withheld.keys().isdisjoint(step.result.participants):
        prompt = _asked_blindly(game, step, withheld) or prompt
    elif prompt["kind"] == "choice":
        prompt = _asked_unsuspecting(game, step, withheld, prompt) or prompt
    shown = _with_words(prompt)
    if who.hidden and prompt["kind"] == "choice":
        shown["text"] = public_form.bare_question(who, prompt["decision"])
        shown["options"] = [{**option, "forecast": None} for option in shown["options"]]
    return shown


def _asked_blindly(game: AnyGame, step: Step, withheld: Withheld) -> replies.Prompt | None:
    """The same question, from a table where the withheld have no name and hidden numbers."""
    nameless = tuple(
        copy_with(who, name=_UNSEEN, hidden=True) if who.id in withheld else who
        for who in step.before.combatants
    )
    state, waiting = copy_with(step.before, combatants=nameless), step.resolution
    return prompt_of(game, resolve(game, state, waiting.resume or (), waiting.seed))


def _asked_unsuspecting(
    game: AnyGame, step: Step, withheld: Withheld, prompt: replies.Prompt
) -> replies.Prompt | None:
    """The same question with the forecasts of a table that lacks the withheld and their zones.

    Zones stay if the question needs one. None if there is nothing to leave out, or it needs all.
    """
    emptied, waiting = without(step.before, withheld), step.resolution
    for state in (without_secret_zones(game, emptied), emptied):
        if state is step.before:
            break
        with suppress(InvalidError, RefusedError):
            asked = prompt_of(game, resolve(game, state, waiting.resume or (), waiting.seed))
            if asked and (asked["who"], asked["key"]) == (prompt["who"], prompt["key"]):
                return asked
    return None
