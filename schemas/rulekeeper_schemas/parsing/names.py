"""Finds the names that a run of typed words can stand for."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Final, NamedTuple

from rulekeeper.core.text.names import match_key

_WORD: Final = re.compile(r"[^\W_]+")
_MARKS: Final = re.compile("['\u2019\u0300-\u036f]")
"""Apostrophes and accents, which people leave out."""
_LONGEST_NAME: Final = 8
"""In typed words."""
_SHORTEST_PREFIX: Final = 3

IN_PART: Final = 1
IN_FULL: Final = 2
AS_WRITTEN: Final = 3


class Name(NamedTuple):
    value: Any
    label: str
    spellings: tuple[str, ...]


class Match(NamedTuple):
    length: int
    """In typed words."""
    quality: int
    name: Name


def words_of(text: str) -> list[str]:
    return _WORD.findall(_MARKS.sub("", unicodedata.normalize("NFKD", text.lower())))


def named(values: Iterable[str]) -> list[Name]:
    return [Name(value, value.replace("_", " "), (value,)) for value in values]


def _starts(word: str, typed: str) -> bool:
    is_long_enough = len(typed) >= _SHORTEST_PREFIX and not typed.isdigit()
    return word == typed or (is_long_enough and word.startswith(typed))


def _is_part_of(typed: list[str], spelling: str) -> bool:
    """`bow` and `bow arr` are part of `Bow & Arrows [Honed]`. A number alone names nothing."""
    rest = iter(words_of(spelling))
    return not typed[0].isdigit() and all(any(_starts(w, t) for w in rest) for t in typed)


def _quality(text: str, typed: list[str], name: Name, *, in_part: bool) -> int:
    if text == name.spellings[0]:
        return AS_WRITTEN
    key = "".join(typed) or match_key(text)
    if any(key == ("".join(words_of(each)) or match_key(each)) for each in name.spellings):
        return IN_FULL
    fits = in_part and typed and any(_is_part_of(typed, each) for each in name.spellings)
    return IN_PART if fits else 0


def matches(
    words: Sequence[str], names: Iterable[Name], *, in_part: bool = True
) -> Iterator[Match]:
    """For each name, the longest run of the first words that it fits."""
    runs: list[tuple[int, str, list[str]]] = []
    for length, word in enumerate(words[:_LONGEST_NAME], 1):
        # A modifier is never a piece of a name, though a name may have a hyphen or a plus.
        if length > 1 and word[0] in "+-":
            break
        text = " ".join(words[:length])
        runs.insert(0, (length, text, words_of(text)))
    for name in names:
        for length, text, typed in runs:
            if quality := _quality(text, typed, name, in_part=in_part):
                yield Match(length, quality, name)
                break


def best(found: Iterable[Match]) -> list[Match]:
    """The longest, and of those the closest. More than one is a tie."""
    ranked = list(found)
    top = max(((each.length, each.quality) for each in ranked), default=None)
    return [each for each in ranked if (each.length, each.quality) == top]
