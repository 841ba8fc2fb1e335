"""A combatant's `template`, which is expanded into its fields as the request is read."""

from collections.abc import Mapping
from typing import Any, Final

from marshmallow import ValidationError, pre_load

from rulekeeper.core.model.bestiary import Foe
from rulekeeper.core.model.shapes import Names
from rulekeeper.core.names import title
from rulekeeper_schemas.validation import fields
from rulekeeper_schemas.validation.records import ShapeSchema

TEMPLATE: Final = "template"


class Template(fields.Name):
    """The name of a foe. It loads as that foe."""

    def __init__(self, bestiary: Mapping[str, Foe]) -> None:
        super().__init__(Names(tuple(bestiary)), "template")
        self.bestiary = bestiary
        self.metadata = {
            "description": "A foe of the catalogue's `bestiary` to start from. The combatant's own "
            "fields win, and `stats` and `skills` merge by key. Replies spell the foe out."
        }

    @property
    def supplied(self) -> set[str]:
        """The fields that every foe sets."""
        return set.intersection(*(set(foe.fields) for foe in self.bestiary.values()))

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Foe:
        return self.bestiary[super()._deserialize(value, attr, data, **kwargs)]


def sheet_of(combatant: fields.Strict, foe: Foe) -> Any:
    """The foe as a combatant, for a field in which its bare name stands for it."""
    return combatant.deserialize({**foe.fields, "id": foe.name, "name": title(foe.name)})


class TemplatedSchema(ShapeSchema):
    """A schema with a `Template` field."""

    @pre_load
    def _expand_template(self, data: dict[str, Any], **options: Any) -> dict[str, Any]:
        if TEMPLATE not in data:
            return data
        own = dict(data)
        try:
            foe: Foe = self.fields[TEMPLATE].deserialize(own.pop(TEMPLATE))
        except ValidationError as error:
            raise ValidationError(error.messages, TEMPLATE) from None
        return foe.under(own)
