"""A Shattered Wilds combatant, and the figures that follow from its fields."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Final, Literal, NamedTuple

from rulekeeper.core import game, state
from rulekeeper.core.shapes import (
    FULL,
    Count,
    Id,
    Ids,
    KeyedBy,
    Mark,
    Modifier,
    Names,
    Points,
    Positive,
    Range,
    Shorthand,
    Size,
)
from rulekeeper.shattered_wilds.commands import Intent
from rulekeeper.shattered_wilds.equipment import Item, Wield, wields_of
from rulekeeper.shattered_wilds.gear import GEAR
from rulekeeper.shattered_wilds.stats import HAMPERED_BY_ARMOR, PARENT, POOL_OF, Stat, complete

MAX_AP: Final = 4
BASE_POINTS: Final = 4
FATAL_EXHAUSTION: Final = 10
MAX_LEVEL: Final = 100
MAX_ITEMS: Final = 50

BodySize = Literal["tiny", "small", "medium", "large", "huge"]


@dataclass(frozen=True, kw_only=True)
class Condition(state.Condition):
    """Something that holds of a combatant for a while."""

    dc: Annotated[Modifier | None, "For Frightened, the DC of what caused it."] = None
    intensified: Annotated[bool, "For Frightened, keeps its rank from falling."] = False


@dataclass(frozen=True, kw_only=True)
class Prepared:
    """An action that is paid for and waiting."""

    command: Annotated[Intent, "The action."]
    trigger: Annotated[str, Size(0, 500), "What it waits for."]
    paid: Annotated[
        dict[Annotated[str, Names(("ap", "vp", "fp", "sp", "heroism"))], Points],
        Size(0, 5),
        "What was paid for the action itself.",
    ]


@dataclass(frozen=True, kw_only=True)
class Tracking(state.Tracking):
    """The engine's bookkeeping. Pass it back unread."""

    acted: Annotated[Points, "Actions taken in the current turn."] = 0
    prepared: Annotated[Prepared | None, "The prepared action."] = None
    concealed_from: Annotated[Ids, "Who cannot see it."] = ()
    mount: Annotated[Positive | None, "The Movement of its mount."] = None
    aim: Annotated[Id | None, Mark.TRANSIENT, "Whom it has just taken aim at."] = None


class Sheet(NamedTuple):
    """What a combatant's level, stats and equipment come to."""

    stats: Mapping[str, int]
    maxima: dict[str, int]
    """Before poison."""
    dex_penalty: int
    armor: tuple[Item, ...]
    shield: Item | None
    wields: tuple[Wield, ...]

    def value(self, stat: str) -> int:
        """The stat, less what armour takes off it."""
        return self.stats[stat] - (self.dex_penalty if stat in HAMPERED_BY_ARMOR else 0)


@dataclass(kw_only=True)
class Fighter(state.Combatant):
    """Someone in a Shattered Wilds fight."""

    conditions: Annotated[
        tuple[Annotated[Condition, Shorthand("name")], ...],
        Size(0, state.MAX_CONDITIONS),
        KeyedBy("name"),
        "Its stored conditions, sorted by name.",
    ] = ()
    tracking: Annotated[Tracking, Mark.SPREAD, "The engine's bookkeeping."] = Tracking()
    level: Annotated[int, Range(0, MAX_LEVEL), "Its level, which is also its most Heroism."] = 1
    size: Annotated[BodySize, "Modifies Movement in edition 2025-07."] = "medium"
    stats: Annotated[
        dict[Stat, Modifier],
        Size(0, len(PARENT)),
        "Final modifiers, equipment left out. An omitted stat equals its parent, and an omitted "
        "realm is a quarter of the level, rounded up.",
    ] = field(default_factory=dict)
    vp: Annotated[Points, "Vitality Points; full by default."] = FULL
    fp: Annotated[Points, "Focus Points; full by default."] = FULL
    sp: Annotated[Points, "Spirit Points; full by default."] = FULL
    ap: Annotated[Points, "Action Points; 4 by default."] = FULL
    heroism: Annotated[Points, "Heroism Points; the level by default."] = FULL
    max_vp: Annotated[Positive | None, "In place of 4 + Body."] = None
    max_fp: Annotated[Positive | None, "In place of 4 + Mind."] = None
    max_sp: Annotated[Positive | None, "In place of 4 + Soul."] = None
    equipment: Annotated[
        tuple[Annotated[Item, Shorthand("name", Names(tuple(GEAR)))], ...],
        Size(0, MAX_ITEMS),
        KeyedBy("id"),
        "What it carries: items, or names from the catalogue.",
    ] = ()
    exhaustion: Annotated[int, Range(0, FATAL_EXHAUSTION), "Levels of Exhaustion."] = 0
    poisoned: Annotated[Count, "The rank of Poisoned, which lowers maximum VP."] = 0
    dead: Annotated[bool, "Death is final."] = False
    sheet: Annotated[Sheet, Mark.INTERNAL] = field(
        default=Sheet({}, {}, 0, (), None, ()), compare=False, repr=False
    )
    overdrawn: Annotated[tuple[str, ...], Mark.INTERNAL] = ()
    """Pools emptied by the cost of an action that has yet to resolve."""

    def maximum(self, pool: str) -> int:
        most = self.sheet.maxima[pool]
        return max(0, most - self.poisoned) if pool == "vp" else most

    def draw_up_sheet(self) -> None:
        """Call after any change to the equipment."""
        stats = complete(self.level, tuple(self.stats.items()))
        maxima = {"ap": MAX_AP, "heroism": self.level}
        for realm, pool in POOL_OF.items():
            maxima[pool] = getattr(self, f"max_{pool}") or max(1, BASE_POINTS + stats[realm])
        worn = [item for item in self.equipment if item.equipped]
        self.sheet = Sheet(
            stats,
            maxima,
            sum([item.dex_penalty for item in worn]),
            tuple([item for item in worn if item.armor]),
            max([item for item in worn if item.shield], key=lambda item: item.shield, default=None),
            tuple([wield for item in worn if item.attacks for wield in wields_of(item)]),
        )

    def replace_item(self, item: Item) -> None:
        self.equipment = tuple(item if held.id == item.id else held for held in self.equipment)
        self.draw_up_sheet()


@dataclass(kw_only=True)
class Losses:
    """Damage by pool, after Shrug Off and before the floor at 0."""

    vp: Annotated[int, "To Vitality."] = 0
    fp: Annotated[int, "To Focus."] = 0
    sp: Annotated[int, "To Spirit."] = 0


NO_LOSSES: Final = Losses()


@dataclass(kw_only=True)
class Outcome(game.Outcome):
    """What a command came to. A key that does not apply is null."""

    total: Annotated[int | None, "The actor's dice, modifiers and crit."] = None
    against: Annotated[int | None, "The DC, or the opposing total."] = None
    crit: Annotated[int | None, "The part of the total that is crit: 0, 6 or 12."] = None
    auto_fail: Annotated[bool | None, "Whether two 1s failed an active check outright."] = None
    shifts: Annotated[int | None, "The Shifts earned."] = None
    damage: Annotated[Losses | None, "The damage dealt."] = None


@dataclass(kw_only=True)
class Derived(game.Derived):
    """What follows from a combatant's fields. Read-only."""

    max_vp: Annotated[int, "The most VP, after poison."]
    max_fp: Annotated[int, "The most FP."]
    max_sp: Annotated[int, "The most SP."]
    max_ap: Annotated[int, "The most AP."]
    max_heroism: Annotated[int, "The most Heroism."]
    movement: Annotated[int, "The hexes of one Stride."]
    initiative_modifier: Annotated[int, "Agility + Awareness, after armour."]
