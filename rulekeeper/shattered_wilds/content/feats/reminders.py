"""The feats that are the GM's call. A bonus goes through `modifier`, unless it has a price."""

from typing import Any, Final

from rulekeeper.core.model.effects import Predicate, any_of, none_of
from rulekeeper.core.operations import on
from rulekeeper.shattered_wilds.model.feats import FeatRow, feat
from rulekeeper.shattered_wilds.model.stats import SKILLS_OF

_BONUS: Final = 3


def _with_focus(
    name: str, slot: str, open_to: str, summary: str, *stats: str, **fields: Any
) -> FeatRow:
    """A feat that gives +3 to some checks, and another 3 for 1 FP."""
    when = ("roll:check", *_on_stats(stats))
    plain = on("roll", *when, none_of(f"using:{name}"), pay={}, name=f"{name}_free", bonus=_BONUS)
    focused = on("roll", *when, pay={"fp": 1}, bonus=2 * _BONUS)
    ruling = f"Naming it in using vouches for the task: {name} is +6 for 1 FP, and {name}_free +3."
    return feat(name, slot, open_to, "active", summary, focused, plain, ruling=ruling, **fields)


def _on_stats(stats: tuple[str, ...]) -> list[Predicate]:
    tags = [f"stat:{stat}" for stat in stats]
    return [any_of(*tags)] if len(tags) > 1 else [*tags]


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
    feat("savvy_barterer", "minor 1", "anyone", "active",
         "Bargains with Presence against Resolve. 1 FP adds 3.",
         on("roll", "roll:check", "stat:presence", pay={"fp": 1}, bonus=_BONUS),
         ruling="Naming it in using vouches that the check is for a bargain."),
    feat("unassuming_presence", "minor 1", "anyone", "narrative",
         "+3 to Finesse to blend quietly into a crowd."),
    feat("ballistic_reconstruction", "minor 5", "ranged", "narrative",
         "Tells from a spent shot where it came from, how far, and from what weapon."),
    feat("stout_metabolism", "minor 5", "tank", "narrative",
         "Can go a week or longer without food."),
    feat("know_thy_enemy", "minor 5", "martial", "narrative",
         "After watching a creature for minutes, Intuition tells how it fights and how well."),
    _with_focus("instinctive_tracking", "minor 2", "survivalist naturalist",
         "+3 to track. 1 FP, before the roll, adds another 3."),
    feat("potioneer", "minor 3", "survivalist naturalist devout", "narrative",
         "Hours of foraging and brewing, and 1 SP, make a salve that restores VP, FP or SP."),
    _with_focus("thieves_fingers", "minor 2", "scoundrel",
         "+3 to pick a lock or disarm a trap. 1 FP, before the roll, adds another 3."),
    feat("mechanistic_affinity", "major 2", "mechanist", "narrative",
         "Builds a small device in hours, for 1 FP or more and a check of the primary attribute."),
    _with_focus("eye_for_contraptions", "minor 3", "mechanist",
         "+3 to IQ to work out a mechanism, lock or trap. 1 FP, before the roll, adds another 3.",
         "iq", label="Eye for Contraptions"),
    feat("theres_more_to_this_song", "minor 3", "musicist", "narrative",
         "A song carries a secret: Speechcraft + 6 against IQ. Those it is meant for have +3, or "
         "+6 if they expect it.", label="There's More to This Song"),
    feat("i_read_about_that", "minor 3", "erudite", "narrative",
         "Among books, Write History may roll Knowledge to establish that the answer is there."),
    _with_focus("religious_rites", "minor 3", "disciple",
         "+3 to Knowledge of their own rites and Protean. 1 FP, before the roll, adds another 3.",
         "knowledge"),
    feat("fervorous_devotion", "minor 5", "devout", "narrative",
         "Devotion may stand for Discipline against the holder's Vice."),
    _with_focus("moral_authority", "minor 3", "crusader",
         "+3 to CHA checks to stop a breach of Tenets that the holder sees. 1 FP, before the roll, "
         "adds another 3.", "cha", *SKILLS_OF["cha"]),
)
# fmt: on
