"""What effects do to damage on its way in, and the triggers that follow it."""

from collections.abc import Iterable, Mapping
from typing import Any, Final

from rulekeeper.core.effects.applying import fire, standing_adjustments
from rulekeeper.core.effects.situation import (
    UNADJUSTED,
    Adjustments,
    HitRecord,
    Situation,
    Stance,
    Wound,
)
from rulekeeper.core.errors import invalid
from rulekeeper.core.model import events
from rulekeeper.core.names import match, unknown
from rulekeeper.core.runtime.counters import amount_of, store_counter
from rulekeeper.core.runtime.fight import AnyFight

NEW_TYPES: Final = " A new one goes in rules.homebrew.damage_types."
_RULE: Final = "effect.damage_types"

Points = Mapping[str, int]
"""By pool."""


def damage_type_named(game: Any, written: str, *path: str | int) -> str:
    known = game.damage_types
    if found := written if written in known else match(written, known):
        return found
    raise invalid(unknown("damage type", written, known) + NEW_TYPES, *path)


class Incoming:
    """One portion of damage. A game calls `by_type`, `adjust` and `into_wards`, then `conclude`."""

    def __init__(self, fight: AnyFight, who: Any, kind: str | None, hit: HitRecord) -> None:
        self.fight, self.who, self.kind, self.hit = fight, who, kind, hit
        self._was_down, self._arrived = who.settled_down, 0

    def by_type(self, amounts: Points) -> Points:
        """What immunity, weakness and resistance make of it."""
        self._arrived = sum(amounts.values())
        stances = standing_adjustments(self.fight, self.who).stances if self.kind else ()
        if not (stances := tuple([each for each in stances if each.damage_type == self.kind])):
            return amounts
        own = (w for w in self.hit.wounds if (w.victim, w.damage_type) == (self.who.id, self.kind))
        earlier, left = sum([wound.arrived for wound in own]), {}
        steps: dict[Stance, list[int]] = {}
        # They apply to the hit's running total, which is how each comes to count only once.
        for pool, amount in amounts.items():
            before, after = earlier, earlier + amount
            earlier = after
            for stance in _deciding(stances, after):
                step = steps.setdefault(stance, [0, 0])
                step[0] += after - before
                before, after = _changed(stance, before), _changed(stance, after)
                step[1] += after - before
            left[pool] = after - before
        for (how, kind, _, source), (before, after) in steps.items():
            if before != after:
                facts: Any = {"damage_type": kind, "how": how, "before": before, "after": after}
                rule, label, dealer = source.rule, source.label, self.hit.dealer
                self.fight.log(events.damage_resisted, rule, self.who, dealer, label=label, **facts)
                self.fight.cite(_RULE)
        return left

    def adjust(self, amounts: Points) -> Adjustments:
        """Fires `take_damage`, if there is any damage left to take."""
        pools = [pool for pool, amount in amounts.items() if amount]
        return self._fire("take_damage", pools) if pools else UNADJUSTED

    def into_wards(self, amounts: Points, found: Adjustments) -> Points:
        fight, who, left = self.fight, self.who, dict(amounts)
        for name, source in found.wards:
            had = has = amount_of(fight.game, who, name)
            for pool, amount in left.items():
                left[pool], has = max(0, amount - has), max(0, has - amount)
            if taken := had - store_counter(fight.game, who, name, has):
                facts: Any = {"counter": name, "amount": taken, "left": has}
                fight.log(events.damage_warded, source.rule, who, self.hit.dealer, **facts)
                fight.cite(f"counter.{name}")
        return left

    def conclude(self, raw: Points, taken: Points, dealt: Points) -> None:
        """`raw` is before armour too, and `dealt` is what came off, which a floor may limit."""
        absorbed = max(0, sum(raw.values()) - sum(taken.values()))
        wound = Wound(self.who.id, self.kind, self._arrived, dealt, absorbed)
        self.hit.wounds.append(wound)
        if absorbed:
            self._fire("absorbed", [pool for pool, n in raw.items() if n > taken[pool]], wound)
        if any(taken.values()):
            self._fire("damaged", [pool for pool, amount in taken.items() if amount], wound)

    def _fire(self, trigger: str, pools: Iterable[str], *wounds: Wound) -> Adjustments:
        if trigger not in self.who.effects:
            return UNADJUSTED
        facts = (*(f"pool:{pool}" for pool in pools), f"damage:{self.kind or ''}")
        situation = Situation(self.fight, self.who, self.hit.dealer, None, self.hit.action)
        situation.facts, situation.was_down = facts, self._was_down
        situation.hit = HitRecord(wounds=list(wounds))
        return fire(situation, trigger)


def _deciding(stances: Iterable[Stance], amount: int) -> list[Stance]:
    """An immunity alone, or else the worst weakness and the best resistance."""
    ranked = sorted(stances, key=lambda stance: _changed(stance, amount))
    if immune := [stance for stance in ranked if stance.how == "immune"]:
        return immune[:1]
    weak = [stance for stance in ranked if stance.how == "weak"]
    return weak[-1:] + [stance for stance in ranked if stance.how == "resist"][:1]


def _changed(stance: Stance, amount: int) -> int:
    if stance.how == "immune" or not amount:
        return 0
    if stance.how == "weak":
        return amount + (stance.by or amount // 2)
    return amount // 2 if stance.by is None else max(0, amount - stance.by)
