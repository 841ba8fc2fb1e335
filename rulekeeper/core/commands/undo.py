"""The `undo` command. It takes back the later entries too, and plays them again."""

from collections.abc import Sequence
from typing import Any

from rulekeeper.core.commands.map import log_undone_ground
from rulekeeper.core.commands.take_back import log_other_fields, log_restored, take_back
from rulekeeper.core.commands.timeline import Timeline
from rulekeeper.core.errors import InvalidError, RefusedError
from rulekeeper.core.model import events
from rulekeeper.core.model.commands import LaterEntry, Undo, subject_of
from rulekeeper.core.model.map_changes import is_redrawn, zone_changes
from rulekeeper.core.model.rules import HouseRules
from rulekeeper.core.model.state import State
from rulekeeper.core.runtime.fight import AnyFight
from rulekeeper.core.runtime.zones import log_zone


def undo(fight: AnyFight, command: Undo) -> None:
    if command.later is None:
        try:
            return take_back(fight, command.changes)
        except RefusedError as refusal:
            advice = "To undo an older entry, list all that followed it in `later`"
            raise RefusedError("stale", "table.undo", f"{refusal.detail}. {advice}") from None
    timeline = Timeline(fight.game, fight.state, command.later)
    timeline.rewind()
    timeline.take_back(command.changes)
    _play_again(fight, timeline, command.later, None)


def undo_entries(
    fight: AnyFight,
    undone: Sequence[LaterEntry],
    later: Sequence[LaterEntry],
    revised: Sequence[LaterEntry],
    rules: HouseRules,
) -> None:
    """As `undo`, where entries may be changes of house rules.

    `revised` is `later` under the rules that it now has, and `rules` hold at the end.
    """
    timeline = Timeline(fight.game, fight.state, later)
    timeline.rewind()
    for index, entry in reversed(list(enumerate(undone))):
        try:
            timeline.take_back_entry(entry)
        except InvalidError as error:
            raise error.under("entries", index) from None
    _play_again(fight, timeline, revised, rules)


def _play_again(
    fight: AnyFight, timeline: Timeline, entries: Sequence[LaterEntry], rules: HouseRules | None
) -> None:
    fight.replayed = [timeline.play_again(*each) for each in enumerate(entries)]
    fight.game, state = timeline.finish(rules)
    _adopt(fight, state)
    fight.replay_entries = timeline.reply_entries
    for index, replayed in enumerate(fight.replayed):
        if replayed.differs:
            again = replayed.entry.command
            who = fight.combatants.get(subject_of(again) or "")
            fight.log(events.replayed, "table.replay", who, index=index, command=again.type)


def _adopt(fight: AnyFight, state: State[Any]) -> None:
    """Replaces the fight's state with the replayed one, and logs how the two differ."""
    fight.log(events.undone, "table.replay")
    current, turn = fight.combatants, fight.encounter and fight.encounter.turn
    fight.combatants = {combatant.id: combatant for combatant in state.combatants}
    for who in current | fight.combatants:
        earlier, later = current.get(who), fight.combatants.get(who)
        if earlier != later:
            fight.before.setdefault(who, earlier)
        if earlier is None or later is None:
            fight.log(events.left if earlier else events.joined, "table.replay", earlier or later)
        elif earlier != later:
            log_restored(fight, earlier, later, "table.replay")
            log_other_fields(fight, earlier, later, "table.replay")
    if is_redrawn(fight.map, state.map):
        log_undone_ground(fight, fight.map, state.map, "table.replay")
    for change in zone_changes(fight.map, state.map):
        zone = change.after or change.before
        log_zone(fight, zone, "table.replay", is_added=bool(change.after))
    if fight.encounter and not state.encounter:
        fight.log(events.encounter_ended, "table.replay")
    fight.encounter, fight.map = state.encounter, state.map
    if state.encounter and state.encounter.turn != turn:
        fight.log(events.turn_started, "table.replay", fight.combatants[state.encounter.turn])
