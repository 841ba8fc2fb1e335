"""The kinds of row that an edition is made of."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Final, Literal, NamedTuple

from rulekeeper.core.effects.sources import EffectIndex, index_of
from rulekeeper.core.model import rules
from rulekeeper.core.model.choices import Option
from rulekeeper.core.model.costs import Cost
from rulekeeper.core.model.effects import Effect, Predicate, Source
from rulekeeper.core.model.homebrew import Area
from rulekeeper.core.model.rules import Origin, Rule, feat_names_of
from rulekeeper.core.names import title
from rulekeeper.shattered_wilds.model.commands import RollFields
from rulekeeper.shattered_wilds.model.equipment import Item
from rulekeeper.shattered_wilds.model.house_rules import CritDice, ShiftScale

COST_POOLS: Final = ("ap", "vp", "fp", "sp", "heroism")
ACTION_GROUPS: Final = ("attack", "basic_attack", "movement", "reaction", "area")

DECLINE = Option(False, {}, "No")


@dataclass(frozen=True, kw_only=True)
class ActionRow:
    """An action, a reaction, or a die bought with Heroism."""

    name: str
    kind: Literal[
        "movement", "attack", "reaction", "miscellaneous", "magic", "meta", "heroism", "other"
    ]
    summary: str
    origin: Origin = "book"
    keys: tuple[str, ...] = ()
    handler: Any = None
    """The `WildsAction` subclass that runs it. None if it is only an answer to a decision."""
    cost: Cost = field(default_factory=dict)
    traits: frozenset[str] = frozenset()
    """The traits that conditions block, and `melee`, `leaves` (it provokes) and `anytime`."""
    despite: frozenset[str] = frozenset()
    """Conditions that do not block it, whatever its traits."""
    cites: tuple[str, ...] = ()
    """The ids of further rules that are cited whenever it is used."""

    stat: str = ""
    """The stat that it rolls. A defence rolls it in place of the realm."""
    against: tuple[str, ...] = ()
    """The stats that may resist it; the best is used. An attack with none is a Basic Attack."""
    dc: int | None = None
    bonus: int = 0
    passive: bool = False

    pool: str = ""
    amount: int = 0
    """The points of `pool` that it damages or restores, before any Shifts."""
    shifts_needed: int = 0
    shift_buys: str = ""
    """A condition that the attacker may spend a Shift on."""
    inflicts: str = ""
    clears: str = ""
    after_hit: Callable[[Any, Any, str], None] | None = None
    """Takes the action, the target and the rule to cite."""

    hexes: Callable[[int], int] | None = None
    """How far it moves, given Movement."""
    attacks: tuple[str, ...] = ()
    """The attacks that it may be made with."""
    pays_attack_ap: bool = False
    guards: frozenset[str] = frozenset()
    """For a defence, the realms that it defends."""
    needs: Literal["", "shield", "cover"] = ""

    by_use: bool = False
    """Whether it is the `action` of a `use` command, and no command of its own."""
    like: str = ""
    feat: str = ""
    """The feat that gives it."""
    when: tuple[Predicate, ...] = ()
    """The tags that must hold to take it."""
    effects: tuple[Effect, ...] = ()
    """Effects that apply only while the action is being taken."""
    targets: int = 1
    range: int | None = None
    area: Area | None = None
    damage_type: str | None = None
    helpful: bool | None = None
    is_removed: bool = False
    """Whether house rules have taken it out. The row stays, as other rules read its figures."""

    rule: str = field(init=False)
    label: str = field(init=False)
    ap: int = field(init=False)

    def __post_init__(self) -> None:
        # Fields rather than properties, as every attack reads them many times.
        object.__setattr__(self, "rule", f"action.{self.name}")
        object.__setattr__(self, "label", title(self.name).replace(" De ", " de "))
        object.__setattr__(self, "ap", self.cost.get("ap", 0))

    @property
    def figures(self) -> list[str]:
        """Which of its numbers a house rule can change to any effect."""
        shape = self.handler.shape if self.handler else None
        if self.name == "cast":
            # The command chooses its own AP.
            return ["bonus", "dc"]
        rolls = issubclass(shape, RollFields) if shape else self.kind == "reaction"
        has = {"ap": True, "bonus": rolls, "dc": self.dc is not None or hasattr(shape, "dc")}
        return [figure for figure, present in has.items() if present]

    @cached_property
    def names(self) -> frozenset[str]:
        """What an `action:` tag knows it by: its name, the action it is `like`, and its groups."""
        basic = "basic_attack" if self.kind == "attack" and not self.against else ""
        group = self.kind if self.kind in ACTION_GROUPS else ""
        return frozenset(
            filter(None, (self.name, self.like, group, basic, "area" if self.area else ""))
        )

    @cached_property
    def source(self) -> Source:
        return Source("action", self.name, self.label, self.rule, self.effects)

    @cached_property
    def effect_index(self) -> EffectIndex:
        return index_of([(self.source, None)])

    @property
    def as_rule(self) -> Rule:
        keys = (f"actions.{self.name}", *self.keys)
        return Rule(self.rule, self.origin, self.summary, keys, rules.feat_rules(self.feat))

    @cached_property
    def as_option(self) -> Option:
        return Option(self.name, self.cost, f"{self.label}: {self.summary}")

    @cached_property
    def yes_or_no(self) -> tuple[Option, Option]:
        return DECLINE, self.as_option._replace(value=True)


@dataclass(frozen=True, kw_only=True)
class ConditionRow(rules.ConditionRow):
    implies: frozenset[str] = frozenset()


class Cover(NamedTuple):
    side: Literal["attack", "defense"]
    """Whose roll it modifies."""
    modifiers: Mapping[str, int]


@dataclass(frozen=True, kw_only=True)
class Edition:
    name: str
    actions: Mapping[str, ActionRow]
    conditions: Mapping[str, ConditionRow]
    gear: Mapping[str, Item]
    feats: Mapping[str, rules.FeatRow]
    general_rules: Mapping[str, Rule]
    shifts: ShiftScale
    crit_dice: CritDice
    passive_earns_shifts: bool
    size_movement: Mapping[str, int]
    attack_stats: Mapping[str, tuple[str, ...]]
    """The attributes that each kind of attack may roll; the best is used."""
    cover: Cover
    defenses_stack: bool
    height_counts: bool = False
    stride_carries: bool = False
    magic_cites: tuple[str, ...] = ()
    """The ids of rules that every Cast and Channel cites."""

    @cached_property
    def rules(self) -> dict[str, Rule]:
        of_actions = [row.as_rule for row in self.actions.values()]
        of_rows = rules.rules_of((*self.conditions.values(), *self.feats.values()))
        shared = (*rules.TABLE_RULES, *rules.EFFECT_RULES)
        return rules.by_id(self.general_rules.values(), of_actions, of_rows, shared)

    @cached_property
    def feat_names(self) -> dict[str, str]:
        return feat_names_of(self.feats.values())


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())
