"""What an attack is made with, and whether that reaches."""

from typing import Final

from rulekeeper.core.errors import invalid
from rulekeeper.core.events import Bonus, counted
from rulekeeper.core.names import squash
from rulekeeper.shattered_wilds import equipment
from rulekeeper.shattered_wilds.commands import Attack
from rulekeeper.shattered_wilds.deeds import Deed
from rulekeeper.shattered_wilds.equipment import Wield

RANGE_PENALTY: Final = -3
UNARMED: Final = Wield("unarmed", "unarmed", 0, 1, False)
SHIELD_BASH: Final = Wield("Shield Bash", "heavy_melee", 1, 1, False)
_ACTION_TRAITS: Final = frozenset({"concentrate", "channel"})


def arm(deed: Deed, *, melee: bool) -> None:
    """Picks the wield. After an objection it falls back on a fist, so that vetting can go on."""
    fight, actor = deed.fight, deed.actor
    command: Attack = deed.command
    if command.stat is None and (command.against or command.range):
        raise invalid("`against` and `range` belong to a Spell Attack, which needs `stat`.", "stat")
    wield = deed.wield = _spell(deed, melee) if command.stat else _weapon(deed, melee)
    if wield is not UNARMED:
        deed.means = wield.label
    elif actor.sheet.wields:
        deed.means = "bare hands"
    if wield.traits or command.traits:
        deed.traits = deed.traits.union(wield.traits & _ACTION_TRAITS, command.traits)
    if wield.item is not None and not wield.item.loaded and wield.kind == "ranged":
        fight.object(
            "needs_equipment", "weapon.reload", f"{actor.label}'s {wield.label} is unloaded"
        )
    if command.distance and not wield.ranged and command.distance > (wield.range or 1):
        reach = counted(wield.range or 1, "hex")
        detail = f"{actor.label} reaches {reach}; the target is {command.distance} away"
        fight.object("out_of_range", "attack.range", detail)


def _spell(deed: Deed, melee: bool) -> Wield:
    command: Attack = deed.command
    if command.weapon or command.thrown:
        raise invalid("A Spell Attack has `stat` in place of a weapon: give one of them.", "stat")
    if deed.attack.against:
        detail = f"A Spell Attack is a Basic Attack, and {deed.attack.label} is not one"
        deed.fight.object("not_allowed", "attack.spell", detail)
    if melee and command.ranged:
        deed.forbid(f"{deed.row.label} is melee only")
    reach = command.range if command.ranged else command.range or 1
    return Wield("a spell", "spell", 0, reach, command.ranged)


def _weapon(deed: Deed, melee: bool) -> Wield:
    fight, actor = deed.fight, deed.actor
    command: Attack = deed.command
    wields = _named(deed, command.weapon) if command.weapon else (*actor.sheet.wields, UNARMED)
    for wield in wields:
        unsuited = (
            (melee and wield.ranged)
            or (command.thrown and wield.kind != "thrown")
            or (command.ranged and not wield.ranged)
        )
        if not unsuited:
            return wield
    wanted = "thrown" if command.thrown else "ranged" if command.ranged else "melee"
    if melee and wanted != "melee":
        deed.forbid(f"{deed.row.label} is melee only")
    else:
        holder = f"{actor.label}'s {wields[0].label}" if command.weapon else actor.label
        fight.object("needs_equipment", "attack.weapon", f"{holder} has no {wanted} attack")
    return UNARMED


def _named(deed: Deed, name: str) -> tuple[Wield, ...]:
    actor = deed.actor
    item = equipment.find(actor.equipment, name)
    if item is not None:
        if item.equipped and item.attacks:
            return tuple(equipment.wields_of(item))
        lack = "is not a weapon" if item.equipped else "is not equipped"
        detail = f"{actor.label}'s {item.label} {lack}"
    elif squash(name) == "unarmed":
        return (UNARMED,)
    elif squash(name) == "shieldbash":
        if actor.sheet.shield:
            return (SHIELD_BASH,)
        detail = f"Shield Bash needs a shield; {actor.label} has none equipped"
    else:
        detail = equipment.not_carried(actor.label, actor.equipment, name)
    deed.fight.object("needs_equipment", "attack.weapon", detail)
    return (UNARMED,)


def range_bonuses(wield: Wield, distance: int | None, *, aimed: bool) -> list[Bonus]:
    if not wield.ranged or wield.range is None or distance is None or distance <= wield.range:
        return []
    increments = -((wield.range - distance) // max(1, wield.range // 2))
    bonuses = [("range", RANGE_PENALTY * increments, "attack.range")]
    if aimed:
        bonuses.append(("Aim", -RANGE_PENALTY, "action.aim"))
    return bonuses
