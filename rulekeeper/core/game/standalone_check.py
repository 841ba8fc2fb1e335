"""One roll with no combatant and no state."""

from typing import Any, Final, NamedTuple

from rulekeeper.core.errors import Fault, InvalidError
from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.model.dice import Faces
from rulekeeper.core.model.events import Event
from rulekeeper.core.model.outcomes import Outcome, QuickCheck
from rulekeeper.core.model.state import State
from rulekeeper.core.runtime.dice_source import Seeded, draw_seed
from rulekeeper.core.runtime.fight import Fight

_NOBODY: Final[State[Any]] = State()


class CheckResult(NamedTuple):
    seed: str
    outcome: Outcome
    dice: dict[tuple[str, str], Faces]
    """By who rolled, `roller` or `opponent`, and purpose."""
    events: list[Event]
    """To `narrate` them, pass the game's `stand_ins` as the participants."""


def check(
    game: AnyGame, request: QuickCheck, seed: str | None = None, step: int = 0
) -> CheckResult:
    """Makes the roll with the same rules that `resolve` uses."""
    seed = draw_seed() if seed is None else seed
    fight = Fight(game, _NOBODY, Seeded(seed))
    fight.step = step
    try:
        outcome = game.quick_check(fight, request)
    except InvalidError as error:
        raise InvalidError(*map(_as_requested, error.faults)) from None
    return CheckResult(seed, outcome, fight.used_dice, fight.events)


def _as_requested(fault: Fault) -> Fault:
    if fault.path[:2] == ("dice", "opponent"):
        return Fault(("opponent_dice",), fault.detail)
    return Fault(fault.path[:1], fault.detail)
