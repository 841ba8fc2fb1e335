"""The operations that adjust an action, a roll or an amount, for the rule under way to read."""

from dataclasses import dataclass
from typing import Annotated, Any

from rulekeeper.core.effects.checker import OperationCheck
from rulekeeper.core.effects.situation import Situation
from rulekeeper.core.model.effects import DiceText, Figures, Operation, RolledFigures, Swaps
from rulekeeper.core.model.shapes import Modifier, UserKey
from rulekeeper.core.operations.base import Scalable


@dataclass(frozen=True, kw_only=True)
class AddBonus(Scalable):
    verb = "bonus"
    bonus: Annotated[Modifier | DiceText, "Adds to the roll."]

    def read(self, check: OperationCheck) -> Any:
        return check.amount(self.bonus, signed=True)

    def apply(self, situation: Situation) -> None:
        source = situation.active.source
        if bonus := self.scaled(situation, self.bonus):
            named = situation.fight.game.feats[source.feat] if source.feat else source
            situation.adjustments.bonuses += ((named.label, bonus, named.rule),)


@dataclass(frozen=True, kw_only=True)
class SwapStat(Operation):
    verb = "swap"
    swap: Annotated[Swaps, "Lets the second stat stand for the first, if it is higher."]

    def read(self, check: OperationCheck) -> Any:
        stats = check.game.vocabulary.stats
        return check.pairs("stat", self.swap, stats, *check.game.stat_stand_ins)

    def apply(self, situation: Situation) -> None:
        for stat, written in self.swap.items():
            if other := situation.fight.game.stat_named(situation, written):
                situation.adjustments.swaps += ((stat, other, situation.active.source.rule),)


@dataclass(frozen=True, kw_only=True)
class AddToFigures(Scalable):
    verb = "add"
    add: Annotated[RolledFigures, "Adds to figures, such as `{ap: -1}`."]
    min: Annotated[Modifier | None, "What it cannot take a figure below."] = None

    def read(self, check: OperationCheck) -> Any:
        return check.amounts("figure", self.add, check.figures, signed=True)

    def apply(self, situation: Situation) -> None:
        situation.change_figures(self.all_scaled(situation, self.add), least=self.min)


@dataclass(frozen=True, kw_only=True)
class SetFigures(Scalable):
    verb = "set"
    set: Annotated[Figures, "Replaces figures. Every `set` comes before any `add`."]

    def read(self, check: OperationCheck) -> Any:
        return check.keys("figure", self.set, check.figures)

    def apply(self, situation: Situation) -> None:
        situation.change_figures(self.all_scaled(situation, self.set), "set")


@dataclass(frozen=True, kw_only=True)
class HalveFigure(Operation):
    verb = "halve"

    halve: Annotated[UserKey, "Halves a figure, rounding down, after every `set` and `add`."]

    def read(self, check: OperationCheck) -> Any:
        return check.name("figure", self.halve, check.figures)

    def apply(self, situation: Situation) -> None:
        situation.change_figures({self.halve: 0}, "halve")


@dataclass(frozen=True, kw_only=True)
class PayWith(Operation):
    verb = "pay_with"
    pay_with: Annotated[Swaps, "Moves a cost from the first pool to the second."]

    def read(self, check: OperationCheck) -> Any:
        return check.pairs("pool", self.pay_with, check.game.cost_pools)

    def apply(self, situation: Situation) -> None:
        situation.adjust().pool_swaps += tuple(self.pay_with.items())


@dataclass(frozen=True, kw_only=True)
class AddTrait(Operation):
    verb = "add_trait"
    add_trait: Annotated[UserKey, "Gives the action a trait."]

    def read(self, check: OperationCheck) -> Any:
        return check.name("trait", self.add_trait, check.game.vocabulary.traits)

    def apply(self, situation: Situation) -> None:
        situation.adjust().added_traits |= {self.add_trait}


@dataclass(frozen=True, kw_only=True)
class RemoveTrait(Operation):
    verb = "remove_trait"
    remove_trait: Annotated[UserKey, "Takes a trait off the action."]

    def read(self, check: OperationCheck) -> Any:
        return check.name("trait", self.remove_trait, check.game.vocabulary.traits)

    def apply(self, situation: Situation) -> None:
        situation.adjust().removed_traits |= {self.remove_trait}


@dataclass(frozen=True, kw_only=True)
class Block(Operation):
    verb = "block"
    block: Annotated[UserKey, "Rules out whatever has this trait; `any` rules out all."]

    def read(self, check: OperationCheck) -> Any:
        return check.name("trait", self.block, (*check.game.vocabulary.traits, "any"))

    def apply(self, situation: Situation) -> None:
        situation.adjustments.blocked += ((self.block, situation.active.source),)


@dataclass(frozen=True, kw_only=True)
class Prevent(Operation):
    verb = "prevent"
    prevent: Annotated[UserKey, "Keeps this condition off."]

    def read(self, check: OperationCheck) -> Any:
        return check.condition(self.prevent)

    def apply(self, situation: Situation) -> None:
        situation.adjustments.prevented += ((self.prevent, situation.active.source),)


@dataclass(frozen=True, kw_only=True)
class Cancel(Operation):
    verb = "cancel"
    reaches_others = True

    cancel: Annotated[bool, "`true` ends the other's action, which stays paid for."]

    def read(self, check: OperationCheck) -> Any:
        if not self.cancel:
            check.fault("cancel: false would do nothing.", "cancel")
        return self.cancel

    def apply(self, situation: Situation) -> None:
        situation.adjustments.cancelled_by = situation.active.source
