"""Turns marshmallow's nested error messages into faults with paths."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from marshmallow import ValidationError

from rulekeeper.core.errors import MAX_FAULTS, Fault, FieldPath

_LONGEST_KEY = 300


def faults_of(error: ValidationError) -> list[Fault]:
    """The first `MAX_FAULTS` faults, in the order of the messages."""
    return list(islice(_flatten(error.messages, ()), MAX_FAULTS))


def _flatten(messages: Any, path: FieldPath) -> Iterator[Fault]:
    if isinstance(messages, dict):
        for key, inner in messages.items():
            # A key is cut short so that no reply grows with a hostile request.
            yield from _flatten(inner, (*path, key[:_LONGEST_KEY] if isinstance(key, str) else key))
    else:
        yield from (Fault(path, message) for message in messages)


class MemberErrors:
    """The errors of a collection's members. It gives up at `MAX_FAULTS`, to bound the work."""

    def __init__(self) -> None:
        self._messages: dict[str | int, Any] = {}
        self._count = 0

    def add(self, key: str | int, error: ValidationError) -> None:
        self._messages[key] = error.messages
        self._count += len(faults_of(error))
        if self._count >= MAX_FAULTS:
            self.raise_if_any()

    def raise_if_any(self) -> None:
        if self._messages:
            raise ValidationError(self._messages)
