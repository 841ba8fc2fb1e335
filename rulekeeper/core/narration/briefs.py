"""A result in one line: who, what, the outcome, and every change of points or condition."""

from collections.abc import Iterator, Sequence
from typing import Any, Final

from rulekeeper.core.commands.results import Result
from rulekeeper.core.model.state import Combatant
from rulekeeper.core.names import title
from rulekeeper.core.runtime.counters import counter_changes
from rulekeeper.core.text.phrases import one_line
from rulekeeper.core.text.sentences import field_name, overrides_text

_SIMPLY_DONE: Final = ("damage",)
"""Commands whose success says nothing that their changes do not."""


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
        headlines = self._headline(public=public), *self._free_actions()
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
        if not command.type:
            return ""
        who, whom = self._label(actor), self._label(target)
        what = f"{self._action_name(actor)}{f' on {whom}' if whom else ''}"
        verdict = self._verdict(show_total=not (public and self._has_secret_roll()))
        return f"{f'{who}: ' if who else ''}{what}{f', {verdict}' if verdict else ''}"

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
        if outcome.success is None:
            total = getattr(outcome, "total", None)
            return f"total {total}" if show_total and total is not None else ""
        if any(each.success != outcome.success for each in (outcome.rolls or {}).values()):
            return "mixed results"
        failure = "resisted" if getattr(outcome, "resisted", None) else "failure"
        return "success" if outcome.success else failure

    def _changes(self, *, public: bool) -> Iterator[str]:
        for earlier, later in self._result.edited:
            is_secret = public and (earlier.hidden or later.hidden)
            points = self._points(earlier, later, is_secret=is_secret)
            if parts := [*points, *self._conditions(earlier, later)]:
                yield f"{later.label}: {', '.join(parts)}"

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
        derived = [title(name) for name in sorted(who.status) if rows[name].derived]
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
