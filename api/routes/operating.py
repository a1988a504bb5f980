"""For those who run the server."""

from typing import Literal

import marshmallow
import msgspec
from flask import Response
from marshmallow import fields
from prometheus_client import generate_latest

from api.caller import service
from api.operations import Routes, reply
from api.problems import problem
from service.health import NEEDED_TO_READ

routes = Routes("operating", "Health and metrics. Neither is rate-limited.", url_prefix="")


class Health(msgspec.Struct):
    """Which parts are working: `store`, `writes`, `dispatcher`, `worker`, `signing_key`, `key_file`, `archive`."""

    status: Literal["ok"]
    checks: dict[str, bool]


class HealthQuery(marshmallow.Schema):
    workers = fields.Boolean(
        load_default=True,
        metadata={"description": "False asks only whether games can be read, as a load balancer should."},
    )


@routes.operation("GET /healthz", gives=Health, query=HealthQuery, refusals=(503,))
def get_health(workers: bool) -> Response:
    """Check the store, the workers and the archive"""
    faults = service().health.faults(archive=workers)  # A load balancer must not wait for a slow archive.
    if reasons := [why for part, why in faults.items() if why and (workers or part in NEEDED_TO_READ)]:
        return problem("unhealthy", " ".join(dict.fromkeys(reasons)), retry_after=1)
    return reply(Health("ok", {part: why is None for part, why in faults.items()}))


@routes.operation("GET /metrics", gives={"type": "string"}, media_type="text/plain")
def get_metrics() -> Response:
    """Get Prometheus metrics

    They are totals for the whole installation, whichever process is asked.
    """
    return Response(
        generate_latest(service().metrics), content_type="text/plain; version=0.0.4; charset=utf-8"
    )
