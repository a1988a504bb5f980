"""The Flask application."""

from collections.abc import Callable
from typing import Any

from flask import Flask
from flask_smorest import Api

from api import middleware, pages, problems
from api.routes import evidence, live, lobby, operating, play, players, rulesets
from domain import registry
from service import Service
from service.settings import Settings

ROUTES = (
    rulesets.routes,
    lobby.routes,
    play.routes,
    live.routes,
    players.routes,
    evidence.routes,
    operating.routes,
)


class App(Flask):
    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """No handler is a coroutine, so none is inspected on each request."""
        return func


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
    app = App("houserules", static_folder=None)
    app.url_map.merge_slashes = app.url_map.strict_slashes = False
    api = Api(app, spec_kwargs={"title": "Houserules", "version": "1", "openapi_version": "3.1.0"})
    for routes in ROUTES:
        api.register_blueprint(routes)
    return app, api
