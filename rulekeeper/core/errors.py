"""The ways in which a request fails: it is ill-formed, illegal, forbidden or too much work."""

from typing import Final, Literal, NamedTuple, get_args

RefusalCode = Literal[
    "not_your_turn",
    "blocked_by_condition",
    "needs_equipment",
    "out_of_range",
    "cannot_pay",
    "not_allowed",
    "stale",
]
PRECEDENCE: Final[tuple[RefusalCode, ...]] = get_args(RefusalCode)

MAX_FAULTS: Final = 50
"""Validation stops once it has found this many faults."""

FieldPath = tuple[str | int, ...]
"""The keys and indexes that lead to a value in a request."""


class RulekeeperError(Exception):
    """Base of every error that the engine raises on purpose."""

    public_detail: str | None = None
    """What players may be told of the error, if the request asked for a public form."""


class Fault(NamedTuple):
    path: FieldPath
    detail: str

    @property
    def pointer(self) -> str:
        """The path as an RFC 6901 JSON Pointer."""
        return "".join("/" + str(p).replace("~", "~0").replace("/", "~1") for p in self.path)


class InvalidError(RulekeeperError):
    """The input is ill-formed. A fault's path is relative: `under` gives it a prefix."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(faults[0].detail)
        self.faults = faults

    def under(self, *prefix: str | int) -> "InvalidError":
        return InvalidError(*(Fault((*prefix, *f.path), f.detail) for f in self.faults))


def invalid(detail: str, *path: str | int) -> InvalidError:
    return InvalidError(Fault(path, detail))


class IncompleteCombatantError(InvalidError):
    """A rule needs something that a combatant lacks. Paths start at that combatant."""

    def __init__(self, who: str, detail: str, *path: str | int) -> None:
        super().__init__(Fault(path, detail))
        self.who = who


class RefusedError(RulekeeperError):
    """The input is well formed and the rules say no."""

    def __init__(self, code: RefusalCode, rule: str, detail: str) -> None:
        self.code = code
        self.rule = rule
        self.detail = detail
        self.command = 0
        self.later: int | None = None
        """For an undo, the index of the later entry that stands in its way."""

    def __str__(self) -> str:
        return self.detail


class ForbiddenError(RulekeeperError):
    """A player has sent what only the GM may."""

    def __init__(self, detail: str, *path: str | int) -> None:
        super().__init__(detail)
        self.fault = Fault(path, detail)


class OverBudgetError(RulekeeperError):
    """The answer would take more work than one request is allowed."""
