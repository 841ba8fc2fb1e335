"""The Flask application."""

import traceback
from typing import Any

from flask import Flask, Response, request

from rulekeeper_service.cors import allow_origins
from rulekeeper_service.logs.request_log import REQUEST_ID_KEY, logged
from rulekeeper_service.routes import bridges, panel
from rulekeeper_service.routes.about import add_about_routes
from rulekeeper_service.routes.api import api_routes
from rulekeeper_service.routes.responses import answer_errors_with_problems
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
            "Request %s raised %s:\n%s", request.environ[REQUEST_ID_KEY], kind.__name__, where
        )


def create_app(settings: Settings | None = None) -> Flask:
    settings = settings or Settings.from_environment()
    app = _App(__name__, static_folder=None)
    # A redirect would be HTML, and a browser refuses one in a preflight.
    app.url_map.strict_slashes = False
    app.url_map.merge_slashes = False
    answer_errors_with_problems(app)
    app.register_blueprint(api_routes(settings.api_key, settings.max_body_bytes))
    app.register_blueprint(bridges.routes)
    app.register_blueprint(panel.routes)
    add_about_routes(app)
    allow_origins(app, settings.cors_origins)
    app.wsgi_app = logged(app.wsgi_app)  # type: ignore[method-assign, assignment]
    return app
