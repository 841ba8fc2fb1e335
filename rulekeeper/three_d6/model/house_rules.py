"""The keys of a 3d6 request's `rules`."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from rulekeeper.core.model import rules
from rulekeeper.core.model.shapes import Count, Modifier, Positive, Range, Size, Sparse, UserKey
from rulekeeper.three_d6.model.homebrew import Homebrew
from rulekeeper.three_d6.model.state import DamageClass, DamageType

Row = Annotated[tuple[Count, ...], Size(2, 2)]
Percent = Annotated[int, Range(0, 100)]
Needs = Literal["nothing", "weapon", "shield"]


@dataclass(frozen=True, kw_only=True)
class DamageTable:
    """How damage dice are read."""

    by: Annotated[
        Literal["face", "total"], "Whether each die is read and the readings added, or their sum."
    ]
    rows: Annotated[
        tuple[Row, ...],
        Size(1, 600),
        "`[stamina, body]` pairs: six by `face`; by `total`, one for each sum from 1 up, the last "
        "serving for all above.",
    ]


@dataclass(frozen=True, kw_only=True)
class Move:
    levels: int = 1
    to_hit: int = 0
    damage_class: int = 0
    needs: Needs = "nothing"
    ignore_armor: bool = False
    throws_weapon: bool = False
    ignore_shield: bool = False
    stamina: int = 0
    inflicts: str | None = None
    turns: int | None = None
    excludes: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class MoveOverride(Sparse):
    """A changed or a new move. What is left out stays as it was, or is nothing."""

    levels: Annotated[Annotated[int, Range(1, 10)] | None, "Its highest level."] = None
    to_hit: Annotated[Modifier | None, "Added to the Hit's target, for each level."] = None
    damage_class: Annotated[Modifier | None, "Added to the damage class, for each level."] = None
    needs: Annotated[Needs | None, "What it needs. A `shield` is also what it strikes with."] = None
    ignore_armor: Annotated[bool | None, "Whether it ignores armour."] = None
    throws_weapon: Annotated[bool | None, "Whether the weapon leaves the hand."] = None
    ignore_shield: Annotated[bool | None, "Whether it ignores a shield."] = None
    stamina: Annotated[Count | None, "Added to the Hit's Stamina cost, for each level."] = None
    inflicts: Annotated[UserKey | None, "The condition that it gives if the blow lands."] = None
    turns: Annotated[Positive | None, "How many turns that condition lasts."] = None
    excludes: Annotated[
        Annotated[tuple[UserKey, ...], Size(0, 20)] | None, "Moves that cannot go with it."
    ] = None


@dataclass(frozen=True, kw_only=True)
class HouseRules(rules.HouseRules):
    """The table's own values, in place of our assumptions."""

    success_at: Annotated[Modifier, "The lowest score that succeeds."] = 0
    criticals: Annotated[
        Literal["none", "natural"], "`natural` makes a 3 always succeed and an 18 always fail."
    ] = "none"
    initiative_weapon: Annotated[
        Literal["main", "better"], "Whose Initiative modifier counts, if not ambidextrous."
    ] = "main"
    initiative_ties: Annotated[
        Literal["target", "request_order"], "What breaks a tie that a natural 3 does not."
    ] = "target"
    stunned_roll_speed: Annotated[bool, "Whether all the Stunned add to the Speed Bank."] = False
    extra_action_price: Annotated[Positive, "What an extra action takes from the Speed Bank."] = 10
    extra_actions_per_round: Annotated[
        Count | None, "The most extra actions bought in a round; null for no limit."
    ] = None
    extra_action_timing: Annotated[
        Literal["any", "own_turn"], "When an extra action may be used, other than to defend."
    ] = "any"
    extra_actions_expire: Annotated[bool, "Whether unused ones are lost as the round ends."] = True
    defense_cost: Annotated[Literal["action", "free"], "What raising a guard costs."] = "action"
    guard_lasts: Annotated[
        Literal["next_turn", "one_attack"], "How long a raised guard answers attacks."
    ] = "next_turn"
    rounding: Annotated[
        Literal["down", "up", "nearest"], "How a quarter of Strength is rounded; halves go up."
    ] = "down"
    strength_per_stamina: Annotated[Positive, "Strength over this is a Hit's Stamina cost."] = 4
    miss_costs_stamina: Annotated[bool, "Whether a Hit that misses costs Stamina."] = True
    stunned_defend: Annotated[bool, "Whether all the Stunned can defend."] = False
    parry_skill: Annotated[
        Literal["carried", "any"], "`any` lets the `shield` skill count with no shield."
    ] = "carried"
    dodge_armed_modifier: Annotated[Modifier, "To dodge an armed attacker."] = -2
    dodge_effect: Annotated[
        Literal["lower", "cancel"], "Whether a successful dodge lowers the hit score or cancels it."
    ] = "lower"
    graze: Annotated[
        Literal["half", "full", "miss"], "What an effective score of exactly 0 deals."
    ] = "half"
    max_extra_strength: Annotated[Count, "The most levels of extra strength."] = 3
    extra_strength_class: Annotated[Count, "The damage classes that each level adds."] = 1
    unarmed_class_divisor: Annotated[Positive, "Strength over this is an unarmed blow's class."] = 4
    unarmed_damage_type: Annotated[DamageType, "The table of an unarmed blow."] = "impact"
    min_damage_class: Annotated[DamageClass, "The class that moves cannot take a blow below."] = 1
    damage_tables: Annotated[
        dict[DamageType, DamageTable], Size(0, 20), "Changed and new damage tables, by type."
    ] = field(default_factory=dict)
    shield_margin: Annotated[
        Modifier, "How far the hit score may pass the parry's with the shield still counting."
    ] = 2
    shield_test_score: Annotated[
        Literal["hit", "effective"], "The score that the shield rule compares with the parry's."
    ] = "hit"
    shield_on_failed_parry: Annotated[bool, "Whether a failed parry can bring the shield in."] = (
        True
    )
    shield_without_parry: Annotated[bool, "Whether the shield counts with no parry at all."] = False
    absorb_first: Annotated[Literal["stamina", "body"], "What Resilience absorbs first."] = (
        "stamina"
    )
    absorb_spillover: Annotated[
        bool, "Whether Resilience goes to the other pool once one is used up."
    ] = True
    moves: Annotated[
        dict[UserKey, MoveOverride], Size(0, 100), "Changed and new moves, by name."
    ] = field(default_factory=dict)
    off_hand_modifier: Annotated[Modifier, "To hit with the off hand, unless ambidextrous."] = -3
    stay_active_tries: Annotated[Positive, "Attempts to stay active in one round."] = 1
    stay_active_costs_action: Annotated[bool, "Whether an attempt takes an action."] = False
    damage_ends_staying_active: Annotated[bool, "Whether taking damage ends it."] = True
    recovery_base: Annotated[Count, "The Stamina that a successful Recovery restores."] = 2
    recovery_adds_score: Annotated[bool, "Whether Recovery also restores its score."] = True
    rest_body_per_day: Annotated[Count, "The Body healed by a day's rest."] = 1
    rest_body_per_day_with_care: Annotated[Count, "The Body healed by a day's rest and care."] = 2
    morale_side_percent: Annotated[Percent, "The share of a side out that makes morale due."] = 50
    morale_body_percent: Annotated[Percent, "The share of Body left that makes morale due."] = 50
    move_cells: Annotated[Annotated[int, Range(0, 50)], "The cells of one move on a map."] = 3
    move_adds_speed: Annotated[bool, "Whether a move goes as many cells farther as Speed."] = True
    free_move: Annotated[bool, "Whether each turn has one move that takes no action."] = True
    homebrew: Annotated[
        Homebrew | None, "The table's own conditions, feats, items and actions."
    ] = None
