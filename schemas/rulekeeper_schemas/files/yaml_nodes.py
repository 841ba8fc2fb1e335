"""Checks a document's YAML nodes, so that what is built from them is JSON of a bounded size."""

import math
import re
import unicodedata
from typing import Any, Final, NamedTuple

from ruamel.yaml import YAML, MappingNode, Node, ScalarNode
from ruamel.yaml.resolver import VersionedResolver

from rulekeeper.core.names import quote

MAX_DEPTH: Final = 64
MAX_ALIASED: Final = 8_000_000
"""How many characters all the aliases of a file may stand for."""
MAX_DIGITS: Final = 100
TOO_DEEP: Final = f"Nested past the limit of {MAX_DEPTH} levels."

_PREFIX: Final = "tag:yaml.org,2002:"
_TEXT, _MERGE = _PREFIX + "str", _PREFIX + "merge"
_NUMBERS: Final = {_PREFIX + "int", _PREFIX + "float"}
_JSON_TAGS: Final = _NUMBERS | {_PREFIX + name for name in ("str", "bool", "null", "seq", "map")}
_NOT_CORE_NUMBER: Final = re.compile("_|^0b|^[-+]0[box]")


class NodeError(Exception):
    def __init__(self, node: Node, cause: str) -> None:
        super().__init__(cause)
        self.line = line_of(node)


def line_of(node: Node) -> int:
    return int(node.start_mark.line) + 1


class CoreResolver(VersionedResolver):
    """YAML 1.2's core schema. The library would also read dates, `0b1` and `1_000`."""

    processing_version = (1, 2)

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        tag = super().resolve(kind, value, implicit)
        if str(tag) in _NUMBERS and _NOT_CORE_NUMBER.search(value):
            return self.DEFAULT_SCALAR_TAG
        return tag if str(tag) in _JSON_TAGS or tag == _MERGE else self.DEFAULT_SCALAR_TAG


class _Extent(NamedTuple):
    """The size and depth of a node once its aliases are expanded."""

    characters: int
    levels: int


class NodeChecker:
    """Visits each node once, however many aliases name it. It makes every key text."""

    def __init__(self, yaml: YAML) -> None:
        self._yaml = yaml
        self._extents: dict[Node, _Extent | None] = {}
        self._aliased = 0

    def check(self, node: Node, depth: int = 0, parent: Node | None = None) -> _Extent:
        if node not in self._extents:
            self._extents[node] = None
            extent = self._extents[node] = self._first_visit(node, depth)
            return extent
        known, place = self._extents[node], parent or node
        if known is None:
            alias = quote(f"*{node.anchor}")
            raise NodeError(place, f"The alias {alias} has no finished anchor before it.")
        self._aliased += known.characters
        if self._aliased > MAX_ALIASED:
            raise NodeError(place, f"Aliases expand past the limit of {MAX_ALIASED:,} characters.")
        if depth + known.levels > MAX_DEPTH:
            raise NodeError(place, TOO_DEEP)
        return known

    def _first_visit(self, node: Node, depth: int) -> _Extent:
        if node.tag == _MERGE:
            node.tag = _TEXT
        if node.tag not in _JSON_TAGS:
            cause = f"The tag {quote(str(node.tag))} is not read; quote text that begins with `!`."
            raise NodeError(node, cause)
        if isinstance(node, ScalarNode):
            self._check_scalar(node)
            return _Extent(len(node.value) + 2, 0)
        if depth >= MAX_DEPTH:
            raise NodeError(node, TOO_DEEP)
        members, characters = node.value, 2
        if isinstance(node, MappingNode):
            _make_keys_text(node)
            members = [value for _, value in node.value]
            characters += sum(len(key.value) for key, _ in node.value)
        extents = [self.check(member, depth + 1, node) for member in members]
        levels = max((extent.levels for extent in extents), default=0)
        return _Extent(characters + sum(extent.characters for extent in extents), levels + 1)

    def _check_scalar(self, node: Node) -> None:
        if node.tag == _TEXT:
            node.value = _composed_text(node)
            return
        if len(node.value) > MAX_DIGITS:
            raise NodeError(node, f"A number has more than {MAX_DIGITS} digits.")
        try:
            value = self._yaml.constructor.construct_object(node)
        except (ValueError, LookupError):
            raise NodeError(node, f"{quote(node.value)} does not fit its tag.") from None
        if isinstance(value, float) and not math.isfinite(value):
            raise NodeError(node, f"{quote(node.value)} is not a finite number.")


def _make_keys_text(mapping: Node) -> None:
    """Refuses a repeated key too, which the library lets pass beside a `<<`."""
    lines: dict[str, int] = {}
    for index, (key, value) in enumerate(mapping.value):
        if not isinstance(key, ScalarNode):
            raise NodeError(key, "A key must be text, not a list or a mapping.")
        text = _composed_text(key)
        if text in lines:
            cause = f"The key {quote(text)} is given twice; the first is on line {lines[text]}."
            raise NodeError(key, cause)
        lines[text] = line_of(key)
        if key.tag != _MERGE:
            mapping.value[index] = (ScalarNode(_TEXT, text, key.start_mark, key.end_mark), value)


def _composed_text(node: Node) -> str:
    """Joins surrogate pairs, and accents to their letters, so that look-alike ids are equal."""
    try:
        joined = node.value.encode("utf-16", "surrogatepass").decode("utf-16")
    except UnicodeDecodeError:
        raise NodeError(node, "Text holds half of a surrogate pair.") from None
    return unicodedata.normalize("NFC", joined)
