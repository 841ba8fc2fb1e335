"""Side-by-side timing, and the tables that benchmarks print."""

import time
from collections.abc import Callable, Sequence
from statistics import median


def seconds(work: Callable[[], object], times: int = 1) -> float:
    """Processor time for one call, averaged over `times`."""
    start = time.process_time()
    for _ in range(times):
        work()
    return (time.process_time() - start) / times


def side_by_side(
    ours: Callable[[], float], theirs: Callable[[], float], rounds: int = 9
) -> tuple[float, float]:
    """The median of each measurement, taken in turn so that both meet the same conditions."""
    pairs = [(ours(), theirs()) for _ in range(rounds)]
    return median(pair[0] for pair in pairs), median(pair[1] for pair in pairs)


def print_table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    for row in (header, ["---"] * len(header), *rows):
        print(f"| {' | '.join(row)} |")
