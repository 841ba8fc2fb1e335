"""The numbers that each answer to a prompt leads to."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import takewhile
from typing import Any, Final, NamedTuple

from rulekeeper.core.errors import RulekeeperError
from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.model.choices import Answer, Option, Pause, Prompt
from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.events import total_of
from rulekeeper.core.model.outcomes import Outcome
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.model.state import State
from rulekeeper.core.resolve import Resolution, resolve
from rulekeeper.core.runtime.dice_source import Seeded
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.core.text.phrases import percent
from rulekeeper.core.text.sentences import field_name
from rulekeeper.core.work import WorkLimitError
from rulekeeper.odds.inner_action import UntilInnerAction
from rulekeeper.odds.outcomes import weighted_outcomes

MAX_RUNS: Final = 3_000
MAX_UNITS: Final = 1_000_000
"""Both are shared equally among the answers. A prompt that would take more has no chances."""


class Forecast(NamedTuple):
    text: str
    modifier: int | None
    """The modifier of the roll that the answer leads to, or its target in a roll-under game."""
    chance: Fraction | None
    """The chance that the command succeeds."""
    damage: dict[str, Fraction] | None
    """The mean damage, by pool, to the one who is asked."""


class _Roll(NamedTuple):
    key: str
    modifier: int
    is_target: bool

    def __str__(self) -> str:
        return f"target {self.modifier}" if self.is_target else f"{self.modifier:+d}"


class _Prospect(NamedTuple):
    chance: Fraction | None
    is_target: bool
    taken: dict[str, Fraction]
    dealt: dict[str, Fraction]
    """The mean damage to the command's actor."""
    actor: str | None
    """If these are the figures of an action inside the command, who takes it."""


def forecasts(
    game: AnyGame, resolution: Resolution[Any], shapings: Sequence[Answer | None] = ()
) -> list[Forecast | None]:
    """One for each option of the prompt. None rests on a die to come, or on a hidden combatant.

    `shapings` has, for each option, the rest of its answer, such as a modifier or a feat.
    """
    prompt = resolution.prompt
    if prompt is None or not prompt.options:
        return []
    state, command = waiting_command(game, resolution)
    answered = [
        answered_with(game, command, prompt, option, shapings[place] if shapings else None)
        for place, option in enumerate(prompt.options)
    ]
    rolls = [_next_roll(game, state, each, prompt.who) for each in answered]
    if rolls[0] and all(roll is None or roll.key != rolls[0].key for roll in rolls[1:]):
        # What it rolls after declining has nothing to do with this decision.
        rolls[0] = None
    fight = Fight(game, state, Seeded(""), interactive=False)
    found = (_prospect(fight, each, prompt.who, len(answered)) for each in answered)
    prospects = list(takewhile(bool, found))
    if len(prospects) < len(answered):
        return [_forecast(roll, rolls[0], None, []) for roll in rolls]
    whole = list(filter(None, prospects))
    inner = [
        _inner_prospect(fight, each, prompt, roll, len(answered))
        for each, roll in zip(answered, rolls, strict=True)
    ]
    if not all(inner):
        inner = [each if each and each.actor == prompt.who else None for each in inner]
    return [
        _forecast(roll, rolls[0], whole[place], _words(place, whole, inner))
        for place, roll in enumerate(rolls)
    ]


def waiting_command(game: AnyGame, resolution: Resolution[Any]) -> tuple[State[Any], Command]:
    """The state that the paused command starts from, and that command with its answers so far."""
    assert resolution.resume is not None
    state, index = resolution.state, len(resolution.results) - 1
    if index:
        state = resolve(game, state, resolution.resume[:index], resolution.seed).state
    return state, resolution.resume[index]


def answered_with(
    game: AnyGame, command: Command, prompt: Prompt, option: Option, shaping: Answer | None
) -> Command:
    answer = copy_with(shaping, value=option.value) if shaping else game.plain_answer(option.value)
    own = command.choices.get(prompt.who, {}) | {prompt.key: answer}
    return copy_with(command, choices=command.choices | {prompt.who: own})


def _next_roll(game: AnyGame, state: State[Any], command: Command, who: str) -> _Roll | None:
    """The roll that `who` would make next. It is played with other dice, which are not read."""
    quiet = tuple([copy_with(c, reactions="never", rolls="auto") for c in state.combatants])
    fight = Fight(game, copy_with(state, combatants=quiet), Seeded(""))
    try:
        with suppress(Pause):
            fight.perform(command)
    except WorkLimitError:
        raise
    except RulekeeperError:
        return None
    for event in fight.events:
        facts = event.facts
        is_new = event.type == "roll" and facts["key"] not in command.dice.get(who, ())
        if is_new and event.who == who and "modifiers" in facts:
            return _Roll(facts["key"], total_of(facts["modifiers"]), "target" in facts)
    return None


def _prospect(fight: Fight[Any, Any], command: Command, who: str, answers: int) -> _Prospect | None:
    actors: set[str | None] = set()

    def ending(fork: Fight[Any, Any], outcome: Outcome) -> tuple[Any, ...]:
        is_secret = any(c and c.hidden and c.id != who for c in fork.before.values())
        actors.add(getattr(fork, "inner_actor", None))
        return outcome.success, outcome.target_id == who, is_secret, fork.damage_dealt

    try:
        found = weighted_outcomes(
            fight, command, ending, MAX_RUNS // answers, max_units=MAX_UNITS // answers
        )
    except WorkLimitError:
        raise
    except RulekeeperError:
        return None
    successes, is_decided, is_target = 0, True, True
    damage: Counter[tuple[str, str]] = Counter()
    for (success, was_target, is_secret, dealt), weight in found.endings:
        if is_secret:
            return None
        successes += weight * bool(success)
        is_decided, is_target = is_decided and success is not None, is_target and was_target
        for victim, pool, amount in dealt:
            damage[victim, pool] += weight * amount
    actor, pools = getattr(command, "actor", who), fight.game.pools
    taken, dealt = (
        {pool: Fraction(damage[victim, pool], found.whole) for pool in pools}
        for victim in (who, actor if actor != who else "")
    )
    chance = Fraction(successes, found.whole) if is_decided else None
    return _Prospect(chance, is_target, taken, dealt, actors.pop() if len(actors) == 1 else None)


def _inner_prospect(
    fight: Fight[Any, Any], command: Command, prompt: Prompt, roll: _Roll | None, answers: int
) -> _Prospect | None:
    """That of the action inside the command which the answer makes or meets, if there is one."""
    inner = UntilInnerAction(fight.game, fight.state, Seeded(""), interactive=False)
    inner.key = roll.key if roll else prompt.key
    found = _prospect(inner, command, prompt.who, answers) if "@" in inner.key else None
    return found if found and found.actor else None


def _forecast(
    roll: _Roll | None, usual_roll: _Roll | None, prospect: _Prospect | None, words: list[str]
) -> Forecast | None:
    if roll:
        replaces = usual_roll and usual_roll.key == roll.key and usual_roll != roll
        words = [f"{roll} in place of {usual_roll}" if replaces else str(roll), *words]
    if not words:
        return None
    chance, damage = (prospect.chance, prospect.taken) if prospect else (None, None)
    return Forecast("; ".join(words), roll.modifier if roll else None, chance, damage)


def _words(place: int, whole: list[_Prospect], inner: list[_Prospect | None]) -> list[str]:
    """The figures of one answer: those of the attack that it meets or makes, if there is one."""
    if all(inner):
        return _differences(place, list(filter(None, inner)))
    if not any(inner):
        return _differences(place, whole)
    own, usual, attack, words = whole[place], whole[0], inner[place], []
    if attack and attack.chance is not None:
        words.append(f"hits {percent(attack.chance)}")
    if attack and any(attack.dealt.values()):
        words.append(f"deals a mean of {_amounts(attack.dealt)}")
    if own.chance is not None and usual.chance is not None and own.chance < usual.chance:
        words.append(f"foils the action {percent(usual.chance - own.chance)}")
    return words


def _differences(place: int, every: list[_Prospect]) -> list[str]:
    """Mentions only the figures that differ between the answers."""
    own, usual, words = every[place], every[0], []

    def compared(now: str, otherwise: str) -> str:
        return now if not place or now == otherwise else f"{now}, not {otherwise}"

    if own.chance is not None and usual.chance is not None and len({p.chance for p in every}) > 1:
        what = "hit" if own.is_target and usual.is_target else "the action succeeds"
        words.append(f"{what} {compared(percent(own.chance), percent(usual.chance))}")
    if any(each.taken != usual.taken for each in every):
        words.append(f"mean damage {compared(_amounts(own.taken), _amounts(usual.taken))}")
    if any(own.dealt.values()) and own.dealt != usual.dealt:
        words.append(f"deals a mean of {_amounts(own.dealt)}")
    return words


def _amounts(means: dict[str, Fraction]) -> str:
    listed = [f"{float(mean):.1f} {field_name(pool)}" for pool, mean in means.items() if mean]
    return " and ".join(listed) or "0"
