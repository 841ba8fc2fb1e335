"""A worker's memory over many requests, no two of them under the same house rules."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from typing import Any

import requests

from benchmarks.timing import print_table
from rulekeeper_schemas.openapi.examples import EXAMPLES
from tests.hosting.battles import SYSTEMS
from tests.hosting.processes import megabytes, workers_of
from tests.servers import running_server

CALLERS = 4
MIX = ["resolve"] * 30 + ["check", "damage", "conditions"] * 6 + ["options", "odds", "simulate"]
"""An odd number of requests, so that each meets both systems."""


def _house_rules(system: str, n: int) -> dict[str, Any]:
    if system == "3d6":
        return {"success_at": n % 5, "moves": {f"move_{n}": {"to_hit": n % 7}}}
    changed = {"dodge": {"bonus": n % 997 - 500}, "strike": {"bonus": n % 11}}
    edition = "2026-02" if n % 4 else "2025-07"
    return {"edition": edition, "actions": changed, "inspire_points": n // 997 % 1000}


def _send(port: int, numbers: range) -> None:
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        for n in numbers:
            system, operation = SYSTEMS[n % 2], MIX[n % len(MIX)]
            body = {**EXAMPLES[system][operation], "rules": _house_rules(system, n)}
            if operation == "simulate":
                body |= {"fights": 1, "max_rounds": 3}
            headers = {"Content-Type": "application/json"}
            connection.request("POST", f"/v1/{system}/{operation}", json.dumps(body), headers)
            reply = connection.getresponse()
            text = reply.read()
            assert reply.status == 200, text


def main(total: int = 100_000, readings: int = 5) -> None:
    with running_server() as server, ThreadPoolExecutor(CALLERS) as pool:
        (worker,) = workers_of(server.process.pid)
        rows = [["0", f"{megabytes(worker):.1f} MB"]]
        # The worker keeps the API description once it has been asked for.
        requests.get(f"{server.url}/openapi.yaml", timeout=60).raise_for_status()
        rows.append(["1, for /openapi.yaml", f"{megabytes(worker):.1f} MB"])
        batch = total // readings
        for start in range(0, total, batch):
            shares = [range(start + caller, start + batch, CALLERS) for caller in range(CALLERS)]
            list(pool.map(partial(_send, server.port), shares))
            rows.append([f"{start + batch:,}", f"{megabytes(worker):.1f} MB"])
        rows.append(["Peak (target: under 80 MB)", f"{megabytes(worker, 'VmHWM'):.1f} MB"])
    print_table(["Requests", "The worker's resident memory"], rows)


if __name__ == "__main__":
    main()
