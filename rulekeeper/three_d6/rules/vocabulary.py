"""The words that the 3d6 game's effects are written in."""

from typing import Any, Final

from rulekeeper.core.effects.situation import Situation
from rulekeeper.core.effects.vocabulary import (
    FIGURES,
    SHARED_TAGS,
    SHARED_TRIGGERS,
    STANCES,
    TagKind,
    Trigger,
    Vocabulary,
)
from rulekeeper.core.names import match
from rulekeeper.core.text.sentences import field_name
from rulekeeper.three_d6.model.dice import BEST_ROLL, WORST_ROLL
from rulekeeper.three_d6.model.state import STATS

COST_POOLS: Final = ("stamina", "body", "speed_bank")
ACTION_NAMES: Final = (
    *("hit", "attack", "parry", "dodge", "defense"),
    *("recovery", "stay_active", "pick_up", "other", "check", "area", "move", "door"),
)
_TRAITS: Final = (
    "attack",
    "defense",
    "parry",
    "dodge",
    "recovery",
    "stay_active",
    "extra_action",
    "move",
    "door",
)
_PURPOSES: Final = ("attack", "defense", "check", "initiative", "recovery", "willpower")
_HANDS: Final = ("weapon", "off_hand", "shield", "unarmed", "natural")

_TRIGGERS: Final = {
    "always": Trigger(
        "At all times.", (), ("block", "prevent", *STANCES, *FIGURES), ("armor", "speed")
    ),
    "action": Trigger(
        "The bearer's action, check or defence is about to be paid for.",
        ("other", "action", "against"),
        ("bonus", "pay_with", *FIGURES),
        COST_POOLS,
    ),
    "roll": Trigger(
        "The target of the bearer's 3d6 roll is put together.",
        ("other", "action", "against", "roll"),
        ("bonus", "swap"),
        has_consequences=True,
    ),
    "hit": Trigger(
        "The bearer's blow has landed, and its damage dice are yet to be rolled.",
        ("other", "action", "roll", "outcome"),
        FIGURES,
        ("damage_class",),
    ),
    "take_damage": Trigger(
        "The bearer is about to take damage, after Resilience.",
        ("other", "against", "damage"),
        (*FIGURES, "absorb"),
        ("stamina_damage", "body_damage"),
    ),
    **SHARED_TRIGGERS,
}
_FIGURES: Final = {
    **{pool: f"The action's cost in {field_name(pool)}." for pool in COST_POOLS},
    "armor": "The Resilience of the bearer's armour.",
    "speed": "The Speed that the bearer banks each round.",
    "damage_class": "The number of damage dice, which stays at least 1.",
    "stamina_damage": "The damage to Stamina.",
    "body_damage": "The damage to Body.",
}


def _is_struck_with(action: Any, hand: str) -> bool:
    if action is None or action.mode is None:
        return False
    return bool(action.mode.hand != "unarmed" if hand == "armed" else action.mode.hand == hand)


def _uses_skill(situation: Situation, skill: str) -> bool:
    mode = situation.action and situation.action.mode
    return bool(mode and match(skill, (mode.skill,)))


def _is_against(situation: Situation, what: str) -> bool:
    action = situation.against
    return action is not None and (what in action.names or _is_struck_with(action, what))


def _is_result(situation: Situation, result: str) -> bool:
    outcome = situation.outcome
    if result in ("success", "failure"):
        return outcome.success is (result == "success")
    if result == "graze":
        return bool(outcome.graze)
    return bool(outcome.roll == (BEST_ROLL if result == "crit" else WORST_ROLL))


_TAGS: Final = {
    **SHARED_TAGS,
    # Becoming Stunned or Unconscious counts too.
    "gained": SHARED_TAGS["gained"]._replace(values=lambda game: game.conditions),
    "with": TagKind(
        "The bearer strikes with this. `natural` is an action with its own damage class, and "
        "`armed` is anything but `unarmed`.",
        lambda _: (*_HANDS, "armed"),
        lambda s, hand: _is_struck_with(s.action, hand),
        "action",
        _HANDS,
    ),
    "skill": TagKind("The bearer strikes with this skill.", None, _uses_skill, "action"),
    "move": TagKind(
        "The bearer's Hit has this move.",
        lambda game: game.moves,
        lambda s, move: s.action is not None and move in s.action.move_names,
        "action",
    ),
    "against": TagKind(
        "The other party's action is this one, or is struck with this.",
        lambda game: (*game.action_names, *_HANDS, "armed"),
        _is_against,
        "against",
    ),
    "roll": TagKind("The roll has this purpose.", lambda _: _PURPOSES, None, "roll", _PURPOSES),
    "stat": TagKind("The roll is against this stat.", lambda _: STATS, None, "roll", STATS),
    "result": TagKind(
        "The action was a `success`, a `failure` or a `graze`, or rolled a 3 (`crit`) or an 18 "
        "(`fumble`).",
        lambda _: ("success", "failure", "graze", "crit", "fumble"),
        _is_result,
        "outcome",
        ("success", "failure"),
    ),
}

VOCABULARY: Final = Vocabulary(
    _TRIGGERS, _TAGS, _FIGURES, _TRAITS, STATS, COST_POOLS, ("rank", "score")
)
