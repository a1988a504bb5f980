"""What an auditor brings along: the server's public keys, and a player's receipts."""

import base64
import binascii
import json
import re
from pathlib import Path

import msgspec

from records.keys import PublicKey, Receipt
from records.reading import SIZE_LIMIT, Unreadable, objects, read_file

_PIN = re.compile(r"(?:(?P<game>[^:=]+):)?(?P<seat>[0-9]{1,2}) *=(?P<key>.+)")
_HEX_KEY = re.compile(r"[0-9a-fA-F]{64}")


def public_keys(given: str) -> list[str]:
    """A key in hex or base64, or a file that holds one, or a saved reply of `GET /v1/keys`."""
    if key := _one_key(given):
        return [key]
    try:
        data = read_file(Path(given))
    except Unreadable as error:
        raise Unreadable("It is neither a key of 64 hex digits nor a file that can be read.") from error
    if key := _one_key(data.decode(json.detect_encoding(data), "replace")):
        return [key]
    keys = []
    for line, found in objects(data):
        try:
            keys += [each.key for each in msgspec.convert(found.get("keys", [found]), list[PublicKey])]
        except msgspec.ValidationError as error:
            raise Unreadable(f"This is not a list of keys from /v1/keys: {error}.", line) from error
    if not keys:
        raise Unreadable("The file lists no keys.")
    return keys


class Pin(msgspec.Struct, frozen=True):
    """A seat's key, as its player kept it. Without a `game`, it is for every game."""

    game: str | None
    seat: int
    key: str


def pin(given: str) -> Pin:
    parts = _PIN.fullmatch(given.strip())
    if not parts or not (key := _one_key(parts["key"])):
        raise Unreadable("Write SEAT=KEY or GAME:SEAT=KEY, with a seat's number and a key in hex or base64.")
    return Pin(parts["game"], int(parts["seat"]), key)


def receipts_in(data: bytes, limit: int = SIZE_LIMIT) -> list[Receipt]:
    """Receipts, or whole replies to commands, one after another or as an array."""
    receipts = []
    for line, found in objects(data, limit):
        try:
            receipts.append(msgspec.convert(found.get("receipt", found), Receipt))
        except msgspec.ValidationError as error:
            raise Unreadable(f"This is not a receipt: {error}.", line) from error
    return receipts


def _one_key(text: str) -> str | None:
    text = text.strip()
    if _HEX_KEY.fullmatch(text):
        return text.lower()
    if not re.fullmatch(r"[\w+/-]{43}=", text, re.ASCII):
        return None
    try:
        return base64.urlsafe_b64decode(text).hex()
    except binascii.Error:
        return None
