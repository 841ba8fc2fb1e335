"""What an actor may do now, found by trying each command on a copy of the state."""

from collections.abc import Mapping
from typing import NamedTuple

from rulekeeper.core.admission import admit_state
from rulekeeper.core.dice import Seeded
from rulekeeper.core.errors import InvalidError, RefusedError
from rulekeeper.core.fight import Fight
from rulekeeper.core.game import Candidate, Game
from rulekeeper.core.state import C, State


class Offer(NamedTuple):
    candidate: Candidate
    cost: Mapping[str, int]
    obstacle: RefusedError | InvalidError | None
    """Why not; None if the command works."""


def options(
    game: Game[C], state: State[C], actor: str, target: str | None = None
) -> tuple[str | None, list[Offer]]:
    """The target, which defaults to the first foe still up, and every command with its verdict."""
    state = admit_state(game, state)

    def scratch() -> Fight[Game[C], C]:
        return Fight(game, state, Seeded(""), live=False)

    fight = scratch()
    chooser = fight.edit(actor, "actor")
    if target is not None:
        aimed_at: C | None = fight.edit(target, "target")
    else:
        foes = [other for other in state.combatants if other.is_foe_of(chooser)]
        aimed_at = min(foes, key=game.is_down, default=None)

    offers = []
    for candidate in game.candidates(fight, chooser, aimed_at):
        trial = scratch()
        obstacle: RefusedError | InvalidError | None = None
        try:
            trial.perform(candidate.command)
        except (RefusedError, InvalidError) as error:
            obstacle = error
        offers.append(Offer(candidate, trial.price or {}, obstacle))
    return aimed_at.id if aimed_at else None, offers
