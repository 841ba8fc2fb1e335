"""What each answer to a prompt would cost and do, with a feat, a die or a modifier added."""

from typing import Any, NamedTuple

from rulekeeper.core.errors import InvalidError, RefusedError
from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.model.choices import Answer, Option, Pause
from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.costs import Cost, combined, without_zeros
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.model.state import State
from rulekeeper.core.resolve import Resolution
from rulekeeper.core.runtime.counters import amount_of
from rulekeeper.core.runtime.dice_source import Seeded
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.odds.forecasts import Forecast, answered_with, forecasts, waiting_command


class Preview(NamedTuple):
    cost: Cost
    refusal: str | None
    """Why the answer cannot be given in this shape."""
    forecast: Forecast | None = None


def previews(game: AnyGame, resolution: Resolution[Any], shaping: Answer) -> list[Preview]:
    """One for each option of the prompt."""
    prompt = resolution.prompt
    assert prompt is not None
    state, command = waiting_command(game, resolution)

    def preview(option: Option) -> Preview:
        answers = (answered_with(game, command, prompt, option, each) for each in (None, shaping))
        try:
            usual, shaped = (_points_left(game, state, each, prompt.who) for each in answers)
        except (InvalidError, RefusedError) as error:
            return Preview(option.cost, str(error))
        more = {pool: usual[pool] - shaped[pool] for pool in usual if pool in shaped}
        return Preview(without_zeros(combined(option.cost, more)), None)

    priced = list(map(preview, prompt.options))
    # An answer that is refused stays plain, for the others to be compared with.
    foreseen = forecasts(game, resolution, [None if each.refusal else shaping for each in priced])
    return [
        each if each.refusal else each._replace(forecast=forecast)
        for each, forecast in zip(priced, foreseen, strict=True)
    ]


def _points_left(game: AnyGame, state: State[Any], command: Command, who: str) -> Cost:
    """As `who` comes to its next roll, by when all of it is paid for. Empty if it makes none."""
    quiet = tuple(
        copy_with(each, reactions="never", rolls="ask" if each.id == who else "auto")
        for each in state.combatants
    )
    fight = Fight(game, copy_with(state, combatants=quiet), Seeded(""))
    try:
        fight.perform(command)
    except Pause:
        return {pool: amount_of(game, fight.combatants[who], pool) for pool in game.cost_pools}
    return {}
