"""The narrative feats. They are the GM's call, and any bonus goes through `modifier`."""

from typing import Final

from rulekeeper.shattered_wilds.model.feats import feat

# fmt: off
FEATS: Final = (
    feat("specialized_knowledge", "core 0", "anyone", "narrative",
         "+3 to Knowledge or Intuition about the world that the holder grew up in."),
    feat("specialized_training", "core 0", "urban", "narrative",
         "Two more Minor feats at level 1."),
    feat("nomadic_alertness", "core 0", "nomadic", "narrative",
         "Sleeping in the Wilds brings no penalty to Awareness of danger."),
    feat("dark_vision", "core 0", "telluric", "narrative", "Sees in the dark, but no colours."),
    feat("trade_specialization", "minor 1", "anyone", "narrative",
         "Knows the everyday work of one trade."),
    feat("tool_proficiency", "minor 1", "anyone", "narrative", "+3 to work with one kind of tool."),
    feat("lip_reading", "minor 1", "anyone", "narrative",
         "Understands what anyone in clear view is saying."),
    feat("animal_mimicry", "minor 1", "anyone", "narrative",
         "Sounds like a familiar animal. An expert can tell by Intuition, or Knowledge if wary."),
    feat("numberphile", "minor 1", "anyone", "narrative",
         "Does three-digit sums in the head, and counts a crowd with one look."),
    feat("unreliable_memory", "minor 1", "anyone", "narrative",
         "+6 to recall by Memory. The GM rolls unseen, and on a failure the memory is false."),
    feat("savvy_barterer", "minor 1", "anyone", "narrative",
         "Bargains with Presence against Resolve. 1 FP adds 3."),
    feat("unassuming_presence", "minor 1", "anyone", "narrative",
         "+3 to Finesse to blend quietly into a crowd."),
    feat("ballistic_reconstruction", "minor 5", "ranged", "narrative",
         "Tells from a spent shot where it came from, how far, and from what weapon."),
    feat("stout_metabolism", "minor 5", "tank", "narrative",
         "Can go a week or longer without food."),
    feat("know_thy_enemy", "minor 5", "martial", "narrative",
         "After watching a creature for minutes, Intuition tells how it fights and how well."),
    feat("instinctive_tracking", "minor 2", "survivalist naturalist", "narrative",
         "+3 to track. 1 FP, before the roll, adds another 3."),
    feat("potioneer", "minor 3", "survivalist naturalist devout", "narrative",
         "Hours of foraging and brewing, and 1 SP, make a salve that restores VP, FP or SP."),
    feat("thieves_fingers", "minor 2", "scoundrel", "narrative",
         "+3 to pick a lock or disarm a trap. 1 FP, before the roll, adds another 3."),
    feat("mechanistic_affinity", "major 2", "mechanist", "narrative",
         "Builds a small device in hours, for 1 FP or more and a check of the primary attribute."),
    feat("eye_for_contraptions", "minor 3", "mechanist", "narrative",
         "+3 to IQ to work out a mechanism, lock or trap. 1 FP, before the roll, adds another 3.",
         label="Eye for Contraptions"),
    feat("theres_more_to_this_song", "minor 3", "musicist", "narrative",
         "A song carries a secret: Speechcraft + 6 against IQ. Those it is meant for have +3, or "
         "+6 if they expect it.", label="There's More to This Song"),
    feat("i_read_about_that", "minor 3", "erudite", "narrative",
         "Among books, Write History may roll Knowledge to establish that the answer is there."),
    feat("religious_rites", "minor 3", "disciple", "narrative",
         "+3 to Knowledge of their own rites and Protean. 1 FP, before the roll, adds another 3."),
    feat("fervorous_devotion", "minor 5", "devout", "narrative",
         "Devotion may stand for Discipline against the holder's Vice."),
    feat("moral_authority", "minor 3", "crusader", "narrative",
         "+3 to CHA checks to stop a breach of Tenets that the holder sees. 1 FP, before the roll, "
         "adds another 3."),
)
# fmt: on
