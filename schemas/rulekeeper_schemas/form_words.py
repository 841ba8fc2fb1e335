"""What a form says for a request's field, where the API's own words would mean little to a GM.

A key is a field's name, or `Shape.field` for a class and its subclasses, which wins.
"""

from typing import Any, Final

from rulekeeper_schemas import homebrew_words

TITLES: Final = {
    # Commands
    "affected": "Near enough for homebrew",
    "threatened_by": "Who can make an Opportunity Attack",
    "distracters": "Who can Distract",
    "flankers": "Who can Flank",
    "taunters": "Who can Taunt",
    "coverers": "Who can Cover Up",
    "observers": "Who might see",
    "adjacent": "Who else is beside the attacker",
    "willing": "Who does not resist",
    "warned": "Who is spared",
    "acquainted": "Knows the target well",
    "augmentation": "Further augmentation",
    "using": "Feats to pay for",
    "modifier": "GM modifier",
    "extra": "Extra die",
    "luck": "Luck die",
    "mode": "Kind of attack",
    "push_to": "Cell to push to",
    "push_hexes": "Shifts spent on pushing",
    "pool": "Comes off",
    "command": "Action",
    "parameter": "Applies to",
    "intensified": "Does not fade",
    "stamina_penalty": "Penalty for negative Stamina",
    "no_room": "No room to dodge",
    "height": "Target's height above",
    "volume": "Portions",
    "Check.against": "Resisted with",
    "Condition.source": "Caused by",
    "Condition.custom": "A condition of your own",
    "Condition.held": "Ends with the spell",
    "Condition.earlier": "Earlier causes",
    "ConditionName.source": "Only if caused by",
    "ConditionName.custom": "A condition of your own",
    "DecreaseInitiative.to": "New Initiative",
    "Door.id": "Door",
    "StartEncounter.initiative": "Initiative already rolled",
    "WriteHistory.points": "Heroism",
    "Adjust.by": "Add, or take away with a minus",
    "Adjust.set": "Set to",
    # Sheets
    "hidden": "Numbers hidden from players",
    "withheld": "Withheld from players",
    "rolls": "Dice",
    "primary": "Primary attribute",
    "trained": "Trained skills",
    "template": "Foe from the bestiary",
    "bash_class": "Damage class of a bash",
    "Fighter.actions": "Actions left",
    "Fighter.dropped": "Dropped weapons",
    "Item.shield": "Shield Block bonus",
    "Item.component": "Spell component",
    "Weapon.initiative": "Initiative modifier",
    "Weapon.parry": "To parry",
    # Simulations
    "first_fight": "Fights to skip",
    "max_rounds": "Most rounds in a fight",
    # House rules
    "HouseRules.height": "Height on a ranged attack",
    "crit_dice": "Dice that can crit",
    "thrown_unequips": "A thrown weapon leaves the hand",
    "disarm_against": "Disarm is resisted with",
    "disarm_unequips": "Disarm takes the weapon",
    "distract_stat": "Distract rolls",
    "distract_against": "Distract is resisted with",
    "drag_checks": "Drag Grappler checks",
    "inspire_pool": "Inspire restores",
    "costs_take_last_point": "A cost can take the last point",
    "grapple_ends_with_source": "A grapple ends when the grappler falls",
    "unconscious_defend": "The Unconscious roll to defend",
    "failed_karma": "If Karmic Resistance fails",
    "heroic_dice": "Extra and Luck dice are for",
    "rest_ends_custom_conditions": "A rest ends your own conditions",
    "channel_stat": "Channelling rolls",
    "channelers": "Who can channel",
    "pass_allies": "Moves can cross allies",
    "flank_geometry": "Where a flanker stands",
    "initiative_weapon": "Weapon that counts for Initiative",
    "stunned_roll_speed": "The Stunned add to their Speed Bank",
    "stunned_defend": "The Stunned can defend",
    "extra_strength_class": "Damage classes for each extra strength",
    "unarmed_class_divisor": "Strength for each unarmed damage class",
    "min_damage_class": "Lowest damage class",
    "dodge_armed_modifier": "To dodge an armed attacker",
    "shield_test_score": "Score that the shield is tested against",
    "absorb_first": "Resilience absorbs first",
    "absorb_spillover": "Spare Resilience absorbs the other damage",
    "recovery_base": "Stamina from a Recovery",
    "morale_side_percent": "Morale is due at (% of the side out)",
    "morale_body_percent": "Morale is due at (% of Body left)",
    "move_cells": "Cells in a move",
    "DamageTable.by": "Read by",
}

_SOURCES: Final = {"text": "As in the author's text", "code": "As in the author's app"}
CHOICES: Final = {
    "rolls": {"auto": "Rolled for it", "ask": "Real dice"},
    "Combatant.reactions": {"auto": "Automatic"},
    "initiative_ties": {
        "modifier": "Higher modifier",
        "target": "Higher target",
        "request_order": "Who was added first",
    },
    "crit_dice": {"valid": "Valid dice", "all": "All dice"},
    "disarm_against": {"better": "The better of the two"},
    "failed_karma": {"first_stands": "The first roll stands", "replaces": "It replaces the first"},
    "heroic_dice": {"any": "Any check", "active": "Active checks"},
    "spell_focus_limit": {"ap": "Its AP", "twice_ap": "Twice its AP"},
    "poison_cloud_price": _SOURCES,
    "HouseRules.height": _SOURCES,
    "hazard_resistance": {"listed": "As each spell lists"},
    "channel_stat": {"primary": "The primary attribute"},
    "channelers": {"feats": "Those with its feats", "mystics": "Mystics too"},
    "initiative_weapon": {"main": "The main hand's", "better": "The better one"},
    "extra_action_timing": {"any": "At any time", "own_turn": "In one's own turn"},
    "defense_cost": {"action": "An action", "free": "Nothing"},
    "guard_lasts": {"next_turn": "Until the next turn", "one_attack": "For one attack"},
    "dodge_effect": {"lower": "Lowers the hit score", "cancel": "Cancels the hit"},
    "shield_test_score": {"hit": "The hit score", "effective": "The effective score"},
}

_BY_MAP: Final = "From the map, if any"
BLANKS: Final = {
    "cover": _BY_MAP,
    "unseen": _BY_MAP,
    "no_room": _BY_MAP,
    "extra": "None",
    "primary": "None",
    "guard": "None",
    "mode": "First that suits",
    "armed_opponent": "As the attack is",
    "shifts": "As the edition",
    "crit_dice": "As the edition",
    "Settings.hidden": "No change",
    "Settings.withheld": "No change",
    "Settings.dead": "No change",
    "against": "Body",
    "Channel.against": "Nothing",
    "Check.against": "Nothing",
}
"""What it means to choose nothing."""

HELP: Final = {
    "hidden": "Players see it, but not its points or its dice.",
    "rolls": "Whether its dice are rolled for it, or at the table.",
    "affected": "Who is in an area, or near enough, for homebrew. With none ticked, the map says.",
    "targets": "Several targets.",
    "target": "Who it is aimed at.",
    "Escape.target": "The grappler, if not the one who caused Immobilized.",
    "weapon": "The weapon that it uses.",
    "Weapon.skill": "The skill that it is used with.",
    "Shield.skill": "The skill that it is used with.",
    "components": "With none ticked, the best that can be used of each kind.",
    "initiative_ties": "What breaks a tie that the game's own rule leaves.",
    "drag_checks": "Whether one check serves for the whole drag.",
    "Combatant.name": "What the log calls it.",
    "Combatant.counters": "A counter that is not listed here is at its start.",
    "Weapon.name": "What the log calls it.",
    "Shield.name": "A homebrew item's name gives it that item's effects.",
    "Fighter.equipment": "What it carries.",
    "Condition.source": "Who or what caused it.",
    "StartEncounter.initiative": "Whoever is not listed here rolls.",
}
"""In place of a description that is written for programs."""

KEYWORDS: Final[dict[str, dict[str, Any]]] = {
    "title": TITLES | homebrew_words.TITLES,
    "x-labels": CHOICES | homebrew_words.CHOICES,
    "x-blank": BLANKS | homebrew_words.BLANKS,
    "x-help": HELP | homebrew_words.HELP,
    "x-names": homebrew_words.NAMES,
    "x-value-names": homebrew_words.VALUE_NAMES,
}


def form_words(shape: type, field: str) -> dict[str, Any]:
    """The keywords to add to that field's JSON Schema."""
    keys = [*(f"{kind.__name__}.{field}" for kind in shape.__mro__), field]
    return {
        keyword: table[key]
        for keyword, table in KEYWORDS.items()
        if (key := next((each for each in keys if each in table), None))
    }
