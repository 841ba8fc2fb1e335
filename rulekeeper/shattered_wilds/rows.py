"""The kinds of row that an edition is made of."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from rulekeeper.core import rules
from rulekeeper.core.choices import Option
from rulekeeper.core.commands import Command
from rulekeeper.core.names import title
from rulekeeper.core.rules import Origin, Rule
from rulekeeper.shattered_wilds.commands import RollFields
from rulekeeper.shattered_wilds.equipment import Item
from rulekeeper.shattered_wilds.house_rules import CritDice, ShiftScale
from rulekeeper.shattered_wilds.state import Outcome

if TYPE_CHECKING:
    from rulekeeper.shattered_wilds.deeds import Deed
    from rulekeeper.shattered_wilds.scene import Scene

Cost = Mapping[str, int]

DECLINE = Option(False, {}, "No")


class Routine(NamedTuple):
    """The code behind one shape of action. Many rows share one."""

    shape: type[Command]
    vet: Callable[[Deed], None] | None
    """Objects to what is illegal, and works out the target and traits. It changes nothing."""
    effect: Callable[[Deed], Outcome]
    price: Callable[[Scene, Action, Any], Cost] | None = None
    """For an action whose cost depends on the command."""


@dataclass(frozen=True, kw_only=True)
class Action:
    """An action, a reaction, or a die bought with Heroism."""

    name: str
    kind: Literal["movement", "attack", "reaction", "miscellaneous", "meta", "heroism", "other"]
    summary: str
    origin: Origin = "book"
    keys: tuple[str, ...] = ()
    routine: Routine | None = None
    """None for what is only ever an answer to a decision."""
    cost: Cost = field(default_factory=dict)
    traits: frozenset[str] = frozenset()
    """What conditions block, and `melee`, `leaves` (it provokes) and `anytime`."""
    despite: frozenset[str] = frozenset()
    """Conditions that do not block it, whatever its traits."""
    cites: tuple[str, ...] = ()
    """Further rules that every use of it rests on."""

    stat: str = ""
    """What it rolls; for a defence, what it puts in the realm's place."""
    against: tuple[str, ...] = ()
    """What may resist it; the best is used. An attack with none is a Basic Attack."""
    dc: int | None = None
    bonus: int = 0
    passive: bool = False

    pool: str = ""
    """What it damages or restores."""
    amount: int = 0
    """How much, before any Shifts."""
    shifts_needed: int = 0
    shift_buys: str = ""
    """A condition that the attacker may spend a Shift on."""
    inflicts: str = ""
    clears: str = ""
    after_hit: Callable[[Deed], None] | None = None

    hexes: Callable[[int], int] | None = None
    """How far it moves, given Movement."""
    attacks: tuple[str, ...] = ()
    """The attacks that it may be made with."""
    pays_attack_ap: bool = False
    guards: frozenset[str] = frozenset()
    """For a defence, the realms that it defends."""
    needs: Literal["", "shield", "cover"] = ""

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
        shape = self.routine.shape if self.routine else None
        rolls = issubclass(shape, RollFields) if shape else self.kind == "reaction"
        has = {"ap": True, "bonus": rolls, "dc": self.dc is not None or hasattr(shape, "dc")}
        return [figure for figure, present in has.items() if present]

    @cached_property
    def as_option(self) -> Option:
        return Option(self.name, self.cost, f"{self.label}: {self.summary}")

    @cached_property
    def yes_or_no(self) -> tuple[Option, Option]:
        return DECLINE, self.as_option._replace(value=True)


@dataclass(frozen=True, kw_only=True)
class ConditionRow(rules.ConditionRow):
    blocks: frozenset[str] = frozenset()
    """The traits that it rules out; `any` rules out every action and reaction."""
    implies: frozenset[str] = frozenset()
    repels: str = ""
    """A condition that cannot be gained while this one holds."""
    fades: bool = False
    """Whether its rank falls as its bearer's turns end."""
    frees: str = ""
    """A row that costs its bearer nothing."""
    penalties: Mapping[str, int] = field(default_factory=dict)
    """By kind of roll: `attack`, `sight`, `body_defense` or `active`. The first to fit counts."""


class Cover(NamedTuple):
    side: Literal["attack", "defense"]
    """Whose roll it modifies."""
    modifiers: Mapping[str, int]


@dataclass(frozen=True, kw_only=True)
class Edition:
    name: str
    actions: Mapping[str, Action]
    conditions: Mapping[str, ConditionRow]
    gear: Mapping[str, Item]
    general_rules: Mapping[str, Rule]
    shifts: ShiftScale
    crit_dice: CritDice
    passive_earns_shifts: bool
    size_movement: Mapping[str, int]
    attack_stats: Mapping[str, tuple[str, ...]]
    """By kind of attack; the best is used."""
    cover: Cover
    defenses_stack: bool

    @cached_property
    def rules(self) -> dict[str, Rule]:
        of_actions = [
            Rule(row.rule, row.origin, row.summary, (f"actions.{row.name}", *row.keys))
            for row in self.actions.values()
        ]
        of_conditions = rules.rules_of(self.conditions.values())
        return rules.by_id(
            self.general_rules.values(), of_actions, of_conditions, rules.TABLE_RULES
        )


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())
