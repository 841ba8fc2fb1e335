"""Parts of a user's files, and what is wrong at them."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from rulekeeper.core.errors import Fault
from rulekeeper_schemas.files.documents import Document, DocumentError, read_document


class Finding(NamedTuple):
    """Something wrong, at a line of a file."""

    file: Path
    line: int
    cause: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.cause}"


class UnusableFileError(Exception):
    """A file that cannot be run as it is written."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = list(findings)
        super().__init__(*self.findings)


def dotted(path: Iterable[str | int]) -> str:
    """`outcome.rolls[0].total`"""
    steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)
    return "".join(steps).removeprefix(".")


class Node(NamedTuple):
    """A part of a document. Its `value` is None where the document has no such part."""

    document: Document
    path: tuple[str | int, ...]
    value: Any

    @classmethod
    def top(cls, document: Document) -> "Node":
        return cls(document, (), document.value)

    @property
    def line(self) -> int:
        return self.document.line_of(self.path)

    def at(self, key: str) -> "Node":
        member = self.value.get(key) if isinstance(self.value, dict) else None
        return Node(self.document, (*self.path, key), member)

    def members(self) -> list["Node"]:
        """The items of a list."""
        items = enumerate(self.value or ())
        return [Node(self.document, (*self.path, index), item) for index, item in items]

    def finding(self, cause: str, *within: str | int) -> Finding:
        return Finding(self.document.path, self.document.line_of((*self.path, *within)), cause)

    def fault(self, fault: Fault, label: tuple[str | int, ...] = ()) -> Finding:
        """A finding for a fault whose path is relative to this node. `label` prefixes the path."""
        name = dotted((*label, *fault.path))
        return self.finding(f"{name}: {fault.detail}" if name else fault.detail, *fault.path)


def read_root(path: Path) -> Node:
    try:
        return Node.top(read_document(path))
    except DocumentError as error:
        raise UnusableFileError([Finding(error.path, error.line, error.cause)]) from None
