"""A game's actions, conditions, equipment, house-rule keys and rules, as data."""

from typing import Any

from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.game.helpful import is_helpful
from rulekeeper.core.game.tactics import names_under
from rulekeeper.core.game.vocabulary_entry import vocabulary_entry
from rulekeeper.core.model.catalogue import (
    Catalogue,
    Entry,
    HouseRuleEntry,
    TacticsEntry,
)
from rulekeeper.core.model.rules import HouseRules
from rulekeeper.core.model.serialization import slots_of, to_json
from rulekeeper.core.model.tactics import STYLES, SUMMARIES, TACTICIAN_KEYS, WITHOUT_TACTIC
from rulekeeper.core.names import title


def entry(game: AnyGame, name: str, rule: str, label: str | None = None) -> Entry:
    return {
        "name": name,
        "label": label or title(name),
        "rule": rule,
        "origin": game.origin(rule),
        "summary": game.rules[rule].summary,
    }


def catalogue(game: AnyGame) -> Catalogue:
    return {
        "system": game.id,
        "name": game.name,
        "die_sides": game.die_sides,
        "pools": list(game.pools),
        "commands": [name for name in game.command_handlers if game.has_command(name)],
        **game.entries(),
        "feats": [
            {
                **entry(game, row.name, row.rule, row.label),
                "kind": row.kind,
                "applies": row.applies,
                "effects": to_json(row.effects),
            }
            for row in game.feats.values()
        ],
        "vocabulary": vocabulary_entry(game),
        "conditions": [
            {
                **entry(game, row.name, row.rule),
                "derived": row.derived,
                "helpful": is_helpful(game, row),
                "ranked": row.ranked,
                "effects": to_json(row.effects),
            }
            for row in game.conditions.values()
        ],
        "counters": [
            {
                **entry(game, name, f"counter.{name}"),
                "max": counter.max,
                "start": counter.at_start,
                "refills": counter.refills,
            }
            for name, counter in game.counters.items()
        ],
        "zones": [
            {**entry(game, name, row.source.rule), "effects": to_json(row.effects)}
            for name, row in game.zones.items()
        ],
        "damage_types": list(game.damage_types),
        "bestiary": [foe.entry() for foe in game.bestiary.values()],
        "house_rules": _house_rules(game),
        "rules": [
            {"id": r.id, "origin": game.origin(r.id), "summary": r.summary, "keys": list(r.keys)}
            for r in game.rules.values()
        ],
        "tactics": _tactics(game),
        "reaction_tactic": game.reaction_tactic,
        "turn_tactic": game.turn_tactic,
    }


def _tactics(game: AnyGame) -> TacticsEntry:
    names = {key: sorted(set(names_under(game, key))) for key in ("never", "only", "first")}
    names["moves"] = list(names_under(game, "moves"))

    def usable(key: str, value: Any) -> Any:
        """A style may name actions of the other game, which a request could not repeat."""
        return [n for n in value if n in names[key]] if key in names else value

    return {
        "bases": [
            {
                "name": base,
                "label": title(base),
                "summary": summary,
                "settings": {key: usable(key, held) for key, held in STYLES.get(base, {}).items()},
                "refuses": list(TACTICIAN_KEYS) if base == "basic" else [],
            }
            for base, summary in SUMMARIES.items()
        ],
        "names": names,
        "unset": WITHOUT_TACTIC,
    }


def _house_rules(game: AnyGame) -> list[HouseRuleEntry]:
    entries: list[HouseRuleEntry] = []
    for slot in slots_of(game.shapes[HouseRules]):
        governed = [
            rule
            for rule in game.rules.values()
            if any(key.partition(".")[0] == slot.key for key in rule.keys)
        ]
        entries.append(
            {
                "key": slot.key,
                "default": to_json(game.defaults.get(slot.key, slot.default)),
                "description": slot.markers[-1],
                "rules": [rule.id for rule in governed],
                "assumed": {rule.origin for rule in governed} == {"assumed"},
            }
        )
    return entries
