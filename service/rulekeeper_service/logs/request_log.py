"""One JSON line for each request, and the id that ties it to the reply."""

import atexit
import json
import logging
import random
import re
import time
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any, Final
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from rulekeeper_service.logs.background_writer import BackgroundWriter

REQUEST_ID: Final = "X-Request-Id"
PROBLEM_CODE: Final = "rulekeeper.problem_code"
"""The WSGI key under which a problem reply leaves its `code`."""
REQUEST_ID_KEY: Final = "rulekeeper.request_id"
"""The WSGI key of the request's id."""

_USABLE_ID = re.compile(r"[A-Za-z0-9._-]{1,64}")
_LONGEST_TEXT = 200
_stdout, _stderr = BackgroundWriter(1), BackgroundWriter(2)
_logging = False


def start_logging() -> None:
    """Requests go to standard output, and warnings and errors to standard error."""
    global _logging
    _logging = True
    logging.basicConfig(stream=_stderr, format="[%(asctime)s] %(levelname)s: %(message)s")
    atexit.register(flush_logs)


def flush_logs() -> None:
    _stdout.wait()
    _stderr.wait()


def _id_of(environ: WSGIEnvironment) -> str:
    """The request's own `X-Request-Id` if it is safe to log; else a new id."""
    given: str = environ.get("HTTP_X_REQUEST_ID", "")
    return given if _USABLE_ID.fullmatch(given) else random.randbytes(16).hex()


def _log_request(environ: WSGIEnvironment, request_id: str, status: int, seconds: float) -> None:
    """No header, query or body is logged, since any of them may hold the key or a table's text."""
    if not _logging:
        return
    method, path = environ.get("REQUEST_METHOD"), environ.get("PATH_INFO")
    line = {
        "time": datetime.now(UTC).isoformat(timespec="milliseconds"),
        "request_id": request_id,
        "client": environ.get("REMOTE_ADDR"),
        "method": method and method[:_LONGEST_TEXT],
        "path": path and path[:_LONGEST_TEXT],
        "status": status,
        "code": environ.get(PROBLEM_CODE),
        "ms": round(seconds * 1000, 2),
    }
    _stdout.write(f"{json.dumps(line)}\n")


def logged(application: WSGIApplication) -> WSGIApplication:
    def logged_application(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        began = time.perf_counter()
        request_id = environ[REQUEST_ID_KEY] = _id_of(environ)

        def start_logged(status: str, headers: list[tuple[str, str]], *error: Any) -> Any:
            _log_request(environ, request_id, int(status[:3]), time.perf_counter() - began)
            return start(status, [*headers, (REQUEST_ID, request_id)], *error)

        return application(environ, start_logged)

    return logged_application
