"""Why the store did not do what it was asked."""


class StoreError(Exception):
    """Its text is a sentence for people. It never holds an address or a password."""

    @property
    def explained(self) -> str:
        """For the operator, who may be told more."""
        return str(self)


class Conflict(StoreError):
    """The log does not end where the writer thought. Nothing was written: catch up and decide again."""


class Repeated(StoreError):
    """The idempotency key has been used, for record `seq`. Nothing was written."""

    def __init__(self, seq: int, digest: bytes) -> None:
        super().__init__(f"This idempotency key was used for record {seq}.")
        self.seq = seq
        self.digest = digest


class Unavailable(StoreError):
    """The store is down, full or read-only. Unless this is an `OutcomeUnknown`, nothing was written."""


class OutcomeUnknown(Unavailable):
    """The write may or may not last. Repeating it under the same idempotency key settles that."""


class Incompatible(StoreError):
    """The server is too old, or its data is in a format that this release cannot read."""


class WrongType(Unavailable):
    """The key holds another kind of value, as a log's does once it is a tombstone."""


class ArchiveUnavailable(Unavailable):
    """The archive cannot be reached, or does not give what was put there."""

    def __init__(self, sentence: str, reason: str = "") -> None:
        super().__init__(sentence)
        self._reason = reason

    @property
    def explained(self) -> str:
        return f"{self} {self._reason}".rstrip()


class BadArchive(StoreError):
    """This process has been given an archive that cannot be used, or not the one that the others have."""
