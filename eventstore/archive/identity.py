"""Whether this process sees the same archive as the others: the archive holds a random id, as does the store.

Until the first game is archived, the store's copy lapses when no process renews it, so that a first choice of
archive can still be changed.
"""

import secrets
from contextlib import suppress

from eventstore import keys
from eventstore.archive.bucket import Bucket
from eventstore.errors import BadArchive, Unavailable
from eventstore.router import Router

MARKER = "archive-id"
PROVISIONAL = 30_000
"""Milliseconds."""

UNSET = "This installation has an archive, but HOUSERULES_ARCHIVE_URL is not set for this process."
ANOTHER = (
    "HOUSERULES_ARCHIVE_URL names another archive than this installation's. Give every role the same one. "
    f"To move the archive, copy all of it, `{MARKER}` included."
)
UNMARKED = (
    "HOUSERULES_ARCHIVE_URL names another archive than this installation's, or a volume that is not mounted: "
    f"it has no id. To move the archive, copy all of it, `{MARKER}` included."
)


def verify(router: Router, bucket: Bucket | None) -> bytes | None:
    """Give the archive's id, or raise `BadArchive`. The first process to come with an archive settles it."""
    agreed = router.call(0, "GET", keys.ARCHIVE)
    if bucket is None:
        if agreed:
            raise BadArchive(UNSET)
        return None
    seen = bucket.get(MARKER) if agreed else _marker_of(bucket)
    if seen:
        with suppress(Unavailable):  # A store that takes no writes has its own line in health.
            agreed = agreed or router.call(0, "SET", keys.ARCHIVE, seen, "NX", "GET", "PX", PROVISIONAL)
            router.call(0, "PEXPIRE", keys.ARCHIVE, PROVISIONAL, "XX")
    if not seen or agreed not in (None, seen):
        raise BadArchive(ANOTHER if seen else UNMARKED)
    return seen


def commit(router: Router, bucket: Bucket) -> None:
    """Comes before each tombstone. From then on the store needs this archive, and a release that knows it."""
    seen = verify(router, bucket)
    if router.call(0, "GETEX", keys.ARCHIVE, "PERSIST") != seen:
        raise Unavailable("The store has not taken note of the archive.")
    if router.call(0, "GET", keys.FORMAT) != keys.FORMAT_WITH_TOMBSTONES:
        router.call(0, "SET", keys.FORMAT, keys.FORMAT_WITH_TOMBSTONES)


def _marker_of(bucket: Bucket) -> bytes | None:
    bucket.prepare()
    if bucket.get(MARKER) is None:
        bucket.put(MARKER, f"{secrets.token_hex(16)}\n".encode(), replace=False)
    return bucket.get(MARKER)
