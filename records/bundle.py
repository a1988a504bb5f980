"""Many exports as one zip."""

import io
from collections.abc import Iterable, Iterator
from zipfile import ZIP_DEFLATED, ZipFile

MEDIA_TYPE = "application/zip"
CHUNK_BYTES = 64 * 1024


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
