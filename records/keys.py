"""The server's Ed25519 key, and the receipts that it signs. A public key is 64 hex digits."""

import json
import os
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated, Literal, Self

import msgspec
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from records.canonical import Json, canonical

KEY_FILE = "signing-key.json"
"""Its name in the data folder."""

Hex32 = Annotated[str, msgspec.Meta(pattern="^[0-9a-f]{64}$")]


class KeyProblem(Exception):
    """The key file is missing or damaged. The message says what to do."""


class PublicKey(msgspec.Struct, frozen=True):
    """A key that this server signs with, or once did."""

    key: str
    algorithm: Literal["Ed25519"]
    retired: bool


class Receipt(msgspec.Struct, frozen=True):
    """The server's word that record `seq` of `game` has this hash. Keep it for `audit --receipts`."""

    game: str
    seq: int
    hash: str
    key: str
    signature: str

    def is_genuine(self) -> bool:
        return verifies(self.key, self.signature, {"game": self.game, "seq": self.seq, "hash": self.hash})


class _KeyFile(msgspec.Struct):
    version: Literal[1]
    private: Hex32
    retired: list[Hex32]


class Keyring:
    """One private key, and the public halves of those that it replaced."""

    def __init__(self, private: bytes | None = None, retired: Sequence[str] = ()) -> None:
        self._private = Ed25519PrivateKey.from_private_bytes(private or os.urandom(32))
        self._retired = list(retired)
        self.key = self._private.public_key().public_bytes_raw().hex()

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            stored = msgspec.convert(json.loads(path.read_bytes()), _KeyFile)
        except OSError as error:
            raise KeyProblem(f"Cannot read the signing key {path}: {error.strerror}.") from error
        except (ValueError, msgspec.ValidationError) as error:
            raise KeyProblem(f"{path} is not a signing key ({error}). Restore it from a backup.") from error
        return cls(bytes.fromhex(stored.private), stored.retired)

    @classmethod
    def load_or_create(cls, path: Path) -> Self:
        """Of several processes that race to make the key, all end up with the same one."""
        if not path.exists():
            try:
                cls()._write(path, os.link)
            except FileExistsError:
                return cls.load(path)
        return cls.load(path)

    @classmethod
    def rotate(cls, path: Path) -> Self:
        """Replace the key. The old one stays listed, so that what it signed can still be checked."""
        keyring = cls(retired=[each.key for each in cls.load(path).public_keys()])
        keyring._write(path, os.replace)
        return keyring

    def public_keys(self) -> list[PublicKey]:
        """The current key first."""
        return [PublicKey(key, "Ed25519", key != self.key) for key in (self.key, *self._retired)]

    def sign(self, statement: Json) -> str:
        return self._private.sign(canonical(statement)).hex()

    def receipt(self, game: str, seq: int, hash: str) -> Receipt:
        return Receipt(game, seq, hash, self.key, self.sign({"game": game, "seq": seq, "hash": hash}))

    def _write(self, path: Path, put_in_place: Callable[[str, Path], None]) -> None:
        """The file is whole, private and on disk before it has its name."""
        handle, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(canonical(_KeyFile(1, self._private.private_bytes_raw().hex(), self._retired)))
                file.flush()
                os.fsync(handle)
            put_in_place(draft, path)
        finally:
            Path(draft).unlink(missing_ok=True)
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def verifies(key: str, signature: str, statement: Json) -> bool:
    try:
        public = Ed25519PublicKey.from_public_bytes(bytes.fromhex(key))
        public.verify(bytes.fromhex(signature), canonical(statement))
    except (InvalidSignature, ValueError):
        return False
    return True
