"""Serves the Foundry module and the Roll20 userscript. Neither needs the key."""

from typing import Any

from flask import Blueprint, Response, request
from werkzeug.exceptions import BadRequest
from werkzeug.middleware.proxy_fix import ProxyFix
from werkzeug.wsgi import get_current_url

from rulekeeper_bridge import foundry, roll20
from rulekeeper_bridge.address import service_address
from rulekeeper_service.routes.responses import json_response

routes = Blueprint("bridge", __name__)
_follow_proxy: Any = ProxyFix(lambda *_: (), x_for=0, x_proto=1, x_host=1, x_port=1, x_prefix=1)


def _own_address() -> str:
    """Where the caller reached the service. Forged headers mislead only their own sender."""
    environ = dict(request.environ)
    try:
        _follow_proxy(environ, None)
        return service_address(get_current_url(environ, root_only=True))
    except (ValueError, BadRequest):
        raise BadRequest(
            "The Host and X-Forwarded headers do not give a plain http or https address."
        ) from None


@routes.after_request
def _uncached(response: Response) -> Response:
    """Each reply names the address in one caller's headers, so no cache may share it."""
    response.headers["Cache-Control"] = "no-store"
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response


@routes.get(foundry.MANIFEST_PATH)
def foundry_manifest() -> Response:
    return json_response(foundry.manifest(_own_address()))


@routes.get(foundry.ARCHIVE_PATH)
def foundry_archive() -> Response:
    return Response(foundry.archive(_own_address()), content_type="application/zip")


@routes.get(f"/bridge/roll20/{roll20.FILE_NAME}")
def roll20_userscript() -> Response:
    script = roll20.userscript(_own_address())
    return Response(script, content_type="text/javascript; charset=utf-8")
