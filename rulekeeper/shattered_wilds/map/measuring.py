"""The facts of an action that the map supplies, where the command does not state them.

Distance, cover and the like go into a copy of the command, so the rules that follow are the same
with a map or without.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Final

from rulekeeper.core.errors import invalid
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime import positions
from rulekeeper.core.runtime.pushing import push_directions
from rulekeeper.core.space.grids import plus
from rulekeeper.core.space.sight import MAX_SIGHT, Cover
from rulekeeper.core.text.phrases import counted
from rulekeeper.shattered_wilds.map import reach
from rulekeeper.shattered_wilds.model import events
from rulekeeper.shattered_wilds.model.equipment import AttackMode
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.rules.action import WildsAction

Fact = dict[str, Any]
"""A `field` of the command and its `value`, with whatever else its event tells."""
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


def _supply(action: WildsAction, target: Fighter, facts: Sequence[Fact]) -> None:
    action.command = copy_with(action.command, **{fact["field"]: fact["value"] for fact in facts})
    action.supplied = [{**fact, "target": target} for fact in facts]


def _log(action: WildsAction, field: str, target: Fighter | None = None, **facts: Any) -> None:
    fight, unit = action.fight, positions.layout_of(action.fight).grid.unit
    rule = facts.pop("rule", _RULES[field])
    fight.log(events.from_map, rule, action.actor, target, field=field, unit=unit, **facts)


def log_supplied(action: WildsAction) -> None:
    for facts in action.supplied:
        _log(action, **facts)


def placed_to_react(action: WildsAction, field: str, found: Iterable[Fighter]) -> list[Fighter]:
    """Logs whom the map has put in that field of the command, and gives them ready to edit."""
    reactors = [action.fight.edit(who.id) for who in found]
    if reactors:
        _log(action, field, value=[who.id for who in reactors], names=[r.label for r in reactors])
    return reactors


def measure_targets(action: WildsAction, actor: Fighter, mode: AttackMode | None = None) -> None:
    """`actor` stands where it will as it acts. Of several targets, the farthest sets the roll."""
    fight = action.fight
    if action.area or not positions.on_map(fight, actor):
        return
    placed = [who for who in action.targets if who.at and who.id != actor.id]
    placed.sort(key=lambda who: positions.range_to(fight, actor, who))
    measured = [list(_measure(action, actor, target, mode)) for target in placed]
    if placed:
        _supply(action, placed[-1], measured[-1])


def _measure(
    action: WildsAction, actor: Fighter, target: Fighter, mode: AttackMode | None
) -> Iterator[Fact]:
    fight, command, most = action.fight, action.command, action.row.range
    distance = positions.distance(fight, actor, target)
    if command.distance is None:
        is_shot = mode and mode.ranged
        yield (
            range_fact(fight, actor, target)
            if is_shot
            else {"field": "distance", "value": distance}
        )
        if most and distance > most:
            _refuse_far(action, action.rule, f"{action.label} reaches", most, target, distance)
        elif most and not positions.sees(fight, action.actor, target):
            _refuse_unseen(action, target)
        elif most and (why := positions.why_not_level(actor, target, most)):
            action.refuse_as_out_of_range("map.elevation", why)
    if mode and mode.ranged:
        yield from _measure_shot(action, actor, target, distance, is_voice=mode.kind == "voice")
    elif mode and command.distance is None:
        _check_reach(action, actor, target, distance, mode.range or 1)
    if mode and command.push_to is not None:
        onward = push_directions(fight, actor, target)
        cells = [plus(positions.position(target), direction) for direction in onward]
        if command.push_to not in cells:
            choice = " or ".join(positions.name_of(fight, cell) for cell in cells)
            raise invalid(f"From there, a push takes {target.label} to {choice}.", "push_to")


def _check_reach(
    action: WildsAction, attacker: Fighter, target: Fighter, distance: int, most: int
) -> None:
    if distance > most:
        _refuse_far(action, "attack.range", f"{attacker.label} reaches", most, target, distance)
    elif not positions.sees(action.fight, attacker, target):
        if action.command.cover is None:
            _refuse_unseen(action, target)
    elif not reach.in_reach(action.fight, attacker, target, most):
        detail = f"{target.label} is more than one level above or below {attacker.label}"
        action.refuse_as_out_of_range("map.melee", detail)


def _refuse_far(
    action: WildsAction, rule: str, reaches: str, most: int, target: Fighter, distance: int
) -> None:
    far = counted(most, positions.layout_of(action.fight).grid.unit)
    action.refuse_as_out_of_range(rule, f"{reaches} {far}; {target.label} is {distance} away")


def _refuse_unseen(action: WildsAction, target: Fighter) -> None:
    detail = f"{action.actor.label} has no line of sight to {target.label}"
    action.refuse_as_out_of_range("map.sight", detail)


def _measure_shot(
    action: WildsAction, attacker: Fighter, target: Fighter, distance: int, *, is_voice: bool
) -> Iterator[Fact]:
    fight, command, layout = action.fight, action.command, positions.layout_of(action.fight)
    if command.cover is None and distance > MAX_SIGHT:
        detail = f"Sight ends at {counted(MAX_SIGHT, layout.grid.unit)}, and {target.label} is past"
        action.refuse_as_out_of_range("map.sight", f"{detail} that")
    elif command.cover is None:
        cover = positions.cover(fight, attacker, target, by_wall=fight.game.house.wall_cover)
        if cover.degree == "total":
            _refuse_unseen(action, target)
        elif cover.degree != "none" and not is_voice:
            yield cover_fact(cover)
    if fight.game.edition.height_counts and command.height is None and not is_voice:
        low, high = (
            layout.level(positions.position(who)) + who.elevation for who in (attacker, target)
        )
        if high != low:
            yield {"field": "height", "value": high - low}


def range_fact(fight: WildsFight, attacker: Fighter, target: positions.Place) -> Fact:
    far = positions.range_to(fight, attacker, target)
    is_steep = far > positions.distance(fight, attacker, target)
    rule = "map.elevation" if is_steep else _RULES["distance"]
    return {"field": "distance", "value": far, "rule": rule}


def cover_fact(cover: Cover) -> Fact:
    return {
        "field": "cover",
        "value": cover.degree,
        "cause": cover.cause,
        "rays": cover.rays_blocked,
    }


def measure_inspire(action: WildsAction, allies: Iterable[Fighter]) -> None:
    fight, actor = action.fight, action.actor
    placed = [ally for ally in allies if positions.on_map(fight, actor, ally)]
    if action.command.unseen is None and not all(positions.sees(fight, a, actor) for a in placed):
        _supply(action, action.target, [{"field": "unseen", "value": True}])


def taunters(action: WildsAction, weapon_reach: int) -> list[Fighter]:
    """The command's `taunters`, or else the other foes whom the melee attack could reach."""
    fight, actor, stated = action.fight, action.actor, action.command.taunters
    if stated is not None or not positions.on_map(fight, actor):
        return fight.edit_all(stated, "taunters")
    foes = [w for w in positions.placed(fight) if w.is_foe_of(actor) and w.id != action.target.id]
    near = [who for who in foes if reach.in_reach(fight, actor, who, weapon_reach)]
    able = reach.in_turn_order(fight, [who for who in near if reach.can_react(fight, who)])
    return placed_to_react(action, "taunters", able)


def flankers(action: WildsAction, target: Fighter, *, is_ranged: bool) -> list[Fighter]:
    """The command's `flankers`, or else the allies who flank the target of a melee attack."""
    fight, actor, stated = action.fight, action.actor, action.command.flankers
    if stated is not None or is_ranged or not positions.on_map(fight, actor, target):
        return fight.edit_all(stated, "flankers")
    others = [who for who in positions.placed(fight) if who.id not in (actor.id, target.id)]
    allies = [who for who in others if not who.is_foe_of(actor)]
    flanking = [who for who in allies if reach.is_flanking(fight, who, actor, target)]
    return placed_to_react(action, "flankers", reach.in_turn_order(fight, flanking))


def interrupters(
    action: WildsAction, have_attacked: Sequence[str] = ()
) -> tuple[list[Fighter], list[Fighter]]:
    """Who may attack, and who else may Distract, during a Concentrate action that names nobody."""
    fight, actor, command = action.fight, action.actor, action.command
    if command.threatened_by is not None:
        return [], []
    found = [who for who in reach.threats_to(fight, actor) if who.id not in have_attacked]
    threats = placed_to_react(action, "threatened_by", found)
    if command.distracters is not None or "distract" not in fight.game.actions:
        return threats, []
    # A foe who has no Opportunity Attack left to make still threatens.
    others = [who for who in reach.watchful_foes(fight, actor) if who not in threats]
    near = [who for who in others if reach.threatens(fight, who, actor)]
    return threats, placed_to_react(action, "distracters", near)
