"""The numbers that each answer to a prompt leads to."""

from collections import Counter
from contextlib import suppress
from fractions import Fraction
from itertools import takewhile
from typing import Any, Final, NamedTuple

from rulekeeper.core.errors import RulekeeperError
from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.model.choices import Pause, Prompt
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


def forecasts(game: AnyGame, resolution: Resolution[Any]) -> list[Forecast | None]:
    """One for each option of the prompt. None rests on a die to come, or on a hidden combatant."""
    prompt, index = resolution.prompt, len(resolution.results) - 1
    if prompt is None or resolution.resume is None or not prompt.options:
        return []
    state, command = resolution.state, resolution.resume[index]
    if index:
        state = resolve(game, state, resolution.resume[:index], resolution.seed).state
    answered = [_answered(game, command, prompt, option.value) for option in prompt.options]
    rolls = [_next_roll(game, state, each, prompt.who) for each in answered]
    if rolls[0] and all(roll is None or roll.key != rolls[0].key for roll in rolls[1:]):
        # What it rolls after declining has nothing to do with this decision.
        rolls[0] = None
    fight = Fight(game, state, Seeded(""), interactive=False)
    found = (_prospect(fight, each, prompt.who, len(answered)) for each in answered)
    prospects = list(takewhile(bool, found))
    if len(prospects) < len(answered):
        prospects = [None] * len(answered)
    return [
        _forecast(roll, prospect, rolls[0], prospects, is_declining=place == 0)
        for place, (roll, prospect) in enumerate(zip(rolls, prospects, strict=True))
    ]


def _answered(game: AnyGame, command: Command, prompt: Prompt, value: Any) -> Command:
    own = command.choices.get(prompt.who, {}) | {prompt.key: game.plain_answer(value)}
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
    def ending(fork: Fight[Any, Any], outcome: Outcome) -> tuple[Any, ...]:
        is_secret = any(c and c.hidden and c.id != who for c in fork.before.values())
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
    return _Prospect(chance, is_target, taken, dealt)


def _forecast(
    roll: _Roll | None,
    prospect: _Prospect | None,
    usual_roll: _Roll | None,
    prospects: list[_Prospect | None],
    *,
    is_declining: bool,
) -> Forecast | None:
    parts = []
    if roll:
        replaces = usual_roll and usual_roll.key == roll.key and usual_roll != roll
        parts.append(f"{roll} in place of {usual_roll}" if replaces else str(roll))
    if prospect:
        parts += _prospect_words(prospect, list(filter(None, prospects)), is_declining=is_declining)
    if not parts:
        return None
    chance, damage = (prospect.chance, prospect.taken) if prospect else (None, None)
    return Forecast("; ".join(parts), roll.modifier if roll else None, chance, damage)


def _prospect_words(own: _Prospect, every: list[_Prospect], *, is_declining: bool) -> list[str]:
    """Mentions only the figures that differ between the answers."""
    usual, words = every[0], []

    def compared(now: str, otherwise: str) -> str:
        return now if is_declining or now == otherwise else f"{now}, not {otherwise}"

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
