"""The 3d6 roll under a target."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Final

from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.dice import Rolled
from rulekeeper.core.model.events import Bonus, total_of
from rulekeeper.core.text.names import title
from rulekeeper.three_d6.model import commands, events
from rulekeeper.three_d6.model.action import Action, ActionPlan
from rulekeeper.three_d6.model.clash import Defense, effective_score
from rulekeeper.three_d6.model.dice import BEST_ROLL, THREE_D6, WORST_ROLL, SuccessRule
from rulekeeper.three_d6.model.fight import ThreeD6Fight
from rulekeeper.three_d6.model.outcomes import Outcome
from rulekeeper.three_d6.model.state import Fighter
from rulekeeper.three_d6.rules import action_effects

ROLLER: Final = Fighter(id="roller", name="The roller", max_stamina=1, max_body=1)


@lru_cache(maxsize=256)
def _skill_label(skill: str) -> str:
    return f"{skill.replace('_', ' ')} skill"


def skill_bonus(who: Fighter, skill: str, rule: str) -> Bonus:
    return _skill_label(skill), who.skill(skill), rule


class CheckOutcome(Outcome):
    """An outcome whose numbers are asked of the dice when they are first read.

    So the odds tell apart exactly what some rule has looked at.
    """

    target: int
    defense: "CheckOutcome | None" = None
    """For a Hit, the roll of the guard that met it."""
    guard = ""
    """For the roll of a guard, which one it is."""

    def __init__(self, rolled: Rolled, target: int, rule: SuccessRule) -> None:
        self.rolled, self.target, self._rule = rolled, target, rule

    @cached_property
    def success(self) -> bool:  # type: ignore[override]
        return self.on_target

    @property
    def on_target(self) -> bool:
        """Whether the roll itself succeeded, whatever became of the blow."""
        return self.rolled.ask(_succeeds, self.target, self._rule)

    @property
    def roll(self) -> int:  # type: ignore[override]
        total: int = self.rolled.reading()
        return total

    @property
    def score(self) -> int:  # type: ignore[override]
        total: int = self.rolled.reading()
        return self.target - total

    def as_defense(self) -> Defense:
        return Defense(self.guard, self.score, self.on_target)


class HitOutcome(CheckOutcome):
    @property
    def defense_score(self) -> int | None:  # type: ignore[override]
        return self.defense.score if self.defense else None

    @property
    def effective_score(self) -> int | None:  # type: ignore[override]
        defense = self.defense.as_defense() if self.defense else None
        return effective_score(self.score, defense) if self.on_target else None


def _succeeds(readings: tuple[int, ...], target: int, rule: SuccessRule) -> bool:
    return rule.succeeds(readings[0], target)


def check(
    fight: ThreeD6Fight,
    who: Fighter,
    purpose: str,
    stat: str,
    rule: str,
    bonuses: Sequence[Bonus] = (),
    gm: int = 0,
    action: Action | None = None,
    kind: type[CheckOutcome] = CheckOutcome,
) -> CheckOutcome:
    """A roll against a stat, as `rule` calls for, and whatever `bonuses` and effects add to it."""
    bonuses = [(title(stat), who.stat(stat), rule), *bonuses]
    logged = len(fight.events)
    if action or who.effects:
        tags = action_effects.roll_tags(purpose, stat)
        action_effects.adjust_roll(fight, who, tags, action, bonuses)
    used_up = fight.conditions_used_since(logged)
    outcome = _roll(fight, who, purpose, bonuses, gm, kind)
    fight.tell_last(used_up)
    return outcome


def _roll(
    fight: ThreeD6Fight,
    who: Fighter,
    purpose: str,
    bonuses: list[Bonus],
    gm: int,
    kind: type[CheckOutcome],
) -> CheckOutcome:
    if gm:
        bonuses.append(("GM", gm, "check.circumstance"))
    rolled = fight.roll((who, purpose, THREE_D6))
    outcome = kind(rolled, total_of(bonuses), fight.game.success_rule)
    if fight.interactive:
        fight.log(
            events.roll,
            "check.score",
            who,
            key=purpose + fight.cause,
            sides=THREE_D6.sides,
            faces=fight.used_dice[who.id, purpose + fight.cause],
            modifiers=bonuses,
            total=outcome.roll,
            target=outcome.target,
            score=outcome.score,
        )
    return outcome


def log_result(fight: ThreeD6Fight, who: Fighter, purpose: str, outcome: Outcome) -> Outcome:
    """Logs whether the roll succeeded."""
    if fight.interactive:
        extreme = outcome.roll in (BEST_ROLL, WORST_ROLL)
        natural = outcome.roll if extreme and fight.game.success_rule.natural_criticals else None
        rule = "check.criticals" if natural else "check.success"
        success = bool(outcome.success)
        fight.log(events.result, rule, who, key=purpose, success=success, natural=natural)
        if extreme:
            fight.cite("check.criticals")
    return outcome


def quick_check(fight: ThreeD6Fight, request: commands.QuickCheck) -> Outcome:
    if request.dice:
        fight.begin(Command(type="check", dice={ROLLER.id: {"check": request.dice}}))
    bonuses = [("target", request.target, "check.score")]
    outcome = _roll(fight, ROLLER, "check", bonuses, request.modifier, CheckOutcome)
    return log_result(fight, ROLLER, "check", outcome)


def validate_check(fight: ThreeD6Fight, command: commands.Check) -> ActionPlan:
    tags = action_effects.roll_tags("check", command.stat)
    return action_effects.plan_for(fight, fight.edit(command.actor, "actor"), command, {}, tags)


def check_command(fight: ThreeD6Fight, plan: ActionPlan) -> Outcome:
    actor, command, _, action = plan
    if action:
        action_effects.pay(fight, action)
    bonuses = [skill_bonus(actor, command.skill, "check.score")] if command.skill else []
    outcome = check(
        fight, actor, "check", command.stat, "check.score", bonuses, command.modifier, action
    )
    return action_effects.conclude(fight, action, log_result(fight, actor, "check", outcome))
