"""An entry as the store keeps it: a codec byte, a line that names the ruleset, then MessagePack."""

import zlib
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Generic, TypeVar

import msgspec

from domain import registry
from domain.kernel import Command, Draw, Event, Move, Ruleset
from domain.kernel.stored import unpacker
from domain.table.catalog import any_event, stored_commands
from domain.table.record import Private, Record, StoredPrompt
from domain.table.signature import Signature
from records.chain import Entry

PLAIN, DEFLATED = 1, 2
DEFLATE_ABOVE = 384
"""Below this many bytes, compressing costs more time than the space is worth."""

AnyEvent = TypeVar("AnyEvent", bound=Event)
_Move = tuple[int | None, int | None, bytes | None]
"""One with no command repeats the record's."""


class UnknownCodec(Exception):
    """The entry was written by a later release."""


class _Row(msgspec.Struct, Generic[AnyEvent], array_like=True, omit_defaults=True, gc=False):
    hash: bytes
    seq: int
    time: int
    seat: int | None
    holding: tuple[int, ...]
    command: bytes
    secret: bool
    prompt: str | None
    events: tuple[AnyEvent, ...]
    prompts: tuple[StoredPrompt, ...]
    back: int
    """How far back the parent is."""
    rest: bool
    counter: int
    draws: tuple[Draw, ...]
    moves: tuple[_Move, ...]
    private: Private | None
    signature: Signature | None = None


_pack = msgspec.msgpack.Encoder().encode


def encode(entry: Entry, ruleset: Ruleset) -> bytes:
    record = entry.record
    row = _Row(
        bytes.fromhex(entry.hash),
        record.seq,
        record.time,
        record.seat,
        record.holding,
        _pack(record.command),
        record.secret,
        record.prompt,
        record.events,
        record.prompts,
        record.seq - record.parent,
        record.rest,
        record.counter,
        record.draws,
        tuple(
            (m.seat, m.prompt, None if m.command == record.command else _pack(m.command))
            for m in record.moves
        ),
        record.private,
        record.signature,
    )
    body = f"{ruleset.id} {ruleset.version}\n".encode() + _pack(row)
    if len(body) > DEFLATE_ABOVE:
        return bytes([DEFLATED]) + zlib.compress(body, wbits=-15)
    return bytes([PLAIN]) + body


def decode(data: bytes) -> Entry:
    heading, _, packed = (data[1:] if data[0] == PLAIN else _inflated(data)).partition(b"\n")
    ruleset, unpack = _layout(heading)
    row = unpack(packed)
    command, moves = _inputs(ruleset, row.command, row.moves)
    record = Record(
        row.seq,
        row.time,
        row.seat,
        row.holding,
        command,
        row.secret,
        row.prompt,
        row.events,
        row.prompts,
        row.seq - row.back,
        row.rest,
        row.counter,
        row.draws,
        moves,
        row.private,
        row.signature,
    )
    return Entry(record, row.hash.hex())


def _inflated(data: bytes) -> bytes:
    if data[0] != DEFLATED:
        raise UnknownCodec(f"This release cannot read codec {data[0]}. Upgrade Houserules.")
    return zlib.decompress(data[1:], wbits=-15)


@cache
def _layout(heading: bytes) -> tuple[Ruleset, Callable[[bytes], _Row[Event]]]:
    name, version = heading.decode().split()
    ruleset = registry.ruleset(name, int(version))
    return ruleset, unpacker(_Row[any_event(ruleset)])  # type: ignore[misc, arg-type]


@lru_cache(maxsize=1024)
def _inputs(ruleset: Ruleset, command: bytes, moves: tuple[_Move, ...]) -> tuple[Command, tuple[Move, ...]]:
    """Most records have one of a few, and they are immutable."""
    own = _command(ruleset, command)
    return own, tuple(
        Move(seat, prompt, own if other is None else _command(ruleset, other))
        for seat, prompt, other in moves
    )


def _command(ruleset: Ruleset, packed: bytes) -> Command:
    return stored_commands(ruleset).read_back(msgspec.msgpack.decode(packed))
