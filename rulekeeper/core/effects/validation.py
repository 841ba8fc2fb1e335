"""Checks effects against a game's vocabulary."""

from difflib import get_close_matches
from typing import Any, Final

from rulekeeper.core.effects.checker import UNITS_PER_WORD, Checker, OperationCheck
from rulekeeper.core.effects.damage import NEW_TYPES
from rulekeeper.core.effects.effect_keys import faults_of_keys
from rulekeeper.core.effects.matching import alternatives_in, tags_in
from rulekeeper.core.effects.vocabulary import Part
from rulekeeper.core.errors import FieldPath
from rulekeeper.core.model.dice import read_formula
from rulekeeper.core.model.effects import (
    AnyOf,
    Chance,
    Effect,
    Group,
    Not,
    Operation,
    Predicate,
    StatCheck,
)
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.names import match, quote, snake_case, unknown

_LIKENESS_OF_A_SLIP: Final = 0.75
_PART_NAMES: Final = {
    "other": "other party",
    "against": "action to resist",
    "outcome": "result yet",
    "aim": "action by someone else",
}
_OWN_TAGS: Final = {"condition": "self", "feat": "feat", "action": "action"}
"""The kind of tag that holds whenever a source of this kind applies."""
_WHERE_TAGS_HOLD: Final = {
    "target_is:source": ("condition", "zone"),
    "target_is:parameter": ("condition", "feat"),
    "weapon:parameter": ("condition", "feat", "item"),
    "spell:parameter": ("condition", "feat"),
}


class EffectChecker(Checker):
    """Checks whole effects: their triggers, tags and operations."""

    def effects(
        self, effects: tuple[Effect, ...], path: FieldPath, *, kind: str, ranked: bool = False
    ) -> tuple[Effect, ...]:
        """`kind` is that of their source, whose name ends the path."""
        return tuple(
            self._effect(effect, (*path, "effects", index), kind, ranked=ranked)
            for index, effect in enumerate(effects)
        )

    def refuse_triggers(self, effects: tuple[Effect, ...], path: FieldPath, **idle: bool) -> None:
        """Refuses each effect whose trigger is `idle`: the action has no such moment."""
        for index, effect in enumerate(effects):
            if idle.get(effect.trigger):
                detail = f"This action has no {effect.trigger}, so the effect can never fire."
                self.fault(detail, *path, "effects", index, "trigger")

    def _effect(self, effect: Effect, path: FieldPath, kind: str, *, ranked: bool) -> Effect:
        name = self.name("trigger", effect.trigger, self.vocabulary.triggers, *path, "trigger")
        trigger = self.vocabulary.triggers.get(name)
        if trigger is None:
            return effect
        if kind in ("action", "spell") and "action" not in trigger.has:
            detail = f"Its effects apply only while it is used, so {name} can never fire."
            self.fault(f"{detail} Put it on a feat or a condition.", *path, "trigger")
        effect = copy_with(effect, trigger=name)
        for detail, *keys in faults_of_keys(effect, kind):
            self.fault(detail, *path, *keys)
        pay = effect.pay and self.keys("pool", effect.pay, self.game.cost_pools, *path, "pay")
        own_tag = f"{_OWN_TAGS[kind]}:{path[-3]}" if kind in _OWN_TAGS else None
        when = self.when(effect.when, trigger.has, f"the trigger {name}", path, own_tag)
        for tags in alternatives_in(when):
            if all(kind not in _WHERE_TAGS_HOLD.get(tag, (kind,)) for tag in tags):
                detail = f"{quote(tags[0])} never holds in the effect of this {kind}."
                self.fault(detail, *path, "when")
        check = OperationCheck(self, self.game, effect, trigger, path, "", ranked)
        do = tuple(
            self._operation(each, check._replace(path=(*path, "do", index), verb=each.verb))
            for index, each in enumerate(effect.do)
        )
        if effect.chance:
            self._check_chance(effect.chance, (*path, "chance"))
        checks = {key: self._stat_check(effect, key, path) for key in ("check", "save")}
        return copy_with(effect, when=when, do=do, pay=pay, **checks)

    def _check_chance(self, chance: Chance, path: FieldPath) -> None:
        formula = read_formula(self.dice(chance.dice, *path, "dice"))
        if formula and chance.at_least > formula.dice.count * formula.dice.sides + formula.plus:
            self.fault(f"{chance.dice} never comes to {chance.at_least}.", *path, "at_least")

    def _stat_check(self, effect: Effect, key: str, path: FieldPath) -> StatCheck | None:
        check: StatCheck | None = getattr(effect, key)
        if check is None:
            return None
        if self.vocabulary.checks_have_dc and check.dc is None:
            self.fault(f"A {key} needs a dc.", *path, key)
        elif check.dc is not None and not self.vocabulary.checks_have_dc:
            self.fault("This game has no DCs: give a bonus, such as -2.", *path, key, "dc")
        stat = self.name("stat", check.stat, self.vocabulary.stats, *path, key, "stat")
        return copy_with(check, stat=stat)

    def when(
        self,
        when: tuple[Predicate, ...],
        has: tuple[Part, ...],
        moment: str,
        path: FieldPath,
        given: str | None = None,
    ) -> tuple[Predicate, ...]:
        spelt = tuple(
            self._predicate(predicate, has, moment, (*path, "when", index))
            for index, predicate in enumerate(when)
        )
        required = [predicate for predicate in spelt if isinstance(predicate, str)]
        required += [given] if given else []
        for index, predicate in enumerate(spelt):
            if clash := next((tag for tag in required if self._excludes(predicate, tag)), None):
                detail = f"This and {quote(clash)} never hold together, so it can never fire."
                self.fault(detail, *path, "when", index)
                break
        return spelt

    def _excludes(self, predicate: Predicate, tag: str) -> bool:
        if isinstance(predicate, Not):
            return tag in tags_in(predicate)
        if isinstance(predicate, AnyOf):
            return all(self._excludes(each, tag) for each in predicate.any)
        (kind, _, value), (other_kind, _, other) = predicate.partition(":"), tag.partition(":")
        exclusive = self.vocabulary.tags[kind].exclusive if kind in self.vocabulary.tags else ()
        return kind == other_kind and value != other and value in exclusive and other in exclusive

    def _predicate(
        self, predicate: Any, has: tuple[Part, ...], moment: str, path: FieldPath
    ) -> Any:
        # Stored homebrew may name a type that nothing deals yet, in an effect that works anyway.
        tags = list(tags_in(predicate))
        foreign = [tag for tag in tags if "damage" in has and self._is_foreign_type(tag)]
        spared = foreign if isinstance(predicate, Not) or foreign != tags else []

        def spelt(part: Any, *keys: str | int) -> Any:
            if isinstance(part, Not):
                return Not(not_=spelt(part.not_, *keys, "not"))
            if isinstance(part, AnyOf):
                members = enumerate(part.any)
                return AnyOf(any=tuple(spelt(tag, *keys, "any", n) for n, tag in members))
            return part if part in spared else self._tag(part, has, moment, (*path, *keys))

        return spelt(predicate)

    def _is_foreign_type(self, tag: str) -> bool:
        """Whether it tests a damage type that is neither one of the game's nor a slip for one."""
        (kind, _, written), known = tag.partition(":"), self.game.damage_types
        if kind != "damage" or not written or match(written, known):
            return False
        self.work.charge(UNITS_PER_WORD * len(known))
        return not get_close_matches(written.lower(), known, 1, _LIKENESS_OF_A_SLIP)

    def _tag(self, tag: str, has: tuple[Part, ...], moment: str, path: FieldPath) -> str:
        kinds = self.vocabulary.tags
        written_kind, _, written = tag.partition(":")
        name = match(written_kind, kinds)
        kind = kinds[name] if name else None
        values = kind.values(self.game) if kind and kind.values else None
        self.work.charge(UNITS_PER_WORD + len(values or ()) // 4)
        value = snake_case(written) if values is None else match(written, values)
        if kind is None or not value:
            self.fault(self._unknown_tag(tag, name), *path)
        elif kind.needs and kind.needs not in has:
            part = _PART_NAMES.get(kind.needs, kind.needs)
            self.fault(f"{quote(tag)} never holds for {moment}, which has no {part}.", *path)
        elif name == "using":
            self.later.append(lambda: self._check_option_tag(value, path))
        elif name in ("feat", "target_feat"):
            self.feats_tested[value] = self.feats_tested.get(value) or path[2] == "actions"
        elif name == "gave":
            self.marks.add(value)
        elif (name, value) == ("target_is", "source") and path[2] == "conditions":
            self.marks.add(str(path[3]))
        elif name in ("has", "target_has", "full"):
            counter = value if value in self.game.counters else value.partition("_")[2]
            self.note_counter(counter, path, is_read=value != counter or name == "full")
        return f"{name}:{value}"

    def _check_option_tag(self, option: str, path: FieldPath) -> None:
        if option not in self.game.option_names:
            self.fault(unknown("option", option, self.game.option_names), *path)

    def _unknown_tag(self, tag: str, kind_named: str | None) -> str:
        kinds = self.vocabulary.tags
        known = [
            f"{name}:{value}"
            for name, kind in kinds.items()
            if kind_named in (None, name)
            for value in (kind.values(self.game) if kind.values else ("name",))
        ]
        if whole := next((each for each in known if match(tag, each.split(":")[1:])), None):
            return (
                f"A tag is kind:value, and {quote(tag)} has no kind; did you mean {quote(whole)}?"
            )
        return unknown("tag", tag, known) + (NEW_TYPES if kind_named == "damage" else "")

    def _operation(self, operation: Operation, check: OperationCheck) -> Operation:
        self.work.charge(2 * UNITS_PER_WORD)
        verb, name, to = operation.verb, check.effect.trigger, operation.to
        allowed = check.trigger.verbs(self.game.operations)
        if not verb:
            return operation  # Built-in content that is code.
        if verb not in allowed:
            check.fault(f"{verb} does nothing on {name}, which takes {', '.join(allowed)}.", verb)
            return operation
        if to != "self" and not operation.is_consequence:
            check.fault(f"{verb} is always the bearer's own.", "to")
        elif operation.needs_other_party and "other" not in check.trigger.has:
            check.fault(f"The trigger {name} has no target.", "to" if to == "target" else verb)
        elif isinstance(to, Group) and len(to.stated) != 1:
            check.fault("A group has one of everyone, allies and foes.", "to")
        return operation.checked(check)
