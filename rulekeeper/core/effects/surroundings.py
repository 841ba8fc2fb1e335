"""Auras and homebrew zones: who is in them, and entering a zone."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any, Final, NamedTuple

from rulekeeper.core.effects.applying import apply, standing_adjustments
from rulekeeper.core.effects.situation import Situation
from rulekeeper.core.effects.sources import AURAS, ActiveEffect
from rulekeeper.core.model import events
from rulekeeper.core.model.effects import Aura
from rulekeeper.core.model.map import Cell, Zone
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.model.state import Surrounding
from rulekeeper.core.names import title
from rulekeeper.core.runtime import positions, zones
from rulekeeper.core.runtime.fight import AnyFight
from rulekeeper.core.space.grids import shifted

_UNITS_PER_PAIR: Final = 4
_Around = tuple[Surrounding, ...]


class _Given(NamedTuple):
    bearer: Any
    aura: Aura
    gift: Surrounding


def update(fight: AnyFight) -> None:
    """Call after anyone has moved or fallen. The fight does so after every command."""
    everyone = fight.combatants.values()
    laid = (
        [zone for zone in zones.zones_of(fight) if zone.kind in fight.game.zones]
        if fight.game.zones
        else []
    )
    if not (laid or _has_any(everyone)):
        return
    bearers = [who for who in everyone if AURAS in who.effects]
    auras = [each for bearer in bearers for each in _auras_of(fight, bearer)]
    fight.work.charge(_UNITS_PER_PAIR * len(everyone) * (len(auras) + len(laid)))
    for who in list(everyone):
        now = (*_auras_on(fight, who, auras), *_zones_under(fight, who, laid))
        now = _without_prevented(fight, who, now)
        if now != who.surroundings:
            _store(fight, fight.edit(who.id), now)


def _has_any(everyone: Iterable[Any]) -> bool:
    for who in everyone:  # noqa: SIM110 - it runs after every command, and `any` is twice as slow
        if who.surroundings or AURAS in who.effects:
            return True
    return False


def _auras_of(fight: AnyFight, bearer: Any) -> Iterator[_Given]:
    # The withheld give none, as its modifiers would tell that they are there.
    for _, source, key in () if bearer.settled_down or bearer.withheld else bearer.effects[AURAS]:
        if source.kind != "item" or fight.game.is_item_in_use(bearer, key, None):
            gives = source.aura.gives
            yield _Given(bearer, source.aura, Surrounding("aura", gives, bearer.id, source.rule))


def _auras_on(fight: AnyFight, who: Any, auras: list[_Given]) -> list[Surrounding]:
    found: dict[str, Surrounding] = {}
    for bearer, aura, gift in auras if who.is_alive else ():
        is_meant = who.id != bearer.id and who.is_among(aura.on, bearer)
        if is_meant and gift.name not in found and is_near(fight, bearer, who, aura.within):
            found[gift.name] = gift
    return list(found.values())


def _without_prevented(fight: AnyFight, who: Any, around: _Around) -> _Around:
    """It is judged with all of them in force, so that where the combatant was plays no part."""
    if all(each.kind != "aura" for each in around):
        return around
    within = copy_with(who, surroundings=around)
    fight.game.derive_status(within)
    prevented = {("aura", name) for name, _ in standing_adjustments(fight, within).prevented}
    return tuple([each for each in around if (each.kind, each.name) not in prevented])


def carry_over(game: Any, earlier: Any, later: Any) -> None:
    """For a sheet that was normalized anew, so that `update` tells only of what has changed."""
    if earlier.surroundings:
        later.surroundings = earlier.surroundings
        game.derive_status(later)
        later.settled_status = later.status


def is_near(fight: AnyFight, one: Any, other: Any, cells: int) -> bool:
    """Within that many cells, and in sight. Off the map, everyone is."""
    return not positions.on_map(fight, one, other) or _is_near_on_map(fight, one, other, cells)


def aura_cells(fight: AnyFight, bearer: Any) -> Iterator[tuple[str, list[Cell]]]:
    """Each aura's condition, and the ground that it reaches."""
    layout, own = positions.layout_of(fight), positions.cells_of(fight, bearer)
    for _, aura, gift in _auras_of(fight, bearer) if AURAS in bearer.effects else ():
        fight.work.charge(_UNITS_PER_PAIR * len(own) * (2 * aura.within + 1) ** 2)
        around = {cell for each in own for cell in layout.grid.disc(each, aura.within)}
        ground = sorted(filter(layout.is_open, around))
        yield gift.name, [c for c in ground if _is_near_on_map(fight, bearer, c, aura.within)]


def _is_near_on_map(fight: AnyFight, one: Any, other: positions.Place, cells: int) -> bool:
    is_within = positions.distance(fight, one, other) <= cells
    return (
        is_within and positions.are_level(one, other, cells) and positions.sees(fight, one, other)
    )


def _zones_under(fight: AnyFight, who: Any, laid: list[Zone]) -> list[Surrounding]:
    under = [zone for zone in laid if who.at is not None and _holds(fight, zone, who, who.at)]
    return list({z.kind: Surrounding("zone", z.kind, z.source) for z in under}.values())


def is_affected_by(fight: AnyFight, zone: Zone, who: Any) -> bool:
    """Whether a homebrew zone would act on the combatant, if it stood there."""
    maker = fight.combatants.get(zone.source or "")
    is_meant = not maker or who.is_among(fight.game.zones[zone.kind].on, maker)
    return is_meant and who.is_alive and not positions.is_aloft(who)


def _holds(fight: AnyFight, zone: Zone, who: Any, at: Cell) -> bool:
    if not is_affected_by(fight, zone, who):
        return False
    fight.work.charge(len(zone.cells) // 10)
    return any(cell in zone.cells for cell in shifted(positions.shape_of(fight, who), at))


def _store(fight: AnyFight, who: Any, now: _Around) -> None:
    had, status, who.surroundings = who.aura_conditions, who.status, now
    fight.game.derive_status(who)
    who.settled_status = who.settled_status - (status - who.status) | (who.status - status)
    for name in had:
        if name not in who.aura_conditions:
            fight.log(events.aura_left, "effect.auras", who, condition=name, label=title(name))
    for kind, name, giver, rule in now:
        if kind == "aura" and name not in had:
            other, label = fight.combatants[str(giver)], title(name)
            fight.log(events.aura_entered, "effect.auras", who, other, condition=name, label=label)
            fight.cite(rule, f"condition.{name}")


def zones_entered(fight: AnyFight, who: Any, trail: Sequence[Cell]) -> list[tuple[int, str]]:
    """The step and the id for each zone with effects on `enter`. `trail` starts where it stood."""
    rows = fight.game.zones
    armed = [z for z in zones.zones_of(fight) if z.kind in rows and rows[z.kind].on_entering]
    return [
        (step, zone.id)
        for step, (left, entered) in enumerate(pairwise(trail) if armed else (), 1)
        for zone in armed
        if _holds(fight, zone, who, entered) and not _holds(fight, zone, who, left)
    ]


def enter_zone(fight: AnyFight, who: Any, zone_id: str) -> None:
    if (zone := zones.zone_named(fight, zone_id)) is None or not who.is_alive:
        return
    row, maker = fight.game.zones[zone.kind], fight.combatants.get(zone.source or "")
    fight.log(events.zone_entered, row.source.rule, who, label=row.source.label)
    if row.single_use:
        zones.remove_zone(fight, zone, row.source.rule)
    # It may be passing through, or the zone may be gone, so its surroundings cannot tell the maker.
    situation = Situation(fight, who, maker, facts=("target_is:source",) if maker else ())
    apply(situation, [ActiveEffect(effect, row.source) for effect in row.on_entering])
    fight.settle()
