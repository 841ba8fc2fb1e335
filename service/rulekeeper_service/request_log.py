"""One JSON line for each request, and the id that ties it to the reply."""

import json
import os
import random
import re
import time
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, Final
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

REQUEST_ID: Final = "X-Request-Id"
PROBLEM_CODE: Final = "rulekeeper.problem_code"
"""The WSGI key under which a problem reply leaves its `code`."""
ITS_ID: Final = "rulekeeper.request_id"
"""The WSGI key of the request's id."""

_USABLE_ID = re.compile(r"[A-Za-z0-9._-]{1,64}")
_LONGEST_TEXT = 200
_STDOUT = 1
_logging = False


def log_to_stdout() -> None:
    global _logging
    _logging = True


def request_id(environ: WSGIEnvironment) -> str:
    """The id that a proxy or the caller gave, if it is plain; else a new one."""
    given: str = environ.get("HTTP_X_REQUEST_ID", "")
    return given if _USABLE_ID.fullmatch(given) else random.randbytes(16).hex()


def log_request(environ: WSGIEnvironment, its_id: str, status: int, seconds: float) -> None:
    """No header, query or body is logged, since any of them may hold the key or a table's text."""
    if not _logging:
        return
    method, path = environ.get("REQUEST_METHOD"), environ.get("PATH_INFO")
    line = {
        "time": datetime.now(UTC).isoformat(timespec="milliseconds"),
        "request_id": its_id,
        "client": environ.get("REMOTE_ADDR"),
        "method": method and method[:_LONGEST_TEXT],
        "path": path and path[:_LONGEST_TEXT],
        "status": status,
        "code": environ.get(PROBLEM_CODE),
        "ms": round(seconds * 1000, 2),
    }
    # One short write needs no lock, and cannot mix with another thread's or another worker's.
    # A full disk or a closed pipe must not stop play.
    with suppress(OSError):
        os.write(_STDOUT, f"{json.dumps(line)}\n".encode())


def logged(application: WSGIApplication) -> WSGIApplication:
    def logged_application(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        began = time.perf_counter()
        its_id = environ[ITS_ID] = request_id(environ)

        def start_logged(status: str, headers: list[tuple[str, str]], *error: Any) -> Any:
            log_request(environ, its_id, int(status[:3]), time.perf_counter() - began)
            return start(status, [*headers, (REQUEST_ID, its_id)], *error)

        return application(environ, start_logged)

    return logged_application
