"""The `undo` command. It takes back the later entries too, and plays them again."""

from typing import Any

from rulekeeper.core.commands.map import log_undone_ground
from rulekeeper.core.commands.take_back import log_restored, take_back
from rulekeeper.core.commands.timeline import Timeline
from rulekeeper.core.errors import RefusedError, invalid
from rulekeeper.core.model import events
from rulekeeper.core.model.changes import field_differences
from rulekeeper.core.model.commands import Undo, subject_of
from rulekeeper.core.model.map_changes import is_redrawn, zone_changes
from rulekeeper.core.model.state import Combatant, State
from rulekeeper.core.runtime.fight import AnyFight
from rulekeeper.core.runtime.zones import log_zone


def undo(fight: AnyFight, command: Undo) -> None:
    if command.later is None:
        try:
            return take_back(fight, command.changes)
        except RefusedError as refusal:
            advice = "To undo an older entry, list all that followed it in `later`"
            raise RefusedError("stale", "table.undo", f"{refusal.detail}. {advice}") from None
    for index, entry in enumerate(command.later):
        if isinstance(entry.command, Undo) and entry.command.later is not None:
            detail = "Leave this undo out: list the entries as its reply gave them."
            raise invalid(detail, "later", index, "command", "later")
    timeline = Timeline(fight.game, fight.state, command.later)
    timeline.rewind(command.changes)
    fight.replayed = [timeline.play_again(index) for index in range(len(command.later))]
    _adopt(fight, timeline.finish())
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
            _log_other_fields(fight, earlier, later)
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


def _log_other_fields(fight: AnyFight, earlier: Combatant, later: Combatant) -> None:
    for field, before, after in field_differences(earlier, later):
        head = field.partition(".")[0]
        gained_or_lost = head == "conditions" and None in (before, after)
        if not (
            gained_or_lost
            or head in ("tracking", "at", "elevation", "counters", *fight.game.point_fields)
        ):
            fight.log(events.edited, "table.replay", later, field=field, before=before, after=after)
