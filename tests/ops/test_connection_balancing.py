"""Two servers on one socket stand in for two processes."""

import socket
from contextlib import ExitStack

import gevent
import pytest
from gevent import socket as cooperative
from gevent.pool import Pool

from cli.hosting.connection_balancing import BalancedServer, Loads


class Site:
    def __init__(self, stack):
        self.stack, self.loads = stack, Loads(2)
        self.listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))

    def start(self, place):
        def greet(client, _):
            client.sendall(bytes([place]))
            client.recv(1)

        own = cooperative.socket(fileno=self.listener.dup().detach())
        server = BalancedServer(own, greet, Pool(), self.loads, place)
        server.start()
        self.stack.callback(server.stop, timeout=0)

    def connect(self, count):
        """The place that each new connection went to. They stay open."""
        clients = [
            self.stack.enter_context(cooperative.create_connection(self.listener.getsockname()))
            for _ in range(count)
        ]
        return [client.recv(1)[0] for client in clients]


@pytest.fixture
def site():
    with ExitStack() as stack, gevent.Timeout(30):
        yield Site(stack)


def test_new_connections_go_to_the_process_that_has_fewer(site, monkeypatch):
    monkeypatch.setattr("cli.hosting.connection_balancing.HESITATION_SECONDS", 3600)
    site.start(0)
    assert site.connect(4) == [0] * 4

    site.start(1)

    assert site.connect(4) == [1] * 4


def test_a_process_that_is_stuck_holds_up_no_connection(site):
    site.loads.report(1, 0)
    site.start(0)

    assert site.connect(6) == [0] * 6


def test_a_new_process_takes_the_place_of_the_one_that_died():
    assert Loads(3).free_place([0, 2]) == 1
