"""A command while it is being read, and the names that it may use."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, Final, NamedTuple

from rulekeeper.core.errors import Fault, InvalidError
from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.model.catalogue import GameEntries
from rulekeeper.core.model.state import Combatant, State
from rulekeeper.core.names import quote
from rulekeeper.core.runtime.dice_source import Seeded
from rulekeeper.core.runtime.fight import AnyFight, Fight
from rulekeeper_schemas.parsing.field_types import FieldType, fields_of
from rulekeeper_schemas.parsing.names import Match, Name, best, matches
from rulekeeper_schemas.parsing.words import text_of
from rulekeeper_schemas.validation.builder import request_schemas

ONE_COMBATANT: Final = ("actor", "target")
HEADINGS: Final = ("toward", "away_from")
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


class UnreadError(InvalidError):
    """Words that make no command, with how far the reading got."""

    def __init__(self, detail: str, command_type: str | None, progress: int) -> None:
        super().__init__(Fault(("text",), detail))
        self.command_type, self.progress = command_type, progress


class Setting(NamedTuple):
    """What a command's words are read against. Earlier commands of the line have shaped it."""

    game: AnyGame
    entries: GameEntries
    state: State[Any]
    actor: str | None
    target: str | None = None
    """The caller's default."""
    names_only: bool = False
    is_in_character: bool = False
    """False while it is the GM who speaks, and `actor` only has the turn."""
    last_named: str | None = None
    """Whom, or which door, `it` stands for."""
    drawn: tuple[str, str] | None = None
    """Who has just taken a weapon in hand, and its id."""
    moved: frozenset[str] = frozenset()
    """Those who will have gone to a cell that only playing can tell."""


class Draft:
    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self.game, self.state, self.actor = setting.game, setting.state, setting.actor
        self.command: dict[str, Any] = {}
        self.fields: dict[str, FieldType] = {}
        self.understood: list[str] = []
        self.faces: list[int] = []
        """Real dice for the actor's own roll, whose key is known only once the command is."""
        self.variants: list[dict[str, Any]] = []
        """If the words stand for several commands, the fields in which each differs."""

    def start(self, command_type: str, label: str, **fields: Any) -> None:
        self.command = {"type": command_type, **fields}
        self.fields = fields_of(self.game, self.game.command_handlers[command_type].shape)
        if "damage_type" in self.fields:
            self.fields["damage_type"] = FieldType(names=tuple(self.game.damage_types))
        self.understood.append(label)

    @cached_property
    def combatants(self) -> list[Name]:
        return [Name(who.id, who.label, (who.id, who.label)) for who in self.state.combatants]

    @cached_property
    def fight(self) -> AnyFight:
        """For measuring only."""
        return Fight(self.game, self.state, Seeded(""), interactive=False)

    def combatant(self, who: object) -> Combatant | None:
        return next((each for each in self.state.combatants if each.id == who), None)

    def label(self, who: str) -> str:
        return getattr(self.combatant(who), "label", who)

    def error(self, detail: str) -> UnreadError:
        so_far = f"Understood so far: {', '.join(self.understood)}. " if self.understood else ""
        kind = self.command.get("type")
        # Until a condition is named, `add` and `remove` are more likely about a combatant.
        is_unlikely = kind == "conditions" and not self.command.keys() & {"add", "remove"}
        return UnreadError(so_far + detail, kind, -1 if is_unlikely else len(self.understood))

    def only(self, words: list[str], tied: list[Match]) -> Match | None:
        if len({repr(each.name.value) for each in tied}) > 1:
            labels = [each.name.label for each in tied]
            if len(set(labels)) < len(labels):
                labels = [str(each.name.value) for each in tied]
            typed = quote(text_of(words[: tied[0].length]))
            error = self.error(f"{typed} could be {some_of(labels)}: say which.")
            error.progress += 1
            raise error
        return tied[0] if tied else None

    def find(
        self, words: list[str], names: Iterable[Name], *, in_part: bool = True
    ) -> Match | None:
        """The one name that the first words fit best. Raises if several do."""
        return self.only(words, best(matches(words, names, in_part=in_part)))

    def put(self, path: list[str], value: Any) -> None:
        holder = self.command
        for key in path[:-1]:
            holder = holder.setdefault(key, {})
            if not isinstance(holder, dict):
                break
        # A name may be repeated, as in `bow and arrows`. A second number would be lost.
        if not isinstance(holder, dict) or (
            path[-1] in holder and not (isinstance(value, str | bool) and holder[path[-1]] == value)
        ):
            raise self.error(f"{quote('.'.join(path))} is given twice.")
        holder[path[-1]] = value

    def append(self, field: str, value: Any) -> None:
        self.command.setdefault(field, []).append(value)

    def load(self, shape: type, value: dict[str, Any]) -> Any:
        try:
            return request_schemas(type(self.game)).load(shape, value)
        except InvalidError as error:
            fault = error.faults[0]
            where = ".".join(map(str, fault.path))
            raise self.error(
                fault.detail if where in fault.detail else f"{where}: {fault.detail}"
            ) from None
