"""Actions that mend, hearten or ready someone."""

from collections.abc import Callable
from operator import attrgetter
from typing import Final

from rulekeeper.core.errors import invalid
from rulekeeper.core.events import Bonus
from rulekeeper.core.shapes import altered
from rulekeeper.shattered_wilds import checks, commands, costs, equipment
from rulekeeper.shattered_wilds.attacks import opposed
from rulekeeper.shattered_wilds.deeds import Deed
from rulekeeper.shattered_wilds.equipment import Item
from rulekeeper.shattered_wilds.movement import clear, vet_bears
from rulekeeper.shattered_wilds.rows import Action, Cost, Routine
from rulekeeper.shattered_wilds.scene import Scene
from rulekeeper.shattered_wilds.state import Condition, Fighter, Outcome
from rulekeeper.shattered_wilds.vitals import VITAL_POOLS, inflict, restore, settle

UNSEEN_PENALTY: Final = -3
PENALTY_PER_FURTHER_ALLY: Final = -6
WANING_FEAR_BONUS: Final = 3


def _item_routine(
    suits: Callable[[Item], bool], field: str, value: bool, kind: str, lack: str, already: str
) -> Routine:
    """An action that sets one flag of an item that it `suits`."""

    def chosen(deed: Deed) -> Item | None:
        carried, named = deed.actor.equipment, deed.command.item
        pending = [item for item in carried if suits(item) and getattr(item, field) != value]
        if named is None:
            return next(iter(pending), None) or next(filter(suits, carried), None)
        return equipment.find(pending, named) or equipment.find(carried, named)

    def vet(deed: Deed) -> None:
        actor, item, named = deed.actor, chosen(deed), deed.command.item
        if item is None or not suits(item):
            detail = f"{deed.row.label} needs {lack}"
            if named is not None and item is None:
                detail = equipment.not_carried(actor.label, actor.equipment, named)
            deed.fight.object("needs_equipment", deed.row.rule, detail)
        elif getattr(item, field) == value:
            deed.forbid(f"{actor.label}'s {item.label} is already {already}")

    def effect(deed: Deed) -> Outcome:
        item = chosen(deed)
        assert item is not None
        deed.actor.replace_item(altered(item, **{field: value}))
        deed.fight.log(kind, deed.row.rule, deed.actor, item=item.id, label=item.label)
        return Outcome(success=True)

    return Routine(commands.HandleItem, vet, effect)


def _needs_loading(item: Item) -> bool:
    return item.equipped and ("reload" in item.traits or not item.loaded)


def _recover(deed: Deed) -> Outcome:
    row = deed.row
    outcome = checks.check(deed.fight, deed.roll(), row.dc)
    if "distracted" in row.despite and "distracted" in deed.actor.status:
        deed.fight.cite("focus.while_distracted")
    if outcome.success:
        restore(deed.fight, deed.actor, row.pool, row.amount, row.rule)
    clear(deed)
    return outcome


def _allies(deed: Deed) -> list[Fighter]:
    command: commands.Inspire = deed.command
    named = [(command.target, "target")] if command.target else []
    named += [(who, "targets") for who in command.targets]
    if not named:
        raise invalid("Inspire needs a target.", "target")
    allies = list({who: deed.aim_at(who, field) for who, field in named}.values())
    deed.target = allies[0]
    return allies


def _vet_inspire_many(deed: Deed) -> None:
    deed.allies = _allies(deed)
    for ally in deed.allies:
        if opposed(ally, deed.actor):
            deed.forbid(f"{ally.label} is not {deed.actor.label}'s ally")


def _vet_inspire_one(deed: Deed) -> None:
    _vet_inspire_many(deed)
    if len(deed.allies) > 1:
        deed.forbid(f"Inspire reaches one ally in edition {deed.fight.game.edition.name}")


def _inspiring_check(deed: Deed) -> Outcome:
    extras: list[Bonus] = []
    if deed.command.unseen:
        extras.append(("unseen", UNSEEN_PENALTY, deed.row.rule))
    if further := len(deed.allies) - 1:
        extras.append(("further allies", PENALTY_PER_FURTHER_ALLY * further, deed.row.rule))
    return checks.check(deed.fight, deed.roll(*extras), deed.row.dc)


def _inspire_points(deed: Deed) -> Outcome:
    outcome = _inspiring_check(deed)
    if outcome.success:
        restore(deed.fight, deed.target, deed.row.pool, deed.row.amount, "inspire.points")
        settle(deed.fight, deed.target)
    return outcome


def _inspire_bonus(deed: Deed) -> Outcome:
    row = deed.row
    outcome = _inspiring_check(deed)
    if outcome.success:
        bonus = min(row.amount * (1 + (outcome.shifts or 0)), 1000)
        for ally in deed.allies:
            earlier = ally.condition(row.inflicts)
            rank = max(bonus, (earlier and earlier.rank) or 0)
            inspired = Condition(name=row.inflicts, rank=rank, turns=1, source=deed.actor.id)
            inflict(deed.fight, ally, inspired, row.rule)
    return outcome


def _vet_relentless(deed: Deed) -> None:
    if "incapacitated" not in deed.actor.status:
        deed.forbid(f"{deed.actor.label} is not Incapacitated")


def _relentless(deed: Deed) -> Outcome:
    fight, actor, row = deed.fight, deed.actor, deed.row
    outcome = checks.check(fight, deed.roll(), row.dc)
    if outcome.success:
        for pool in VITAL_POOLS:
            if not getattr(actor, pool):
                restore(fight, actor, pool, row.amount, row.rule)
        settle(fight, actor)
    return outcome


def _vet_aim(deed: Deed) -> None:
    deed.aim_at(deed.command.target)


def _aim(deed: Deed) -> Outcome:
    deed.actor.tracking = altered(deed.actor.tracking, aim=deed.target.id)
    return Outcome(success=True)


def _price_history(fight: Scene, row: Action, command: commands.WriteHistory) -> Cost:
    return costs.combined(row.cost, {"heroism": command.points})


def _write_history(deed: Deed) -> Outcome:
    return checks.check(deed.fight, deed.roll(), deed.command.dc)


def _fear(deed: Deed) -> tuple[Condition | None, int | None]:
    """What is to be dispelled, and the DC of its cause."""
    fear = next((held for held in deed.actor.conditions if held.name == deed.row.clears), None)
    known = (deed.command.dc, fear and fear.dc, deed.row.dc)
    return fear, next((dc for dc in known if isinstance(dc, int)), None)


def _vet_dispel(deed: Deed) -> None:
    vet_bears(deed)
    fear, dc = _fear(deed)
    if fear and dc is None:
        deed.forbid(f"{deed.actor.label}'s fear has no dc: give one on the command")


def _dispel(deed: Deed) -> Outcome:
    fear, dc = _fear(deed)
    assert fear is not None
    assert dc is not None
    extras = [] if fear.intensified else [("not intensified", WANING_FEAR_BONUS, deed.row.rule)]
    outcome = checks.check(deed.fight, deed.roll(*extras), dc + (fear.rank or 0))
    if outcome.success:
        clear(deed)
    return outcome


_is_held, _HELD = attrgetter("is_held"), "a weapon or a shield"
SHEATHE = _item_routine(_is_held, "equipped", False, "unequipped", _HELD, "put away")
UNSHEATHE = _item_routine(_is_held, "equipped", True, "equipped", _HELD, "equipped")
RELOAD = _item_routine(
    _needs_loading, "loaded", True, "loaded", "an equipped weapon with the reload trait", "loaded"
)
RECOVER = Routine(commands.Attempt, None, _recover)
INSPIRE_POINTS = Routine(commands.Inspire, _vet_inspire_one, _inspire_points)
INSPIRE_BONUS = Routine(commands.Inspire, _vet_inspire_many, _inspire_bonus)
RELENTLESS = Routine(commands.Attempt, _vet_relentless, _relentless)
AIM = Routine(commands.Aim, _vet_aim, _aim)
WRITE_HISTORY = Routine(commands.WriteHistory, None, _write_history, _price_history)
DISPEL = Routine(commands.Dispel, _vet_dispel, _dispel)
