"""Goes back through the entries of a fight, and plays them again with their own dice."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from typing import Any

from rulekeeper.core.commands.results import Replayed, Result, charge_for, play, record, with_inputs
from rulekeeper.core.commands.rule_change import ChangeRules, change_rules, with_gear_renewed
from rulekeeper.core.commands.take_back import take_back
from rulekeeper.core.errors import InvalidError, OverBudgetError, RefusedError, invalid
from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.game.normalize import normalize, with_zones_read
from rulekeeper.core.model.choices import Option
from rulekeeper.core.model.commands import Change, Command, LaterEntry, Undo, subject_of
from rulekeeper.core.model.dice import KnownRoll
from rulekeeper.core.model.map_changes import LISTS, MAP, ZONE, map_changes
from rulekeeper.core.model.rules import HouseRules
from rulekeeper.core.model.serialization import to_json
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.model.state import Combatant, State
from rulekeeper.core.names import quote, title
from rulekeeper.core.runtime.budget import MAX_ENTRIES, UNITS_PER_ENTRY, entries_for_normalizing
from rulekeeper.core.runtime.dice_source import RollRequest, Seeded
from rulekeeper.core.runtime.fight import AnyFight


class _MissingRollError(Exception):
    """Its arguments are who would have rolled, and the roll's key."""


class _RecordedDice(Seeded):
    """Gives only the dice that a command carries, and raises for any other roll."""

    def roll(self, step: int, requests: Sequence[RollRequest]) -> KnownRoll:
        for (who, key), _, given in requests:
            if not given:
                raise _MissingRollError(who, key)
        return super().roll(step, requests)


class _Replay(AnyFight):
    """A fight that rolls nothing new, and declines each decision that has no recorded answer."""

    def __init__(self, game: AnyGame, state: State[Any]) -> None:
        super().__init__(game, state, _RecordedDice(""))

    def decide(
        self, who: Any, decision: str, options: Sequence[Option], *occasion: Any, **details: Any
    ) -> Any:
        declining = copy_with(who, reactions="never")
        return super().decide(declining, decision, options, *occasion, **details)


class Timeline:
    """One working copy that goes back through the entries and forward again."""

    def __init__(self, game: AnyGame, state: State[Any], entries: Sequence[LaterEntry]) -> None:
        for index, entry in enumerate(entries):
            if isinstance(entry.command, Undo) and entry.command.later is not None:
                detail = "Leave this undo out: list the entries as its reply gave them."
                raise invalid(detail, "later", index, "command", "later")
        self.reply_entries = 0
        self._game, self._entries, self._step = game, entries, state.step
        self._fight = _Replay(game, state)
        self._games: list[AnyGame] = [game]
        self._successes: dict[int, bool | None] = {}
        self._cancelled = _cancelling_out(entries)

    def rewind(self) -> None:
        for index, entry in reversed(list(enumerate(self._entries))):
            try:
                self._use_rules(_rules_after(entry))
            except InvalidError as error:
                raise error.under("later", index) from None
            with self._refusing(index, "cannot be taken back"):
                self.take_back_entry(entry)
            if entry.command.dice and index not in self._cancelled:
                self._note_success(index)

    def take_back_entry(self, entry: LaterEntry) -> None:
        self._use_rules(_rules_after(entry))
        if isinstance(entry.command, ChangeRules):
            # The sheets fit the earlier rules only once the entry's changes are taken back.
            self._fight.game = self._game_under(entry.rules)
            self.take_back(entry.changes)
            self._fit_to_rules()
        else:
            self.take_back(entry.changes)

    def play_again(self, index: int, entry: LaterEntry) -> Replayed:
        """`entry` is that of the index, perhaps under other house rules than it first had."""
        fight = self._fight
        if index in self._cancelled:
            entry = copy_with(entry, command=Undo(type="undo", changes=()), changes=())
        with self._refusing(index, "would now be refused"):
            self._use_rules(entry.rules)
            if (first := self._game_under(self._entries[index].rules)) is not fight.game:
                entry = copy_with(entry, command=with_gear_renewed(fight, entry.command, first))
            fight.step = _step_that_names_zones(entry, self._step)
            fight.game.update_surroundings(fight)
            result = self._play(entry.command)
        self._count_entries(charge_for(fight, result))
        success = result.outcome and result.outcome.success
        differs = self._successes.get(index, success) != success or (
            self._effects(entry.changes) != self._effects(result.changes)
        )
        command = with_inputs(entry.command, result)
        now = LaterEntry(command=command, changes=tuple(result.changes), rules=entry.rules)
        return Replayed(entry=now, result=result, game=fight.game, differs=differs)

    def _play(self, command: Command) -> Result:
        fight = self._fight
        if isinstance(command, ChangeRules):
            return record(fight, command, lambda: change_rules(fight, self._game_under(command.to)))
        return play(fight, command)

    def finish(self, rules: HouseRules | None) -> tuple[AnyGame, State[Any]]:
        self._use_rules(rules)
        return self._fight.game, self._fight.state

    def take_back(self, changes: Sequence[Change]) -> None:
        self._fight.begin(Undo(type="undo", changes=tuple(changes)))
        take_back(self._fight, changes)
        touched = list(filter(None, self._fight.before.values()))
        self._count_entries(len(touched) + entries_for_normalizing(touched))

    def _note_success(self, index: int) -> None:
        """Plays the entry as it first went, to learn its `success`, which its changes omit."""
        first = _Replay(self._fight.game, self._fight.state)
        try:
            first.game.update_surroundings(first)
            self._successes[index] = first.perform(self._entries[index].command).success
        except (RefusedError, InvalidError, _MissingRollError):
            return  # It was played under house rules that are being undone.
        finally:
            self._fight.work.charge(UNITS_PER_ENTRY * len(first.events) + len(first.combatants))
            self._count_entries(len(first.before))

    def _game_under(self, rules: HouseRules | None) -> AnyGame:
        if rules is None:
            return self._game
        if (game := next((one for one in self._games if one.house == rules), None)) is None:
            game = self._game.under(rules)
            # Entries come in order, so only the latest few are asked for again.
            self._games = [self._game, *self._games[1:][-2:], game]
        return game

    def _use_rules(self, rules: HouseRules | None) -> None:
        if (game := self._game_under(rules)) is not self._fight.game:
            self._fight.game = game
            self._fit_to_rules()

    def _fit_to_rules(self) -> None:
        fight, what = self._fight, "The map"
        try:
            if fight.map:
                with_zones_read(fight.game, fight.map)
            for who, combatant in fight.combatants.items():
                what = combatant.label
                fight.combatants[who] = normalize(fight.game, combatant, clamp=True)
        except InvalidError as error:
            detail = f"Cannot undo: {what} would not fit the house rules. {error}"
            raise RefusedError("stale", "table.replay", detail) from None
        self._count_entries(
            len(fight.combatants) + entries_for_normalizing(fight.combatants.values())
        )

    def _effects(self, changes: Sequence[Change]) -> dict[Any, Any]:
        """What an entry did, whatever the fight was like before it."""
        # A stored `paint` may list the whole map as changed, where its replay lists only cells.
        parts = (map_changes(c.before, c.after) if c.field == MAP else [c] for c in changes)
        return {(c.combatant, c.field): self._effect(c) for c in chain.from_iterable(parts)}

    def _effect(self, change: Change) -> Any:
        """How far a count moved, which cells left and came, or what any other field became."""
        field, before, after = change.field, change.before, change.after
        is_count = str(field).startswith("tracking.") and type(before) is type(after) is int
        if is_count or field in self._game.point_fields:
            return after - before
        if field in LISTS:
            return [{listed.member for listed in side} for side in (before, after)]
        return to_json(after) if field is None else after

    def _count_entries(self, count: int) -> None:
        self.reply_entries += count
        if self.reply_entries > MAX_ENTRIES:
            raise OverBudgetError(
                f"One request may cause {MAX_ENTRIES:,} events and changes in all, and playing the "
                "later entries again passes that. Put it right with adjust or edit instead."
            )

    @contextmanager
    def _refusing(self, index: int, problem: str) -> Iterator[None]:
        """Turns whatever stops an entry into a `stale` that names it."""
        try:
            yield
        except _MissingRollError as missing:
            who, key = missing.args
            cause = f"needs a roll that was never made, {self._label(who)}'s {quote(key)}"
            raise self._stale(index, cause) from None
        except (RefusedError, InvalidError) as error:
            why = str(error).removeprefix("Cannot undo: ")
            raise self._stale(index, f"{problem}: {why}") from None

    def _stale(self, index: int, cause: str) -> RefusedError:
        command = self._entries[index].command
        who, name = subject_of(command), title(command.type)
        if who is not None:
            by_actor = getattr(command, "actor", None) is not None
            name = f"{self._label(who)}'s {name}" if by_actor else f"{name} on {self._label(who)}"
        detail = f"Cannot undo: {name} (later entry {index + 1}) {cause}"
        refusal = RefusedError("stale", "table.replay", detail)
        refusal.later = index
        return refusal

    def _label(self, who: str) -> str:
        combatant: Combatant | None = self._fight.combatants.get(who)
        return combatant.label if combatant else who


def _rules_after(entry: LaterEntry) -> HouseRules | None:
    return entry.command.to if isinstance(entry.command, ChangeRules) else entry.rules


def _cancelling_out(entries: Sequence[LaterEntry]) -> set[int]:
    """The indexes of each undo that is itself an entry, and of the entry that it took back.

    Neither is played again: on a different fight, the undo would not fit the entry's new changes.
    """
    cancelled: set[int] = set()
    for index, entry in enumerate(entries):
        if isinstance(entry.command, Undo) and entry.command.changes:
            for earlier in reversed(range(index)):
                if earlier not in cancelled and entries[earlier].changes == entry.command.changes:
                    cancelled |= {earlier, index}
                    break
    return cancelled


def _step_that_names_zones(entry: LaterEntry, default: int) -> int:
    """A new zone is numbered by the step, and later entries know it by that id."""
    for change in entry.changes:
        if change.before is None and str(change.field).startswith(ZONE):
            number = str(change.field).rpartition("_")[2]
            if number.isascii() and number.isdecimal() and len(number) <= 12:
                return int(number) - 1
    return default
