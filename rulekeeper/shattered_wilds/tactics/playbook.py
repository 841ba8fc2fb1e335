"""What the tactician needs to know of Shattered Wilds."""

from collections.abc import Callable, Iterator, Sequence
from math import inf
from operator import attrgetter
from typing import Any, Final

from rulekeeper.core.game.game import Candidate
from rulekeeper.core.model.choices import Decision, Value
from rulekeeper.core.model.commands import Command, RouteFields
from rulekeeper.core.model.map import Cell
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime import positions
from rulekeeper.core.runtime.handlers import Plan
from rulekeeper.core.space import sight
from rulekeeper.core.space.grids import Cells
from rulekeeper.core.space.layout import Layout
from rulekeeper.shattered_wilds.actions.defense import TargetPlan
from rulekeeper.shattered_wilds.actions.opportunity import RETALIATION
from rulekeeper.shattered_wilds.actions.running import command_of
from rulekeeper.shattered_wilds.actions.weapon_choice import UNARMED
from rulekeeper.shattered_wilds.content.conditions import EXHAUSTION
from rulekeeper.shattered_wilds.magic.casting import spell_of
from rulekeeper.shattered_wilds.map import reach
from rulekeeper.shattered_wilds.map.approach import is_in_range
from rulekeeper.shattered_wilds.model import commands
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.model.stats import SKILLS_OF
from rulekeeper.shattered_wilds.options.reach import destinations
from rulekeeper.shattered_wilds.rules.action import WildsAction
from rulekeeper.shattered_wilds.rules.movement import movement_of
from rulekeeper.shattered_wilds.tactics.basic import BASIC, ways_to_close_in
from rulekeeper.tactician.playbook import Playbook, Points, PossibleMove, Speed
from rulekeeper.tactician.profiles import settings_of

_NOT_WEIGHED: Final = (
    RouteFields,
    commands.RideMount,
    commands.WriteHistory,
    commands.Hide,
    commands.Order,
)
"""Moves are planned apart. The rest have figures that only the GM can give."""
_MELEE: Final = 3
"""No usual weapon reaches farther."""


class WildsPlaybook(Playbook[Fighter]):
    basic = BASIC
    plain_attack = "strike"
    passing_fields = ("ap", "heroism", "sheet", "concentration", "overdrawn")
    savings = ("heroism",)
    defenses = ("defense", "shrug_off", "karmic_resistance")
    counterattacks = ("opportunity_attack", RETALIATION)

    def turns_in_hand(self, who: Fighter) -> float:
        return who.ap / who.sheet.maxima["ap"]

    def may_act(self, fight: WildsFight, me: Fighter) -> bool:
        house = fight.game.house
        return bool(me.ap or house.actions or house.homebrew)

    def make_ready(self, who: Fighter) -> None:
        who.ap, who.heroism = who.sheet.maxima["ap"], who.sheet.maxima["heroism"]
        who.concentration, who.overdrawn = "", ()
        if who.exhaustion not in EXHAUSTION:
            who.exhaustion = 0
        for item in who.equipment:
            if not item.loaded:
                who.replace_item(copy_with(item, loaded=True))

    def margins(self, points: Points, maxima: Points) -> Sequence[float]:
        return points

    def ways_to_take(
        self, fight: WildsFight, who: Fighter, action: Candidate
    ) -> Iterator[Candidate]:
        label, kind, command = action
        if not is_weighed(kind, type(command)):
            return
        if isinstance(command, commands.Cast):
            spell, target = (
                spell_of(fight.game, command),
                fight.combatants[command.target or who.id],
            )
            if spell.is_narrative or (spell.is_attack and not target.is_foe_of(who)):
                return
        if command.type == "unsheathe":
            for item in who.equipment:
                # What can only be thrown may be the very thing that it has just thrown.
                is_thrown = {attack.kind for attack in item.attacks} == {"thrown"}
                if item.is_held and not (item.equipped or is_thrown):
                    yield Candidate(f"{label} {item.label}", kind, copy_with(command, item=item.id))
        elif command.type != "sheathe":
            yield action
        if type(command) is commands.Attack and not (command.weapon or command.ranged):
            # Of its other weapons, only the best for melee and the best for shooting.
            first, *others = who.sheet.attack_modes or (UNARMED,)
            for is_ranged in (False, True):
                modes = [m for m in others if m.ranged == is_ranged and m.kind != "thrown"]
                mode = max(modes, key=attrgetter("bonus"), default=None)
                if mode and mode.item and (first.ranged != is_ranged or mode.bonus > first.bonus):
                    armed = copy_with(command, weapon=mode.item.id, mode=mode.kind)
                    yield Candidate(f"{label} with {mode.label}", kind, armed)

    def bought_dice(self, who: Fighter, action: Candidate) -> Iterator[Candidate]:
        label, kind, command = action
        if who.heroism and kind in ("attack", "magic") and hasattr(command, "extra"):
            best = max(SKILLS_OF, key=who.sheet.value)
            yield Candidate(f"{label} with an Extra die", kind, copy_with(command, extra=best))

    def duties(self, fight: WildsFight, me: Fighter) -> Iterator[tuple[Command, str]]:
        mode = me.sheet.attack_modes[0] if me.sheet.attack_modes else None
        if "incapacitated" in me.status:
            wishes = () if settings_of(me).spend == "never" else BASIC.wishes(fight, me)
            yield from ((wish, "It is down.") for wish in wishes)
        elif mode and mode.item and not mode.item.loaded and mode.kind == "ranged":
            yield commands.HandleItem(type="reload", actor=me.id), "Its weapon is unloaded."

    def fitted(self, fight: WildsFight, me: Fighter, command: Any, foe: Fighter) -> Command | None:
        everyone = fight.combatants.values()
        if "enraged" in me.status and not me.tracking.has_attacked:
            # A turn without a Basic Attack ends the Rage.
            row = fight.game.actions.get(getattr(command, "action", command.type))
            return command if row and "basic_attack" in row.names else None
        if isinstance(command, commands.DropSpell):
            held = (c for who in everyone for c in who.conditions if c.held and c.source == me.id)
            return None if any(held) else command
        if not isinstance(command, commands.Cast):
            return command  # type: ignore[no-any-return]
        if command.area:
            return copy_with(command, area=(foe.at,)) if positions.on_map(fight, me, foe) else None
        spell = spell_of(fight.game, command)
        if spell.radius and fight.map is not None:
            allies = [o.id for o in everyone if not o.is_foe_of(me) and o.id != me.id]
            return copy_with(command, warned=tuple(allies))
        return command

    def in_question(
        self, fight: WildsFight, me: Fighter, decision: Decision, answer: Value
    ) -> Command | None:
        name, about = decision.name.partition("#")[0], decision.about
        if name == "shrug_off":
            return commands.Damage(type="damage", target=me.id, amount=about)
        if name == "opportunity_attack":
            return commands.OpportunityAttack(
                type=name, actor=me.id, target=about.actor.id, attack=str(answer)
            )
        if name == RETALIATION:
            return None
        if isinstance(about, TargetPlan):
            return copy_with(command_of(about.action), cover=about.cover)  # type: ignore[no-any-return]
        command: Command = command_of(about) if isinstance(about, WildsAction) else fight.command
        return command

    def lays_zone(self, fight: WildsFight, command: Command) -> bool:
        return isinstance(command, commands.Cast) and bool(spell_of(fight.game, command).zone)

    def provokes(self, plan: Plan) -> bool:
        return isinstance(plan, WildsAction) and "concentrate" in plan.traits

    def threats(self, fight: WildsFight, me: Fighter) -> int:
        return len(reach.threats_to(fight, me))

    def has_acted(self, me: Fighter) -> bool:
        return me.tracking.acted > 0

    def moves(
        self,
        fight: WildsFight,
        me: Fighter,
        foes: Sequence[tuple[Fighter, str]],
        may: Callable[[Command], bool],
    ) -> Iterator[PossibleMove]:
        ways: list[Command] = [commands.Move(type="stride", actor=me.id)]
        if self.threats(fight, me):
            ways.append(commands.Move(type="side_step", actor=me.id))
        for foe, attack in foes:
            is_near = 1 < positions.distance(fight, me, foe) <= movement_of(fight, me) + 3
            if is_near and _price_of_charging(fight, attack) <= fight.game.actions["stride"].ap:
                ways.append(
                    commands.Charge(type="charge", actor=me.id, target=foe.id, attack=attack)
                )
        for way in filter(may, ways) if me.status.isdisjoint(("prone", "immobilized")) else ():
            for cell in destinations(fight, way) or ():
                ap = (
                    _price_of_charging(fight, way.attack)
                    if isinstance(way, commands.Charge)
                    else cell.ap
                )
                turns = ap / me.sheet.maxima["ap"]
                yield PossibleMove(way, cell.at, turns, len(cell.provokes), cell.is_hazardous)

    def steps(self, fight: WildsFight, me: Fighter, leg: Any) -> list[PossibleMove]:
        if leg.type != "stride":
            return []
        stride, threats = copy_with(leg, path=None), self.threats(fight, me)
        turns = fight.game.actions["stride"].ap / me.sheet.maxima["ap"]
        return [PossibleMove(stride, cell, turns, threats) for cell in leg.path]

    def approach(self, fight: WildsFight, me: Fighter, others: Sequence[Fighter]) -> Command | None:
        if any(is_in_range(fight, me, other) for other in others):
            return None
        return next(ways_to_close_in(fight, me, list(others)), None)

    def speed(self, fight: WildsFight, who: Fighter, attack: str) -> Speed:
        pace, turn, actions = movement_of(fight, who), who.sheet.maxima["ap"], fight.game.actions
        charged = actions["charge"].hexes(pace) if actions["charge"].hexes else 0
        price = _price_of_charging(fight, attack)
        return Speed(pace, actions["stride"].ap / turn, charged, price / turn)

    def line_of_attack(
        self,
        fight: WildsFight,
        one: Cells,
        other: Cells,
        rise: int,
        crowd: frozenset[Cell] = frozenset(),
    ) -> tuple[int, str]:
        layout, by_wall = positions.layout_of(fight), fight.game.house.wall_cover
        distance, cover = layout.remember(_line_of_attack, one, other, rise, by_wall)
        # Creatures give only the least cover, and only from between the two.
        if crowd and cover == "none" and distance > 1:
            cover = sight.cover(layout, one, other, crowd, by_wall=by_wall).degree
        return distance, cover

    def is_flanking(self, fight: WildsFight, me: Fighter, at: Cell, foe: Fighter) -> bool:
        there = copy_with(me, at=at)
        allies = [o for o in positions.placed(fight) if o.id != me.id and not o.is_foe_of(me)]
        return any(reach.is_flanking(fight, ally, there, foe) for ally in allies)


def is_weighed(kind: str, shape: type) -> bool:
    return kind not in ("meta", "other", "reaction") and not issubclass(shape, _NOT_WEIGHED)


def _line_of_attack(
    layout: Layout, one: Cells, other: Cells, rise: int, by_wall: bool
) -> tuple[int, str]:
    """With nobody in between."""
    distance = max(layout.grid.gap(one, other), abs(rise))
    # A ledge or a corner can put a near foe out of melee.
    while distance <= _MELEE and not sight.reaches(
        layout, one, other, distance, reach.MELEE_LEVELS, rise
    ):
        distance += 1
    return distance, sight.cover(layout, one, other, frozenset(), by_wall=by_wall).degree


def _price_of_charging(fight: WildsFight, attack: str) -> float:
    """The AP that a Charge costs on top of this attack."""
    charge = fight.game.actions["charge"]
    if attack not in charge.attacks:
        return inf
    return charge.ap - (0 if charge.pays_attack_ap else fight.game.actions[attack].ap)


PLAYBOOK: Final = WildsPlaybook()
