"""The routes `change-rules` and `undo`, for a table whose house rules change during a fight."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any

from rulekeeper.core.commands.results import Result, charge_for, record
from rulekeeper.core.commands.rule_change import ChangeRules, change_rules
from rulekeeper.core.commands.undo import undo_entries
from rulekeeper.core.errors import InvalidError
from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.game.normalize import normalize_state
from rulekeeper.core.model.commands import MAX_LATER, Changes, LaterEntry, Undo
from rulekeeper.core.model.outcomes import Derived
from rulekeeper.core.model.rules import HouseRules
from rulekeeper.core.model.serialization import to_json
from rulekeeper.core.model.shapes import Size, Sparse, copy_with
from rulekeeper.core.model.state import State
from rulekeeper.core.runtime.dice_source import Seeded
from rulekeeper.core.runtime.fight import AnyFight, Fight
from rulekeeper_schemas.operations import public_form, replies
from rulekeeper_schemas.operations.requests import Audience, GivenState, WithRules
from rulekeeper_schemas.operations.rule_differences import (
    Settings,
    as_json,
    changed,
    differences,
    in_words,
    settings_of,
)
from rulekeeper_schemas.operations.wording import replayed_result, told
from rulekeeper_schemas.validation.builder import request_schemas


@dataclass(frozen=True, kw_only=True)
class RulesEntry(Sparse):
    """A change of house rules, among a fight's entries."""

    before: Annotated[HouseRules, "All the house rules before it."]
    after: Annotated[HouseRules, "All the house rules after it."]
    changes: Annotated[Changes, "The `changes` of its reply."]


Entry = LaterEntry | RulesEntry


@dataclass(kw_only=True)
class _Request(WithRules):
    public: Annotated[Audience | None, "Asks for the reply's `public` form."] = None


@dataclass(kw_only=True)
class ChangeRulesRequest(_Request):
    """A change to the house rules in force, which are `rules`."""

    to: Annotated[HouseRules, "The house rules as they are wanted."]
    from_: Annotated[
        HouseRules | None,
        "What `to` was edited from, if not `rules`. Only what differs between the two is changed, "
        "so `{}` adds `to` to the rules.",
    ] = None
    state: Annotated[State[Any] | None, "The fight, which is fitted to the new rules."] = None


@dataclass(kw_only=True)
class UndoRequest(_Request):
    """Entries to take out of a fight, whose house rules today are `rules`."""

    state: GivenState
    entries: Annotated[tuple[Entry, ...], Size(1, MAX_LATER), "The entries to undo, oldest first."]
    later: Annotated[tuple[Entry, ...], Size(0, MAX_LATER), "Every entry since them, oldest first."]


class RulesReply(replies.Narrated):
    """The fight under the house rules that now hold."""

    rules: Annotated[dict[str, Any], "The house rules that are set, with names spelt as ids are."]
    rule_changes: Annotated[list[str], "How they differ from the request's, a sentence for each."]
    state: Annotated[State[Any], "The new state."]
    derived: Annotated[dict[str, Derived], "What follows from each combatant's fields, by id."]
    changes: replies.Changes
    public: Annotated[
        replies.PublicResult | None, "The form for players, if the request has `public`."
    ]


class ReplayedEntry(replies.ReplayedResult):
    """How a later entry goes once the undone ones are left out."""

    rule_changes: Annotated[list[str], "For a change of house rules, what it now changes."]


class UndoReply(RulesReply):
    """The fight in which the entries never happened."""

    later: Annotated[
        list[Entry], "The later entries as they now stand. Keep them for the next undo."
    ]
    replayed: Annotated[list[ReplayedEntry], "How each of them now goes."]


def _loaded(game: AnyGame, settings: Settings) -> HouseRules:
    try:
        return request_schemas(type(game)).load(HouseRules, as_json(settings))
    except InvalidError as error:
        raise error.under("rules") from None


def _fight(game: AnyGame, state: State[Any] | None) -> AnyFight:
    return Fight(game, normalize_state(game, state or State(combatants=())), Seeded(""))


def _reply(fight: AnyFight, result: Result, request: _Request, after: Settings) -> RulesReply:
    charge_for(fight, result)
    game, audience = fight.game, request.public
    return {
        **told(game, result),
        "rules": as_json(after),
        "rule_changes": in_words(settings_of(request.rules), after),
        "state": to_json(fight.state),
        "derived": to_json(game.derive_all(fight.state)),
        "changes": to_json(result.changes),
        "public": public_form.public_alone(game, result, audience) if audience else None,
    }


def change_house_rules(game: AnyGame, request: ChangeRulesRequest) -> RulesReply:
    before = settings_of(request.rules)
    edited = settings_of(request.from_) if request.from_ else before
    after = changed(before, differences(edited, settings_of(request.to)))
    fight, command = _fight(game, request.state), ChangeRules(to=_loaded(game, after))
    result = record(fight, command, lambda: change_rules(fight, game.under(command.to)))
    return _reply(fight, result, request, after)


class _Revision:
    """The house rules of later entries, without what the undone ones changed.

    A setting that a later entry changed again stays as that entry set it.
    """

    def __init__(self, game: AnyGame, request: UndoRequest) -> None:
        self._game, self._today = game, request.rules
        self._known: list[tuple[Settings, HouseRules]] = []
        self._reversal: Settings = {}
        for entry in reversed(request.entries):
            if isinstance(entry, RulesEntry):
                reversal = differences(settings_of(entry.after), settings_of(entry.before))
                self._reversal = {**self._reversal, **reversal}

    def of_rules(self, rules: HouseRules | None) -> HouseRules:
        settings = changed(settings_of(rules or self._today), self._reversal)
        if not self._known or self._known[-1][0] != settings:
            self._known.append((settings, _loaded(self._game, settings)))
        return self._known[-1][1]

    def of_entries(self, entries: tuple[Entry, ...]) -> Iterator[LaterEntry]:
        for entry in entries:
            if isinstance(entry, LaterEntry):
                yield copy_with(entry, rules=self.of_rules(entry.rules))
                continue
            before = self.of_rules(entry.before)
            own = differences(settings_of(entry.before), settings_of(entry.after))
            self._reversal = {path: v for path, v in self._reversal.items() if path not in own}
            yield _as_command(copy_with(entry, before=before, after=self.of_rules(entry.after)))


def _as_command(entry: Entry) -> LaterEntry:
    if isinstance(entry, LaterEntry):
        return entry
    return LaterEntry(
        command=ChangeRules(to=entry.after), changes=entry.changes, rules=entry.before
    )


def _entry_json(entry: LaterEntry, today: HouseRules) -> Any:
    assert entry.rules is not None
    changes, rules = to_json(entry.changes), entry.rules.written
    if isinstance(entry.command, ChangeRules):
        return {"before": rules, "after": entry.command.to.written, "changes": changes}
    own = {} if rules == today.written else {"rules": rules}
    return {"command": to_json(entry.command), "changes": changes, **own}


def _rule_changes(entry: LaterEntry) -> list[str]:
    if not isinstance(entry.command, ChangeRules):
        return []
    return in_words(settings_of(entry.rules), settings_of(entry.command.to))


def undo_at_table(game: AnyGame, request: UndoRequest) -> UndoReply:
    revision, fight = _Revision(game, request), _fight(game, request.state)
    revised, rules = list(revision.of_entries(request.later)), revision.of_rules(None)
    undone, later = ([*map(_as_command, each)] for each in (request.entries, request.later))
    changes = tuple(change for entry in undone for change in entry.changes)
    command = Undo(type="undo", changes=changes, later=tuple(later))
    result = record(fight, command, lambda: undo_entries(fight, undone, later, revised, rules))
    replayed = result.replayed or []
    return {
        **_reply(fight, result, request, settings_of(rules)),
        "later": [_entry_json(again.entry, rules) for again in replayed],
        "replayed": [
            {**replayed_result(again), "rule_changes": _rule_changes(again.entry)}
            for again in replayed
        ],
    }
