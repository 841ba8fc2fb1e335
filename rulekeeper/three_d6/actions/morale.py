"""The morale roll, for one combatant or for a side."""

from typing import NamedTuple

from rulekeeper.core.errors import invalid
from rulekeeper.core.model.costs import Cost
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.model.state import Condition
from rulekeeper.core.names import unknown
from rulekeeper.core.runtime.conditions import gain, lose
from rulekeeper.three_d6.model import commands, events
from rulekeeper.three_d6.model.fight import ThreeD6Fight
from rulekeeper.three_d6.model.outcomes import Outcome
from rulekeeper.three_d6.model.state import Fighter
from rulekeeper.three_d6.rules import checks, costs
from rulekeeper.three_d6.rules.vitals import morale_causes


class MoralePlan(NamedTuple):
    actor: Fighter | None
    rollers: list[Fighter]
    modifier: int

    @property
    def price(self) -> Cost:
        return {}


def validate_morale(fight: ThreeD6Fight, command: commands.Morale) -> MoralePlan:
    if (command.actor is None) == (command.side is None):
        raise invalid("Give either actor or side.", "actor")
    if command.actor is not None:
        who = fight.edit(command.actor, "actor")
        costs.validate_state(fight, who, even_if_stunned=True)
        return MoralePlan(who, [who], command.modifier)
    members = [who for who in fight.combatants.values() if who.side == command.side]
    if not members:
        sides = {who.side: None for who in fight.combatants.values() if who.side}
        raise invalid(unknown("side", str(command.side), sides), "side")
    ids = [who.id for who in members if not who.player and "unconscious" not in who.status]
    if not ids:
        detail = "That side has no conscious non-player to roll for"
        fight.add_refusal("not_allowed", "action.morale", detail)
    return MoralePlan(None, fight.edit_all(ids, "side"), command.modifier)


def morale(fight: ThreeD6Fight, plan: MoralePlan) -> Outcome:
    rolls = {who.id: _roll_morale(fight, who, plan.modifier) for who in plan.rollers}
    # Afterwards, so that those who fail in this roll do not make another due for the rest.
    for who in plan.rollers:
        causes = morale_causes(fight.game.house, who, fight.combatants.values())
        who.tracking = copy_with(who.tracking, morale_rolled_for=causes)
    if plan.actor:
        return rolls[plan.actor.id]
    failed = [who.label for who in plan.rollers if not rolls[who.id].success]
    fight.log(events.side_morale, "action.morale", side=plan.rollers[0].side, withdrawing=failed)
    return Outcome(success=all(roll.success for roll in rolls.values()), rolls=dict(rolls))


def _roll_morale(fight: ThreeD6Fight, who: Fighter, modifier: int) -> Outcome:
    outcome = checks.check(fight, who, "willpower", "action.morale", (), modifier)
    if not checks.log_result(fight, who, "morale", outcome).success:
        gain(fight, who, Condition(name="withdrawing"), "action.morale")
    else:
        lose(fight, who, "withdrawing", "morale.ends")
    return outcome
