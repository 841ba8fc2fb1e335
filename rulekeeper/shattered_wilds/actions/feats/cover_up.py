"""Greater Cover-Up: stepping into the path of a shot."""

from typing import Final

from rulekeeper.core.effects.standing import blocker
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime import positions
from rulekeeper.core.space.grids import Cell, shifted
from rulekeeper.shattered_wilds.actions.context import ActionContext
from rulekeeper.shattered_wilds.actions.defense import realm_of
from rulekeeper.shattered_wilds.map import reach
from rulekeeper.shattered_wilds.map.routes import Routes
from rulekeeper.shattered_wilds.model import commands, events
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.rules.checks import CheckOutcome
from rulekeeper.shattered_wilds.rules.terms import offer_reaction, take_reaction, using_in

NAME: Final = "greater_cover_up"
NEAR_MISS: Final = 6
_RULE: Final = f"feat.{NAME}"


def offer_cover(action: ActionContext) -> None:
    """To each holder who is placed for it, until one steps in."""
    if action.mode.kind not in ("ranged", "thrown") or realm_of(action) != "body":
        return
    fight, row = action.fight, action.fight.game.actions[NAME]
    for holder, cell in _placed_to_cover(action):
        if answer := offer_reaction(fight, holder, row, "against", action, about=action):
            take_reaction(fight, holder, row, using_in(fight, holder, answer, (row,)), action.actor)
            start, to = (holder.at, cell) if cell and cell != holder.at else (None, None)
            fight.log(events.covered, _RULE, holder, action.target, from_=start, to=to)
            if to:
                holder.at = cell
                reach.release_stretched_grapples(fight, holder)
            action.command, action.covered_by = copy_with(action.command, cover="greater"), holder
            return


def take_near_miss(action: ActionContext, outcome: CheckOutcome) -> None:
    """A shot that only just misses hits whoever stepped in."""
    holder = action.covered_by
    if holder and not (outcome.success or outcome.auto_fail) and outcome.is_within(NEAR_MISS):
        action.fight.log(events.cover_hit, _RULE, holder, action.target)
        action.target, outcome.success = holder, True


def _placed_to_cover(action: ActionContext) -> list[tuple[Fighter, Cell | None]]:
    """Each with the cell that it would stand on. Those whom the command names do not move."""
    fight, actor, target = action.fight, action.actor, action.target

    def can_cover(who: Fighter) -> bool:
        return who.has_feat(NAME) and who.id not in (actor.id, target.id)

    if (stated := action.command.coverers) is not None:
        return [(who, None) for who in fight.edit_all(stated, "coverers") if can_cover(who)]
    if not positions.on_map(fight, actor, target):
        return []
    allies = (w for w in positions.placed(fight) if can_cover(w) and not w.is_foe_of(target))
    holders = [fight.edit(who.id) for who in reach.in_turn_order(fight, allies)]
    path = frozenset(positions.line(fight, actor, target)[1:-1] if holders else ())
    return [(who, cell) for who in holders if (cell := _cell_in_path(action, who, path))]


def _cell_in_path(action: ActionContext, who: Fighter, path: frozenset[Cell]) -> Cell | None:
    fight, side_step = action.fight, action.fight.game.actions["side_step"]
    if not path.isdisjoint(positions.cells_of(fight, who)):
        return who.at
    if blocker(fight, who, side_step.traits, side_step.despite):
        return None
    step = commands.Move(type=side_step.name, actor=who.id)
    routes = Routes(ActionContext(fight, side_step, who, step))
    ends = (each.cells[-1] for each in routes.within(1))
    return next((at for at in ends if not path.isdisjoint(shifted(routes.mover.shape, at))), None)
