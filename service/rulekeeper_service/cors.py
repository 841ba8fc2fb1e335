"""Lets pages on other origins, such as a Foundry server's, call the service.

flask-cors would do, but it works these few headers out afresh for a tenth of a Strike's time.
"""

import re
from collections.abc import Iterable
from typing import Any, Final
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from rulekeeper_service.request_log import REQUEST_ID

Headers = list[tuple[str, str]]

_ALLOW: Final = "Access-Control-Allow-Origin"
_EXPOSED: Final = ("Access-Control-Expose-Headers", f"Retry-After, {REQUEST_ID}")
_PREFLIGHT: Final = [
    ("Access-Control-Allow-Methods", "GET, POST"),
    ("Access-Control-Allow-Headers", f"Authorization, Content-Type, {REQUEST_ID}"),
    ("Access-Control-Max-Age", "7200"),
]


class Cors:
    def __init__(self, origins: tuple[str, ...]) -> None:
        self._any = "*" in origins
        patterns = (re.escape(origin).replace(r"\*", "[a-z0-9.-]+") for origin in origins)
        self._listed = re.compile("|".join(patterns), re.IGNORECASE | re.ASCII)

    def headers(self, environ: WSGIEnvironment) -> Headers:
        origin = environ.get("HTTP_ORIGIN")
        if self._any:
            headers = [(_ALLOW, "*"), _EXPOSED]
        elif origin and self._listed.fullmatch(origin):
            headers = [(_ALLOW, origin), _EXPOSED, ("Vary", "Origin")]
        else:
            return [("Vary", "Origin")]
        return headers + _PREFLIGHT if environ.get("REQUEST_METHOD") == "OPTIONS" else headers

    def around(self, application: WSGIApplication) -> WSGIApplication:
        def with_cors(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
            def start_with_cors(status: str, headers: Headers, *error: Any) -> Any:
                return start(status, headers + self.headers(environ), *error)

            return application(environ, start_with_cors)

        return with_cors
