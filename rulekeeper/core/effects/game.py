"""A game whose conditions, feats and homebrew work through effects."""

from abc import abstractmethod
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any, ClassVar, Final

from rulekeeper.core.effects.applying import fire
from rulekeeper.core.effects.situation import Situation, Taken
from rulekeeper.core.effects.sources import ActiveEffect, EffectIndex, Held, index_of
from rulekeeper.core.effects.standing import preventer
from rulekeeper.core.effects.vocabulary import Vocabulary
from rulekeeper.core.errors import Fault
from rulekeeper.core.model import events
from rulekeeper.core.model.catalogue import EffectEntries
from rulekeeper.core.model.effects import Source
from rulekeeper.core.model.rules import FeatRow, feat_key
from rulekeeper.core.model.serialization import to_json
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.model.state import C, Condition, Feat
from rulekeeper.core.runtime.catalogue import entry
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.core.runtime.game import Candidate, Game
from rulekeeper.core.runtime.handlers import Plan
from rulekeeper.core.text.names import match, match_key, title, unknown

_NO_EFFECTS: Final[EffectIndex] = {}
_MAX_INDEXES: Final = 256


class EffectGame(Game[C]):
    """It indexes each combatant's effects. The game supplies the words, and what they do."""

    vocabulary: ClassVar[Vocabulary]
    healable: ClassVar[tuple[str, ...]]
    """The pools that `heal` can restore."""
    stat_stand_ins: ClassVar[tuple[str, ...]] = ("parameter",)
    """Words that a `swap` may have in place of the second stat."""

    feats: Mapping[str, FeatRow] = {}
    feat_names: Mapping[str, str] = {}
    """As `feat_names_of` gives them."""
    action_names: Collection[str]
    """What an `action:` tag may name."""
    own_decisions: Collection[str]
    """The decisions that the game's rules ask by themselves, in any edition."""
    every_decision: ClassVar[Collection[str]] = ("defense",)
    """The built-in decisions of any edition."""
    shared_sources: tuple[Source, ...] = ()
    item_sources: Mapping[str, Source] = {}
    """By the `match_key` of the item's name."""

    def __init__(self, house: Any, defaults: Mapping[str, Any] | None = None) -> None:
        super().__init__(house, defaults)
        self._indexes: dict[Hashable, EffectIndex] = {}

    def index_effects(self, who: C, *also: Held) -> EffectIndex:
        """Conditions, then `also`, then feats, items and the rules for everyone."""
        items = self._held_items(who) if self.item_sources else ()
        if not (who.status or who.feats or also or items or self.shared_sources):
            return _NO_EFFECTS
        key = who.status, who.feats, also, items
        if (index := self._indexes.get(key)) is None:
            if len(self._indexes) >= _MAX_INDEXES:
                self._indexes.clear()
            index = self._indexes[key] = index_of(
                [
                    *(
                        (row.source, None)
                        for row in self.conditions.values()
                        if row.name in who.status
                    ),
                    *also,
                    *((self.feats[feat.name].source, feat.parameter) for feat in who.feats),
                    *items,
                    *((source, None) for source in self.shared_sources),
                ]
            )
        return index

    def _held_items(self, who: C) -> tuple[Held, ...]:
        sources = (
            (self.item_sources.get(match_key(name)), key) for name, key in self.items_of(who)
        )
        return tuple([(source, key) for source, key in sources if source])

    def sources(self) -> Iterator[Source]:
        """Everything that can have effects."""
        yield from (row.source for row in self.conditions.values())
        yield from (row.source for row in self.feats.values())
        yield from (*self.item_sources.values(), *self.shared_sources)

    @cached_property
    def _options(self) -> list[ActiveEffect]:
        actives = (
            ActiveEffect(effect, source) for source in self.sources() for effect in source.effects
        )
        return [active for active in actives if active.effect.pay is not None or active.effect.ask]

    @cached_property
    def option_names(self) -> list[str]:
        return list(dict.fromkeys(active.option for active in self._options))

    @property
    def effect_decisions(self) -> list[str]:
        return list(dict.fromkeys(active.option for active in self._options if active.is_decision))

    def decision_names(self) -> list[str]:
        """Those of every edition, so that a state stays valid when the edition changes."""
        return list(dict.fromkeys([*self.every_decision, *self.effect_decisions]))

    def trigger(self, fight: Fight[Any, C], name: str, combatant: C, *facts: str) -> None:
        if name in combatant.effects:
            fire(Situation(fight, combatant, facts=facts), name)

    def resists(self, fight: Fight[Any, C], combatant: C, condition: Condition) -> bool:
        if condition.custom or "always" not in combatant.effects:
            return False
        if source := preventer(fight, combatant, condition.name):
            kind = events.repelled if source.kind == "condition" else events.prevented
            fight.log(kind, source.rule, combatant, by=source.label, label=title(condition.name))
        return source is not None

    def read_feats(self, written: tuple[Feat, ...], faults: list[Fault]) -> tuple[Feat, ...]:
        held: dict[Hashable, Feat] = {}
        for index, feat in enumerate(written):
            name = self.feat_names.get(feat_key(feat.name))
            if name is None:
                # One near miss is enough: looking for each would be slow.
                detail = unknown("feat", feat.name, () if faults else self.feats)
                faults.append(Fault(("feats", index), f"{detail} Your own go in rules.homebrew."))
            else:
                key = name, match_key(feat.parameter or "")
                held.setdefault(key, Feat(name=name, parameter=feat.parameter))
        return tuple(held.values())

    def variants(self, candidate: Candidate, plan: Plan) -> Iterator[Candidate]:
        on_offer = {active.option: active for active in self.options_on_offer(plan)}
        for name, active in on_offer.items():
            label = title(name) if active.effect.name else active.source.label
            command = copy_with(candidate.command, using={name: 1})
            yield Candidate(f"{candidate.label} with {label}", candidate.kind, command)

    def effect_entries(self) -> EffectEntries:
        triggers, tags = self.vocabulary.triggers, self.vocabulary.tags
        return {
            "feats": [
                {
                    **entry(self, row.name, row.rule, row.label),
                    "kind": row.kind,
                    "applies": row.applies,
                    "effects": to_json(row.effects),
                }
                for row in self.feats.values()
            ],
            "vocabulary": {
                "triggers": [
                    {
                        "name": name,
                        "summary": trigger.summary,
                        "operations": list(trigger.operations),
                        "figures": list(trigger.figures),
                        "tags": [
                            k for k, kind in tags.items() if kind.needs in (None, *trigger.has)
                        ],
                    }
                    for name, trigger in triggers.items()
                ],
                "tags": [
                    {
                        "kind": name,
                        "summary": kind.summary,
                        "values": list(kind.values(self)) if kind.values else None,
                    }
                    for name, kind in tags.items()
                ],
                "figures": dict(self.vocabulary.figures),
                "traits": list(self.vocabulary.traits),
            },
        }

    @abstractmethod
    def options_on_offer(self, plan: Plan) -> Iterable[ActiveEffect]:
        """The options that validating a command found to apply."""

    @abstractmethod
    def items_of(self, who: C) -> Iterable[tuple[str, str]]:
        """The name of each item that it carries, with the key that `is_item_in_use` knows it by."""

    @abstractmethod
    def is_item_in_use(self, who: C, key: str, action: Any) -> bool:
        """Whether the item's effects count now. A weapon's count only in attacks made with it."""

    @abstractmethod
    def can_pay(self, fight: Fight[Any, C], who: C, cost: Mapping[str, int]) -> bool: ...

    @abstractmethod
    def pay_for(self, fight: Fight[Any, C], who: C, taken: Taken) -> None:
        """Takes the cost of an option that was a decision, and logs it."""

    @abstractmethod
    def deal_damage(
        self,
        fight: Fight[Any, C],
        who: C,
        amounts: Mapping[str, int],
        source: Source,
        damage_type: str | None,
        dealer: C | None,
    ) -> None: ...

    @abstractmethod
    def heal(
        self, fight: Fight[Any, C], who: C, amounts: Mapping[str, int], source: Source
    ) -> None: ...

    @abstractmethod
    def multiplier(self, situation: Situation, per: str) -> int:
        """The value of a stat, or of one of the vocabulary's `multipliers` other than `rank`."""

    def stat_named(self, situation: Situation, written: str) -> str | None:
        """The stat that the second half of a `swap` stands for."""
        if written != "parameter":
            return written
        return match(situation.parameter or "", self.vocabulary.stats)
