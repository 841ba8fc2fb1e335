"""The closed lists that effects are written in. Each game adds its own words to the shared ones."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, Final, Literal, NamedTuple

from rulekeeper.core.effects.situation import Situation
from rulekeeper.core.model.effects import Operation

Part = Literal["other", "action", "against", "roll", "outcome", "damage", "condition", "rest"]
"""What a moment may have for tags to look at."""


class Trigger(NamedTuple):
    summary: str
    has: tuple[Part, ...]
    adjustments: tuple[str, ...] = ()
    """The verbs of the operations that the rule reads here, such as `bonus`."""
    figures: tuple[str, ...] = ()
    """What `add` and `set` can change here."""
    has_consequences: bool = False
    """Whether operations that change a combatant, such as `heal`, are allowed here."""

    def verbs(self, operations: Mapping[str, type[Operation]]) -> list[str]:
        consequences = [
            verb
            for verb, kind in operations.items()
            if kind.is_consequence and ("other" in self.has or not kind.needs_other_party)
        ]
        return [*self.adjustments, *consequences * self.has_consequences]


def occurrence(summary: str, *has: Part) -> Trigger:
    """A trigger after which there is nothing left to adjust."""
    return Trigger(summary, has, has_consequences=True)


class TagKind(NamedTuple):
    """The tags `kind:value`."""

    summary: str
    values: Callable[[Any], Collection[str]] | None
    """Given the game. None takes any value."""
    test: Callable[[Situation, str], bool] | None = None
    """None for tags that the rule states in the situation's `facts`."""
    needs: Part | None = None
    exclusive: Collection[str] = ()
    """Values of which only one can hold at a time."""


FIGURES: Final = ("add", "set")

SHARED_TRIGGERS: Final = {
    "result": occurrence(
        "The bearer's own action has had its effect, or has failed.",
        *("other", "action", "roll", "outcome"),
    ),
    "targeted": occurrence(
        "An action against the bearer has had its effect, or has failed. The actor is the target.",
        *("other", "against", "outcome"),
    ),
    "damaged": occurrence(
        "The bearer has taken damage. Whoever dealt it is the target.", "other", "damage"
    ),
    "gain": occurrence("The bearer has gained a condition.", "condition"),
    "down": occurrence("The bearer has gone down."),
    "turn_start": occurrence("The bearer's turn starts."),
    "turn_end": occurrence("The bearer's turn ends, before conditions count down."),
    "encounter_start": occurrence("The bearer enters an encounter."),
    "encounter_end": occurrence("The encounter ends."),
}


def _conditions(game: Any) -> Collection[str]:
    return (*game.conditions, *game.dormant_conditions)


def stored_conditions(game: Any) -> Collection[str]:
    return (*(n for n, row in game.conditions.items() if not row.derived), *game.dormant_conditions)


def _pools(game: Any) -> Collection[str]:
    pools: Collection[str] = game.pools
    return pools


def _share(situation: Situation, who: Any, pool: str) -> tuple[int, int]:
    return getattr(who, pool), situation.fight.game.bounds(who, pool)[1]


def _is_hurt(situation: Situation, pool: str) -> bool:
    points, most = _share(situation, situation.bearer, pool)
    return points < most


def _is_at_half(situation: Situation, who: Any, pool: str) -> bool:
    points, most = _share(situation, who, pool)
    return 2 * points <= most


def _is_related(situation: Situation, relation: str) -> bool:
    other, bearer = situation.other, situation.bearer
    if other is None or relation == "self":
        return other is not None and other.id == bearer.id
    if relation == "parameter":
        return bool(other.id == situation.parameter)
    return bool(other.id != bearer.id and other.is_foe_of(bearer) == (relation == "foe"))


def _is_now(situation: Situation, time: str) -> bool:
    fight = situation.fight
    return bool(fight.is_turn_of(situation.bearer) if time == "own_turn" else fight.encounter)


SHARED_TAGS: Final = {
    "self": TagKind(
        "The bearer has this condition.", _conditions, lambda s, v: v in s.bearer.status
    ),
    "target": TagKind(
        "The other party has this condition.",
        _conditions,
        lambda s, v: s.other is not None and v in s.other.status,
        "other",
    ),
    "feat": TagKind(
        "The bearer has this feat.", lambda game: game.feats, lambda s, v: s.bearer.has_feat(v)
    ),
    "target_feat": TagKind(
        "The other party has this feat.",
        lambda game: game.feats,
        lambda s, v: s.other is not None and s.other.has_feat(v),
        "other",
    ),
    "target_is": TagKind(
        "The other party is a `foe`, an `ally`, the bearer (`self`), or whoever the `parameter` of "
        "the effect's feat or condition names.",
        lambda _: ("foe", "ally", "self", "parameter"),
        _is_related,
        "other",
        ("foe", "ally", "self"),
    ),
    "hurt": TagKind("This pool of the bearer's is not full.", _pools, _is_hurt),
    "half": TagKind(
        "This pool of the bearer's is at half or less.",
        _pools,
        lambda s, v: _is_at_half(s, s.bearer, v),
    ),
    "target_half": TagKind(
        "This pool of the other party's is at half or less.",
        _pools,
        lambda s, v: s.other is not None and _is_at_half(s, s.other, v),
        "other",
    ),
    "during": TagKind(
        "There is an `encounter`, or it is the bearer's `own_turn`.",
        lambda _: ("encounter", "own_turn"),
        _is_now,
    ),
    "action": TagKind(
        "The bearer's own action is this one, is made with it, or is `like` it.",
        lambda game: game.action_names,
        lambda s, v: s.action is not None and v in s.action.names,
        "action",
    ),
    "pool": TagKind("The damage is to this pool.", _pools, needs="damage"),
    "damage": TagKind("The damage has this `damage_type`.", None, needs="damage"),
    "gained": TagKind("The condition gained is this one.", stored_conditions, needs="condition"),
}


class Vocabulary(NamedTuple):
    triggers: Mapping[str, Trigger] = SHARED_TRIGGERS
    tags: Mapping[str, TagKind] = SHARED_TAGS
    figures: Mapping[str, str] = {}
    """What `add` and `set` can change, each with its description."""
    traits: tuple[str, ...] = ()
    stats: tuple[str, ...] = ()
    cost_pools: tuple[str, ...] = ()
    """What an action or an option may cost, and `heal` restore."""
    multipliers: tuple[str, ...] = ("rank",)
    """What `per` may name besides a stat."""
