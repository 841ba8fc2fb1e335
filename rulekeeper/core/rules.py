"""Rules as citable rows, and the rulings of the service itself."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

Origin = Literal["book", "author", "assumed", "house"]


class Rule(NamedTuple):
    id: str
    origin: Origin
    summary: str
    keys: tuple[str, ...] = ()
    """The house-rule keys that change it. Changing one makes the origin `house`."""


@dataclass(frozen=True, kw_only=True)
class ConditionRow:
    name: str
    origin: Origin
    summary: str
    derived: bool = False
    ranked: bool = False

    @property
    def rule(self) -> str:
        return f"condition.{self.name}"


@dataclass(frozen=True, kw_only=True)
class HouseRules:
    """Base of each game's house-rule keys."""


def by_id(*groups: Iterable[Rule]) -> dict[str, Rule]:
    """One table from several; a later row replaces an earlier one with its id."""
    return {rule.id: rule for group in groups for rule in group}


def rules_of(conditions: Iterable[ConditionRow]) -> list[Rule]:
    return [Rule(row.rule, row.origin, row.summary) for row in conditions]


TABLE_RULES = (
    Rule("table.force", "assumed", "The GM may waive turn order, blocking conditions and costs."),
    Rule("table.adjust", "assumed", "The GM may change points and counters, within bounds."),
    Rule("table.undo", "assumed", "An undo reverses earlier changes and triggers no rule."),
    Rule("table.conditions", "assumed", "The GM may add or remove any stored condition."),
    Rule(
        "table.duration",
        "assumed",
        "A timed condition counts down as its bearer's turns end, but not in the turn it began.",
    ),
    Rule("table.join", "assumed", "A newcomer is placed by Initiative; the turn does not move."),
    Rule("table.leave", "assumed", "Someone who leaves on their own turn passes the turn on."),
    Rule(
        "table.one_encounter",
        "assumed",
        "One encounter runs at a time. Ending it clears its bookkeeping and leaves wounds.",
    ),
    Rule("table.rest", "assumed", "Nobody rests during an encounter."),
    Rule("table.target", "assumed", "Nobody attacks or opposes themselves."),
)
