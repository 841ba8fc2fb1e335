"""What an action or an option costs."""

from collections.abc import Mapping
from typing import Final

Cost = Mapping[str, int]
"""Points, by pool."""
FREE: Final[Cost] = {}


def combined(first: Cost, second: Cost) -> Cost:
    total = dict(first)
    for pool, amount in second.items():
        total[pool] = total.get(pool, 0) + amount
    return total


def without_zeros(cost: Cost) -> Cost:
    return {pool: amount for pool, amount in cost.items() if amount}
