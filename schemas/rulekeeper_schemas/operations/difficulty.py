"""The route that says in a word how hard a fight is: `difficulty`."""

from dataclasses import dataclass
from typing import Annotated, Any, Final, Literal, TypedDict

from rulekeeper.core.errors import invalid
from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.model.shapes import Id, copy_with
from rulekeeper.core.model.state import State
from rulekeeper.core.model.tactics import Tactic
from rulekeeper.core.names import unknown
from rulekeeper.core.text.phrases import counted
from rulekeeper.core.work import MAX_UNITS, current_meter
from rulekeeper.simulate import Simulation, Tally
from rulekeeper_schemas.operations import replies, requests
from rulekeeper_schemas.operations.analysis import use_of_map, win_rate

Word = Literal["easy", "fair", "hard", "deadly"]
_LEAST_WIN_RATE: Final[dict[Word, float]] = {"easy": 0.9, "fair": 0.6, "hard": 0.35, "deadly": 0}
_MOST_FIGHTS: Final = 100
_MOST_ROUNDS: Final = 30
_ENOUGH_WORK: Final = MAX_UNITS * 0.6
"""Leaves room for the fight that is under way when it is reached."""


@dataclass(kw_only=True)
class DifficultyRequest(requests.WithRules):
    """A fight to rate. It gets the same reply whatever its `step` and its combatants' names."""

    state: Annotated[State[Any], "Where the fight starts. Every combatant needs a `side`."]
    side: Annotated[Id, "The side whose chances are rated."]


class Rating(TypedDict):
    """How the fights that ended went."""

    word: Annotated[Word, "For the win rate: `easy` from 90%, `fair` from 60%, `hard` from 35%."]
    hardest: Annotated[Word, "The word for the low end of the interval."]
    easiest: Annotated[Word, "The word for its high end."]
    win_rate: Annotated[replies.WinRate, "How often the side won, with its 95% interval."]


class DifficultyReply(TypedDict):
    """How hard the fight is."""

    rating: Annotated[Rating | None, "Null if most fights did not end, as behind a locked door."]
    fights: Annotated[int, "How many were played: 100, or as many as one request has time for."]
    unfinished: Annotated[int, "How many of them did not end."]
    assumptions: Annotated[list[str], "What the rating rests on."]


def _word_for(rate: float) -> Word:
    return next(word for word, least in _LEAST_WIN_RATE.items() if rate >= least)


def _rating(tally: Tally, side: str) -> Rating | None:
    ended = tally.fights - tally.unfinished
    if ended < tally.unfinished:
        return None
    rate = win_rate(tally.wins[side], ended)
    return {
        "word": _word_for(rate["value"]),
        "hardest": _word_for(rate["low"]),
        "easiest": _word_for(rate["high"]),
        "win_rate": rate,
    }


def difficulty(game: AnyGame, request: DifficultyRequest) -> DifficultyReply:
    # Dice follow the step, which every edit moves on, and the rating should follow only the fight.
    state = copy_with(request.state, step=0)
    simulation = Simulation(
        game, state, "difficulty", _MOST_ROUNDS, tactic=Tactic(base="tactician")
    )
    if request.side not in simulation.sides:
        raise invalid(unknown("side", request.side, simulation.sides), "side")
    tally, work = Tally(), current_meter()
    start = work.spent
    while tally.fights < _MOST_FIGHTS and work.spent - start < _ENOUGH_WORK:
        tally.add(simulation.run(tally.fights, 1))
    return {
        "rating": _rating(tally, request.side),
        "fights": tally.fights,
        "unfinished": tally.unfinished,
        "assumptions": [
            "Each plays in its own style, or as the tactician if it has none, and all react.",
            use_of_map(game, state),
            f"A fight that has not ended after {counted(_MOST_ROUNDS, 'round')} is left out.",
            "The words are Rulekeeper's own, not the book's.",
        ],
    }
