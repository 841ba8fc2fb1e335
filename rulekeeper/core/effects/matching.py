"""Whether an effect's tags hold."""

from collections.abc import Iterable, Iterator

from rulekeeper.core.effects.situation import Situation
from rulekeeper.core.model.effects import AnyOf, Not, Predicate


def holds(predicate: Predicate, situation: Situation) -> bool:
    """A tag is tested only when it is reached, so dice are read only for effects that need it."""
    situation.fight.work.charge(1)
    if isinstance(predicate, str):
        if predicate in situation.facts:
            return True
        kind, _, value = predicate.partition(":")
        test = situation.fight.game.vocabulary.tags[kind].test
        return test is not None and test(situation, value)
    if isinstance(predicate, Not):
        return not holds(predicate.not_, situation)
    return any(holds(tag, situation) for tag in predicate.any)


def first_unmet(when: Iterable[Predicate], situation: Situation) -> Predicate | None:
    for predicate in when:
        if not holds(predicate, situation):
            return predicate
    return None


def tags_in(predicate: Predicate) -> Iterator[str]:
    if isinstance(predicate, AnyOf):
        yield from predicate.any
    else:
        yield from tags_in(predicate.not_) if isinstance(predicate, Not) else (predicate,)


def alternatives_in(when: Iterable[Predicate]) -> list[list[str]]:
    """For each member that is no `not`, the tags of which one has to hold."""
    return [list(tags_in(each)) for each in when if not isinstance(each, Not)]


def in_words(predicate: Predicate) -> str:
    """`not (self:prone or self:blinded)`."""
    if isinstance(predicate, Not):
        return f"not {in_words(predicate.not_)}"
    return f"({' or '.join(predicate.any)})" if isinstance(predicate, AnyOf) else predicate
