"""The servers that are measured, and the arithmetic that all the measures share."""

import math
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

import psutil
import redis

from eventstore.embedded.server import address_in
from service import Service
from service.settings import Settings
from tests.support.processes import Server

Figures = dict[str, float]

PROCESSES = 2


@contextmanager
def scratch() -> Iterator[Path]:
    """On the checkout's disk: the system's temporary folder may be in memory, where a sync is free."""
    build = Path(__file__).parents[2] / "build"
    build.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=build) as folder:
        yield Path(folder)


def serving(data: Path, *arguments: object, processes: int = PROCESSES) -> Server:
    """As it comes, but for the limits on each client: here one client plays everybody."""
    return Server(data, *arguments, processes=processes, HOUSERULES_RATE_LIMIT="off")


@contextmanager
def houserules(processes: int = PROCESSES) -> Iterator[Server]:
    with scratch() as data, serving(data, processes=processes) as server:
        yield server


def service_in(data: Path) -> closing[Service]:
    """The games of a running store, from inside this process."""
    return closing(Service(Settings(redis_url=address_in(data), rate_limit=None)))


def store_bytes(server: Server) -> int:
    """All that the allocator has handed out: logs, snapshots, idempotency entries and their tables."""
    with redis.Redis.from_url(address_in(server.data)) as store:
        return int(store.info("memory")["used_memory"])


def api_megabytes(server: Server) -> float:
    """The resident size of the largest API process."""
    apis = [each for each in server.family() if "cli.hosting.http_server" in each.cmdline()]
    return float(max(each.memory_info().rss for each in apis)) / 1e6


def cpu_seconds(processes: Sequence[psutil.Process]) -> float:
    return float(sum(sum(each.cpu_times()[:2]) for each in processes))


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[math.ceil(share * len(values)) - 1]


def milliseconds(waits: Sequence[float]) -> Figures:
    return {"p50_ms": 1000 * percentile(waits, 0.5), "p99_ms": 1000 * percentile(waits, 0.99)}
