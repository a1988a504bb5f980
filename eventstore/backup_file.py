"""A backup: every log with its words and idempotency entries, and the players, copied while the store is in use.

The file is gzip around MessagePack frames, each after its length. Projections are left out, and an
archived log is copied like any other.
"""

import gzip
import zlib
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import IO

import msgspec

from eventstore import keys
from eventstore.errors import StoreError
from eventstore.model import Entry
from eventstore.players import Copy
from eventstore.script_requests import remembered
from eventstore.store import EventStore

MAGIC = b"houserules backup\n"
VERSION = 1
VERSION_WITH_PLAYERS = 2
"""Only a backup that has players is marked so, since a release with none cannot read that."""
BATCH = 500

Heads = dict[str, tuple[int, bytes]]
"""The number and hash of each game's last record."""


class BadBackup(StoreError):
    pass


class Frame(msgspec.Struct, frozen=True):
    pass


class Header(Frame, frozen=True, tag="opening"):
    version: int
    attachment: bytes


class Entries(Frame, frozen=True, tag="entries"):
    game: str
    entries: list[Entry]


class Words(Frame, frozen=True, tag="words"):
    """They come before the game's entries."""

    game: str
    words: dict[str, bytes]


class Memories(Frame, frozen=True, tag="memories"):
    """Idempotency entries: key, value and time of expiry."""

    items: list[tuple[bytes, bytes, int]]


class Player(Frame, frozen=True, tag="player"):
    copy: Copy


class Trailer(Frame, frozen=True, tag="closing"):
    heads: Heads


class Contents(msgspec.Struct, frozen=True):
    attachment: bytes
    heads: Heads
    players: int = 0


def write(
    store: EventStore, file: IO[bytes], attachment: bytes, leave_out: Callable[[str], None] | None = None
) -> Heads:
    """Each game is copied as it stood at one moment, no earlier than the start of the backup.

    With `leave_out`, each archived game is given to that, and is not copied.
    """
    heads: Heads = {}
    with gzip.GzipFile("", "wb", 1, file) as output:

        def put(frame: Frame) -> None:
            packed = msgspec.msgpack.encode(frame)
            output.write(len(packed).to_bytes(4) + packed)

        output.write(MAGIC)
        has_players = any(store.players.ids())
        put(Header(VERSION_WITH_PLAYERS if has_players else VERSION, attachment))
        for game in store.games():
            if leave_out and store.archive.tombstone(game):
                leave_out(game)
                continue
            for entries in _log(store, game):
                if game not in heads and (words := store.words.every(game)):
                    put(Words(game, words))
                put(Entries(game, entries))
                heads[game] = (entries[-1].seq, entries[-1].hash)
        for memories in _memories(store, heads):
            put(memories)
        # After the games, so that every player who is linked to one of them is here.
        for copy in filter(None, map(store.players.copy, store.players.ids())):
            put(Player(copy))
        put(Trailer(heads))
    return heads


def check(path: Path) -> Contents:
    """Read the whole file, and insist that its logs are whole and end in the heads that it lists."""
    attachment, players = b"", 0
    reached: Heads = {}
    listed: Heads | None = None
    for frame in _frames(path):
        if isinstance(frame, Header):
            attachment = frame.attachment
            if frame.version not in (VERSION, VERSION_WITH_PLAYERS):
                raise BadBackup(f"{path} is a backup of version {frame.version}. Upgrade Houserules.")
        elif isinstance(frame, Entries):
            for entry in frame.entries:
                if entry.seq != reached.get(frame.game, (0, b""))[0] + 1:
                    raise BadBackup(f"{path} has a gap in game {frame.game}, before record {entry.seq}.")
                reached[frame.game] = (entry.seq, entry.hash)
        elif isinstance(frame, Player):
            players += 1
        elif isinstance(frame, Trailer):
            listed = frame.heads
    if listed != reached:
        raise BadBackup(f"{path} is incomplete.")
    return Contents(attachment, reached, players)


def restore(
    store: EventStore, path: Path, heads: Heads, when_whole: Callable[[str], None] | None = None
) -> None:
    """Into a store that is empty, or that holds only what an interrupted restore of this file left.

    `when_whole` is given each game before the next is begun, and may archive it to make room.
    """
    present = _resumable(store, path, heads)
    for frame in _frames(path):
        if isinstance(frame, Entries):
            home, log = keys.partition_of(frame.game), keys.log(frame.game)
            missing = [each for each in frame.entries if each.seq > present.get(frame.game, 0)]
            store.router.gather(
                [(home, ("XADD", log, each.seq, "h", each.hash, "r", each.payload)) for each in missing]
            )
            if when_whole and frame.entries[-1].seq == heads[frame.game][0]:
                when_whole(frame.game)
        elif isinstance(frame, Player):
            store.players.restore(frame.copy)
        elif isinstance(frame, Words) and not store.archive.tombstone(frame.game):
            home, key = keys.partition_of(frame.game), keys.words(frame.game)
            store.router.gather([(home, ("HSET", key, *each)) for each in frame.words.items()])
        elif isinstance(frame, Memories):
            sets = [("SET", key, value, "PXAT", expiry) for key, value, expiry in frame.items]
            store.router.gather([(keys.partition_of_key(request[1]), request) for request in sets])
    for game, listed in heads.items():
        head = store.head(game)
        if head is None or (head.seq, head.hash) != listed:
            raise StoreError(f"Game {game} does not end in the hash that the backup lists.")


def _resumable(store: EventStore, path: Path, heads: Heads) -> dict[str, int]:
    present = {game: head for game in store.games() if (head := store.head(game))}
    foreign = set(present)
    if present and foreign <= set(heads):
        for frame in _frames(path):
            if not isinstance(frame, Entries) or not (head := present.get(frame.game)):
                continue
            if any((each.seq, each.hash) == (head.seq, head.hash) for each in frame.entries):
                foreign.discard(frame.game)
    if foreign:
        raise StoreError(
            f"The store has other games or later moves ({min(foreign)}). Restore into an empty one."
        )
    return {game: head.seq for game, head in present.items()}


def _log(store: EventStore, game: str) -> Iterator[list[Entry]]:
    head = store.head(game)
    for first in range(1, head.seq + 1 if head else 0, BATCH):
        if head and (entries := store.read(game, first, head.seq, BATCH)):
            yield entries


def _memories(store: EventStore, heads: Heads) -> Iterator[Memories]:
    """Only those of records that were copied: a retry must never be told of a record that is not there."""
    copied = {keys.idempotency_prefix(game): seq for game, (seq, _) in heads.items()}
    found = store.router.scan(keys.ALL_IDEMPOTENCY)
    while batch := list(islice(found, BATCH)):
        values = store.router.gather([(keys.partition_of_key(key), ("GET", key)) for key in batch])
        expiries = store.router.gather([(keys.partition_of_key(key), ("PEXPIRETIME", key)) for key in batch])
        yield Memories(
            [
                (key, value, expiry)
                for key, value, expiry in zip(batch, values, expiries, strict=True)
                if value and expiry > 0 and remembered(value).seq <= copied.get(key[: -keys.DIGEST_BYTES], 0)
            ]
        )


def _frames(path: Path) -> Iterator[Frame]:
    decoder = msgspec.msgpack.Decoder(Header | Entries | Words | Memories | Player | Trailer)
    try:
        with gzip.open(path) as file:
            if file.read(len(MAGIC)) != MAGIC:
                raise BadBackup(f"{path} is not a Houserules backup.")
            while length := file.read(4):
                yield decoder.decode(file.read(int.from_bytes(length)))
    except (gzip.BadGzipFile, EOFError, zlib.error, msgspec.DecodeError, UnicodeDecodeError) as error:
        raise BadBackup(f"{path} is damaged, or not a Houserules backup: {error}") from error
