"""The reasons found so far to refuse a command."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from rulekeeper.core.errors import PRECEDENCE, RefusalCode, RefusedError

_WAIVABLE: Final = frozenset({"not_your_turn", "blocked_by_condition", "cannot_pay"})


class Refusal(NamedTuple):
    code: RefusalCode
    rule: str
    detail: str
    waivable: bool = False
    """Whether `force` waives it although its code is not one that `force` always waives."""

    @property
    def yields_to_force(self) -> bool:
        return self.waivable or self.code in _WAIVABLE

    def as_error(self) -> RefusedError:
        return RefusedError(self.code, self.rule, self.detail)


def first_of(refusals: Sequence[Refusal]) -> Refusal:
    """The one to report: the earliest in the order of the codes."""
    if len(refusals) == 1:
        return refusals[0]
    return min(refusals, key=lambda refusal: PRECEDENCE.index(refusal.code))
