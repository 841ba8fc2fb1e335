"""The commands that a profile could choose, as far as its settings allow."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Final, Literal

from rulekeeper.core.actions.action import Action
from rulekeeper.core.game.game import Candidate
from rulekeeper.core.game.options import appraised, variants
from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.model.tactics import Tactic
from rulekeeper.core.runtime.budget import UNITS_PER_APPRAISAL
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.tactician.profiles import Profile, at_best
from rulekeeper.tactician.trials import PLACES, TARGET, Trials, operations_of

FARTHEST: Final = 60
Aim = Literal["foe", "ally", "self"]


@dataclass(frozen=True, eq=False)
class Choice:
    """A command in the roles of a trial."""

    label: str
    command: Command
    names: frozenset[str]
    reach: int
    provokes: bool
    has_area: bool
    is_limited: bool
    """Whether it costs a homebrew counter."""
    verbs: frozenset[str]
    """Of the operations of a homebrew action."""
    options: "tuple[Choice, ...]" = ()
    """The same with each option that it can pay for."""
    dice: "tuple[Choice, ...]" = ()
    """The same with bought dice."""

    @property
    def name(self) -> str:
        """Of its action or spell."""
        fields = vars(self.command)
        return str(fields.get("action") or fields.get("spell") or self.command.type)

    @property
    def kind(self) -> list[Any]:
        """Attacks of one kind lose as much to distance and cover."""
        return [getattr(self.command, key, None) for key in ("type", "action", "weapon")]


def names_in(command: Command) -> frozenset[str]:
    """What the settings `never`, `only` and `first` know a command by."""
    fields = vars(command)
    named = [fields.get(key) for key in ("type", "action", "spell", "attack")]
    bought = [key for key in ("extra", "luck", "extra_strength") if fields.get(key)]
    return frozenset([*filter(None, named), *bought, *(fields.get("using") or ())])


def allows(settings: Tactic, names: frozenset[str], *, is_attack: bool) -> bool:
    if is_attack and settings.only is not None and names.isdisjoint(settings.only):
        return False
    return names.isdisjoint(settings.never or ())


class Choices:
    def __init__(self, trials: Trials) -> None:
        self._trials, self._playbook = trials, trials.playbook
        self.of = cache(self._listed)

    def _listed(self, profile: Profile, aim: Aim) -> list[Choice]:
        stage = self._trials.stage(at_best(profile), at_best(profile), allied=aim == "ally")
        actor, target = stage.combatants.values()
        actor.tactic = profile.settings
        found: list[Choice] = []
        for action in stage.game.candidates(stage, actor, target):
            ways = self._playbook.ways_to_take(stage, actor, action)
            for way in ways if self._is_aimed(stage, action, aim) else ():
                found += self._with_variants(stage, profile, way, aim)
        return found

    def _with_variants(
        self, stage: Fight[Any, Any], profile: Profile, way: Candidate, aim: Aim
    ) -> Iterator[Choice]:
        """Nothing, if the settings rule it out."""
        playbook, settings = self._playbook, profile.settings
        if not allows(settings, names_in(way.command), is_attack=aim == "foe"):
            return
        stage.work.charge(UNITS_PER_APPRAISAL)
        offer, plan = appraised(stage, way)
        facts: dict[str, Any] = {
            "reach": _reach(stage, way) if aim == "foe" else 0,
            "provokes": bool(plan and playbook.provokes(plan)),
            "has_area": isinstance(plan, Action) and plan.area is not None,
            "is_limited": not stage.game.counters.keys().isdisjoint(offer.cost),
            "verbs": frozenset([each.verb for each in operations_of(stage.game, way.command)]),
        }

        def allowed(ways: Iterable[Candidate]) -> tuple[Choice, ...]:
            found = []
            for each in ways:
                command, names = each.command, names_in(each.command)
                # Where every attack costs points, as in 3d6, the plain one is no luxury.
                is_thrifty = settings.spend == "never" and names != {playbook.plain_attack}
                if is_thrifty and playbook.costs_points(stage.game, appraised(stage, each)[0].cost):
                    continue
                if playbook.lays_zone(stage, command):
                    command = copy_with(command, area=PLACES[1:])
                if allows(settings, names, is_attack=aim == "foe"):
                    found.append(Choice(each.label, command, names, **facts))
            return tuple(found)

        options = allowed(variants(way, plan))
        dice = allowed(playbook.bought_dice(profile.combatant, way))
        yield from (replace(plain, options=options, dice=dice) for plain in allowed([way]))

    def _is_aimed(self, stage: Fight[Any, Any], action: Candidate, aim: Aim) -> bool:
        if self._playbook.lays_zone(stage, action.command):
            return aim == "foe"
        if getattr(action.command, "target", None) != TARGET:
            return aim == "self"
        return aim == "foe" or (aim == "ally" and action.kind != "attack")


def _reach(stage: Fight[Any, Any], action: Candidate) -> int:
    """The greatest distance, up to `FARTHEST`, at which it is not refused as out of range."""

    def is_too_far(distance: int) -> bool:
        stage.work.charge(UNITS_PER_APPRAISAL)
        there = action._replace(command=copy_with(action.command, distance=distance))
        return getattr(appraised(stage, there)[0].obstacle, "code", None) == "out_of_range"

    # Nearly all reach either the next cell or any distance.
    if is_too_far(2):
        return 1
    if not is_too_far(FARTHEST):
        return FARTHEST
    return bisect_left(range(FARTHEST), True, lo=3, key=is_too_far) - 1
