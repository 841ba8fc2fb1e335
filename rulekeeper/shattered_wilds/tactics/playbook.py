"""What the tactician needs to know of Shattered Wilds."""

from collections.abc import Hashable, Iterator, Sequence
from operator import attrgetter
from typing import Any

from rulekeeper.analysis.tactician.playbook import Move, Playbook, Points
from rulekeeper.core.model.choices import Decision
from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.map import Cell
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime import positions
from rulekeeper.core.runtime.game import Candidate
from rulekeeper.core.space import sight
from rulekeeper.core.space.grids import Cells
from rulekeeper.shattered_wilds.actions.context import ActionContext
from rulekeeper.shattered_wilds.actions.movement import movement_of
from rulekeeper.shattered_wilds.actions.use import command_of
from rulekeeper.shattered_wilds.actions.weapon_choice import UNARMED
from rulekeeper.shattered_wilds.magic.context import spell_of
from rulekeeper.shattered_wilds.map import reach
from rulekeeper.shattered_wilds.map.approach import is_in_range
from rulekeeper.shattered_wilds.map.options import destinations
from rulekeeper.shattered_wilds.model import commands
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.rules.holding import HOLDING
from rulekeeper.shattered_wilds.rules.vitals import is_down
from rulekeeper.shattered_wilds.tactics.basic import BASIC, ways_to_close_in

_REACTORS = {"opportunity_attack": "threatened_by", "distract": "distracters"}
"""For these decisions, the field of a command that says who is placed to take them."""


class WildsPlaybook(Playbook[Fighter]):
    basic = BASIC
    time_counters = ("ap",)
    savings = ("heroism",)
    bookkeeping = ("acted", "movement_left")
    labelled_conditions = (HOLDING,)

    def turns_in_hand(self, who: Fighter) -> float:
        return who.ap / max(who.sheet.maxima["ap"], 1)

    def can_react(self, who: Fighter) -> bool:
        return 2 * who.ap > who.sheet.maxima["ap"]

    def set_time(self, who: Fighter, *, ready: bool) -> None:
        who.ap = who.sheet.maxima["ap"] if ready else 0

    def margins(self, points: Points, maxima: Points) -> Sequence[float]:
        return points

    def recover(self, who: Fighter) -> None:
        who.exhaustion = 0
        for item in who.equipment:
            if not item.loaded or ((item.attacks or item.component) and not item.equipped):
                who.replace_item(copy_with(item, loaded=True, equipped=True))

    def is_choice(self, candidate: Candidate) -> bool:
        # These have figures that only the GM can give, or need a map.
        shapes = commands.RideMount, commands.WriteHistory, commands.Hide, commands.Sneak
        return super().is_choice(candidate) and not isinstance(candidate.command, shapes)

    def weapon_choices(self, who: Fighter, candidate: Candidate) -> Iterator[Candidate]:
        command = candidate.command
        if type(command) is commands.Attack:
            # Of its other weapons, only the best for melee and the best for shooting.
            first, *others = who.sheet.attack_modes or (UNARMED,)
            for is_ranged in (False, True):
                modes = [m for m in others if m.ranged == is_ranged and m.kind != "thrown"]
                mode = max(modes, key=attrgetter("bonus"), default=None)
                if mode and mode.item and (first.ranged != is_ranged or mode.bonus > first.bonus):
                    armed = copy_with(command, weapon=mode.item.id, mode=mode.kind)
                    yield Candidate(f"{candidate.label} with {mode.label}", candidate.kind, armed)

    def likeness(self, fight: WildsFight, command: Command) -> Hashable:
        """Those that only deal damage, by how much and to which pool."""
        if isinstance(command, commands.Cast):
            spell = spell_of(fight.game, command)
            is_plain = spell.pool and not (spell.effects or spell.held or spell.zone)
            return ("cast", spell.pool, spell.amount) if is_plain else None
        rows = fight.game.actions
        row = rows.get(command.attack if isinstance(command, commands.Charge) else command.type)
        if row is None or row.kind != "attack" or row.effects or row.inflicts or row.after_hit:
            return None
        return row.pool, row.amount, row.shifts_needed

    def fitted(self, fight: WildsFight, me: Fighter, command: Command) -> Command | None:
        if isinstance(command, commands.DropSpell):
            fork = fight.fork()
            fork.perform(command)
            others = [who for who in fight.combatants.values() if who.id != me.id]
            is_needed = any(
                fork.combatants[o.id].status != o.status and not is_down(o) for o in others
            )
            return None if is_needed else command
        if isinstance(command, commands.Cast) and fight.map is not None:
            spell = fight.game.spells.get(command.spell or "")
            if spell and spell.radius:
                allies = [
                    o.id for o in fight.combatants.values() if not o.is_foe_of(me) and o.id != me.id
                ]
                return copy_with(command, warned=tuple(allies))
        return command

    def cover(
        self, fight: WildsFight, shooter: Cells, target: Cells, creatures: frozenset[Cell]
    ) -> str | None:
        layout, by_wall = positions.layout_of(fight), fight.game.house.wall_cover
        degree = sight.cover(layout, shooter, target, creatures, by_wall=by_wall).degree
        return None if degree == "none" else degree

    def moves(self, fight: WildsFight, me: Fighter, most: int) -> Iterator[Move]:
        for row in fight.game.actions.values():
            if row.handler and row.handler.shape is commands.Move and not row.by_use:
                command = commands.Move(type=row.name, actor=me.id)
                if fight.is_legal(command) or me.tracking.movement_left:
                    candidate = Candidate(row.label, row.kind, command)
                    for cell in destinations(fight, command, most) or ():
                        turns = cell.ap / max(me.sheet.maxima["ap"], 1)
                        yield Move(candidate, cell.at, turns, cell.provokes)

    def approach(self, fight: WildsFight, me: Fighter, foes: Sequence[Fighter]) -> Command | None:
        if any(is_in_range(fight, me, foe) for foe in foes):
            return None
        return next(ways_to_close_in(fight, me, list(foes)), None)

    def cells_a_turn(self, fight: WildsFight, who: Fighter) -> int:
        return max(1, movement_of(fight, who) * who.sheet.maxima["ap"])

    def is_flanking(self, fight: WildsFight, me: Fighter, at: Cell, foe: Fighter) -> bool:
        if foe.at is None:
            return False
        there = copy_with(me, at=at)
        allies = [o for o in positions.placed(fight) if o.id != me.id and not o.is_foe_of(me)]
        return any(reach.is_flanking(fight, ally, there, foe) for ally in allies)

    def is_done(self, fight: WildsFight, me: Fighter) -> bool:
        house = fight.game.house
        may_act_free = me.feats or me.tracking.movement_left or house.actions or house.homebrew
        return not (me.ap or may_act_free)

    def restated(self, fight: WildsFight, me: Fighter, decision: Decision) -> Command:
        action = decision.about
        command = command_of(action) if isinstance(action, ActionContext) else fight.command
        if fight.map is None:
            return command
        stated: dict[str, Any] = {"to": None, "path": None, "push_to": None, "distance": None}
        if field := _REACTORS.get(decision.name):
            stated[field] = (me.id,)
        return copy_with(command, **{k: v for k, v in stated.items() if hasattr(command, k)})


PLAYBOOK = WildsPlaybook()
