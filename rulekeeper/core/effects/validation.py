"""Checks effects against a game's vocabulary, and spells their names as the game does."""

from collections.abc import Callable, Collection, Mapping
from difflib import get_close_matches
from typing import Any, Final, NamedTuple

from rulekeeper.core.effects.damage import NEW_TYPES
from rulekeeper.core.effects.effect_keys import faults_of_keys, is_read_in_advance
from rulekeeper.core.effects.matching import alternatives_in, tags_in
from rulekeeper.core.effects.vocabulary import Part, Trigger, Vocabulary, stored_conditions
from rulekeeper.core.errors import MAX_FAULTS, Fault, FieldPath, InvalidError
from rulekeeper.core.model.commands import MAX_DICE
from rulekeeper.core.model.dice import MAX_SIDES, read_formula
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
from rulekeeper.core.work import current_meter

_UNITS_PER_WORD: Final = 15
"""The work of loading and checking one operation or tag, besides the search for its name."""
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


class EffectChecker:
    """Collects the faults of a request's homebrew. Call `raise_faults` at the end."""

    def __init__(self, game: Any) -> None:
        self.game = game
        self.vocabulary: Vocabulary = game.vocabulary
        self.faults: list[Fault] = []
        self.work = current_meter()
        self.later: list[Callable[[], None]] = []
        """Checks that have to wait until all homebrew is read."""
        self.creatures: list[tuple[FieldPath, Any]] = []
        """The sheets of what can be summoned, for the game to check."""
        self.counters_used: dict[tuple[str, str], set[str]] = {}
        """By the kind and the name of the homebrew that mentions them."""
        self.counters_read: set[str] = set()
        """Those whose exact amount some effect depends on."""
        self.feats_tested: dict[str, bool] = {}
        """Each feat that a tag names, and whether an action does."""
        self.marks: set[str] = set()
        """The conditions whose giver some effect asks about."""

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
        elif what in ("pool", "figure", "counter", "multiplier"):
            self._note_counter(found, path, is_read=what == "multiplier")
        return found or written

    def _note_counter(self, name: str, path: FieldPath, *, is_read: bool) -> None:
        if name in self.game.counters and len(path) > 3:
            self.counters_used.setdefault((str(path[2]), str(path[3])), set()).add(name)
            self.counters_read.update([name] if is_read else [])

    def damage_type(self, written: str, *path: str | int) -> str:
        self.work.charge(_UNITS_PER_WORD)
        if (found := match(written, self.game.damage_types)) is None:
            self.fault(unknown("damage type", written, self.game.damage_types) + NEW_TYPES, *path)
        return found or written

    def dice(self, text: str, *path: str | int, signed: bool = False) -> str:
        formula = read_formula(text)
        if formula is None:
            self.fault(f"{quote(text)} is neither a number nor dice such as 1d4 or 2d6+1.", *path)
        elif not (1 <= formula.dice.count <= MAX_DICE and 2 <= formula.dice.sides <= MAX_SIDES):
            self.fault(f"An effect rolls 1 to {MAX_DICE} dice, of 2 to {MAX_SIDES} sides.", *path)
        elif formula.sign < 0 and not signed:
            self.fault("These dice cannot be negative.", *path)
        return text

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
        self.work.charge(_UNITS_PER_WORD * len(known))
        return not get_close_matches(written.lower(), known, 1, _LIKENESS_OF_A_SLIP)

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
            self._note_counter(counter, path, is_read=value != counter or name == "full")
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

    def _operation(self, operation: Operation, check: "OperationCheck") -> Operation:
        self.work.charge(2 * _UNITS_PER_WORD)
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


class OperationCheck(NamedTuple):
    """What one operation checks its value with. Each method gives the game's own spelling."""

    checker: EffectChecker
    game: Any
    effect: Effect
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

    @property
    def figures(self) -> tuple[str, ...]:
        """Where a figure is a cost, a counter can be one too."""
        is_price = self.effect.trigger == "action"
        return (*self.trigger.figures, *(self.game.counters if is_price else ()))

    def amount(self, amount: int | str, *keys: str, signed: bool = False) -> int | str:
        if isinstance(amount, int):
            return amount
        if is_read_in_advance(self.effect):
            self.fault("No dice are rolled here, before anything is played.", self.verb, *keys)
        return self.checker.dice(amount, *self.path, self.verb, *keys, signed=signed)

    def amounts(
        self, what: str, written: Mapping[str, Any], known: Collection[str], *, signed: bool = False
    ) -> dict[str, Any]:
        checked = {key: self.amount(each, key, signed=signed) for key, each in written.items()}
        return self.keys(what, checked, known)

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
        wounds = ("dealt", "absorbed", *(f"{pool}_dealt" for pool in self.game.pools))
        known = (*words.multipliers, *wounds, *words.stats, *self.game.counters)
        per = self.checker.name("multiplier", written, known, *self.path, "per")
        if per == "rank" and not self.is_ranked:
            self.fault("Only a ranked condition has a rank to multiply by.", "per")
        elif per != "rank" and per in words.multipliers and "outcome" not in self.trigger.has:
            self.fault(f"There is no {per} before the roll of an action, or without one.", "per")
        elif per in wounds and "wounds" not in self.trigger.has:
            self.fault(f"No damage has been dealt on {self.effect.trigger}.", "per")
        return per
