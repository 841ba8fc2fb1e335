"""The shape of a game's catalogue."""

from typing import Annotated, Any, Literal, TypedDict

from rulekeeper.core.model.bestiary import FoeEntry
from rulekeeper.core.model.rules import Origin

Cost = Annotated[dict[str, int], "What it costs, by field, such as `ap`. Free parts are left out."]
EffectsAsJson = Annotated[list[Any], "Its effects, in the form that homebrew is written in."]
Harmful = Annotated[bool, "Whether it is meant to harm its targets, so that an ally is a mistake."]
UnusedFields = Annotated[list[str], "The fields of its command that it never takes."]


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
    use: Annotated[bool, "Whether it is the `action` of a `use` command."]
    cost: Cost
    traits: Annotated[list[str], "Such as `concentrate` or `melee`."]
    dc: Annotated[int | None, "The DC of its check, if that is fixed."]
    bonus: Annotated[int, "What it adds to its roll."]
    area: Annotated[Any, "Its `area` as homebrew writes it, or null. `toward` or `target` aims it."]
    harmful: Harmful
    unused_fields: UnusedFields
    aimed: Annotated[bool, "Whether it has an area that is aimed, and not all around its actor."]


class ConditionEntry(Entry):
    """One of the game's conditions."""

    derived: Annotated[bool, "Whether it follows from points, and so cannot be added or removed."]
    helpful: Annotated[
        bool | None, "True if it helps its bearer, false if it harms them, null if both or neither."
    ]
    ranked: Annotated[bool, "Whether it has a `rank`."]
    effects: EffectsAsJson


class CounterEntry(Entry):
    """A number that every combatant has, such as arrows or a daily use."""

    max: Annotated[int, "The most that it holds."]
    start: Annotated[int, "What it holds while a combatant's `counters` leave it out."]
    refills: Annotated[str | None, "When it goes back to its start, if ever."]


class ZoneEntry(Entry):
    """A homebrew kind of zone."""

    effects: EffectsAsJson


class FeatEntry(Entry):
    """A feat that a combatant can have."""

    kind: Annotated[
        Literal["passive", "active", "narrative"],
        "Whether it applies by itself, is its holder's choice, or is a reminder for the GM.",
    ]
    applies: Annotated[
        bool, "False for a reminder, and for a feat that is already part of the stats."
    ]
    effects: EffectsAsJson


class SpellEntry(Entry):
    """A spell that `cast` takes."""

    school: Annotated[str | None, "Its school; null for the fundamental spell."]
    modifier: Annotated[int, "The sum of its own augmentations."]
    per_hex: Annotated[int | None, "Its own price for each hex of its area, the first included."]
    radius: Annotated[int, "How far it spreads from the one cell of its `area`; 0 if it does not."]
    area: Annotated[Any, "Its cone, line or burst as homebrew writes it, or null."]
    aimed: Annotated[bool, "Whether `toward` or `target` aims that."]
    against: Annotated[str | None, "The realm or the skill that resists it."]
    held: Annotated[bool, "Whether its caster holds it."]
    narrative: Annotated[bool, "Whether it is only rolled and reported."]
    harmful: Harmful
    unused_fields: UnusedFields
    effects: EffectsAsJson


class TriggerEntry(TypedDict):
    """A moment at which effects apply."""

    name: Annotated[str, "The value of an effect's `trigger`."]
    summary: Annotated[str, "When that is."]
    operations: Annotated[list[str], "The operations that it takes."]
    figures: Annotated[list[str], "What `add` and `set` can change."]
    tags: Annotated[list[str], "The kinds of tag that can hold."]


class TagEntry(TypedDict):
    """A kind of tag, written `kind:value`."""

    kind: Annotated[str, "The part before the colon."]
    label: Annotated[str, "What a form says before its value."]
    summary: Annotated[str, "When it holds."]
    values: Annotated[list[str] | None, "What may follow the colon; null for any name."]


class VocabularyEntry(TypedDict):
    """The words that effects are written in."""

    triggers: Annotated[list[TriggerEntry], "Every trigger."]
    tags: Annotated[list[TagEntry], "Every kind of tag."]
    figures: Annotated[dict[str, str], "What each figure is."]
    traits: Annotated[list[str], "The traits that an effect can add, remove or block."]
    consequences: Annotated[list[str], "The operations that take `to`."]
    names: Annotated[
        dict[str, list[str]], "The names that a field takes, by the `x-names` of its schema."
    ]
    labels: Annotated[dict[str, str], "What a form calls the names that do not explain themselves."]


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


class BaseEntry(TypedDict):
    """`basic`, the tactician or one of its styles."""

    name: Annotated[str, "Its name as a tactic's `base`."]
    label: Annotated[str, "Its name for people."]
    summary: Annotated[str, "How it plays."]
    settings: Annotated[dict[str, Any], "The keys that it sets. A tactic's own replace them whole."]
    refuses: Annotated[list[str], "The keys that it does not take."]


class TacticsEntry(TypedDict):
    """What a combatant's `tactic` may say."""

    bases: Annotated[
        list[BaseEntry], "Every `base`. A tactic with none has the first that takes its keys."
    ]
    names: Annotated[dict[str, list[str]], "For each key that lists names, those that it takes."]
    unset: Annotated[str, "How a combatant with no tactic is played."]


class GameEntries(TypedDict):
    edition: Annotated[str | None, "The edition described; null for a game with only one."]
    editions: Annotated[list[str], "Every value of `rules.edition`, the default first."]
    stats: Annotated[dict[str, str | None], "Every stat, with the one that it defaults to."]
    actions: Annotated[list[ActionEntry], "Actions and reactions."]
    decisions: Annotated[list[str], "The keys that `choices` may have, without any cause."]
    equipment: Annotated[list[Any], "Items that a name alone can stand for."]
    spells: Annotated[list[SpellEntry], "Spells."]
    tables: Annotated[dict[str, Any], "The game's tables in force, by house-rule key."]


class Catalogue(GameEntries):
    """Everything that a game offers."""

    feats: Annotated[list[FeatEntry], "Feats."]
    vocabulary: Annotated[VocabularyEntry, "The words that effects are written in."]
    system: Annotated[str, "The game's id."]
    name: Annotated[str, "The game's name."]
    die_sides: Annotated[int, "The kind of die that it rolls."]
    pools: Annotated[list[str], "The fields that damage comes off."]
    commands: Annotated[list[str], "Every command `type` of this edition."]
    conditions: Annotated[list[ConditionEntry], "Conditions."]
    counters: Annotated[list[CounterEntry], "Counters."]
    zones: Annotated[list[ZoneEntry], "Homebrew kinds of zone."]
    damage_types: Annotated[list[str], "Every `damage_type`."]
    bestiary: Annotated[list[FoeEntry], "Ready-made foes, weakest rank first."]
    house_rules: Annotated[list[HouseRuleEntry], "The keys of `rules`."]
    rules: Annotated[list[RuleEntry], "Every rule."]
    tactics: Annotated[TacticsEntry, "What a combatant's `tactic` may say."]
    reaction_tactic: Annotated[str, "What `reactions: auto` does."]
    turn_tactic: Annotated[str, "What a simulated combatant does on its turn."]
