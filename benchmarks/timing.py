"""Side-by-side timing, and the tables that benchmarks print."""

import time
from collections.abc import Callable, Sequence


def seconds(work: Callable[[], object], times: int = 1) -> float:
    """Processor time for one call, averaged over `times`."""
    start = time.process_time()
    for _ in range(times):
        work()
    return (time.process_time() - start) / times


def side_by_side(
    ours: Callable[[], float], theirs: Callable[[], float], rounds: int = 21
) -> tuple[float, float]:
    """Measures the two in turn, and gives the pair with the median ratio.

    A shared machine changes speed from second to second, so only neighbours can be compared.
    """
    pairs = [(ours(), theirs()) for _ in range(rounds)]
    return sorted(pairs, key=lambda pair: pair[0] / pair[1])[rounds // 2]


def print_table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    for row in (header, ["---"] * len(header), *rows):
        print(f"| {' | '.join(row)} |")
