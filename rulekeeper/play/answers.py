"""Reads an answer to a prompt, as a value or as someone would type it."""

import re
from typing import Final

from rulekeeper.core.errors import InvalidError, invalid
from rulekeeper.core.model.choices import Answer, Option, Prompt, Value
from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.dice import Faces
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime.given import offered
from rulekeeper.core.text.phrases import counted

DEFAULT: Final = "default"
"""Declines a choice, or leaves a roll to the seed."""
_ALIKE: Final = {
    **dict.fromkeys(("n", "nope", "nah", "none", "nothing", "decline", "pass", "skip"), "no"),
    **dict.fromkeys(("y", "yeah", "yep", "sure", "ok", "okay"), "yes"),
}
_FILLERS: Final = frozenset(
    [
        "and",
        "i",
        "ll",
        "will",
        "try",
        "to",
        "use",
        "with",
        "my",
        "a",
        "the",
        "it",
        "please",
        "thanks",
    ]
)
_DECLINING: Final = ({DEFAULT}, {"no"}, {"take"}, {"take", "hit"})
_LEAVING_TO_SEED: Final = ({DEFAULT}, {"roll"}, {"roll", "for", "me"})
_FACES: Final = re.compile(
    r"\s*(?:i\s+)?(?:(?:rolled|got)\s+)?(?:(?:an?\s+)?[0-9]{1,3}(?:(?:[\s,+&/!]|and)+|\.?$))+",
    re.IGNORECASE,
)


def word_for(value: Value) -> str:
    """What to type for an option."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return (" and ".join(value) if isinstance(value, tuple) else str(value)).replace("_", " ")


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", text.lower())) - _FILLERS


def option_typed(prompt: Prompt, text: str) -> Option:
    """The option with exactly these words, or else the one shortest that has them all."""
    typed, (declining, *others) = _words(text), prompt.options
    worded = [(_words(word_for(option.value)), option) for option in prompt.options]
    if text.strip().endswith("?"):
        raise _not_on_offer(prompt)
    if exact := [o for words, o in worded if typed and typed in (words, _words(o.text))]:
        return exact[0]
    typed = {_ALIKE.get(word, word) for word in typed}
    if typed in _DECLINING:
        return declining
    longer = [(words, option) for words, option in worded if typed and typed < words]
    shortest = [option for words, option in longer if all(words <= other for other, _ in longer)]
    agreed = [option for option in others if option.value is True] or others
    fitting = agreed if typed == {"yes"} else shortest
    if len(fitting) != 1:
        raise _not_on_offer(prompt)
    return fitting[0]


def faces_typed(prompt: Prompt, text: str) -> Faces:
    assert isinstance(prompt.default, tuple)
    if _words(text) in _LEAVING_TO_SEED:
        return tuple(map(int, prompt.default))
    return tuple(map(int, re.findall("[0-9]+", text))) if _FACES.fullmatch(text) else ()


def with_faces(command: Command, prompt: Prompt, faces: Faces) -> Command:
    assert prompt.dice is not None
    count, sides = prompt.dice.count, prompt.dice.sides
    if len(faces) != count or not all(1 <= face <= sides for face in faces):
        wanted = f"{counted(count, 'face')} from 1 to {sides}"
        raise invalid(f"Answer with {wanted}, or with roll to have them rolled.", "answer")
    own = command.dice.get(prompt.who, {}) | {prompt.key: faces}
    return copy_with(command, dice=command.dice | {prompt.who: own})


def with_answer(command: Command, prompt: Prompt, answer: Answer) -> Command:
    if offered(answer.value, prompt.options) is None:
        raise _not_on_offer(prompt)
    own = command.choices.get(prompt.who, {}) | {prompt.key: answer}
    return copy_with(command, choices=command.choices | {prompt.who: own})


def _not_on_offer(prompt: Prompt) -> InvalidError:
    words = ", ".join(word_for(option.value) for option in prompt.options)
    return invalid(f"Answer with one of: {words}.", "answer")
