"""Checks that are no part of an action: the `check` command, and a check with no combatant."""

from dataclasses import dataclass
from typing import Annotated, Final

from rulekeeper.core.commands import Command, GivenFaces
from rulekeeper.core.errors import RefusedError, invalid
from rulekeeper.core.events import Bonus
from rulekeeper.core.game import QuickCheck as QuickCheckBase
from rulekeeper.core.shapes import Modifier
from rulekeeper.shattered_wilds import checks, commands, costs
from rulekeeper.shattered_wilds.dice import TWO_D12, D12s
from rulekeeper.shattered_wilds.scene import Scene
from rulekeeper.shattered_wilds.state import Fighter, Outcome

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


def _either_side(fight: Scene, own: checks.Roll, theirs: checks.Roll) -> Outcome:
    return (checks.contest if own.active else checks.withstand)(fight, own, theirs)


def _purposes(*, passive: bool, opposed: bool) -> tuple[str, str]:
    """The roller's and the opponent's."""
    return ("defense", "check") if passive and opposed else ("check", "defense")


def quick_check(fight: Scene, request: QuickCheck) -> Outcome:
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
    if given:
        fight.begin(Command(type="check", dice=given))

    dice = TWO_D12
    if request.extra_limit is not None or request.luck_limit is not None:
        limits = tuple(n for n in (request.extra_limit, request.luck_limit) if n is not None)
        dice = D12s(limits, fight.game.all_dice_crit)
    modifier = request.modifier
    own = checks.Roll(ROLLER, own_purpose, dice, _stated(modifier), modifier, not request.passive)
    if request.opponent_modifier is None:
        return checks.check(fight, own, request.dc)
    modifier = request.opponent_modifier
    theirs = checks.Roll(
        OPPONENT, their_purpose, TWO_D12, _stated(modifier), modifier, request.passive
    )
    return _either_side(fight, own, theirs)


def _stated(modifier: int) -> list[Bonus]:
    return [("modifier", modifier, "check.total")] if modifier else []


def check(fight: Scene, command: commands.Check) -> Outcome:
    actor = fight.edit(command.actor, "actor")
    target = None if command.target is None else fight.edit(command.target, "target")
    if (target is None) != (command.against is None):
        raise invalid("target and against go together.", "against" if target else "target")
    if target and command.dc is not None:
        raise invalid("Give dc or target, not both.", "dc")
    traits = frozenset(command.traits)
    despite = frozenset() if traits else _CHECKS_ARE_NOT_ACTIONS
    costs.object_to_conditions(fight, actor, "this check", traits, despite)
    fight.uphold(actor)
    if target is actor:
        raise RefusedError("not_allowed", "table.target", f"{actor.label} cannot oppose themselves")

    own_purpose, their_purpose = _purposes(passive=command.passive, opposed=target is not None)
    own = checks.ready(
        fight,
        actor,
        own_purpose,
        checks.stat_bonuses(actor, command.stat),
        active=not command.passive,
        gm=command.modifier,
        dice=costs.vet_and_buy_dice(fight, actor, command.extra, command.luck),
        kinds=("sight",) if command.needs_sight else (),
    )
    if target is None or command.against is None:
        return checks.check(fight, own, command.dc)
    bonuses = checks.stat_bonuses(target, command.against)
    theirs = checks.ready(
        fight, target, their_purpose, bonuses, active=command.passive, gm=command.defense_modifier
    )
    outcome = _either_side(fight, own, theirs)
    outcome.target_id = target.id
    return outcome
