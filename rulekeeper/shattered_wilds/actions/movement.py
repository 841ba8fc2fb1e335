"""Movement actions. The caller or the map says how far, and the rules say whether."""

from typing import Final

from rulekeeper.core.errors import invalid
from rulekeeper.core.model.costs import Cost
from rulekeeper.core.model.events import Trail
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime import doors
from rulekeeper.core.runtime.conditions import lose, lose_from
from rulekeeper.core.text.phrases import counted
from rulekeeper.shattered_wilds.actions.walking import WildsWalk
from rulekeeper.shattered_wilds.map.planning import plan_route
from rulekeeper.shattered_wilds.model import commands, events
from rulekeeper.shattered_wilds.model.outcomes import Losses, Outcome
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.rules import checks
from rulekeeper.shattered_wilds.rules.action import WildsAction
from rulekeeper.shattered_wilds.rules.movement import allowance_of, mount_of, movement_of
from rulekeeper.shattered_wilds.rules.vitals import hurt, is_down

HEXES_TO_PASS: Final = 2


def _effort(command: commands.HexFields) -> int:
    """The hexes of Movement that a path takes up. One hex is always possible."""
    if command.difficult_hexes > command.hexes:
        raise invalid(f"difficult_hexes is a part of hexes ({command.hexes}).", "difficult_hexes")
    return 1 if command.hexes == 1 else command.hexes + command.difficult_hexes


def validate_distance(action: WildsAction) -> None:
    effort, most = _effort(action.command), allowance_of(action)
    if most is not None and effort > most:
        rough = ", with difficult terrain counted double" if action.command.difficult_hexes else ""
        far = f"{counted(most, 'hex')}, not {effort}{rough}"
        detail = f"{action.label} takes {action.actor.label} {far}"
        action.fight.add_refusal("out_of_range", "movement.allowance", detail)


def make_move(action: WildsAction, hexes: int | None = None) -> None:
    """`hexes` cuts it short. On a map, a reaction on the way can raise `ActionLostError`."""
    fight, actor, command = action.fight, action.actor, action.command
    allowance, movement = allowance_of(action), movement_of(fight, actor)
    stated: Trail = {
        "hexes": hexes or command.hexes,
        "difficult_hexes": 0 if hexes else command.difficult_hexes,
    }
    if walk := WildsWalk(action, hexes) if action.route else None:
        walk.go()
    trail = walk.trail() if walk else stated
    fight.log(events.moved, action.rule, actor, allowance=allowance, movement=movement, **trail)
    fight.cite("movement.allowance")
    if trail["difficult_hexes"]:
        fight.cite("movement.difficult")
    if mount_of(fight.game.edition, actor):
        fight.cite("mount.movement")
    if walk:
        walk.finish(allowance or 0)


class Move(WildsAction):
    shape: type[commands.Act] = commands.Move

    def validate(self) -> None:
        validate_distance(self)
        plan_route(self)

    def resolve(self) -> Outcome:
        make_move(self)
        return Outcome(success=True)


class Run(Move):
    shape = commands.Run

    def resolve(self) -> Outcome:
        make_move(self)
        outcome = self.check((self.row.dc or 0) + self.command.hexes)
        outcome.damage = Losses(vp=0 if outcome.success else self.row.amount)
        if not outcome.success:
            hurt(self.fight, self.actor, self.row.pool, self.row.amount, "run.exertion")
        return outcome


class Climb(Move):
    shape = commands.Climb

    def resolve(self) -> Outcome:
        outcome = Outcome(success=True) if self.dc is None else self.check(self.dc)
        if outcome.success:
            make_move(self)
        return outcome


class ClearCondition(WildsAction):
    """An action whose whole point is to end a condition, such as Get Up."""

    def validate(self) -> None:
        if self.row.clears not in self.actor.status:
            self.forbid(f"{self.actor.label} is not {self.row.clears.title()}")

    def resolve(self) -> Outcome:
        lose(self.fight, self.actor, self.row.clears, self.rule)
        return Outcome(success=True)


class Escape(WildsAction):
    shape: type[commands.Act] = commands.Escape

    def validate(self) -> None:
        actor, named = self.actor, self.command.target
        grapple = actor.condition("immobilized")
        if named is not None:
            self.aim_at(named)
        if grapple is None:
            self.forbid(f"{actor.label} is not Immobilized")
        elif self.dc is None:
            sources = [each.source or "" for each in grapple.instances]
            self._find_grappler([who for who in sources if who in self.fight.combatants])

    def _find_grappler(self, holders: list[str]) -> None:
        """A hold with no source may be any foe's, but nobody picks an easier one to beat."""
        actor, named = self.actor, self.first_target
        if named is None and holders:
            self.aim_at(holders[0])
        elif named is None:
            self.forbid(f"Nobody in the fight holds {actor.label}: name the grappler as target")
        elif named.id not in holders and (holders or not named.is_foe_of(actor)):
            self.forbid(f"{named.label} is not holding {actor.label}", waivable=True)

    def resolve(self) -> Outcome:
        outcome = self.contest([self.target]) if self.dc is None else self.check(self.dc)
        if outcome.success:
            lose_from(self.fight, self.actor, self.row.clears, self._escaped(), self.rule)
        return outcome

    def _escaped(self) -> str | None:
        """The source of the hold that is escaped: the grappler, else a net, else the newest."""
        held = self.actor.condition(self.row.clears)
        sources = [each.source for each in held.instances] if held else [None]
        if self.dc is None and self.target.id in sources:
            return self.target.id
        return next((who for who in sources if who not in self.fight.combatants), sources[0])


class Drag(Escape):
    shape = commands.DragGrappler

    def base_cost(self) -> Cost:
        return {pool: each * _effort(self.command) for pool, each in self.row.cost.items()}

    def validate(self) -> None:
        super().validate()
        plan_route(self)

    def resolve(self) -> Outcome:
        fight, hexes = self.fight, self.command.hexes
        outcome, dragged = self.contest([self.target]), 1
        while outcome.success and dragged < hexes and fight.game.house.drag_checks == "each_hex":
            with fight.caused_by(self.actor, f"hex_{dragged + 1}"):
                outcome = self.contest([self.target])
            if not outcome.success:
                make_move(self, dragged)
            dragged += 1
        if outcome.success:
            make_move(self)
        if hexes > 1:
            fight.cite("drag.checks")
        return outcome


class StumbleThrough(WildsAction):
    shape = commands.StumbleThrough

    def validate(self) -> None:
        self.aim_at(self.command.target)
        if (movement := movement_of(self.fight, self.actor)) < HEXES_TO_PASS:
            detail = (
                f"{self.label} needs Movement {HEXES_TO_PASS}; {self.actor.label} has {movement}"
            )
            self.fight.add_refusal("out_of_range", self.rule, detail)
        plan_route(self)

    def resolve(self) -> Outcome:
        outcome = self.contest([self.target])
        if outcome.success and self.route:
            walk = WildsWalk(self)
            walk.go()
            if not walk.is_stopped:
                self.fight.log(events.passed, self.rule, self.actor, self.target, **walk.trail())
            walk.finish()
        elif outcome.success:
            self.fight.log(events.passed, self.rule, self.actor, self.target)
        return outcome


def _roll_stealth(action: WildsAction, observers: list[Fighter]) -> Outcome:
    """One roll against each observer's. It succeeds if none of them notices."""
    fight, actor = action.fight, action.actor
    outcome = checks.roll_alone(fight, action.stat_roll())
    outcome.rolls, concealed = {}, set(actor.tracking.concealed_from) & fight.combatants.keys()
    for observer in observers:
        if observer is not actor and not is_down(observer):
            watching = action.resisted_by(observer, action.row.against, "sight")
            result = outcome.rolls[observer.id] = checks.oppose(fight, outcome, watching)
            (concealed.add if result.success else concealed.discard)(observer.id)
            kind = events.concealed if result.success else events.spotted
            fight.log(kind, action.rule, actor, observer)
    actor.tracking = copy_with(actor.tracking, concealed_from=tuple(sorted(concealed)))
    outcome.success = not outcome.auto_fail and all(each.success for each in outcome.rolls.values())
    return outcome


class Hide(WildsAction):
    shape = commands.Hide

    def validate(self) -> None:
        fight, named = self.fight, self.command.observers
        everyone = fight.combatants.values()
        foes = [who.id for who in everyone if who.is_foe_of(self.actor) and not who.withheld]
        self.observers = fight.edit_all(foes if named is None else named, "observers")

    def resolve(self) -> Outcome:
        return _roll_stealth(self, self.observers)


class Sneak(Move):
    shape = commands.Sneak

    def resolve(self) -> Outcome:
        make_move(self)
        known = {who.id for who in self.fight.combatants.values() if not who.withheld}
        ids = [who for who in self.actor.tracking.concealed_from if who in known]
        return _roll_stealth(self, self.fight.edit_all(ids, "actor"))


class Ride(WildsAction):
    shape = commands.RideMount

    def validate(self) -> None:
        if self.command.movement is None and self.actor.tracking.mount is None:
            self.forbid(f"{self.actor.label} is not mounted; to mount, give the mount's movement")

    def resolve(self) -> Outcome:
        movement = self.command.movement
        self.actor.tracking = copy_with(self.actor.tracking, mount=movement)
        kind = events.mounted if movement else events.dismounted
        self.fight.log(kind, "mount.movement", self.actor, movement=movement)
        return Outcome(success=True)


class UseDoor(WildsAction):
    shape = commands.Door

    def validate(self) -> None:
        self.door = doors.validate_change(self.fight, self.command, self.actor)

    def resolve(self) -> Outcome:
        return Outcome(success=doors.change(self.fight, self.door, self.actor))
