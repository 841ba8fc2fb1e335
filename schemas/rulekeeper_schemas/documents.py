"""A user's YAML 1.2 or JSON file as plain JSON data that remembers its lines."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Final

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.reader import ReaderError

from rulekeeper.core.names import quote
from rulekeeper_schemas.document_tree import Document, DocumentError, Tree

__all__ = ["Document", "DocumentError", "read_document"]

MAX_BYTES: Final = 2 * 1024 * 1024

_TEXT_TAG: Final = "tag:yaml.org,2002:str"
_JSON_TOKEN: Final = re.compile(r'"(?:[^"\\]+|\\.)*"|[\[\]{}\n]|[^\s\[\]{},:"]+')

_PASTED: Final = {
    "\xa0": "holds a no-break space; type a plain one",
    "^```": "is a Markdown fence; remove it",
}
_YAML_SLIPS: Final = {**_PASTED, "^ *\t": "is indented with a tab; use spaces"}
_JSON_SLIPS: Final = {**_PASTED, r"^\s*(//|/\*|#)": "is a comment, which JSON does not allow"}


def _likely_cause(text: str, line: int, suspects: Mapping[str, str]) -> str:
    """A parser often stops a line after the slip, which may not even be visible."""
    nearby = list(enumerate(text.split("\n", line)[:line], 1))[-2:]
    for number, written in reversed(nearby):
        for pattern, advice in suspects.items():
            if re.search(pattern, written):
                return f" Line {number} {advice}."
    return ""


def _read_json(text: str, tree: Tree) -> None:
    if not text.strip():
        return
    try:
        json.loads(text, parse_int=str)
    except json.JSONDecodeError as error:
        cause = f"Not JSON: {error.msg}, at column {error.colno}."
        if text[error.pos :].lstrip(", \t\r\n")[:1] in ("]", "}"):
            cause += " Is there a comma after the last item?"
        cause += _likely_cause(text, error.lineno, _JSON_SLIPS)
        raise DocumentError(tree.path, error.lineno, cause) from None
    except RecursionError:
        pass  # The walk below meets the depth limit first, and knows the line.
    line = 1
    for found in _JSON_TOKEN.finditer(text):
        token = found[0]
        if token == "\n":
            line += 1
        elif token in "[{":
            tree.open([] if token == "[" else {}, line)
        elif token in "]}":
            tree.close()
        elif token in ("NaN", "Infinity", "-Infinity"):
            raise DocumentError(tree.path, line, f"{quote(token)} is not a finite number.")
        else:
            quoted = token[0] == '"'
            tree.scalar(json.loads(token) if quoted else token, line, quoted=quoted)


def _take_event(event: Any, tree: Tree) -> None:
    line = event.start_mark.line + 1
    if isinstance(event, events.CollectionEndEvent):
        tree.close()
    elif isinstance(event, events.AliasEvent):
        tree.alias(event.anchor, line)
    elif isinstance(event, events.ScalarEvent) and event.tag in (None, _TEXT_TAG):
        quoted = bool(event.style or event.tag)
        if quoted or event.value or tree.root.value is None:
            _refuse_second_document(tree, line)
            tree.scalar(event.value, line, quoted=quoted, anchor=event.anchor)
    elif isinstance(event, events.CollectionStartEvent) and event.tag is None:
        _refuse_second_document(tree, line)
        tree.open({} if isinstance(event, events.MappingStartEvent) else [], line, event.anchor)
    elif isinstance(event, events.ScalarEvent | events.CollectionStartEvent):
        cause = f"The tag {quote(str(event.tag))} is not read; quote text that begins with `!`."
        raise DocumentError(tree.path, line, cause)


def _refuse_second_document(tree: Tree, line: int) -> None:
    if tree.root.value is not None:
        raise DocumentError(tree.path, line, "A second document starts here; a file holds one.")


def _read_yaml(text: str, tree: Tree) -> None:
    try:
        for event in YAML(typ="safe", pure=True).parse(text):
            _take_event(event, tree)
    except ReaderError as error:
        cause = f"The character U+{error.character:04X} is not allowed in YAML."
        raise DocumentError(tree.path, text.count("\n", 0, error.position) + 1, cause) from None
    except MarkedYAMLError as error:
        mark, start = error.problem_mark or error.context_mark, error.context_mark
        cause = f"Not YAML: {error.problem}, at column {mark.column + 1}"
        if start and start.line != mark.line:
            cause += f", {error.context} that starts on line {start.line + 1}"
        hint = _likely_cause(text, mark.line + 1, _YAML_SLIPS)
        raise DocumentError(tree.path, mark.line + 1, f"{cause}.{hint}") from None
    # The reader asserts on an unknown %YAML version, and lets chr() refuse an escape.
    except (YAMLError, AssertionError, ValueError, OverflowError) as error:
        raise DocumentError(tree.path, 1, f"Not YAML: {error}.") from None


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
    tree = Tree(path)
    (_read_json if path.suffix.lower() == ".json" else _read_yaml)(text, tree)
    return tree.document()
