"""The feats of Mystics and Casters that need no magic."""

from typing import Final

from rulekeeper.core.model.effects import MAX_OPTION_LEVEL, any_of, none_of
from rulekeeper.core.operations import on, operation
from rulekeeper.shattered_wilds.model.feats import ANY_STRIKE, PLAIN_STRIKE, feat

# fmt: off
FEATS: Final = (
    feat("inspiring_performance", "major 2", "musicist", "active",
         "A reaction, for 1 AP and 1 SP: +1 to one check in the action of an ally who can hear.",
         coded=True,
         ruling="It comes before the action's first roll, or an active `check`, and needs "
                "speech. Everyone on the side can hear, and a second performer adds nothing."),
    feat("sacred_calm", "major 2", "disciple", "active",
         "Calm can be done to an ally within touch, and 1 FP adds 6 to any Calm.",
         on("action", "action:calm", pay={"fp": 1}, bonus=6),
         needs="calm",
         ruling="Touch is 1 hex. The holder pays and rolls; the ally gains the SP and is no "
                "longer Distraught."),
    feat("divine_inspiration", "major 4", "disciple", "active",
         "Inspire may roll Devotion, and 1 FP adds 3 to it.",
         on("roll", "action:inspire", swap={"empathy": "devotion"}),
         on("action", "action:inspire", pay={"fp": 1}, bonus=3),
         ruling="The two parts are independent, and the higher of Devotion and Empathy is "
                "rolled."),
    feat("flurry_of_blows", "core 1", "adept", "active",
         "For 1 SP, an unarmed Strike costs 1 AP.",
         on("action", *PLAIN_STRIKE, "weapon:unarmed", pay={"sp": 1}, set={"attack_ap": 1}),
         label="Flurry of Blows",
         ruling="It can be used any number of times, in an Opportunity Attack too. A Shield Bash "
                "is not unarmed."),
    feat("channeling_fists", "major 2", "adept", "active",
         "Each SP adds 1 to an unarmed attack.",
         on("action", "weapon:unarmed", pay={"sp": 1}, levels=MAX_OPTION_LEVEL, bonus=1),
         ruling="It is paid before the roll, and is not Channel."),
    feat("callous_fists", "minor 1", "adept", "passive", "An unarmed attack may use CON.",
         on("roll", "weapon:unarmed", swap={"str": "con"}),
         ruling="The higher of CON and STR is rolled."),
    feat("bountiful_luck", "core 1", "inspired", "active",
         "SP may pay for Karmic Resistance, Write History and the Luck die.",
         on("action", any_of("action:karmic_resistance", "action:write_history", "action:luck"),
            pay={}, pay_with={"heroism": "sp"}),
         ruling="It is 1 SP for each point of Heroism."),
    feat("lucky_relentlessness", "minor 3", "inspired", "passive",
         "Heroic Relentlessness has a DC of 10.",
         on("action", "action:heroic_relentlessness", set={"dc": 10})),
    feat("favorable_movement", "major 2", "inspired", "active",
         "For 1 FP, one movement action ignores difficult terrain.",
         on("declare", "trait:leaves", none_of("action:stumble_through"), pay={"fp": 1},
            add_trait="ignores_terrain")),
    feat("pious_modesty", "major 4", "devout", "passive",
         "+6 to Resolve against Demoralize and other blows to self-esteem.",
         on("roll", "against:demoralize", "stat:resolve", bonus=6),
         needs="demoralize",
         ruling="It applies by itself against Demoralize. Anything else is the GM's `modifier`."),
    feat("divine_smite", "core 1", "crusader", "active",
         "2 SP add 3 to a strike with a weapon, and make it Channel.",
         on("action", ANY_STRIKE, none_of("weapon:unarmed", "weapon:spell"), pay={"sp": 2},
            do=(operation(bonus=3), operation(add_trait="channel"))),
         ruling="It is for a Strike, a Focused Strike or a Sweep Attack, in melee or at range, "
                "once in an attack."),
    feat("spiritual_armor", "major 2", "crusader", "passive",
         "Shrug Off may roll the primary attribute.",
         on("roll", "roll:shrug_off", swap={"toughness": "primary"}),
         ruling="The higher of `primary` and Toughness is rolled."),
)
# fmt: on
