"""`houserules serve`"""

import json
import logging
import os
import signal
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing, suppress
from functools import partial
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from urllib.parse import urlsplit

import click
from msgspec.structs import replace

from cli.hosting import listening
from cli.hosting.installation import (
    check_store,
    data_option,
    key_path,
    plain_errors,
    read_settings,
    warn_if_open,
    with_own_store,
)
from cli.hosting.pulse import Pulse
from cli.hosting.supervisor import Role
from eventstore.embedded.child import Child
from eventstore.embedded.folder import owning
from eventstore.embedded.server import RESERVE_MEGABYTES, EmbeddedStore
from records.keys import Keyring
from service.health import ROLES
from service.settings import Settings, variable

log = logging.getLogger(__name__)

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
TEND_SECONDS = 0.1


@click.command()
@listening.host_option
@listening.port_option
@data_option
@listening.processes_option
@click.option("--workers", type=click.IntRange(1), default=1, show_default=True, help="For clocks and bots.")
@click.option(
    "--reserve-mb",
    type=click.IntRange(0),
    default=RESERVE_MEGABYTES,
    show_default=True,
    help="Writes are refused while less than this is free on the data folder's disk.",
)
def serve(host: str, port: int, data: Path, processes: int, workers: int, reserve_mb: int) -> None:
    """Run everything: the API, the workers and, unless REDIS_URL is set, a store."""
    for number in STOP_SIGNALS:
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # Respect nohup.
            signal.signal(number, _stop)
    with plain_errors(), suppress(KeyboardInterrupt), ExitStack() as stack:
        settings = read_settings()
        lock = stack.enter_context(owning(data))
        listener = stack.enter_context(listening.listen(host, port))
        warn_if_open(listener, settings)
        key = key_path(settings, data)
        _find_key(key, data, given=settings.signing_key is not None)
        store: EmbeddedStore | None = None
        roles: list[Role] = []
        if not settings.redis_url:
            store = stack.enter_context(EmbeddedStore(data, lock, reserve_mb))
            roles.append(stack.enter_context(Role("queue", store.spawn_queue, store.queue_answers)))
            settings = replace(with_own_store(settings, data, store.url), queue_url=store.queue_url)
        check_store(settings, runs_jobs=True)

        spawn = partial(Child, env=_environment(replace(settings, signing_key=key)))
        api = partial(spawn, listening.http_server(listener, processes), pass_fds=[listener.fileno()])
        roles.append(stack.enter_context(Role("API", api)))
        roles += [stack.enter_context(_worker(spawn, stack)) for _ in range(workers)]

        _wait_until_ready(listening.url_of(listener), roles, store)
        click.echo(f"Houserules is at {listening.url_of(listener)} (data in {data}). Ctrl-C stops it.")
        while True:
            if store:
                store.tend()
            for role in roles:
                role.tend()
            time.sleep(TEND_SECONDS)


def _worker(spawn: Callable[..., Child], stack: ExitStack) -> Role:
    pulse = stack.enter_context(closing(Pulse()))
    command = listening.python("cli", "worker", "--pulse", pulse.descriptor)
    return Role("worker", partial(spawn, command, pass_fds=[pulse.descriptor]), pulse.felt)


def _stop(*_: object) -> None:
    """A second Ctrl-C must not cut the orderly stop short."""
    for number in STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
    raise KeyboardInterrupt


def _environment(settings: Settings) -> dict[str, str]:
    found = ("redis_url", "queue_url", "signing_key", "archive_url")
    return os.environ | {variable(name): str(getattr(settings, name) or "") for name in found}


def _find_key(key: Path, data: Path, *, given: bool) -> None:
    if given:
        Keyring.load(key)
        return
    if (data / "store").exists() and not key.exists():
        log.warning("%s is missing. Making a new key: what the old one signed cannot be traced here.", key)
    Keyring.load_or_create(key)


def _wait_until_ready(url: str, roles: Sequence[Role], store: EmbeddedStore | None) -> None:
    while not _is_ready(url):
        if store:
            store.tend()
        for role in roles:
            if not role.child.running:
                raise click.ClickException(f"The {role.name} did not start. Its own words are above.")
        time.sleep(TEND_SECONDS)


def _is_ready(url: str) -> bool:
    """With a store that takes no writes, as on a full disk, it is enough that games can be read."""
    with suppress(OSError, HTTPException), closing(HTTPConnection(urlsplit(url).netloc, timeout=2)) as server:
        server.request("GET", "/healthz?workers=0")
        if (reply := server.getresponse()).status == 200:
            working = json.load(reply)["checks"]
            return all(working[role] for role in ROLES) or not working["writes"]
    return False
