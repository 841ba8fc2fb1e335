"""How the games' own names are read, shown and suggested."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice

from rulekeeper.core.errors import invalid

_SEPARATORS = re.compile(r"[\s_-]+")
_LONGEST_QUOTE = 60
_MOST_COMPARED = 600
"""The most names that are searched for a near miss. A long one takes up to a millisecond."""


def snake_case(name: str) -> str:
    """`Off-Guard` becomes `off_guard`."""
    return _SEPARATORS.sub("_", name.strip().lower())


def match_key(name: str) -> str:
    """`Off-Guard`, `off guard` and `OffGuard` all become `offguard`."""
    return _SEPARATORS.sub("", name.lower())


_known_match_key = lru_cache(maxsize=1024)(match_key)


def match(name: str, known: Iterable[str]) -> str | None:
    """The known name that differs from `name` at most in case, spaces and hyphens."""
    wanted = match_key(name)
    return next((candidate for candidate in known if _known_match_key(candidate) == wanted), None)


@lru_cache(maxsize=512)
def title(name: str) -> str:
    return name.replace("_", " ").title()


def quote(text: str) -> str:
    """A user's text inside a message, cut short so that no message grows with its input."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…")


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """Says that `name` is not a known `what`, with the near miss or else the few choices."""
    by_match_key = {match_key(candidate): candidate for candidate in islice(known, _MOST_COMPARED)}
    close = get_close_matches(match_key(name[:_LONGEST_QUOTE]), by_match_key, n=1, cutoff=0.65)
    message = f"Unknown {what} {quote(name)}"
    if close:
        return f"{message}; did you mean {quote(by_match_key[close[0]])}?"
    if 0 < len(by_match_key) <= 12:
        return f"{message}; expected one of {', '.join(map(quote, by_match_key.values()))}."
    return f"{message}."


def match_all(
    written: Iterable[str], known: Iterable[str], what: str, *path: str | int
) -> dict[str, str]:
    """The name that each key of a mapping stands for: a known one, or else itself.

    Raises `InvalidError` for two keys that are spellings of one name.
    """
    spellings = {_known_match_key(name): name for name in known}
    first: dict[str, str] = {}
    for key in written:
        if (earlier := first.setdefault(match_key(key), key)) != key:
            detail = f"{quote(earlier)} and {quote(key)} are the same {what}: give it once."
            raise invalid(detail, *path, key)
    return {key: spellings.get(matched, key) for matched, key in first.items()}


def match_key_of_roll(key: str) -> str:
    """`ShrugOff@Osk.Opportunity Attack` as `shrugoff@Osk.opportunityattack`: ids stay exact."""
    purpose, *causes = key.split("@")
    parts = (cause.rpartition(".") for cause in causes)
    return "@".join([match_key(purpose), *(who + dot + match_key(r) for who, dot, r in parts)])
