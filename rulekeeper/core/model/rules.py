"""Rules as citable rows, and the rulings of the service itself."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple

from rulekeeper.core.model.effects import Aura, Effect, Source
from rulekeeper.core.model.homebrew import HomebrewZone, Lasting
from rulekeeper.core.model.shapes import Mark
from rulekeeper.core.names import match_key, title

Origin = Literal["book", "author", "assumed", "house"]


class Rule(NamedTuple):
    id: str
    origin: Origin
    summary: str
    keys: tuple[str, ...] = ()
    """The house-rule keys that change it. Changing one makes the origin `house`."""
    also: tuple[str, ...] = ()
    """Rules that are cited wherever this one is."""


@dataclass(frozen=True, kw_only=True)
class ConditionRow:
    name: str
    origin: Origin
    summary: str
    derived: bool = False
    helpful: bool | None = None
    """Whether it is good for its bearer. None leaves it to its effects."""
    ranked: bool = False
    fades: bool = False
    """Whether its rank falls as its bearer's turns end."""
    ends_with_source: bool = False
    """Whether it can end because of what happens to its source, as a grapple does."""
    effects: tuple[Effect, ...] = ()
    reserves_name: bool = False
    """Bars custom conditions of this name. Leave it off a new row: stored states may have one."""
    feat: str = ""
    """The feat that gives it. Its modifiers go under that feat's name."""
    aura: Aura | None = None
    lasts: Lasting | None = None
    is_replaceable: bool = False
    """Whether homebrew may take its name. Put it on a new row: stored homebrew may have done so."""

    @property
    def rule(self) -> str:
        return f"condition.{self.name}"

    @cached_property
    def source(self) -> Source:
        name, effects = self.name, self.effects
        return Source("condition", name, title(name), self.rule, effects, self.feat, aura=self.aura)


@dataclass(frozen=True, kw_only=True)
class FeatRow:
    name: str
    label: str
    origin: Origin
    summary: str
    kind: Literal["passive", "active", "narrative"]
    """Whether it applies by itself, is its holder's choice, or is only a reminder."""
    effects: tuple[Effect, ...] = ()
    aliases: tuple[str, ...] = ()
    """Other names that input may use, besides its label."""
    keys: tuple[str, ...] = ()
    """The house-rule keys that change it."""
    coded: bool = False
    """Whether a procedure of the game applies it, besides any effects."""
    ruling: str = ""
    """What we assume where its text is silent. This is a rule of its own, cited with the feat."""
    aura: Aura | None = None

    @property
    def applies(self) -> bool:
        """False for a reminder, and for a feat that is already part of the stats."""
        return self.coded or bool(self.effects or self.aura)

    @property
    def rule(self) -> str:
        return f"feat.{self.name}"

    @cached_property
    def source(self) -> Source:
        return Source("feat", self.name, self.label, self.rule, self.effects, aura=self.aura)


@dataclass(frozen=True, kw_only=True)
class ZoneRow(HomebrewZone):
    name: str

    @cached_property
    def source(self) -> Source:
        return Source("zone", self.name, title(self.name), f"zone.{self.name}", self.effects)

    @cached_property
    def on_entering(self) -> list[Effect]:
        return [effect for effect in self.effects if effect.trigger == "enter"]


@dataclass(frozen=True, kw_only=True)
class HouseRules:
    """Base of each game's house-rule keys."""

    written: Annotated[Any, Mark.INTERNAL] = field(default=None, compare=False, repr=False)
    """The JSON that they were read from, with its shorthand."""


def by_id(*groups: Iterable[Rule]) -> dict[str, Rule]:
    """One table from several; a later row replaces an earlier one with its id."""
    return {rule.id: rule for group in groups for rule in group}


def rules_of(rows: Iterable[ConditionRow | FeatRow]) -> Iterator[Rule]:
    for row in rows:
        if isinstance(row, ConditionRow):
            yield Rule(row.rule, row.origin, row.summary, (), feat_rules(row.feat))
        elif row.ruling:
            ruling = Rule(f"{row.rule}.ruling", "assumed", row.ruling)
            yield from (Rule(row.rule, row.origin, row.summary, row.keys, (ruling.id,)), ruling)
        else:
            yield Rule(row.rule, row.origin, row.summary, row.keys)


def feat_rules(feat: str) -> tuple[str, ...]:
    return (f"feat.{feat}",) if feat else ()


_TABLE_RULES = {
    "table.force": "The GM may waive turn order, blocking conditions and costs.",
    "table.adjust": "The GM may change points and counters, within bounds.",
    "table.undo": "An undo puts back exactly what an entry changed, or is refused. "
    "It triggers no rule.",
    "table.replay": "After an undo, later entries are played again with their own dice "
    "and choices. A new decision is declined, and a new roll refuses the undo.",
    "table.edit": "An edit triggers no rule. Full points follow their maximum; "
    "others are only cut to it.",
    "table.conditions": "The GM may add or remove any stored condition.",
    "table.duration": "A timed condition counts down as its bearer's turns end, "
    "but not in the turn it began.",
    "table.sources": "A condition from several sources holds until the last of them has ended.",
    "table.join": "A newcomer is placed by Initiative; the turn does not move.",
    "table.leave": "Someone who leaves on their own turn passes the turn on.",
    "table.one_encounter": "One encounter runs at a time. "
    "Ending it clears its bookkeeping and leaves wounds.",
    "table.place": "The GM may put anyone on an open cell, "
    "but on a living creature only with `force`.",
    "table.zones": "A timed zone counts down as its source's turns start, "
    "and ends with the encounter.",
    "map.push": "A push or a pull goes straight on, until a wall, a creature, higher ground or "
    "the edge stops it. It provokes nobody.",
    "map.doors": "A shut door is a wall. Whoever is beside one opens or shuts it as an action, "
    "unless it is locked or a creature is in it. The GM does so freely, and locks it.",
    "map.heading": "A move toward something takes the shortest way until it is next to it, or to "
    "a door in the way. A move away ends as far off as it can.",
    "map.hazards": "A move goes round a harmful zone if that is no dearer and provokes no more. A "
    "move toward something, and a tactic, go up to 8 cells farther. A zone is harmful if it deals "
    "damage, or gives a condition and is not only for allies. Nobody avoids a withheld one.",
    "map.elevation": "Elevation is height. Creatures more than a level apart do not block or cover "
    "each other, and one that far up is clear of terrain and zones. A limited reach, an area and "
    "an aura go as far up and down as they go across. A shot or a spell counts the difference in "
    "elevation as its distance, if that is the greater.",
    "action.give": "Handing an item to an ally is free, except in an encounter, where it takes 1 "
    "AP or one action.",
    "action.take": "Taking an item from the fallen costs what giving one does.",
    "table.gear": "In an encounter on a map, gear changes hands between neighbours. A weapon or a "
    "shield arrives in hand, if the game leaves one free. Armour is only carried.",
    "table.rest": "Nobody rests during an encounter.",
    "table.override": "The GM may state a fact in place of the one that the map gives.",
    "table.target": "Nobody attacks or opposes themselves.",
}
_EFFECT_RULES = {
    "effect.options": "An option is named before the roll, and is refused where it does not apply. "
    "Different effects stack.",
    "effect.depth": "Effects that set each other off stop after three in a row.",
    "effect.damage_types": "The worst weakness, then the best resistance, apply once to all of a "
    "hit's damage of their type. Halving rounds down. Immunity is final.",
    "effect.areas": "An area or a group reaches what its origin can see. With no map and no list, "
    "a group is all allies, or else only the other party.",
    "effect.auras": "An aura holds while its bearer is not down and is in range and in sight. Off "
    "the map all are in range. Two that give one condition do not stack.",
    "effect.reactions": "Whoever is up, and can see it, may react to an action that is not itself "
    "a reaction. One that is cancelled, or whose actor is felled or moved, stays paid for.",
}
TABLE_RULES = [Rule(rule, "assumed", summary) for rule, summary in _TABLE_RULES.items()]
EFFECT_RULES = [Rule(rule, "assumed", summary) for rule, summary in _EFFECT_RULES.items()]


def feat_key(name: str) -> str:
    """A printed name may have an apostrophe, as Beginner's Luck does."""
    return match_key(name).replace("'", "").replace("\u2019", "")


def feat_names_of(rows: Iterable[FeatRow]) -> dict[str, str]:
    """Each feat's name, under the `feat_key` of every way to write it."""
    return {
        feat_key(each): row.name for row in rows for each in (row.name, row.label, *row.aliases)
    }
