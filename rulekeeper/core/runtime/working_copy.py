"""The copy of a state that rules edit, with the events and refusals that they note on it."""

from collections.abc import Callable, Sequence
from typing import Any, Final, Generic, NamedTuple, ParamSpec

from rulekeeper.core.errors import PRECEDENCE, RefusalCode, RefusedError, invalid
from rulekeeper.core.model import events
from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.events import Event
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.model.state import C, State
from rulekeeper.core.names import unknown
from rulekeeper.core.work import current_meter

Facts = ParamSpec("Facts")
_NO_COMMAND: Final = Command(type="")
_WAIVABLE: Final = frozenset({"not_your_turn", "blocked_by_condition", "cannot_pay"})


class Refusal(NamedTuple):
    code: RefusalCode
    rule: str
    detail: str
    waivable: bool = False
    """Whether `force` waives it although its code is not one that `force` always waives."""

    def as_error(self) -> RefusedError:
        return RefusedError(self.code, self.rule, self.detail)


def _most_telling(refusals: Sequence[Refusal]) -> Refusal:
    """The refusal to report: the one whose code comes first in `PRECEDENCE`."""
    if len(refusals) == 1:
        return refusals[0]
    return min(refusals, key=lambda refusal: PRECEDENCE.index(refusal.code))


class WorkingCopy(Generic[C]):
    """Copies each combatant as it is first edited, so the given `State` never changes."""

    # Rarely set, so they are class defaults: CPython reads an object's attributes faster up to 30.
    replayed: Sequence[Any] = ()
    """The later entries that the last undo played again; `replay_entries` is their size."""
    replay_entries = 0

    def __init__(self, state: State[C], *, interactive: bool) -> None:
        self.interactive = interactive
        """Whether people are at the table. If not, `ask` counts as `auto` and nothing is logged."""
        self.combatants: dict[str, C] = {c.id: c for c in state.combatants}
        """Read freely; change a combatant only through `edit`."""
        self.encounter = state.encounter
        self.map = state.map
        self.step = state.step
        self.before: dict[str, C | None] = {}
        """Each edited combatant as this command found it; None for one who joined.

        Unless `interactive`, it is as the first command found it, which saves copying.
        """
        self.command = _NO_COMMAND
        self.events: list[Event] = []
        self.work = current_meter()
        self._refusals: list[Refusal] = []

    @property
    def state(self) -> State[C]:
        """The state now. Later commands leave it as it is."""
        combatants = [copy_with(c) if c.id in self.before else c for c in self.combatants.values()]
        return State(
            combatants=tuple(combatants), encounter=self.encounter, step=self.step, map=self.map
        )

    def edit(self, who: str, *field: str | int) -> C:
        """The combatant, safe to change. `field` is where the command names it."""
        try:
            found = self.combatants[who]
        except KeyError:
            raise invalid(unknown("combatant", who, self.combatants), *field) from None
        if who not in self.before:
            self.before[who] = found
            found = self.combatants[who] = copy_with(found)
        return found

    def edit_all(self, ids: Sequence[str] | None, field: str) -> list[C]:
        """`edit` for each id that the command lists in `field`, without repeats."""
        if not ids:
            return []
        return list({who: self.edit(who, field, at) for at, who in enumerate(ids)}.values())

    def is_turn_of(self, combatant: C) -> bool:
        return self.encounter is not None and self.encounter.turn == combatant.id

    def log(
        self,
        kind: Callable[Facts, None],
        rule: str,
        who: C | None = None,
        other: C | None = None,
        /,
        *_: Facts.args,
        **facts: Facts.kwargs,
    ) -> None:
        """`kind` is an event of a `model/events.py`, which declares the facts that it takes."""
        if self.interactive:
            unset = kind.__kwdefaults__ or {}
            told = {k.rstrip("_"): v for k, v in facts.items() if v is not unset.get(k, ...)}
            who_id, other_id = who.id if who else None, other.id if other else None
            layout = self.map.layout if self.map else None
            self.events.append(Event(kind.__name__, rule, who_id, other_id, told, [], layout))

    def cite(self, *rules: str) -> None:
        """Names further rules that shaped the event just logged."""
        if self.interactive:
            self.events[-1].also.extend(rules)

    def conditions_used_since(self, logged: int) -> list[Event]:
        """The events after the first `logged` in which a condition changed its rank or ended."""
        return [e for e in self.events[logged:] if e.type in ("rank_changed", "condition_ended")]

    def tell_last(self, events: Sequence[Event]) -> None:
        """Moves events that are already logged to the end of the log."""
        if events:
            moved = set(map(id, events))
            self.events.sort(key=lambda event: id(event) in moved)

    def add_refusal(
        self, code: RefusalCode, rule: str, detail: str, *, waivable: bool = False
    ) -> None:
        """Notes a reason to refuse. Checking goes on, so that the most telling one is reported."""
        self._refusals.append(Refusal(code, rule, detail, waivable))

    def require_turn(self, actor: C) -> None:
        if self.encounter is not None and self.encounter.turn != actor.id:
            current = self.combatants[self.encounter.turn].label
            detail = f"It is {current}'s turn, not {actor.label}'s"
            self.add_refusal("not_your_turn", "encounter.turns", detail)

    def take_refusal(self) -> Refusal | None:
        """Returns the refusal that would be raised, and clears them all."""
        if not self._refusals:
            return None
        refusals, self._refusals = self._refusals, []
        return _most_telling(refusals)

    def raise_if_refused(self, actor: C | None = None) -> None:
        """Raises the first refusal. With the command's own `actor`, `force` waives what it can."""
        if not self._refusals:
            return
        refusals, self._refusals = self._refusals, []
        forced = actor is not None and self.command.force
        if standing := [
            r for r in refusals if not (forced and (r.waivable or r.code in _WAIVABLE))
        ]:
            raise _most_telling(standing).as_error()
        for refusal in refusals:
            self.log(events.forced, "table.force", actor, code=refusal.code, waived=refusal.detail)
