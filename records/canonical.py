"""RFC 8785 canonical JSON, for the values that a record can hold.

msgspec's sorted output is canonical as long as numbers are integers below 2**53 and keys are ASCII.
`domain.table.portable` keeps everything else out of the log.
"""

import hashlib
import json
from typing import Any

import msgspec

Json = dict[str, Any]

canonical = msgspec.json.Encoder(order="sorted").encode
_encode = msgspec.json.Encoder().encode


def digest(value: Any) -> str:
    return hashlib.sha256(canonical(value)).hexdigest()


def plain(value: Any) -> Any:
    """A struct as dicts, lists and tuples."""
    return msgspec.to_builtins(value, str_keys=True)


def json_line(value: Json) -> bytes:
    """A line of an export. In ASCII, so that a shell or an editor that guesses the encoding cannot spoil a name."""
    line = _encode(value)
    return (line if line.isascii() else json.dumps(value, separators=(",", ":")).encode()) + b"\n"
