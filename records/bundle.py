"""Many exports as one zip."""

import io
import lzma
import os
import zlib
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, is_zipfile

from records.reading import SIZE_LIMIT, Unreadable

MEDIA_TYPE = "application/zip"
CHUNK_BYTES = 64 * 1024

_FAULTS = (BadZipFile, OSError, EOFError, RuntimeError, ValueError, zlib.error, lzma.LZMAError)


class _Spool(io.RawIOBase):
    """It cannot seek, so what `zipfile` has written to it is final."""

    def __init__(self) -> None:
        self.held = bytearray()

    def write(self, data: bytes) -> int:  # type: ignore[override]
        self.held += data
        return len(data)

    def take(self) -> bytes:
        taken, self.held = bytes(self.held), bytearray()
        return taken


def zipped(files: Iterable[tuple[str, Iterable[bytes]]]) -> Iterator[bytes]:
    """If a file fails, the zip's closing directory is never given, so a part cannot pass for the whole."""
    spool = _Spool()
    with ZipFile(spool, "w", ZIP_DEFLATED, compresslevel=1) as bundle:
        for name, lines in files:
            with bundle.open(name, "w") as file:
                for line in lines:
                    file.write(line)
                    if len(spool.held) >= CHUNK_BYTES:
                        yield spool.take()
    yield spool.take()


class Member(NamedTuple):
    """One file in a zip. Two may have the same name."""

    bundle: Path
    number: int
    name: str

    def __str__(self) -> str:
        return f"{self.bundle}/{self.name}"

    def read(self) -> bytes:
        """At most one byte more than the limit, like `read_file`."""
        try:
            bundle = _opened(self.bundle, os.getpid(), self.bundle.stat().st_mtime_ns)
            with bundle.open(bundle.infolist()[self.number]) as file:
                return file.read(SIZE_LIMIT + 1)
        except _FAULTS as error:
            cause = "It needs a password" if "password" in str(error) else error
            raise Unreadable(f"Cannot take it out of the zip: {cause}.") from error


def members(path: Path) -> list[Member]:
    """Empty if it is not a zip, or not a whole one. A pipe is left unread."""
    try:
        if not (path.is_file() and is_zipfile(path)):
            return []
        with ZipFile(path) as bundle:
            return [Member(path, *each) for each in enumerate(bundle.namelist())]
    except _FAULTS:
        return []


@lru_cache(maxsize=1)
def _opened(path: Path, process: int, modified: int) -> ZipFile:
    """Reading a large zip's directory for each member would take longer than the audits."""
    return ZipFile(path)
