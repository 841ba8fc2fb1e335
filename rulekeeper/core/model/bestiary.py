"""Ready-made foes, which a combatant may start from."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Annotated, Any, Literal, NamedTuple, TypedDict

from rulekeeper.core.model.rules import Origin
from rulekeeper.core.names import match_key, title

Rank = Literal["fodder", "standard", "elite", "boss"]

_MERGED_BY_KEY = ("stats", "skills")


class FoeEntry(TypedDict):
    """A ready-made foe. Neither game publishes any, so they are all ours."""

    name: Annotated[str, "Its name as a combatant's `template`."]
    label: Annotated[str, "Its name for people."]
    rank: Annotated[Rank, "How dangerous it is. Each rank beats the one below, one against one."]
    origin: Annotated[Origin, "Always `assumed`."]
    summary: Annotated[str, "What it is, and how it fights."]
    combatant: Annotated[dict[str, Any], "The fields that it sets: a combatant without an `id`."]


class Foe(NamedTuple):
    name: str
    rank: Rank
    summary: str
    fields: Mapping[str, Any]
    """A combatant's fields as JSON, so that they are validated like those of a request."""

    def under(self, own: Mapping[str, Any]) -> dict[str, Any]:
        """The foe's fields, overridden by the combatant's `own`."""
        merged = {**self.fields, **own}
        for key in _MERGED_BY_KEY:
            if key in self.fields and isinstance(mine := own.get(key), dict):
                replaced = {match_key(str(name)) for name in mine}
                kept = {k: v for k, v in self.fields[key].items() if match_key(k) not in replaced}
                merged[key] = kept | mine
        return merged

    def entry(self) -> FoeEntry:
        return {
            "name": self.name,
            "label": title(self.name),
            "rank": self.rank,
            "origin": "assumed",
            "summary": self.summary,
            "combatant": deepcopy(dict(self.fields)),
        }


def foe(name: str, rank: Rank, summary: str, **fields: Any) -> Foe:
    return Foe(name, rank, summary, fields)


def bestiary(*foes: Foe) -> Mapping[str, Foe]:
    return {one.name: one for one in foes}
