"""The routes. Each reads the request, calls one use case and sends what that gives."""

from api.routes import evidence, live, lobby, operating, play, players, rulesets

ROUTES = (
    rulesets.routes,
    lobby.routes,
    play.routes,
    live.routes,
    players.routes,
    evidence.routes,
    operating.routes,
)
