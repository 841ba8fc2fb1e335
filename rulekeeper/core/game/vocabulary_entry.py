"""The words that homebrew is written in, as the catalogue lists them for an editor's forms."""

from collections.abc import Collection, Mapping
from typing import Final

from rulekeeper.core.effects.vocabulary import multipliers, stored_conditions
from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.model.catalogue import VocabularyEntry
from rulekeeper.core.model.map import ZONE_KINDS
from rulekeeper.core.names import title

_TAG_LABELS: Final = {
    "action": "The bearer's action is",
    "against": "The other party's action is",
    "aimed_at": "The other party aims at",
    "attack": "The bearer's attack is",
    "cast": "The bearer's casting is",
    "damage": "The damage type is",
    "during": "It is during",
    "feat": "The bearer has the feat",
    "full": "The bearer's counter is full",
    "gained": "The condition gained is",
    "gave": "The bearer has made the other party",
    "half": "The bearer is at half or less of",
    "has": "The bearer has, of a counter",
    "hurt": "The bearer has lost some",
    "item": "The item handled is",
    "move": "The Hit has the move",
    "pool": "The damage is to",
    "rest": "The rest is",
    "result": "The result is",
    "roll": "The roll is",
    "school": "The spell's school is",
    "self": "The bearer is",
    "skill": "The skill is",
    "spell": "The spell is",
    "stat": "The stat rolled is",
    "target": "The other party is",
    "target_feat": "The other party has the feat",
    "target_half": "The other party is at half or less of",
    "target_has": "The other party has, of a counter",
    "target_is": "To the bearer, the other party is",
    "target_size": "The other party's size is",
    "trait": "The action has the trait",
    "using": "The bearer has chosen to use",
    "weapon": "The weapon is",
    "weapon_trait": "The weapon has the trait",
    "with": "The bearer strikes with",
    "within": "The other party is within so many cells",
}
_LABELS: Final = {
    "any": "Any action",
    "absorbed": "Damage absorbed",
    "dealt": "Damage dealt",
    "item_sp": "An item that costs SP",
    "kept_fp": "FP that Rage leaves",
    "parameter": "The one that it applies to",
    "self": "The bearer",
    "source": "Whoever caused this",
}


def _names(game: AnyGame) -> Mapping[str, Collection[str]]:
    words, stored = game.vocabulary, [row for row in game.conditions.values() if not row.derived]
    own = [row for row in stored if row.origin == "house"]
    return {
        "action_costs": game.cost_pools,
        "actions": [action["name"] for action in game.entries()["actions"]],
        "aura_conditions": [row.name for row in own if not (row.ranked or row.aura)],
        "blocked_traits": (*words.traits, "any"),
        "conditions": [name for name in stored_conditions(game) if name in game.conditions],
        "copyable_actions": (),
        "costs": game.cost_pools,
        "counters": game.counters,
        "damage_types": game.damage_types,
        "feats": [name for name, row in game.feats.items() if row.origin != "house"],
        "free_actions": game.free_action_names(),
        "multipliers": multipliers(game),
        "points": words.cost_pools,
        "pools": game.pools,
        "ranked_conditions": [row.name for row in stored if row.ranked],
        "stand_in_stats": (*words.stats, *game.stat_stand_ins),
        "stats": words.stats,
        "traits": words.traits,
        "zones": (*ZONE_KINDS, *game.zones),
        **game.homebrew_names(),
    }


def vocabulary_entry(game: AnyGame) -> VocabularyEntry:
    words = game.vocabulary
    return {
        "triggers": [
            {
                "name": name,
                "summary": trigger.summary,
                "operations": trigger.verbs(game.operations),
                "figures": list(trigger.figures),
                "tags": [k for k, tag in words.tags.items() if tag.needs in (None, *trigger.has)],
            }
            for name, trigger in words.triggers.items()
        ],
        "tags": [
            {
                "kind": kind,
                "label": _TAG_LABELS.get(kind) or title(kind),
                "summary": tag.summary,
                "values": list(tag.values(game)) if tag.values else None,
            }
            for kind, tag in words.tags.items()
        ],
        "figures": dict(words.figures),
        "traits": list(words.traits),
        "consequences": [verb for verb, kind in game.operations.items() if kind.is_consequence],
        "names": {name: list(listed) for name, listed in _names(game).items()},
        "labels": dict(_LABELS),
    }
