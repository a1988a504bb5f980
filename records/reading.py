"""JSON as people pass it around: lines, pretty-printed or one array, in any Unicode encoding, or gzipped."""

import gzip
import io
import json
import math
import re
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NoReturn

import msgspec

from records.canonical import Json, json_line

SIZE_LIMIT = 256 * 2**20
"""In bytes, before and after decompression."""

STANDARD_INPUT = Path("-")

_BETWEEN_VALUES = re.compile(r"[\s\ufeff\x1a]*")
_BETWEEN_ITEMS = re.compile(r"\s*,?\s*")
_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")


class Unreadable(Exception):
    """The file cannot be read as what it should be."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause if line is None else f"Line {line}: {cause}")
        self.line = line


def read_file(path: Path, limit: int = SIZE_LIMIT) -> bytes:
    """At most one byte more than the limit, which is enough for `objects` to refuse it."""
    try:
        with open(0 if path == STANDARD_INPUT else path, "rb", closefd=path != STANDARD_INPUT) as file:
            return _read_up_to(file, limit + 1)
    except OSError as error:
        raise Unreadable(f"Cannot read it: {error.strerror}.") from error


def objects(data: bytes, limit: int = SIZE_LIMIT) -> list[tuple[int, Json]]:
    """Each top-level JSON object, with the line on which it starts."""
    data = _unpacked(data, limit)
    found = _untouched(data) or list(_scan(_text(data)))
    if not found:
        raise Unreadable("The file is empty.", 1)
    return found


def _read_up_to(file: io.BufferedIOBase, size: int) -> bytes:
    data = bytearray()
    while len(data) < size and (chunk := file.read1(min(2**20, size - len(data)))):
        data += chunk
    return bytes(data)


def _unpacked(data: bytes, limit: int) -> bytes:
    if len(data) > limit:
        raise Unreadable(f"The file is larger than the limit of {limit:,} bytes.")
    if data.startswith(b"PK\x03\x04"):
        raise Unreadable("This zip is cut off or damaged, or is not being read by `houserules audit FILE`.")
    if data.startswith(b"PK\x05\x06"):
        raise Unreadable("The zip holds no export.")
    if data.startswith(b"\x1f\x8b"):
        try:
            data = _read_up_to(gzip.GzipFile(fileobj=io.BytesIO(data)), limit + 1)
        except EOFError as error:
            lines = zlib.decompressobj(wbits=31).decompress(data, limit).count(b"\n")
            raise Unreadable("The gzip file is cut off here.", lines + 1) from error
        except (OSError, zlib.error) as error:
            raise Unreadable(f"The gzip file is damaged: {error}.") from error
        if len(data) > limit:
            raise Unreadable(f"Unpacked, the file is larger than the limit of {limit:,} bytes.")
    return data


def _untouched(data: bytes) -> list[tuple[int, Json]]:
    """The quick way, for a file that is byte for byte as it was exported. That rules out a repeated key too."""
    try:
        values = msgspec.json.Decoder(Json, float_hook=_number).decode_lines(data)
        return list(enumerate(values, 1)) if b"".join(map(json_line, values)) == data else []
    except (ValueError, RecursionError):
        return []


def _text(data: bytes) -> str:
    try:
        return io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data)).read()
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(error.encoding, "replace").count("\n") + 1
        if error.end == len(error.object):
            raise Unreadable("The file is cut off here, in the middle of a character.", line) from error
        cause = "This is not Unicode text: it is another kind of file, or was saved in another encoding."
        raise Unreadable(cause, line) from error


def _scan(text: str) -> Iterator[tuple[int, Json]]:
    decoder = json.JSONDecoder(object_pairs_hook=_object, parse_float=_number, parse_constant=_constant)
    position = _skip(_BETWEEN_VALUES, text, 0)
    in_array = text.startswith("[", position)
    position += in_array
    line, counted = 1, 0
    while (position := _skip(_BETWEEN_ITEMS if in_array else _BETWEEN_VALUES, text, position)) < len(text):
        line, counted = line + text.count("\n", counted, position), position
        if in_array and text[position] == "]":
            in_array, position = False, position + 1
            continue
        if text[position] != "{":
            raise Unreadable(f"Expected a JSON object, but found {text[position : position + 20]!r}.", line)
        try:
            value, position = decoder.raw_decode(text, position)
            if _SURROGATE.search(text, counted, position):
                json.dumps(value, ensure_ascii=False).encode()
        except UnicodeEncodeError as error:
            raise Unreadable("A text here holds half of a character (a lone surrogate).", line) from error
        except json.JSONDecodeError as error:
            raise _broken(text, error) from error
        except RecursionError as error:
            raise Unreadable("This JSON is nested too deeply.", line) from error
        except ValueError as error:
            raise Unreadable(f"{error}.", line) from error
        yield line, value
    if in_array:
        raise Unreadable("The file is cut off here, before its array is closed.", text.count("\n") + 1)


def _skip(pattern: re.Pattern[str], text: str, position: int) -> int:
    match = pattern.match(text, position)
    return match.end() if match else position


def _broken(text: str, error: json.JSONDecodeError) -> Unreadable:
    rest = text[error.pos :].rstrip()
    if error.msg.startswith("Unterminated") or not any(char in rest for char in ",}\n"):
        return Unreadable("The file is cut off here.", text.rstrip().count("\n") + 1)
    return Unreadable(f"This is not valid JSON, at column {error.colno}: {error.msg}.", error.lineno)


def _object(pairs: list[tuple[str, Any]]) -> Json:
    """A repeated key would let one file tell two readers different things."""
    value = dict(pairs)
    if len(value) < len(pairs):
        raise ValueError("An object here has the same key twice")
    return value


def _number(text: str) -> int | float:
    """In JSON, 3.0 is the same number as 3."""
    value = float(text)
    if math.isinf(value):
        raise ValueError("A number here is too large")
    return int(value) if value.is_integer() else value


def _constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not valid JSON")
