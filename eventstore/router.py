"""Sends each request to the primary that holds its partition. A lone server holds them all."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from ipaddress import ip_address
from typing import Any, TypeVar

import redis
from redis.connection import SSLConnection
from redis.crc import key_slot
from redis.exceptions import MasterDownError, MovedError, NoScriptError, ReadOnlyError

from eventstore import diagnosis, keys, scripts
from eventstore.address import addresses
from eventstore.errors import OutcomeUnknown, Unavailable, WrongType
from eventstore.node import Node, Request

To = TypeVar("To")

SLOTS = [key_slot(tag) for tag in keys.TAGS]


class Router:
    """`url` is a Redis URL, or those of several nodes of one cluster with commas between them."""

    def __init__(self, url: str) -> None:
        self._seeds = [Node(options) for options in addresses(url)]
        self._members: dict[tuple[str, int], Node] = {}
        self._primaries: list[Node] = []
        self._stale = True
        self._surveying = threading.Lock()

    @property
    def is_cluster(self) -> bool:
        self.primary(0)
        return bool(self._members)

    def primary(self, partition: int) -> Node:
        # While one caller asks who holds what, the others carry on with the old map, if there is one.
        if self._stale and self._surveying.acquire(blocking=not self._primaries):
            try:
                self._primaries = self._survey()
                self._stale = False
            finally:
                self._surveying.release()
        return self._primaries[partition]

    def primaries(self) -> list[Node]:
        return list(dict.fromkeys(self.primary(partition) for partition in keys.PARTITIONS))

    def doubt(self) -> None:
        """A node has failed or redirected: on a cluster, ask again who holds what."""
        self._stale = self._stale or bool(self._members)

    def call(self, partition: int, *request: bytes | str | int) -> Any:
        """For a request that is harmless to repeat, so that its outcome is never in doubt."""
        return _repeating(self.send, partition, [request])[0]

    def send(self, partition: int, requests: Sequence[Request]) -> list[Any]:
        """The replies from one connection. Only the first request's refusal is raised."""
        return self._follow(partition, lambda node: node.exchange(requests))

    def write(
        self, partition: int, requests: Sequence[Request], closing: Sequence[Request] = ()
    ) -> list[Any]:
        """The replies, from a round trip that others' writes share. A refusal is raised, unless it is `closing`'s."""
        replies = self._follow(partition, lambda node: node.writes.exchange(requests, closing))
        for reply in replies[: len(requests)]:
            _checked(reply)
        return replies

    def _follow(self, partition: int, exchange: Callable[[Node], list[Any]]) -> list[Any]:
        for _ in range(3):
            node = self.primary(partition)
            try:
                replies = exchange(node)
            except Unavailable:
                self.doubt()
                raise
            if isinstance(replies[0], NoScriptError):
                self._load_scripts(node)
            elif isinstance(replies[0], MovedError):
                self.doubt()
            elif isinstance(replies[0], ReadOnlyError | MasterDownError):
                # A primary that has been replaced keeps its clients. The address may lead to the new one.
                node.reconnect()
                self.doubt()
            else:
                break
        _checked(replies[0])
        return replies

    def gather(self, requests: Sequence[tuple[int, Request]], *, partial: bool = False) -> list[Any]:
        """Replies to repeatable requests for many partitions, in one round trip to each primary.

        With `partial`, a request that fails has None for a reply.
        """
        batches: dict[Node, list[int]] = {}
        for index, (partition, _) in enumerate(requests):
            batches.setdefault(self.primary(partition), []).append(index)
        replies: list[Any] = [None] * len(requests)
        for node, batch in batches.items():
            try:
                answers = _repeating(self._exchange, node, [requests[index][1] for index in batch])
                for index, reply in zip(batch, answers, strict=True):
                    partition, request = requests[index]
                    failed = isinstance(reply, Exception)
                    replies[index] = self.call(partition, *request) if failed else reply
            except Unavailable:
                if not partial:
                    raise
        return replies

    def ask(self, node: Node, *request: bytes | str | int) -> Any:
        return _checked(self._exchange(node, [request])[0])

    def scan(self, pattern: bytes) -> Iterator[bytes]:
        """Every key that matches and exists throughout, once."""
        seen: set[bytes] = set()
        for node in self.primaries():
            cursor = None
            while cursor != b"0":
                cursor, found = self.ask(node, "SCAN", cursor or 0, "MATCH", pattern, "COUNT", 2000)
                yield from set(found) - seen
                seen.update(found)

    def close(self) -> None:
        for node in (*self._seeds, *self._members.values()):
            node.close()

    def _exchange(self, node: Node, requests: Sequence[Request]) -> list[Any]:
        try:
            return node.exchange(requests)
        except Unavailable:
            self.doubt()
            raise

    def _load_scripts(self, node: Node) -> None:
        with suppress(OutcomeUnknown):
            _checked(self._exchange(node, [("SCRIPT", "LOAD", source) for source in scripts.SOURCES])[0])

    def _survey(self) -> list[Node]:
        failure = Unavailable("The store's cluster does not serve every slot.")
        for node in (*self._members.values(), *self._seeds):
            try:
                (ranges,) = node.exchange([("CLUSTER", "SLOTS")])
            except Unavailable as error:
                failure = Unavailable(str(error))
                continue
            if isinstance(ranges, redis.ResponseError) and not self._members:
                return [node] * len(SLOTS)
            if isinstance(ranges, list) and (primaries := self._read_map(node, ranges)):
                return primaries
        raise failure

    def _read_map(self, asked: Node, ranges: list[Any]) -> list[Node] | None:
        members: dict[tuple[str, int], Node] = {}
        holders: dict[int, Node] = {}
        for low, high, *servers in ranges:
            for host, port, _, about in reversed(servers):  # The primary is listed first.
                address = (_host_of_member(asked, host, about), port)
                options = asked.options | {"host": address[0], "port": port}
                members[address] = self._members.get(address) or members.get(address) or Node(options)
            holders.update({slot: members[address] for slot in SLOTS if low <= slot <= high})
        if any(slot not in holders for slot in SLOTS):
            return None
        self._members = members
        return [holders[slot] for slot in SLOTS]


def _host_of_member(asked: Node, endpoint: bytes | None, about: list[bytes]) -> str:
    """A cluster gives IP addresses by default. Where TLS was set up for a name, a member's name is used."""
    given: str = asked.options.get("host", "localhost")
    name = dict(zip(about[::2], about[1::2], strict=True)).get(b"hostname")
    if name and asked.options["connection_class"] is SSLConnection and not _is_ip_address(given):
        return name.decode()
    return endpoint.decode() if endpoint and endpoint != b"?" else given


def _is_ip_address(host: str) -> bool:
    with suppress(ValueError):
        return bool(ip_address(host))
    return False


def _repeating(send: Callable[[To, list[Request]], list[Any]], to: To, requests: list[Request]) -> list[Any]:
    """A dead connection says nothing about a store that has just restarted, so it earns a second try."""
    may_retry = True
    while True:
        try:
            return send(to, requests)
        except OutcomeUnknown as error:
            if not (may_retry and isinstance(error.__cause__, redis.ConnectionError)):
                raise Unavailable(str(error)) from error
            may_retry = False


def _checked(reply: Any) -> Any:
    if not isinstance(reply, Exception):
        return reply
    if str(reply).startswith("WRONGTYPE"):
        raise WrongType("The store has a key of another type in the way.") from reply
    raise Unavailable(diagnosis.of_refusal(reply)) from reply
