"""A command while it is being read, and the names that it may use."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, Final

from rulekeeper.core.errors import InvalidError, invalid
from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.model.state import Combatant, State
from rulekeeper.core.names import quote
from rulekeeper_schemas.parsing.field_types import FieldType, fields_of
from rulekeeper_schemas.parsing.names import Match, Name, best, matches

ONE_COMBATANT: Final = ("actor", "target")
COMBATANT_LISTS: Final = (
    *("targets", "flankers", "taunters", "threatened_by", "distracters", "observers"),
    *("surprised", "warned", "willing", "adjacent", "coverers", "affected"),
)
_MOST_LISTED: Final = 12


def some_of(labels: Iterable[str]) -> str:
    listed = [quote(label) for label in labels]
    return ", ".join(listed[:_MOST_LISTED]) + (" and more" if len(listed) > _MOST_LISTED else "")


class NeedsSheetsError(Exception):
    """The words may depend on gear or feats, and the state has only names."""


class Draft:
    def __init__(
        self, game: AnyGame, state: State[Any], actor: str | None, *, names_only: bool = False
    ) -> None:
        self.game, self.state, self.actor, self.names_only = game, state, actor, names_only
        self.command: dict[str, Any] = {}
        self.fields: dict[str, FieldType] = {}
        self.understood: list[str] = []
        self.faces: list[int] = []
        """Real dice for the actor's own roll, whose key is known only once the command is."""

    def start(self, command_type: str, label: str, **fields: Any) -> None:
        self.command = {"type": command_type, **fields}
        self.fields = fields_of(self.game, self.game.command_handlers[command_type].shape)
        if "damage_type" in self.fields:
            self.fields["damage_type"] = FieldType(names=tuple(self.game.damage_types))
        self.understood.append(label)

    @cached_property
    def combatants(self) -> list[Name]:
        return [Name(who.id, who.label, (who.id, who.label)) for who in self.state.combatants]

    def combatant(self, who: str | None) -> Combatant | None:
        return next((each for each in self.state.combatants if each.id == who), None)

    def error(self, detail: str) -> InvalidError:
        so_far = f"Understood so far: {', '.join(self.understood)}. " if self.understood else ""
        return invalid(so_far + detail, "text")

    def only(self, words: Sequence[str], tied: list[Match]) -> Match | None:
        if len({repr(each.name.value) for each in tied}) > 1:
            labels = [each.name.label for each in tied]
            if len(set(labels)) < len(labels):
                labels = [str(each.name.value) for each in tied]
            typed = quote(" ".join(words[: tied[0].length]))
            raise self.error(f"{typed} could be {some_of(labels)}: say which.")
        return tied[0] if tied else None

    def find(
        self, words: Sequence[str], names: Iterable[Name], *, in_part: bool = True
    ) -> Match | None:
        """The one name that the first words fit best. Raises if several do."""
        return self.only(words, best(matches(words, names, in_part=in_part)))

    def put(self, path: Sequence[str], value: Any) -> None:
        holder = self.command
        for key in path[:-1]:
            holder = holder.setdefault(key, {})
            if not isinstance(holder, dict):
                break
        if not isinstance(holder, dict) or path[-1] in holder:
            raise self.error(f"{quote('.'.join(path))} is given twice.")
        holder[path[-1]] = value

    def append(self, field: str, value: Any) -> None:
        self.command.setdefault(field, []).append(value)
