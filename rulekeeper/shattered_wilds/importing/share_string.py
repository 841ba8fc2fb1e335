"""A share string: base64 of `key: value` lines, among which free text is written raw."""

import base64
import json
import re
from typing import Final

from rulekeeper.core.errors import InvalidError, invalid
from rulekeeper.core.names import match, quote
from rulekeeper.shattered_wilds.importing import keys
from rulekeeper.shattered_wilds.importing.props import INTEGER, Props

_ADVICE: Final = "Copy the whole of it again."
_LIST_ENTRY: Final = re.compile(r"\s*[A-Z][\w -]*(:\s*[0-9]+\s*)?")
_EXPECTED: Final = ("name", "Level", "equipment")


def read_share_string(share_string: str) -> Props:
    lines = re.split(r"\r\n?|\n", decode_text(share_string))
    pairs, taken_as_text = _fields(lines)
    props = Props(pairs)
    for line in taken_as_text:
        props.warn(f"The line {quote(line)} is taken as part of the text above it.")
    if missing := [key for key in _EXPECTED if not props.text(key)]:
        props.warn(
            f"The sheet has no {' and no '.join(missing)}. "
            f"If it should, the share string is incomplete. {_ADVICE}"
        )
    return props


def _incomplete(sign: str) -> InvalidError:
    return invalid(f"This share string looks incomplete: {sign}. {_ADVICE}")


def decode_text(share_string: str) -> str:
    """White space from a wrapped paste is ignored, and so is lost padding."""
    packed = "".join(share_string.split()).lstrip("\ufeff").rstrip("=")
    if packed.endswith(("…", "...")):
        raise _incomplete("it ends in an ellipsis")
    if not re.fullmatch(r"[A-Za-z0-9+/]*", packed):
        raise invalid("This is not a share string: it should be base64 of UTF-8 text.")
    whole_bytes = packed[:-1] if len(packed) % 4 == 1 else packed
    data = base64.b64decode(whole_bytes + "=" * (-len(whole_bytes) % 4))
    is_cut = base64.b64encode(data).decode().rstrip("=") != packed
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        if error.reason != "unexpected end of data":
            raise invalid(
                "This is not a share string, or its beginning is incomplete: "
                "it should be base64 of UTF-8 text."
            ) from None
        text, is_cut = "", True
    if is_cut:
        raise _incomplete("it ends in the middle of a letter")
    return text


def _fields(lines: list[str]) -> tuple[list[tuple[str, str]], list[str]]:
    """The keys and values, and the lines of free text that could be mistaken for them.

    Nothing marks where free text ends. So once there has been some, a line counts as a key only if
    the builder could have written it: in its spelling, once, and with a value of the right kind.
    """
    pairs: list[tuple[str, str]] = []
    taken_as_text = []
    before_text: set[str] = set()
    in_text = after_text = other_case = False
    for number, line in enumerate(lines, start=1):
        written, colon, value = _parts(line)
        key = keys.spelling(written) if colon else None
        if key and not after_text:
            before_text.add(key)
            other_case = other_case or written.replace("_", ".") != key
        elif key:
            is_spelt_as_key = other_case or written.replace("_", ".") == key
            in_text = not (is_spelt_as_key and key not in before_text and _suits(key, value))
        if number == len(lines) and not in_text and _is_cut_short(line):
            raise _incomplete(f"it stops at {quote(line.strip())}")
        if colon and (not in_text or written == keys.OTHER_CIRCUMSTANCES):
            pairs.append((written, value))
        elif key:
            taken_as_text.append(line.strip())
        is_title = not before_text and not keys.is_prose(written)
        if written and not key and not is_title:
            in_text = after_text = True
    return pairs, taken_as_text


def _parts(line: str) -> list[str]:
    return [part.strip() for part in line.partition(":")]


def _suits(key: str, value: str) -> bool:
    if key in keys.NUMBER_KEYS:
        return bool(INTEGER.fullmatch(value))
    if key in keys.NAMED_KEYS:
        return match(value, keys.NAMED_KEYS[key]) is not None
    if key in keys.LIST_KEYS:
        return all(map(_LIST_ENTRY.fullmatch, value.split(",")))
    return key != "equipment" or value.startswith("[")


def _is_cut_short(line: str) -> bool:
    """Whether the line is only the beginning of a line that the builder writes."""
    written, colon, value = _parts(line)
    if written and not colon:
        whole = (*keys.READ_KEYS, *keys.FEAT_PREFIXES)
        return written.startswith(keys.FEAT_PREFIXES) or any(k.startswith(written) for k in whole)
    key = keys.spelling(written)
    if key in keys.NAMED_KEYS and not _suits(key, value):
        return any(name.startswith(value.lower()) for name in keys.NAMED_KEYS[key])
    if key == "equipment" and value.startswith("["):
        try:
            json.loads(value)
        except (ValueError, RecursionError):
            return True
    return (key is not None and not value) or (key in keys.NUMBER_KEYS and value == "-")
