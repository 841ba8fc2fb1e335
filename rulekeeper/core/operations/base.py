"""What several operations have in common."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Final, Self

from rulekeeper.core.effects.checker import OperationCheck
from rulekeeper.core.effects.rolling import is_saved, rolled_amount
from rulekeeper.core.effects.situation import Situation
from rulekeeper.core.effects.surroundings import is_near
from rulekeeper.core.errors import OverBudgetError
from rulekeeper.core.model import events
from rulekeeper.core.model.effects import Group, Operation
from rulekeeper.core.model.shapes import Mark, UserKey, copy_with
from rulekeeper.core.runtime import positions
from rulekeeper.core.runtime.counters import amount_of

MAX_DEPTH: Final = 3
"""An effect may set off another, and that one a third. There it stops."""
MAX_EFFECTS_IN_A_COMMAND: Final = 1_000
_MAX_AMOUNT: Final = 1000
_UNITS_PER_CONSEQUENCE: Final = 20
_UNITS_PER_MEMBER: Final = 4


@dataclass(frozen=True, kw_only=True)
class Scalable(Operation):
    """An operation whose numbers are multiplied by an option's level, and by `per`."""

    per: Annotated[
        UserKey | None,
        "Multiplies its numbers: by the `rank` of the effect's condition, each `shift`, a stat, a "
        "counter, or the damage `dealt` or `absorbed`. `vp_dealt` and the like count one pool, "
        "and 3d6 has `score` in place of `shift`.",
    ] = None
    half: Annotated[bool, "Halves its numbers in the end, rounding down."] = False

    def checked(self, check: OperationCheck) -> Self:
        if self.half and not self.per and check.effect.levels == 1 and self._is_one_at_most():
            check.fault("Half of 1 rounds down to nothing.", "half")
        return copy_with(super().checked(check), per=self.per and check.multiplier(self.per))

    def _is_one_at_most(self) -> bool:
        written = getattr(self, self.verb)
        amounts = written.values() if isinstance(written, dict) else (written,)
        return all(isinstance(amount, int) and abs(amount) <= 1 for amount in amounts)

    def scaled(self, situation: Situation, amount: int | str, name: str = "") -> int:
        """`amount` may be dice. `name` tells it from the operation's other amounts."""
        if not (times := self._times(situation)):
            return 0
        if isinstance(amount, str):
            amount = rolled_amount(situation, amount, (id(self), name))
        amount = int(amount * times / 2) if self.half else amount * times
        return max(-_MAX_AMOUNT, min(amount, _MAX_AMOUNT))

    def all_scaled(self, situation: Situation, amounts: Mapping[str, int | str]) -> dict[str, int]:
        return {name: self.scaled(situation, amount, name) for name, amount in amounts.items()}

    def _times(self, situation: Situation) -> int:
        if self.per is None:
            return situation.level
        return situation.level * max(0, _multiplier(situation, self.per))


def _multiplier(situation: Situation, per: str) -> int:
    game, bearer, hit = situation.fight.game, situation.bearer, situation.hit
    if per == "rank":
        held = bearer.condition(situation.active.source.name)
        return (held and held.rank) or 0
    if per in game.counters:
        return amount_of(game, bearer, per)
    if per != "absorbed" and not per.endswith("dealt"):
        return int(game.multiplier(situation, per))
    wounds = [w for w in (hit.wounds if hit else ()) if situation.victim in (None, w.victim)]
    if per == "absorbed":
        return sum([wound.absorbed for wound in wounds])
    dealt = (each for wound in wounds for each in wound.dealt.items())
    return sum([amount for pool, amount in dealt if per in ("dealt", f"{pool}_dealt")])


@dataclass(frozen=True, kw_only=True)
class Consequence(Operation):
    """An operation that changes a combatant at once. Each game allows them on the same triggers."""

    is_consequence = True

    @abstractmethod
    def change(self, situation: Situation, who: Any) -> None:
        """`who` is a combatant that `to` names, ready to edit."""

    def change_after_save(self, situation: Situation, who: Any) -> None:
        """What is left of it for someone who has made the effect's `save`."""

    def apply(self, situation: Situation) -> None:
        fight, bearer, source = situation.fight, situation.bearer, situation.active.source
        for subject in _subjects(situation, self.to):
            fight.effects_applied += 1
            if fight.effects_applied > MAX_EFFECTS_IN_A_COMMAND:
                raise OverBudgetError(
                    f"One command may set off {MAX_EFFECTS_IN_A_COMMAND:,} effects, and this one "
                    f"sets off more, {source.label} among them."
                )
            if fight.effect_depth >= MAX_DEPTH:
                fight.log(events.effects_stopped, "effect.depth", bearer, label=source.label)
                return
            fight.work.charge(_UNITS_PER_CONSEQUENCE + len(subject.conditions))
            fight.effect_depth += 1
            who = fight.edit(subject.id)
            (self.change_after_save if is_saved(situation, who) else self.change)(situation, who)
            fight.effect_depth -= 1
        fight.game.update_surroundings(fight)

    def opposite(self, situation: Situation) -> Any:
        """The other of the two: the bearer, unless it acts on the bearer."""
        return situation.other if self.to == "self" else situation.bearer


@dataclass(frozen=True, kw_only=True)
class Movement(Consequence):
    """It moves someone towards or away from the other of the two."""

    @property
    def needs_other_party(self) -> bool:
        return not isinstance(self.to, Group)

    @classmethod
    def fits(cls, has: tuple[str, ...]) -> bool:
        return not is_in_a_roll(has)


def is_in_a_roll(has: tuple[str, ...]) -> bool:
    """While a roll is put together, nobody may come, go or act."""
    return "roll" in has and "outcome" not in has


def _subjects(situation: Situation, to: str | Group) -> list[Any]:
    if isinstance(to, Group):
        return _members(situation, *to.stated[0])
    subject = situation.other if to == "target" else situation.bearer
    return [subject] if subject and subject.id in situation.fight.combatants else []


def _members(situation: Situation, whom: str, cells: int) -> list[Any]:
    fight, bearer, source = situation.fight, situation.bearer, situation.active.source
    others = [who for who in fight.combatants.values() if who.id != bearer.id and who.is_alive]
    meant = [who for who in others if who.is_among(whom, bearer)]
    fight.work.charge(_UNITS_PER_MEMBER * len(others))
    if (listed := fight.command.affected) is not None:
        return [who for who in meant if who.id in listed]
    if positions.on_map(fight, bearer):
        return [who for who in meant if who.at is not None and is_near(fight, bearer, who, cells)]
    label = source.label
    fight.log(events.group_unmeasured, "effect.areas", bearer, label=label, whom=whom, within=cells)
    other = situation.other and situation.other.id
    return [who for who in meant if whom == "allies" or who.id == other]


@dataclass(frozen=True, kw_only=True)
class Call(Operation):
    """For the few built-in rules that are procedures. Homebrew cannot name it."""

    call: Annotated[Callable[[Situation], None], Mark.INTERNAL]

    def apply(self, situation: Situation) -> None:
        self.call(situation)
