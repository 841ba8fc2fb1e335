"""Finds the names that a run of typed words can stand for."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, Final, NamedTuple

from rulekeeper.core.names import match_key
from rulekeeper.core.work import current_meter
from rulekeeper_schemas.parsing.words import PAUSE, count_in

_WORD: Final = re.compile(r"[^\W\d_]+(?=\d+\b)|[^\W_]+")
"""A number at the end of a word is a word of its own, as in `gob1`."""
_MARKS: Final = re.compile("['\u2019\u0300-\u036f]")
"""Apostrophes and accents, which people leave out."""
_SPACE_BESIDE_A_LETTER: Final = re.compile(r"(?<!\d) | (?!\d)")
_SIGNED: Final = re.compile(r" [+-]\d")
_LONGEST_NAME: Final = 8
"""The most typed words that one name can take."""
_LONGEST_SPELLING: Final = 400
"""In characters, once accents are split off. One character can become 18, in four words."""
_SHORTEST_PREFIX: Final = 3
_UNITS_PER_LOOK: Final = 4
_UNITS_PER_NAME: Final = 10

IN_PART: Final = 1
IN_FULL: Final = 2
AS_WRITTEN: Final = 3


class Name(NamedTuple):
    value: Any
    label: str
    spellings: tuple[str, ...]


class Match(NamedTuple):
    length: int
    """How many typed words the name takes."""
    quality: int
    name: Name


def named(values: Iterable[str]) -> list[Name]:
    return [Name(value, value.replace("_", " "), (value,)) for value in values]


def _starts(word: str, typed: str) -> bool:
    is_long_enough = len(typed) >= _SHORTEST_PREFIX and not typed.isdigit()
    return word == typed or (is_long_enough and word.startswith(typed))


class _Spelling(NamedTuple):
    """A name, or a run of typed words, in the forms in which they are compared."""

    text: str
    words: tuple[str, ...]
    key: str


@lru_cache(maxsize=1024)
def _spelling(text: str) -> _Spelling:
    plain = unicodedata.normalize("NFKD", text.lower())[:_LONGEST_SPELLING]
    found = _WORD.findall(_MARKS.sub("", plain))
    words = (
        *found[:1],
        *(word if word.isdigit() else str(count_in(word) or word) for word in found[1:]),
    )
    # Spaces count only between numbers: `goblin 1 2` is not Goblin 12.
    key = _SPACE_BESIDE_A_LETTER.sub("", " ".join(words))
    return _Spelling(text, words, key or match_key(text))


@lru_cache(maxsize=2048)
def _starts_of(spellings: tuple[str, ...]) -> frozenset[str]:
    """The first letters of every word that could begin the name. They rule most names out."""
    words = [word for each in map(_spelling, spellings) for word in (each.key, *each.words)]
    return frozenset(word[:size] for word in words for size in range(_SHORTEST_PREFIX + 1))


def _is_part_of(typed: Sequence[str], words: Sequence[str]) -> bool:
    """`bow` and `bow arr` are part of `Bow & Arrows [Honed]`. A number alone names nothing."""
    rest = iter(words)
    return not typed[0].isdigit() and all(any(_starts(w, t) for w in rest) for t in typed)


def _quality(typed: _Spelling, spellings: list[_Spelling], *, in_part: bool) -> int:
    if typed.text == spellings[0].text:
        return AS_WRITTEN
    if _SIGNED.search(typed.text):
        # A modifier is no piece of a name, unless the name has it too, as `Sword +1` does.
        exact = typed.text.lower().replace(" ", "")
        return IN_FULL * any(exact == each.text.lower().replace(" ", "") for each in spellings)
    if any(typed.key == each.key for each in spellings):
        return IN_FULL
    fits = in_part and typed.words and any(_is_part_of(typed.words, s.words) for s in spellings)
    return IN_PART if fits else 0


def matches(words: list[str], names: Iterable[Name], *, in_part: bool = True) -> Iterator[Match]:
    """For each name, the longest run of the first words that it fits."""
    runs: list[tuple[int, _Spelling]] = []
    for length, word in enumerate(words[:_LONGEST_NAME], 1):
        if word[0].isdigit() and words[length - 2 : length - 1] == [PAUSE]:
            break
        if word != PAUSE:
            runs.insert(0, (length, _spelling(" ".join(words[:length]))))
        elif length == 1:
            break
    if not runs:
        return
    work, start = current_meter(), "".join(runs[-1][1].words[:1])[:_SHORTEST_PREFIX]
    for name in names:
        work.charge(_UNITS_PER_LOOK + len(name.label) // 2)
        if start not in _starts_of(name.spellings):
            continue
        spellings = [_spelling(each) for each in dict.fromkeys(name.spellings)]
        size = sum([len(each.words) for each in spellings])
        work.charge(_UNITS_PER_NAME + 2 * len(runs) + size * (len(runs) if in_part else 1) // 4)
        for length, typed in runs:
            if quality := _quality(typed, spellings, in_part=in_part):
                yield Match(length, quality, name)
                break


def best(found: Iterable[Match]) -> list[Match]:
    """The matches with the most words, then the best quality. Several means a tie."""
    ranked = list(found)
    top = max(((each.length, each.quality) for each in ranked), default=None)
    return [each for each in ranked if (each.length, each.quality) == top]


def plurals(name: str) -> tuple[str, ...]:
    """Each way in which English might make a plural of the name."""
    endings = (("f", "ves"), ("fe", "ves"), ("y", "ies"), ("man", "men"), ("", "s"), ("", "es"))
    return tuple(name.removesuffix(old) + new for old, new in endings if name.endswith(old))
