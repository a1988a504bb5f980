"""Append-only logs on Redis streams, with their projections. It knows no game: payloads are opaque bytes."""

from eventstore.errors import (
    ArchiveUnavailable,
    BadArchive,
    Conflict,
    Incompatible,
    OutcomeUnknown,
    Repeated,
    StoreError,
    Unavailable,
)
from eventstore.model import Append, Entry, Idempotency, Listing, News, Page, Remembered
from eventstore.store import EventStore
from eventstore.subscriptions import Bell

__all__ = [
    "Append",
    "ArchiveUnavailable",
    "BadArchive",
    "Bell",
    "Conflict",
    "Entry",
    "EventStore",
    "Idempotency",
    "Incompatible",
    "Listing",
    "News",
    "OutcomeUnknown",
    "Page",
    "Remembered",
    "Repeated",
    "StoreError",
    "Unavailable",
]
