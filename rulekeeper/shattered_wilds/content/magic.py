"""The actions, conditions, components and rules of magic. Both editions have them."""

from typing import Final

from rulekeeper.core.model.rules import Rule
from rulekeeper.core.operations import on
from rulekeeper.shattered_wilds.content.spells import SPELLS
from rulekeeper.shattered_wilds.magic.casting import Cast
from rulekeeper.shattered_wilds.magic.channelling import Channel, ImbuedItem
from rulekeeper.shattered_wilds.model.edition import ActionRow, ConditionRow, words
from rulekeeper.shattered_wilds.model.equipment import Component, ComponentKind, Item


def _component(name: str, kind: ComponentKind, bonus: int, *traits: str) -> Item:
    component = Component(kind=kind, bonus=bonus, sp=int(kind == "focal"))
    return Item(name=name, traits=traits, component=component)


COMPONENTS: Final = (
    _component("wand", "focal", 2),
    _component("staff", "focal", 3, "two_handed"),
    _component("custom_focus", "focal", 4),
    _component("ocarina", "verbal", 2),
    _component("lyre", "verbal", 3, "two_handed"),
    _component("puzzle_gear_box", "somatic", 2),
    _component("convoluted_contraption", "somatic", 3, "two_handed"),
)

# fmt: off
MAGIC_ACTIONS: Final = (
    ActionRow(name="cast", kind="magic", origin="author", handler=Cast, cost={"ap": 2, "fp": 1},
              traits=words("concentrate"), dc=15, when=("feat:arcane_casting",),
              summary="An Arcane spell: the primary attribute against 15, and whoever resists."),
    ActionRow(name="channel", kind="magic", origin="author", handler=Channel,
              cost={"ap": 2, "sp": 1}, traits=words("channel"), stat="div",
              summary="A Mystic states a wish and rolls DIV. The GM says what comes of it."),
    ActionRow(name="imbued_item", kind="magic", origin="author", handler=ImbuedItem, by_use=True,
              cost={"ap": 1, "sp": 1}, traits=words("channel"), stat="attunement",
              summary="Use an Imbued Item, on an Attunement check if the GM sets a DC."),
)

MAGIC_CONDITIONS: Final = (
    ConditionRow(name="holding_spell", origin="author", helpful=True,
                 effects=(on("always", block="concentrate"),),
                 summary="No other Concentrate action, until the spell is dropped or lost."),
    ConditionRow(name="hardened_fists", origin="author",
                 effects=(on("roll", "roll:attack", "weapon:unarmed", bonus=3),),
                 summary="+3 to unarmed attacks."),
    ConditionRow(name="hardened_skin", origin="author",
                 effects=(on("roll", "roll:shrug_off", bonus=6),), summary="+6 to Shrug Off."),
    ConditionRow(name="hideous", origin="author", effects=(on("roll", "stat:presence", bonus=-6),),
                 summary="-6 to Presence."),
    ConditionRow(name="commanded", origin="assumed", is_replaceable=True, helpful=False,
                 summary="Obeys the order of whoever holds Command Being. The GM plays it out."),
    ConditionRow(name="guided", origin="assumed", is_replaceable=True, helpful=False,
                 summary="Acts on the urge that Guide Animal gives it. The GM plays it out."),
    ConditionRow(name="reaching", origin="author", helpful=True,
                 effects=(on("always", set={"influence_factor": 2}),
                          on("turn_start", clear="reaching"),
                          on("encounter_end", clear="reaching")),
                 summary="Influence Range is doubled until one's next turn starts."),
)

MAGIC_RULES: Final = (
    *(Rule(spell.rule, spell.origin, spell.summary, spell.keys) for spell in SPELLS.values()),
    Rule("spell.rulings", "assumed",
         "Where a listed spell names no amount, duration or order of its effects, those are ours."),
    Rule("cast.damage_types", "assumed",
         "Flames deal fire, Rock Smash impact, and what harms the mind or the soul psychic. Magic "
         "Shove, and the fundamental spell against Body, deal force."),
    Rule("cast.difficulty", "author",
         "A spell fails unless it beats 15, and is resisted unless it beats the creature's roll."),
    Rule("cast.shifts", "assumed", "A spell's Shifts count from the higher of 15 and that roll."),
    Rule("cast.time", "author", "1, 3 or 4 AP give a spell -12, +2 or +4, and a ritual +6."),
    Rule("cast.ritual", "assumed", "There is no ritual during an encounter.",
         ("rituals_in_encounter",)),
    Rule("cast.focus", "author",
         "Each FP after the first gives +1, up to as many FP as AP, or 4 in a ritual. That is the "
         "author's code; his text gives +2, up to twice the AP.",
         ("spell_focus_bonus", "spell_focus_limit")),
    Rule("cast.range", "author",
         "Influence Range is 2 + Aura / 2, rounded up. Each further one begun is -3."),
    Rule("cast.sight", "author", "A target that is not seen is -12, and needs the GM's leave."),
    Rule("cast.cover", "assumed",
         "Standard or greater cover is the author's -6 for a target seen in part, in place of the "
         "cover's own modifier. A Blinded caster has -12, in place of -6."),
    Rule("cast.components", "author",
         "One verbal, one somatic and one focal component add up. Silenced, Immobilized and "
         "Distraught each rule one kind out."),
    Rule("cast.class_components", "author",
         "Each class has its own kinds of component. The author's code allows any item.",
         ("spell_components",)),
    Rule("cast.no_component", "author",
         "A spell needs a component. The author's code allows none.", ("spell_needs_component",)),
    Rule("cast.best_components", "assumed",
         "The default is the best usable component of each kind. It spends a last SP only when "
         "there is no other component."),
    Rule("cast.augmentations", "author",
         "Each further hex is -4, portion of volume -2 and target -12. The GM prices the rest."),
    Rule("cast.area", "assumed",
         "An area is connected, spares no ally, and is measured to its farthest hex. Several "
         "creatures meet one roll and resist separately."),
    Rule("cast.zone", "assumed",
         "Terrain that is cast on a target fills that target's cell. On a map it needs a target or "
         "an area, and with no map the GM keeps track of it."),
    Rule("cast.willing", "assumed",
         "A caster never resists their own spell, and allies decline to resist a helpful one."),
    Rule("cast.holding", "author",
         "A held spell can be dropped at any time, for free. Its effects end with it."),
    Rule("cast.held_conditions", "assumed",
         "A held spell's condition ends with it even if it is given a duration, and so does any "
         "condition that this one goes on to give."),
    Rule("cast.concentration", "assumed",
         "A held spell is lost when its caster becomes Distracted or Enraged, falls or leaves."),
    Rule("channel.who", "author",
         "Channelling needs one of its two feats. The author's code allows every Mystic.",
         ("channelers",)),
    Rule("channel.stat", "author",
         "Channelling rolls DIV. The author's code rolls the primary attribute.",
         ("channel_stat",)),
    Rule("channel.effect", "assumed",
         "The GM states any DC and effect beforehand, for a success to apply. It never heals SP."),
    Rule("channel.range", "assumed", "A target past Influence Range is allowed, with a note."),
    Rule("gas.noxious", "author",
         "Ending a turn in Noxious Gas is Resilience at DC 20, and passing through DC 15. Failure "
         "is 1 VP, or a rank of Poisoned for the Incapacitated."),
    Rule("gas.timing", "assumed", "That check is passive, and made once, as one's own turn ends."),
)
BORROWED: Final = Rule(
    "magic.borrowed", "assumed", "This edition's magic is not built in: that of 2026-02 is used."
)
# fmt: on
