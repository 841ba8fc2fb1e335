"""The Flask application."""

import traceback
from typing import Any

from flask import Flask, Response, request

from rulekeeper_service import bridge_routes, panel_routes
from rulekeeper_service.about import add_about_routes
from rulekeeper_service.api import api_routes
from rulekeeper_service.cors import Cors
from rulekeeper_service.request_log import ITS_ID, logged
from rulekeeper_service.responses import answer_errors_with_problems
from rulekeeper_service.settings import Settings


class _App(Flask):
    def make_default_options_response(self) -> Response:
        response = super().make_default_options_response()
        del response.headers["Content-Type"]  # It has no body, and Flask would call that HTML.
        return response

    def log_exception(self, exc_info: Any) -> None:
        """Leaves out the exception's message, which may quote the body."""
        kind, _, frames = exc_info
        where = "".join(traceback.format_tb(frames)).rstrip()
        self.logger.error(
            "Request %s raised %s:\n%s", request.environ[ITS_ID], kind.__name__, where
        )


def create_app(settings: Settings | None = None) -> Flask:
    settings = settings or Settings.from_environment()
    app = _App(__name__, static_folder=None)
    # A redirect would be HTML, and a browser refuses one in a preflight.
    app.url_map.strict_slashes = False
    app.url_map.merge_slashes = False
    answer_errors_with_problems(app)
    app.register_blueprint(api_routes(settings))
    app.register_blueprint(bridge_routes.routes)
    app.register_blueprint(panel_routes.routes)
    add_about_routes(app)
    with_cors = Cors(settings.cors_origins).around(app.wsgi_app)
    app.wsgi_app = logged(with_cors)  # type: ignore[method-assign, assignment]
    return app
