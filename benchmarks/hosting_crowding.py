"""How long a check takes while one worker also has heavy work and idle connections."""

import socket
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from threading import Event
from typing import Any

import requests

from benchmarks.engine import FOUR_DICE_STRIKE
from benchmarks.http_wrk import wrk
from benchmarks.timing import print_table
from rulekeeper_schemas.openapi.examples import EXAMPLES
from tests.hosting.battles import army, skirmish
from tests.servers import running_server

SYSTEM = "shattered-wilds"
CALLERS = 4
HEAVY = {
    "simulate": {"state": army(SYSTEM, 10), "fights": 100},
    "odds": FOUR_DICE_STRIKE,
    "resolve": skirmish(SYSTEM, 100, 100),
}


@contextmanager
def _heavy_work(url: str, operations: list[str]) -> Iterator[Counter[int]]:
    """Callers that send again as soon as they are answered. Counts their replies by status."""
    statuses: Counter[int] = Counter()
    stop = Event()

    def call(operation: str) -> None:
        while not stop.is_set():
            reply = requests.post(f"{url}/{operation}", json=HEAVY[operation], timeout=120)
            statuses[reply.status_code] += 1

    with ThreadPoolExecutor(CALLERS * len(HEAVY)) as pool:
        callers = [pool.submit(call, operation) for operation in operations * CALLERS]
        try:
            yield statuses
        finally:
            stop.set()
    for caller in callers:
        caller.result()


def _row(server: Any, beside: str, operations: list[str], idle: int, seconds: int) -> list[str]:
    url = f"{server.url}/v1/{SYSTEM}"
    with ExitStack() as stack:
        for n in range(idle):
            connection = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            if n % 2:
                connection.sendall(b"POST /v1/3d6/check HTTP/1.1\r\n")
        requests.get(f"{server.url}/health", timeout=60)  # Answered once all those are accepted.
        statuses = stack.enter_context(_heavy_work(url, operations))
        load = wrk(f"{url}/check", EXAMPLES[SYSTEM]["check"], seconds, connections=1)
    replies = ", ".join(f"{status}: {count}" for status, count in sorted(statuses.items()))
    return [beside, f"{load.p50_ms:.1f} ms", f"{load.p99_ms:.1f} ms", replies]


def main(seconds: int = 3) -> None:
    cases: list[tuple[str, list[str], int]] = [
        ("Nothing", [], 0),
        ("200 silent connections and 200 that stall in mid-request", [], 400),
        (f"{CALLERS} callers of simulate", ["simulate"], 0),
        (f"{CALLERS} callers of odds", ["odds"], 0),
        (f"{CALLERS} callers of resolve, 100 combatants and 100 commands", ["resolve"], 0),
        ("All of these", list(HEAVY), 400),
    ]
    with running_server() as server:
        rows = [_row(server, *case, seconds) for case in cases]
    print_table(["A check, beside", "p50", "p99", "Heavy replies, by status"], rows)


if __name__ == "__main__":
    main()
