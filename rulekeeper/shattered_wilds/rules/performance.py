"""Inspiring Performance: an ally's reaction that helps one check of an action."""

from typing import Any, Final

from rulekeeper.core.model.events import Bonus
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.rules.terms import offer_reaction, take_reaction, using_in

NAME: Final = "inspiring_performance"


def _is_first_check_of_action(who: Fighter, action: Any) -> bool:
    if getattr(action, "actor", None) is not who or action.has_rolled:
        return False
    action.has_rolled = True
    return not (action.is_reaction or action.was_prepared)


def offer_performance(
    fight: WildsFight, who: Fighter, action: Any, *, is_plain_check: bool
) -> list[Bonus]:
    """To each ally who has the feat, until one performs."""
    if not (is_plain_check or _is_first_check_of_action(who, action)):
        return []
    row = fight.game.actions[NAME]
    fight.work.charge(len(fight.combatants))
    allies = [o for o in fight.combatants.values() if o.id != who.id and not o.is_foe_of(who)]
    for performer in [fight.edit(ally.id) for ally in allies if ally.has_feat(NAME)]:
        occasion = action or f"{who.label}'s check"
        if answer := offer_reaction(fight, performer, row, "for", occasion, about=action):
            take_reaction(fight, performer, row, using_in(fight, performer, answer, (row,)), who)
            return [(row.label, row.bonus, f"feat.{NAME}")]
    return []
