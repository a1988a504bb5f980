"""A loopback relay in front of a server that a test has started, which can lose replies."""

import socket
import threading
from contextlib import suppress
from select import select


class Relay:
    """When `cuts(request)` is true, the server gets the request and answers, but the client is hung up on."""

    def __init__(self, port, cuts=lambda request: False):
        self.cut = 0
        self.lead_to(port)
        self._cuts = cuts
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def lead_to(self, port):
        """Only new connections go there, as with a name in DNS or a load balancer."""
        self._target = ("127.0.0.1", port)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                threading.Thread(target=self._relay, args=(self._listener.accept()[0],), daemon=True).start()

    def _relay(self, client):
        with suppress(OSError), client, socket.create_connection(self._target) as server:
            for end in (client, server):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            doomed = False
            while True:
                source = select([client, server], [], [])[0][0]
                if not (data := source.recv(65536)):
                    return
                if source is client:
                    doomed = doomed or self._cuts(data)
                    server.sendall(data)
                elif doomed:
                    self.cut += 1
                    return
                else:
                    client.sendall(data)
