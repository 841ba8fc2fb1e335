"""A Shattered Wilds combatant, and the figures that follow from its fields."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Final, Literal

from rulekeeper.core.model import state
from rulekeeper.core.model.shapes import (
    FULL,
    Count,
    Id,
    Ids,
    KeyedBy,
    Mark,
    Modifier,
    Points,
    Positive,
    Range,
    Shorthand,
    Size,
    UserKey,
)
from rulekeeper.shattered_wilds.model.commands import Intent
from rulekeeper.shattered_wilds.model.equipment import AttackMode, Item, attack_modes_of
from rulekeeper.shattered_wilds.model.stats import (
    HAMPERED_BY_ARMOR,
    PARENT,
    POOL_OF,
    Attribute,
    Skill,
    Stat,
    complete,
)

MAX_AP: Final = 4
MOST_AP: Final = 20
"""The highest `max_ap`."""
BASE_POINTS: Final = 4
FATAL_EXHAUSTION: Final = 10
MAX_LEVEL: Final = 100
MAX_ITEMS: Final = 50

BodySize = Literal[
    "fine", "diminutive", "tiny", "small", "medium", "large", "huge", "gargantuan", "colossal"
]
HEXES_FILLED: Final = {"huge": 3, "gargantuan": 4, "colossal": 7}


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
        dict[UserKey, Points],
        Size(0, 8),
        "What was paid for the action itself.",
    ]


@dataclass(frozen=True, kw_only=True)
class Tracking(state.Tracking):
    """The engine's bookkeeping. Pass it back unread."""

    acted: Annotated[Points, "Actions taken in the current turn."] = 0
    prepared: Annotated[Prepared | None, "The prepared action."] = None
    concealed_from: Annotated[Ids, "Who cannot see it."] = ()
    mount: Annotated[Positive | None, "The Movement of its mount."] = None
    movement_left: Annotated[Points, "What a Stride has left for the next, on a map."] = 0
    aim: Annotated[Id | None, "Whom it has just taken aim at."] = None
    has_attacked: Annotated[bool, "For Rage: whether this turn has had a Basic Attack."] = False
    footwork: Annotated[Ids, "For Fancy Footwork: whom it has attacked in this turn."] = ()
    passed_through_gas: Annotated[bool, "Since its last turn ended."] = False
    extra_ap: Annotated[
        Annotated[int, Range(0, MOST_AP)],
        "AP that effects have given past the maximum, for a turn.",
    ] = 0


@dataclass(frozen=True, slots=True)
class Sheet:
    """What a combatant's level, stats and equipment come to."""

    stats: Mapping[str, int]
    maxima: dict[str, int]
    """The maximum of each pool, before poison lowers that of VP."""
    dex_penalty: int
    armor: tuple[Item, ...]
    shield: Item | None
    attack_modes: tuple[AttackMode, ...]
    familiarity: int = 0
    """How much of the penalty Armor Familiarity takes back."""
    components: dict[object, Any] = field(default_factory=dict, compare=False)
    """A cache of the spell components that it can cast with, by game."""

    def value(self, stat: str) -> int:
        """The stat, less what armour takes off it."""
        penalty = self.dex_penalty - self.familiarity if stat in HAMPERED_BY_ARMOR else 0
        return self.stats[stat] - penalty


_NO_SHEET: Final = Sheet({}, {}, 0, (), None, ())


@dataclass(kw_only=True)
class Fighter(state.Combatant):
    """Someone in a Shattered Wilds fight."""

    conditions: Annotated[
        tuple[Annotated[Condition, Shorthand("name")], ...],
        Size(0, state.MAX_CONDITIONS),
        KeyedBy("name"),
        "Its stored conditions, sorted by name.",
    ] = ()
    tracking: Annotated[Tracking, Mark.FLATTENED, "The engine's bookkeeping."] = Tracking()
    level: Annotated[int, Range(0, MAX_LEVEL), "Its level, which is also its most Heroism."] = 1
    size: Annotated[BodySize, "Sets the cells that it fills, and modifies Movement in 2025-07."] = (
        "medium"
    )
    stats: Annotated[
        dict[Stat, Modifier],
        Size(0, len(PARENT)),
        "Final modifiers, equipment left out. An omitted stat equals its parent, and an omitted "
        "realm is a quarter of the level, rounded up.",
    ] = field(default_factory=dict)
    primary: Annotated[
        Attribute | None, Mark.OPTIONAL, "The primary attribute of its class, which spells roll."
    ] = None
    vp: Annotated[Points, "Vitality Points; full by default."] = FULL
    fp: Annotated[Points, "Focus Points; full by default."] = FULL
    sp: Annotated[Points, "Spirit Points; full by default."] = FULL
    ap: Annotated[Points, "Action Points; full by default."] = FULL
    heroism: Annotated[Points, "Heroism Points; the level by default."] = FULL
    max_vp: Annotated[Positive | None, "In place of 4 + Body."] = None
    max_fp: Annotated[Positive | None, "In place of 4 + Mind."] = None
    max_sp: Annotated[Positive | None, "In place of 4 + Soul."] = None
    max_ap: Annotated[
        Annotated[int, Range(1, MOST_AP)] | None, Mark.OPTIONAL, "In place of 4, for a monster."
    ] = None
    movement: Annotated[
        Positive | None, Mark.OPTIONAL, "In place of what size and Agility give, for a monster."
    ] = None
    trained: Annotated[
        tuple[Skill, ...],
        Size(0, len(PARENT)),
        Mark.OPTIONAL,
        "The skills that it has put points in, for Beginner's Luck.",
    ] = ()
    equipment: Annotated[
        tuple[Annotated[Item, Shorthand("name", "is_bare_name")], ...],
        Size(0, MAX_ITEMS),
        KeyedBy("id"),
        "What it carries: items, or names from the catalogue or from homebrew, such as `rapier`.",
    ] = ()
    exhaustion: Annotated[int, Range(0, FATAL_EXHAUSTION), "Levels of Exhaustion."] = 0
    poisoned: Annotated[Count, "The rank of Poisoned, which lowers maximum VP."] = 0
    dead: Annotated[bool, "Death is final."] = False
    sheet: Annotated[Sheet, Mark.INTERNAL] = field(
        default_factory=lambda: _NO_SHEET, compare=False, repr=False
    )
    concentration: Annotated[Literal["", "under_way", "kept"], Mark.INTERNAL] = ""
    """Set while foes react to its Concentrate action, if an effect can keep its concentration."""
    overdrawn: Annotated[tuple[str, ...], Mark.INTERNAL] = ()
    """Pools emptied by the cost of an action that has yet to resolve."""

    @property
    def hexes_filled(self) -> int:
        return HEXES_FILLED.get(self.size, 1)

    @property
    def is_alive(self) -> bool:
        return not self.dead

    @property
    def gear(self) -> dict[str, str]:
        return {str(item.id): item.label for item in self.equipment if not item.is_natural}

    def maximum(self, pool: str) -> int:
        most = self.sheet.maxima[pool]
        if pool == "ap":
            return most + self.tracking.extra_ap
        return max(0, most - self.poisoned) if pool == "vp" else most

    def compute_sheet(self) -> None:
        """Call after any change to the equipment."""
        stats = complete(self.level, tuple(self.stats.items()))
        maxima = {"ap": self.max_ap or MAX_AP, "heroism": self.level}
        for realm, pool in POOL_OF.items():
            maxima[pool] = getattr(self, f"max_{pool}") or max(1, BASE_POINTS + stats[realm])
        worn = [item for item in self.equipment if item.equipped]
        self.sheet = Sheet(
            stats,
            maxima,
            sum([item.dex_penalty for item in worn]),
            tuple([item for item in worn if item.armor]),
            max([item for item in worn if item.shield], key=lambda item: item.shield, default=None),
            tuple([mode for item in worn if item.attacks for mode in attack_modes_of(item)]),
            int(bool(self.feats) and self._has_armor_familiarity(worn)),
        )

    def _has_armor_familiarity(self, worn: list[Item]) -> bool:
        is_in_figures = any(item.is_marked("Armor Familiarity") for item in worn)
        hampers = any(item.dex_penalty for item in worn)
        return self.has_feat("armor_familiarity") and hampers and not is_in_figures

    def replace_item(self, item: Item) -> None:
        self.equipment = tuple(item if held.id == item.id else held for held in self.equipment)
        self.compute_sheet()
