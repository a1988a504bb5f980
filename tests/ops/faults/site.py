"""Installations on loopback, and the ways to hurt it."""

import os
import time
from contextlib import ExitStack, closing
from functools import partial
from random import Random
from unittest.mock import patch
from urllib.parse import urlsplit

from eventstore import EventStore
from eventstore.archive.bucket import bucket_at
from eventstore.embedded.server import address_in
from records.keys import KEY_FILE, Keyring
from tests.support.cluster import Cluster
from tests.support.disk import full_disk, store_of
from tests.support.pair import Pair
from tests.support.processes import Running, Server, environment
from tests.support.relay import Relay
from tests.support.seaweed import Seaweed
from tests.support.valkey import Valkey
from tests.support.waiting import eventually

LOST_REPLIES = 0.03
OUTAGE_SECONDS = 0.7
SETTINGS = {"HOUSERULES_RATE_LIMIT": "off", "HOUSERULES_ARCHIVE_AFTER_SECONDS": "1"}


class Site:
    """Relays lose some replies on the way."""

    def __init__(self, stack: ExitStack, random: Random):
        self._stack, self._random = stack, random
        self.relays = []

    def restart_what_could_not_start(self):
        """As a process manager would."""

    def _look_into(self, store_url, archive_url):
        self.store = self._stack.enter_context(closing(EventStore(store_url)))
        self.bucket = bucket_at(archive_url)

    def _front(self, api):
        return f"http://127.0.0.1:{self._relay(urlsplit(api.address()).port, b'POST /v1/').port}"

    def _relay(self, port, *marks):
        def cuts(request):
            return all(mark in request for mark in marks) and self._random.random() < LOST_REPLIES

        self.relays.append(self._stack.enter_context(Relay(port, cuts)))
        return self.relays[-1]


class OneMachine(Site):
    """`houserules serve`, which is never restarted, with a store of its own."""

    def __init__(self, stack: ExitStack, folder, random: Random):
        super().__init__(stack, random)
        self._server = stack.enter_context(Server(folder / "data", **SETTINGS))
        self.key = Keyring.load(folder / "data" / KEY_FILE).key
        self.urls = [self._front(self._server)]
        self.faults = [self.fill_the_disk, self.kill_the_store]
        self.archive_faults = []
        self._look_into(address_in(folder / "data"), str(folder / "data" / "archive"))

    @property
    def output(self):
        return self._server.output

    def fill_the_disk(self, game):
        with full_disk(self._server):
            eventually(lambda: "not taking writes" in self._server.http.get("/healthz").text)
            time.sleep(OUTAGE_SECONDS)
            self._server.http.get(f"/v1/games/{game}").raise_for_status()

    def kill_the_store(self, game):
        store_of(self._server).kill()


class SeparateRoles(Site):
    """Two APIs and two workers, on a cluster with a folder, or on a primary and its replica with a bucket."""

    def __init__(self, stack: ExitStack, folder, random: Random, *, clustered=False):
        super().__init__(stack, random)
        self.key = Keyring.load_or_create(folder / "key").key
        settings = SETTINGS | {"HOUSERULES_SIGNING_KEY": str(folder / "key")}
        self.archive_faults = [self.kill_the_archivers]
        self._cluster = stack.enter_context(Cluster()) if clustered else None
        if self._cluster:
            self._queue = stack.enter_context(Valkey())
            urls = self._cluster.url, self._queue.url
            settings["HOUSERULES_REPLICAS"] = "1"
            settings["HOUSERULES_ARCHIVE_URL"] = str(folder / "archive")
        else:
            self._pair = Pair(stack)
            port = self._pair.primary.port
            self._addresses = self._relay(port, b"EVALSHA", b":log:"), stack.enter_context(Relay(port))
            urls = (f"redis://127.0.0.1:{relay.port}" for relay in self._addresses)
            self._s3 = stack.enter_context(Seaweed())
            settings |= self._s3.environment | {"HOUSERULES_ARCHIVE_URL": self._s3.url("archive")}
            self.archive_faults.append(self.kill_the_s3_server)
        settings["REDIS_URL"], settings["HOUSERULES_QUEUE_URL"] = urls
        with patch.dict(os.environ, environment(settings), clear=True):
            self._look_into(settings["REDIS_URL"], settings["HOUSERULES_ARCHIVE_URL"])
        self._apis = [self._run("api", "--port", 0, "--processes", 1, **settings) for _ in range(2)]
        self._workers = [self._run("worker", **settings) for _ in range(2)]
        self.urls = [self._front(api) for api in self._apis]

    @property
    def faults(self):
        shared = [self.kill_an_api, self.kill_the_workers, self.kill_the_store, self.fail_over]
        return shared if self._cluster else [*shared, self.fill_the_store, self.make_the_store_read_only]

    @property
    def _valkey(self):
        return self._queue if self._cluster else self._pair.primary

    @property
    def output(self):
        return "".join(role.output for role in (*self._apis, *self._workers))

    def kill_an_api(self, game):
        which = self._random.randrange(len(self._apis))
        self._apis[which].child.kill()
        self._apis[which].start()
        self.urls[which] = self._front(self._apis[which])

    def kill_the_workers(self, game):
        for worker in self._workers:
            worker.child.kill()
            worker.start()

    def kill_the_archivers(self):
        """Each is a thread of a worker."""
        self.kill_the_workers(None)

    def kill_the_s3_server(self):
        """Play goes on while it starts."""
        self._s3.kill()
        time.sleep(OUTAGE_SECONDS)
        self._s3.launch()

    def kill_the_store(self, game):
        """On a cluster, this one holds only the job queue."""
        self._valkey.kill()
        time.sleep(OUTAGE_SECONDS)
        self._valkey.start()

    def fail_over(self, game):
        if self._cluster:
            self._cluster.fail_over(game)
        else:
            self._pair.fail_over(*self._addresses)

    def fill_the_store(self, game):
        self._set_for_a_while("maxmemory")

    def make_the_store_read_only(self, game):
        self._set_for_a_while("min-replicas-to-write")

    def restart_what_could_not_start(self):
        """A worker that starts during an outage says so and exits."""
        for worker in self._workers:
            if not worker.child.running:
                assert worker.output.splitlines()[-1].startswith("Error: The store"), worker.output
                worker.child.kill()
                worker.start()

    def _set_for_a_while(self, setting):
        self._valkey.client.config_set(setting, 1)
        time.sleep(OUTAGE_SECONDS)
        self._valkey.client.config_set(setting, 0)

    def _run(self, *arguments, **settings):
        role = Running(*arguments, **settings)
        self._stack.callback(role.close, patience=0)
        return role


SITES = {"serve": OneMachine, "roles": SeparateRoles, "cluster": partial(SeparateRoles, clustered=True)}
