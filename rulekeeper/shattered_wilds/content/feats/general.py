"""The feats of race, upbringing and class, and those that anyone may take."""

from typing import Final

from rulekeeper.core.operations import on
from rulekeeper.shattered_wilds.model.feats import feat

# fmt: off
FEATS: Final = (
    # These five are part of the final `stats`, so holding them changes nothing further.
    feat("racial_modifier", "core 0", "anyone", "passive",
         "The race's +1 and -1. They are already in the stats."),
    feat("upbringing_favored_modifier", "core 0", "anyone", "passive",
         "+1 to one attribute. It is already in the stats."),
    feat("upbringing_disfavored_modifier", "core 0", "anyone", "passive",
         "-1 to one attribute. It is already in the stats."),
    feat("class_specialization", "core 1", "anyone", "passive",
         "+1 to the primary attribute. It is already in the stats."),
    feat("skill_specialization", "minor 5", "anyone", "passive",
         "+1 to one skill and -1 to its two siblings. They are already in the stats."),

    feat("tribal_endurance", "core 0", "tribal", "active",
         "1 Heroism takes a level of Exhaustion off, for a task that is a duty to the tribe.",
         coded=True,
         ruling="Sending the command vouches for the duty. It takes no AP and no turn."),
    feat("light_feet", "core 0", "sylvan", "passive",
         "Plant growth is not difficult terrain.",
         on("declare", "trait:leaves", add_trait="ignores_vegetation"),
         ruling="Plant growth is the map's `vegetation`. With no map, leave it out of "
                "`difficult_hexes`."),
    feat("girth_compensation", "minor 1", "anyone", "passive",
         "A light melee weapon may be used with STR.",
         on("roll", "weapon:light_melee", swap={"dex": "str"}),
         ruling="The higher of the two is rolled."),
    feat("blind_sense", "major 2", "anyone", "active",
         "1 AP and 2 SP locate the known creatures within 6 hexes, with +6 against their stealth.",
         coded=True,
         ruling="It lasts until the holder's next turn starts, makes up for Blinded, and counts "
                "against Hide and Sneak. At no known distance, a creature is within 6 hexes."),
)
# fmt: on
