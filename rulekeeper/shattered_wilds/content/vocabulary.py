"""The words that Shattered Wilds' effects are written in."""

from typing import Any, Final, get_args

from rulekeeper.core.effects.situation import Situation
from rulekeeper.core.effects.vocabulary import (
    FIGURES,
    SHARED_TAGS,
    SHARED_TRIGGERS,
    STANCES,
    Part,
    TagKind,
    Trigger,
    Vocabulary,
)
from rulekeeper.core.names import match
from rulekeeper.core.text.sentences import field_name
from rulekeeper.shattered_wilds.actions.attacks import Attack
from rulekeeper.shattered_wilds.magic.casting import Cast
from rulekeeper.shattered_wilds.model.edition import COST_POOLS
from rulekeeper.shattered_wilds.model.equipment import AttackKind
from rulekeeper.shattered_wilds.model.spells import School
from rulekeeper.shattered_wilds.model.state import BodySize
from rulekeeper.shattered_wilds.model.stats import PARENT, SKILLS_OF
from rulekeeper.shattered_wilds.rules.action import WildsAction

_BLOCKED_BY_CONDITIONS: Final = ("concentrate", "channel", "speech", "movement", "evasion")
_TERRAIN_TRAITS: Final = ("ignores_terrain", "ignores_vegetation")
TRAITS: Final = (*_BLOCKED_BY_CONDITIONS, "melee", "leaves", "anytime", *_TERRAIN_TRAITS)
_WEAPON_KINDS: Final = (*get_args(AttackKind), "shield_bash", "spell")
_WEAPONS: Final = (*_WEAPON_KINDS, "melee_spell", "melee", "missile", "item")
_CAST_FACTS: Final = (
    *("standard", "augmented", "further_augmented", "damaging", "one_target", "clear_view"),
    *("acquainted", "focus", "blessing", "item_sp"),
)
_PURPOSES: Final = ("attack", "check", "defense", "initiative", "shrug_off", "karmic_resistance")
_ROLL_FACTS: Final = ("cast", "active", "passive", "sight", "attack_defense", "body_defense")
_TRAIT_CHANGES: Final = ("add_trait", "remove_trait")

_TRIGGERS: Final = {
    "always": Trigger(
        "At all times.",
        (),
        ("block", "prevent", *STANCES, *FIGURES),
        ("movement", "influence_range", "influence_factor"),
    ),
    "declare": Trigger(
        "The bearer names an action, before its weapon and targets are checked.",
        ("action",),
        (*_TRAIT_CHANGES, *FIGURES),
        ("targets",),
    ),
    "action": Trigger(
        "The bearer's action, reaction or bought die is about to be paid for.",
        ("other", "action"),
        ("bonus", "pay_with", *_TRAIT_CHANGES, *FIGURES),
        (*COST_POOLS, "attack_ap", "attacks", "range", "cover", "dc", "kept_fp", "attune"),
    ),
    "roll": Trigger(
        "The bearer's roll is put together.",
        ("other", "action", "against", "roll"),
        ("bonus", "swap"),
        has_consequences=True,
    ),
    "hit": Trigger(
        "The bearer's attack has hit, and has yet to deal its damage.",
        ("other", "action", "roll", "outcome"),
        FIGURES,
        ("damage",),
    ),
    "take_damage": Trigger(
        "The bearer is about to take damage, before Shrug Off.",
        ("other", "against", "damage"),
        (*FIGURES, "absorb"),
        ("damage",),
    ),
    "concentration_broken": Trigger(
        "The bearer is newly Distracted, and has a spell or an action to lose by it.",
        (),
        FIGURES,
        ("concentration",),
    ),
    **SHARED_TRIGGERS,
}
_FIGURES: Final = {
    **{pool: f"The action's cost in {field_name(pool)}." for pool in COST_POOLS},
    "attack_ap": "The AP of the attack itself, also within a Charge or an Opportunity Attack.",
    "attacks": "How many times the attack is made, one after the other; at most 5.",
    "range": "The range of a ranged weapon.",
    "cover": "The target's cover from a ranged weapon, from 0 for none to 3 for greater.",
    "kept_fp": "The FP that Rage leaves; 1 to start with.",
    "dc": "The action's own DC.",
    "targets": "The most targets of an attack. They meet one roll.",
    "influence_range": "The bearer's Influence Range.",
    "influence_factor": "What Influence Range is then multiplied by; 1 to start with.",
    "concentration": "Above 0, the bearer loses nothing.",
    "attune": "Above 0, an Attunement check may give back the SP that an item costs.",
    "damage": "The points of damage.",
    "movement": "The bearer's Movement, which stays at least 1.",
}


def _tags_of(action: Any) -> tuple[str, ...]:
    """A reaction is passed as a bare `ActionRow`, which has no tags."""
    return action.tags if isinstance(action, WildsAction) else ()


def _is_own_weapon(situation: Situation, kind: str) -> bool:
    action = situation.action
    if kind != "parameter":
        return f"weapon:{kind}" in _tags_of(action)
    item = action.mode.item if isinstance(action, Attack) else None
    return item is not None and item.id == situation.parameter


def _has_weapon_trait(situation: Situation, trait: str) -> bool:
    action = situation.action
    return isinstance(action, Attack) and match(trait, action.mode.traits) is not None


def _is_against(situation: Situation, what: str) -> bool:
    action = situation.against
    return action is not None and (what in action.names or f"weapon:{what}" in _tags_of(action))


def _is_spell(situation: Situation, name: str) -> bool:
    named = situation.parameter if name == "parameter" else name
    return match(f"spell:{named}", _tags_of(situation.action)) is not None


def _is_cast(situation: Situation, fact: str) -> bool:
    action = situation.action
    if fact == "item_sp":
        return isinstance(action, WildsAction) and action.item_sp > 0
    return f"cast:{fact}" in _tags_of(action)


def _is_attack(situation: Situation, fact: str) -> bool:
    action, other = situation.action, situation.other
    if fact == "paid_for":
        return isinstance(action, Attack) and action.pays_attack_ap
    return isinstance(action, Attack | Cast) and other is not None and action.aimed_at == other.id


def _is_skill(situation: Situation, training: str) -> bool:
    stats = (fact.removeprefix("stat:") for fact in situation.facts if fact.startswith("stat:"))
    skill = next((stat for stat in stats if PARENT.get(stat) in SKILLS_OF), None)
    return skill is not None and (skill in situation.bearer.trained) == (training == "trained")


def _is_of_size(situation: Situation, relation: str) -> bool:
    if situation.other is None:
        return False
    own, theirs = (get_args(BodySize).index(w.size) for w in (situation.bearer, situation.other))
    return relation == ("same" if own == theirs else "larger" if theirs > own else "smaller")


def _is_result(situation: Situation, result: str) -> bool:
    outcome = situation.outcome
    if outcome is None:
        return False
    if result in ("success", "failure"):
        return outcome.success is (result == "success")
    return bool(outcome.crit if result == "crit" else outcome.shifts)


def _one_of(values: tuple[str, ...], summary: str, test: Any, needs: Part) -> TagKind:
    """A kind of tag whose values exclude one another."""
    return TagKind(summary, lambda _: values, test, needs, values)


_TAGS: Final = {
    **SHARED_TAGS,
    "trait": TagKind(
        "The bearer's own action has this trait. `melee` marks one that cannot be ranged. The two "
        "that ignore terrain count only if they are given on `declare`.",
        lambda _: TRAITS,
        lambda s, trait: s.action is not None and trait in s.action.traits,
        "action",
    ),
    "weapon": TagKind(
        "The bearer attacks with this kind of weapon. `melee` and `missile` cover several kinds, "
        "`item` is any but a fist, a shield or a spell, and `parameter` is the item named there.",
        lambda _: (*_WEAPONS, "parameter"),
        _is_own_weapon,
        "action",
        _WEAPON_KINDS,
    ),
    "weapon_trait": TagKind(
        "The bearer's weapon has this trait.", None, _has_weapon_trait, "action"
    ),
    "against": TagKind(
        "The other party's action is this one, or is made with this kind of weapon.",
        lambda game: (*game.action_names, *_WEAPONS),
        _is_against,
        "against",
    ),
    "roll": TagKind(
        "The roll has this purpose, or is `active` or `passive`, needs `sight`, meets an attack "
        "(`attack_defense`), or is `body_defense`.",
        lambda _: (*_PURPOSES, *_ROLL_FACTS),
        needs="roll",
        exclusive=_PURPOSES,
    ),
    "stat": TagKind("The roll is of this stat.", lambda _: PARENT, needs="roll"),
    "skill": _one_of(
        ("trained", "untrained"),
        "The roll, or the one that a die is bought for, is of a skill that is `trained`, or one "
        "that is `untrained`.",
        _is_skill,
        "action",
    ),
    "attack": TagKind(
        "The bearer's attack is `aimed`, or its AP are `paid_for` and no part of another action's.",
        lambda _: ("aimed", "paid_for"),
        _is_attack,
        "action",
    ),
    "item": TagKind(
        "The item that the bearer draws, sheathes, loads or hones has this kind of attack.",
        lambda _: get_args(AttackKind),
        lambda s, kind: f"item:{kind}" in _tags_of(s.action),
        "action",
    ),
    "target_size": _one_of(
        ("smaller", "same", "larger"),
        "The other party is `smaller` than the bearer, the `same` size, or `larger`.",
        _is_of_size,
        "other",
    ),
    "spell": TagKind(
        "The bearer casts this spell, or the one that the feat's `parameter` names.",
        lambda game: (*game.spells, "parameter"),
        _is_spell,
        "action",
    ),
    "school": _one_of(
        get_args(School),
        "The spell that the bearer casts or resists is of this school.",
        lambda s, school: f"school:{school}" in _tags_of(s.action) + _tags_of(s.against),
        "other",
    ),
    "cast": TagKind(
        "The bearer's spell is `standard` (2 AP and 1 FP), is `augmented` at all or by the caster "
        "(`further_augmented`), is `damaging`, has `one_target` that is in `clear_view` or "
        "`acquainted`, or uses a `focus`. Or a channel is a `blessing`, or an item costs SP "
        "(`item_sp`).",
        lambda _: _CAST_FACTS,
        _is_cast,
        "action",
    ),
    "result": TagKind(
        "The action was a `success` or a `failure`, had a `crit`, or earned a `shift`.",
        lambda _: ("success", "failure", "crit", "shift"),
        _is_result,
        "outcome",
        ("success", "failure"),
    ),
}

VOCABULARY: Final = Vocabulary(
    _TRIGGERS,
    _TAGS,
    _FIGURES,
    TRAITS,
    tuple(PARENT),
    COST_POOLS,
    ("rank", "shift"),
    checks_have_dc=True,
)
