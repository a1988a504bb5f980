"""`houserules worker`"""

from functools import partial

import click

from cli.hosting.installation import check_store, plain_errors, role_settings
from cli.hosting.preload import warm_up
from cli.hosting.pulse import beat
from service import Service
from workers.jobs import queue_at
from workers.worker import work


@click.command()
@click.option("--pulse", type=int, hidden=True, help="The pipe on which `serve` listens for signs of life.")
def worker(pulse: int | None) -> None:
    """Run clocks and bots alone, against REDIS_URL."""
    with plain_errors():
        settings = role_settings()
        check_store(settings, runs_jobs=True)
        service = Service(settings)
        queue = queue_at(settings.queue_url or settings.redis_url or "")
    warm_up()
    work(service, queue, partial(beat, pulse))
    service.close()
