"""The part of a `resolve` reply that says why effects did not apply."""

from typing import Any, Final

from rulekeeper.core.errors import OverBudgetError
from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.resolve import Resolution
from rulekeeper.core.runtime.budget import MAX_ENTRIES, UNITS_PER_ENTRY
from rulekeeper.core.text.phrases import one_line
from rulekeeper.core.work import current_meter
from rulekeeper_schemas.operations import replies

_BYTES_PER_ENTRY: Final = 200
"""An id and a list of tags can be long, and the effect then counts as several entries."""


def skipped_effects(game: AnyGame, resolution: Resolution[Any]) -> list[replies.SkippedEffect]:
    """Raises `OverBudgetError` if they do not fit in the reply beside its events and changes."""
    results = resolution.results
    skipped = [(n, each) for n, result in enumerate(results) for each in result.skipped or ()]
    sizes = (len(f"{each.who}{each.rule}{each.why}".encode()) for _, each in skipped)
    entries = sum(1 + size // _BYTES_PER_ENTRY for size in sizes)
    if entries + sum(len(result.events) + len(result.changes) for result in results) > MAX_ENTRIES:
        raise OverBudgetError(
            f"One reply may list {MAX_ENTRIES:,} events, changes and skipped effects in all. "
            "Send fewer commands at a time, or leave out explain."
        )
    current_meter().charge(UNITS_PER_ENTRY * entries)
    return [
        {
            "command": command,
            "who": who,
            "rule": rule,
            "origin": game.origin(rule),
            "effect": effect,
            "trigger": trigger,
            "why": one_line(why),
        }
        for command, (who, rule, effect, trigger, why) in skipped
    ]
