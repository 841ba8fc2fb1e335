"""Parses and encodes JSON, refusing repeated keys, non-finite numbers and lone surrogates."""

import json
import math
import re
from collections import Counter
from typing import Any

from rulekeeper.core.names import quote
from rulekeeper_schemas.problems import MalformedError

_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):
        repeated = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise MalformedError(f"The key {quote(repeated)} appears twice in one object.")
    return members


def _finite(text: str) -> float:
    number = float(text)
    if not math.isfinite(number):
        raise MalformedError(f"{quote(text)} is not a finite number.")
    return number


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_float=_finite, parse_constant=_finite)
_ENCODER = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False)


def parse(data: bytes) -> Any:
    """The value of UTF-8 JSON, or `MalformedError`."""
    try:
        text = data.decode("utf-8-sig")
        value = _DECODER.decode(text)
        if _SURROGATE_ESCAPE.search(text):
            encode(value)
    except json.JSONDecodeError as error:
        detail = f"Not JSON: {error.msg} at line {error.lineno}, column {error.colno}."
        raise MalformedError(detail) from None
    except UnicodeDecodeError:
        raise MalformedError("The text is not UTF-8.") from None
    except UnicodeEncodeError:
        raise MalformedError("The text holds half of a surrogate pair.") from None
    except RecursionError:
        raise MalformedError("The JSON is nested too deeply.") from None
    except ValueError:
        raise MalformedError("The JSON holds an integer with too many digits.") from None
    return value


def encode(value: Any) -> bytes:
    return _ENCODER.encode(value).encode()
