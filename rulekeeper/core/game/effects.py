"""The part of a game that effects need: what has effects, and what their operations do there."""

from abc import ABC
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, Final, Generic, Self

from rulekeeper.core.actions.pipeline import perform
from rulekeeper.core.effects import surroundings
from rulekeeper.core.effects.applying import apply, fire, standing_adjustments
from rulekeeper.core.effects.reactions import tell_others
from rulekeeper.core.effects.requirements import has_feats_for
from rulekeeper.core.effects.situation import HitRecord, Situation
from rulekeeper.core.effects.sources import NO_EFFECTS, ActiveEffect, EffectIndex, Held, index_of
from rulekeeper.core.effects.vocabulary import DAMAGE_TYPES, Vocabulary
from rulekeeper.core.model import events
from rulekeeper.core.model.costs import Cost
from rulekeeper.core.model.effects import Operation, Source, StatCheck
from rulekeeper.core.model.events import Bonus
from rulekeeper.core.model.homebrew import Counter
from rulekeeper.core.model.rules import ConditionRow, FeatRow, Rule, ZoneRow, feat_key
from rulekeeper.core.model.state import C, Condition
from rulekeeper.core.names import match, match_key, title
from rulekeeper.core.operations import OPERATIONS
from rulekeeper.core.runtime.conditions import end_with_period
from rulekeeper.core.runtime.counters import amount_of, refill_counters
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.core.runtime.ports import RollFacts
from rulekeeper.core.space.grids import Cell
from rulekeeper.core.text.sentences import field_name
from rulekeeper.core.work import current_meter

_MAX_INDEXES: Final = 256


class EffectRules(ABC, Generic[C]):
    """A game that has homebrew gives a `vocabulary`, `deal_damage` and `heal`."""

    operations: ClassVar[Mapping[str, type[Operation]]] = OPERATIONS
    vocabulary: ClassVar[Vocabulary] = Vocabulary()
    stat_stand_ins: ClassVar[tuple[str, ...]] = ("parameter",)
    """Words that a `swap` may have in place of the second stat."""
    every_decision: ClassVar[Collection[str]] = ("defense",)
    """The decisions that a `reactions` mapping may name in any edition, besides effects' own."""
    own_decisions: Collection[str] = ("defense",)
    """The names that no option may take, since the game's own rules ask them."""
    action_names: Collection[str] = ()
    """What an `action:` tag may name."""

    conditions: Mapping[str, ConditionRow] = {}
    dormant_conditions: Collection[str] = ()
    """The conditions of another edition. A state keeps them, and here they only count down."""
    feats: Mapping[str, FeatRow] = {}
    feat_names: Mapping[str, str] = {}
    """Each feat's name, by the `feat_key` of each way to write it."""
    idle_feats: frozenset[str] = frozenset()
    """The built-in feats that homebrew has removed or replaced."""
    actions: Mapping[str, Any] = {}
    counters: Mapping[str, Counter] = {}
    counters_used: Mapping[tuple[str, str], Collection[str]] = {}
    """By the kind and the name of what mentions them, such as `feats` and `fury`."""
    counters_read: frozenset[str] = frozenset()
    """The counters whose exact amount matters to some effect."""
    marks: frozenset[str] = frozenset()
    """The conditions of which effects ask who gave them. One giver's does not end another's."""
    zones: Mapping[str, ZoneRow] = {}
    harmful_terrain: tuple[str, ...] = ()
    """The built-in kinds of zone that hurt whoever is in them."""
    damage_types: tuple[str, ...] = DAMAGE_TYPES
    rules: Mapping[str, Rule]
    shared_sources: tuple[Source, ...] = ()
    """House rules whose effects everyone has."""
    item_sources: Mapping[str, Source] = {}
    """By the `match_key` of the item's name."""

    def __init__(self) -> None:
        self._indexes: dict[Hashable, EffectIndex] = {}

    def borrow_abilities(self, other: Self) -> None:
        """Takes over the bestiary's abilities from a game that has read them, which is slow."""
        for table in ("rules", "conditions", "feats", "feat_names", "actions"):
            setattr(self, table, {**getattr(other, table), **getattr(self, table)})
        self.counters, self.action_names = other.counters, other.action_names
        self.counters_used, self.counters_read = other.counters_used, other.counters_read
        self.marks = other.marks

    @property
    def cost_pools(self) -> tuple[str, ...]:
        """What an action or an option may cost."""
        return (*self.vocabulary.cost_pools, *self.counters)

    def counters_of(self, who: C) -> dict[str, int]:
        """The counters that have left their start, or that something it has or can do mentions."""
        names, items = set(who.counters), {match_key(name) for name, _ in self.items_of(who)}
        current_meter().charge(len(self.counters_used) * (2 + len(who.feats) // 10))
        for (kind, name), used in self.counters_used.items():
            if match_key(name) in items if kind == "items" else self._has(who, kind, name):
                names.update(used)
        return {name: amount_of(self, who, name) for name in sorted(names)}

    def _has(self, who: C, kind: str, name: str) -> bool:
        if kind == "actions":
            row = self.actions.get(name) or self.actions.get(match(name, self.actions) or "")
            return row is not None and has_feats_for(who, row.when)
        if kind == "feats":
            return who.lists_feat(self.feat_names[feat_key(name)])
        return name in who.status if kind == "conditions" else kind == "everyone"

    def index_effects(self, who: C, *also: Held) -> EffectIndex:
        """The effects of conditions, then of `also`, feats, items and the rules for everyone."""
        items = self._held_items(who) if self.item_sources else ()
        if who.surroundings:
            under = (each.name for each in who.surroundings if each.kind == "zone")
            also += tuple([(self.zones[kind].source, None) for kind in under])
        if not (who.status or who.feats or also or items or self.shared_sources):
            return NO_EFFECTS
        key = who.status, who.feats, also, items
        if (index := self._indexes.get(key)) is None:
            if len(self._indexes) >= _MAX_INDEXES:
                self._indexes.clear()
            rows = self.conditions.values()
            held: list[Held] = [(row.source, None) for row in rows if row.name in who.status]
            held += also
            held += [(self.feats[feat.name].source, feat.parameter) for feat in who.feats]
            held += [*items, *((source, None) for source in self.shared_sources)]
            index = self._indexes[key] = index_of(held)
        return index

    def _held_items(self, who: C) -> tuple[Held, ...]:
        found = ((self.item_sources.get(match_key(name)), key) for name, key in self.items_of(who))
        return tuple([(source, key) for source, key in found if source])

    def sources(self) -> Iterator[Source]:
        """Everything that can have effects."""
        yield from (row.source for row in self.conditions.values())
        yield from (row.source for row in self.feats.values())
        yield from (row.source for row in self.zones.values())
        yield from (*self.item_sources.values(), *self.shared_sources)

    @cached_property
    def _options(self) -> list[ActiveEffect]:
        actives = (ActiveEffect(e, source) for source in self.sources() for e in source.effects)
        return [active for active in actives if active.effect.is_option]

    @cached_property
    def option_names(self) -> list[str]:
        return list(dict.fromkeys(active.option for active in self._options))

    @property
    def effect_decisions(self) -> list[str]:
        return list(dict.fromkeys(active.option for active in self._options if active.is_decision))

    def decision_names(self) -> list[str]:
        """What a `reactions` mapping may name. A state stays valid when the edition changes."""
        return list(dict.fromkeys([*self.every_decision, *self.effect_decisions]))

    def trigger(self, fight: Fight[Any, C], name: str, combatant: C, *facts: str) -> None:
        """Applies the combatant's effects for a moment that involves nobody else."""
        if name in combatant.effects:
            fire(Situation(fight, combatant, facts=facts), name)

    def skip_turn(self, fight: Fight[Any, C], who: C) -> None:
        """Of the effects of a turn that does not come, those with `while_down: true` apply."""
        for name in ("turn_start", "turn_end") if who.is_alive else ():
            effects = fight.combatants[who.id].effects.get(name, ())
            if lasting := [active for active in effects if active.effect.while_down]:
                apply(Situation(fight, fight.edit(who.id)), lasting)
                fight.settle()

    def on_down(self, fight: Fight[Any, C], combatant: C, dealer: C | None) -> None:
        surroundings.update(fight)
        if "down" in combatant.effects:
            fire(Situation(fight, combatant, dealer, was_down=False), "down")
        tell_others(fight, "other_down", combatant)

    update_surroundings = staticmethod(surroundings.update)

    def on_moved(self, fight: Fight[Any, C], combatant: C) -> None:
        """Ends what depended on where someone stood."""

    def after_forced_move(self, fight: Fight[Any, C], who: C, trail: Sequence[Cell]) -> None:
        """`trail` is where it stood, and then each cell that it entered."""
        self.on_moved(fight, who)
        for _, zone in surroundings.zones_entered(fight, who, trail):
            surroundings.enter_zone(fight, who, zone)
        surroundings.update(fight)

    def end_period(self, fight: Fight[Any, C], who: C, moment: str) -> None:
        """Refills counters and ends conditions, as an encounter or a rest ends."""
        refill_counters(fight, who, moment)
        end_with_period(fight, who, moment)

    def resists(self, fight: Fight[Any, C], combatant: C, condition: Condition) -> bool:
        """Whether something keeps the condition off. If so, it logs why."""
        for name, source in standing_adjustments(fight, combatant).prevented:
            if name == condition.name and not condition.custom:
                kind = events.repelled if source.kind == "condition" else events.prevented
                fight.log(kind, source.rule, combatant, by=source.label, label=title(name))
                return True
        return False

    def items_of(self, who: C) -> Iterable[tuple[str, str]]:
        """The name of each item that it carries, with the key that `is_item_in_use` knows it by."""
        return ()

    def is_item_in_use(self, who: C, key: str, action: Any) -> bool:
        """Whether the item's effects count now. A weapon's count only in attacks made with it."""
        return True

    def validate_cost(self, fight: Fight[Any, C], who: C, cost: Cost, what: str, rule: str) -> None:
        """Adds a refusal for each pool that it has too little of."""
        for pool, amount in cost.items():
            if amount and (has := amount_of(self, who, pool)) < amount:
                fight.add_refusal("cannot_pay", rule, shortfall(who, has, pool, amount, what))

    def deduct(self, fight: Fight[Any, C], who: C, cost: Cost, rule: str) -> None:
        for pool, amount in cost.items():
            setattr(who, pool, max(0, getattr(who, pool) - amount))

    def deal_damage(
        self, fight: Any, who: C, amounts: Cost, source: Source, kind: str | None, hit: HitRecord
    ) -> None:
        """For the operation `damage`. `kind` is its damage type."""
        raise NotImplementedError

    def heal(self, fight: Any, who: C, pool: str, amount: int, source: Source) -> None:
        """For the operation `heal`."""
        raise NotImplementedError

    def log_plain_roll(
        self, fight: Any, who: C, dice: RollFacts, bonuses: list[Bonus], rule: str
    ) -> None:
        """Logs the game's own `roll` event, for dice that are only added up."""
        raise NotImplementedError

    def roll_stat_check(
        self, fight: Any, who: C, check: StatCheck, bonuses: list[Bonus], other: C | None
    ) -> bool:
        """For an effect's `check` or `save`: whether it succeeds."""
        raise NotImplementedError

    def homebrew_names(self) -> Mapping[str, Collection[str]]:
        """Those lists of the catalogue's `vocabulary.names` that are the game's own."""
        return {}

    def free_action_names(self) -> Collection[str]:
        """What the operation `act` may name."""
        return ()

    def free_action(self, fight: Any, who: C, name: str, target: C) -> Any:
        """For the operation `act`: the action, validated, needing no turn and taking no time."""
        raise NotImplementedError

    def take_free_action(self, action: Any) -> Any:
        return perform(action.fight, action)

    def stated_distance(self, situation: Situation) -> int | None:
        """The distance to the other party, if the command under way gives it."""
        return None

    def multiplier(self, situation: Situation, per: str) -> int:
        """The value of a stat, or of one of the vocabulary's `multipliers` other than `rank`."""
        return int(getattr(situation.bearer, per))

    def stat_named(self, situation: Situation, written: str) -> str | None:
        """The stat that the second half of a `swap` stands for."""
        if written != "parameter":
            return written
        return match(situation.parameter or "", self.vocabulary.stats)


def shortfall(who: Any, has: int, pool: str, amount: int, what: str) -> str:
    return f"{what} needs {amount} {field_name(pool)}; {who.label} has {has}"
