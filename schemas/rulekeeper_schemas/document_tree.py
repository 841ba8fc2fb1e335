"""A document as it is read: its values, their lines, and the limits on its shape."""

import json
import math
import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Final

from rulekeeper.core.names import quote

MAX_DEPTH: Final = 64
MAX_ALIASED: Final = 8_000_000
"""How many characters all the aliases of a file may stand for."""
MAX_DIGITS: Final = 100

# The core schema of YAML 1.2, which has no dates and reads `no` as text and `010` as ten.
_WORDS: Final = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
_NUMBER: Final = re.compile(
    r"(?P<decimal>[-+]?[0-9]+)|(?P<prefixed>0o[0-7]+|0x[0-9a-fA-F]+)"
    r"|(?P<real>[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?)"
    r"|[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN)"
)


class DocumentError(Exception):
    """Why a file cannot be used. Its text is `file:line: cause`."""

    def __init__(self, path: Path, line: int, cause: str) -> None:
        super().__init__(f"{path}:{line}: {cause}")
        self.path, self.line, self.cause = path, line, cause


@dataclass(slots=True)
class _Node:
    value: Any
    line: int
    members: dict[str | int, tuple[int, "_Node"]] = field(default_factory=dict)
    """By key or index: the line of the key, and the node of the value."""
    size: int = 2
    height: int = 0


class Document:
    """A file's `value`, in which every key is text and no two parts are the same object."""

    def __init__(self, path: Path, value: Any, root: _Node) -> None:
        self.path, self.value, self._root = path, value, root

    def line_of(self, path: tuple[str | int, ...]) -> int:
        """The line of the part at `path`, or else of the nearest part that encloses it."""
        node, line = self._root, self._root.line
        for step in path:
            is_index = isinstance(node.value, list) and str(step).isdecimal()
            member = node.members.get(int(step) if is_index else step)
            if member is None:
                break
            line, node = member
        return line

    def error(self, path: tuple[str | int, ...], cause: str) -> DocumentError:
        return DocumentError(self.path, self.line_of(path), cause)


@dataclass(slots=True)
class _Open:
    node: _Node
    anchor: str | None
    key: tuple[str, int] | None = None
    merging: bool = False
    merged: list[_Node] = field(default_factory=list)


class Tree:
    """Grows a document one token at a time, so that a limit stops the reading at once."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.root = _Node(None, 1)
        self._open: list[_Open] = []
        self._anchors: dict[str, _Node] = {}
        self._aliased = 0

    def document(self) -> Document:
        value = self.root.value
        return Document(
            self.path, json.loads(json.dumps(value)) if self._aliased else value, self.root
        )

    def open(self, empty: Any, line: int, anchor: str | None = None) -> None:
        self._check_place(line, 1)
        self._open.append(_Open(_Node(empty, line, height=1), anchor))

    def close(self) -> None:
        closed = self._open.pop()
        node = closed.node
        for source in closed.merged:
            for key, member in source.members.items():
                if key not in node.members:
                    node.members[key], node.value[key] = member, member[1].value
        self._add(node, node.line, closed.anchor)

    def scalar(self, text: str, line: int, *, quoted: bool, anchor: str | None = None) -> None:
        if not text.isascii():
            text = self._whole_characters(text, line)
        if self._wants_key():
            self._take_key(text, line, merging=text == "<<" and not quoted)
            if anchor:
                self._anchors[anchor] = _Node(text, line, size=len(text) + 2)
        else:
            value = text if quoted else self._plain(text, line)
            self._add(_Node(value, line, size=len(text) + 2), line, anchor)

    def alias(self, name: str, line: int) -> None:
        node = self._anchors.get(name)
        if node is None:
            cause = f"The alias {quote('*' + name)} has no finished anchor before it."
            raise DocumentError(self.path, line, cause)
        self._aliased += node.size
        if self._aliased > MAX_ALIASED:
            cause = f"Aliases expand past the limit of {MAX_ALIASED:,} characters."
            raise DocumentError(self.path, line, cause)
        if self._wants_key() and isinstance(node.value, str):
            self._take_key(node.value, line, merging=False)
        else:
            self._check_place(line, node.height)
            self._add(node, line, None)

    def _wants_key(self) -> bool:
        if not self._open:
            return False
        return self._open[-1].key is None and isinstance(self._open[-1].node.value, dict)

    def _check_place(self, line: int, height: int) -> None:
        if self._wants_key():
            raise DocumentError(self.path, line, "A key must be text, not a list or a mapping.")
        if len(self._open) + height > MAX_DEPTH:
            raise DocumentError(self.path, line, f"Nested past the limit of {MAX_DEPTH} levels.")

    def _take_key(self, key: str, line: int, *, merging: bool) -> None:
        parent = self._open[-1]
        earlier = parent.node.members.get(key)
        if earlier or (merging and parent.merged):
            first = f"; the first is on line {earlier[0]}" if earlier else ""
            raise DocumentError(self.path, line, f"The key {quote(key)} is given twice{first}.")
        parent.key, parent.merging = (key, line), merging
        parent.node.size += len(key)

    def _add(self, node: _Node, line: int, anchor: str | None) -> None:
        if anchor:
            self._anchors[anchor] = node
        if not self._open:
            self.root = node
            return
        parent = self._open[-1]
        holder = parent.node
        holder.size += node.size
        holder.height = max(holder.height, node.height + 1)
        if parent.key is None:
            holder.members[len(holder.value)] = (line, node)
            holder.value.append(node.value)
        elif parent.merging:
            listed = isinstance(node.value, list)
            parent.merged = [member for _, member in node.members.values()] if listed else [node]
            if not all(isinstance(source.value, dict) for source in parent.merged):
                raise DocumentError(self.path, line, "`<<` merges a mapping or a list of them.")
        else:
            key, key_line = parent.key
            holder.members[key], holder.value[key] = (key_line, node), node.value
        parent.key = None

    def _plain(self, text: str, line: int) -> Any:
        if text in _WORDS:
            return _WORDS[text]
        number = _NUMBER.fullmatch(text)
        if number is None:
            return text
        if len(text) > MAX_DIGITS:
            raise DocumentError(self.path, line, f"A number has more than {MAX_DIGITS} digits.")
        if number["decimal"] or number["prefixed"]:
            return int(text, 10 if number["decimal"] else 0)
        if not number["real"] or not math.isfinite(float(text)):
            raise DocumentError(self.path, line, f"{quote(text)} is not a finite number.")
        return float(text)

    def _whole_characters(self, text: str, line: int) -> str:
        """Joins surrogate pairs, and accents to their letters, so that like ids are equal."""
        try:
            joined = text.encode("utf-16", "surrogatepass").decode("utf-16")
        except UnicodeDecodeError:
            raise DocumentError(self.path, line, "Text holds half of a surrogate pair.") from None
        return unicodedata.normalize("NFC", joined)
