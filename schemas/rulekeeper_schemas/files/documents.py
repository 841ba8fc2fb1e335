"""A user's YAML 1.2 or JSON file as plain JSON data that remembers its lines."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Final

from ruamel.yaml import YAML, MappingNode, Node, SequenceNode
from ruamel.yaml.composer import MaxDepthExceededError
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.reader import ReaderError

from rulekeeper_schemas.files.json_nodes import json_nodes
from rulekeeper_schemas.files.yaml_nodes import (
    MAX_DEPTH,
    TOO_DEEP,
    CoreResolver,
    NodeChecker,
    NodeError,
    line_of,
)

MAX_BYTES: Final = 2 * 1024 * 1024

_PASTING_MISTAKES: Final = {
    "\xa0": "holds a no-break space; type a plain one",
    "^```": "is a Markdown fence; remove it",
}
_YAML_MISTAKES: Final = {**_PASTING_MISTAKES, "^ *\t": "is indented with a tab; use spaces"}
_JSON_MISTAKES: Final = {
    **_PASTING_MISTAKES,
    r"^\s*(//|/\*|#)": "is a comment, which JSON does not allow",
}


class DocumentError(Exception):
    """Why a file cannot be used. Its text is `file:line: cause`."""

    def __init__(self, path: Path, line: int, cause: str) -> None:
        super().__init__(f"{path}:{line}: {cause}")
        self.path, self.line, self.cause = path, line, cause


class Document:
    """A file's `value`, in which every key is text and no two parts are the same object."""

    def __init__(self, path: Path, value: Any, root: Node | None) -> None:
        self.path, self.value, self._root = path, value, root

    def line_of(self, path: tuple[str | int, ...]) -> int:
        """The line of the part at `path`, or else of the nearest part that encloses it."""
        node = located = self._root
        for step in map(str, path):
            if isinstance(node, SequenceNode) and step.isdecimal() and int(step) < len(node.value):
                node = located = node.value[int(step)]
            elif isinstance(node, MappingNode) and (
                pairs := [pair for pair in node.value if pair[0].value == step]
            ):
                # Merged keys stand first, and lose to the mapping's own.
                located, node = pairs[-1]
            else:
                break
        return line_of(located) if located else 1

    def error(self, path: tuple[str | int, ...], cause: str) -> DocumentError:
        return DocumentError(self.path, self.line_of(path), cause)


def _likely_cause(text: str, line: int, mistakes: Mapping[str, str]) -> str:
    """A hint about a common mistake on the error's line or the one before; else empty."""
    nearby = list(enumerate(text.split("\n", line)[:line], 1))[-2:]
    for number, written in reversed(nearby):
        for pattern, advice in mistakes.items():
            if re.search(pattern, written):
                return f" Line {number} {advice}."
    return ""


def _check_json(path: Path, text: str) -> None:
    try:
        json.loads(text if text.strip() else "null", parse_int=str)
    except json.JSONDecodeError as error:
        cause = f"Not JSON: {error.msg}, at column {error.colno}."
        if text[error.pos :].lstrip(", \t\r\n")[:1] in ("]", "}"):
            cause += " Is there a comma after the last item?"
        cause += _likely_cause(text, error.lineno, _JSON_MISTAKES)
        raise DocumentError(path, error.lineno, cause) from None
    except RecursionError:
        pass  # `json_nodes` meets the depth limit first, and knows the line.


def _load(path: Path, text: str) -> Document:
    yaml = YAML(typ="safe", pure=True)
    yaml.Resolver = CoreResolver
    # The library counts a scalar as a level.
    yaml.max_depth = MAX_DEPTH + 1
    yaml.composer.warn_double_anchors = False
    if path.suffix.lower() == ".json":
        _check_json(path, text)
        roots = json_nodes(text)
    else:
        roots = [root for root in yaml.compose_all(text) if root.value != ""]
    if not roots:
        return Document(path, None, None)
    if len(roots) > 1:
        raise NodeError(roots[1], "A second document starts here; a file holds one.")
    NodeChecker(yaml).check(roots[0])
    # The round trip gives each alias a copy of its own.
    value = json.loads(json.dumps(yaml.constructor.construct_document(roots[0])))
    return Document(path, value, roots[0])


def _parse(path: Path, text: str) -> Document:
    try:
        return _load(path, text)
    except NodeError as error:
        raise DocumentError(path, error.line, str(error)) from None
    except ReaderError as error:
        cause = f"The character U+{error.character:04X} is not allowed in YAML."
        raise DocumentError(path, text.count("\n", 0, error.position) + 1, cause) from None
    except MaxDepthExceededError as error:
        raise DocumentError(path, error.problem_mark.line + 1, TOO_DEEP) from None
    except MarkedYAMLError as error:
        mark, start = error.problem_mark or error.context_mark, error.context_mark
        cause = f"Not YAML: {error.problem}, at column {mark.column + 1}"
        if start and start.line != mark.line:
            cause += f", {error.context} that starts on line {start.line + 1}"
        hint = _likely_cause(text, mark.line + 1, _YAML_MISTAKES)
        raise DocumentError(path, mark.line + 1, f"{cause}.{hint}") from None
    # The reader asserts on an unknown %YAML version, and lets chr() refuse an escape.
    except (YAMLError, AssertionError, ValueError, OverflowError) as error:
        raise DocumentError(path, 1, f"Not YAML: {error}.") from None


def read_document(path: Path) -> Document:
    """Reads a `.json` file as JSON and any other as YAML 1.2. Raises `DocumentError`."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise DocumentError(path, 1, f"Cannot read it: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise DocumentError(path, 1, f"The file is over the limit of {MAX_BYTES:,} bytes.")
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise DocumentError(path, line, "The text is not UTF-8; save it as UTF-8.") from None
    return _parse(path, text)
