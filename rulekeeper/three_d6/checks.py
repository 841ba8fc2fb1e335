"""The 3d6 roll under a target."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Final, NamedTuple

from rulekeeper.core.commands import Command
from rulekeeper.core.dice import Dice, Faces
from rulekeeper.core.events import Bonus, total_of
from rulekeeper.core.names import title
from rulekeeper.three_d6 import commands
from rulekeeper.three_d6.state import Fighter, Outcome, Scene

BEST_ROLL: Final = 3
WORST_ROLL: Final = 18
ROLLER: Final = Fighter(id="roller", name="The roller", max_stamina=1, max_body=1)


@dataclass(frozen=True)
class Summed(Dice):
    count: int
    sides: int = 6

    def read(self, faces: Faces) -> int:
        return sum(faces)

    def gist(self, faces: Faces) -> Hashable:
        return sum(faces)


THREE_D6: Final = Summed(3)
ONE_D6: Final = Summed(1)


class Standard(NamedTuple):
    """What counts as a success at this table."""

    success_at: int
    natural_criticals: bool

    def succeeds(self, roll: int, target: int) -> bool:
        if self.natural_criticals and roll in (BEST_ROLL, WORST_ROLL):
            return roll == BEST_ROLL
        return target - roll >= self.success_at


def only_success(roll: int, target: int, standard: Standard) -> Hashable:
    return standard.succeeds(roll, target)


def score_of_success(roll: int, target: int, standard: Standard) -> Hashable:
    return target - roll if standard.succeeds(roll, target) else None


def stat_bonus(who: Fighter, stat: str, rule: str) -> Bonus:
    return title(stat), who.stat(stat), rule


def skill_bonus(who: Fighter, skill: str, rule: str) -> Bonus:
    return f"{skill.replace('_', ' ')} skill", who.skills.get(skill, 0), rule


def check(
    fight: Scene,
    who: Fighter,
    purpose: str,
    bonuses: list[Bonus],
    gm: int = 0,
    judge: Callable[..., Hashable] | None = only_success,
    *terms: Hashable,
) -> Outcome:
    """`bonuses` add up to the target. `judge` names all that later rules take from the roll."""
    if gm:
        bonuses.append(("GM", gm, "check.circumstance"))
    target, standard = total_of(bonuses), fight.game.standard
    faces = fight.roll(who, purpose, THREE_D6, judge and (judge, (target, standard, *terms)))
    roll = sum(faces)
    outcome = Outcome(
        success=standard.succeeds(roll, target), roll=roll, target=target, score=target - roll
    )
    if fight.live:
        fight.log(
            "roll",
            "check.score",
            who,
            key=purpose,
            sides=THREE_D6.sides,
            faces=faces,
            modifiers=bonuses,
            total=roll,
            target=target,
            score=outcome.score,
        )
    return outcome


def decided(fight: Scene, who: Fighter, purpose: str, outcome: Outcome) -> Outcome:
    """Logs whether the roll succeeded."""
    if fight.live:
        extreme = outcome.roll in (BEST_ROLL, WORST_ROLL)
        natural = outcome.roll if extreme and fight.game.standard.natural_criticals else None
        rule = "check.criticals" if natural else "check.success"
        fight.log("result", rule, who, key=purpose, success=outcome.success, natural=natural)
        if extreme:
            fight.cite("check.criticals")
    return outcome


def quick_check(fight: Scene, request: commands.QuickCheck) -> Outcome:
    if request.dice:
        fight.begin(Command(type="check", dice={ROLLER.id: {"check": request.dice}}))
    bonuses = [("target", request.target, "check.score")]
    return decided(fight, ROLLER, "check", check(fight, ROLLER, "check", bonuses, request.modifier))


def check_command(fight: Scene, command: commands.Check) -> Outcome:
    actor = fight.edit(command.actor, "actor")
    bonuses = [stat_bonus(actor, command.stat, "check.score")]
    if command.skill:
        bonuses.append(skill_bonus(actor, command.skill, "check.score"))
    return decided(fight, actor, "check", check(fight, actor, "check", bonuses, command.modifier))
