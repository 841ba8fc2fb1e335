"""The container's health check. It runs apart from `serve`, which leaves its address in a file."""

import json
import os
import sys
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Final

from rulekeeper_service.server.errors import CannotServeError

ADDRESS_FILE: Final = "RULEKEEPER_ADDRESS_FILE"
TIMEOUT_SECONDS: Final = 5
_LOOPBACK_FOR: Final = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def record_address(host: str, port: int) -> None:
    if (file := os.environ.get(ADDRESS_FILE)) is None:
        return
    try:
        Path(file).write_text(json.dumps({"host": _LOOPBACK_FOR.get(host, host), "port": port}))
    except OSError as error:
        raise CannotServeError(
            f"Cannot write {file!r}, which {ADDRESS_FILE} names: {error.strerror}."
        ) from None


def main() -> str | None:
    """Returns the reason that the service is unhealthy, or None."""
    if (file := os.environ.get(ADDRESS_FILE)) is None:
        return f"Set {ADDRESS_FILE}, for the service and for this check."
    try:
        address = json.loads(Path(file).read_text())
        # Not urllib, which would ask any proxy that the environment names.
        with closing(HTTPConnection(address["host"], address["port"], TIMEOUT_SECONDS)) as service:
            service.request("GET", "/health")
            status = service.getresponse().status
    except (OSError, ValueError, HTTPException) as error:
        return f"No service answers at the address in {file}: {error}"
    return None if status == 200 else f"/health answered {status}."


if __name__ == "__main__":
    sys.exit(main())
