"""The words that a record holds only as digests: taking them out of a command, and putting them back."""

import hashlib
import re
import secrets
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

import msgspec

from domain.kernel import Command, Ruleset
from domain.kernel.stored import read_back
from domain.kernel.typed import DIGEST, ERASED, Typed, swap_typed
from domain.table.commands import ENTROPY, Create
from domain.table.labels import LABEL, labels
from domain.table.portable import check_portable
from domain.table.seating import check_text
from records.canonical import digest, plain

AnyCommand = TypeVar("AnyCommand", bound=Command)

_DIGEST = re.compile(DIGEST.pattern.encode())
_STAND_IN = re.compile(f"#(?:{DIGEST.pattern[1:]}|{LABEL.pattern[1:]})".encode())


class Word(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """One typed text, and who typed it where. Once erased it has no `salt`, and `text` is `blank`."""

    text: str
    salt: str | None
    blank: str = ERASED
    record: int = 0
    seat: int | None = None

    def erased(self) -> "Word":
        return msgspec.structs.replace(self, text=self.blank, salt=None)


Glossary = Mapping[str, Word]
"""Words by their digests."""


def digest_of(text: str, salt: str) -> str:
    return "#" + digest({"salt": salt, "text": text})[:39]


def entropy_digest(text: str) -> str:
    """Unsalted, or the server could try salts until the dice suited it. The text is not kept."""
    return text and hashlib.sha256(f"entropy:{text}".encode()).hexdigest()


class Sealer:
    """Swaps typed texts for their digests, and collects the `words`. Without a `salt`, each has a random one."""

    def __init__(self, salt: str | None = None) -> None:
        self.words: dict[str, Word] = {}
        self._salt = salt

    def command(self, command: AnyCommand, ruleset: Ruleset) -> AnyCommand:
        raw = plain(command)
        sealed = swap_typed(raw, type(command), self.text)
        if isinstance(command, Create):
            sealed["options"] = swap_typed(raw["options"], ruleset.options, self.text)
        return command if sealed == raw else read_back(sealed, type(command))

    def text(self, text: str, kind: Typed, key: str = "") -> str:
        """The rules will not see the text, so what they would refuse is refused here."""
        check_portable(text)
        if kind.what == ENTROPY:
            return entropy_digest(text)
        check_text(kind.what, text)
        salt = self._salt or secrets.token_hex(16)
        self.words[sealed := digest_of(text, salt)] = Word(text, salt, kind.blank.format(key))
        return sealed


def digests_in(data: bytes) -> list[str]:
    """From JSON or MessagePack, which both spell a digest as it is."""
    return [each.decode() for each in dict.fromkeys(_DIGEST.findall(data))]


def has_stand_ins(data: bytes) -> bool:
    return bool(_STAND_IN.search(data))


def places_of_digests(value: Any, pointer: str = "") -> Iterator[tuple[str, str]]:
    """The JSON Pointer of each digest, and the digest without its `#`."""
    if isinstance(value, str) and DIGEST.fullmatch(value):
        yield pointer, value[1:]
    elif isinstance(value, dict | list | tuple):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from places_of_digests(item, f"{pointer}/{key}")


def put_back(data: bytes, look_up: Callable[[Iterable[str]], Glossary], names: Sequence[str | None]) -> bytes:
    """JSON with words for its digests, and labels made from the seats' `names`.

    It takes one pass, so words that look like a digest stay as they are. Never make a second.
    """
    found = {each[0].decode(): each[1] for each in _STAND_IN.finditer(data)}
    if not found:
        return data
    words = look_up([each for each in {*found, *names} if each and DIGEST.fullmatch(each)])
    seats = labels(tuple([_name(name, words) for name in names]))

    def spelled(stand_in: str, seat: bytes | None) -> bytes:
        if seat is not None:
            text = seats[int(seat)] if int(seat) < len(seats) else stand_in
        else:
            text = words[stand_in].text if stand_in in words else ERASED
        return msgspec.json.encode(text)[1:-1]

    texts = {stand_in.encode(): spelled(stand_in, seat) for stand_in, seat in found.items()}
    return _STAND_IN.sub(lambda each: texts[each[0]], data)


def _name(name: str | None, words: Glossary) -> str | None:
    """A seat whose name is erased is labelled by its number."""
    if name is None or not DIGEST.fullmatch(name):
        return name
    return words[name].text if name in words and words[name].salt else None
