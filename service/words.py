"""One game's typed words, which the store keeps beside its log. A table in memory holds none of them."""

from collections.abc import Iterable
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from domain.kernel import Invalid, Ruleset
from domain.kernel.typed import Typed
from domain.table.events import SeatTaken
from domain.table.history import ruleset_of
from domain.table.record import Private, Record
from domain.table.state import TableState
from eventstore import EventStore
from records.words import AnyCommand, Glossary, Sealer, Word, digests_in, put_back

T = TypeVar("T")

CACHED = 256

_pack = msgspec.msgpack.Encoder().encode
_unpack = msgspec.msgpack.Decoder(Word).decode


class Words:
    """They are fetched as they are needed. Not for sharing between threads: outside a game's lock, make another."""

    def __init__(self, store: EventStore, game: str) -> None:
        self._store, self._game = store, game
        self._cache: dict[str, Word] = {}
        self._erasures: int | None = None
        self._in_doubt = True
        self._sealer = Sealer()

    # Writing

    def seal(self, command: AnyCommand, ruleset: Ruleset, salt: str | None = None) -> AnyCommand:
        """The command as the table is given it. Its words go with the next record that is committed."""
        if not ruleset.seals_words:
            return command
        self._sealer = Sealer(salt)
        sealed = self._sealer.command(command, ruleset)
        if salt and self.look_up(self._sealer.words):
            raise Invalid("These words have been sent with this `salt` before. Make a new salt for each.")
        return sealed

    def seal_title(self, private: Private, ruleset: Ruleset) -> Private:
        """After `seal`, for the same record."""
        if not (ruleset.seals_words and private.labels and private.labels.title):
            return private
        title = self._sealer.text(private.labels.title, Typed("A title"))
        return replace(private, labels=replace(private.labels, title=title))

    def copy_from(self, source: "Words", record: Record) -> None:
        """A fork or a rematch has its own copy of the words that it takes over."""
        self._sealer.words.update(source.look_up(set(digests_in(_pack(record))) - self._sealer.words.keys()))

    def beside(self, record: Record) -> dict[str, bytes]:
        """What to store with this record."""
        if not self._sealer.words:
            return {}
        fresh, self._sealer = self._sealer.words, Sealer()
        named = {each.name: each.seat for each in record.events if isinstance(each, SeatTaken)}
        own = {
            sealed: replace(fresh[sealed], record=record.seq, seat=named.get(sealed, record.seat))
            for sealed in digests_in(_pack(record))
            if sealed in fresh
        }
        self._trim()
        return self.assume(own)

    def assume(self, words: Glossary) -> dict[str, bytes]:
        """Read these from now on, and give them as the store keeps them. If the write fails, drop the game."""
        self.look_up(())
        self._cache.update(words)
        return {sealed: _pack(word) for sealed, word in words.items()}

    # Reading

    def doubt(self) -> None:
        """Any process may have erased some, so the next use asks the store."""
        self._in_doubt = True
        self._trim()

    def look_up(self, digests: Iterable[str]) -> dict[str, Word]:
        wanted = list(digests)
        missing = [each for each in wanted if each not in self._cache]
        if missing or self._in_doubt:
            erasures, stored = self._store.words.read(self._game, missing)
            if erasures != self._erasures and self._cache:
                self._cache, self._erasures = {}, None
                return self.look_up(wanted)
            self._erasures, self._in_doubt = erasures, False
            self._cache.update({sealed: _unpack(each) for sealed, each in stored.items()})
        return {each: self._cache[each] for each in wanted if each in self._cache}

    def erasures(self, ruleset: Ruleset, *, now: bool = False) -> int | None:
        """How many were erased, as far as is known. Ask before using any words, and name it in the write."""
        if ruleset.seals_words and (now or self._erasures is None):
            self.look_up(())
        return self._erasures

    def every(self) -> dict[str, Word]:
        return {sealed: _unpack(each) for sealed, each in self._store.words.every(self._game).items()}

    def recount_erasures(self) -> None:
        """A backup and the archive hold the remains, but not their number, by which tags tell copies apart."""
        remains = {sealed: _pack(word) for sealed, word in self.every().items() if word.salt is None}
        self._store.words.count_as_erased(self._game, remains)
        self.doubt()

    def put_back(self, data: bytes, state: TableState) -> bytes:
        """JSON about this table, as people read it. It must be done once, and only once."""
        if not ruleset_of(state).seals_words:
            return data
        return put_back(data, self.look_up, [seat.name for seat in state.seats])

    def encode(self, value: Any, state: TableState) -> bytes:
        return self.put_back(msgspec.json.encode(value), state)

    def spelled(self, value: T, state: TableState) -> T:
        if not ruleset_of(state).seals_words:
            return value
        return msgspec.json.decode(self.encode(value, state), type=type(value))

    def _trim(self) -> None:
        if len(self._cache) > CACHED:
            self._cache.clear()
