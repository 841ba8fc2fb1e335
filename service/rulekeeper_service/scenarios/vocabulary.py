"""The names that a game knows, in any edition, for telling a misspelling from a mere absence."""

from functools import cache
from typing import NamedTuple

from rulekeeper_schemas import operations
from rulekeeper_schemas.scenario import editions_of


class Vocabulary(NamedTuple):
    decisions: list[str]
    answers: list[str]
    conditions: list[str]


@cache
def vocabulary(system: str) -> Vocabulary:
    editions = [{"edition": edition} for edition in editions_of(system)] or [{}]
    catalogues = [operations.describe(system, rules) for rules in editions]
    actions = {action["name"] for catalogue in catalogues for action in catalogue["actions"]}
    return Vocabulary(
        sorted({name for catalogue in catalogues for name in catalogue["decisions"]}),
        sorted({*actions, "none"}),
        sorted({row["name"] for catalogue in catalogues for row in catalogue["conditions"]}),
    )
