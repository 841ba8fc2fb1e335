"""What players may be shown, when some combatants are not even known to be there."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, Final

from rulekeeper.core.commands.results import Result
from rulekeeper.core.errors import InvalidError, RefusedError
from rulekeeper.core.model.commands import Command, Join, SetZones, Undo, subject_of
from rulekeeper.core.model.events import Event
from rulekeeper.core.model.outcomes import Outcome
from rulekeeper.core.model.serialization import to_json
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.model.state import Combatant, State
from rulekeeper.core.narration.events import ToldEvent
from rulekeeper.core.players.knowledge import order_without

Withheld = Mapping[str, Combatant]
"""By id, those whom the words must not mention."""

_PLAIN_REFUSALS: Final = {
    "not_your_turn": "It is someone else's turn.",
    "blocked_by_condition": "A condition rules that out.",
    "needs_equipment": "That needs other equipment.",
    "out_of_range": "That is out of range.",
    "cannot_pay": "That cannot be paid for.",
    "stale": "That cannot be undone any more.",
}
_NOT_POSSIBLE: Final = "That is not possible. The GM can see why."
_QUOTING: Final = ("forced", "edited", "overridden")
"""Events whose facts quote a refusal, a sheet or a command, which may name anyone."""


def known_result(result: Result, withheld: Withheld) -> Result:
    """The result as it looks to those who do not know of the withheld. It is only for wording."""
    if _is_only_of_withheld_zones(result):
        return untold(result)
    if not withheld:
        return result
    participants = {id_: who for id_, who in result.participants.items() if id_ not in withheld}
    # Tokens often share a name, and one that is in view must still be told of.
    labels = {who.label for who in withheld.values()} - {w.label for w in participants.values()}
    names = labels | withheld.keys()
    command, is_secret = result.command, _is_secret(result, withheld)
    # Either would tell that something was done, although nothing that players know of has changed.
    dropped = ("order_set", "undone") if is_secret else ()
    events = [
        _known_order(event, withheld) if event.type == "order_set" else event
        for event in result.events
        if event.type not in dropped
    ]
    return replace(
        result,
        command=Command(type="") if is_secret else command,
        outcome=result.outcome and _known_outcome(result.outcome, withheld),
        events=[event for event in events if not _tells_of(event, withheld, names)],
        edited=[pair for pair in result.edited if pair[1].id not in withheld],
        participants=participants,
    )


def untold(result: Result) -> Result:
    """The result as if nothing had been done."""
    return replace(result, command=Command(type=""), events=[], edited=[])


def _is_only_of_withheld_zones(result: Result) -> bool:
    """Laying a trap, or taking that back, must not even show that the GM has done something."""
    told = [event for event in result.events if event.type != "undone"]
    is_ruling = isinstance(result.command, SetZones | Undo)
    return is_ruling and bool(told) and all(event.facts.get("withheld") for event in told)


def summoned_unseen(results: Iterable[Result], withheld: Withheld) -> Withheld:
    """`withheld`, and the creatures that effects have brought in unseen, or for one of them."""
    found = dict(withheld)
    for result in results:
        joiner = result.command.combatant.id if isinstance(result.command, Join) else None
        for kind, _, who, other, *_ in result.events:
            if kind in ("joined", "summoned") and who is not None and who != joiner:
                newcomer = result.participants[who]
                found |= {who: newcomer} if newcomer.withheld or other in found else {}
    return found


def _is_secret(result: Result, withheld: Withheld) -> bool:
    """Whether the command is that of someone withheld, or is about nobody else."""
    command = result.command
    if isinstance(command, Join):
        return command.combatant.id in withheld
    if isinstance(command, Undo):
        changed = {change.combatant for change in command.changes} - {None}
        return bool(changed) and changed.issubset(withheld)
    ended = (event.who for event in result.events if event.type == "turn_ended")
    return (subject_of(command) or next(ended, None)) in withheld


def with_known_turn(result: Result, before: State[Any], after: State[Any], ids: Withheld) -> Result:
    """Tells the turn's passing when it seems to pass, which is as a withheld turn starts."""
    if not (before.encounter or after.encounter) or not ids:
        return result
    was, now = (each.encounter and order_without(each.encounter, ids) for each in (before, after))
    if now is None:
        return result
    is_passed_over = any(s.encounter and s.encounter.turn in ids for s in (before, after))
    if is_passed_over and was and (was.round, was.turn) == (now.round, now.turn):
        told = [e for e in result.events if e.type not in ("round_started", "turn_started")]
        return replace(result, events=told)
    if after.encounter and after.encounter.turn not in ids:
        return result
    events, rule = list(result.events), "encounter.turns"
    if (not was or was.round != now.round) and all(e.type != "round_started" for e in events):
        events.append(Event("round_started", rule, None, None, {"round": now.round}, []))
    events.append(Event("turn_started", rule, now.turn, None, {}, []))
    who = next(who for who in after.combatants if who.id == now.turn)
    return replace(result, events=events, participants={who.id: who, **result.participants})


def is_outcome_open(result: Result, known: Result, withheld: Withheld) -> bool:
    """Whether the outcome's numbers are free of anyone hidden or withheld."""
    outcome = result.outcome
    if outcome is None or not known.command.type:
        return False
    has_rolled = any(event.type == "roll" and event.who in withheld for event in result.events)
    is_opposed = has_rolled and outcome.success is not None
    is_named = _mentions(to_json(outcome), set(withheld), withheld)
    return not (is_opposed or is_named or any(who.hidden for who in known.participants.values()))


def _known_outcome(outcome: Outcome, withheld: Withheld) -> Outcome:
    if outcome.target_id in withheld:
        outcome = copy_with(outcome, target_id=None)
    if not outcome.rolls or outcome.rolls.keys().isdisjoint(withheld):
        return outcome
    rolls = {who: each for who, each in outcome.rolls.items() if who not in withheld}
    verdicts = {each.success for each in rolls.values()}
    success = verdicts.pop() if len(verdicts) == 1 else outcome.success
    return copy_with(outcome, rolls=rolls, success=success)


def _known_order(event: Event, withheld: Withheld) -> Event:
    places = [n for n, who in enumerate(event.facts["order"]) if who not in withheld]
    facts = {key: [listed[n] for n in places] for key, listed in event.facts.items()}
    return event._replace(facts=facts)


def _tells_of(event: Event, withheld: Withheld, names: set[str]) -> bool:
    if event.who in withheld or event.other in withheld:
        return True
    if event.type in _QUOTING:
        return any(name in repr(event.facts) for name in names)
    # Cover does not say whose it is, and one who is withheld only from the words still gives it.
    if event.facts.get("cause") == "creature" and _takes_up_room(withheld):
        return True
    return _mentions(to_json(event.facts), names, withheld)


def _takes_up_room(withheld: Withheld) -> bool:
    return any(who.at is not None and not who.withheld for who in withheld.values())


def _mentions(value: Any, names: set[str], ids: Iterable[str]) -> bool:
    if isinstance(value, str):
        # The key of a roll has the id of whoever caused it.
        return value in names or any(f"@{who}." in value for who in ids)
    if isinstance(value, dict):
        value = [*value.values(), *(key for key in value if key in ids)]
    return isinstance(value, list) and any(_mentions(member, names, ids) for member in value)


def public_events(events: Iterable[ToldEvent]) -> list[ToldEvent]:
    """An event about someone hidden keeps only its public words."""
    shown = []
    for event in events:
        if text := event["public_text"]:
            bare: Any = {**event, "text": text, "facts": {}, "also": []}
            # The rule for ties would tell of an equal Initiative.
            open_: Any = {**event, "also": []} if event["type"] == "order_set" else event
            shown.append(bare if event["secret"] else open_)
    return shown


def plain_detail(error: RefusedError | InvalidError) -> str:
    """Words for the error that follow from its code alone."""
    return _PLAIN_REFUSALS.get(getattr(error, "code", ""), _NOT_POSSIBLE)


def public_detail(
    error: RefusedError | InvalidError, everyone: Iterable[Combatant], withheld: Withheld
) -> str:
    """The error's own words, unless they tell of someone who is hidden or withheld."""
    secret = [who for who in everyone if who.hidden or who.id in withheld]
    detail = str(error)
    is_named = any(who.label in detail or repr(who.id) in detail for who in secret)
    is_blocked = getattr(error, "rule", "") == "map.occupied" and _takes_up_room(withheld)
    return plain_detail(error) if is_named or is_blocked else detail
