"""Holding a spell, and what ends with it."""

from typing import Final

from rulekeeper.core.runtime.conditions import gain, lose, revise
from rulekeeper.core.runtime.handlers import SimplePlan
from rulekeeper.shattered_wilds.model.commands import DropSpell
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.outcomes import Outcome
from rulekeeper.shattered_wilds.model.state import Condition, Fighter

HOLDING: Final = "holding_spell"


def hold(fight: WildsFight, caster: Fighter, spell: str) -> None:
    """Starts holding the spell. One already held, which only `force` allows, ends first."""
    if HOLDING in caster.status:
        lose(fight, caster, HOLDING, "cast.holding")
        fight.settle()
    gain(fight, caster, Condition(name=HOLDING, parameter=spell), "cast.holding")


def end_held_conditions(fight: WildsFight, caster: Fighter) -> None:
    def unless_held(condition: Condition) -> Condition | None:
        return None if condition.held and condition.source == caster.id else condition

    for bearer in list(fight.combatants.values()):
        for condition in bearer.conditions:
            if not all(map(unless_held, condition.instances)):
                revise(fight, fight.edit(bearer.id), condition.name, unless_held, "cast.holding")
                fight.cite("cast.held_conditions")


def end_late_conditions(fight: WildsFight, bearer: Fighter) -> None:
    """Ends the conditions that a held spell's effects gave after its caster had lost it."""
    for condition in bearer.conditions:
        for each in condition.instances:
            caster = fight.combatants.get(each.source or "") if each.held else None
            if caster and HOLDING not in caster.status:
                end_held_conditions(fight, caster)


def validate_drop(fight: WildsFight, command: DropSpell) -> SimplePlan[Fighter]:
    caster = fight.edit(command.actor, "actor")
    if HOLDING not in caster.status:
        fight.add_refusal("not_allowed", "cast.holding", f"{caster.label} is holding no spell")
    return SimplePlan(caster, command)


def drop_spell(fight: WildsFight, plan: SimplePlan[Fighter]) -> Outcome:
    lose(fight, plan.actor, HOLDING, "cast.holding")
    return Outcome(success=True)
