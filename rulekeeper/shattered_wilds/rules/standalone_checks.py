"""Checks that are no part of an action: the `check` command, and a check with no combatant."""

from dataclasses import dataclass
from typing import Annotated, Final, NamedTuple

from rulekeeper.core.effects.options import read_using
from rulekeeper.core.effects.situation import Using
from rulekeeper.core.errors import invalid
from rulekeeper.core.model.commands import Command, GivenFaces
from rulekeeper.core.model.costs import Cost
from rulekeeper.core.model.outcomes import QuickCheck as QuickCheckBase
from rulekeeper.core.model.shapes import Modifier
from rulekeeper.shattered_wilds.model import commands
from rulekeeper.shattered_wilds.model.dice import TWO_D12, D12s
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.outcomes import Outcome
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.rules import checks, costs, heroic_dice, rolls
from rulekeeper.shattered_wilds.rules.pricing import PricedRow

ROLLER: Final = Fighter(id="roller", name="The roller", heroism=0)
OPPONENT: Final = Fighter(id="opponent", name="The opponent", heroism=0)
_CHECKS_ARE_NOT_ACTIONS: Final = frozenset({"incapacitated", "unconscious"})


@dataclass(kw_only=True)
class QuickCheck(QuickCheckBase):
    """One roll, with no combatant."""

    dc: commands.Dc = None
    opponent_modifier: Annotated[Modifier | None, "In place of a `dc`, an opponent's."] = None
    passive: Annotated[bool, "Makes it passive; an opponent is then the active side."] = False
    extra_limit: Annotated[Modifier | None, "Adds an Extra die, valid at or under this."] = None
    luck_limit: Annotated[Modifier | None, "Adds a Luck die, valid at or under this."] = None
    opponent_dice: Annotated[GivenFaces | None, "The opponent's real dice."] = None


class CheckPlan(NamedTuple):
    actor: Fighter
    target: Fighter | None
    command: commands.Check
    using: Using
    dice: list[PricedRow]
    price: Cost


def _either_side(fight: WildsFight, own: rolls.Roll, theirs: rolls.Roll) -> Outcome:
    return (checks.contest if own.active else checks.withstand)(fight, own, theirs)


def _purposes(*, passive: bool, opposed: bool) -> tuple[str, str]:
    """The purposes of the roller's roll and of the opponent's."""
    return ("defense", "check") if passive and opposed else ("check", "defense")


def quick_check(fight: WildsFight, request: QuickCheck) -> Outcome:
    opposed = request.opponent_modifier is not None
    if opposed and request.dc is not None:
        raise invalid("Give dc or opponent_modifier, not both.", "opponent_modifier")
    if request.opponent_dice and not opposed:
        raise invalid("opponent_dice needs opponent_modifier.", "opponent_dice")
    own_purpose, their_purpose = _purposes(passive=request.passive, opposed=opposed)
    given = {}
    if request.dice:
        given[ROLLER.id] = {own_purpose: request.dice}
    if request.opponent_dice:
        given[OPPONENT.id] = {their_purpose: request.opponent_dice}
    fight.begin(Command(type="check", dice=given))
    limits = tuple(n for n in (request.extra_limit, request.luck_limit) if n is not None)
    dice = D12s(limits, fight.game.all_dice_crit)
    own = _stated_roll(ROLLER, own_purpose, dice, request.modifier, not request.passive)
    if (modifier := request.opponent_modifier) is None:
        return checks.check(fight, own, request.dc)
    theirs = _stated_roll(OPPONENT, their_purpose, TWO_D12, modifier, request.passive)
    return _either_side(fight, own, theirs)


def _stated_roll(who: Fighter, purpose: str, dice: D12s, modifier: int, active: bool) -> rolls.Roll:
    bonuses = [("modifier", modifier, "check.total")] if modifier else []
    return rolls.Roll(who, purpose, dice, bonuses, modifier, active)


def validate_check(fight: WildsFight, command: commands.Check) -> CheckPlan:
    actor = fight.edit(command.actor, "actor")
    target = None if command.target is None else fight.edit(command.target, "target")
    if (target is None) != (command.against is None):
        raise invalid("target and against go together.", "against" if target else "target")
    if target and command.dc is not None:
        raise invalid("Give dc or target, not both.", "dc")
    traits = frozenset(command.traits)
    despite = frozenset() if traits else _CHECKS_ARE_NOT_ACTIONS
    costs.validate_conditions(fight, actor, "this check", traits, despite)
    if target is actor:
        fight.add_refusal("not_allowed", "table.target", f"{actor.label} cannot oppose themselves")
    using = read_using(fight, actor, command.using, "using")
    dice = heroic_dice.dice_wanted(fight, actor, command, using, command.stat)
    price = heroic_dice.validate_alone(fight, actor, dice, active=not command.passive)
    return CheckPlan(actor, target, command, using, dice, price)


def check(fight: WildsFight, plan: CheckPlan) -> Outcome:
    actor, target, command, using, dice, _ = plan
    own_purpose, their_purpose = _purposes(passive=command.passive, opposed=target is not None)
    kinds = ("sight",) if command.needs_sight else ()
    bonuses, gm = rolls.stat_bonuses(actor, command.stat), command.modifier
    occasion = rolls.Occasion((command.stat,), kinds, target, using=using)
    bought = heroic_dice.buy(fight, actor, dice, command.extra)
    own = rolls.prepare_roll(
        fight, actor, own_purpose, bonuses, occasion, active=not command.passive, gm=gm, dice=bought
    )
    if target is None or command.against is None:
        return checks.check(fight, own, command.dc)
    bonuses, gm = rolls.stat_bonuses(target, command.against), command.defense_modifier
    occasion = rolls.Occasion((command.against,), (), actor)
    theirs = rolls.prepare_roll(
        fight, target, their_purpose, bonuses, occasion, active=command.passive, gm=gm
    )
    outcome = _either_side(fight, own, theirs)
    outcome.target_id = target.id
    return outcome
