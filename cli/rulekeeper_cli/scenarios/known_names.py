"""The names that a game knows, in any edition, for telling a misspelling from a mere absence."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

from rulekeeper.core.errors import RulekeeperError
from rulekeeper.core.names import match
from rulekeeper_schemas import operations
from rulekeeper_schemas.files.scenario import editions_of


class KnownNames(NamedTuple):
    decisions: list[str]
    answers: list[str]
    conditions: list[str]
    causes: list[str]
    """What may end a key such as `shrug_off@osk.burning`."""


def known_names(system: str, rules: Mapping[str, Any]) -> KnownNames:
    """The names in every edition of the game, and in the homebrew of `rules`."""
    catalogues = _of_every_edition(system)
    if match("homebrew", rules):
        with suppress(RulekeeperError):
            catalogues = [*catalogues, operations.describe(system, rules)]

    def names(key: str) -> set[str]:
        return {row["name"] for each in catalogues for row in each[key]}

    decisions = {name for catalogue in catalogues for name in catalogue["decisions"]}
    sources = {rule["id"].partition(".")[2] for each in catalogues for rule in each["rules"]}
    return KnownNames(
        sorted(decisions),
        sorted({*names("actions"), "none"}),
        sorted(names("conditions")),
        sorted(decisions | names("actions") | sources),
    )


@cache
def _of_every_edition(system: str) -> list[Any]:
    editions = [{"edition": edition} for edition in editions_of(system)] or [{}]
    return [operations.describe(system, rules) for rules in editions]
