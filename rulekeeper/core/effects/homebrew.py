"""Reads the homebrew that every game has: conditions, feats and rules for everyone."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Final, Literal

from rulekeeper.core.effects.validation import EffectChecker
from rulekeeper.core.errors import FieldPath
from rulekeeper.core.model.effects import Effect, Homebrew, HomebrewFeat, Source
from rulekeeper.core.model.rules import ConditionRow, FeatRow, Rule, feat_key
from rulekeeper.core.names import match, quote, title

_RESERVED: Final = re.compile("[@#:.]")
"""Characters that have a meaning in tags, rule ids and the keys of rolls."""
_NO_SUMMARY: Final = "One of the table's own rules."


class HomebrewReader(EffectChecker):
    """Adds homebrew to a game's tables. Names go in first, since effects may mention any of them.

    A game calls `declare`, declares its own kinds, calls `read`, reads its own, and `raise_faults`.
    """

    def __init__(self, game: Any, homebrew: Homebrew) -> None:
        super().__init__(game)
        self.homebrew = homebrew
        game.rules, game.conditions = dict(game.rules), dict(game.conditions)
        game.feats, game.feat_names = dict(game.feats), dict(game.feat_names)

    @staticmethod
    def path(kind: str, *rest: str | int) -> FieldPath:
        return "rules", "homebrew", kind, *rest

    def claim_names(self, kind: str, taken: Iterable[str]) -> None:
        """Refuses a name of this kind of homebrew that is taken, or that could not be written."""
        spellings = {feat_key(name): name for name in taken}
        for name in getattr(self.homebrew, kind):
            key, rule = feat_key(name), self.game.rules.get(f"{kind.removesuffix('s')}.{name}")
            if _RESERVED.search(name) or not key:
                self.fault(
                    "A name needs a letter, and has no @ # : or full stop.", *self.path(kind, name)
                )
            elif other := spellings.get(key) or (rule and rule.id):
                detail = f"The name {quote(name)} is taken by {quote(other)}: choose another."
                self.fault(detail, *self.path(kind, name))
            spellings[key] = name

    def add_rule(self, rule: str, summary: str) -> None:
        self.game.rules[rule] = Rule(rule, "house", summary or _NO_SUMMARY)

    def declare(self, condition_row: type[ConditionRow]) -> None:
        game = self.game
        self.claim_names("conditions", (*game.conditions, *game.dormant_conditions))
        self.claim_names("feats", (*game.feat_names, *game.feats))
        self.claim_names("everyone", ())
        self.raise_faults()
        for name, written in self.homebrew.conditions.items():
            game.conditions[name] = condition_row(
                name=name,
                origin="house",
                summary=written.summary or _NO_SUMMARY,
                ranked=written.ranked or written.fades,
                fades=written.fades,
            )
        for name, feat in self.homebrew.feats.items():
            summary, kind = feat.summary or _NO_SUMMARY, _kind_of(feat.effects)
            row = FeatRow(name=name, label=title(name), origin="house", summary=summary, kind=kind)
            game.feats[name], game.feat_names[feat_key(name)] = row, name

    def read(self) -> None:
        game = self.game
        for kind, rows in (("conditions", game.conditions), ("feats", game.feats)):
            for name, written in getattr(self.homebrew, kind).items():
                row = rows[name]
                ranked = getattr(row, "ranked", False)
                effects = self.effects_of(kind, name, written.effects, ranked=ranked)
                rows[name] = replace(row, effects=effects)
                self.add_rule(row.rule, row.summary)
        everyone = self.homebrew.everyone.items()
        game.shared_sources = tuple(self.source("everyone", "rule", *each) for each in everyone)

    def effects_of(
        self, kind: str, name: str, effects: tuple[Effect, ...], *, ranked: bool = False
    ) -> tuple[Effect, ...]:
        path = self.path(kind, name)
        for index, effect in enumerate(effects):
            option = effect.name or name
            is_taken = match(option, self.game.own_decisions) or _RESERVED.search(option)
            if effect.is_option and is_taken:
                detail = f"The name {quote(option)} cannot be an option's: give the effect a name."
                self.fault(detail, *path, "effects", index)
        return self.effects(effects, path, kind=kind.removesuffix("s"), ranked=ranked)

    def source(self, kind: str, source_kind: Any, name: str, written: HomebrewFeat) -> Source:
        """Adds the rule id of an item or of a rule for everyone, and gives its effects."""
        rule = f"{'house' if source_kind == 'rule' else source_kind}.{name}"
        self.add_rule(rule, written.summary)
        return Source(
            source_kind, name, title(name), rule, self.effects_of(kind, name, written.effects)
        )


def _kind_of(effects: tuple[Effect, ...]) -> Literal["passive", "active", "narrative"]:
    if any(effect.is_option for effect in effects):
        return "active"
    return "passive" if effects else "narrative"
