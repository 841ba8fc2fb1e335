"""Checks effects against a game's vocabulary, and spells their names as the game does."""

from collections.abc import Collection, Mapping
from typing import Any, Final, NamedTuple

from rulekeeper.core.effects.matching import tags_in
from rulekeeper.core.effects.sources import BEFORE_THE_ROLL
from rulekeeper.core.effects.vocabulary import Part, Trigger, Vocabulary, stored_conditions
from rulekeeper.core.errors import MAX_FAULTS, Fault, FieldPath, InvalidError
from rulekeeper.core.model.effects import AnyOf, Effect, Not, Operation, Predicate
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.names import match, quote, snake_case, unknown
from rulekeeper.core.work import current_meter

_UNITS_PER_WORD: Final = 15
"""The work of loading and checking one operation or tag, besides the search for its name."""
_PART_NAMES: Final = {
    "other": "other party",
    "against": "action to resist",
    "outcome": "result yet",
}
_OWN_TAGS: Final = {"condition": "self", "feat": "feat", "action": "action"}
"""The kind of tag that holds whenever a source of this kind applies."""


class EffectChecker:
    """Collects the faults of a request's homebrew. Call `raise_faults` at the end."""

    def __init__(self, game: Any) -> None:
        self.game = game
        self.vocabulary: Vocabulary = game.vocabulary
        self.faults: list[Fault] = []
        self.work = current_meter()

    def fault(self, detail: str, *path: str | int) -> None:
        self.faults.append(Fault(path, detail))
        if len(self.faults) >= MAX_FAULTS:
            self.raise_faults()

    def raise_faults(self) -> None:
        if self.faults:
            raise InvalidError(*self.faults)

    def name(self, what: str, written: str, known: Collection[str], *path: str | int) -> str:
        self.work.charge(_UNITS_PER_WORD + len(known) // 4)
        found = written if written in known else match(written, known)
        if found is None:
            self.fault(unknown(what, written, known), *path)
        return found or written

    def stored_condition(self, written: str, *path: str | int) -> str:
        stored = [name for name, row in self.game.conditions.items() if not row.derived]
        return self.name("condition", written, stored, *path)

    def keys(
        self, what: str, written: Mapping[str, Any], known: Collection[str], *path: str | int
    ) -> dict[str, Any]:
        spelt = {}
        for key, value in written.items():
            if (name := self.name(what, key, known, *path, key)) in spelt:
                self.fault(f"{quote(name)} is given twice.", *path, key)
            spelt[name] = value
        return spelt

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
        self._check_option(effect, name, path)
        pay = effect.pay and self.keys("pool", effect.pay, self.vocabulary.cost_pools, *path, "pay")
        own_tag = f"{_OWN_TAGS[kind]}:{path[-3]}" if kind in _OWN_TAGS else None
        when = self.when(effect.when, trigger.has, f"the trigger {name}", path, own_tag)
        do = tuple(
            self._operation(operation, name, trigger, (*path, "do", index), ranked=ranked)
            for index, operation in enumerate(effect.do)
        )
        return copy_with(effect, trigger=name, when=when, do=do, pay=pay)

    def _check_option(self, effect: Effect, trigger: str, path: FieldPath) -> None:
        is_option = effect.is_option
        if trigger == "always" and is_option:
            self.fault(
                "What always holds cannot be a choice.", *path, "ask" if effect.ask else "pay"
            )
        elif trigger in BEFORE_THE_ROLL - {"roll"} and effect.ask:
            self.fault(f"An option of {trigger} is named in using: give it pay.", *path, "ask")
        elif trigger == "down" and is_option:
            self.fault("Nobody who is down is asked anything, so this can never fire.", *path)
        elif not is_option and (effect.levels != 1 or effect.name):
            key = "name" if effect.name else "levels"
            self.fault(f"Only an option has {key}: give it pay or ask.", *path, key)
        elif trigger == "roll" and effect.pay is not None and not effect.ask:
            for index, operation in enumerate(effect.do):
                if operation.is_consequence:
                    detail = (
                        "An option in using can only change the roll. Add ask: true to do more."
                    )
                    self.fault(detail, *path, "do", index)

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
        if isinstance(predicate, Not):
            return Not(not_=self._predicate(predicate.not_, has, moment, (*path, "not")))
        if isinstance(predicate, AnyOf):
            tags = enumerate(predicate.any)
            return AnyOf(any=tuple(self._tag(t, has, moment, (*path, "any", i)) for i, t in tags))
        return self._tag(predicate, has, moment, path)

    def _tag(self, tag: str, has: tuple[Part, ...], moment: str, path: FieldPath) -> str:
        kinds = self.vocabulary.tags
        written_kind, _, written = tag.partition(":")
        name = match(written_kind, kinds)
        kind = kinds[name] if name else None
        values = kind.values(self.game) if kind and kind.values else None
        self.work.charge(_UNITS_PER_WORD + len(values or ()) // 4)
        value = snake_case(written) if values is None else match(written, values)
        if kind is None or not value:
            self.fault(self._unknown_tag(tag, name), *path)
        elif kind.needs and kind.needs not in has:
            part = _PART_NAMES.get(kind.needs, kind.needs)
            self.fault(f"{quote(tag)} never holds for {moment}, which has no {part}.", *path)
        return f"{name}:{value}"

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
        return unknown("tag", tag, known)

    def _operation(
        self, operation: Operation, name: str, trigger: Trigger, path: FieldPath, *, ranked: bool
    ) -> Operation:
        self.work.charge(2 * _UNITS_PER_WORD)
        verb, allowed = operation.verb, trigger.verbs(self.game.operations)
        if not verb:
            return operation  # Built-in content that is code.
        if verb not in allowed:
            detail = f"{verb} does nothing on {name}, which takes {', '.join(allowed)}."
            self.fault(detail, *path, verb)
            return operation
        if operation.to == "target" and not operation.is_consequence:
            self.fault(f"{verb} is always the bearer's own.", *path, "to")
        elif operation.to == "target" and "other" not in trigger.has:
            self.fault(f"The trigger {name} has no target.", *path, "to")
        return operation.checked(OperationCheck(self, self.game, trigger, path, verb, ranked))


class OperationCheck(NamedTuple):
    """What one operation checks its value with. Each method gives the game's own spelling."""

    checker: EffectChecker
    game: Any
    trigger: Trigger
    path: FieldPath
    verb: str
    is_ranked: bool
    """Whether the effect belongs to a condition that has a rank."""

    def fault(self, detail: str, *keys: str) -> None:
        self.checker.fault(detail, *self.path, *keys)

    def name(self, what: str, written: str, known: Collection[str], *keys: str) -> str:
        return self.checker.name(what, written, known, *self.path, self.verb, *keys)

    def keys(self, what: str, written: Mapping[str, Any], known: Collection[str]) -> dict[str, Any]:
        return self.checker.keys(what, written, known, *self.path, self.verb)

    def condition(self, written: str) -> str:
        return self.name("condition", written, stored_conditions(self.game))

    def pairs(
        self, what: str, written: Mapping[str, str], known: Collection[str], *also: str
    ) -> dict[str, str]:
        """Names that stand for others. The second of a pair may be one of `also`."""
        pairs = self.keys(what, written, known).items()
        spelt = {key: self.name(what, value, (*known, *also), key) for key, value in pairs}
        for key in (key for key, value in spelt.items() if key == value):
            self.fault(f"{quote(key)} cannot stand for itself.", self.verb, key)
        return spelt

    def multiplier(self, written: str) -> str:
        words = self.game.vocabulary
        known = (*words.multipliers, *words.stats)
        per = self.checker.name("multiplier", written, known, *self.path, "per")
        if per == "rank" and not self.is_ranked:
            self.fault("Only a ranked condition has a rank to multiply by.", "per")
        elif per != "rank" and per in words.multipliers and "outcome" not in self.trigger.has:
            self.fault(f"There is no {per} before the roll, or without one.", "per")
        return per
