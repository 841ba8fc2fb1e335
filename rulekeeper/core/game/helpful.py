"""Whether a condition is good for its bearer. Clients show it; no rule asks."""

from collections.abc import Iterator
from typing import Final

from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.model.effects import Operation
from rulekeeper.core.model.rules import ConditionRow

_HELPS: Final = ("heal", "immune", "resist", "absorb", "swap")
_HARMS: Final = ("damage", "weak", "block")


def is_helpful(game: AnyGame, row: ConditionRow) -> bool | None:
    """What the row says, or else what its effects agree on."""
    if row.helpful is not None:
        return row.helpful
    signs = {sign for e in row.effects for done in e.do for sign in _signs(game, e.trigger, done)}
    return signs.pop() if len(signs) == 1 else None


def _signs(game: AnyGame, trigger: str, operation: Operation) -> Iterator[bool]:
    """True for each gain to the bearer and False for each loss, as far as that is plain."""
    verb = operation.verb
    if operation.to != "self":
        return
    if verb in _HELPS + _HARMS:
        yield verb in _HELPS
    elif verb == "bonus":
        yield _is_positive(getattr(operation, verb))
    elif verb == "add":
        for figure, amount in getattr(operation, verb).items():
            if trigger == "take_damage" or figure in game.cost_pools:
                yield not _is_positive(amount)
            elif trigger != "action":
                yield _is_positive(amount)


def _is_positive(amount: int | str) -> bool:
    """An amount may be dice, such as `-1d4`."""
    return not str(amount).startswith("-")
