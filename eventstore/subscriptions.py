"""Wake-up calls, over one subscription for each primary.

Pub/sub loses messages silently, so a message is only ever a reason to go and read.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import redis
from redis.exceptions import NoPermissionError

from eventstore import keys
from eventstore.errors import Unavailable
from eventstore.node import Node
from eventstore.router import Router

Listener = Callable[[bytes | None], None]
"""Is given each message, and None whenever some may have been missed. It must not block."""

UPKEEP_SECONDS = 1
SILENCE_SECONDS = 10


class Bell:
    """Rings when a log may have grown."""

    def __init__(self, subscriptions: "Subscriptions") -> None:
        self._subscriptions = subscriptions
        self._rung = threading.Event()

    @property
    def closed(self) -> bool:
        """The process is stopping, and the reader should too."""
        return self._subscriptions.closed

    def ring(self, message: bytes | None = None) -> None:
        self._rung.set()

    def wait(self, seconds: float) -> bool:
        """Whether it rang since the last wait. Read the log afterwards either way."""
        rung = self.closed or self._rung.wait(seconds)
        self._rung.clear()
        return rung


class Feed:
    """One subscribed connection, and the thread that reads it."""

    def __init__(self, node: Node, deliver: Callable[[bytes, bytes | None], None]) -> None:
        self.channels: set[bytes] = set()
        self.broken = False
        self.forbidden = False
        self.generation = node.generation
        self._deliver = deliver
        self._connection = node.connect(socket_timeout=SILENCE_SECONDS)
        threading.Thread(target=self._read, name="subscription", daemon=True).start()

    def send(self, *request: bytes | str) -> None:
        if self.broken or not self._connection.is_connected:
            self.broken = True
            return
        try:
            self._connection.send_command(*request, check_health=False)
        except (redis.RedisError, OSError, AttributeError):  # The last if the reader has just hung up.
            self.broken = True

    def _read(self) -> None:
        try:
            with suppress(redis.RedisError, OSError, AttributeError):
                while not self.broken:
                    self._take_message()
        finally:
            self.broken = True
            self._connection.disconnect()

    def _take_message(self) -> None:
        try:
            reply = self._connection.read_response(disconnect_on_error=False)
        except NoPermissionError:
            self.forbidden = True
            return
        match reply:
            case [b"smessage", channel, message]:
                self._deliver(channel, message)
            case [b"ssubscribe", channel, _]:
                self._deliver(channel, None)
            case [b"sunsubscribe", channel, _]:  # Also sent unasked, when a slot moves.
                self.channels.discard(channel)


class Subscriptions:
    def __init__(self, router: Router) -> None:
        self._router = router
        self._listeners: dict[bytes, tuple[Listener, ...]] = {}
        self._feeds: dict[Node, Feed] = {}
        self._lock = threading.Lock()
        self._closing = threading.Event()
        self._keeper: threading.Thread | None = None

    @property
    def closed(self) -> bool:
        return self._closing.is_set()

    @contextmanager
    def listen(self, channel: bytes, listener: Listener) -> Iterator[None]:
        with self._lock:
            self._listeners[channel] = (*self._listeners.get(channel, ()), listener)
            if self._keeper is None:
                self._keeper = threading.Thread(target=self._keep, name="subscriptions", daemon=True)
                self._keeper.start()
            with suppress(Unavailable):
                self._subscribe(channel)
        try:
            yield
        finally:
            with self._lock:
                self._forget(channel, listener)

    def close(self) -> None:
        self._closing.set()
        for channel in list(self._listeners):
            self._deliver(channel, None)

    def _deliver(self, channel: bytes, message: bytes | None) -> None:
        for listener in self._listeners.get(channel, ()):
            listener(message)

    def _subscribe(self, channel: bytes) -> None:
        node = self._router.primary(keys.partition_of_key(channel))
        if node not in self._feeds:
            self._feeds[node] = Feed(node, self._deliver)
        feed = self._feeds[node]
        if channel not in feed.channels:
            feed.channels.add(channel)
            feed.send("SSUBSCRIBE", channel)

    def _forget(self, channel: bytes, listener: Listener) -> None:
        self._listeners[channel] = tuple(each for each in self._listeners[channel] if each is not listener)
        if self._listeners[channel]:
            return
        del self._listeners[channel]
        for feed in self._feeds.values():
            if channel in feed.channels:
                feed.channels.discard(channel)
                feed.send("SUNSUBSCRIBE", channel)

    def _keep(self) -> None:
        while not self._closing.wait(UPKEEP_SECONDS):
            with self._lock:
                self._mend()
        with self._lock:
            for feed in self._feeds.values():
                feed.send("QUIT")

    def _mend(self) -> None:
        for node, feed in list(self._feeds.items()):
            # Hanging up is left to the reader, which the reply to this wakes.
            outdated = feed.forbidden or feed.generation != node.generation
            feed.send("QUIT" if outdated else "PING")
            if feed.forbidden:  # A user without channels is never told, and so looks at each upkeep.
                for channel in list(feed.channels):
                    self._deliver(channel, None)
            if feed.broken or outdated:
                del self._feeds[node]
                self._router.doubt()
        unreachable: set[int] = set()
        for channel in set(self._listeners).difference(*(feed.channels for feed in self._feeds.values())):
            partition = keys.partition_of_key(channel)
            try:
                if partition not in unreachable:
                    self._subscribe(channel)
            except Unavailable:
                unreachable.add(partition)
                self._router.doubt()
