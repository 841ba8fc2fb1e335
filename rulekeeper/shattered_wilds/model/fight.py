"""The fight and the game as this game's rules see them."""

from collections.abc import Mapping
from typing import ClassVar, Protocol, TypeAlias

from rulekeeper.core.model.homebrew import Counter
from rulekeeper.core.model.rules import FeatRow
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.core.runtime.ports import Rulebook
from rulekeeper.shattered_wilds.model.dice import ShiftRule
from rulekeeper.shattered_wilds.model.edition import ActionRow, ConditionRow, Edition
from rulekeeper.shattered_wilds.model.equipment import Item
from rulekeeper.shattered_wilds.model.house_rules import HouseRules
from rulekeeper.shattered_wilds.model.spells import SpellRow
from rulekeeper.shattered_wilds.model.state import Fighter


class WildsGame(Rulebook, Protocol):
    """The tables in force: an edition's, as the house rules change them."""

    edition: Edition
    house: HouseRules
    actions: Mapping[str, ActionRow]
    conditions: Mapping[str, ConditionRow]
    defenses: list[ActionRow]
    spells: Mapping[str, SpellRow]
    feats: Mapping[str, FeatRow]
    gear: Mapping[str, Item]
    counters: Mapping[str, Counter]
    damage_types: tuple[str, ...]
    shift_rule: ShiftRule
    all_dice_crit: bool

    # The names of every edition, not only of the one in force.
    aliases: ClassVar[Mapping[str, str]]
    action_commands: ClassVar[tuple[str, ...]]
    defense_names: ClassVar[tuple[str, ...]]

    @property
    def cost_pools(self) -> tuple[str, ...]: ...

    def explain_missing(self, action: str) -> str: ...


WildsFight: TypeAlias = Fight[WildsGame, Fighter]
