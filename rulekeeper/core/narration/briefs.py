"""A result in one line: who, what, the outcome, and every change of points, condition or place."""

from collections.abc import Iterator, Sequence
from typing import Any, Final

from rulekeeper.core.commands.results import Result
from rulekeeper.core.model.events import Event
from rulekeeper.core.model.outcomes import Outcome
from rulekeeper.core.model.state import Combatant
from rulekeeper.core.names import title
from rulekeeper.core.narration.events import narrate
from rulekeeper.core.runtime.counters import counter_changes
from rulekeeper.core.space.cell_names import name_of
from rulekeeper.core.space.grids import Cell
from rulekeeper.core.text.phrases import counted, one_line
from rulekeeper.core.text.sentences import field_name, overrides_text

_SIMPLY_DONE: Final = ("damage",)
"""Commands whose success says nothing that their changes do not."""
_TOLD: Final = (
    *("left", "order_set", "door_changed", "door_stuck", "gave", "took"),
    *("equipped", "unequipped", "picked_up", "put_down", "spell_worked"),
)
"""The events whose own sentences are part of a brief."""
_TOLD_IN_FULL: Final = {
    "join": "joined",
    "leave": "left",
    "door": "door_changed",
    "give": "gave",
    "take": "took",
    "end_encounter": "encounter_ended",
}
"""Commands that need no headline, once they have logged this event."""


def _total(outcome: Outcome) -> str:
    """Dice that are added up have a total, and dice that are rolled under have a target."""
    total, roll, target = (getattr(outcome, name, None) for name in ("total", "roll", "target"))
    if total is not None:
        return f"total {total}"
    return "" if roll is None or target is None else f"rolled {roll} against {target}"


class Briefer:
    def __init__(self, game: Any, result: Result) -> None:
        self._game, self._result = game, result
        self._everyone = {later.id: later for _, later in result.edited} | dict(result.participants)

    def both(self) -> tuple[str, str]:
        """The brief, and the same without a hidden combatant's numbers."""
        brief = self.line(public=False)
        earlier = (who for who, _ in self._result.edited)
        has_hidden = any(who.hidden for who in (*self._everyone.values(), *earlier))
        return brief, self.line(public=True) if has_hidden else brief

    def line(self, *, public: bool) -> str:
        changes = "; ".join(self._changes(public=public))
        headlines = self._headline(public=public), *self._free_actions(), *self._news(public=public)
        parts = (*headlines, changes, self._overrides(), self._turn())
        return one_line(" ".join([f"{part}." for part in parts if part]))

    def _label(self, who: str | None) -> str | None:
        return self._everyone[who].label if who is not None and who in self._everyone else None

    def _headline(self, *, public: bool) -> str:
        command, outcome = self._result.command, self._result.outcome
        actor = getattr(command, "actor", None)
        target = (outcome and outcome.target_id) or getattr(command, "target", None)
        is_aimed = getattr(command, "target", None) or getattr(command, "targets", None)
        if getattr(command, "area", None) and not is_aimed:
            target = None
        if not command.type or any(
            event.type == _TOLD_IN_FULL.get(command.type) for event in self._events_that_stand
        ):
            return ""
        who, whom = self._label(actor), self._label(target)
        where = f" on {whom}" if whom else self._way_gone(public=public)
        what = f"{self._action_name(actor)}{where}"
        verdict = self._verdict(show_total=not (public and self._has_secret_roll()))
        return f"{f'{who}: ' if who else ''}{what}{f', {verdict}' if verdict else ''}"

    @property
    def _events_that_stand(self) -> list[Event]:
        """A command that waits for an answer has done nothing yet."""
        return [] if self._result.outcome is None else self._result.events

    def _cell(self, cell: Cell) -> str:
        return name_of(next((event.layout for event in self._result.events), None), cell)

    def _mover(self) -> Combatant | None:
        """The actor, if it has changed cells by a command that is aimed at nobody."""
        command, outcome = self._result.command, self._result.outcome
        if getattr(command, "target", None) or (outcome and outcome.target_id):
            return None
        moved = (later for earlier, later in self._result.edited if earlier.at != later.at)
        return next((who for who in moved if who.id == getattr(command, "actor", None)), None)

    def _way_gone(self, *, public: bool) -> str:
        if mover := self._mover():
            joint = "at" if self._result.command.type == "place" else "to"
            return " off the map" if mover.at is None else f" {joint} {self._cell(mover.at)}"
        for event in self._events_that_stand:
            is_secret = public and event.who and self._everyone[event.who].hidden
            if event.type == "moved" and "to" not in event.facts and not is_secret:
                return f", {counted(event.facts['hexes'], 'hex')}"
        return ""

    def _news(self, *, public: bool) -> Iterator[str]:
        for event in self._events_that_stand:
            if event.type == "joined":
                who = self._everyone[str(event.who)]
                where = f", at {self._cell(who.at)}" if who.at else ", off the map"
                side = f" ({who.side})" if who.side else ""
                yield f"{who.label}{side} joins the fight{where if event.layout else ''}"
            elif event.type == "encounter_ended":
                yield "The fight is over"
            elif event.type in _TOLD:
                (told,) = narrate(self._game, [event], self._everyone)
                yield (told["public_text" if public else "text"] or "").removesuffix(".")

    def _free_actions(self) -> Iterator[str]:
        for event in self._result.events:
            if event.type == "acted":
                who, whom, facts = self._label(event.who), self._label(event.other), event.facts
                what = f"{facts['label']}{f' on {whom}' if whom else ''}"
                yield f"{who}: {what}, {'success' if facts['success'] else 'failure'}"

    def _action_name(self, actor: str | None) -> str:
        command = self._result.command
        own = [e for e in self._result.events if e.type in ("action", "cast") and e.who == actor]
        # A spell is named by its own event, which follows that of the action.
        naming = next((event for event in own if event.type == "cast"), own[0] if own else None)
        # Under a command that is no action, such as end_turn, that event is of a reaction.
        if (
            naming
            and command.type != "check"
            and self._game.command_handlers[command.type].validate
        ):
            return str(naming.facts["label"])
        if command.type == "rest":
            days, length = getattr(command, "days", 0), getattr(command, "kind", "short")
            return f"Rest for {counted(days, 'day')}" if days else f"{title(length)} Rest"
        stat = getattr(command, "stat", None) if command.type == "check" else None
        return f"{title(stat)} check" if stat else title(command.type)

    def _has_secret_roll(self) -> bool:
        rollers = [event.who for event in self._result.events if event.type == "roll"]
        return any(self._everyone[str(who)].hidden for who in rollers)

    def _verdict(self, *, show_total: bool) -> str:
        outcome, events = self._result.outcome, self._result.events
        if outcome is None:
            return "waiting for an answer"
        if outcome.lost:
            is_blocked = any(event.type == "stopped_short" for event in events)
            return "stopped short" if is_blocked else "lost to a reaction"
        if self._result.command.type in _SIMPLY_DONE:
            return "avoided" if outcome.success is False else ""
        if not any(event.type == "roll" for event in events):
            return ""
        total = _total(outcome) if show_total else ""
        if outcome.success is None:
            return total
        if any(each.success != outcome.success for each in (outcome.rolls or {}).values()):
            return "mixed results"
        failure = "resisted" if getattr(outcome, "resisted", None) else "failure"
        verdict = "success" if outcome.success else failure
        return f"{verdict}, {total}" if total and self._result.command.type == "check" else verdict

    def _changes(self, *, public: bool) -> Iterator[str]:
        for earlier, later in self._result.edited:
            is_secret = public and (earlier.hidden or later.hidden)
            points = self._points(earlier, later, is_secret=is_secret)
            if parts := [*points, *self._conditions(earlier, later), *self._place(earlier, later)]:
                yield f"{later.label}: {', '.join(parts)}"

    def _place(self, earlier: Combatant, later: Combatant) -> Iterator[str]:
        if later.at is not None and earlier.at != later.at and later is not self._mover():
            yield f"now at {self._cell(later.at)}"
        if earlier.elevation != later.elevation:
            yield f"{counted(later.elevation, 'level')} up" if later.elevation else "on the ground"

    def _points(self, earlier: Combatant, later: Combatant, *, is_secret: bool) -> Iterator[str]:
        for counter in self._game.point_fields:
            old, new = getattr(earlier, counter), getattr(later, counter)
            if old != new and not is_secret:
                yield f"{field_name(counter)} {old} to {new}"
            elif old != new and counter in self._game.pools:
                yield f"{'loses' if new < old else 'regains'} {field_name(counter)}"

        for name, old, new in () if is_secret else counter_changes(self._game, earlier, later):
            yield f"{title(name)} {old} to {new}"

    def _conditions(self, earlier: Combatant, later: Combatant) -> Sequence[str]:
        old, new = self._labels(earlier), self._labels(later)
        gained = [f"now {label}" for label in new if label not in old]
        return gained + [f"no longer {label}" for label in old if label not in new]

    def _labels(self, who: Combatant) -> list[str]:
        rows = self._game.conditions
        # A change of house rules may have taken a condition out of the game.
        derived = [title(name) for name in sorted(who.status & rows.keys()) if rows[name].derived]
        stored = [held.name if held.custom else title(held.name) for held in who.conditions]
        stored += [title(name) for name in who.aura_conditions if not who.condition(name)]
        return stored + derived + ["dead"] * (not who.is_alive)

    def _overrides(self) -> str:
        told = (event.facts for event in self._result.events if event.type == "overridden")
        return next((overrides_text(facts) for facts in told), "")

    def _turn(self) -> str:
        started = [event.who for event in self._result.events if event.type == "turn_started"]
        label = self._label(started[-1]) if started else None
        return f"It is {label}'s turn" if label else ""
