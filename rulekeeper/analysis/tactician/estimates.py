"""Trials worked out from one run, for sizing combatants up.

Another target, a condition or a longer shot mostly changes the numbers that the dice must reach,
and not what follows from them. One run along a path of an earlier trial finds the new numbers, and
that trial's endings are weighed again. If the run goes otherwise, there is no estimate.
"""

from collections.abc import Hashable, Mapping, Sequence
from operator import add, lt, sub
from typing import Final

from rulekeeper.analysis.tactician.dice_paths import Diverged, Question, Retracing, Terms, chance_of
from rulekeeper.analysis.tactician.stage import ROLES, Cast
from rulekeeper.analysis.tactician.stand_ins import Change
from rulekeeper.analysis.tactician.trials import Ending, Spread, Trial, Trials, summed
from rulekeeper.core.errors import RulekeeperError
from rulekeeper.core.model.commands import Command
from rulekeeper.core.runtime.work import WorkLimitError

RARE: Final = 0.03
"""Endings are rare if they have less than this share of those that touch the target."""
LEAST_COVERED: Final = 0.995
"""With the new numbers, the model's endings must still have this chance between them."""
_UNITS_OF_A_RUN: Final = 120
_UNITS_OF_WEIGHING: Final = 12


class Model:
    """A full trial of a command against a foe, which others are estimated from."""

    def __init__(self, cast: Cast, key: Hashable, trial: Trial, endings: Sequence[Ending]) -> None:
        self.key = tuple([member.key for member, _ in cast]), key
        self.trial, self.endings = trial, endings
        touching = [each for each in endings if _is_touched(each.changes[1])] or endings
        rare = RARE * sum([each.weight for each in touching])
        common = [each for each in touching if each.weight >= rare]
        self.deepest = max(common or touching, key=_depth)
        """The ending whose path is run again."""
        points = cast[1][0].points
        emptying = [weight for weight, (_, its), _ in touching if 0 in map(add, points, its.points)]
        self.only_for = points if sum(emptying) > rare else None
        """Its target's points, if it often takes all of a pool and so hides what more it could."""
        retraced = {asked for asked, _ in self.deepest.path}
        elsewhere = {asked for ending in endings for asked, _ in ending.path} - retraced
        self._repeated = {asked for asked in retraced if any(map(asked.is_like, elsewhere))}
        """Those whose like is asked on other paths, as a second attack's are, and goes unseen."""
        self._reweighed: dict[Hashable, Trial | None] = {}

    @property
    def is_resisted(self) -> bool:
        """Whether its target rolls against it."""
        return any(ROLES[1] in asked.rollers for asked, _ in self.deepest.path)

    def under(self, new_terms: Mapping[Question, Terms]) -> Trial | None:
        """None if its endings do not tell what the new numbers lead to."""
        if not new_terms:
            return self.trial
        if (key := tuple(new_terms.items())) not in self._reweighed:
            is_known = self._repeated.isdisjoint(new_terms)
            self._reweighed[key] = self._weighed(new_terms) if is_known else None
        return self._reweighed[key]

    def _weighed(self, new_terms: Mapping[Question, Terms]) -> Trial | None:
        endings = [Ending(chance_of(path, new_terms), its, path) for _, its, path in self.endings]
        is_covered = sum([ending.weight for ending in endings]) >= LEAST_COVERED
        return summed(endings) if is_covered else None


def _is_touched(change: Change) -> bool:
    return bool(change.key) or any(change.points)


def _depth(ending: Ending) -> tuple[int, int, float]:
    """By its questions, then its harm. Of equals, the rarer went further."""
    return len(ending.path), -sum(ending.changes[1].points), -ending.weight


def model_of(trials: Trials, cast: Cast, command: Command, key: Hashable) -> Model | None:
    """None if the rules refuse the command."""
    trial, endings = trials.with_endings(cast, command, key)
    return Model(cast, key, trial, endings) if trial else None


def estimate(
    trials: Trials, model: Model, cast: Cast, command: Command, key: Hashable
) -> Trial | None:
    """Empty if the rules refuse the command, and None if it does not go as the model does."""
    if model.only_for not in (None, cast[1][0].points):
        return None
    return trials.recall(cast, (model.key, key), lambda: _retraced(trials, model, cast, command))


def _retraced(trials: Trials, model: Model, cast: Cast, command: Command) -> Trial | None:
    dice = Retracing(model.deepest.path)
    stage = trials.stage(cast, dice)
    sheets = sum([trials.profiles.sheet_units(member.profile) for member, _ in cast])
    stage.work.charge(_UNITS_OF_A_RUN + sheets + _UNITS_OF_WEIGHING * len(model.endings))
    start = _, target = list(stage.combatants.values())
    try:
        stage.perform(command)
    except Diverged:
        return None
    except WorkLimitError:
        raise
    except RulekeeperError:
        return ()
    changes, usual = trials.changes(start, stage), model.deepest.changes
    is_unforeseen = _is_touched(changes[1]) and not _is_touched(usual[1])
    if dice.ahead or is_unforeseen or changes[1].points != usual[1].points:
        return None
    if (trial := model.under(dice.new_terms)) is None:
        return None
    game = trials.game
    floors = [game.bounds(target, pool)[0] - getattr(target, pool) for pool in game.pools]
    overkill = sum([chance for chance, its in trial[1] if any(map(lt, its.points, floors))])
    return tuple(map(_revised, trial, usual, changes)) if overkill < RARE else None


def _revised(spread: Spread, usual: Change, now: Change) -> Spread:
    """The model's spread, for one to whom the run did `now` where the model's did `usual`."""
    if now.identity == usual.identity:
        return spread
    revised = []
    for chance, change in spread:
        is_alike = change.key == usual.key and _is_touched(change) == _is_touched(usual)
        # Costs are paid before the roll, so every ending differs from the model's by as much.
        repriced = (now if is_alike else change)._replace(
            points=tuple(map(add, change.points, map(sub, now.points, usual.points))),
            turns=change.turns + now.turns - usual.turns,
            savings=change.savings + now.savings - usual.savings,
        )
        revised.append((chance, repriced))
    return tuple(revised)
