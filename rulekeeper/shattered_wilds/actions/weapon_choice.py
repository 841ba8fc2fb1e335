"""What an attack is made with, and whether that reaches."""

import dataclasses
from typing import Final

from rulekeeper.core.errors import invalid
from rulekeeper.core.model.events import Bonus
from rulekeeper.core.names import match_key
from rulekeeper.core.text.phrases import counted
from rulekeeper.shattered_wilds.model import equipment
from rulekeeper.shattered_wilds.model.commands import Attack
from rulekeeper.shattered_wilds.model.edition import ActionRow
from rulekeeper.shattered_wilds.model.equipment import AttackMode
from rulekeeper.shattered_wilds.rules.action import WildsAction

RANGE_PENALTY: Final = -3
PENALTY_PER_LEVEL: Final = -3
LEVELS_PER_POINT: Final = 2
UNARMED: Final = AttackMode("unarmed", "unarmed", 0, 1, False)
SHIELD_BASH: Final = AttackMode("Shield Bash", "heavy_melee", 1, 1, False)
BARE_MODES: Final = {"unarmed": UNARMED, "shield_bash": SHIELD_BASH}


def choose_attack_mode(action: WildsAction, attack: ActionRow, *, melee: bool) -> AttackMode:
    """After a refusal it falls back on a fist, so that validating can go on."""
    fight, actor = action.fight, action.actor
    command: Attack = action.command
    if command.stat is None and (command.against or command.range):
        raise invalid("`against` and `range` belong to a Spell Attack, which needs `stat`.", "stat")
    mode = _spell(action, attack, melee) if command.stat else _weapon(action, melee)
    if action.row.range and not mode.ranged:
        mode = dataclasses.replace(mode, range=action.row.range)
    if mode.item is not None and not mode.item.loaded and mode.kind == "ranged":
        detail = f"{actor.label}'s {mode.label} is unloaded"
        fight.add_refusal("needs_equipment", "weapon.reload", detail)
    if command.distance and not mode.ranged and command.distance > (mode.range or 1):
        reach = counted(mode.range or 1, "hex")
        detail = f"{actor.label} reaches {reach}; the target is {command.distance} away"
        fight.add_refusal("out_of_range", "attack.range", detail)
    return mode


def _spell(action: WildsAction, attack: ActionRow, melee: bool) -> AttackMode:
    command: Attack = action.command
    if command.weapon or command.thrown or command.mode:
        raise invalid("A Spell Attack has `stat` in place of a weapon: give one of them.", "stat")
    if attack.against:
        detail = f"A Spell Attack is a Basic Attack, and {attack.label} is not one"
        action.fight.add_refusal("not_allowed", "attack.spell", detail)
    if melee and command.ranged:
        action.forbid(f"{action.row.label} is melee only")
    reach = command.range if command.ranged else command.range or 1
    return AttackMode("a spell", "spell", 0, reach, command.ranged)


def _weapon(action: WildsAction, melee: bool) -> AttackMode:
    fight, actor = action.fight, action.actor
    command: Attack = action.command
    attack_modes = (
        _named(action, command.weapon) if command.weapon else (*actor.sheet.attack_modes, UNARMED)
    )
    for mode in attack_modes:
        unsuited = (
            (melee and mode.ranged)
            or (command.mode and mode.kind != command.mode)
            or (command.thrown and mode.kind != "thrown")
            or (command.ranged and not mode.ranged)
        )
        if not unsuited:
            return mode
    wanted = "thrown" if command.thrown else "ranged" if command.ranged else "melee"
    wanted = command.mode.replace("_", " ") if command.mode else wanted
    if melee and wanted in ("thrown", "ranged"):
        action.forbid(f"{action.row.label} is melee only")
    else:
        holder = f"{actor.label}'s {attack_modes[0].label}" if command.weapon else actor.label
        fight.add_refusal("needs_equipment", "attack.weapon", f"{holder} has no {wanted} attack")
    return UNARMED


def _named(action: WildsAction, name: str) -> tuple[AttackMode, ...]:
    actor = action.actor
    item = equipment.find(actor.equipment, name)
    if item is not None:
        if item.equipped and item.attacks:
            return tuple(equipment.attack_modes_of(item))
        lack = "is not a weapon" if item.equipped else "is not equipped"
        detail = f"{actor.label}'s {item.label} {lack}"
    elif match_key(name) == "unarmed":
        return (UNARMED,)
    elif match_key(name) == "shieldbash":
        if actor.sheet.shield:
            return (SHIELD_BASH,)
        detail = f"Shield Bash needs a shield; {actor.label} has none equipped"
    else:
        detail = equipment.not_carried(actor.label, actor.equipment, name)
    action.fight.add_refusal("needs_equipment", "attack.weapon", detail)
    return (UNARMED,)


def range_bonuses(action: WildsAction, mode: AttackMode, *, aimed: bool) -> list[Bonus]:
    """The penalty at the weapon's usual range, then what Aim and effects take off it."""
    if mode.kind == "voice":
        further = (
            max(0, (action.command.distance or 0) - 1) // action.fight.game.house.demoralize_range
        )
        return [("range", RANGE_PENALTY * further, "demoralize.range")] if further else []
    if mode.range is None or action.command.distance is None:
        return []
    increments, bonuses = _increments(action, mode.range), []
    if increments:
        bonuses.append(("range", RANGE_PENALTY * increments, "attack.range"))
        bonuses += [("Aim", -RANGE_PENALTY, "action.aim")] if aimed else []
    changed = _increments(action, max(1, action.adjustments.figure("range", mode.range)))
    more = max(0, changed - aimed) - max(0, increments - aimed)
    return bonuses + action.adjustments.as_bonus("range", RANGE_PENALTY * more)


def _increments(action: WildsAction, hexes: int) -> int:
    is_whole = action.fight.game.house.range_increment == "whole"
    step: int = hexes if is_whole else max(1, hexes // 2)
    return int(max(0, -((hexes - action.command.distance) // step)))


def height_bonuses(action: WildsAction) -> list[Bonus]:
    game, levels_up = action.fight.game, action.command.height or 0
    if game.house.height == "code":
        bonus = PENALTY_PER_LEVEL * levels_up
    else:
        bonus = abs(levels_up) // LEVELS_PER_POINT * (-1 if levels_up > 0 else 1)
    return [("height", bonus, "attack.height")] if bonus and game.edition.height_counts else []
