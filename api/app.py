"""The Flask application."""

from flask import Flask
from flask_smorest import Api

from api import middleware, pages, problems
from api.routes import ROUTES
from domain import registry
from service import Service
from service.settings import Settings


def create_app(service: Service | None = None) -> Flask:
    service = service or Service(Settings.from_env())
    registry.rulesets()  # Import the rules now, so that no player waits for that.
    app, api = routed_app()
    app.extensions["houserules"] = service
    problems.register(app)
    middleware.register(app, service)
    pages.register(app, api)
    return app


def routed_app() -> tuple[Flask, Api]:
    """The routes with nothing behind them, which is enough to document them."""
    app = Flask("houserules", static_folder=None)
    app.url_map.merge_slashes = app.url_map.strict_slashes = False
    api = Api(app, spec_kwargs={"title": "Houserules", "version": "1", "openapi_version": "3.1.0"})
    for routes in ROUTES:
        api.register_blueprint(routes)
    return app, api
