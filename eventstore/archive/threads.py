"""Under gevent, a call that blocks its thread holds up every request, so it is given a thread of its own."""

from collections.abc import Callable
from functools import cache
from typing import TypeVar

from gevent import monkey
from gevent.threadpool import ThreadPool
from gevent.timeout import Timeout

from eventstore.errors import ArchiveUnavailable

Result = TypeVar("Result")

THREADS = 16
PATIENCE_SECONDS = 10
"""How long a request waits for a call, a free thread and retries included."""


def aside(call: Callable[[], Result]) -> Result:
    if not monkey.is_module_patched("socket"):
        return call()

    def outcome() -> Result | Exception:  # gevent would print what one of its threads raises.
        try:
            return call()
        except Exception as error:
            return error

    with Timeout(PATIENCE_SECONDS, ArchiveUnavailable("The archive did not answer.")):
        result: Result | Exception = _pool().spawn(outcome).get()
    if isinstance(result, Exception):
        raise result
    return result


@cache
def _pool() -> ThreadPool:
    """Not the hub's own, where a slow archive would hold up looking up the store's address."""
    return ThreadPool(THREADS)
