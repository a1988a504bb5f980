"""Erasing the words that people typed. No record changes, since a record holds only their digests."""

from typing import Annotated

import msgspec
from msgspec import Meta

from domain.kernel import Illegal
from domain.table.record import Grant
from domain.table.table import NotYours
from eventstore import EventStore
from records.present import Reader
from records.words import Word, digests_in
from service import access, clock
from service.idempotency import Attempt, first_time
from service.live import LiveGame
from service.table_cache import TableCache

ELSEWHERE = (
    "A fork or a rematch of this game has its own copy of these words, which must be erased there. "
    "Exports and backups that were made before now still hold them."
)


class Erasure(msgspec.Struct):
    """The words are gone from this game. Its hashes, receipts and audit still hold."""

    record: int
    erased: Annotated[int, Meta(description="How many texts, counting any that were erased already.")]
    note: Annotated[str, Meta(description="Where other copies may be.")] = ELSEWHERE


class Erasing:
    def __init__(self, store: EventStore, tables: TableCache) -> None:
        self._store = store
        self._tables = tables

    def erase(self, game_id: str, token: str | None, seq: int, seat: int | None, attempt: Attempt) -> Erasure:
        """Safe to repeat, which also finishes one that the archive cut short."""
        erasure = Erasure(seq, 0)

        def decide(game: LiveGame) -> None:
            grant = access.required_grant(game.table.state, token)
            words = _erasable(game, grant, seq, seat)
            first_time(self._store, attempt.by(grant.digest, "erasure"), clock.now())
            game.erase(words)
            erasure.erased = len(words)

        with self._tables.hold(game_id) as slot:
            slot.change(decide)
        self._store.archive.scrub(game_id)
        return erasure


def _erasable(game: LiveGame, grant: Grant, seq: int, seat: int | None) -> dict[str, Word]:
    """Only words that the caller can see, so that nobody can probe or spoil another's secret."""
    if not game.table.ruleset.seals_words:
        raise Illegal(
            "This game is of version 1, whose records hold the words themselves: erasing them would break "
            "its hashes and receipts. Words can be erased from games of version 2 and later.",
            code="not_erasable",
        )
    game.check_has(seq)
    entry = game.entry(seq)
    seen = Reader(game.table.state, access.caller_of(grant).eyes).line(entry), entry.record.private
    found = game.words.look_up(digests_in(msgspec.json.encode(seen)))
    words = {sealed: word for sealed, word in found.items() if seat in (None, word.seat)}
    if not words:
        whose = "" if seat is None else f" of seat {seat}"
        raise Illegal(f"Record {seq} has no typed words{whose} that you can see.", code="nothing_to_erase")
    if _is_creator(game, grant):
        return words
    if own := {sealed: word for sealed, word in words.items() if _is_author(game, grant, word)}:
        return own
    raise NotYours("Only their author, or the game's creator, can erase these words.")


def _is_author(game: LiveGame, grant: Grant, word: Word) -> bool:
    """Not a guest who has taken over the author's seat since."""
    if word.seat is None or word.seat not in grant.seats:
        return False
    names = game.words.look_up([game.table.state.seats[word.seat].name or ""])
    return all(word.record >= name.record for name in names.values())


def _is_creator(game: LiveGame, grant: Grant) -> bool:
    """The first token that the game gave out or, since that may be replaced, one with all the creator's seats."""
    theirs = {number for number, seat in enumerate(game.table.state.seats) if seat.creator}
    if (theirs and theirs <= set(grant.seats)) or (grant.player and grant.player == game.table.state.host):
        return True
    opening = (record.private for record in game.log.records(1, min(2, game.seq)))
    return grant.digest == next((each.granted[0].digest for each in opening if each and each.granted), None)
