"""Ranked commands for one combatant, each with its exact chance, its mean effect and a reason."""

from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction
from math import inf
from typing import Any, Final, NamedTuple

from rulekeeper.core.actions.action import Action
from rulekeeper.core.errors import OverBudgetError
from rulekeeper.core.game.adjusted_policy import AdjustedPolicy, chosen_foe
from rulekeeper.core.game.game import Game
from rulekeeper.core.game.normalize import normalize_state
from rulekeeper.core.game.tactics import require_playable
from rulekeeper.core.model.commands import Command, EndTurn
from rulekeeper.core.model.outcomes import Outcome
from rulekeeper.core.model.state import C, State
from rulekeeper.core.names import title
from rulekeeper.core.players.knowledge import known_to_tactic
from rulekeeper.core.resolve import locate_errors
from rulekeeper.core.runtime import positions
from rulekeeper.core.runtime.conditions import names_in_force
from rulekeeper.core.runtime.dice_source import Seeded
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.core.text.phrases import counted, percent
from rulekeeper.core.text.sentences import field_name
from rulekeeper.core.work import WorkLimitError
from rulekeeper.odds.outcomes import weighted_outcomes
from rulekeeper.tactician.outlook import Idea
from rulekeeper.tactician.policy import Tactician

MAX_RUNS: Final = 6_000
"""A command that can go more ways than this is advised without its chance and its effects."""
MAX_UNITS_ON_SEVERAL: Final = 200_000
"""So is one on several targets that takes more work than this, as their ways to go multiply."""
DOWN: Final = "down"
_CONDITION: Final = "conditions."
_BY_TACTIC: Final = "Its tactic calls for it."
_WORTH_SAYING: Final = 0.05


class Effect(NamedTuple):
    who: str
    field: str
    """A pool, `conditions.<name>` or `down`."""
    mean: Fraction
    """The mean change. For a condition or `down`, 1 is sure to gain it and -1 sure to lose it."""


class Advice(NamedTuple):
    command: Command
    label: str
    why: str
    chance: Fraction | None
    cost: Mapping[str, int]
    effects: list[Effect]
    value: float | None
    """The tactician's gain in turns for a turn's time; None for a command that it did not weigh."""


class _PlansOnce(Tactician[C]):
    """For one combatant in a fight that does not change, so that a plan serves twice."""

    def __init__(self, tactician: Tactician[C]) -> None:
        super().__init__(tactician.playbook)
        self._plans: dict[str | None, list[Idea]] = {}

    def ideas(self, fight: Fight[Any, C], me: C, foe: C | None = None) -> Iterator[Idea]:
        key = foe.id if foe else None
        if key not in self._plans:
            self._plans[key] = list(super().ideas(fight, me, foe))
        return iter(self._plans[key])


def tactic_of(me: Any) -> str:
    """Whose advice a combatant gets first."""
    return "tactician" if me.tactic is None or me.tactic.is_tactician else "basic"


def _on_turn(game: Game[C], state: State[C], actor: str) -> Fight[Any, C]:
    """The fight as the actor knows it. It has to be the actor's turn."""
    fight = Fight(game, state, Seeded(""), interactive=False)
    me = fight.edit(actor, "actor")
    fight.require_turn(me)
    fight.raise_if_refused()
    require_playable(state, actor)
    return Fight(game, known_to_tactic(state, me), Seeded(""), interactive=False)


def next_command(game: Game[C], state: State[C], actor: str) -> tuple[Command, str]:
    """What the actor's tactic does now, and why. `state` is normalized."""
    if game.tactician:
        _, (best,) = advise(game, state, actor, limit=1)
        return best.command, best.why
    fight = _on_turn(game, state, actor)
    me = fight.edit(actor)
    command = game.policy_for(me).next_command(fight, me)
    return command or EndTurn(type="end_turn", actor=actor), _BY_TACTIC


def advise(game: Game[C], state: State[C], actor: str, limit: int = 5) -> tuple[str, list[Advice]]:
    """The tactic that is followed, and what it would do now, then the tactician's other choices."""
    state = normalize_state(game, state)
    fight = _on_turn(game, state, actor)
    me = fight.edit(actor)
    tactician = game.tactician
    assert isinstance(tactician, Tactician)
    with locate_errors(state, ("state",)):
        planner = _PlansOnce(tactician)
        policy = game.policy_for(me) if tactic_of(me) == "basic" else planner
        if me.tactic and policy is planner:
            policy = AdjustedPolicy(planner)
        end_turn = EndTurn(type="end_turn", actor=actor)
        first = policy.next_command(fight, me) or end_turn
        ideas: list[Idea] = []
        if tactic_of(me) != "basic" or limit > 1:
            foe = chosen_foe(fight, me, me.tactic.settings) if me.tactic else None
            ideas += planner.ideas(fight, me, foe)
            ideas += planner.ideas(fight, me) if foe and limit > 1 else ()
        chosen = [first]
        for command in (*(idea.command for idea in ideas), end_turn):
            if len(chosen) < limit and command not in chosen and fight.is_legal(command):
                chosen.append(command)
        weighed = ((c, next((i for i in ideas if i.command == c), None)) for c in chosen)
        return tactic_of(me), [_described(fight, me, *each) for each in weighed]


def _described(fight: Fight[Any, Any], me: Any, command: Command, idea: Idea | None) -> Advice:
    if isinstance(command, EndTurn):
        why = "Ends the turn, and keeps whatever is not spent."
        if fight.game.flees(me) and not fight.game.is_down(me):
            why = f"It is badly hurt, and has given up the fight. {why}"
        return Advice(command, "End Turn", why, None, {}, [], 0.0)
    plan, _ = fight.appraise(command)
    cost = dict(plan.price) if plan else {}
    is_on_several = isinstance(plan, Action) and len(plan.targets) > 1
    chance, effects = _prospects(fight, command, MAX_UNITS_ON_SEVERAL if is_on_several else inf)
    sentences = [idea.reason if idea else _BY_TACTIC]
    if chance is not None and chance != 1:
        sentences.append(f"{percent(chance)} to succeed.")
    sentences += _effect_sentences(fight, me, effects, cost)
    if spent := [_amount(amount, counter) for counter, amount in cost.items() if amount]:
        sentences.append(f"Costs {' and '.join(spent)}.")
    label, why = _label(fight, command, idea), " ".join(filter(None, sentences))
    return Advice(command, label, why, chance, cost, effects, idea.score if idea else None)


def _amount(amount: int, counter: str) -> str:
    if counter.endswith("actions"):
        return counted(amount, counter.removesuffix("s").replace("_", " "))
    return f"{amount} {field_name(counter)}"


def _label(fight: Fight[Any, Any], command: Any, idea: Idea | None) -> str:
    name = getattr(command, "action", None) or getattr(command, "spell", None) or command.type
    label = idea.label if idea else title(name)
    named = getattr(command, "target", None), *getattr(command, "targets", ())
    if targets := [fight.combatants[who].label for who in named if who in fight.combatants]:
        return f"{label} on {' and '.join(targets)}"
    if command.type == "door":
        return "Open the door"
    path = getattr(command, "path", None)
    end = path[-1] if path else getattr(command, "to", None) or getattr(command, "at", None)
    return f"{label} to {positions.name_of(fight, end)}" if isinstance(end, tuple) else label


def _prospects(
    fight: Fight[Any, Any], command: Command, max_units: float
) -> tuple[Fraction | None, list[Effect]]:
    game = fight.game

    def ending(fork: Fight[Any, Any], outcome: Outcome) -> tuple[bool | None, list[Any]]:
        changes = []
        for who, earlier in fork.before.items():
            if earlier is not None and (later := fork.combatants.get(who)):
                changes += [((who, field), n) for field, n in _changes(game, earlier, later) if n]
        return outcome.success, changes

    try:
        found = weighted_outcomes(fight, command, ending, MAX_RUNS, max_units=max_units)
    except WorkLimitError:
        raise
    except OverBudgetError:
        return None, []
    sums: Counter[tuple[str, str]] = Counter()
    for (_, changes), weight in found.endings:
        for key, amount in changes:
            sums[key] += weight * amount
    is_decided = all(success is not None for (success, _), _ in found.endings)
    successes = sum([weight for (success, _), weight in found.endings if success])
    effects = [Effect(*key, Fraction(total, found.whole)) for key, total in sums.items() if total]
    return Fraction(successes, found.whole) if is_decided else None, effects


def _changes(game: Game[Any], earlier: Any, later: Any) -> Iterator[tuple[str, int]]:
    yield from ((pool, getattr(later, pool) - getattr(earlier, pool)) for pool in game.pools)
    if earlier.status != later.status or earlier.conditions is not later.conditions:
        had, has = names_in_force(earlier), names_in_force(later)
        yield from ((_CONDITION + name, (name in has) - (name in had)) for name in {*had, *has})
    yield DOWN, game.is_down(later) - game.is_down(earlier)


def _effect_sentences(
    fight: Fight[Any, Any], me: Any, effects: list[Effect], cost: Mapping[str, int]
) -> list[str]:
    effects.sort(key=lambda effect: (effect.field not in fight.game.pools, effect.field))
    by_whom: dict[str, list[str]] = {}
    falls = {effect.who: effect.mean for effect in effects if effect.field == DOWN}
    for who, field, mean in effects:
        is_only_cost = who == me.id and mean == -cost.get(field, 0)
        # What comes with going down goes without saying.
        comes_with_fall = field.startswith(_CONDITION) and mean == falls.get(who)
        if abs(mean) >= _WORTH_SAYING and not (is_only_cost or comes_with_fall):
            by_whom.setdefault(who, []).append(_effect_words(field, mean))
    return [f"{fight.combatants[who].label}: {', '.join(words)}." for who, words in by_whom.items()]


def _effect_words(field: str, mean: Fraction) -> str:
    if field == DOWN:
        what = "goes down" if mean > 0 else "gets back up"
    elif field.startswith(_CONDITION):
        what = f"{'gains' if mean > 0 else 'ends'} {title(field.removeprefix(_CONDITION))}"
    else:
        verb = "regains" if mean > 0 else "loses"
        return f"{verb} {float(abs(mean)):.1f} {field_name(field)} on average"
    return what if abs(mean) == 1 else f"{what} {percent(abs(mean))} of the time"
