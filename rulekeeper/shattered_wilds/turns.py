"""Initiative, the ends of a turn, and rests."""

from typing import Final

from rulekeeper.core import encounter
from rulekeeper.core.conditions import lose, store
from rulekeeper.core.names import title
from rulekeeper.core.shapes import altered
from rulekeeper.shattered_wilds import checks, commands, costs
from rulekeeper.shattered_wilds.deeds import Deed
from rulekeeper.shattered_wilds.rows import Routine
from rulekeeper.shattered_wilds.scene import Scene
from rulekeeper.shattered_wilds.state import MAX_AP, Fighter, Outcome
from rulekeeper.shattered_wilds.vitals import VITAL_POOLS, refill, restore, settle, tire

INITIATIVE_SKILLS: Final = ("agility", "awareness")
EXHAUSTION_OF_REST: Final = {"short": 1, "long": -3}


def initiative_modifier(who: Fighter) -> int:
    return sum([who.sheet.value(skill) for skill in INITIATIVE_SKILLS])


def roll_initiative(fight: Scene, who: Fighter) -> None:
    bonuses = [
        b for s in INITIATIVE_SKILLS for b in checks.stat_bonuses(who, s, "initiative.order")
    ]
    roll = checks.ready(fight, who, "initiative", bonuses, active=False)
    who.initiative = checks.throw(fight, roll).points + roll.modifier


def start_encounter(fight: Scene, command: commands.StartEncounter) -> None:
    fight.edit_all(command.surprised, "surprised")
    encounter.start_encounter(fight, command)


def set_opening_ap(fight: Scene, who: Fighter, command: commands.StartEncounter) -> None:
    if who.id in command.surprised:
        who.ap = fight.game.house.surprised_ap
        fight.log("surprised", "initiative.surprise", who, ap=who.ap)
    elif who.ap != MAX_AP:
        refill(fight, who, "ap", "ap.refill")


def finish_turn(fight: Scene, who: Fighter) -> None:
    refill(fight, who, "ap", "ap.refill")
    if who.tracking.acted or who.tracking.aim:
        who.tracking = altered(who.tracking, acted=0, aim=None)
    for held in who.conditions:
        row = None if held.custom else fight.game.conditions[held.name]
        if row is None or not row.fades or held.intensified:
            continue
        if rank := (held.rank or 1) - 1:
            store(fight, who, held.name, altered(held, rank=rank))
            fight.log(
                "faded", row.rule, who, condition=held.name, label=title(held.name), rank=rank
            )
        else:
            lose(fight, who, held.name, row.rule)


def _vet_decrease(deed: Deed) -> None:
    actor, to = deed.actor, deed.command.to
    if not deed.fight.is_turn_of(actor) or actor.initiative is None:
        deed.forbid("Initiative is lowered at the start of one's own turn in an encounter")
    elif actor.tracking.acted:
        deed.forbid(f"{actor.label} has already acted this turn")
    elif to >= actor.initiative:
        deed.forbid(f"Initiative only goes down, and {actor.label}'s is {actor.initiative}")


def _decrease(deed: Deed) -> Outcome:
    fight, actor, now = deed.fight, deed.actor, deed.fight.encounter
    assert now is not None
    before, actor.initiative = actor.initiative, deed.command.to
    actor.tracking = altered(actor.tracking, acted=0)
    facts = {"field": "initiative", "before": before, "after": actor.initiative}
    fight.log("adjusted", deed.row.rule, actor, **facts)
    place = now.order.index(actor.id)
    order = encounter.placed(fight, now.order[:place] + now.order[place + 1 :], actor, place)
    encounter.announce_order(fight, order, deed.row.rule)
    encounter.pass_turn(fight, order, place, now.round)
    return Outcome(success=True)


def rest(fight: Scene, command: commands.Rest) -> None:
    who, rule = fight.edit(command.actor, "actor"), f"rest.{command.kind}"
    if who.dead:
        costs.object_to_conditions(fight, who, "a rest", frozenset(), frozenset())
    if fight.encounter is not None:
        detail = "Nobody rests during an encounter: end it first"
        fight.object("not_allowed", "table.rest", detail, waivable=True)
    fight.uphold(who)
    fight.log("rested", rule, who, length=command.kind)
    for pool in (*VITAL_POOLS, "ap"):
        refill(fight, who, pool, rule)
    if command.kind == "long" and who.heroism < who.maximum("heroism"):
        restore(fight, who, "heroism", 1, rule)
    tire(fight, who, EXHAUSTION_OF_REST[command.kind], rule)
    settle(fight, who)


DECREASE_INITIATIVE = Routine(commands.DecreaseInitiative, _vet_decrease, _decrease)
