"""Load from wrk, on loopback, for a fixed time."""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any, NamedTuple

_SCRIPT = """
wrk.method = "POST"
wrk.headers["Content-Type"] = "application/json"
wrk.body = [==[%s]==]
function done(summary, latency)
  local e = summary.errors
  print(summary.requests, summary.duration, latency:percentile(50), latency:percentile(99),
        e.connect + e.read + e.write + e.status + e.timeout)
end
"""


class Load(NamedTuple):
    requests: int
    per_second: float
    p50_ms: float
    p99_ms: float


def wrk(url: str, body: Any, seconds: int, connections: int) -> Load:
    if shutil.which("wrk") is None:
        raise SystemExit("This benchmark needs wrk on PATH. On Debian: apt-get install wrk")
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder) / "post.lua"
        script.write_text(_SCRIPT % json.dumps(body))
        options = ["-t1", f"-c{connections}", f"-d{seconds}s", "--timeout=30s", f"-s{script}"]
        report = subprocess.check_output(["wrk", *options, url], text=True)
    requests, microseconds, p50, p99, failures = map(float, report.splitlines()[-1].split())
    if failures:
        raise SystemExit(f"{failures:.0f} requests to {url} failed:\n{report}")
    return Load(int(requests), requests / microseconds * 1e6, p50 / 1000, p99 / 1000)
