"""Movement actions. The caller or the map says how far, and the rules say whether."""

from typing import Final

from rulekeeper.core.effects.standing import standing_adjustments
from rulekeeper.core.errors import invalid
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime.conditions import lose, lose_from
from rulekeeper.core.text.phrases import counted
from rulekeeper.shattered_wilds.actions.context import ActionContext
from rulekeeper.shattered_wilds.map.walking import Walk
from rulekeeper.shattered_wilds.model import commands, events
from rulekeeper.shattered_wilds.model.edition import ActionHandler, ActionRow, Cost, Edition
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.outcomes import Losses, Outcome
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.rules import checks
from rulekeeper.shattered_wilds.rules.vitals import hurt, is_down

BASE_MOVEMENT: Final = 3
AGILITY_PER_HEX: Final = 4
HEXES_TO_PASS: Final = 2


def mount_of(edition: Edition, who: Fighter) -> int | None:
    """The Movement of its mount. An edition with no riding ignores one."""
    return who.tracking.mount if "ride_mount" in edition.actions else None


def movement_of(fight: WildsFight, who: Fighter) -> int:
    edition = fight.game.edition
    pace = who.sheet.value("agility") // AGILITY_PER_HEX
    on_foot = who.movement or BASE_MOVEMENT + edition.size_movement.get(who.size, 0) + pace
    if "always" in who.effects:
        on_foot = standing_adjustments(fight, who).figure("movement", on_foot)
    return mount_of(edition, who) or max(1, on_foot)


def _effort(command: commands.HexFields) -> int:
    """The hexes of Movement that a path takes up. One hex is always possible."""
    if command.difficult_hexes > command.hexes:
        raise invalid(f"difficult_hexes is a part of hexes ({command.hexes}).", "difficult_hexes")
    return 1 if command.hexes == 1 else command.hexes + command.difficult_hexes


def allowance_of(action: ActionContext) -> int | None:
    hexes = action.row.hexes
    return hexes and max(1, hexes(movement_of(action.fight, action.actor)))


def validate_distance(action: ActionContext) -> None:
    effort, most = _effort(action.command), allowance_of(action)
    if most is not None and effort > most:
        rough = ", with difficult terrain counted double" if action.command.difficult_hexes else ""
        far = f"{counted(most, 'hex')}, not {effort}{rough}"
        detail = f"{action.row.label} takes {action.actor.label} {far}"
        action.fight.add_refusal("out_of_range", "movement.allowance", detail)


def make_move(action: ActionContext, hexes: int | None = None) -> None:
    """On a map, a reaction on the way can raise `ActionLostError`."""
    fight, command = action.fight, action.command
    allowance, movement = allowance_of(action), movement_of(fight, action.actor)
    moved, difficult = (hexes, 0) if hexes else (command.hexes, command.difficult_hexes)
    walk = action.route and Walk(action, hexes).go()
    if walk:
        moved, difficult = walk.hexes()
    fight.log(
        events.moved,
        action.row.rule,
        action.actor,
        hexes=moved,
        difficult_hexes=difficult,
        allowance=allowance,
        movement=movement,
        **(walk.trail() if walk else events.Trail()),
    )
    fight.cite("movement.allowance")
    if difficult:
        fight.cite("movement.difficult")
    if mount_of(fight.game.edition, action.actor):
        fight.cite("mount.movement")
    if walk:
        walk.finish(allowance or 0)


def _move(action: ActionContext) -> Outcome:
    make_move(action)
    return Outcome(success=True)


def _run(action: ActionContext) -> Outcome:
    row = action.row
    make_move(action)
    outcome = checks.check(action.fight, action.roll(), (row.dc or 0) + action.command.hexes)
    outcome.damage = Losses(vp=0 if outcome.success else row.amount)
    if not outcome.success:
        hurt(action.fight, action.actor, row.pool, row.amount, "run.exertion")
    return outcome


def _climb(action: ActionContext) -> Outcome:
    dc = action.dc
    outcome = Outcome(success=True) if dc is None else checks.check(action.fight, action.roll(), dc)
    if outcome.success:
        make_move(action)
    return outcome


def validate_has_condition(action: ActionContext) -> None:
    """For an action whose whole point is to clear a condition."""
    if action.row.clears not in action.actor.status:
        action.forbid(f"{action.actor.label} is not {action.row.clears.title()}")


def clear(action: ActionContext) -> None:
    lose(action.fight, action.actor, action.row.clears, action.row.rule)


def _get_up(action: ActionContext) -> Outcome:
    clear(action)
    return Outcome(success=True)


def _validate_grappler(action: ActionContext) -> None:
    actor, named = action.actor, action.command.target
    grapple = actor.condition("immobilized")
    if named is not None:
        action.aim_at(named)
    if grapple is None:
        action.forbid(f"{actor.label} is not Immobilized")
    elif named is None and action.dc is None:
        sources = [each.source for each in grapple.instances]
        if grappler := next((who for who in sources if who in action.fight.combatants), None):
            action.aim_at(grappler)
        else:
            action.forbid(f"Nobody in the fight holds {actor.label}: name the grappler as target")


def _escape(action: ActionContext) -> Outcome:
    if (dc := action.dc) is None:
        outcome = checks.contest(action.fight, action.roll(), action.resisted_by(action.target))
    else:
        outcome = checks.check(action.fight, action.roll(), dc)
    if outcome.success:
        lose_from(action.fight, action.actor, action.row.clears, _escaped(action), action.row.rule)
    return outcome


def _escaped(action: ActionContext) -> str | None:
    """The source of the hold that is escaped: the grappler, else a net, else the newest."""
    held = action.actor.condition(action.row.clears)
    sources = [each.source for each in held.instances] if held else [None]
    if action.dc is None and action.target.id in sources:
        return action.target.id
    return next((who for who in sources if who not in action.fight.combatants), sources[0])


def _price_drag(fight: WildsFight, row: ActionRow, command: commands.DragGrappler) -> Cost:
    return {pool: each * _effort(command) for pool, each in row.cost.items()}


def _drag(action: ActionContext) -> Outcome:
    fight, hexes = action.fight, action.command.hexes
    outcome = checks.contest(fight, action.roll(), action.resisted_by(action.target))
    dragged = 1
    while outcome.success and dragged < hexes and fight.game.house.drag_checks == "each_hex":
        with fight.caused_by(action.actor, f"hex_{dragged + 1}"):
            outcome = checks.contest(fight, action.roll(), action.resisted_by(action.target))
        if not outcome.success:
            make_move(action, dragged)
        dragged += 1
    if outcome.success:
        make_move(action)
    if hexes > 1:
        fight.cite("drag.checks")
    return outcome


def _validate_stumble(action: ActionContext) -> None:
    action.aim_at(action.command.target)
    movement = movement_of(action.fight, action.actor)
    if movement < HEXES_TO_PASS:
        has = f"{action.actor.label} has {movement}"
        detail = f"{action.row.label} needs Movement {HEXES_TO_PASS}; {has}"
        action.fight.add_refusal("out_of_range", action.row.rule, detail)


def _stumble(action: ActionContext) -> Outcome:
    outcome = checks.contest(action.fight, action.roll(), action.resisted_by(action.target))
    if outcome.success:
        walk = action.route and Walk(action).go()
        fight, rule, actor, target = action.fight, action.row.rule, action.actor, action.target
        if not walk:
            fight.log(events.passed, rule, actor, target)
        elif not walk.is_stopped:
            hexes, difficult = walk.hexes()
            fight.log(
                events.passed,
                rule,
                actor,
                target,
                hexes=hexes,
                difficult_hexes=difficult,
                **walk.trail(),
            )
        if walk:
            walk.finish()
    return outcome


def _observers(action: ActionContext) -> list[Fighter]:
    fight, named = action.fight, action.command.observers
    foes = (who.id for who in fight.combatants.values() if who.is_foe_of(action.actor))
    return fight.edit_all(list(foes) if named is None else named, "observers")


def _roll_stealth(action: ActionContext, observers: list[Fighter]) -> Outcome:
    """One roll against each observer's. It succeeds if none of them notices."""
    fight, actor = action.fight, action.actor
    roll = action.roll()
    outcome = checks.roll_alone(fight, roll)
    results = {}
    concealed = set(actor.tracking.concealed_from) & fight.combatants.keys()
    for observer in observers:
        if observer is actor or is_down(observer):
            continue
        result = results[observer.id] = checks.oppose(
            fight, roll, outcome.reading, action.resisted_by(observer, "sight")
        )
        (concealed.add if result.success else concealed.discard)(observer.id)
        kind = events.concealed if result.success else events.spotted
        fight.log(kind, action.row.rule, actor, observer)
    actor.tracking = copy_with(actor.tracking, concealed_from=tuple(sorted(concealed)))
    outcome.success = not outcome.auto_fail and all(each.success for each in results.values())
    outcome.rolls = dict(results)
    return outcome


def _validate_hide(action: ActionContext) -> None:
    _observers(action)


def _hide(action: ActionContext) -> Outcome:
    return _roll_stealth(action, _observers(action))


def _sneak(action: ActionContext) -> Outcome:
    fight, actor = action.fight, action.actor
    make_move(action)
    ids = [who for who in actor.tracking.concealed_from if who in fight.combatants]
    return _roll_stealth(action, fight.edit_all(ids, "actor"))


def _validate_ride(action: ActionContext) -> None:
    if action.command.movement is None and action.actor.tracking.mount is None:
        action.forbid(f"{action.actor.label} is not mounted; to mount, give the mount's movement")


def _ride(action: ActionContext) -> Outcome:
    movement = action.command.movement
    action.actor.tracking = copy_with(action.actor.tracking, mount=movement)
    if movement:
        action.fight.log(events.mounted, "mount.movement", action.actor, movement=movement)
    else:
        action.fight.log(events.dismounted, "mount.movement", action.actor, movement=movement)
    return Outcome(success=True)


MOVE = ActionHandler(commands.Move, validate_distance, _move)
RUN = ActionHandler(commands.Run, validate_distance, _run)
CLIMB = ActionHandler(commands.Climb, validate_distance, _climb)
GET_UP = ActionHandler(commands.Act, validate_has_condition, _get_up)
ESCAPE = ActionHandler(commands.Escape, _validate_grappler, _escape)
DRAG = ActionHandler(commands.DragGrappler, _validate_grappler, _drag, _price_drag)
STUMBLE = ActionHandler(commands.StumbleThrough, _validate_stumble, _stumble)
HIDE = ActionHandler(commands.Hide, _validate_hide, _hide)
SNEAK = ActionHandler(commands.Sneak, validate_distance, _sneak)
RIDE = ActionHandler(commands.RideMount, _validate_ride, _ride)
