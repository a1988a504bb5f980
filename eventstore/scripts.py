"""The Lua scripts. Each is called by its SHA-1, and loaded when a server turns out not to have it."""

from hashlib import sha1
from importlib.resources import files

SOURCES: list[bytes] = []


def _script(*parts: str, flags: bytes = b"") -> bytes:
    # With the first line, a full or read-only server refuses the whole script instead of stopping halfway.
    source = b"\n".join(
        [b"#!lua" + flags, *((files("eventstore") / "lua" / part).read_bytes() for part in parts)]
    )
    SOURCES.append(source)
    return sha1(source, usedforsecurity=False).hexdigest().encode()


APPEND = _script("writes.lua", "projections.lua", "append.lua")
PROJECT = _script("writes.lua", "projections.lua", "project.lua")
ERASE = _script("writes.lua", "projections.lua", "erase.lua")
LEASE = _script("lease.lua")
COUNT = _script("count.lua")
PROBE = _script("probe.lua")
STOPWATCH = _script("stopwatch.lua")
AMEND = _script("amend.lua")
FILE = _script("writes.lua", "file.lua")
NEXT_CALL = _script("writes.lua", "next_call.lua")
STRIKE = _script("strike.lua")

# Archiving is what makes room, so a store that is out of memory must allow it.
LEASE_FINISHED = _script("lease.lua", flags=b" flags=allow-oom")
BURY = _script("bury.lua", flags=b" flags=allow-oom")
