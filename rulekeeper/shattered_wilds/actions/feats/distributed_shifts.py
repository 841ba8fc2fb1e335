"""Distributed Shifts: the damage that Shifts earn, shared among the attacker's neighbours."""

from typing import Final

from rulekeeper.core.effects.situation import FigureChange, Situation
from rulekeeper.core.model.choices import Option
from rulekeeper.core.model.effects import MAX_OPTION_LEVEL
from rulekeeper.core.runtime import positions
from rulekeeper.shattered_wilds.actions import defense
from rulekeeper.shattered_wilds.actions.context import ActionContext
from rulekeeper.shattered_wilds.map import reach
from rulekeeper.shattered_wilds.model import events
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.rules import checks
from rulekeeper.shattered_wilds.rules.damage import deal

DECISION: Final = "distributed_shifts"
_RULE: Final = "feat.distributed_shifts"


def distribute(situation: Situation) -> None:
    action, outcome, source = situation.action, situation.outcome, situation.active.source
    shares = _ask_shares(action, outcome.shifts)
    if not shares:
        return
    given = sum([points for _, points in shares])
    change = FigureChange("damage", -given, False, None, source.label, source.rule)
    situation.adjustments.figures += (change,)
    situation.adjustments.rules += (source.rule,)
    struck = action.target
    for other, points in shares:
        action.target = other
        with action.fight.caused_by(action.target, DECISION):
            _carry_over(action, outcome, points)
    action.target = struck


def _neighbours(action: ActionContext) -> list[Fighter]:
    fight, actor, stated = action.fight, action.actor, action.command.adjacent
    if stated is not None:
        near = fight.edit_all(stated, "adjacent")
    elif positions.on_map(fight, actor):
        foes = [who for who in positions.placed(fight) if who.is_foe_of(actor)]
        in_reach = (who for who in foes if reach.in_reach(fight, actor, who))
        near = [fight.edit(who.id) for who in reach.in_turn_order(fight, in_reach)]
    else:
        near = []
    return [who for who in near if who.id not in (actor.id, action.target.id) and not who.dead]


def _ask_shares(action: ActionContext, left: int) -> list[tuple[Fighter, int]]:
    """One decision for each neighbour, while there are points left."""
    fight, actor, shares = action.fight, action.actor, []
    for other in _neighbours(action):
        if not left:
            break
        options = [Option(False, {}, f"Nothing to {other.label}")]
        for n in range(1, min(left, MAX_OPTION_LEVEL) + 1):
            options.append(Option(True if n == 1 else n, {}, f"{n} of the damage to {other.label}"))
        key = fight.next_repeat(actor, DECISION)
        if points := int(fight.decide(actor, key, options, "for", other.label, about=action).value):
            shares.append((other, points))
            left -= points
    if shares and fight.usage is not None:
        fight.usage[actor.id, "feats", DECISION] += 1
    return shares


def _carry_over(action: ActionContext, hit: checks.CheckOutcome, points: int) -> None:
    fight, actor, other = action.fight, action.actor, action.target
    fight.log(events.shifts_shared, _RULE, actor, other, amount=points)
    if checks.oppose(fight, hit.roll, hit.reading, defense.defend(action)).success:
        deal(fight, other, action.attack.pool, points, _RULE, actor)
