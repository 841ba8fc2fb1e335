"""Fields that hold one of several things. Each picks one choice, and reports only its faults."""

from collections.abc import Mapping, Sequence
from typing import Any

from marshmallow import ValidationError

from rulekeeper.core.names import unknown
from rulekeeper_schemas.validation.fields import Name, Strict
from rulekeeper_schemas.validation.records import Identity, Record


class Either(Strict):
    """Tells its choices apart by JSON type, and objects by their keys."""

    def __init__(self, choices: Sequence[Strict], *, nullable: bool = False) -> None:
        self.choices: Sequence[Strict] = [
            each
            for choice in choices
            for each in (choice.choices if type(choice) is Either else [choice])
        ]
        self.json_types = tuple(kind for choice in choices for kind in choice.json_types)
        super().__init__(allow_none=nullable)

    @property
    def expected(self) -> str:
        return " or ".join(dict.fromkeys(choice.expected for choice in self.choices))

    def choose(self, value: Any) -> Strict:
        fitting = [choice for choice in self.choices if type(value) in choice.json_types]
        if len(fitting) > 1 and isinstance(fitting[0], Name) and value not in fitting[0].exact:
            # The listed names are only suggestions, so other text goes to the next choice.
            return fitting[1]
        records = [choice for choice in fitting if isinstance(choice, Record)]
        return _closest(records, value) if len(records) > 1 else fitting[0]

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        self.check(value)
        return self.choose(value).deserialize(value)


def _closest(records: list[Record], value: Mapping[str, Any]) -> Record:
    """The shape that the object has the most required keys of, and then the most keys."""

    def fit(record: Record) -> tuple[int, int]:
        present = [field for key, field in record.by_key.items() if key in value]
        return sum(field.required for field in present), len(present)

    best = max(records, key=fit)
    if fit(best)[0] or not any(field.required for field in best.by_key.values()):
        return best
    required_keys = [key for record in records for key, f in record.by_key.items() if f.required]
    for key in value:
        if not any(key in record.by_key for record in records):
            raise ValidationError({str(key): [unknown("field", str(key), required_keys)]})
    listed = ", ".join(dict.fromkeys(required_keys))
    raise ValidationError(f"Expected an object with one of {listed}.")


class NamedUnion(Either):
    """One of several shapes, which has a name of its own in a document."""

    identity: Identity
    description: str


class Commands(NamedUnion):
    """Any command of one game, told apart by its `type`."""

    description = "A command. Its `type` decides its other fields."

    def __init__(self, identity: Identity, tag: Name, variants: Mapping[str, Record]) -> None:
        super().__init__(list(dict.fromkeys(variants.values())))
        self.identity, self.tag, self.variants = identity, tag, variants

    def choose(self, value: Any) -> Strict:
        if "type" not in value:
            raise ValidationError({"type": ["Required: which command this is."]})
        try:
            name: Any = self.tag.deserialize(value["type"])
        except ValidationError as error:
            raise ValidationError({"type": error.messages}) from None
        return self.variants[name]


class Operations(NamedUnion):
    """Any operation of an effect, told apart by the verb among its keys."""

    description = "One thing that an effect does. Its verb decides its other fields."

    def __init__(self, identity: Identity, by_verb: Mapping[str, Record]) -> None:
        super().__init__(list(by_verb.values()))
        self.identity, self.by_verb = identity, by_verb

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        self.check(value)
        given = {key: held for key, held in value.items() if held is not None}
        return self.choose(given).deserialize(given)

    def choose(self, value: Any) -> Strict:
        verbs = [verb for verb in self.by_verb if verb in value]
        for key in value:
            takers = [verb for verb, record in self.by_verb.items() if key in record.by_key]
            if not takers:
                known = (each for record in self.by_verb.values() for each in record.by_key)
                raise ValidationError({str(key): [unknown("field", str(key), known)]})
            if len(verbs) == 1 and verbs[0] not in takers:
                detail = f"{key} goes with {' or '.join(takers)}, not {verbs[0]}."
                raise ValidationError({key: [detail]})
        if len(verbs) != 1:
            found = (
                f"this has {' and '.join(verbs)}" if verbs else f"one of {', '.join(self.by_verb)}"
            )
            raise ValidationError(f"An operation does one thing: {found}.")
        return self.by_verb[verbs[0]]
