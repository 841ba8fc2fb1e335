"""Initiative, the ends of a turn, and rests."""

from functools import partial
from typing import Any, Final

from rulekeeper.core.commands import encounter
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.model.state import Condition
from rulekeeper.core.runtime.conditions import facts_of, lose, one_rank_less, revise
from rulekeeper.core.runtime.handlers import SimplePlan
from rulekeeper.shattered_wilds.model import commands, events
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.rules import checks, costs, gas, rolls
from rulekeeper.shattered_wilds.rules.fear import is_in_sight_of_source
from rulekeeper.shattered_wilds.rules.vitals import (
    VITAL_POOLS,
    add_exhaustion,
    adjust,
    refill,
    restore,
)

INITIATIVE_SKILLS: Final = ("agility", "awareness")
EXHAUSTION_OF_REST: Final = {"short": 1, "long": -3}


def initiative_modifier(who: Fighter) -> int:
    return sum([who.sheet.value(skill) for skill in INITIATIVE_SKILLS])


def roll_initiative(fight: WildsFight, who: Fighter) -> None:
    bonuses = [b for s in INITIATIVE_SKILLS for b in rolls.stat_bonuses(who, s, "initiative.order")]
    roll = rolls.prepare_roll(fight, who, "initiative", bonuses, rolls.Occasion(), active=False)
    who.initiative = checks.roll_alone(fight, roll).total


def start_encounter(fight: WildsFight, command: commands.StartEncounter) -> None:
    fight.edit_all(command.surprised, "surprised")
    encounter.start_encounter(fight, command)


def set_opening_ap(fight: WildsFight, who: Fighter, command: commands.StartEncounter) -> None:
    if who.id in command.surprised:
        who.ap = fight.game.house.surprised_ap
        fight.log(events.surprised, "initiative.surprise", who, ap=who.ap)
    elif who.ap != who.maximum("ap"):
        refill(fight, who, "ap", "ap.refill")


def refill_ap(fight: WildsFight, who: Fighter, rule: str) -> None:
    """AP that effects gave past the maximum is lost."""
    if who.tracking.extra_ap:
        who.tracking = copy_with(who.tracking, extra_ap=0)
    if who.ap > who.maximum("ap"):
        adjust(fight, who, "ap", who.maximum("ap"), rule)
    refill(fight, who, "ap", rule)


def finish_turn(fight: WildsFight, who: Fighter) -> None:
    if fight.map is not None or who.tracking.passed_through_gas:
        gas.breathe(fight, who)
    refill_ap(fight, who, "ap.refill")
    now = who.tracking
    if now.acted or now.aim or now.movement_left or now.has_attacked or now.footwork:
        who.tracking = copy_with(
            now, acted=0, aim=None, movement_left=0, has_attacked=False, footwork=()
        )
    for held in who.conditions:
        row = None if held.custom else fight.game.conditions.get(held.name)
        if row and row.fades:
            left = revise(fight, who, held.name, partial(_faded, fight, who), row.rule)
            if left and left.source == held.source and left.rank != held.rank:
                fight.log(events.faded, row.rule, who, **facts_of(held), rank=left.rank or 0)


def _faded(fight: WildsFight, who: Fighter, condition: Any) -> Condition | None:
    is_sustained = condition.intensified or is_in_sight_of_source(fight, who, condition)
    return condition if is_sustained else one_rank_less(condition)


def validate_rest(fight: WildsFight, command: commands.Rest) -> SimplePlan[Fighter]:
    who = fight.edit(command.actor, "actor")
    if who.dead:
        costs.validate_conditions(fight, who, "a rest", frozenset(), frozenset())
    return encounter.validate_rest(fight, command)


def rest(fight: WildsFight, plan: SimplePlan[Fighter]) -> None:
    who, command = plan.actor, plan.command
    rule = f"rest.{command.kind}"
    fight.log(events.rested, rule, who, length=command.kind)
    for pool in (*VITAL_POOLS, "ap"):
        refill(fight, who, pool, rule)
    if command.kind == "long" and who.heroism < who.maximum("heroism"):
        restore(fight, who, "heroism", 1, rule)
    add_exhaustion(fight, who, EXHAUSTION_OF_REST[command.kind], rule)
    # Settled first, so that the rest also ends the Prone that follows Incapacitated.
    fight.settle()
    for held in who.conditions:
        row = None if held.custom else fight.game.conditions.get(held.name)
        if row and row.lasts:
            continue
        if held.turns or not held.custom or fight.game.house.rest_ends_custom_conditions:
            lose(fight, who, held.name, "rest.custom" if held.custom else "rest.conditions")
    encounter.finish_rest(fight, who, command.kind)
