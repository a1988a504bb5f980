"""Chance that can be checked: every value follows from the seed, the players' entropy and a counter."""

import hashlib
import hmac
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TypeVar

import msgspec
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.hmac import HMAC

from domain.kernel.errors import Diverged

T = TypeVar("T")

Script = Mapping[str, Sequence[int | str]]
"""A scenario's chosen outcomes, by what they are for: "dice", "chance", ..."""

UNAVAILABLE = -1
FACES = (1, 2, 3, 4, 5, 6)


class Draw(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """One use of chance: candidate number `value` was picked `among` so many, for `what`."""

    what: str
    among: int
    value: int
    scripted: bool


def commitment(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


def chance_key(seed: bytes, entropy: Sequence[str]) -> bytes:
    """Mix each seat's entropy, in seat order, into the seed."""
    digests = b"".join(hashlib.sha256(text.encode()).digest() for text in entropy)
    return hmac.digest(seed, b"chance:" + digests, "sha256")


def nth_value(key: bytes, n: int, among: int) -> int:
    """The game's nth random number, below `among`. Rejecting the top of the range leaves no bias."""
    limit = 2**32 - 2**32 % among
    attempt = 0
    while True:
        word = int.from_bytes(hmac_of(key, b"%d:%d" % (n, attempt))[:4])
        if word < limit:
            return word % among
        attempt += 1


def hmac_of(key: bytes, message: bytes) -> bytes:
    """HMAC-SHA256, for a key that is used again and again."""
    mac = _keyed(key).copy()
    mac.update(message)
    return mac.finalize()


@lru_cache(maxsize=2048)
def _keyed(key: bytes) -> HMAC:
    """Copying this is quicker than starting from the key, or copying the standard library's."""
    return HMAC(key, SHA256())


class Chance:
    """The rules' only source of luck. It notes each draw, so that a record can be decided again."""

    def __init__(self) -> None:
        self.draws: list[Draw] = []

    def pick(self, what: str, candidates: Sequence[T]) -> T:
        """One of the candidates, uniformly. Their order must not depend on a set or a hash."""
        raise NotImplementedError

    def scripted(self, what: str, candidates: Sequence[T]) -> T | None:
        """The script's next outcome. None once it has run out, or if that outcome is not a candidate."""
        raise NotImplementedError

    def die(self) -> int:
        return self.scripted("dice", FACES) or self.pick("dice", FACES)

    def dice(self, count: int) -> tuple[int, ...]:
        return tuple([self.die() for _ in range(count)])

    def take_draws(self) -> list[Draw]:
        draws, self.draws = self.draws, []
        return draws


class FairChance(Chance):
    """Draws from the key, starting at value number `counter`, once the script has run out."""

    def __init__(self, key: bytes, counter: int = 0, script: Script | None = None) -> None:
        super().__init__()
        self._key = key
        self._counter = counter
        self._script = {what: list(reversed(outcomes)) for what, outcomes in script.items()} if script else {}

    def pick(self, what: str, candidates: Sequence[T]) -> T:
        among = len(candidates)
        value = nth_value(self._key, self._counter, among)
        self._counter += 1
        self.draws.append(Draw(what, among, value, False))
        return candidates[value]

    def dice(self, count: int) -> tuple[int, ...]:
        if count == 2 and not self._script:
            return self.pick("dice", FACES), self.pick("dice", FACES)
        return super().dice(count)

    def scripted(self, what: str, candidates: Sequence[T]) -> T | None:
        if not (outcomes := self._script.get(what)):
            return None
        wanted = outcomes.pop()
        value = candidates.index(wanted) if wanted in candidates else UNAVAILABLE
        self.draws.append(Draw(what, len(candidates), value, True))
        return None if value == UNAVAILABLE else candidates[value]


class RecordedChance(Chance):
    """Gives back the draws that a record holds."""

    def __init__(self, draws: Sequence[Draw]) -> None:
        super().__init__()
        self._left = list(reversed(draws))

    def pick(self, what: str, candidates: Sequence[T]) -> T:
        if not self._next_is(what, len(candidates), scripted=False):
            raise Diverged(f"The rules now draw for {what}, among {len(candidates)}; the log did not.")
        return candidates[self._take()]

    def scripted(self, what: str, candidates: Sequence[T]) -> T | None:
        if not self._next_is(what, len(candidates), scripted=True):
            return None
        value = self._take()
        return None if value == UNAVAILABLE else candidates[value]

    def _next_is(self, what: str, among: int, *, scripted: bool) -> bool:
        return bool(self._left) and self._left[-1] == Draw(what, among, self._left[-1].value, scripted)

    def _take(self) -> int:
        self.draws.append(self._left.pop())
        return self.draws[-1].value
