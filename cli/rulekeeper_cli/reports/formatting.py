"""Numbers, bars and JSON, as the reports show them."""

import json
from fractions import Fraction
from typing import Any, Final

from rulekeeper.core.names import title
from rulekeeper_schemas.operations.replies import WinRate

BAR_WIDTH: Final = 30


def json_lines(value: Any) -> list[str]:
    return json.dumps(value, indent=2).splitlines()


def percent(share: float | Fraction) -> str:
    """To one place, but never 0% for what can happen, nor 100% for what may not."""
    if 0 < share < 0.001:
        return "<0.1%"
    return ">99.9%" if 0.999 < share < 1 else f"{float(share):.1%}"


def rate_interval(rate: WinRate) -> str:
    return f"{rate['low']:.1%} to {rate['high']:.1%}"


def pool_name(pool: str) -> str:
    return pool.upper() if len(pool) == 2 else title(pool)


def bar(share: float | Fraction) -> str:
    return "#" * round(share * BAR_WIDTH)
