"""The 3d6 roll under a target."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Final

from rulekeeper.core.effects.applying import roll_adjustments
from rulekeeper.core.effects.situation import UNADJUSTED, Adjustments, Situation
from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.dice import Rolled
from rulekeeper.core.model.events import Bonus, Event, total_of
from rulekeeper.core.names import title
from rulekeeper.three_d6.model import commands, events
from rulekeeper.three_d6.model.clash import Defense, effective_score
from rulekeeper.three_d6.model.dice import BEST_ROLL, THREE_D6, WORST_ROLL, SuccessRule
from rulekeeper.three_d6.model.fight import ThreeD6Fight
from rulekeeper.three_d6.model.outcomes import Outcome
from rulekeeper.three_d6.model.state import Fighter

ROLLER: Final = Fighter(id="roller", name="The roller", max_stamina=1, max_body=1)


@lru_cache(maxsize=256)
def _skill_label(skill: str) -> str:
    return f"{skill.replace('_', ' ')} skill"


def skill_bonus(who: Fighter, skill: str, rule: str) -> Bonus:
    return _skill_label(skill), who.skill(skill), rule


class CheckOutcome(Outcome):
    """An outcome whose numbers are asked of the dice when they are first read.

    The odds then branch only on the numbers that some rule reads.
    """

    target: int
    defense: "CheckOutcome | None" = None
    """For a Hit, the roll of the guard that met it."""
    guard = ""
    """For the roll of a guard, `parry` or `dodge`."""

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
        return self.target - self.roll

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


def roll_tags(purpose: str, stat: str) -> tuple[str, ...]:
    return f"roll:{purpose}", f"stat:{stat}"


def check(
    fight: ThreeD6Fight,
    who: Fighter,
    stat: str,
    rule: str,
    bonuses: Sequence[Bonus],
    gm: int = 0,
    purpose: str = "",
) -> CheckOutcome:
    """A roll that belongs to no action, such as Initiative. The default purpose is the stat."""
    purpose = purpose or stat
    situation = Situation(fight, who, facts=roll_tags(purpose, stat))
    found = roll_adjustments(situation, who.effects.get("roll", ()), UNADJUSTED, options=True)
    bonuses = with_stat(who, stat, rule, bonuses, found)
    return roll(fight, who, purpose, bonuses, gm, found.used_up)


def with_stat(
    who: Fighter, stat: str, rule: str, bonuses: Sequence[Bonus], found: Adjustments
) -> list[Bonus]:
    """All that a roll's target is made of: the stat, `bonuses`, and what effects have `found`."""
    best = title(stat), who.stat(stat), rule
    for usual, other, granted_by in found.swaps:
        if usual == stat and who.stats.get(other, best[1]) > best[1]:
            best = title(other), who.stats[other], granted_by
    return [best, *bonuses, *found.bonuses]


def roll(
    fight: ThreeD6Fight,
    who: Fighter,
    purpose: str,
    bonuses: list[Bonus],
    gm: int,
    used_up: Sequence[Event] = (),
    kind: type[CheckOutcome] = CheckOutcome,
) -> CheckOutcome:
    if gm:
        bonuses.append(("GM", gm, "check.circumstance"))
    rolled = fight.roll((who, purpose, THREE_D6))
    outcome = kind(rolled, total_of(bonuses), fight.game.success_rule)
    if not fight.interactive:
        return outcome
    rule, dice = "check.score", fight.facts_of_roll(who, purpose, THREE_D6)
    total, target, score = outcome.roll, outcome.target, outcome.score
    fight.log(
        events.roll, rule, who, **dice, modifiers=bonuses, total=total, target=target, score=score
    )
    fight.tell_last(used_up)
    return outcome


def log_result(fight: ThreeD6Fight, who: Fighter, purpose: str, outcome: Outcome) -> Outcome:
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
    outcome = roll(fight, ROLLER, "check", bonuses, request.modifier)
    return log_result(fight, ROLLER, "check", outcome)
