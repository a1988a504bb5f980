"""The requests that run a game's scripts, with keys and arguments in the order that projections.lua takes them."""

from collections.abc import Mapping
from functools import lru_cache

from eventstore import keys, lobby, scripts
from eventstore.model import Append, Entry, Listing, News, Remembered
from eventstore.node import Request

SEQ_BYTES = 4


def append(game: str, new: Append) -> Request:
    entry, once, names = new.entry, new.idempotency, _keys(game)
    arguments = _shared(game, entry.seq - 1, new.previous, new.deadline, new.listing, new.news, new.erasures)
    arguments += (entry.hash, entry.payload, numbered(entry.seq, new.snapshot) if new.snapshot else b"")
    arguments += (new.waypoint[0], numbered(*new.waypoint)) if new.waypoint else ("", b"")
    if once:
        names += (keys.idempotency(game, once.key),)
        arguments += (numbered(entry.seq, once.digest), once.lifetime)
    else:
        arguments += (b"", 0)
    return "EVALSHA", scripts.APPEND, len(names), *names, *arguments, *_flat(new.words)


def project(
    game: str,
    head: Entry,
    deadline: int | None,
    listing: Listing | None,
    news: News | None,
    snapshots: Mapping[int, bytes] | None,
    erasures: int | None,
) -> Request:
    names = _keys(game)
    arguments = _shared(game, head.seq, head.hash, deadline, listing, news, erasures)
    arguments += (int(snapshots is not None),)
    for seq, snapshot in sorted((snapshots or {}).items()):
        arguments += (seq, numbered(seq, snapshot))
    return "EVALSHA", scripts.PROJECT, len(names), *names, *arguments


def erase(
    game: str,
    head: Entry,
    remains: Mapping[str, bytes],
    listing: Listing,
    news: News | None,
    erasures: int | None,
) -> Request:
    names = _keys(game)
    arguments = _shared(game, head.seq, head.hash, None, listing, news, erasures)
    return "EVALSHA", scripts.ERASE, len(names), *names, *arguments, *_flat(remains)


def numbered(seq: int, data: bytes) -> bytes:
    return seq.to_bytes(SEQ_BYTES) + data


def remembered(memory: bytes) -> Remembered:
    return Remembered(int.from_bytes(memory[:SEQ_BYTES]), memory[SEQ_BYTES:])


def _flat(words: Mapping[str, bytes]) -> Request:
    return tuple(each for pair in words.items() for each in pair)


@lru_cache(maxsize=1024)
def _keys(game: str) -> Request:
    home = keys.partition_of(game)
    shared = keys.deadlines(home), keys.shelves(home), keys.listings(home)
    return keys.log(game), keys.snapshots(game), *shared, keys.words(game), keys.erased(game)


def _shared(
    game: str,
    head_seq: int,
    head_hash: bytes,
    deadline: int | None,
    listing: Listing | None,
    news: News | None,
    erasures: int | None,
) -> Request:
    return (
        game,
        head_seq,
        head_hash,
        "" if deadline is None else deadline,
        *lobby.script_arguments(game, listing),
        *((news.card, " ".join(news.players)) if news else ("", "")),
        "" if erasures is None else erasures,
    )
