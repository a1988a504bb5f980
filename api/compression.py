"""gzip, for those who ask.

The length of a compressed reply gives away how much of it repeats, so one that holds a token must never come
here. Only a POST gives out a secret, and no POST is compressed unless its route says so.
"""

import gzip
import struct
import zlib
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import cast
from weakref import WeakSet

from flask import Response, request
from werkzeug.http import parse_accept_header

SMALLEST = 1024
"""Anything shorter fits in one packet as it is."""
LEVEL = 5
TEXTS = ("text/", "application/json", "application/x-ndjson", "application/manifest+json", "image/svg+xml")

HEADER = gzip.compress(b"", mtime=0)[:10]
LAST_BLOCK = zlib.compress(b"", wbits=-zlib.MAX_WBITS)
WINDOW = 1 << zlib.MAX_WBITS
SHORTEST_WINDOW = 1024
FULL_WINDOWS = 512
"""Beyond so many streams in a process, they need its memory for themselves, and each looks less far back."""


def compressed(response: Response) -> Response:
    if response.is_streamed:
        if _chooses_gzip(response):
            response.response = _Stream().gzipped(cast(Iterable[bytes], response.response))
    elif len(body := response.get_data()) >= SMALLEST and _chooses_gzip(response):
        same_for_all = response.headers.get("Cache-Control", "").startswith("public")
        response.set_data(_kept(body) if same_for_all else gzip.compress(body, LEVEL, mtime=0))
    return response


def _chooses_gzip(response: Response) -> bool:
    """And says so in the headers."""
    accepted = request.environ.get("HTTP_ACCEPT_ENCODING")
    wanted = bool(accepted) and _accepts_gzip(accepted)
    if (not wanted and request.method == "POST") or not (response.content_type or "").startswith(TEXTS):
        return False
    response.vary.add("Accept-Encoding")
    if wanted:
        response.content_encoding = "gzip"
    return wanted


@lru_cache(maxsize=32)
def _accepts_gzip(header: str) -> bool:
    accepted = parse_accept_header(header)
    return accepted["gzip"] > 0 and accepted["gzip"] >= accepted["identity"]


@lru_cache(maxsize=256)
def _kept(body: bytes) -> bytes:
    return gzip.compress(body, mtime=0)


class _Stream:
    """One gzip member, each chunk of which can be read as soon as it arrives.

    A zlib compressor holds over 128 KB, so a stream keeps none between chunks: only the last bytes that it
    sent. Streams that have sent the same, as a game's spectators soon have, then share the work too.
    """

    _open: "WeakSet[_Stream]" = WeakSet()

    def gzipped(self, chunks: Iterable[bytes]) -> Iterator[bytes]:
        self._open.add(self)
        start, window, checksum, length = HEADER, b"", 0, 0
        for chunk in chunks:
            deflate = _deflated_once if len(chunk) <= WINDOW else _deflated
            blocks, window = deflate(chunk, window, self._reach())
            checksum, length = zlib.crc32(chunk, checksum), length + len(chunk)
            del chunk  # The next may be long in coming.
            yield start + blocks
            start = b""
        yield start + LAST_BLOCK + struct.pack("<II", checksum, length % 2**32)

    def _reach(self) -> int:
        crowding = max(1, len(self._open) / FULL_WINDOWS)
        return max(SHORTEST_WINDOW, int(WINDOW / crowding**2))


def _deflated(chunk: bytes, window: bytes, keep: int) -> tuple[bytes, bytes]:
    """Blocks that may refer back to `window`, and the window after them. Filtering suits hashes."""
    level = zlib.Z_BEST_COMPRESSION if len(chunk) <= WINDOW else LEVEL
    compressor = zlib.compressobj(level, wbits=-zlib.MAX_WBITS, strategy=zlib.Z_FILTERED, zdict=window)
    return compressor.compress(chunk) + compressor.flush(zlib.Z_SYNC_FLUSH), (window + chunk)[-keep:]


_deflated_once = lru_cache(maxsize=32)(_deflated)
