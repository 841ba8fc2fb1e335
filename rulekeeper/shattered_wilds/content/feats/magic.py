"""The feats that touch casting or channelling."""

from typing import Final

from rulekeeper.core.model.effects import any_of, none_of
from rulekeeper.core.operations import on, operation
from rulekeeper.shattered_wilds.actions.plain import Plain
from rulekeeper.shattered_wilds.model.edition import ActionRow
from rulekeeper.shattered_wilds.model.feats import feat

_EMPATHY: Final = (
    any_of("school:transfiguration", "school:command"),
    "roll:cast",
    "cast:one_target",
    "cast:clear_view",
)

# fmt: off
FEATS: Final = (
    feat("arcane_casting", "core 1", "caster", "active",
         "Casts Arcane spells with the primary attribute.", coded=True),
    feat("signature_spell", "core 1", "arcanist", "passive",
         "+3 to one spell, when it is cast with no further augmentation.",
         on("roll", "spell:parameter", none_of("cast:further_augmented"), bonus=3)),
    feat("reactive_casting", "major 2", "arcanist", "active",
         "1 Heroism makes a spell of 2 AP and 1 FP a reaction.",
         on("action", "cast:standard", pay={"heroism": 1}, add_trait="anytime")),
    feat("cantrip_casting", "minor 3", "arcanist", "active",
         "Outside an encounter, a few minutes cast a spell of 2 AP and 1 FP for no FP.",
         on("action", "cast:standard", none_of("during:encounter"), pay={}, set={"fp": 0})),
    feat("tool_assisted_casting", "core 1", "mechanist", "passive",
         "A contraption is the Somatic component, and the holder has no other kind.",
         coded=True, label="Tool-Assisted Casting"),
    feat("focal_connection", "core 1", "naturalist", "passive",
         "A personal focus is the Focal component, and the holder has no other kind.",
         coded=True),
    feat("lyric_resonance", "core 1", "musicist", "passive",
         "An instrument is the Verbal component, and the holder has no other kind.",
         coded=True),
    feat("natural_affinity", "major 2", "naturalist", "narrative",
         "Command spells can steer plants, at +3, with the -6 of Guide Animal."),
    feat("otherworldly_focus", "major 2", "erudite", "active",
         "FP may pay the SP of a wand or a staff.",
         on("action", "cast:focus", pay={}, pay_with={"sp": "fp"})),
    feat("cognitive_resilience", "major 2", "erudite", "active",
         "1 FP keeps concentration on becoming Distracted.",
         on("concentration_broken", pay={"fp": 1}, set={"concentration": 1})),
    feat("intuitive_blasting", "major 2", "intuitive", "active",
         "An unaugmented spell of 2 AP and 1 FP that damages one target costs no FP if it hits.",
         on("result", "cast:standard", "cast:damaging", "cast:one_target",
            none_of("cast:augmented"), "result:success", heal={"fp": 1})),
    feat("innate_empathy", "major 2", "innate", "passive",
         "+2 to Transfiguration or Command on one creature in clear view, or +3 if well known.",
         on("roll", *_EMPATHY, none_of("cast:acquainted"), bonus=2),
         on("roll", *_EMPATHY, "cast:acquainted", bonus=3)),
    feat("spirit_to_flesh", "minor 3", "adept", "passive",
         "FOW may stand for Toughness against Transfiguration.",
         on("roll", "roll:defense", "school:transfiguration", swap={"toughness": "fow"}),
         label="Spirit to Flesh"),
    feat("divine_channeling", "core 1", "disciple", "active", "Can channel.", coded=True),
    feat("lesser_divine_channeling", "major 2", "devout", "active", "Can channel.", coded=True),
    feat("focused_reach", "major 2", "disciple", "active",
         "1 AP and 1 FP double the Influence Range until the holder's next turn.",
         coded=True),
    feat("focused_channeling", "major 2", "devout", "active",
         "1 FP adds 3 to a Channel action, and makes it Concentrate.",
         on("action", "trait:channel", none_of("action:extra", "action:luck"), pay={"fp": 1},
            do=(operation(bonus=3), operation(add_trait="concentrate")))),
    feat("personalized_blessing", "minor 5", "devout", "active",
         "1 FP names a skill that those whom the holder blesses may test their Luck die against.",
         on("action", "cast:blessing", pay={"fp": 1}, add_trait="speech")),
    feat("effortless_attuning", "core 1", "devout", "active",
         "Attunement at DC 15 takes 1 + Shifts off the SP that an Imbued Item costs.",
         on("action", "cast:item_sp", pay={}, set={"attune": 1}),
         aliases=("effortless_imbued_item_channeling",)),
)

ACTIONS: Final = (
    ActionRow(name="focused_reach", kind="miscellaneous", origin="author", handler=Plain,
              by_use=True, cost={"ap": 1, "fp": 1}, cites=("feat.focused_reach",),
              when=("feat:focused_reach", none_of("self:reaching")),
              effects=(on("result", inflict="reaching"),),
              summary="Influence Range doubles until one's next turn starts."),
)
# fmt: on
