"""Reads the homebrew that every game has, into the game's own tables."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from typing import Any, Final, Literal

from rulekeeper.core.effects.validation import EffectChecker
from rulekeeper.core.effects.vocabulary import wound_multipliers
from rulekeeper.core.errors import FieldPath, InvalidError
from rulekeeper.core.model.effects import Aura, Effect, Source
from rulekeeper.core.model.homebrew import ActionFields, Homebrew, HomebrewEntry, HomebrewFeat
from rulekeeper.core.model.map import ZONE_KINDS
from rulekeeper.core.model.rules import ConditionRow, FeatRow, Origin, Rule, ZoneRow, feat_key
from rulekeeper.core.model.state import Combatant
from rulekeeper.core.names import match, quote, title, unknown
from rulekeeper.core.work import WorkMeter

FREE_GROUPS: Final = ("area",)
"""Groups of the `action:` tag that stored homebrew may have as the name of an action."""
_RESERVED: Final = re.compile("[@#:.]")
"""Characters that have a meaning in tags, rule ids and the keys of rolls."""
_NO_SUMMARY: Final = "One of the table's own rules."
_TABLES: Final = ("rules", "conditions", "feats", "feat_names", "counters", "zones", "actions")


class HomebrewReader(EffectChecker):
    """Adds homebrew to a game's tables. Names go in first, since effects may mention any of them.

    A game calls `declare`, declares its own kinds, calls `read`, reads its own, and `finish`.
    """

    def __init__(self, game: Any, homebrew: Homebrew, origin: Origin) -> None:
        super().__init__(game)
        self.homebrew, self.origin = homebrew, origin
        if origin != "house":
            self.work = WorkMeter()  # Built-in content is read once, and at no request's cost.
        for table in _TABLES:
            setattr(game, table, dict(getattr(game, table)))

    @staticmethod
    def path(kind: str, *rest: str | int) -> FieldPath:
        return "rules", "homebrew", kind, *rest

    def claim_names(self, kind: str, taken: Iterable[str], free: Collection[str] = ()) -> None:
        """Refuses a name of this kind of homebrew that is taken, or that could not be written.

        The names in `free` are those of built-in rows that homebrew may replace.
        """
        spellings = {feat_key(name): name for name in taken if not match(name, free)}
        for name in getattr(self.homebrew, kind):
            key, rule = feat_key(name), self.game.rules.get(f"{kind.removesuffix('s')}.{name}")
            if _RESERVED.search(name) or not key:
                self.fault(
                    "A name needs a letter, and has no @ # : or full stop.", *self.path(kind, name)
                )
            elif other := spellings.get(key) or (rule and name not in free and rule.id):
                detail = f"The name {quote(name)} is taken by {quote(other)}: choose another."
                self.fault(detail, *self.path(kind, name))
            spellings[key] = name

    def add_rule(self, rule: str, summary: str) -> None:
        self.game.rules[rule] = Rule(rule, self.origin, summary or _NO_SUMMARY)

    def declare(self, condition_row: type[ConditionRow]) -> None:
        game, homebrew, words = self.game, self.homebrew, self.vocabulary
        replaceable = [row.name for row in game.conditions.values() if row.is_replaceable]
        self.claim_names("conditions", (*game.conditions, *game.dormant_conditions), replaceable)
        self.claim_names("feats", (), game.feats)
        self.claim_names("everyone", ())
        self.claim_names("zones", ZONE_KINDS)
        numbers = (*game.point_fields, *words.figures, *words.stats, *words.multipliers)
        wounds = wound_multipliers(game)
        replaced = [name for name in game.counters if name in homebrew.counters]
        self.claim_names("counters", (*numbers, *wounds, *game.counters), replaced)
        self.raise_faults()
        for name, written in homebrew.conditions.items():
            game.conditions[name] = condition_row(
                name=name,
                origin=self.origin,
                summary=written.summary or _NO_SUMMARY,
                ranked=written.ranked or written.fades,
                fades=written.fades,
                lasts=written.lasts,
                helpful=written.helpful,
                is_replaceable=True,
            )
        self._declare_feats()
        for name, counter in homebrew.counters.items():
            if counter.at_start > counter.max:
                self.fault("It cannot start above its max.", *self.path("counters", name, "start"))
            game.counters[name] = counter
            self.add_rule(f"counter.{name}", counter.summary)
        game.zones |= {name: ZoneRow(**vars(z), name=name) for name, z in homebrew.zones.items()}
        for kind in (*homebrew.damage_types, *_types_dealt(homebrew)):
            game.damage_types += () if match(kind, game.damage_types) else (kind,)

    def _declare_feats(self) -> None:
        game, built_in = self.game, dict(self.game.feat_names)
        for index, written in enumerate(self.homebrew.remove.feats):
            if name := built_in.get(feat_key(written)):
                summary = "This table plays without it."
                self._add_feat(name, HomebrewFeat(summary=summary))
                self.add_rule(f"feat.{name}", summary)
            else:
                path = self.path("remove", "feats", index)
                self.fault(unknown("feat", written, game.feats), *path)
        for name, feat in self.homebrew.feats.items():
            self._add_feat(built_in.get(feat_key(name), name), feat)

    def _add_feat(self, name: str, written: HomebrewFeat) -> None:
        game, summary = self.game, written.summary or _NO_SUMMARY
        label = game.feats[name].label if name in game.feats else title(name)
        game.idle_feats |= {name} if name in game.feats else set()
        kind, origin = _kind_of(written), self.origin
        game.feats[name] = FeatRow(
            name=name, label=label, origin=origin, summary=summary, kind=kind
        )
        game.feat_names[feat_key(name)] = name

    def read(self) -> None:
        game = self.game
        for kind, rows in (("conditions", game.conditions), ("feats", game.feats)):
            for name, written in getattr(self.homebrew, kind).items():
                row = rows[game.feat_names[feat_key(name)] if kind == "feats" else name]
                ranked = getattr(row, "ranked", False)
                effects = self.effects_of(kind, name, written.effects, ranked=ranked)
                rows[row.name] = replace(row, effects=effects, aura=self._aura(kind, name, written))
                self.add_rule(row.rule, row.summary)
        for name, zone in self.homebrew.zones.items():
            effects = self.effects_of("zones", name, zone.effects)
            row = game.zones[name] = replace(game.zones[name], effects=effects)
            self.add_rule(row.source.rule, zone.summary)
            if row.single_use and not row.on_entering:
                detail = "It has no effect on enter, so nothing would set it off."
                self.fault(detail, *self.path("zones", name, "single_use"))
            if row.withheld and (row.difficult or row.on_entering != list(effects)):
                detail = "What players do not see can act only on enter, and is not difficult."
                self.fault(detail, *self.path("zones", name, "withheld"))
        everyone = self.homebrew.everyone.items()
        game.shared_sources = tuple(self.source("everyone", "rule", *each) for each in everyone)

    def _aura(self, kind: str, name: str, written: HomebrewFeat) -> Aura | None:
        if written.aura is None:
            return None
        own = self.homebrew.conditions
        plain = [key for key, each in own.items() if not (each.ranked or each.fades or each.aura)]
        if (gives := match(written.aura.gives, plain)) is None:
            detail = unknown("condition", written.aura.gives, plain)
            rule = "An aura gives a homebrew condition that has no rank, and no aura of its own."
            self.fault(f"{detail} {rule}", *self.path(kind, name, "aura", "gives"))
        return replace(written.aura, gives=gives or "")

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
        effects, aura = (
            self.effects_of(kind, name, written.effects),
            self._aura(kind, name, written),
        )
        return Source(source_kind, name, title(name), rule, effects, aura=aura)

    def check_aim(self, name: str, written: ActionFields, *, is_attack: bool) -> None:
        """Checks the keys that say whom an action is for."""
        path, area = self.path("actions", name), written.area
        if area and written.targets > 1:
            self.fault("An area has as many targets as are in it.", *path, "targets")
        if area and area.shape != "burst" and written.range:
            self.fault(f"A {area.shape} starts at the actor: give its size.", *path, "range")
        if area and not (area.size or written.range):
            self.fault("An area of size 0 is one cell, and needs a range.", *path, "area", "size")
        for index, effect in enumerate(written.effects if area else ()):
            for place in (n for n, each in enumerate(effect.do) if vars(each).get("radius")):
                detail = "The zone covers the action's area, so radius would do nothing."
                self.fault(detail, *path, "effects", index, "do", place, "radius")
        if is_attack and written.helpful:
            self.fault("An attack is not helpful.", *path, "helpful")

    def removed_actions(self, known: Collection[str]) -> set[str]:
        written = enumerate(self.homebrew.remove.actions)
        return {
            self.name("action", w, known, *self.path("remove", "actions", n)) for n, w in written
        }

    def finish(self, normalize: Callable[[Any, Any], Combatant]) -> None:
        game = self.game
        self.raise_faults()
        game.counters_read |= self.counters_read
        game.marks |= self.marks
        game.counters_used = {**game.counters_used, **self.counters_used}
        for name, by_action in self.feats_tested.items():
            if (row := game.feats[name]).kind == "narrative" and match(name, self.homebrew.feats):
                game.feats[name] = replace(row, kind="active" if by_action else "passive")
        for check in self.later:
            check()
        for path, sheet in self.creatures:
            try:
                normalize(game, sheet)
            except InvalidError as error:
                self.faults += error.under(*path).faults
        self.raise_faults()


def _kind_of(feat: HomebrewFeat) -> Literal["passive", "active", "narrative"]:
    if any(effect.is_option for effect in feat.effects):
        return "active"
    return "passive" if feat.effects or feat.aura else "narrative"


def _types_dealt(homebrew: Homebrew) -> Iterator[str]:
    """An effect that deals a type of damage brings that type into the game."""
    kinds = (entries for entries in vars(homebrew).values() if isinstance(entries, dict))
    written = (each for entries in kinds for each in entries.values())
    for entry in (each for each in written if isinstance(each, HomebrewEntry)):
        operations = (operation for effect in entry.effects for operation in effect.do)
        yield from filter(None, (vars(each).get("damage_type") for each in operations))
