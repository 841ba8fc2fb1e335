"""Movement actions. There is no map: the caller says how far, and the rules say whether."""

from typing import Final

from rulekeeper.core.conditions import lose
from rulekeeper.core.errors import invalid
from rulekeeper.core.events import counted
from rulekeeper.core.shapes import altered
from rulekeeper.shattered_wilds import checks, commands
from rulekeeper.shattered_wilds.deeds import Deed, caused_by
from rulekeeper.shattered_wilds.rows import Action, Cost, Edition, Routine
from rulekeeper.shattered_wilds.scene import Scene
from rulekeeper.shattered_wilds.state import Fighter, Losses, Outcome
from rulekeeper.shattered_wilds.vitals import hurt, is_down, settle

BASE_MOVEMENT: Final = 3
AGILITY_PER_HEX: Final = 4
HEXES_TO_PASS: Final = 2


def movement_of(edition: Edition, who: Fighter) -> int:
    pace = who.sheet.value("agility") // AGILITY_PER_HEX
    return who.tracking.mount or max(
        1, BASE_MOVEMENT + edition.size_movement.get(who.size, 0) + pace
    )


def _effort(command: commands.HexFields) -> int:
    """The hexes of Movement that a path takes up. One hex is always possible."""
    if command.difficult_hexes > command.hexes:
        raise invalid(f"difficult_hexes is a part of hexes ({command.hexes}).", "difficult_hexes")
    return 1 if command.hexes == 1 else command.hexes + command.difficult_hexes


def _allowance(deed: Deed) -> int | None:
    hexes = deed.row.hexes
    return hexes and max(1, hexes(movement_of(deed.fight.game.edition, deed.actor)))


def vet_distance(deed: Deed) -> None:
    effort, most = _effort(deed.command), _allowance(deed)
    if most is not None and effort > most:
        rough = ", with difficult terrain counted double" if deed.command.difficult_hexes else ""
        detail = (
            f"{deed.row.label} takes {deed.actor.label} {counted(most, 'hex')}, not {effort}{rough}"
        )
        deed.fight.object("out_of_range", "movement.allowance", detail)


def announce_move(deed: Deed, hexes: int | None = None) -> None:
    fight, command = deed.fight, deed.command
    fight.log(
        "moved",
        deed.row.rule,
        deed.actor,
        hexes=hexes or command.hexes,
        difficult_hexes=0 if hexes else command.difficult_hexes,
        allowance=_allowance(deed),
        movement=movement_of(fight.game.edition, deed.actor),
    )
    fight.cite("movement.allowance")
    if not hexes and command.difficult_hexes:
        fight.cite("movement.difficult")
    if deed.actor.tracking.mount:
        fight.cite("mount.movement")


def _move(deed: Deed) -> Outcome:
    announce_move(deed)
    return Outcome(success=True)


def _run(deed: Deed) -> Outcome:
    row = deed.row
    announce_move(deed)
    outcome = checks.check(deed.fight, deed.roll(), (row.dc or 0) + deed.command.hexes)
    outcome.damage = Losses(vp=0 if outcome.success else row.amount)
    if not outcome.success:
        hurt(deed.fight, deed.actor, row.pool, row.amount, "run.exertion")
    return outcome


def _climb(deed: Deed) -> Outcome:
    dc = deed.dc
    outcome = Outcome(success=True) if dc is None else checks.check(deed.fight, deed.roll(), dc)
    if outcome.success:
        announce_move(deed)
    return outcome


def vet_bears(deed: Deed) -> None:
    """For an action whose whole point is to clear a condition."""
    if deed.row.clears not in deed.actor.status:
        deed.forbid(f"{deed.actor.label} is not {deed.row.clears.title()}")


def clear(deed: Deed) -> None:
    lose(deed.fight, deed.actor, deed.row.clears, deed.row.rule)
    settle(deed.fight, deed.actor)


def _get_up(deed: Deed) -> Outcome:
    clear(deed)
    return Outcome(success=True)


def _vet_grappler(deed: Deed) -> None:
    actor, named = deed.actor, deed.command.target
    grapple = actor.condition("immobilized")
    if named is not None:
        deed.aim_at(named)
    if grapple is None:
        deed.forbid(f"{actor.label} is not Immobilized")
    elif named is None and deed.dc is None:
        if grapple.source in deed.fight.combatants:
            deed.aim_at(grapple.source)
        else:
            deed.forbid(f"Nobody in the fight holds {actor.label}: name the grappler as target")


def _escape(deed: Deed) -> Outcome:
    if (dc := deed.dc) is None:
        outcome = checks.contest(deed.fight, deed.roll(), deed.resisted_by(deed.target))
    else:
        outcome = checks.check(deed.fight, deed.roll(), dc)
    if outcome.success:
        clear(deed)
    return outcome


def _price_drag(fight: Scene, row: Action, command: commands.DragGrappler) -> Cost:
    return {pool: each * _effort(command) for pool, each in row.cost.items()}


def _drag(deed: Deed) -> Outcome:
    fight, hexes = deed.fight, deed.command.hexes
    outcome = checks.contest(fight, deed.roll(), deed.resisted_by(deed.target))
    dragged = 1
    while outcome.success and dragged < hexes and fight.game.house.drag_checks == "each_hex":
        with caused_by(fight, deed.actor, f"hex_{dragged + 1}"):
            outcome = checks.contest(fight, deed.roll(), deed.resisted_by(deed.target))
        if not outcome.success:
            announce_move(deed, dragged)
        dragged += 1
    if outcome.success:
        announce_move(deed)
    if hexes > 1:
        fight.cite("drag.checks")
    return outcome


def _vet_stumble(deed: Deed) -> None:
    deed.aim_at(deed.command.target)
    movement = movement_of(deed.fight.game.edition, deed.actor)
    if movement < HEXES_TO_PASS:
        detail = (
            f"{deed.row.label} needs Movement {HEXES_TO_PASS}; {deed.actor.label} has {movement}"
        )
        deed.fight.object("out_of_range", deed.row.rule, detail)


def _stumble(deed: Deed) -> Outcome:
    outcome = checks.contest(deed.fight, deed.roll(), deed.resisted_by(deed.target))
    if outcome.success:
        deed.fight.log("passed", deed.row.rule, deed.actor, deed.target)
    return outcome


def _observers(deed: Deed) -> list[Fighter]:
    fight, named = deed.fight, deed.command.observers
    foes = (who.id for who in fight.combatants.values() if who.is_foe_of(deed.actor))
    return fight.edit_all(list(foes) if named is None else named, "observers")


def _evade(deed: Deed, observers: list[Fighter]) -> Outcome:
    """One roll against each observer's. It succeeds if none of them notices."""
    fight, actor = deed.fight, deed.actor
    roll = deed.roll()
    reading = checks.throw(fight, roll)
    rolls = {}
    concealed = set(actor.tracking.concealed_from) & fight.combatants.keys()
    for observer in observers:
        if observer is actor or is_down(observer):
            continue
        result = rolls[observer.id] = checks.oppose(
            fight, roll, reading, deed.resisted_by(observer, "sight")
        )
        (concealed.add if result.success else concealed.discard)(observer.id)
        fight.log("concealed" if result.success else "spotted", deed.row.rule, actor, observer)
    actor.tracking = altered(actor.tracking, concealed_from=tuple(sorted(concealed)))
    unseen = not reading.two_ones and all(result.success for result in rolls.values())
    outcome = checks.outcome_of(roll, reading, None, unseen, 0)
    outcome.rolls = dict(rolls)
    return outcome


def _vet_hide(deed: Deed) -> None:
    _observers(deed)


def _hide(deed: Deed) -> Outcome:
    return _evade(deed, _observers(deed))


def _sneak(deed: Deed) -> Outcome:
    fight, actor = deed.fight, deed.actor
    announce_move(deed)
    ids = [who for who in actor.tracking.concealed_from if who in fight.combatants]
    return _evade(deed, fight.edit_all(ids, "actor"))


def _vet_ride(deed: Deed) -> None:
    if deed.command.movement is None and deed.actor.tracking.mount is None:
        deed.forbid(f"{deed.actor.label} is not mounted; to mount, give the mount's movement")


def _ride(deed: Deed) -> Outcome:
    movement = deed.command.movement
    deed.actor.tracking = altered(deed.actor.tracking, mount=movement)
    kind = "mounted" if movement else "dismounted"
    deed.fight.log(kind, "mount.movement", deed.actor, movement=movement)
    return Outcome(success=True)


MOVE = Routine(commands.Move, vet_distance, _move)
RUN = Routine(commands.Run, vet_distance, _run)
CLIMB = Routine(commands.Climb, vet_distance, _climb)
GET_UP = Routine(commands.Act, vet_bears, _get_up)
ESCAPE = Routine(commands.Escape, _vet_grappler, _escape)
DRAG = Routine(commands.DragGrappler, _vet_grappler, _drag, _price_drag)
STUMBLE = Routine(commands.StumbleThrough, _vet_stumble, _stumble)
HIDE = Routine(commands.Hide, _vet_hide, _hide)
SNEAK = Routine(commands.Sneak, vet_distance, _sneak)
RIDE = Routine(commands.RideMount, _vet_ride, _ride)
