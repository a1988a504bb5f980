"""Finds an installation's settings, store and signing key, and says plainly what is wrong with them."""

import logging
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from ipaddress import ip_address
from pathlib import Path
from socket import socket

import click
from msgspec.structs import replace
from platformdirs import user_data_path

from eventstore import ArchiveUnavailable, EventStore, StoreError, Unavailable
from eventstore.address import BadAddress, address, addresses
from eventstore.embedded.folder import FolderInUse, owning
from eventstore.embedded.server import EmbeddedStore, address_in
from eventstore.inspection import inspect
from eventstore.router import Router
from records.keys import KEY_FILE, KeyProblem
from service import json_logging
from service.settings import BadSetting, Settings, variable

log = logging.getLogger(__name__)

NO_CLUSTER = "RQ cannot run on a cluster. Set HOUSERULES_QUEUE_URL to a Redis of its own."

data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    envvar="HOUSERULES_DATA",
    show_envvar=True,
    default=lambda: user_data_path("houserules"),
    help="The folder for games and the signing key. [default: houserules, in your data folder]",
)


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        raise click.ClickException(error.explained) from error
    except (BadSetting, KeyProblem) as error:
        raise click.ClickException(str(error)) from error
    except OSError as error:
        raise click.ClickException(f"{error.filename or 'The system'}: {error.strerror}.") from error


def read_settings() -> Settings:
    settings = Settings.from_env()
    json_logging.configure(settings.log_level)
    for name, read in (("redis_url", addresses), ("queue_url", address)):
        try:
            if url := getattr(settings, name):
                read(url)
        except BadAddress as error:
            raise BadSetting(f"{variable(name)} {error}.") from error
    return settings


def key_path(settings: Settings, data: Path) -> Path:
    return (settings.signing_key or data / KEY_FILE).absolute()


def with_own_store(settings: Settings, data: Path, url: str) -> Settings:
    """The embedded store comes with an archive beside it, unless another is named."""
    return replace(
        settings, redis_url=url, archive_url=settings.archive_url or str(data.absolute() / "archive")
    )


def role_settings() -> Settings:
    """For a role on its own, which is given its store and never makes one."""
    settings = read_settings()
    if not settings.redis_url:
        raise BadSetting("Set REDIS_URL, or use `houserules serve`, which has a store of its own.")
    return settings


def check_store(settings: Settings, *, runs_jobs: bool = False) -> None:
    with closing(open_store(settings)) as store:
        for warning in inspect(store.router):
            log.warning(warning)
        try:
            store.archive.verify()
        except ArchiveUnavailable as error:
            log.warning("Archived games are unavailable for now. %s", error.explained)
        if runs_jobs and store.router.is_cluster and not settings.queue_url:
            raise BadSetting(NO_CLUSTER)
    if runs_jobs and settings.queue_url:
        # A queue that is down is waited for, and health names it.
        with closing(Router(settings.queue_url)) as queue, suppress(Unavailable):
            if queue.is_cluster:
                raise BadSetting(NO_CLUSTER)


def warn_if_open(listener: socket, settings: Settings) -> None:
    if not settings.api_keys and not ip_address(listener.getsockname()[0]).is_loopback:
        log.warning("Anyone who can reach this server can create games. HOUSERULES_API_KEYS limits that.")


def open_store(settings: Settings) -> EventStore:
    assert settings.redis_url
    return EventStore(settings.redis_url, archive_url=settings.archive_url)


@contextmanager
def installation(data: Path, *, new: bool = False) -> Iterator[Settings]:
    """Settings that reach the store: REDIS_URL's, or the data folder's, which is started if it is not up."""
    settings = read_settings()
    with ExitStack() as stack:
        if not settings.redis_url:
            settings = with_own_store(settings, data, _embedded_url(data, stack, new=new))
        settings = replace(settings, signing_key=key_path(settings, data))
        check_store(settings)
        yield settings


def _embedded_url(data: Path, stack: ExitStack, *, new: bool) -> str:
    if not new and not (data / "store").is_dir():
        raise StoreError(f"There is no installation in {data}. Give --data, or set REDIS_URL.")
    try:
        lock = stack.enter_context(owning(data, patience=0))
    except FolderInUse:
        if new:
            raise
        return address_in(data)
    return stack.enter_context(EmbeddedStore(data, lock, reserve_megabytes=0)).url
