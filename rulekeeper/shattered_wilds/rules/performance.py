"""Inspiring Performance: an ally's reaction that helps one check of an action."""

from typing import Any, Final

from rulekeeper.core.model.events import Bonus
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.rules.pricing import offer_reaction, take_reaction, using_in

NAME: Final = "inspiring_performance"


def offer_performance(fight: WildsFight, who: Fighter, action: Any) -> list[Bonus]:
    """Asks each ally with the feat, until one performs. A lone check has no `action`."""
    row = fight.game.actions[NAME]
    fight.work.charge(len(fight.combatants))
    everyone = fight.combatants.values()
    holders = [o for o in everyone if o.feats and o.has_feat(NAME) and not o.withheld]
    for performer in [fight.edit(o.id) for o in holders if o.id != who.id and not o.is_foe_of(who)]:
        occasion = action or f"{who.label}'s check"
        if answer := offer_reaction(fight, performer, row, "for", occasion, about=action):
            take_reaction(fight, performer, row, using_in(fight, performer, answer, (row,)), who)
            return [(row.label, row.bonus, f"feat.{NAME}")]
    return []
