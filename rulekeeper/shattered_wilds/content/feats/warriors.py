"""The feats of the Warriors' roles and flavours."""

from typing import Final

from rulekeeper.core.model.effects import MAX_OPTION_LEVEL, any_of, none_of
from rulekeeper.core.operations import on, operation
from rulekeeper.shattered_wilds.actions.feats import footwork, rage
from rulekeeper.shattered_wilds.actions.feats.distributed_shifts import distribute
from rulekeeper.shattered_wilds.actions.opportunity import offer_retaliation
from rulekeeper.shattered_wilds.model.feats import ANY_STRIKE, PLAIN_STRIKE, feat

# fmt: off
FEATS: Final = (
    feat("sweep_attack", "core 1", "melee", "active",
         "3 AP and 1 FP: one melee Strike roll meets the defences of up to three enemies.",
         coded=True,
         ruling="The targets adjoin one another, and each is in reach. Nobody Taunts it, and a "
                "Flank counts against one target."),
    feat("opportunity_window", "major 2", "melee", "active",
         "1 SP takes 1 AP off an Opportunity Attack, which still costs at least 1.",
         on("action", "action:opportunity_attack", ANY_STRIKE, pay={"sp": 1}, add={"ap": -1},
            min=1),
         ruling="It is used once in an attack."),
    feat("spin_attack", "minor 3", "melee", "passive",
         "Sweep Attack takes any number of targets next to the attacker, in no need of a chain.",
         coded=True,
         ruling="The wider sweep is for targets 1 hex away, even with a polearm."),
    feat("take_aim", "core 1", "ranged", "passive",
         "After Aim, Finesse is added to a ranged weapon's range.",
         on("action", "weapon:missile", "attack:aimed", add={"range": 1}, per="finesse"),
         label="Refined Aiming", needs="aim",
         ruling="It comes on top of Aim, and thrown weapons count. A negative Finesse adds "
                "nothing, and increments follow the new range."),
    feat("rapid_fire", "major 3", "ranged", "active",
         "2 SP make a ranged Strike a reaction, which needs no concentration.",
         on("action", "action:strike", "weapon:missile", pay={"sp": 2},
            do=(operation(add_trait="anytime"), operation(remove_trait="concentrate"))),
         ruling="It has no trigger: the Strike is allowed out of turn, between other commands."),
    feat("pinning_shot", "major 2", "ranged", "active",
         "Stun can be made with a ranged attack.",
         on("declare", "action:stun", remove_trait="melee")),
    feat("quick_draw", "minor 3", "ranged", "active",
         "1 FP draws a light melee weapon into a free hand for no AP.",
         on("action", "action:unsheathe", "item:light_melee", pay={"fp": 1}, set={"ap": 0}),
         ruling="It is for the holder's own turn, and the caller vouches for the free hand."),
    feat("double_shot", "major 4", "ranged", "active",
         "3 SP: a Strike shoots twice, with a roll for each shot.",
         on("action", "action:strike", "weapon:ranged", none_of("weapon_trait:reload"),
            pay={"sp": 3}, set={"attacks": 2}),
         ruling="Both shots are at one target, who defends against each. Aim, Inspired and "
                "bought dice help the first only. No thrown or `reload` weapon can do it."),
    feat("second_nature_shot", "major 4", "ranged", "active",
         "1 SP: a ranged attack with a familiar weapon is not Concentrate.",
         on("action", "weapon:missile", "trait:concentrate", pay={"sp": 1},
            remove_trait="concentrate"),
         label="Second-Nature Shot",
         ruling="The holder's own equipment is familiar."),
    feat("improved_taunt", "core 1", "tank", "active", "1 SP adds 6 to a Taunt.",
         on("action", "action:taunt", pay={"sp": 1}, bonus=6)),
    feat("quick_bash", "major 2", "tank", "active", "A Shield Bash costs 1 AP.",
         on("action", *PLAIN_STRIKE, "weapon:shield_bash", set={"attack_ap": 1}),
         ruling="It is a Strike with `shield_bash`, also within an Opportunity Attack or a "
                "Charge."),
    feat("armor_familiarity", "minor 3", "tank", "passive",
         "Armour takes 1 less off DEX.",
         coded=True,
         ruling="It comes off the sum, once, and not if the armour has `[Armor Familiarity]` in "
                "its name."),
    feat("bulky_frame", "major 2", "tank", "passive",
         "+6 to Stance against anyone as large or larger who tries to pass through.",
         on("roll", "against:stumble_through", "stat:stance", none_of("target_size:smaller"),
            bonus=6)),
    feat("tough_skin", "major 2", "tank", "passive",
         "CON may stand for Body in the basic defence against a melee attack.",
         on("roll", "roll:body_defense", any_of("against:melee", "against:melee_spell"),
            swap={"body": "con"}),
         ruling="The higher is rolled wherever Body would be, so with Shield Block too. Armour "
                "still counts."),
    feat("greater_cover_up", "major 4", "tank", "active",
         "For 1 AP, steps into the path of a shot: its target has greater cover, and a near miss "
         "hits the holder.",
         label="Greater Cover-Up", coded=True,
         ruling="A near miss is one by 6 or less, other than on two 1s, and hits with no Shifts. "
                "The step provokes nobody. It is for weapons that attack Body."),
    feat("exert_authority", "core 1", "martial", "active",
         "1 AP and 1 SP: a willing creature takes a 1 AP action at once, for no AP.",
         coded=True,
         ruling="It needs speech. The action is listed at 1 AP and is no reaction; the creature "
                "pays its other points, and provokes as usual. A foe is not willing."),
    feat("distributed_shifts", "major 2", "martial", "active",
         "The Shift damage of a melee Strike may go to other adjacent creatures, who defend.",
         on("hit", ANY_STRIKE, "weapon:melee", "result:shift", call=distribute),
         ruling="The creatures are next to the attacker, who shares the points out first. Each "
                "defends against the same total, and points that are resisted are lost."),
    feat("weapon_honing", "minor 3", "martial", "active",
         "An hour and 1 SP give one weapon +1 to Strike for the day.",
         coded=True,
         ruling="One weapon at a time, outside an encounter, until the next long rest. Focused "
                "Strike and Sweep Attack count. A weapon with `[Honed]` in its name has the "
                "bonus already."),
    feat("opportune_retaliation", "major 4", "martial", "active",
         "When a melee Basic Attack misses the holder, 1 FP allows an Opportunity Attack.",
         on("targeted", "against:basic_attack", "against:melee", none_of("against:reaction"),
            "result:failure", call=offer_retaliation),
         aliases=("retaliation",),
         ruling="The attacker must be in reach, and a reaction that misses does not count."),
    feat("rage", "core 1", "survivalist", "active",
         "1 AP and 1 SP: FP drops to 1, and the holder is Enraged, with +6 to attacks at first.",
         on("result", "action:basic_attack", call=rage.note_attack),
         ruling="Every attack with a weapon or a fist uses the bonus, hit or miss. Damage to FP "
                "is ignored, no cost takes the last FP, and none comes back. The first turn "
                "counts. Falling ends it, as does the encounter's end."),
    feat("disregard_cover", "major 2", "survivalist", "passive",
         "Cover counts as one degree less against the holder's ranged attacks.",
         on("action", "weapon:missile", add={"cover": -1}),
         ruling="It is for weapons only. Lesser cover becomes none, which also rules out Take "
                "Cover."),
    feat("controlled_rage", "major 4", "survivalist", "active",
         "Each further SP spent on Rage keeps 1 more FP.",
         on("action", "action:rage", pay={"sp": 1}, levels=MAX_OPTION_LEVEL, add={"kept_fp": 1}),
         ruling="It never raises FP, and what is kept can be spent down to 1."),
    feat("fancy_footwork", "core 1", "scoundrel", "passive",
         "The target of a melee Basic Attack gets no Opportunity Attack on the holder that turn.",
         on("result", "action:basic_attack", "weapon:melee", call=footwork.note_target),
         ruling="It holds hit or miss, and starts after the attack, so a Focused Strike still "
                "provokes."),
    feat("leverage", "major 2", "scoundrel", "active",
         "When a Strike earns Shifts, each SP deals 1 more damage, up to the holder's level.",
         on("hit", ANY_STRIKE, none_of("weapon:spell"), "result:shift", pay={"sp": 1},
            levels="level", add={"damage": 1}),
         ruling="It adds to the Shifts' damage, as in the author's example, and is paid before "
                "Shrug Off."),
    feat("beginners_luck", "minor 3", "scoundrel", "active",
         "On an untrained skill, the Luck die may be paid for with SP.",
         on("action", "action:luck", "skill:untrained", pay={}, pay_with={"heroism": "sp"}),
         ruling="It is for skills that are not in `trained`, so not for an attack on STR or DEX."),
)
# fmt: on
