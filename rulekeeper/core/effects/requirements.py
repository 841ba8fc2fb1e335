"""What rules an action out: an effect that blocks it, or a tag of its own that does not hold."""

from collections.abc import Collection
from typing import Any, Final

from rulekeeper.core.effects.applying import standing_adjustments
from rulekeeper.core.effects.matching import first_unmet, in_words
from rulekeeper.core.effects.situation import Situation
from rulekeeper.core.effects.sources import ActiveEffect
from rulekeeper.core.model.effects import Effect, Predicate, Source
from rulekeeper.core.names import title

_REQUIREMENT: Final = ActiveEffect(
    Effect(trigger="action", do=()), Source("action", "", "", "", ())
)
"""Tags are tested as part of an effect. This one has no parameter for them to read."""


def blocker(
    fight: Any, who: Any, traits: Collection[str], despite: Collection[str]
) -> Source | None:
    """The first source that rules out an action with these traits."""
    for trait, source in standing_adjustments(fight, who).blocked:
        if (trait == "any" or trait in traits) and source.name not in despite:
            return source
    return None


def refuse_if_blocked(
    fight: Any, who: Any, what: str, traits: Collection[str], despite: Collection[str] = ()
) -> None:
    if who.effects and (source := blocker(fight, who, traits, despite)):
        has = "is" if source.kind == "condition" else "has"
        detail = f"{who.label} {has} {source.label}, which rules out {what}"
        fight.add_refusal("blocked_by_condition", source.rule, detail)


def why_unmet(situation: Situation, action: str, when: tuple[Predicate, ...]) -> str | None:
    """Why the bearer may not take an action that needs these tags, if it may not."""
    situation.active = _REQUIREMENT
    if (unmet := first_unmet(when, situation)) is None:
        return None
    kind, _, name = in_words(unmet).partition(":")
    if kind == "feat":
        return f"{situation.bearer.label} does not have the feat {title(name)}"
    if kind == "not self":
        return f"{situation.bearer.label} is {title(name)}, which rules out {action}"
    if (kind, name) == ("not during", "encounter"):
        return f"{action} waits until the encounter has ended"
    return f"{action} needs {in_words(unmet)}"


def has_feats_for(who: Any, when: tuple[Predicate, ...]) -> bool:
    """An action that needs a feat is offered only to those who have it, not even as refused."""
    tags = (tag.partition(":") for tag in when if isinstance(tag, str))
    return all(who.lists_feat(name) for kind, _, name in tags if kind == "feat")
