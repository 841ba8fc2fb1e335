"""Trials worked out from one run, for sizing combatants up.

Another target, a condition or a longer shot mostly changes the numbers that the dice must reach,
and not what follows from them. One run along a path of an earlier trial finds the new numbers, and
that trial's endings are weighed again. If the run goes otherwise, there is no estimate.
"""

from collections.abc import Hashable, Mapping, Sequence
from operator import add, sub
from typing import Final, NamedTuple

from rulekeeper.analysis.tactician.dice_paths import Diverged, Question, Retracing, Terms, chance_of
from rulekeeper.analysis.tactician.playbook import Points
from rulekeeper.analysis.tactician.stage import ROLES, Cast
from rulekeeper.analysis.tactician.stand_ins import Change
from rulekeeper.analysis.tactician.trials import Ending, Spread, Trial, Trials, summed
from rulekeeper.core.errors import RulekeeperError
from rulekeeper.core.model.commands import Command
from rulekeeper.core.runtime.work import WorkLimitError

RARE: Final = 0.03
"""An ending is rare if it has less than this share of those that touch the target."""
LEAST_COVERED: Final = 0.995
"""With the new numbers, the model's endings must still have this chance between them."""
_UNITS_OF_A_RUN: Final = 120
_UNITS_OF_WEIGHING: Final = 12


class Model(NamedTuple):
    """A full trial of a command against a foe, which others are estimated from."""

    key: Hashable
    endings: Sequence[Ending]
    trial: Trial
    deepest: Ending
    """The one whose path is run again. It asks the most of the dice, and is not rare."""
    only_for: Points | None
    """Its target's points, if it often takes all of a pool and so hides how much more it could."""
    reweighed: dict[Hashable, Trial | None]

    def under(self, new_terms: Mapping[Question, Terms]) -> Trial | None:
        """None if the new numbers make endings likely that it does not have."""
        if not new_terms:
            return self.trial
        if (key := tuple(new_terms.items())) not in self.reweighed:
            endings = [
                Ending(chance_of(path, new_terms), its, path) for _, its, path in self.endings
            ]
            is_covered = sum([ending.weight for ending in endings]) >= LEAST_COVERED
            self.reweighed[key] = summed(endings) if is_covered else None
        return self.reweighed[key]

    @property
    def is_hostile(self) -> bool:
        """Whether its target rolls against it or loses points."""
        _, (_, change), path = self.deepest
        return min(change.points) < 0 or any(ROLES[1] in asked.roll.rollers for asked, _ in path)


def model_of(trials: Trials, cast: Cast, command: Command, key: Hashable) -> Model | None:
    """None if the rules refuse the command."""
    trial, endings = trials.with_endings(cast, command, key)
    if not trial:
        return None
    felt = [each for each in endings if each.changes[1].key or any(each.changes[1].points)]
    least, points = RARE * sum([each.weight for each in felt]), cast[1][0].points
    common = [each for each in felt if each.weight >= least]
    emptying = [each.weight for each in felt if 0 in map(add, points, each.changes[1].points)]
    members = tuple([(member.key, side) for member, side in cast])
    deepest = max(common or felt or endings, key=_depth)
    only_for = points if sum(emptying) > least else None
    return Model((members, key), endings, trial, deepest, only_for, {})


def _depth(ending: Ending) -> tuple[int, int, float]:
    return len(ending.path), -sum(ending.changes[1].points), ending.weight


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
    start = list(stage.combatants.values())
    try:
        stage.perform(command)
    except Diverged:
        return None
    except WorkLimitError:
        raise
    except RulekeeperError:
        return ()
    changes, usual = trials.changes(start, stage), model.deepest.changes
    if dice.ahead or changes[1].points != usual[1].points:
        return None
    trial = model.under(dice.new_terms)
    return trial and tuple(map(_revised, trial, usual, changes))


def _revised(spread: Spread, usual: Change, now: Change) -> Spread:
    """The model's spread, for one to whom the run did `now` where the model's did `usual`."""
    if now.identity == usual.identity:
        return spread
    revised = []
    for chance, change in spread:
        is_alike = change.key == usual.key and any(change.points) == any(usual.points)
        # Costs are paid before the roll, so every ending differs from the model's by as much.
        repriced = (now if is_alike else change)._replace(
            points=tuple(map(add, change.points, map(sub, now.points, usual.points))),
            turns=change.turns + now.turns - usual.turns,
            savings=change.savings + now.savings - usual.savings,
        )
        revised.append((chance, repriced))
    return tuple(revised)
