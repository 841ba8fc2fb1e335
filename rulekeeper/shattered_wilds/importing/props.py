"""A sheet's keys and values, read as text, numbers and names."""

import re
from collections.abc import Collection, Iterator
from typing import Final

from rulekeeper.core.errors import invalid
from rulekeeper.core.model.state import MAX_CONDITIONS
from rulekeeper.core.names import match, quote, unknown
from rulekeeper.shattered_wilds.importing import keys

MAX_PROPS: Final = 1000
INTEGER: Final = re.compile(r"[+-]?[0-9]{1,9}")


class Props:
    """A sheet's values by folded key, and the warnings raised while reading them."""

    def __init__(self, pairs: Collection[tuple[str, str]]) -> None:
        if len(pairs) > MAX_PROPS:
            raise invalid(f"The character has {len(pairs):,} keys; the limit is {MAX_PROPS:,}.")
        self.values: dict[str, str] = {}
        self.warnings: list[str] = []
        for written, raw in pairs:
            key, value = written.strip(), raw.strip()
            if not value or keys.is_prose(key):
                continue
            if keys.spelling(key) is None:
                self.warn(f"{quote(key)} ({quote(value)}) is not applied.")
            elif self.values.setdefault(keys.folded(key), value) != value:
                raise invalid(f"{quote(key)} is given twice, with different values.")

    def warn(self, warning: str) -> None:
        self.warnings.append(warning)

    def text(self, key: str, default: str = "") -> str:
        return self.values.get(key.lower(), default)

    def number(self, key: str, default: int, low: int, high: int) -> int:
        return _integer(key, self.text(key, str(default)), low, high)

    def name(self, key: str, default: str) -> str:
        written, known = self.text(key, default), keys.NAMED_KEYS[key]
        if (name := match(written, known)) is None:
            raise invalid(unknown(key, written, known))
        return name

    def ranked(self, key: str) -> Iterator[tuple[str, int]]:
        """The entries of a list such as `Off Guard:0,Frightened:2`."""
        entries = list(filter(str.strip, self.text(key).split(",")))
        if len(entries) > MAX_CONDITIONS:
            raise invalid(f"{key} has {len(entries):,} entries; the limit is {MAX_CONDITIONS}.")
        for entry in entries:
            name, _, rank = entry.partition(":")
            yield name.strip(), _integer(f"The rank of {quote(name)}", rank.strip() or "0", 0, 1000)


def _integer(what: str, text: str, low: int, high: int) -> int:
    if not INTEGER.fullmatch(text) or not low <= int(text) <= high:
        raise invalid(f"{what} should be a whole number from {low} to {high}, not {quote(text)}.")
    return int(text)
