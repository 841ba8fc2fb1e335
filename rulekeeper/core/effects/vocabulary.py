"""The closed lists that effects are written in. Each game adds its own words to the shared ones."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, Final, Literal, NamedTuple

from rulekeeper.core.effects.situation import Situation
from rulekeeper.core.model.effects import Operation
from rulekeeper.core.runtime import positions
from rulekeeper.core.runtime.counters import amount_of

Part = Literal[
    "other", "action", "against", "roll", "outcome", "damage", "condition", "rest", "wounds",
    "aim", "fall",
]  # fmt: skip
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
            verb for verb, kind in operations.items() if kind.is_consequence and kind.fits(self.has)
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


FIGURES: Final = ("add", "set", "halve")
STANCES: Final = ("immune", "resist", "weak")
DAMAGE_TYPES: Final = (
    *("acid", "cold", "fire", "force", "impact", "lightning"),
    *("necrotic", "poison", "psychic", "radiant", "sonic"),
)
MOST_IN_A_TAG: Final = 20

SHARED_TRIGGERS: Final = {
    "result": occurrence(
        "The bearer's own action has had its effect, or has failed.",
        *("other", "action", "roll", "outcome", "wounds"),
    ),
    "targeted": occurrence(
        "An action against the bearer has had its effect, or has failed. The actor is the target.",
        *("other", "against", "outcome", "wounds"),
    ),
    "damaged": occurrence(
        "The bearer has taken damage. Whoever dealt it is the target.",
        *("other", "against", "damage", "wounds"),
    ),
    "absorbed": occurrence(
        "Some damage to the bearer was resisted, warded, shrugged off or stopped by armour.",
        *("other", "against", "damage", "wounds"),
    ),
    "gain": occurrence("The bearer has gained a condition.", "condition"),
    "down": occurrence(
        "The bearer has gone down. Whoever felled it is the target.", "other", "fall"
    ),
    "turn_start": occurrence("The bearer's turn starts."),
    "turn_end": occurrence("The bearer's turn ends, before conditions count down."),
    "encounter_start": occurrence("The bearer enters an encounter."),
    "encounter_end": occurrence("The encounter ends."),
    "rest": occurrence("The bearer has rested.", "rest"),
    "enter": occurrence("For a zone: the bearer moves into it. Its maker is the target.", "other"),
    "other_action": Trigger(
        "Someone else, the target, has paid for an action and is about to take it.",
        ("other", "against", "aim"),
        ("cancel",),
        has_consequences=True,
    ),
    "other_turn_end": occurrence("The turn of someone else, the target, has ended.", "other"),
    "other_down": occurrence("Someone else, the target, has gone down.", "other"),
}


def _conditions(game: Any) -> Collection[str]:
    return (*game.conditions, *game.dormant_conditions)


def stored_conditions(game: Any) -> Collection[str]:
    return (*(n for n, row in game.conditions.items() if not row.derived), *game.dormant_conditions)


def wound_multipliers(game: Any) -> tuple[str, ...]:
    return ("dealt", "absorbed", *(f"{pool}_dealt" for pool in game.pools))


def multipliers(game: Any) -> tuple[str, ...]:
    """What `per` may name."""
    words = game.vocabulary
    return (*words.multipliers, *wound_multipliers(game), *words.stats, *game.counters)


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
        return other.id in ([situation.parameter] if situation.parameter else situation.givers)
    if relation == "source":
        return other.id in situation.givers
    return bool(other.id != bearer.id and other.is_foe_of(bearer) == (relation == "foe"))


def _has_given(situation: Situation, name: str) -> bool:
    other = situation.other
    if other is None:
        return False
    stored = [each for held in other.conditions if held.name == name for each in held.instances]
    given = (*stored, *(each for each in other.surroundings if each.name == name))
    return any(each.source == situation.bearer.id for each in given)


def _counts(game: Any) -> Collection[str]:
    counters = game.counters.items()
    several = (
        f"{n}_{name}" for name, c in counters for n in range(2, min(c.max, MOST_IN_A_TAG) + 1)
    )
    return (*game.counters, *several)


def _has_count(situation: Situation, who: Any, value: str) -> bool:
    game = situation.fight.game
    least, _, name = ("1", "", value) if value in game.counters else value.partition("_")
    return who is not None and amount_of(game, who, name) >= int(least)


def _is_full(situation: Situation, name: str) -> bool:
    game = situation.fight.game
    return bool(amount_of(game, situation.bearer, name) == game.counters[name].max)


def _is_within(situation: Situation, cells: str) -> bool:
    fight, who, other = situation.fight, situation.bearer, situation.other
    if other is None:
        return False
    distance = fight.game.stated_distance(situation)
    if distance is None and positions.on_map(fight, who, other):
        distance = positions.range_to(fight, who, other)
    return distance is None or distance <= int(cells)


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
        "The bearer has this feat.", lambda game: game.feats, lambda s, v: s.bearer.lists_feat(v)
    ),
    "target_feat": TagKind(
        "The other party has this feat.",
        lambda game: game.feats,
        lambda s, v: s.other is not None and s.other.lists_feat(v),
        "other",
    ),
    "target_is": TagKind(
        "The other party is a `foe`, an `ally`, the bearer (`self`), whoever gave the effect's "
        "condition or made its zone (`source`), or whoever the `parameter` of its feat or "
        "condition names.",
        lambda _: ("foe", "ally", "self", "source", "parameter"),
        _is_related,
        "other",
        ("foe", "ally", "self"),
    ),
    "gave": TagKind(
        "The other party has this condition from the bearer.", _conditions, _has_given, "other"
    ),
    "within": TagKind(
        "The other party is at most this many cells away, or at no known distance.",
        lambda _: [str(cells) for cells in range(1, MOST_IN_A_TAG + 1)],
        _is_within,
        "other",
    ),
    "aimed_at": TagKind(
        "Among the targets of the other's action is the bearer (`self`), its `ally` or its `foe`.",
        lambda _: ("self", "ally", "foe"),
        needs="aim",
    ),
    "has": TagKind(
        "The bearer has some of this counter, or at least so many, as in `has:3_fury`.",
        _counts,
        lambda s, v: _has_count(s, s.bearer, v),
    ),
    "target_has": TagKind(
        "The same of the other party.", _counts, lambda s, v: _has_count(s, s.other, v), "other"
    ),
    "full": TagKind(
        "This counter of the bearer's is at its `max`.", lambda g: g.counters, _is_full
    ),
    "using": TagKind(
        "The bearer has named this option in `using`.",
        None,
        lambda s, v: bool(s.using.get(v)),
        "action",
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
    "damage": TagKind(
        "The damage has this `damage_type`.", lambda game: game.damage_types, needs="damage"
    ),
    "rest": TagKind(
        "The rest is `short` or `long`. In 3d6 a long one is of a day or more.",
        lambda _: ("short", "long"),
        None,
        "rest",
        ("short", "long"),
    ),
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
    """What `per` may name besides a stat, a counter and damage."""
    checks_have_dc: bool = False
