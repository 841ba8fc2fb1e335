"""Cuts a typed line into words, and its words into the parts that `;` and `then` keep apart."""

import re
from collections.abc import Iterable, Sequence
from typing import Final

PAUSE: Final = ","
"""The word that stands for a comma, or for the end of a sentence."""
CONNECTORS: Final = (PAUSE, "and", "&")
_COUNTS: Final = "one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_MARKS: Final = str.maketrans(
    {"\ufeff": "", "\u00d7": "x", "\u201c": '"', "\u201d": '"'}
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
)
_BEFORE_COMMENT: Final = re.compile(r'(?:"[^"]*"|(?!(?:^| )(?://(?: |$)|#(?! ?\d))).)*')
_TOKEN: Final = re.compile(
    r"""
    "(?P<quoted>[^"]+)"
    | (?P<cell>[\[(]-?\d+,\ ?-?\d+[\])] | (?<=\b(?:to|at)\ )-?\d+,\ -?\d+\b)
    | (?P<sign>\+|(?<!\w)-|\bplus\ |\bminus\ )\ ?(?P<size>\d+)(?![\w]|,-?\d|\.\d)
    | (?P<with>\bw/(?!o\b))
    | (?P<bare>(?:[^\s";,+]|(?<=\d),(?=-?\d))+|[;,+])
    """,
    re.VERBOSE | re.IGNORECASE,
)
_NUMBERS_OWN: Final = re.compile(r"(?<=\d)['\u2019]s$")
_TIMES: Final = re.compile(r"x([0-9]{1,9})|([0-9]{1,9})x")


def tidied(text: str) -> str:
    """The line with single spaces, and without what follows `#` or `//`. `goblin #2` is a name."""
    found = _BEFORE_COMMENT.match(" ".join(text.replace("\ufeff", "").split()))
    return found[0] if found else ""


def parts_of(line: str) -> list[list[str]]:
    parts: list[list[str]] = [[]]
    for token in _TOKEN.finditer(line.translate(_MARKS)):
        bare = token["bare"] or ""
        if bare.lower().rstrip(":") in (";", "then"):
            parts.append([])
        elif token["sign"]:
            parts[-1].append(("+" if token["sign"][0] in "+pP" else "-") + token["size"])
        elif bare:
            parts[-1] += [_NUMBERS_OWN.sub("", bare.rstrip(":.!?")), PAUSE * (bare[-1] in ".!?")]
        else:
            parts[-1].append(token["quoted"] or token["cell"] or "with")
    return [words for part in parts if (words := trimmed(_with_single_pauses(part)))]


def _with_single_pauses(words: list[str]) -> list[str]:
    words = [word for word in words if word.strip()]
    return [word for n, word in enumerate(words) if words[n : n + 2] != [PAUSE, PAUSE]]


def trimmed(words: list[str]) -> list[str]:
    places = [n for n, word in enumerate(words) if word.lower() not in CONNECTORS]
    return words[places[0] : places[-1] + 1] if places else []


def text_of(words: Iterable[str]) -> str:
    return " ".join(word for word in words if word != PAUSE)


def first(words: Sequence[str]) -> str:
    return words[0].lower() if words else ""


def count_in(word: str) -> int | None:
    """`3` or `three`."""
    if word.isascii() and word.isdecimal() and len(word) < 10:
        return int(word)
    return _COUNTS.index(word.lower()) + 1 if word.lower() in _COUNTS else None


def times_in(words: Sequence[str]) -> tuple[int, int] | None:
    """For `twice`, `x3` or `3 times`: how many times, and how many words say so."""
    word, following = first(words), first(words[1:])
    if found := _TIMES.fullmatch(word):
        return int(found[1] or found[2]), 1
    if word in ("once", "twice", "thrice"):
        return ("once", "twice", "thrice").index(word) + 1, 1
    count = count_in(following) if word == "x" else None
    count = count_in(word) if following in ("times", "x") else count
    return None if count is None else (count, 2)
