"""Plays one command, and records what it did."""

from collections.abc import Callable, Mapping, Sized
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from rulekeeper.core.commands.map import check_placements, stated_map_facts
from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.model import events
from rulekeeper.core.model.changes import changes_between
from rulekeeper.core.model.choices import Answer
from rulekeeper.core.model.commands import Change, Command, LaterEntry, Undo, subject_of
from rulekeeper.core.model.dice import Faces
from rulekeeper.core.model.events import Event
from rulekeeper.core.model.map import Map
from rulekeeper.core.model.map_changes import is_redrawn, map_changes
from rulekeeper.core.model.outcomes import Outcome
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.model.state import Combatant, Encounter, State
from rulekeeper.core.runtime import budget
from rulekeeper.core.runtime.fight import AnyFight, Skipped, never_applied
from rulekeeper.core.runtime.given import left_unused

T = TypeVar("T")

_LONG_FIELDS = ("order", "equipment", "skills")


@dataclass(kw_only=True)
class Result:
    """What one command did."""

    command: Command
    outcome: Outcome | None
    """None for the command that paused."""
    dice: dict[str, dict[str, Faces]]
    choices: dict[str, dict[str, Answer]]
    unused_dice: list[tuple[str, str]]
    unused_choices: list[tuple[str, str]]
    changes: list[Change]
    edited: list[tuple[Combatant, Combatant]]
    """Each combatant whom the command touched, before and after."""
    events: list[Event]
    participants: Mapping[str, Combatant]
    """Everyone whom the events name, by id."""
    state: State[Any]
    """As the command left it."""
    replayed: list["Replayed"] | None = None
    """The later entries that an undo played again, if its command listed `later`."""
    skipped: list[Skipped] | None = None
    """The effects that did not apply, if `resolve` was asked for them."""


@dataclass(kw_only=True)
class Replayed:
    """A later entry, as it stands after an undo."""

    entry: LaterEntry
    result: Result
    game: AnyGame
    """The game under the house rules that the entry was played with."""
    differs: bool


class _Start(NamedTuple):
    """What a command's changes are measured from, besides the fight's `before`."""

    ids: tuple[str, ...]
    encounter: Encounter | None
    ground: Map | None

    @classmethod
    def of(cls, fight: AnyFight) -> "_Start":
        return cls(tuple(fight.combatants), fight.encounter, fight.map)


def play(fight: AnyFight, command: Command) -> Result:
    start = _Start.of(fight)
    stated = stated_map_facts(fight, command)
    outcome = fight.perform(command)
    if stated:
        rest, fight.events = fight.events, []
        who = fight.combatants[str(subject_of(command))]
        fight.log(events.overridden, "table.override", who, stated=stated)
        fight.events += rest
    return _result_since(fight, start, outcome)


def record(fight: AnyFight, command: Command, change: Callable[[], None]) -> Result:
    """As `play`, for what no handler does because it gives the fight other house rules."""
    start = _Start.of(fight)
    fight.begin(command)
    change()
    fight.game.update_surroundings(fight)
    return _result_since(fight, start, fight.game.no_outcome)


def _result_since(fight: AnyFight, start: _Start, outcome: Outcome) -> Result:
    ids, encounter, ground = start
    if fight.map is not None:
        check_placements(fight, is_new_ground=is_redrawn(ground, fight.map))
    changes = changes_between(fight.before, fight.combatants, ids, (encounter, fight.encounter))
    return result_of(fight, outcome, changes + map_changes(ground, fight.map))


def charge_for(fight: AnyFight, result: Result) -> int:
    """Charges the work meter for the command just played, and gives its share of `MAX_ENTRIES`."""
    listed: list[Sized] = [result.events, result.changes, result.unused_dice, result.unused_choices]
    listed += (c.after or c.before for c in result.changes if c.field in _LONG_FIELDS)
    entries = budget.entries_for_listing(listed, result.participants.values()) + len(fight.before)
    entries += budget.entries_for_map_changes(result.changes)
    if fight.command.type in ("undo", "edit"):
        entries += budget.entries_for_normalizing(filter(None, fight.before.values()))
    fight.work.charge(budget.UNITS_PER_ENTRY * entries + len(fight.combatants))
    return entries + (fight.replay_entries if _is_replay(fight.command) else 0)


def with_inputs(command: Command, result: Result) -> Command:
    """The command with every die and choice that it used, so that it plays the same again."""
    return copy_with(with_choices(command, result), dice=_merged(command.dice, result.dice))


def with_choices(command: Command, result: Result) -> Command:
    """The command with the answer to every decision that it raised."""
    return copy_with(command, choices=_merged(command.choices, result.choices))


def _is_replay(command: Command) -> bool:
    return isinstance(command, Undo) and command.later is not None


def result_of(
    fight: AnyFight, outcome: Outcome | None, changes: list[Change], asked: str | None = None
) -> Result:
    """The record of the command that `fight` last began."""
    command = fight.command
    finished, now = outcome is not None, fight.combatants
    edited = [(old, now[who]) for who, old in fight.before.items() if old and who in now]
    return Result(
        command=command,
        outcome=outcome,
        dice=_nested(fight.used_dice),
        choices=_nested(fight.used_choices),
        unused_dice=left_unused(command.dice, fight.used_dice) if finished else [],
        unused_choices=left_unused(command.choices, fight.accepted_choices) if finished else [],
        changes=changes,
        edited=edited if finished else [],
        events=fight.events,
        participants=_participants(fight, asked),
        state=fight.state,
        replayed=list(fight.replayed) if _is_replay(command) else None,
        skipped=None if fight.skipped is None else never_applied(fight.skipped),
    )


def _participants(fight: AnyFight, asked: str | None) -> dict[str, Combatant]:
    participants = {}
    for who in {asked, *(event.who for event in fight.events), *(e.other for e in fight.events)}:
        if who is not None:
            earlier, later = fight.before.get(who), fight.combatants.get(who)
            # Someone who was hidden when the command began stays hidden in its events.
            if earlier and (later is None or earlier.hidden):
                later = earlier
            participants[who] = later or Combatant(id=who, hidden=True)
    return participants


def _nested(flat: Mapping[tuple[str, str], T]) -> dict[str, dict[str, T]]:
    nested: dict[str, dict[str, T]] = {}
    for (who, key), value in flat.items():
        nested.setdefault(who, {})[key] = value
    return nested


def _merged(
    given: Mapping[str, dict[str, T]], used: Mapping[str, dict[str, T]]
) -> dict[str, dict[str, T]]:
    return {who: given.get(who, {}) | used.get(who, {}) for who in {**given, **used}}
