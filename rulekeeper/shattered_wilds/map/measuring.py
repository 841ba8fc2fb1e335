"""The facts of an action that the map supplies, where the command does not state them.

Each goes into a copy of the command, so the rules that follow cannot tell who supplied it.
"""

from typing import Any, Final

from rulekeeper.core.errors import invalid
from rulekeeper.core.model.map import cell_text
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime import positions
from rulekeeper.core.space.grids import plus
from rulekeeper.core.space.sight import MAX_SIGHT
from rulekeeper.core.text.phrases import counted
from rulekeeper.shattered_wilds.actions.context import ActionContext
from rulekeeper.shattered_wilds.map import reach
from rulekeeper.shattered_wilds.map.pushing import push_directions
from rulekeeper.shattered_wilds.model import events
from rulekeeper.shattered_wilds.model.commands import Attack
from rulekeeper.shattered_wilds.model.state import Fighter

_RULES: Final = {
    "distance": "map.distance",
    "cover": "map.cover",
    "height": "attack.height",
    "unseen": "map.sight",
    "flankers": "map.flank",
    "taunters": "map.taunt",
    "threatened_by": "map.threat",
    "distracters": "map.threat",
}


def refuse_as_out_of_range(action: ActionContext, rule: str, detail: str) -> None:
    action.is_out_of_range = True
    action.fight.add_refusal("out_of_range", rule, detail)


def _supply(action: ActionContext, field: str, value: Any, **more: Any) -> None:
    action.command = copy_with(action.command, **{field: value})
    action.supplied = (
        *action.supplied,
        {"field": field, "value": value, "target": action.target, **more},
    )


def _log(action: ActionContext, field: str, target: Fighter | None = None, **facts: Any) -> None:
    fight = action.fight
    unit = positions.layout_of(fight).grid.unit
    fight.log(events.from_map, _RULES[field], action.actor, target, field=field, unit=unit, **facts)


def log_supplied(action: ActionContext) -> None:
    for facts in action.supplied:
        _log(action, **facts)


def log_placed_to_react(action: ActionContext, field: str, reactors: list[Fighter]) -> None:
    if reactors and action.fight.interactive:
        _log(action, field, value=[who.id for who in reactors], names=[r.label for r in reactors])


def measure_targets(action: ActionContext, actor: Fighter) -> None:
    """`actor` stands where it will as it acts. Of several targets, the farthest sets the roll."""
    fight, stated, first = action.fight, action.command, getattr(action, "target", None)
    if first is None:
        return
    placed = [who for who in action.targets or (first,) if who.at and who.id != actor.id]
    for target in sorted(placed, key=lambda who: positions.distance(fight, actor, who)):
        action.target, action.command, action.supplied = target, stated, ()
        distance = positions.distance(fight, actor, target)
        if stated.distance is None:
            _supply(action, "distance", distance)
            _check_own_range(action, distance)
        if isinstance(stated, Attack):
            _measure_attack(action, stated, actor, distance)
    action.target = first


def _check_own_range(action: ActionContext, distance: int) -> None:
    row, fight = action.row, action.fight
    if row.range and distance > row.range:
        far = counted(row.range, positions.layout_of(fight).grid.unit)
        detail = f"{row.label} reaches {far}; {action.target.label} is {distance} away"
        refuse_as_out_of_range(action, row.rule, detail)
    elif row.range and not positions.sees(fight, action.actor, action.target):
        _refuse_unseen(action)


def _measure_attack(
    action: ActionContext, command: Attack, attacker: Fighter, distance: int
) -> None:
    fight, target = action.fight, action.target
    if action.mode.ranged:
        _measure_shot(action, attacker, distance)
    elif command.distance is None:
        _check_reach(action, attacker, distance)
    if command.push_to is not None:
        onward = push_directions(fight, attacker, target)
        cells = [plus(positions.position(target), direction) for direction in onward]
        if command.push_to not in cells:
            choice = " or ".join(map(cell_text, cells))
            raise invalid(f"From there, a push takes {target.label} to {choice}.", "push_to")


def _check_reach(action: ActionContext, attacker: Fighter, distance: int) -> None:
    fight, target, most = action.fight, action.target, action.mode.range or 1
    if distance > most:
        far = counted(most, positions.layout_of(fight).grid.unit)
        detail = f"{attacker.label} reaches {far}; {target.label} is {distance} away"
        refuse_as_out_of_range(action, "attack.range", detail)
    elif not positions.sees(fight, attacker, target):
        if action.command.cover is None:
            _refuse_unseen(action)
    elif not reach.in_reach(fight, attacker, target, most):
        detail = f"{target.label} is more than one level above or below {attacker.label}"
        refuse_as_out_of_range(action, "map.melee", detail)


def _refuse_unseen(action: ActionContext) -> None:
    detail = f"{action.actor.label} has no line of sight to {action.target.label}"
    refuse_as_out_of_range(action, "map.sight", detail)


def _measure_shot(action: ActionContext, attacker: Fighter, distance: int) -> None:
    fight, target, layout = action.fight, action.target, positions.layout_of(action.fight)
    is_voice = action.mode.kind == "voice"
    if action.command.cover is None and distance > MAX_SIGHT:
        detail = f"Sight ends at {counted(MAX_SIGHT, layout.grid.unit)}, and {target.label} is past"
        refuse_as_out_of_range(action, "map.sight", f"{detail} that")
    elif action.command.cover is None:
        cover = positions.cover(fight, attacker, target, by_wall=fight.game.house.wall_cover)
        if cover.degree == "total":
            _refuse_unseen(action)
        elif cover.degree != "none" and not is_voice:
            _supply(action, "cover", cover.degree, cause=cover.cause, rays=cover.rays_blocked)
    if fight.game.edition.height_counts and action.command.height is None and not is_voice:
        low, high = (layout.level(positions.position(who)) for who in (attacker, target))
        if high != low:
            _supply(action, "height", high - low)


def measure_inspire(action: ActionContext) -> None:
    fight, actor = action.fight, action.actor
    allies = [ally for ally in action.allies if ally.at is not None]
    if action.command.unseen is None and not all(positions.sees(fight, a, actor) for a in allies):
        _supply(action, "unseen", value=True)


def _name_reactors(action: ActionContext, field: str, reactors: list[Fighter]) -> None:
    reactors = reach.in_turn_order(action.fight, reactors)
    action.command = copy_with(action.command, **{field: tuple(who.id for who in reactors)})
    log_placed_to_react(action, field, reactors)


def supply_taunters(action: ActionContext) -> None:
    fight, actor, mode = action.fight, action.actor, action.mode
    if action.command.taunters is None and not mode.ranged and actor.at is not None:
        near = [
            who
            for who in positions.placed(fight)
            if who.is_foe_of(actor)
            and who.id != action.target.id
            and reach.in_reach(fight, actor, who, mode.range or 1)
        ]
        _name_reactors(action, "taunters", [who for who in near if reach.can_react(fight, who)])


def supply_flankers(action: ActionContext) -> None:
    """After any Taunt, since it is the final target who is flanked."""
    fight, actor, target = action.fight, action.actor, action.target
    is_open = action.command.flankers is None and not action.mode.ranged
    if is_open and positions.on_map(fight, actor, target):
        others = [who for who in positions.placed(fight) if who.id not in (actor.id, target.id)]
        allies = [who for who in others if not who.is_foe_of(actor)]
        flankers = [who for who in allies if reach.is_flanking(fight, who, actor, target)]
        _name_reactors(action, "flankers", flankers)


def supply_interrupters(action: ActionContext, have_attacked: tuple[str, ...] = ()) -> None:
    """Sets who may answer a Concentrate action, leaving out those who have had their chance."""
    fight, actor, command = action.fight, action.actor, action.command
    if command.threatened_by is None:
        threats = [who for who in reach.threats_to(fight, actor) if who.id not in have_attacked]
        action.threats = [fight.edit(who.id) for who in threats]
        log_placed_to_react(action, "threatened_by", threats)
        if command.distracters is None and "distract" in fight.game.actions:
            # A foe who has no Opportunity Attack left to make still threatens.
            others = [who for who in reach.watchful_foes(fight, actor) if who not in threats]
            near = [who for who in others if reach.threatens(fight, who, actor)]
            action.distracters = [fight.edit(who.id) for who in near]
            log_placed_to_react(action, "distracters", near)
