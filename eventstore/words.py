"""What is kept beside a log, and unlike its entries can be erased: payloads, by digests that the log holds.

An erasure leaves remains in the store, which are read in place of whatever the archive may still have.
"""

from collections.abc import Mapping, Sequence

from eventstore import keys
from eventstore.archive.archive import Archive
from eventstore.node import Request
from eventstore.router import Router


class WordStore:
    def __init__(self, router: Router, archive: Archive) -> None:
        self._router = router
        self._archive = archive

    def read(self, game: str, digests: Sequence[str]) -> tuple[int, dict[str, bytes]]:
        """How many of the game's words are erased, and those of these that it has, as of then or later."""
        requests: list[Request] = [("HLEN", keys.erased(game))]
        requests += [("HGET", key, each) for each in digests for key in (keys.words(game), keys.erased(game))]
        erasures, *replies = self._router.gather([(keys.partition_of(game), each) for each in requests])
        pairs = zip(digests, replies[::2], replies[1::2], strict=True)
        found = {digest: remains or kept for digest, kept, remains in pairs if remains or kept}
        if len(found) < len(digests) and (log := self._archive.log(game)):
            found = {each: log.words[each] for each in digests if each in log.words} | found
        return erasures, found

    def every(self, game: str) -> dict[str, bytes]:
        return self._archive.words(game)

    def count_as_erased(self, game: str, remains: Mapping[str, bytes]) -> None:
        home, key = keys.partition_of(game), keys.erased(game)
        self._router.gather([(home, ("HSET", key, *each)) for each in remains.items()])
