"""The fundamental spell, and the 21 that the author lists."""

from dataclasses import replace
from typing import Any, Final

from rulekeeper.core.model.effects import Effect, none_of
from rulekeeper.core.operations import on
from rulekeeper.shattered_wilds.magic import procedures
from rulekeeper.shattered_wilds.model.house_rules import HouseRules
from rulekeeper.shattered_wilds.model.spells import SpellRow

_RULINGS: Final = ("spell.rulings",)


def _on_success(*when: Any, **operation: Any) -> Effect:
    return on("result", "result:success", *when, **operation)


def _gives(condition: str, *when: Any, **more: Any) -> Effect:
    return _on_success(*when, inflict=condition, to="target", **more)


# fmt: off
_SPELLS: Final = (
    SpellRow(name="fundamental", school=None, against="body", is_attack=True, pool="vp", amount=1,
             summary="A Basic Attack on Body, Mind or Soul, for 1 point and 1 for each Shift."),
    SpellRow(name="conjure_water", school="conjuration", augmentations=(("material", -1),),
             summary="A litre of clean water appears."),
    SpellRow(name="rock_smash", school="conjuration", augmentations=(("volume", -3),),
             against="body", is_attack=True, pool="vp", amount=1, keys=("hazard_resistance",),
             damage_type="impact",
             summary="A Basic Attack on Body, for 1 VP and 1 for each Shift."),
    SpellRow(name="conjure_debris", school="conjuration", per_hex=-2, zone="difficult",
             summary="Its hexes become difficult terrain. Clearing one takes 4 AP in all."),
    SpellRow(name="poison_cloud", school="conjuration", augmentations=(("material", -6),),
             per_hex=-3, zone="noxious_gas", zone_turns=3, keys=("poison_cloud_price",),
             cites=_RULINGS, summary="Noxious Gas fills its hexes for 3 rounds."),
    SpellRow(name="evoke_light", school="evocation",
             summary="A floating light shows all within 9 hexes, for about an hour."),
    SpellRow(name="blinding_light", school="evocation", augmentations=(("intensity", -3),),
             against="agility", is_attack=True, radius=6, cites=_RULINGS,
             effects=(_gives("blinded", none_of("target:blinded"), turns=1),),
             summary="Everyone within 6 hexes of a point resists with Agility, or is Blinded until "
                     "their next turn ends. The caster and the warned are spared."),
    SpellRow(name="evoke_flames", school="evocation", augmentations=(("intensity", -3),),
             against="evasiveness", is_attack=True, pool="vp", amount=1, cites=_RULINGS,
             keys=("hazard_resistance",), damage_type="fire",
             summary="A small flame. Against Evasiveness it deals 1 VP, and 1 for each Shift."),
    SpellRow(name="mud_feet", school="transmutation", augmentations=(("material", -1),),
             against="evasiveness", is_attack=True,
             effects=(_gives("off_guard", none_of("result:shift")),
                      _gives("prone", "result:shift")),
             summary="Against Evasiveness, the target is Off Guard, or with a Shift Prone only."),
    SpellRow(name="mend_object", school="transmutation", augmentations=(("duration", -12),),
             keys=("permanent_transmutation",), summary="A small tear is mended for good."),
    SpellRow(name="mage_hand", school="telekinesis", held=True,
             summary="While held, it moves or works an object of up to 2 kg."),
    SpellRow(name="control_flames", school="telekinesis", against="evasiveness", is_attack=True,
             pool="vp", amount=1, cites=_RULINGS, keys=("hazard_resistance",), damage_type="fire",
             summary="Moves, spreads or snuffs a flame that is there. Hurled against Evasiveness, "
                     "it deals 1 VP, and 1 for each Shift."),
    SpellRow(name="magic_shove", school="telekinesis", augmentations=(("intensity", -3),),
             against="stance", is_attack=True, cites=_RULINGS, damage_type="force",
             effects=(_on_success(call=procedures.magic_shove),),
             summary="Against Stance, it pushes 1 hex. Each Shift buys a hex, Prone or 1 VP."),
    SpellRow(name="harden_fists", school="transfiguration", against="toughness", is_welcome=True,
             held=True, effects=(_gives("hardened_fists"),),
             summary="While held, the target has +3 to unarmed attacks."),
    SpellRow(name="harden_skin", school="transfiguration", augmentations=(("volume", -3),),
             against="toughness", is_welcome=True, held=True, effects=(_gives("hardened_skin"),),
             summary="While held, the target has +6 to Shrug Off."),
    SpellRow(name="disguise_being", school="transfiguration",
             augmentations=(("volume", -3), ("specificity", -3)), against="toughness",
             is_welcome=True, held=True,
             summary="While held, the target cannot be recognised. An acquaintance rolls "
                     "Awareness, or Perception if suspicious, against the spell's total."),
    SpellRow(name="hideous_visage", school="transfiguration", augmentations=(("specificity", -3),),
             against="toughness", is_attack=True, held=True, cites=_RULINGS, damage_type="psychic",
             effects=(_gives("hideous"), _on_success(call=procedures.face_hideous_visage)),
             summary="Against Toughness, the target has -6 to Presence while it is held. Unless "
                     "Tenacity holds too, they lose 1 SP and are Distraught for as long."),
    SpellRow(name="confuse_mind", school="command", against="mind", is_attack=True, pool="fp",
             amount=1, damage_type="psychic",
             summary="A Basic Attack on Mind, for 1 FP and 1 for each Shift."),
    SpellRow(name="erode_will", school="command", augmentations=(("specificity", -2),),
             against="soul", is_attack=True, pool="sp", amount=1, damage_type="psychic",
             summary="A Basic Attack on Soul, for 1 SP and 1 for each Shift."),
    SpellRow(name="message_being", school="command", augmentations=(("specificity", -3),),
             against="resolve", is_welcome=True,
             summary="A few words arrive in the target's mind. More than one word is harder."),
    SpellRow(name="guide_animal", school="command", augmentations=(("intensity", -6),),
             against="resolve", held=True, effects=(_gives("guided"),), only_marks=True,
             summary="While held, a beast acts on an urge that is natural to it."),
    SpellRow(name="command_being", school="command",
             augmentations=(("intensity", -12), ("specificity", -3)), against="resolve", held=True,
             effects=(_gives("commanded"),), only_marks=True,
             summary="While held, the target obeys a simple order. The GM gives it a bonus against "
                     "a vague or repugnant one."),
)
# fmt: on

SPELLS: Final = {spell.name: spell for spell in _SPELLS}


def spells_under(house: HouseRules) -> dict[str, SpellRow]:
    """The spells, with the changes that the house rules make to their prices and resistances."""
    spells = dict(SPELLS)
    if house.poison_cloud_price == "text":
        cloud = spells["poison_cloud"]
        spells[cloud.name] = replace(cloud, augmentations=(("material", -4),), per_hex=-4)
    if house.permanent_transmutation != HouseRules.permanent_transmutation:
        price = (("duration", house.permanent_transmutation),)
        spells["mend_object"] = replace(spells["mend_object"], augmentations=price)
    if house.hazard_resistance == "resilience":
        hazards = (spell for spell in _SPELLS if "hazard_resistance" in spell.keys)
        spells |= {spell.name: replace(spell, against="resilience") for spell in hazards}
    return spells
