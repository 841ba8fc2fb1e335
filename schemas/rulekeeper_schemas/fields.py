"""Strict marshmallow fields. Each can also describe itself as JSON Schema."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, ClassVar, Final

from marshmallow import ValidationError, fields

from rulekeeper.core.errors import MAX_FAULTS, Fault
from rulekeeper.core.names import quote, squash, unknown
from rulekeeper.core.shapes import Names, Range, Size

MAX_FREE_DEPTH: Final = 32

JsonSchema = dict[str, Any]
Refer = Callable[[Any], JsonSchema]
"""Gives the `$ref` of a named schema, and notes that the document needs it."""

_KINDS: Final[dict[type, str]] = {
    bool: "true or false",
    int: "an integer",
    float: "a number",
    str: "text",
    list: "a list",
    dict: "an object",
}


class FaultsError(ValidationError):
    """Faults with their paths, which each enclosing field extends."""

    def __init__(self, faults: list[Fault]) -> None:
        super().__init__([fault.detail for fault in faults[:MAX_FAULTS]])
        self.faults = faults[:MAX_FAULTS]

    def under(self, key: str | int) -> list[Fault]:
        # A key is cut short so that no reply grows with a hostile request.
        step = key[:300] if isinstance(key, str) else key
        return [Fault((step, *fault.path), fault.detail) for fault in self.faults]


def fault(detail: str, *path: str | int) -> FaultsError:
    return FaultsError([Fault(path, detail)])


def describe(value: Any) -> str:
    if isinstance(value, str):
        return f"the text {quote(value)}"
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, float) or (isinstance(value, int) and abs(value) < 10**30):
        return str(value)
    return _KINDS.get(type(value), f"a {type(value).__name__}")


class Strict(fields.Field[Any]):
    """Takes exactly the JSON type that it declares."""

    accepts: ClassVar[tuple[type, ...]] = ()

    def read(self, value: Any) -> Any:
        """The loaded value, or `FaultsError`."""
        raise NotImplementedError

    def json_schema(self, refer: Refer) -> JsonSchema:
        raise NotImplementedError

    def parts(self) -> Iterable["Strict"]:
        return ()

    def takes(self, value: Any) -> bool:
        return type(value) in self.accepts

    def expected(self) -> str:
        return _KINDS[self.accepts[0]]

    def mismatch(self, value: Any) -> FaultsError:
        return fault(f"Expected {self.expected()}, not {describe(value)}.")

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        return self.read(value)


class Boolean(Strict):
    accepts = (bool,)

    def read(self, value: Any) -> bool:
        if type(value) is not bool:
            raise self.mismatch(value)
        return value

    def json_schema(self, refer: Refer) -> JsonSchema:
        return {"type": "boolean"}


class Integer(Strict):
    accepts = (int, float)

    def __init__(self, bounds: Range | None) -> None:
        super().__init__()
        self.bounds = bounds

    def read(self, value: Any) -> int:
        # JSON Schema counts 3.0 as an integer.
        if type(value) is not int and not (type(value) is float and value.is_integer()):
            raise self.mismatch(value)
        bounds = self.bounds
        if bounds and not bounds.low <= value <= bounds.high:
            shown = describe(value) if abs(value) < 10**30 else "a far larger one"
            raise fault(f"Expected an integer from {bounds.low} to {bounds.high}, not {shown}.")
        return int(value)

    def json_schema(self, refer: Refer) -> JsonSchema:
        limits = {"minimum": self.bounds.low, "maximum": self.bounds.high} if self.bounds else {}
        return {"type": "integer", **limits}


class Number(Strict):
    accepts = (float, int)

    def read(self, value: Any) -> float:
        if not self.takes(value):
            raise self.mismatch(value)
        return value  # type: ignore[no-any-return]

    def json_schema(self, refer: Refer) -> JsonSchema:
        return {"type": "number"}


class _Sized(Strict):
    unit: ClassVar[str]

    def __init__(self, size: Size | None) -> None:
        super().__init__()
        self.size = size

    def check(self, value: Any) -> None:
        """Length comes before content, so that a huge value costs nothing to refuse."""
        if type(value) not in self.accepts:
            raise self.mismatch(value)
        size = self.size
        if size and not size.low <= len(value) <= size.high:
            span = f"{size.low} to {size.high}" if size.low != size.high else size.low
            raise fault(f"Expected {span} {self.unit}, not {len(value)}.")

    def limits(self, keyword: str) -> JsonSchema:
        if self.size is None:
            return {}
        least = {f"min{keyword}": self.size.low} if self.size.low else {}
        return {**least, f"max{keyword}": self.size.high}


class String(_Sized):
    accepts = (str,)
    unit = "characters"

    def __init__(self, size: Size | None, respell: Callable[[str], str] | None = None) -> None:
        super().__init__(size)
        self.respell = respell

    def read(self, value: Any) -> str:
        self.check(value)
        if self.respell:
            value = self.respell(value)
            if not value:
                raise fault("Expected a name, not blank text.")
            self.check(value)
        return value  # type: ignore[no-any-return]

    def json_schema(self, refer: Refer) -> JsonSchema:
        return {"type": "string", **self.limits("Length")}


class Name(Strict):
    accepts = (str,)

    def __init__(self, names: Names, what: str = "value") -> None:
        super().__init__()
        self.names, self.what = names, what
        self.exact = {**{name: name for name in names.values}, **names.aliases}
        self.loose = {squash(written): name for written, name in self.exact.items()}

    def read(self, value: Any) -> str:
        if type(value) is not str:
            raise self.mismatch(value)
        name = self.exact.get(value) or self.loose.get(squash(value[:200]))
        if name is None:
            raise fault(unknown(self.what, value, self.names.values))
        return name

    def json_schema(self, refer: Refer) -> JsonSchema:
        return {"type": "string", "enum": list(self.exact)}


class List(_Sized):
    accepts = (list,)
    unit = "items"

    def __init__(self, member: Strict, size: Size | None) -> None:
        super().__init__(size)
        self.member = member

    def read(self, value: Any) -> tuple[Any, ...]:
        self.check(value)
        members, faults = [], []
        for index, member in enumerate(value):
            try:
                members.append(self.member.read(member))
            except FaultsError as error:
                faults += error.under(index)
                if len(faults) >= MAX_FAULTS:
                    break
        if faults:
            raise FaultsError(faults)
        return tuple(members)

    def json_schema(self, refer: Refer) -> JsonSchema:
        return {"type": "array", "items": self.member.json_schema(refer), **self.limits("Items")}

    def parts(self) -> Iterable[Strict]:
        return (self.member,)


class Dict(_Sized):
    accepts = (dict,)
    unit = "keys"

    def __init__(self, key: Strict, member: Strict, size: Size | None) -> None:
        super().__init__(size)
        self.key, self.member = key, member

    def read(self, value: Any) -> dict[str, Any]:
        self.check(value)
        members: dict[str, Any] = {}
        faults = []
        for written, member in value.items():
            try:
                key = self.key.read(written)
                if key in members:
                    raise fault(f"{quote(key)} is given twice, in different spellings.")
                members[key] = self.member.read(member)
            except FaultsError as error:
                faults += error.under(str(written))
                if len(faults) >= MAX_FAULTS:
                    break
        if faults:
            raise FaultsError(faults)
        return members

    def json_schema(self, refer: Refer) -> JsonSchema:
        keys = self.key.json_schema(refer)
        return {
            "type": "object",
            **({"propertyNames": keys} if len(keys) > 1 else {}),
            "additionalProperties": self.member.json_schema(refer),
            **self.limits("Properties"),
        }

    def parts(self) -> Iterable[Strict]:
        return (self.member,)


class Free(Strict):
    """The caller's own JSON."""

    def read(self, value: Any) -> Any:
        level = [value]
        for _ in range(MAX_FREE_DEPTH + 1):
            nests = [v.values() if type(v) is dict else v for v in level if type(v) in (dict, list)]
            if not nests:
                return value
            level = [member for nest in nests for member in nest]
        raise fault(f"Expected at most {MAX_FREE_DEPTH} levels of nesting.")

    def json_schema(self, refer: Refer) -> JsonSchema:
        return {}


class Either(Strict):
    """One of several fields, told apart by the JSON type of the value."""

    def __init__(self, choices: list[Strict], *, nullable: bool) -> None:
        super().__init__(allow_none=nullable)
        self.choices = choices

    def takes(self, value: Any) -> bool:
        return any(choice.takes(value) for choice in self.choices)

    def expected(self) -> str:
        return " or ".join(dict.fromkeys(choice.expected() for choice in self.choices))

    def read(self, value: Any) -> Any:
        if value is None and self.allow_none:
            return None
        for choice in self.choices:
            if choice.takes(value):
                return choice.read(value)
        raise self.mismatch(value)

    def json_schema(self, refer: Refer) -> JsonSchema:
        schemas = [choice.json_schema(refer) for choice in self.choices]
        if len(schemas) == 1 and "type" in schemas[0] and "enum" not in schemas[0]:
            return {**schemas[0], "type": [schemas[0]["type"], "null"]}
        return {"anyOf": schemas + [{"type": "null"}] * bool(self.allow_none)}

    def parts(self) -> Iterable[Strict]:
        return self.choices


class Converted(Strict):
    """A field whose loaded value goes through one more step."""

    def __init__(self, inner: Strict, convert: Callable[[Any], Any]) -> None:
        super().__init__()
        self.inner, self.convert = inner, convert

    def takes(self, value: Any) -> bool:
        return self.inner.takes(value)

    def expected(self) -> str:
        return self.inner.expected()

    def read(self, value: Any) -> Any:
        return self.convert(self.inner.read(value))

    def json_schema(self, refer: Refer) -> JsonSchema:
        return self.inner.json_schema(refer)

    def parts(self) -> Iterable[Strict]:
        return (self.inner,)


class Tagged(Strict):
    """One of several objects, told apart by their `type`."""

    accepts = (dict,)

    def __init__(self, name: str, tag: Name, variants: Mapping[str, Strict]) -> None:
        super().__init__()
        self.title, self.tag, self.variants = name, tag, variants

    def read(self, value: Any) -> Any:
        if type(value) is not dict:
            raise self.mismatch(value)
        if "type" not in value:
            raise fault("Required: which command this is.", "type")
        try:
            variant = self.variants[self.tag.read(value["type"])]
        except FaultsError as error:
            raise FaultsError(error.under("type")) from None
        return variant.read(value)

    def json_schema(self, refer: Refer) -> JsonSchema:
        return refer(self)

    def definition(self, refer: Refer) -> JsonSchema:
        variants = {id(variant): variant for variant in self.variants.values()}.values()
        return {
            "description": "A command. Its `type` decides its other fields.",
            "oneOf": [variant.json_schema(refer) for variant in variants],
        }
