"""HTTP with timeouts and retries. Every try of a request sends the same bytes."""

import random
import time
from collections.abc import Mapping
from email.utils import mktime_tz, parsedate_tz
from typing import Any, Final
from urllib.parse import quote, urlsplit

import requests

from rulekeeper_bridge.backend import Backend
from rulekeeper_bridge.errors import ServiceError, UnavailableError, error_for
from rulekeeper_bridge.session import Session, proxies_for

FIRST_PAUSE_SECONDS: Final = 0.25
_IS_UP: Final = "Is the service running there?"
_ADVICE: Final = {
    requests.exceptions.ProxyError: "The fault is at the proxy: check HTTP_PROXY and HTTPS_PROXY.",
    requests.exceptions.SSLError: "Check its certificate, and any REQUESTS_CA_BUNDLE.",
}


class Transport(Backend):
    def __init__(
        self, url: str, api_key: str | None, timeout: float, retries: int, max_wait: float
    ) -> None:
        if timeout <= 0 or retries < 0 or max_wait < 0:
            raise ValueError("timeout must be above 0, and retries and max_wait 0 or more.")
        self._url, self._shown_url = _addresses(url)
        self._timeout, self._retries, self._max_wait = timeout, retries, max_wait
        self._session = Session()
        self._key = (api_key or "").strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise ValueError("The key must be ASCII letters, digits, spaces and punctuation.")
        if self._key:
            # As a plain header, it would lose to an entry in ~/.netrc.
            self._session.auth = self._with_key

    def _with_key(self, request: requests.PreparedRequest) -> requests.PreparedRequest:
        request.headers["Authorization"] = f"Bearer {self._key}"
        return request

    def close(self) -> None:
        self._session.close()

    def get(self, path: str, query: Mapping[str, str | None] | None = None) -> Any:
        return self._send("GET", path, params=query)

    def catalogue(self, system: str, edition: str | None) -> Any:
        return self.get(route(system, "rules"), {"edition": edition})

    def _post(self, system: str, operation: str, data: bytes) -> Any:
        headers = {"Content-Type": "application/json"}
        return self._send("POST", route(system, operation), data=data, headers=headers)

    def _send(self, method: str, path: str, **request: Any) -> Any:
        pause = FIRST_PAUSE_SECONDS
        for _ in range(self._retries):
            try:
                return self._send_once(method, path, request)
            except UnavailableError as error:
                asked = error.retry_after or 0
                if asked > self._max_wait:
                    raise
                # Jitter keeps clients that failed together from retrying together.
                time.sleep(min(asked + pause * random.uniform(0.5, 1), self._max_wait))
                pause = min(2 * pause, self._max_wait)
        return self._send_once(method, path, request)

    def _send_once(self, method: str, path: str, request: Mapping[str, Any]) -> Any:
        # Set on the session, these would lose to the proxies of the environment.
        proxies = proxies_for(urlsplit(self._url).hostname or "")
        try:
            response = self._session.request(
                method, self._url + path, timeout=self._timeout, proxies=proxies, **request
            )
        except requests.RequestException as error:
            raise error_for(self._no_reply(error)) from error
        except (OSError, ValueError) as error:  # Such as a missing CA bundle, which no retry mends.
            detail = f"Cannot send a request to {self._shown_url}: {error}"
            raise ServiceError({"code": "cannot_send", "detail": detail}) from error
        try:
            body = response.json()
        except (ValueError, RecursionError):
            body = None
        if response.status_code == 200 and isinstance(body, dict):
            return body
        failure = error_for(self._problem(response, body, path))
        failure.request_id = response.headers.get("X-Request-Id")
        failure.retry_after = _seconds(response.headers.get("Retry-After", ""))
        raise failure

    def _no_reply(self, error: BaseException) -> dict[str, Any]:
        advice = next((text for kind, text in _ADVICE.items() if isinstance(error, kind)), _IS_UP)
        while deeper := error.__cause__ or error.__context__:
            if isinstance(error, TimeoutError) or getattr(error, "strerror", None):
                break
            error = deeper
        if isinstance(error, TimeoutError):
            detail = f"{self._shown_url} did not answer within {self._timeout:g} seconds."
            return {"code": "timeout", "detail": detail}
        cause = getattr(error, "strerror", None) or error
        detail = f"Cannot reach {self._shown_url} ({cause}). {advice}"
        return {"code": "unreachable", "detail": detail}

    def _problem(self, response: requests.Response, body: Any, path: str) -> dict[str, Any]:
        """The service's problem reply, or an `unexpected_reply` if something else answered."""
        status = response.status_code
        if isinstance(body, dict) and all(isinstance(body.get(k), str) for k in ("code", "detail")):
            return {**body, "status": status}
        what = f"a redirect to {response.headers['Location']}" if response.is_redirect else None
        detail = (
            f"{self._shown_url}{path} answered {status} with {what or 'no Rulekeeper reply'}. "
            "Check the address, and any proxy in front of the service."
        )
        return {"code": "unexpected_reply", "detail": detail, "status": status}


def route(system: str, name: str) -> str:
    return f"/v1/{quote(system, safe='')}/{quote(name, safe='')}"


def _addresses(url: str) -> tuple[str, str]:
    """The address to call, and the same without any password, for messages."""
    try:
        parts = urlsplit(url.strip())
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or parts.query or parts.fragment:
        raise ValueError("The address must look like http://127.0.0.1:8000 or https://host/path.")
    parts = parts._replace(path=parts.path.rstrip("/"))
    return parts.geturl(), parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()


def _seconds(retry_after: str) -> float | None:
    """The header holds a count of seconds or a date."""
    if retry_after.strip().isdecimal():
        return float(retry_after)
    try:
        date = parsedate_tz(retry_after)
        return max(0, mktime_tz(date) - time.time()) if date else None
    except (ValueError, OverflowError):
        return None
