"""The fight and the game as this game's rules see them."""

from collections.abc import Mapping
from typing import Protocol, TypeAlias

from rulekeeper.core.model.homebrew import Counter
from rulekeeper.core.model.rules import ConditionRow
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.core.runtime.ports import Rulebook
from rulekeeper.three_d6.model.action import ActionRow
from rulekeeper.three_d6.model.clash import Clash, ClashRules
from rulekeeper.three_d6.model.dice import SuccessRule
from rulekeeper.three_d6.model.house_rules import DamageTable, HouseRules, Move
from rulekeeper.three_d6.model.state import Fighter, Shield, Weapon


class ThreeD6Game(Rulebook, Protocol):
    """The house rules, and the tables in force under them."""

    house: HouseRules
    conditions: Mapping[str, ConditionRow]
    success_rule: SuccessRule
    clash_rules: ClashRules
    undefended_clash: Clash
    damage_tables: dict[str, DamageTable]
    unarmed_damage_type: str
    moves: dict[str, Move]
    actions: Mapping[str, ActionRow]
    weapons: Mapping[str, Weapon]
    shields: Mapping[str, Shield]
    item_labels: Mapping[str, str]
    removed_actions: frozenset[str]
    counters: Mapping[str, Counter]
    damage_types: tuple[str, ...]

    @property
    def cost_pools(self) -> tuple[str, ...]: ...

    def bounds(self, combatant: Fighter, counter: str, /) -> tuple[int, int]: ...


ThreeD6Fight: TypeAlias = Fight[ThreeD6Game, Fighter]
