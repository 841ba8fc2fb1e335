"""The address of a service, as it is written into a tabletop's files."""

import re
from typing import Final

DEFAULT_SERVICE_URL: Final = "http://127.0.0.1:8000"
_PLAIN: Final = re.compile(r"https?://([\w.-]+|\[[0-9a-f:.]+\])(:\d+)?(/[\w.~%/-]*)?", re.I | re.A)


def service_address(written: str) -> str:
    """Drops trailing slashes. Raises ValueError unless it is a plain http or https address."""
    address = written.strip().rstrip("/")
    if not _PLAIN.fullmatch(address):
        raise ValueError(f"{written!r} is not a service address such as http://127.0.0.1:8000")
    return address
