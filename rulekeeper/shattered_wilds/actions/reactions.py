"""The reactions that an action can provoke: Opportunity Attack and Distract."""

from collections.abc import Iterable, Sequence

from rulekeeper.core.effects.reactions import ActionLostError
from rulekeeper.core.runtime import positions
from rulekeeper.core.runtime.conditions import gain
from rulekeeper.shattered_wilds.actions.opportunity import offer_opportunity_attack
from rulekeeper.shattered_wilds.map import measuring
from rulekeeper.shattered_wilds.model import events
from rulekeeper.shattered_wilds.model.commands import Answer, HexFields
from rulekeeper.shattered_wilds.model.edition import ActionRow
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.state import Condition, Fighter
from rulekeeper.shattered_wilds.rules import checks, rolls
from rulekeeper.shattered_wilds.rules.action import WildsAction
from rulekeeper.shattered_wilds.rules.pricing import offer_reaction


def provoke(action: WildsAction) -> None:
    """Offers the reactions to an action, and raises `ActionLostError` if one ends it.

    A move with a route meets the foes that the map supplies on its way, in `walking.py`.
    """
    fight, command = action.fight, action.command
    threats = fight.edit_all(command.threatened_by, "threatened_by")
    distracters = fight.edit_all(command.distracters, "distracters")
    if action.route is None and positions.on_map(fight, action.actor):
        measuring.log_supplied(action)
        if isinstance(command, HexFields):
            fight.log(events.token_left, "map.path", action.actor)
        if is_open_to_interruption(action):
            near, further = measuring.interrupters(action)
            threats, distracters = threats + near, distracters + further
    if (threats or distracters) and is_interrupted(action, threats, distracters):
        raise ActionLostError


def is_open_to_interruption(action: WildsAction) -> bool:
    return "concentrate" in action.traits and not action.is_reaction


def is_interrupted(
    action: WildsAction, threats: Sequence[Fighter], distracters: Sequence[Fighter]
) -> bool:
    """Offers Opportunity Attacks, then Distract, until one ends the action."""
    fight, actor = action.fight, action.actor
    if action.is_reaction:
        fight.log(events.no_further_attack, "reaction.provokes_none", actor)
        return False
    concentrates = "concentrate" in action.traits
    at_start = actor.status

    def is_lost() -> bool:
        suffered = actor.status - at_start
        ended = "incapacitated" in suffered or (
            concentrates and "distracted" in suffered and actor.concentration != "kept"
        )
        return ended and fight.game.house.reactions_interrupt

    def foes_among(others: Sequence[Fighter]) -> Iterable[Fighter]:
        return {who.id: who for who in others if who.is_foe_of(actor)}.values()

    def offer_attack(foe: Fighter) -> None:
        if not is_lost():
            offer_opportunity_attack(foe, action)

    if concentrates and "concentration_broken" in actor.effects:
        actor.concentration = "under_way"
    if concentrates or "leaves" in action.traits:
        fight.one_by_one(offer_attack, foes_among(threats))
    distract = fight.game.actions.get("distract")
    if concentrates and distract and distract.inflicts not in at_start and not is_lost():
        _offer_distract(foes_among([*threats, *distracters]), action)
    lost, actor.concentration = is_lost(), ""
    return lost


def wins_contest(
    fight: WildsFight, row: ActionRow, who: Fighter, answer: Answer, foe: Fighter
) -> bool:
    """Pays for a reaction that is the row's stat against the foe's, and rolls it."""
    roll = rolls.prepare_reaction_roll(fight, who, row, "check", answer, active=True, other=foe)
    return bool(
        checks.contest(fight, roll, rolls.resisting(fight, foe, row.against, who, row)).success
    )


def _offer_distract(foes: Iterable[Fighter], action: WildsAction) -> None:
    """Only the first foe who chooses to Distract rolls."""
    fight, actor = action.fight, action.actor
    row = fight.game.actions["distract"]
    for foe in foes:
        if answer := offer_reaction(fight, foe, row, "during", action, about=action):
            with fight.caused_by(foe, row.name):
                if wins_contest(fight, row, foe, answer, actor):
                    gain(fight, actor, Condition(name=row.inflicts, source=foe.id), row.rule)
            return
