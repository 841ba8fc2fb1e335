"""A game's actions, conditions, equipment, house-rule keys and rules, as data."""

from typing import Annotated, Any, TypedDict

from rulekeeper.core.game import AnyGame
from rulekeeper.core.layout import plain, slots_of
from rulekeeper.core.names import title
from rulekeeper.core.rules import HouseRules, Origin

Cost = Annotated[dict[str, int], "What it costs, by field, such as `ap`. Free parts are left out."]


class Entry(TypedDict):
    name: Annotated[str, "Its name in requests."]
    label: Annotated[str, "Its name for people."]
    rule: Annotated[str, "The id of its rule."]
    origin: Annotated[Origin, "Where that rule comes from."]
    summary: Annotated[str, "What it does."]


class ActionEntry(Entry):
    """Something that a combatant can do."""

    kind: Annotated[str, "Its group, such as `attack` or `reaction`."]
    command: Annotated[bool, "Whether it is a command's `type`, rather than only an answer."]
    cost: Cost
    traits: Annotated[list[str], "Such as `concentrate` or `melee`."]
    dc: Annotated[int | None, "The DC of its check, if that is fixed."]
    bonus: Annotated[int, "What it adds to its roll."]


class ConditionEntry(Entry):
    """One of the game's conditions."""

    derived: Annotated[bool, "Whether it follows from points, and so cannot be added or removed."]
    ranked: Annotated[bool, "Whether it has a `rank`."]


class HouseRuleEntry(TypedDict):
    """A key of a request's `rules`."""

    key: Annotated[str, "The key."]
    default: Annotated[Any, "Its value when it is left out."]
    description: Annotated[str, "What it changes."]
    rules: Annotated[list[str], "The ids of the rules that it changes."]
    assumed: Annotated[bool, "Whether those are our assumptions."]


class RuleEntry(TypedDict):
    """A rule that events and refusals cite."""

    id: Annotated[str, "Its id, which is stable."]
    origin: Annotated[Origin, "Where it comes from."]
    summary: Annotated[str, "What it says, with its default numbers."]
    keys: Annotated[list[str], "The house-rule keys that change it."]


class GameEntries(TypedDict):
    edition: Annotated[str | None, "The edition described; null for a game with only one."]
    editions: Annotated[list[str], "Every value of `rules.edition`, the default first."]
    stats: Annotated[dict[str, str | None], "Every stat, with the one that it defaults to."]
    actions: Annotated[list[ActionEntry], "Actions and reactions."]
    decisions: Annotated[list[str], "The keys that `choices` may have, without any cause."]
    equipment: Annotated[list[Any], "Items that a name alone can stand for."]
    tables: Annotated[dict[str, Any], "The game's tables in force, by house-rule key."]


class Catalogue(GameEntries):
    """Everything that a game offers."""

    system: Annotated[str, "The game's id."]
    name: Annotated[str, "The game's name."]
    die_sides: Annotated[int, "The kind of die that it rolls."]
    pools: Annotated[list[str], "The fields that damage comes off."]
    commands: Annotated[list[str], "Every command `type` of this edition."]
    conditions: Annotated[list[ConditionEntry], "Conditions."]
    house_rules: Annotated[list[HouseRuleEntry], "The keys of `rules`."]
    rules: Annotated[list[RuleEntry], "Every rule."]
    reaction_tactic: Annotated[str, "What `reactions: auto` does."]
    turn_tactic: Annotated[str, "What a simulated combatant does on its turn."]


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
        "commands": [name for name in game.verbs if game.has_command(name)],
        **game.entries(),
        "conditions": [
            {**entry(game, row.name, row.rule), "derived": row.derived, "ranked": row.ranked}
            for row in game.conditions.values()
        ],
        "house_rules": _house_rules(game),
        "rules": [
            {"id": r.id, "origin": game.origin(r.id), "summary": r.summary, "keys": list(r.keys)}
            for r in game.rules.values()
        ],
        "reaction_tactic": game.reaction_tactic,
        "turn_tactic": game.turn_tactic,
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
                "default": plain(game.defaults.get(slot.key, slot.default)),
                "description": slot.markers[-1],
                "rules": [rule.id for rule in governed],
                "assumed": {rule.origin for rule in governed} == {"assumed"},
            }
        )
    return entries
