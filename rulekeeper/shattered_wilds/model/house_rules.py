"""The keys of a Shattered Wilds request's `rules`."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from rulekeeper.core.model import rules
from rulekeeper.core.model.shapes import Count, Modifier, Positive, Range, Size, Sparse, UserKey
from rulekeeper.shattered_wilds.model.homebrew import Homebrew
from rulekeeper.shattered_wilds.model.stats import Stat

EditionName = Literal["2025-07", "2026-02"]
ShiftScale = Literal["flat", "widening"]
CritDice = Literal["valid", "all"]


@dataclass(frozen=True, kw_only=True)
class ActionOverride(Sparse):
    """New numbers for one action or reaction."""

    ap: Annotated[Annotated[int, Range(0, 4)] | None, "Its AP cost."] = None
    dc: Annotated[Modifier | None, "The DC of its check."] = None
    bonus: Annotated[Modifier | None, "What it adds to its roll."] = None


@dataclass(frozen=True, kw_only=True)
class HouseRules(rules.HouseRules):
    """The edition, and the table's departures from it."""

    edition: Annotated[EditionName, "The combat chapter, or the author's release 0.2.15."] = (
        "2025-07"
    )
    shifts: Annotated[
        ShiftScale | None,
        "`flat` gives a Shift for every 6 of excess; `widening` at 6, 18, 36 and so on. "
        "Null follows the edition.",
    ] = None
    crit_dice: Annotated[
        CritDice | None, "Which dice can crit: `valid` ones or `all`. Null follows the edition."
    ] = None
    actions: Annotated[
        dict[UserKey, ActionOverride], Size(0, 100), "New `ap`, `dc` or `bonus` by action name."
    ] = field(default_factory=dict)
    initiative_ties: Annotated[
        Literal["modifier", "request_order"], "What breaks a tie that `player` does not."
    ] = "modifier"
    surprised_ap: Annotated[int, Range(0, 4), "The AP that the surprised start with."] = 0
    thrown_unequips: Annotated[bool, "Whether a thrown weapon is no longer equipped."] = True
    armor_stacks: Annotated[bool, "Whether all worn armour adds up, or only the best counts."] = (
        True
    )
    disarm_against: Annotated[
        Literal["better", "muscles", "finesse"], "The skill that resists Disarm."
    ] = "better"
    disarm_unequips: Annotated[bool, "Whether Disarm unequips the weapon."] = True
    flanks_stack: Annotated[bool, "Whether each further flanker adds the bonus again."] = False
    distract_stat: Annotated[Stat, "The stat that Distract rolls."] = "speechcraft"
    distract_against: Annotated[Stat, "The stat that resists Distract."] = "tenacity"
    reactions_interrupt: Annotated[
        bool, "Whether a reaction that fells or distracts the actor ends the action."
    ] = True
    drag_checks: Annotated[
        Literal["once", "each_hex"], "How often Drag Grappler checks; later hexes add `@id.hex_2`."
    ] = "once"
    attack_ends_concealment: Annotated[bool, "Whether attacking gives the hidden away."] = True
    inspire_pool: Annotated[
        Literal["vp", "fp", "sp"], "What Inspire restores in edition 2025-07."
    ] = "sp"
    inspire_points: Annotated[Count, "How much Inspire restores in edition 2025-07."] = 1
    focus_while_distracted: Annotated[bool, "Whether the Distracted may Focus."] = True
    costs_take_last_point: Annotated[bool, "Whether a cost may empty VP, FP or SP."] = True
    grapple_ends_with_source: Annotated[
        bool, "Whether a grapple ends when the grappler falls or leaves."
    ] = True
    prone_after_incapacitated: Annotated[
        bool, "Whether someone who is no longer Incapacitated is Prone."
    ] = True
    unconscious_defend: Annotated[
        bool, "Whether the Unconscious roll their passive side; if not, it is the modifiers alone."
    ] = True
    failed_karma: Annotated[
        Literal["first_stands", "replaces"],
        "Which roll sets the Shifts when Karmic Resistance fails too (2026-02).",
    ] = "first_stands"
    demoralize_range: Annotated[
        Positive, "The hexes that Demoralize carries before each -3 (2026-02)."
    ] = 10

    heroic_dice: Annotated[
        Literal["any", "active"], "Which checks the Extra and Luck dice can be bought for."
    ] = "any"
    rest_ends_custom_conditions: Annotated[
        bool, "Whether a rest also ends a custom condition that has no duration."
    ] = False
    spell_focus_bonus: Annotated[Modifier, "What each FP after a spell's first adds."] = 1
    spell_focus_limit: Annotated[
        Literal["ap", "twice_ap"], "The most FP in a spell. With `twice_ap` a ritual has no limit."
    ] = "ap"
    spell_needs_component: Annotated[bool, "Whether a spell with no component is refused."] = True
    spell_components: Annotated[
        Literal["by_class", "any"], "Which equipped items a caster may use as components."
    ] = "by_class"
    rituals_in_encounter: Annotated[bool, "Whether a ritual can be cast in an encounter."] = False
    poison_cloud_price: Annotated[
        Literal["code", "text"], "Poison Cloud is -6 and -3 a hex, or by the text -4 and -4 a hex."
    ] = "code"
    permanent_transmutation: Annotated[Modifier, "The modifier of Mend Object."] = -12
    hazard_resistance: Annotated[
        Literal["listed", "resilience"], "What resists Rock Smash and the two spells of flame."
    ] = "listed"
    channel_stat: Annotated[Literal["div", "primary"], "What channelling rolls."] = "div"
    channelers: Annotated[
        Literal["feats", "mystics"],
        "Who can channel: holders of its feats, or also all with a primary attribute of the Soul.",
    ] = "feats"
    homebrew: Annotated[
        Homebrew | None, "The table's own conditions, feats, items and actions."
    ] = None
    range_increment: Annotated[
        Literal["half", "whole"], "How much of a weapon's range each further -3 covers."
    ] = "half"
    height: Annotated[
        Literal["text", "code"],
        "Height on a ranged attack (2026-02): 1 for every 2 levels, or 3 for each level.",
    ] = "text"
    pass_allies: Annotated[bool, "Whether a move on a map can cross a standing ally."] = True
    unarmed_threatens: Annotated[bool, "Whether bare hands threaten, on a map."] = True
    flank_geometry: Annotated[
        Literal["opposite", "wide", "any"],
        "Where a flanker stands: opposite the attacker, 120 degrees or more round, or anywhere.",
    ] = "opposite"
    wall_cover: Annotated[bool, "Whether standing next to a wall on a map is lesser cover."] = True
