"""Distributed Shifts: the damage that Shifts earn, shared among the attacker's neighbours."""

from typing import Final

from rulekeeper.core.effects.situation import Situation
from rulekeeper.core.model.choices import Option
from rulekeeper.core.model.effects import MAX_OPTION_LEVEL
from rulekeeper.core.runtime import positions
from rulekeeper.shattered_wilds.actions import defense
from rulekeeper.shattered_wilds.map import reach
from rulekeeper.shattered_wilds.model import events
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.rules import checks
from rulekeeper.shattered_wilds.rules.action import WildsAction
from rulekeeper.shattered_wilds.rules.damage import deal

DECISION: Final = "distributed_shifts"
_RULE: Final = "feat.distributed_shifts"


def distribute(situation: Situation) -> None:
    action, hit, actor = situation.action, situation.outcome, situation.bearer
    fight, shares = action.fight, _ask_shares(action, situation.other, hit.shifts)
    if shares:
        situation.change_figures({"damage": -sum([points for _, points in shares])})
        fight.tally(actor, "feats", DECISION)
    for other, points in shares:
        with fight.caused_by(other, DECISION):
            fight.log(events.shifts_shared, _RULE, actor, other, amount=points)
            if checks.oppose(fight, hit, defense.defend(action.plan_for(other))).success:
                deal(
                    fight,
                    other,
                    action.attack.pool,
                    points,
                    _RULE,
                    action.record,
                    action.damage_type,
                )


def _neighbours(action: WildsAction, struck: Fighter) -> list[Fighter]:
    fight, actor, stated = action.fight, action.actor, action.command.adjacent
    if stated is not None:
        near = fight.edit_all(stated, "adjacent")
    elif positions.on_map(fight, actor):
        foes = [who for who in positions.placed(fight) if who.is_foe_of(actor)]
        in_reach = (who for who in foes if reach.in_reach(fight, actor, who))
        near = [fight.edit(who.id) for who in reach.in_turn_order(fight, in_reach)]
    else:
        near = []
    return [who for who in near if who.id not in (actor.id, struck.id) and not who.dead]


def _ask_shares(action: WildsAction, struck: Fighter, left: int) -> list[tuple[Fighter, int]]:
    """One decision for each neighbour, while there are points left."""
    fight, actor, shares = action.fight, action.actor, []
    for other in _neighbours(action, struck):
        if not left:
            break
        options = [Option(False, {}, f"Nothing to {other.label}")]
        for n in range(1, min(left, MAX_OPTION_LEVEL) + 1):
            options.append(Option(True if n == 1 else n, {}, f"{n} of the damage to {other.label}"))
        key = fight.next_repeat(actor, DECISION)
        if points := int(fight.decide(actor, key, options, "for", other.label, about=action).value):
            shares.append((other, points))
            left -= points
    return shares
