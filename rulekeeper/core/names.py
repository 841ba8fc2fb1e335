"""How the games' own names are read, shown and suggested."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

_SEPARATORS = re.compile(r"[\s_-]+")
_LONGEST_QUOTE = 60


def fold(name: str) -> str:
    """`Off-Guard` becomes `off_guard`."""
    return _SEPARATORS.sub("_", name.strip().lower())


def squash(name: str) -> str:
    """`Off-Guard`, `off guard` and `OffGuard` all become `offguard`."""
    return _SEPARATORS.sub("", name.lower())


_squash_known = lru_cache(maxsize=1024)(squash)


def match(name: str, known: Iterable[str]) -> str | None:
    """The known name that differs from `name` at most in case, spaces and hyphens."""
    wanted = squash(name)
    return next((candidate for candidate in known if _squash_known(candidate) == wanted), None)


@lru_cache(maxsize=512)
def title(name: str) -> str:
    return name.replace("_", " ").title()


def quote(text: str) -> str:
    """A user's text inside a message, cut short so that no message grows with its input."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…")


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """Says that `name` is not a known `what`, with the near miss or else the few choices."""
    by_squashed = {squash(candidate): candidate for candidate in known}
    close = get_close_matches(squash(name[:_LONGEST_QUOTE]), by_squashed, n=1, cutoff=0.65)
    message = f"Unknown {what} {quote(name)}"
    if close:
        return f"{message}; did you mean {quote(by_squashed[close[0]])}?"
    if 0 < len(by_squashed) <= 12:
        return f"{message}; expected one of {', '.join(map(quote, by_squashed.values()))}."
    return f"{message}."
