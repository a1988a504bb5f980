"""`houserules serve` gets over what befalls its machine, without a restart."""

import signal
import time
from contextlib import closing
from datetime import datetime

from cli.hosting import supervisor
from cli.hosting.supervisor import Role
from eventstore import node
from eventstore.embedded.folder import owning
from eventstore.embedded.server import EmbeddedStore, address_in
from eventstore.router import Router
from tests.ops.games import Game
from tests.support.disk import full_disk, store_of
from tests.support.processes import Server, alive
from tests.support.waiting import eventually

CHAT = {"type": "chat", "text": "Is there room for this?", "as": 0}


def test_a_disk_that_fills_at_once_stops_writes_but_not_reads_until_there_is_room(tmp_path):
    with Server(tmp_path, HOUSERULES_LOG_LEVEL="warning") as server:
        game = Game(server)
        game.play(20)
        before = game.records()
        with closing(Router(address_in(tmp_path))) as router:
            for soon in range(20):  # Valkey logs each expiry, even while it refuses writes.
                router.call(0, "SET", f"expiring {soon}", 1, "PX", 2000)

        with full_disk(server):
            assert game.post(CHAT, key="once").status_code == 503
            eventually(lambda: "short of disk space" in server.http.get("/healthz").text)
            store = store_of(server)
            eventually(lambda: "cannot write to its disk" in server.http.get("/healthz").text)
            assert game.post(CHAT, key="once").json()["code"] == "unavailable"
            assert game.records() == before

        eventually(lambda: game.post(CHAT, key="once").is_success)
        assert game.records()[:-1] == before and alive([store])
        assert store_of(server) == store and "Writes are refused" in server.output
        with closing(Router(address_in(tmp_path))) as router:
            assert router.call(0, "CONFIG", "GET", "appendfsync")[1] == b"always"


def test_a_stopped_job_queue_is_replaced(tmp_path, monkeypatch):
    monkeypatch.setattr(supervisor, "SILENCE_SECONDS", 0.1)
    monkeypatch.setitem(node.DEFAULTS, "socket_timeout", 0.5)
    with (
        owning(tmp_path) as lock,
        EmbeddedStore(tmp_path, lock) as store,
        Role("queue", store.spawn_queue, store.queue_answers) as queue,
    ):
        eventually(store.queue_answers)
        queue.tend()
        first = queue.child

        first.process.send_signal(signal.SIGSTOP)

        eventually(lambda: queue.tend() or queue.child is not first)
        eventually(store.queue_answers)


def test_a_stopped_worker_is_replaced(tmp_path):
    with Server(tmp_path) as server:
        (worker,) = [process for process in server.family() if "worker" in process.cmdline()]

        worker.send_signal(signal.SIGSTOP)

        game = Game(server, turn_seconds=1)
        eventually(lambda: game.records(after=1), seconds=120)
        assert not alive([worker])
        assert server.output.count("Starting it again") == 1 and "worker is not responding" in server.output


SETTABLE_CLOCK = """
import os, time
true = time.time_ns
time.time_ns = lambda: true() + os.path.exists({flag!r}) * 3600 * 10**9
time.time = lambda: time.time_ns() / 10**9
"""


def test_bots_and_clocks_go_on_after_the_clock_was_an_hour_ahead(tmp_path):
    flag = tmp_path / "ahead"
    (tmp_path / "sitecustomize.py").write_text(SETTABLE_CLOCK.format(flag=str(flag)))
    with Server(tmp_path / "data", PYTHONPATH=str(tmp_path)) as server:
        bots = [{"name": name, "bot": "standard"} for name in "AB"]
        games = [
            Game(server, bots, bot_milliseconds=200),
            Game(server, turn_seconds=1, answer_seconds=1, interval_seconds=1),
        ]

        def seconds_ahead(game):  # Records are read, since a view would mend the game by itself.
            return datetime.fromisoformat(game.records()[-1]["time"]).timestamp() - time.time()

        flag.touch()
        eventually(lambda: all(seconds_ahead(game) > 3000 for game in games))
        flag.unlink()

        for game in games:
            since = len(game.records())
            eventually(lambda game=game, since=since: len(game.records(after=since)) >= 2)
