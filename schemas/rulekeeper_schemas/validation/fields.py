"""marshmallow fields that take exactly one JSON type, and say what they got instead."""

from collections.abc import Callable
from typing import Any, ClassVar, Final

from marshmallow import ValidationError, fields, validate

from rulekeeper.core.model.named_cells import CellName
from rulekeeper.core.model.shapes import Names, Range, Size
from rulekeeper.core.names import match_key, quote, unknown
from rulekeeper.core.space.cell_names import CELL_NAME
from rulekeeper_schemas.validation.faults import MemberErrors

MAX_FREE_DEPTH: Final = 32
_TOO_LONG_TO_SHOW: Final = 10**30

_KINDS: Final[dict[type, str]] = {
    bool: "true or false",
    int: "an integer",
    float: "a number",
    str: "text",
    list: "a list",
    dict: "an object",
}


def describe(value: Any) -> str:
    if isinstance(value, str):
        return f"the text {quote(value)}"
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, float) or (isinstance(value, int) and abs(value) < _TOO_LONG_TO_SHOW):
        return str(value)
    return _KINDS.get(type(value), f"a {type(value).__name__}")


class Strict(fields.Field[Any]):
    """Refuses what marshmallow would coerce, such as `"2"` for an integer."""

    json_types: tuple[type, ...] = ()

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.error_messages["null"] = f"Expected {self.expected}, not null."

    @property
    def expected(self) -> str:
        return _KINDS[self.json_types[0]]

    def mismatch(self, value: Any) -> ValidationError:
        return ValidationError(f"Expected {self.expected}, not {describe(value)}.")

    def check(self, value: Any) -> None:
        if type(value) not in self.json_types:
            raise self.mismatch(value)

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        self.check(value)
        return super()._deserialize(value, attr, data, **kwargs)


class Boolean(Strict, fields.Boolean):
    json_types = (bool,)


class Number(Strict, fields.Float):
    json_types = (float, int)


class Integer(Strict, fields.Integer):
    json_types = (int, float)

    def __init__(self, bounds: Range | None) -> None:
        self.bounds = bounds
        message = "Expected an integer from {min} to {max}, not {input}."
        super().__init__(validate=bounds and validate.Range(bounds.low, bounds.high, error=message))

    def check(self, value: Any) -> None:
        # JSON Schema counts 3.0 as an integer.
        if type(value) is not int and not (type(value) is float and value.is_integer()):
            raise self.mismatch(value)
        if self.bounds and abs(value) >= _TOO_LONG_TO_SHOW:
            span = f"from {self.bounds.low} to {self.bounds.high}"
            raise ValidationError(f"Expected an integer {span}, not a far larger one.")


class Sized(Strict):
    """Checks length before content, so that a huge value costs nothing to refuse."""

    unit: ClassVar[str]

    def __init__(self, size: Size | None) -> None:
        super().__init__()
        self.size = size

    def check(self, value: Any) -> None:
        super().check(value)
        size = self.size
        if size and not size.low <= len(value) <= size.high:
            span = f"{size.low} to {size.high}" if size.low != size.high else size.low
            raise ValidationError(f"Expected {span} {self.unit}, not {len(value)}.")


class String(Sized, fields.String):
    json_types = (str,)
    unit = "characters"

    def __init__(self, size: Size | None, respell: Callable[[str], str] | None = None) -> None:
        super().__init__(size)
        self.respell = respell

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        text = super()._deserialize(value, attr, data, **kwargs)
        if self.respell:
            text = self.respell(text)
            if not text:
                raise ValidationError("Expected a name, not blank text.")
            self.check(text)
        return text


class Name(Strict):
    """One of a closed list of names, in any letter case and spacing."""

    json_types = (str,)

    def __init__(self, names: Names, what: str = "value") -> None:
        super().__init__()
        self.names, self.what = names, what
        self.exact = {**{name: name for name in names.values}, **names.aliases}
        self.loose = {match_key(written): name for written, name in self.exact.items()}

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        self.check(value)
        name = self.exact.get(value) or self.loose.get(match_key(value[:200]))
        if name is not None:
            return name
        if not self.exact:
            raise ValidationError(f"This game has no {self.what}s to choose from.")
        raise ValidationError(unknown(self.what, value, self.names.values))


class NameOfCell(Strict):
    json_types = (str,)
    expected = "a cell's name, such as C4"

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        self.check(value)
        if not CELL_NAME.fullmatch(name := value.strip()):
            raise self.mismatch(value)
        return CellName(name.upper())


class List(Sized):
    """Loads a tuple. Unlike marshmallow's own `List`, it stops at `MAX_FAULTS` faults."""

    json_types = (list,)
    unit = "items"

    def __init__(self, member: Strict, size: Size | None) -> None:
        super().__init__(size)
        self.member = member

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        self.check(value)
        members, errors = [], MemberErrors()
        for index, member in enumerate(value):
            try:
                members.append(self.member.deserialize(member))
            except ValidationError as error:
                errors.add(index, error)
        errors.raise_if_any()
        return tuple(members)


class Dict(Sized):
    """Stops at `MAX_FAULTS` faults, and refuses two spellings of one key."""

    json_types = (dict,)
    unit = "keys"

    def __init__(self, key: Strict, member: Strict, size: Size | None) -> None:
        super().__init__(size)
        self.key, self.member = key, member

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        self.check(value)
        members: dict[str, Any] = {}
        errors = MemberErrors()
        for written, member in value.items():
            try:
                key: Any = self.key.deserialize(written)
                if key in members:
                    raise ValidationError(f"{quote(key)} is given twice, in different spellings.")
                members[key] = self.member.deserialize(member)
            except ValidationError as error:
                errors.add(str(written), error)
        errors.raise_if_any()
        return members


class AnyJson(Strict):
    """The caller's own JSON."""

    json_types = tuple(_KINDS)

    def __init__(self) -> None:
        super().__init__(allow_none=True)

    def check(self, value: Any) -> None:
        level = [value]
        for _ in range(MAX_FREE_DEPTH + 1):
            nests = [v.values() if type(v) is dict else v for v in level if type(v) in (dict, list)]
            if not nests:
                return
            level = [member for nest in nests for member in nest]
        raise ValidationError(f"Expected at most {MAX_FREE_DEPTH} levels of nesting.")


class Abbreviation(Strict):
    """A bare value that stands for an object, as `"prone"` does for `{"name": "prone"}`."""

    def __init__(self, bare: Strict, expand: Callable[[Any], Any]) -> None:
        self.bare, self.expand, self.json_types = bare, expand, bare.json_types
        super().__init__()

    @property
    def expected(self) -> str:
        return self.bare.expected

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        return self.expand(self.bare.deserialize(value))
