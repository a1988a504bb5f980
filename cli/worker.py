"""`houserules worker`"""

import click

from cli.hosting.installation import check_store, plain_errors, role_settings
from cli.hosting.preload import warm_up
from service import Service
from service.settings import BadSetting
from workers.jobs import queue_at
from workers.worker import work


@click.command()
def worker() -> None:
    """Run clocks and bots alone, against REDIS_URL."""
    with plain_errors():
        settings = role_settings()
        check_store(settings, runs_jobs=True)
        service = Service(settings)
        try:
            queue = queue_at(settings.queue_url or settings.redis_url or "")
        except ValueError as error:
            raise BadSetting(
                "HOUSERULES_QUEUE_URL must be a redis://, rediss:// or unix:// address."
            ) from error
    warm_up()
    work(service, queue)
    service.close()
