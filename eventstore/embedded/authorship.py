"""Which program can open a data folder. None reads the files of a later version, nor of the other's fork."""

import re
from dataclasses import replace
from pathlib import Path

from eventstore.embedded.programs import VALKEY, Program

LAST_SHARED = (7, 2)
"""Valkey was forked from this Redis."""
SIGNATURE = re.compile(rb"(valkey|redis)-ver.(\d+)\.(\d+)", re.DOTALL)
HEADER_BYTES = 128


def program_for(folder: Path) -> Program:
    """The append-only file starts with a dump, which names the server that wrote it."""
    authors = []
    for dump in folder.glob("*.base.rdb"):
        with dump.open("rb") as opened:
            if found := SIGNATURE.search(opened.read(HEADER_BYTES)):
                authors.append(((int(found[2]), int(found[3])), found[1].decode()))
    if not authors:
        return VALKEY
    (major, minor), family = max(authors)
    as_late = replace(VALKEY, oldest_major=major, oldest_minor=minor)
    if (major, minor) <= LAST_SHARED:
        return as_late
    name, pinned = f"{family}-server", tuple(map(int, VALKEY.version.split(".")))
    version = VALKEY.version if family == "valkey" and (major, minor) <= pinned else f"{major}.{minor}"
    return replace(as_late, names=(name,), package=name, version=version)
