"""A primary and its replica, which change places on request."""

from contextlib import ExitStack

from tests.support.valkey import DURABLE, Valkey
from tests.support.waiting import eventually

OPTIONS = (*DURABLE, "--repl-diskless-sync-delay", "0")


class Pair:
    def __init__(self, stack: ExitStack):
        self.primary, self.replica = (stack.enter_context(Valkey(*OPTIONS, tcp=True)) for _ in range(2))
        self.replica.client.replicaof("127.0.0.1", self.primary.port)

    def fail_over(self, *addresses):
        """The old primary keeps its clients. The relays in `addresses` send new ones to the new primary."""
        eventually(self._replica_is_ready)
        self.primary.client.execute_command("FAILOVER")
        eventually(lambda: self.primary.client.info("replication")["master_failover_state"] == "no-failover")
        self.primary, self.replica = self.replica, self.primary
        assert self.primary.client.info("replication")["role"] == "master"
        for relay in addresses:
            relay.lead_to(self.primary.port)

    def _replica_is_ready(self):
        """It writes its own append-only file afresh after a full copy."""
        link = self.primary.client.info("replication").get("slave0", {})
        info = self.replica.client.info()
        writing = info["aof_rewrite_in_progress"] or info["aof_rewrite_scheduled"]
        return link.get("state") == "online" and info["master_link_status"] == "up" and not writing
