"""The Flask application."""

from flask import Flask
from flask_cors import CORS

from rulekeeper_service import bridge_routes, panel_routes
from rulekeeper_service.about import add_about_routes
from rulekeeper_service.api import api_routes
from rulekeeper_service.responses import answer_errors_with_problems
from rulekeeper_service.settings import Settings


def create_app(settings: Settings | None = None) -> Flask:
    settings = settings or Settings.from_environment()
    app = Flask(__name__, static_folder=None)
    # A redirect would be HTML, and a browser refuses one in a preflight.
    app.url_map.strict_slashes = False
    app.url_map.merge_slashes = False
    answer_errors_with_problems(app)
    CORS(
        app,
        origins=list(settings.cors_origins),
        allow_headers=["Content-Type", "Authorization"],
        expose_headers=["Retry-After"],
        methods=["GET", "POST"],
        max_age=7200,
    )
    app.register_blueprint(api_routes(settings))
    app.register_blueprint(bridge_routes.routes)
    app.register_blueprint(panel_routes.routes)
    add_about_routes(app)
    return app
