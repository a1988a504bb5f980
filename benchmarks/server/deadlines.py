"""How late timeouts are when 1,000 fall due in the same millisecond, among 10,000 live games."""

import time
from pathlib import Path
from unittest.mock import patch

from benchmarks.server import rig
from benchmarks.server.client import SEATS, SLOW_CLOCKS
from benchmarks.server.rig import Figures
from domain.table.commands import Create, SeatRequest
from domain.table.table import Caller
from eventstore.embedded.folder import owning
from eventstore.embedded.server import EmbeddedStore
from records import codec
from service import Service, clock
from service.creation import Host
from service.idempotency import Attempt
from service.live import LiveGame

LIVE, DUE = 10_000, 1_000
LONGEST = 150
WORKERS = 2
HOUR = 3_600_000
TIME_TO_START = 15_000


def measure() -> Figures:
    """The games are made before the server starts, so a worker must load each one from the store."""
    with rig.scratch() as data:
        deadline, heads = _prepare(data)
        with rig.serving(data, "--workers", WORKERS) as server, rig.service_in(data) as service:
            if (to_spare := (deadline - clock.now()) / 1000 - 1) < 2:
                raise RuntimeError("The server was not ready in time. Is the machine busy?")
            time.sleep(to_spare)
            before = rig.cpu_seconds(server.family())
            time.sleep(7)
            spent = rig.cpu_seconds(server.family()) - before
            stored = [service.store.read(game, seq + 1, seq + 1)[0] for game, seq in heads.items()]
    timeouts = [codec.decode(each.payload).record for each in stored]
    assert {record.command.type_name() for record in timeouts} == {"timeout"}
    lateness = [(record.time - deadline) / 1000 for record in timeouts]
    figures = {"earliest_ms": 1000 * min(lateness), "server_cpu_ms": 1000 * spent / DUE}
    return rig.milliseconds(lateness) | figures


def _prepare(data: Path) -> tuple[int, dict[str, int]]:
    """The one deadline, and the last record of each game that has it. Those games are in mid-play."""
    with owning(data) as lock, EmbeddedStore(data, lock), rig.service_in(data) as service:
        for _ in range(LIVE - DUE):
            _create(service)
        with patch.object(clock, "now", return_value=clock.now() - HOUR):
            due = [_create(service) for _ in range(DUE)]
            for number, name in enumerate(due):
                with service.tables.read(name) as game:
                    for _ in range(number % LONGEST):
                        _take_default(game, clock.now())
        deadline, heads = clock.now() + TIME_TO_START, {}
        for name in due:
            with service.tables.read(name) as game:
                while game.table.deadline() != deadline:
                    _take_default(game, deadline - HOUR)
                heads[name] = game.seq
    return deadline, heads


def _create(service: Service) -> str:
    """Classic rules, because some powers have clocks of their own."""
    command = Create("monopoly", tuple(SeatRequest(**seat) for seat in SEATS), SLOW_CLOCKS)
    return service.creation.create(command, None, Host(""), Attempt()).id


def _take_default(game: LiveGame, now: int) -> None:
    table, asked = game.table, game.table.open_prompts()[0]
    default = table.match.game.default(asked.prompt)
    game.commit(table.execute(Caller((asked.prompt.seat,)), default, now, asked.id))
