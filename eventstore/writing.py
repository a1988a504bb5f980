"""Writes that are only acknowledged once the replicas have them too."""

from collections.abc import Sequence
from typing import Any

from eventstore import keys
from eventstore.errors import OutcomeUnknown
from eventstore.inspection import REPLICA_PATIENCE
from eventstore.node import Request
from eventstore.router import Router


class Writer:
    def __init__(self, router: Router, replicas: int) -> None:
        self._router = router
        self.replicas = replicas

    def durably(self, name: str, request: Request) -> Any:
        """The reply from the partition of this name."""
        (reply,), replicated = self.send(name, [request])
        insist_on(replicated)
        return reply

    def send(self, name: str, requests: Sequence[Request]) -> tuple[list[Any], bool]:
        """The replies, and whether enough replicas have all that the primary had by then."""
        partition = keys.partition_of(name)
        if not self.replicas:
            return self._router.write(partition, requests), True
        # WAIT covers this connection's last write, and a repeated request writes nothing of its own.
        closing = ("INCR", keys.fence(partition)), ("WAIT", self.replicas, REPLICA_PATIENCE)
        *replies, fenced, copies = self._router.write(partition, requests, closing)
        return replies, isinstance(fenced, int) and isinstance(copies, int) and copies >= self.replicas


def insist_on(replicated: bool) -> None:
    if not replicated:
        raise OutcomeUnknown("The store's replicas have not confirmed the write.")
