"""A seat's own key, and its word that it sent a command. `records.signing` judges them."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta

_IN_RECORDS = Meta(extra_json_schema={"readOnly": True})


class Signature(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A keyed seat's Ed25519 signature. It covers the hash of record `after`.

    `command` is what was signed, if the record spells it otherwise. `repeat` counts the records that came
    before this one under the same signature.
    """

    seat: Annotated[int, Meta(ge=0)]
    counter: Annotated[int, Meta(ge=1)]
    after: Annotated[int, Meta(ge=1)]
    value: Annotated[str, Meta(pattern="^[0-9a-f]{128}$", min_length=128, max_length=128)]
    prompt: Annotated[str | None, _IN_RECORDS] = None
    command: Annotated[dict[str, Any] | None, _IN_RECORDS] = None
    repeat: Annotated[Annotated[int, Meta(ge=0)], _IN_RECORDS] = 0


class SeatKey(msgspec.Struct, frozen=True):
    public: str
    since: int
    """The record that registered it."""
    last: Signature | None = None
    last_record: int = 0

    @property
    def counter(self) -> int:
        return self.last.counter if self.last else 0
