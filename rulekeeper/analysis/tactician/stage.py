"""The fight in which stand-ins try a command out."""

from collections.abc import Hashable, Sequence
from typing import Any, Final, NamedTuple, Self

from rulekeeper.analysis.tactician.profiles import Profiles
from rulekeeper.analysis.tactician.stand_ins import OTHER, SELF, StandIn, renamed
from rulekeeper.core.model.choices import Option, Value
from rulekeeper.core.model.state import Encounter, State
from rulekeeper.core.runtime.dice_source import DiceSource, Seeded
from rulekeeper.core.runtime.fight import Fight

ROLES: Final = tuple(f"\0{index}" for index in range(8))
"""The ids of those in a trial. The first acts."""
_UNITS_OF_SETTING_UP: Final = 60
_UNUSED_DICE: Final = Seeded("")

Cast = tuple[tuple[StandIn, bool], ...]
"""Each stand-in, and whether it is on the first one's side."""


class Script(NamedTuple):
    """An answer to try."""

    role: str
    decision: str
    value: Value


class Stage(Fight[Any, Any]):
    """A fight of stand-ins, who react as `basic` does."""

    occasion: Hashable = None
    """Once an answer that is being tried is given, what it was about."""


class ScriptedStage(Stage):
    """One of them gives the script's answer, the first time that it is on offer."""

    script: Script

    def fork(self, dice_source: DiceSource | None = None) -> Self:
        fork = super().fork(dice_source)
        fork.script = self.script
        return fork

    def decide(
        self, who: Any, decision: str, options: Sequence[Option], *occasion: Any, about: Any = None
    ) -> Any:
        script = self.script
        is_due = self.occasion is None and (who.id, decision) == script[:2]
        if is_due and any(option.value == script.value for option in options):
            self.occasion = occasion_of(about)
            options = [Option(script.value, {}, "")]
        return super().decide(who, decision, options, *occasion, about=about)


def occasion_of(about: Any) -> Hashable:
    """A number, such as the damage about to be taken, sets one occasion apart from another."""
    return about if isinstance(about, int) else "any"


class Stages:
    def __init__(self, profiles: Profiles) -> None:
        self.profiles = profiles
        self._states: dict[Cast, State[Any]] = {}

    def set_up(
        self, cast: Cast, dice: DiceSource = _UNUSED_DICE, script: Script | None = None
    ) -> Stage:
        if (state := self._states.get(cast)) is None:
            everyone = tuple([self._in_role(cast, place) for place in range(len(cast))])
            encounter = Encounter(round=1, order=ROLES[: len(cast)], turn=ROLES[0])
            state = self._states[cast] = State(combatants=everyone, encounter=encounter)
        game = self.profiles.game
        if script is None:
            stage = Stage(game, state, dice, interactive=False)
        else:
            stage = ScriptedStage(game, state, dice, interactive=False)
            stage.script = script
        stage.work.charge(_UNITS_OF_SETTING_UP * len(cast))
        return stage

    def _in_role(self, cast: Cast, place: int) -> Any:
        member, side = cast[place]
        foes = (other for other, (_, its) in zip(ROLES, cast, strict=False) if its != side)
        names = {SELF: ROLES[place], OTHER: next(foes, OTHER)}
        who = self.profiles.dressed(member.profile, member.points)
        who.id, who.side = ROLES[place], str(side)
        who.conditions = tuple([renamed(c, names.__getitem__, names) for c in who.conditions])
        who.tracking = renamed(who.tracking, names.__getitem__, names)
        self.profiles.playbook.set_time(who, ready=member.ready)
        return who
