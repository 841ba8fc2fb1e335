"""Influence Range, and where a spell lands: its targets, its area, and what can be seen of them."""

from typing import Final

from rulekeeper.core.actions.areas import covered
from rulekeeper.core.actions.use import named_targets
from rulekeeper.core.effects.applying import standing_adjustments
from rulekeeper.core.errors import invalid
from rulekeeper.core.model.map import Cell
from rulekeeper.core.runtime import positions
from rulekeeper.core.runtime.positions import Place
from rulekeeper.shattered_wilds.map.measuring import cover_fact, range_fact
from rulekeeper.shattered_wilds.model.commands import Cast
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.spells import SpellRow
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.model.stats import divide_up
from rulekeeper.shattered_wilds.rules.action import WildsAction

BASE_INFLUENCE: Final = 2


def influence_range(fight: WildsFight, who: Fighter) -> int:
    hexes = max(1, BASE_INFLUENCE + divide_up(who.sheet.value("aura"), 2))
    adjustments = standing_adjustments(fight, who)
    return max(
        1, adjustments.figure("influence_range", hexes) * adjustments.figure("influence_factor", 1)
    )


def name_targets(action: WildsAction) -> list[Fighter]:
    """The command's targets, once each. Unlike an attack's, they may include the actor."""
    targets = named_targets(action.fight, action.command)
    for who in targets:
        if who is not action.actor:
            action.aim_at(who.id)
    return targets


class Reach:
    """What the command states, and for the rest what the map shows."""

    def __init__(self, action: WildsAction, spell: SpellRow) -> None:
        # The action keeps this, so keeping the action would make work for the garbage collector.
        self._fight, self._spell, self._caster = action.fight, spell, action.actor
        command: Cast = action.command
        self.named = name_targets(action)
        self.cells: tuple[Cell, ...] = (
            () if isinstance(command.area, int | None) else self._checked(command.area)
        )
        self.hexes = command.area if isinstance(command.area, int) else len(self.cells) or 1
        self.covered = None
        """For a spell with a cone or the like."""
        if spell.area:
            if command.area:
                raise invalid(f"{spell.label} has an area of its own: give toward.", "area")
            found = covered(action.fight, action.actor, command, spell.area, None, spell.label)
            self.covered, self.named = found, []
        elif command.toward:
            raise invalid(f"{spell.label} has no area to aim.", "toward")
        self.zone = self._zone() if spell.zone else ()
        """The cells that its lasting terrain will fill."""
        self.radius_cells = self._radius_cells(command)
        self.affected = self.covered.targets if self.covered else self._affected(command)
        self.distance = command.distance
        self.covers: dict[str, str | None] = dict.fromkeys(
            (who.id for who in self.affected), command.cover
        )
        """Each affected creature's cover, by id. `none` and None mean the same."""
        self.cover: str | None = command.cover
        """The best cover that anything aimed at has."""
        if positions.on_map(self._fight, action.actor):
            self._measure(action)

    @property
    def is_touch(self) -> bool:
        return self.distance is not None and self.distance <= 1

    def _checked(self, written: tuple[Cell, ...]) -> tuple[Cell, ...]:
        fight, cells = self._fight, tuple(dict.fromkeys(written))
        if not positions.on_map(fight, self._caster):
            raise invalid(
                "With no map, or a caster who is not on it, area is a count of hexes.", "area"
            )
        for index, cell in enumerate(written):
            if not positions.layout_of(fight).is_open(cell):
                raise invalid(
                    f"{positions.name_of(fight, cell)} is solid, or off the edge of the map.",
                    "area",
                    index,
                )
        if self._spell.radius and len(cells) > 1:
            raise invalid(f"The area of {self._spell.label} is one cell: its centre.", "area")
        if not positions.is_connected(fight, cells):
            fight.add_refusal(
                "not_allowed", "cast.area", "The hexes of an area have to be connected"
            )
        return cells

    def _zone(self) -> tuple[Cell, ...]:
        """The spell's area, or else each target's cell. On a map it needs one or the other."""
        fight = self._fight
        if self.covered:
            return self.covered.cells
        if self.cells or fight.map is None:
            return self.cells
        cells = tuple(dict.fromkeys(who.at for who in self.named if who.at is not None))
        if len(cells) < self.hexes and positions.on_map(fight, self._caster):
            detail = f"On a map, {self._spell.label} needs the cells of its area, or a target"
            fight.add_refusal("not_allowed", "cast.zone", detail)
        return cells

    def _radius_cells(self, command: Cast) -> tuple[Cell, ...]:
        if not (self._spell.radius and not command.targets and (centre := self._centre())):
            return ()
        at = centre if isinstance(centre, tuple) else positions.position(centre)
        return tuple(positions.radius(self._fight, at, self._spell.radius))

    def _affected(self, command: Cast) -> list[Fighter]:
        fight, spell = self._fight, self._spell
        area = self.radius_cells or (self.cells if spell.against else ())
        centre = self._centre()
        inside = (
            positions.standing_in(fight, area, centre, spell.radius or 0) if area and centre else []
        )
        inside = [who for who in inside if not who.dead]
        everyone = {who.id: fight.edit(who.id) for who in (*self.named, *inside)}
        fight.edit_all(command.warned, "warned")
        spared = (self._caster.id, *command.warned) if spell.radius else ()
        return [who for who in everyone.values() if who.id not in spared]

    def _centre(self) -> Place | None:
        if self.cells:
            return self.cells[0]
        is_placed = self.named and positions.on_map(self._fight, self._caster, self.named[0])
        return self.named[0] if is_placed else None

    def _measure(self, action: WildsAction) -> None:
        fight, command = self._fight, action.command
        places: list[Place] = [*self.cells]
        if not (self._spell.radius and self.cells):
            places += [who for who in self.named if who.at is not None and who is not action.actor]
        if not places:
            return
        if command.distance is None:
            farthest = max(places, key=lambda place: positions.range_to(fight, action.actor, place))
            fact = range_fact(fight, action.actor, farthest)
            self.distance, fact["measured_to"] = fact["value"], positions.name_of(fight, farthest)
            action.supplied = (*action.supplied, fact)
        if command.cover is None and not command.unseen:
            self._look_at(action, places)

    def _look_at(self, action: WildsAction, places: list[Place]) -> None:
        fight, worst = self._fight, None
        for place in places:
            what = positions.name_of(fight, place)
            if not positions.sees(fight, action.actor, place):
                detail = f"{action.actor.label} cannot see {what}; the GM may allow it as unseen"
                action.refuse_as_out_of_range("cast.sight", detail)
                continue
            cover = positions.cover(fight, action.actor, place, by_wall=fight.game.house.wall_cover)
            if not isinstance(place, tuple) and cover.degree != "none":
                self.covers[place.id] = cover.degree
                if worst is None or cover.rays_blocked > worst.rays_blocked:
                    worst, behind = cover, what
        if worst:
            self.cover = worst.degree
            action.supplied = (*action.supplied, cover_fact(worst) | {"measured_to": behind})
