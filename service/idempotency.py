"""Idempotency keys: the same key and body gives the first result again."""

import hashlib
import hmac
from typing import Any

import msgspec

from domain.kernel import Invalid
from eventstore import EventStore, Idempotency, Repeated, keys
from records.canonical import canonical

DIGEST_BYTES = 16

UNCHANGED = b"="
"""Follows the digest of a request that changed nothing, so that a retry can be told the same."""


class Attempt(msgspec.Struct, frozen=True):
    """A POST as the client sent it. Without a `key`, it can never be told from a new request."""

    key: str | None = None
    body: Any = None

    def by(self, caller: str, purpose: str, token: str | None = None) -> Idempotency | None:
        """Keys belong to their caller.

        The digest is keyed with what the store never sees, so that it cannot confirm a guess at erased words.
        """
        if self.key is None:
            return None
        request = canonical([purpose, self.body])
        digest = hmac.digest(canonical([self.key, token]), request, "sha256")[:DIGEST_BYTES]
        return Idempotency(
            f"{caller}\n{self.key}", digest, unkeyed=hashlib.sha256(request).digest()[:DIGEST_BYTES]
        )


def first_record(repeated: Repeated, once: Idempotency | None) -> int:
    """The record that the first attempt made."""
    _insist_on_same(repeated.digest[:DIGEST_BYTES], once)
    return repeated.seq


def as_unchanged(once: Idempotency) -> Idempotency:
    return msgspec.structs.replace(once, digest=once.digest + UNCHANGED)


def was_unchanged(repeated: Repeated) -> bool:
    return repeated.digest[DIGEST_BYTES:] == UNCHANGED


def first_time(store: EventStore, once: Idempotency | None, now: int) -> int:
    """When the first attempt was made, for a request that appends nothing."""
    if once is None:
        return now
    memory = once.digest + now.to_bytes(8)
    request = ("SET", keys.idempotency("", once.key), memory, "NX", "GET", "PX", once.lifetime)
    first = store.router.call(keys.partition_of(""), *request) or memory
    _insist_on_same(first[:DIGEST_BYTES], once)
    return int.from_bytes(first[DIGEST_BYTES:])


def _insist_on_same(digest: bytes, once: Idempotency | None) -> None:
    if once is None or digest not in (once.digest, once.unkeyed):
        raise Invalid(
            "This Idempotency-Key was used for a different request. Make a new key for each.",
            code="idempotency_key_reused",
        )
