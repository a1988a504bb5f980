"""Named bytes in a folder or an S3-compatible bucket, through obstore."""

import os
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import timedelta
from functools import partial
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import unquote, urlsplit

from obstore.exceptions import AlreadyExistsError, BaseError
from obstore.store import LocalStore, S3Store

from eventstore.archive.threads import aside
from eventstore.errors import ArchiveUnavailable, BadArchive

Result = TypeVar("Result")
Opener = Callable[[], LocalStore | S3Store]

DRAFT_SECONDS = 600
RETRIES: Any = {"max_retries": 2, "retry_timeout": timedelta(seconds=2)}
WRITING: Any = {"allow_http": True, "connect_timeout": "2s", "timeout": "60s"}
READING: Any = WRITING | {"read_timeout": "3s"}
"""An upload hears nothing until it is over, so only a download can be given up for its silence."""

CREDENTIALS = (
    ("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"),
    ("AWS_WEB_IDENTITY_TOKEN_FILE", "AWS_ROLE_ARN"),
    ("AWS_CONTAINER_CREDENTIALS_RELATIVE_URI",),
    ("AWS_CONTAINER_CREDENTIALS_FULL_URI", "AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE"),
    ("AWS_METADATA_ENDPOINT",),
)
"""Given none of these, obstore would ask whatever answers at a cloud's metadata address."""


class Bucket:
    """Any call may raise `ArchiveUnavailable`. A write is whole or absent, and lasts once it returns."""

    def __init__(self, reader: Opener, writer: Opener) -> None:
        self._reader, self._writer = reader, writer

    def prepare(self) -> None:
        """Make the place, if it is one that can be made."""

    def get(self, name: str) -> bytes | None:
        def fetch() -> bytes | None:
            store = self._reader()
            try:
                return bytes(store.get(name).bytes())
            except FileNotFoundError:
                return None

        return _attempt(fetch, "read")

    def put(self, name: str, data: bytes, *, replace: bool = True) -> None:
        def write() -> None:
            with suppress(AlreadyExistsError):
                self._write(name, data, replace)

        _attempt(write, "written to")

    def names(self, prefix: str) -> Iterator[str]:
        pages = _attempt(lambda: self._reader().list(prefix, chunk_size=1000), "read")
        while page := _attempt(partial(next, pages, None), "read"):
            yield from (each["path"] for each in page)

    def _write(self, name: str, data: bytes, replace: bool) -> None:
        self._writer().put(name, data, mode="overwrite" if replace else "create", use_multipart=False)


class Folder(Bucket):
    def __init__(self, path: Path) -> None:
        # Opened for each call, so that a folder which has gone is an error, and is not made again.
        super().__init__(self._open, self._open)
        self._path = path

    def _open(self) -> LocalStore:
        """obstore would not say why a folder cannot be found."""
        return LocalStore(self._path.resolve(strict=True))

    def prepare(self) -> None:
        def make() -> None:
            self._path.mkdir(mode=0o700, parents=True, exist_ok=True)
            _sync(self._path.parent)

        _attempt(make, "made")

    def _write(self, name: str, data: bytes, replace: bool) -> None:
        """obstore never syncs, so a power cut could leave an empty file in place of a good one."""
        store, draft = self._writer(), f"drafts/{secrets.token_hex(8)}"
        self._drop_abandoned_drafts()
        try:
            store.put(draft, data, use_multipart=False)
            _sync(self._path / draft)
            store.rename(draft, name, overwrite=replace)
        finally:
            (self._path / draft).unlink(missing_ok=True)
        for folder in Path(name).parents:
            _sync(self._path / folder)

    def _drop_abandoned_drafts(self) -> None:
        for draft in self._path.glob("drafts/*"):
            with suppress(FileNotFoundError):
                if draft.stat().st_mtime < time.time() - DRAFT_SECONDS:
                    draft.unlink()


def bucket_at(url: str) -> Bucket:
    """`url` is a folder's path, a `file://` URL or `s3://bucket/prefix`. Nothing is contacted yet."""
    if "://" not in url:
        return Folder(Path(url).expanduser().absolute())
    scheme, host, path, *_ = urlsplit(url)
    if scheme == "file" and host in ("", "localhost") and path:
        return Folder(Path(unquote(path)))
    if scheme != "s3" or not host or "@" in host or ":" in host:
        raise BadArchive("HOUSERULES_ARCHIVE_URL must be a folder, or s3://bucket/prefix.")
    if not any(all(map(os.environ.get, names)) for names in CREDENTIALS):
        raise BadArchive(
            "An archive in S3 needs credentials: set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY."
        )
    endpoint = os.environ.get("AWS_ENDPOINT_URL_S3") or os.environ.get("AWS_ENDPOINT_URL") or "https://"
    if not endpoint.startswith(("http://", "https://")):
        raise BadArchive("AWS_ENDPOINT_URL must begin with https:// or http://.")
    connect = partial(S3Store, host, prefix=path.strip("/") or None, retry_config=RETRIES)
    try:
        reader, writer = connect(client_options=READING), connect(client_options=WRITING)
    except (BaseError, ValueError) as error:
        raise BadArchive(f"The archive's settings cannot be used: {_reason(error)}") from error
    return Bucket(lambda: reader, lambda: writer)


def _attempt(call: Callable[[], Result], verb: str) -> Result:
    try:
        return aside(call)
    except (BaseError, OSError, ValueError) as error:
        raise ArchiveUnavailable(f"The archive cannot be {verb}.", _reason(error)) from error


def _reason(error: Exception) -> str:
    return str(error).partition("\n\nDebug source")[0]


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
