"""The operations that stand between damage and a combatant's points."""

from dataclasses import dataclass
from typing import Annotated, Any

from rulekeeper.core.effects.checker import OperationCheck
from rulekeeper.core.effects.situation import Situation, Stance
from rulekeeper.core.model.effects import Operation
from rulekeeper.core.model.shapes import Positive, UserKey


@dataclass(frozen=True, kw_only=True)
class _ByDamageType(Operation):
    def read(self, check: OperationCheck) -> Any:
        return check.checker.damage_type(getattr(self, self.verb), *check.path, self.verb)

    @property
    def amount(self) -> int | None:
        return None

    def apply(self, situation: Situation) -> None:
        stance = Stance(self.verb, getattr(self, self.verb), self.amount, situation.active.source)
        situation.adjustments.stances += (stance,)


@dataclass(frozen=True, kw_only=True)
class Immune(_ByDamageType):
    verb = "immune"

    immune: Annotated[UserKey, "Takes no damage of this type."]


@dataclass(frozen=True, kw_only=True)
class _ByAmount(_ByDamageType):
    by: Annotated[Positive | None, "How many points of each hit. Null is half."] = None

    @property
    def amount(self) -> int | None:
        return self.by


@dataclass(frozen=True, kw_only=True)
class Resist(_ByAmount):
    verb = "resist"

    resist: Annotated[UserKey, "Takes less damage of this type."]


@dataclass(frozen=True, kw_only=True)
class Weak(_ByAmount):
    verb = "weak"

    weak: Annotated[UserKey, "Takes more damage of this type."]


@dataclass(frozen=True, kw_only=True)
class Absorb(Operation):
    verb = "absorb"

    absorb: Annotated[UserKey, "Takes the damage off this counter, as far as it lasts."]

    def read(self, check: OperationCheck) -> Any:
        name = check.name("counter", self.absorb, check.game.counters)
        check.checker.counters_read.add(name)
        return name

    def apply(self, situation: Situation) -> None:
        situation.adjustments.wards += ((self.absorb, situation.active.source),)
