"""The terms of a spell's modifier."""

from typing import Final

from rulekeeper.core.model.events import Bonus
from rulekeeper.shattered_wilds.magic.reach import Reach
from rulekeeper.shattered_wilds.model.commands import Cast
from rulekeeper.shattered_wilds.model.house_rules import HouseRules
from rulekeeper.shattered_wilds.model.spells import SpellRow
from rulekeeper.shattered_wilds.model.state import Fighter

STANDARD_AP: Final = 2
MOST_AP: Final = 4
CASTING_TIME: Final = {1: -12, 2: 0, 3: 2, 4: 4}
RITUAL: Final = 6
PER_RANGE: Final = -3
PER_HEX: Final = -4
PER_PORTION: Final = -2
PER_TARGET: Final = -12
SEEN_IN_PART: Final = -6
UNSEEN: Final = -12


def most_fp(house: HouseRules, command: Cast) -> int | None:
    if house.spell_focus_limit == "ap":
        return MOST_AP if command.ritual else command.ap
    return None if command.ritual else 2 * command.ap


def effort(house: HouseRules, command: Cast) -> list[Bonus]:
    length = "ritual" if command.ritual else f"casting time ({command.ap} AP)"
    time = RITUAL if command.ritual else CASTING_TIME[command.ap]
    focus = house.spell_focus_bonus * (command.fp - 1)
    return _nonzero((length, time, "cast.time"), (f"effort ({command.fp} FP)", focus, "cast.focus"))


def range_penalty(distance: int | None, influence: int) -> list[Bonus]:
    return _nonzero(("range", PER_RANGE * (max(0, (distance or 0) - 1) // influence), "cast.range"))


def sight(caster: Fighter, command: Cast, reach: Reach) -> list[Bonus]:
    aims_elsewhere = command.area is not None or any(who is not caster for who in reach.named)
    if "blinded" in caster.status and aims_elsewhere:
        return [("Blinded", UNSEEN, "cast.cover")]
    if command.unseen:
        return [("unseen", UNSEEN, "cast.sight")]
    if reach.cover in ("standard", "greater"):
        return [("seen in part", SEEN_IN_PART, "cast.cover")]
    return []


def listed_augmentations(spell: SpellRow) -> list[Bonus]:
    first_hex = (("first hex", spell.per_hex),) if spell.per_hex else ()
    return _nonzero(
        *((label, value, spell.rule) for label, value in (*spell.augmentations, *first_hex))
    )


def further_augmentations(spell: SpellRow, command: Cast, reach: Reach) -> list[Bonus]:
    per_hex, rule = (
        (PER_HEX, "cast.augmentations") if spell.per_hex is None else (spell.per_hex, spell.rule)
    )
    targets = 0 if spell.radius else max(0, len(reach.named) - 1)
    return _nonzero(
        ("further hexes", per_hex * (reach.hexes - 1), rule),
        ("further volume", PER_PORTION * (command.volume - 1), "cast.augmentations"),
        ("further targets", PER_TARGET * targets, "cast.augmentations"),
        ("augmentation", command.augmentation, "cast.augmentations"),
    )


def _nonzero(*bonuses: Bonus) -> list[Bonus]:
    return [bonus for bonus in bonuses if bonus[1]]
