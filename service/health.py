"""Whether the parts that a game depends on are working, and if not, why."""

import logging
from collections.abc import Callable
from contextlib import closing
from functools import partial

from eventstore import EventStore, StoreError, Unavailable
from eventstore.inspection import check_writes
from eventstore.router import Router
from records.keys import KeyProblem, Keyring
from service.settings import Settings

logger = logging.getLogger(__name__)

ROLES = ("dispatcher", "worker")
NEEDED_TO_READ = ("store", "signing_key")
"""Without any other part, this process can still show games, so a load balancer should keep it."""

NO_KEY = "The signing key cannot be read. The server's log says why."


class Health:
    def __init__(self, store: EventStore, settings: Settings, keyring: Callable[[], Keyring]) -> None:
        self._store = store
        self._settings = settings
        self._keyring = keyring

    def faults(self, *, archive: bool = True) -> dict[str, str | None]:
        """Each part, with a sentence if it is not working. One that fails because of another repeats its."""
        router = self._store.router
        store = _fault(self._store.ping)
        writes = store or _fault(partial(check_writes, router, self._settings.replicas))
        # A role cannot report to a store that takes no writes, so its silence then says nothing.
        roles = {role: store or _fault(partial(self._check_role, role, writes)) for role in ROLES}
        key = _fault(self._keyring)
        # A process that has the key works on without the file, but the next one to start would not.
        key_file = key or _fault(partial(Keyring.load, self._settings.key_file))
        faults = {"store": store, "writes": writes, **roles, "signing_key": key, "key_file": key_file}
        if not store and (stuck := _fault(self._check_outbox)):
            faults["outbox"] = stuck
        if archive:
            fault = store or _fault(self._check_archive)
            if self._store.archive.is_set or (fault and not store):
                faults["archive"] = fault
        return faults

    def _check_outbox(self) -> None:
        if self._store.outbox.count() and not self._store.is_beating("outbox"):
            raise Unavailable("No worker is emptying the outbox, so players' lists and webhooks are behind.")

    def _check_archive(self) -> None:
        self._store.archive.verify()
        if trouble := self._store.archive.trouble():
            raise Unavailable(f"A worker cannot archive games. {trouble}")

    def _check_role(self, role: str, writes: str | None) -> None:
        if self._store.is_beating(role):
            return
        silence = f"No {role} is running, so clocks and bots are waiting."
        raise Unavailable(writes or self._queue_fault() or silence)

    def _queue_fault(self) -> str | None:
        if not self._settings.queue_url:
            return None
        with closing(Router(self._settings.queue_url)) as queue:
            fault = _fault(partial(check_writes, queue))
        return fault and fault.replace("The store", "The job queue")


def _fault(check: Callable[[], object]) -> str | None:
    try:
        check()
    except StoreError as error:
        return str(error)
    except KeyProblem as error:
        logger.error(error)
        return NO_KEY
    return None
