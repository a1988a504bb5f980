"""The names of all keys and channels. They are part of the store's format.

Each starts with a partition tag, so that all that one append touches shares a slot of a cluster.
"""

from hashlib import blake2b
from typing import NamedTuple
from zlib import crc32

FORMAT_VERSION = 1
FORMAT_WITH_TOMBSTONES = b"1+archive"
"""A store is marked so when its first game is archived, since a release with no archive cannot read that."""
DIGEST_BYTES = 12
PARTITIONS = range(64)
TAGS = [b"{p%d}:" % partition for partition in PARTITIONS]

FORMAT = TAGS[0] + b"format"
ARCHIVE = TAGS[0] + b"archive"
ARCHIVE_TROUBLE = TAGS[0] + b"archive-trouble"
SURVEYED = TAGS[0] + b"surveyed"
ALL_LOGS = b"{p*}:log:*"
ALL_PLAYERS = b"{p*}:player:*"
ALL_IDEMPOTENCY = b"{p*}:once:*"


def partition_of(name: str) -> int:
    return crc32(_encoded(name)) % len(PARTITIONS)


def partition_of_key(key: bytes) -> int:
    return TAGS.index(key[: key.index(b":") + 1])


def log(game: str) -> bytes:
    """The game's stream or, once it is archived, its tombstone. Also the channel that announces its appends."""
    return TAGS[partition_of(game)] + b"log:" + _encoded(game)


def game_of(log: bytes) -> str:
    return log.split(b":", 2)[2].decode()


def snapshots(game: str) -> bytes:
    return TAGS[partition_of(game)] + b"snapshots:" + _encoded(game)


def words(game: str) -> bytes:
    return TAGS[partition_of(game)] + b"words:" + _encoded(game)


def erased(game: str) -> bytes:
    return TAGS[partition_of(game)] + b"erased:" + _encoded(game)


def stopwatch(game: str) -> bytes:
    return TAGS[partition_of(game)] + b"stopwatch:" + _encoded(game)


def idempotency(game: str, key: str) -> bytes:
    return idempotency_prefix(game) + _digest(f"{game}\n{key}")


def idempotency_prefix(game: str) -> bytes:
    return TAGS[partition_of(game)] + b"once:" + _digest(game)[:8]


def deadlines(partition: int) -> bytes:
    """The partition's deadlines, and the channel that announces those that are near."""
    return TAGS[partition] + b"deadlines"


def shelves(partition: int) -> bytes:
    return TAGS[partition] + b"shelves"


def listings(partition: int) -> bytes:
    return TAGS[partition] + b"listings"


def player(name: str) -> bytes:
    """The player's hash, and the channel that announces changes to their lists."""
    return _of_player(name, b"player")


class Lists(NamedTuple):
    shelves: bytes
    changes: bytes
    filed: bytes
    """The last letter about each game that is not over."""


def lists(name: str) -> Lists:
    return Lists(*(_of_player(name, b"player-" + part.encode()) for part in Lists._fields))


def pending(name: str, webhook: str) -> bytes:
    return _of_player(name, b"pending") + b":" + _encoded(webhook)


def _of_player(name: str, kind: bytes) -> bytes:
    return TAGS[partition_of(name)] + kind + b":" + _encoded(name)


def fence(partition: int) -> bytes:
    return TAGS[partition] + b"fence"


def counter(name: str, window: int) -> bytes:
    return TAGS[partition_of(name)] + b"count:" + _digest(f"{window}\n{name}")


def heartbeat(role: str) -> bytes:
    return TAGS[0] + b"heartbeat:" + role.encode()


def _digest(text: str) -> bytes:
    return blake2b(_encoded(text), digest_size=DIGEST_BYTES).digest()


def _encoded(text: str) -> bytes:
    return text.encode(errors="surrogatepass")
