"""How bystanders answer an attack: Taunt, Flank and Greater Cover-Up."""

from collections.abc import Sequence
from typing import Final

from rulekeeper.core.effects.options import refuse_unused
from rulekeeper.core.effects.requirements import blocker
from rulekeeper.core.runtime import positions
from rulekeeper.core.space.grids import Cell, shifted
from rulekeeper.shattered_wilds.actions.defense import TargetPlan
from rulekeeper.shattered_wilds.actions.reactions import wins_contest
from rulekeeper.shattered_wilds.map import measuring, reach
from rulekeeper.shattered_wilds.map.routes import WildsRoutes
from rulekeeper.shattered_wilds.model import commands, events
from rulekeeper.shattered_wilds.model.equipment import AttackMode
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.rules.action import action_for
from rulekeeper.shattered_wilds.rules.checks import CheckOutcome
from rulekeeper.shattered_wilds.rules.pricing import (
    affordable,
    offer_reaction,
    take_reaction,
    using_in,
)

COVER_UP: Final = "greater_cover_up"
NEAR_MISS: Final = 6
_COVER_RULE: Final = f"feat.{COVER_UP}"


def offer_taunts(plan: TargetPlan, mode: AttackMode) -> None:
    """The first foe to win the contest becomes the target."""
    action, fight, actor = plan.action, plan.action.fight, plan.action.actor
    row = fight.game.actions["taunt"]
    for taunter in () if mode.ranged else measuring.taunters(action, mode.range or 1):
        if taunter is plan.target or not taunter.is_foe_of(actor):
            continue
        if answer := offer_reaction(fight, taunter, row, "against", action, about=action):
            with fight.caused_by(taunter, row.name):
                if wins_contest(fight, row, taunter, answer, actor):
                    plan.target = taunter
                    fight.log(events.taunted, row.rule, taunter, actor)
                    return


def offer_flanks(plans: Sequence[TargetPlan]) -> None:
    """Each ally is asked once, so the `flankers` of a command flank only its first target."""
    asked = {plans[0].action.actor.id}
    for plan in plans:
        for flanker in measuring.flankers(plan.action, plan.target, is_ranged=plan.is_ranged):
            if flanker.id not in asked:
                asked.add(flanker.id)
                _offer_flank(plan, flanker)


def _offer_flank(plan: TargetPlan, flanker: Fighter) -> None:
    action, fight = plan.action, plan.action.fight
    row = fight.game.actions["flank"]
    if (
        flanker is plan.target
        or flanker.opposes(action.actor)
        or not affordable(fight, flanker, row)
    ):
        return
    if plan.flanks and not fight.game.house.flanks_stack:
        fight.log(events.flank_needless, "flank.stacking", flanker)
    elif answer := offer_reaction(fight, flanker, row, "for", action, about=action):
        using = using_in(fight, flanker, answer, (row,))
        take_reaction(fight, flanker, row, using, plan.target)
        refuse_unused(fight, using, row.label)
        fight.raise_if_refused()
        plan.flanks += ((row.label, row.bonus, "flank.stacking" if plan.flanks else row.rule),)


def offer_cover(plan: TargetPlan, mode: AttackMode) -> None:
    """Offers Greater Cover-Up to each holder who is placed for it, until one steps in."""
    if mode.kind not in ("ranged", "thrown") or plan.realm != "body":
        return
    action, fight = plan.action, plan.action.fight
    row = fight.game.actions[COVER_UP]
    for holder, cell in _placed_to_cover(plan):
        if answer := offer_reaction(fight, holder, row, "against", action, about=action):
            take_reaction(fight, holder, row, using_in(fight, holder, answer, (row,)), action.actor)
            start, to = (holder.at, cell) if cell and cell != holder.at else (None, None)
            fight.log(events.covered, _COVER_RULE, holder, plan.target, from_=start, to=to)
            if to:
                holder.at = to
                reach.release_stretched_grapples(fight, holder)
            plan.cover, plan.covered_by = "greater", holder
            return


def take_near_miss(plan: TargetPlan, outcome: CheckOutcome) -> None:
    """A shot that only just misses hits whoever stepped in."""
    holder = plan.covered_by
    if holder and not (outcome.success or outcome.auto_fail) and outcome.is_within(NEAR_MISS):
        plan.action.fight.log(events.cover_hit, _COVER_RULE, holder, plan.target)
        plan.target, outcome.success = holder, True


def _placed_to_cover(plan: TargetPlan) -> list[tuple[Fighter, Cell | None]]:
    """Who could step in, and onto which cell. The `coverers` of a command do not move."""
    fight, actor, target = plan.action.fight, plan.action.actor, plan.target

    def can_cover(who: Fighter) -> bool:
        return who.has_feat(COVER_UP) and who.id not in (actor.id, target.id)

    if (stated := plan.action.command.coverers) is not None:
        return [(who, None) for who in fight.edit_all(stated, "coverers") if can_cover(who)]
    if not positions.on_map(fight, actor, target):
        return []
    allies = (w for w in positions.placed(fight) if can_cover(w) and not w.is_foe_of(target))
    holders = [fight.edit(who.id) for who in reach.in_turn_order(fight, allies)]
    path = frozenset(positions.line(fight, actor, target)[1:-1] if holders else ())
    return [(who, cell) for who in holders if (cell := _cell_in_path(fight, who, path))]


def _cell_in_path(fight: WildsFight, who: Fighter, path: frozenset[Cell]) -> Cell | None:
    row = fight.game.actions["side_step"]
    if not path.isdisjoint(positions.cells_of(fight, who)):
        return who.at
    if blocker(fight, who, row.traits, row.despite):
        return None
    routes = WildsRoutes(action_for(fight, commands.Move(type=row.name, actor=who.id), row, who))
    steps = (each.cells[-1] for each in routes.within(1))
    ends = (at for at in steps if not positions.occupant(fight, who, at))
    return next((at for at in ends if not path.isdisjoint(shifted(routes.mover.shape, at))), None)
