"""A `requests` session that follows no redirect, and uses no proxy for a local service."""

import ipaddress
import socket
from contextlib import suppress

import requests


class Session(requests.Session):
    def get_redirect_target(self, resp: requests.Response) -> None:
        """Following a redirect would turn a POST into a GET, and hide the real fault.

        With `allow_redirects=False`, requests would still parse its address, and fail on a bad one.
        """


def proxies_for(host: str) -> dict[str, str]:
    """Turns proxies off for a local host: one would see the key, and call its own loopback."""
    return dict.fromkeys(("http", "https", "all"), "") if _is_this_computer(host) else {}


def _is_this_computer(host: str) -> bool:
    with suppress(OSError, ValueError):
        host = socket.inet_ntoa(socket.inet_aton(host))  # Such as 127.1.
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.removesuffix(".").rpartition(".")[2] == "localhost"
    address = getattr(address, "ipv4_mapped", None) or address
    return address.is_loopback or address.is_unspecified
