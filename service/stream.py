"""The live stream: each record once and in order, read from the log and never from a message."""

import zlib
from collections.abc import Generator
from time import monotonic
from typing import Literal

from domain.table.record import Record
from domain.table.table import Caller, Table
from eventstore import EventStore, Unavailable
from records.present import Reader
from service import access, clock
from service.errors import Unauthorized
from service.live import LiveGame
from service.patches import patch
from service.replay import Replay
from service.table_cache import TableCache

BATCH = 50
BATCH_SECONDS = 0.02
"""A reader who is far behind then gives way to other requests."""
RETRY_SECONDS = 1
MOMENT = 250
"""A view's `now` goes on from the latest record in steps of so many milliseconds. Readers who arrived apart
then come to hold the very same view, and share every patch from it."""

Frame = tuple[int, bytes]
"""A record's number, and its JSON."""

Views = bool | Literal["patch"]


class Follower:
    """One reader's place in one log. Making it checks the credentials, so a stream outlasts its ticket."""

    def __init__(
        self, tables: TableCache, game_id: str, credentials: access.Credentials, after: int, views: Views
    ) -> None:
        self._tables, self._id, self._after, self._views = tables, game_id, after, views
        self._to_patch: bytes | None = None
        """The view that the reader has, deflated, since a process holds thousands."""
        self._behind = False
        self._replay: Replay | None = None
        self._reader: tuple[tuple[Caller, int], Reader] | None = None
        with tables.read(game_id) as game:
            grant = access.grant_of(game.table.state, credentials)
            self._holder = grant.digest if grant else None
            self.at_the_end = self._has_read_all(game)

    def follow(self, store: EventStore, heartbeat: float) -> Generator[list[Frame]]:
        """Batches until the game is finished, the token is retired or the process stops.

        An empty batch is a heartbeat, and any is emptied when the next is asked for, so that a waiting stream
        holds none. The stream waits out an outage of the store.
        """
        with store.watch(self._id) as bell:
            next_beat = monotonic() + heartbeat
            while not (self.at_the_end or bell.closed):
                try:
                    frames, patience = self._next_frames(), heartbeat
                except Unavailable:
                    frames, patience = [], RETRY_SECONDS
                except Unauthorized:
                    return
                if frames or monotonic() >= next_beat:
                    yield frames
                    next_beat = monotonic() + heartbeat
                more_to_send = bool(frames) and self._behind
                frames.clear()
                if more_to_send:
                    clock.give_way()
                elif not self.at_the_end:
                    bell.wait(min(patience, next_beat - monotonic()))

    def _next_frames(self) -> list[Frame]:
        with self._tables.read(self._id) as game:
            grant = game.table.state.grants.get(self._holder or "")
            if self._holder and grant is None:
                raise Unauthorized("The token has been retired.")
            frames = self._shared_frames(game, access.caller_of(grant)) if self._after < game.seq else []
            self._after += len(frames)
            self._behind = self._after < game.seq
            if not self._behind:
                self._replay = self._reader = None
            self.at_the_end = self._has_read_all(game)
            return frames

    def _shared_frames(self, game: LiveGame, caller: Caller) -> list[Frame]:
        now = game.now()
        now -= (now - game.table.state.time) % MOMENT
        frames, self._to_patch = self._tables.shared.reply(
            game,
            caller,
            ("frames", self._after, self._views, self._to_patch, self._views and now),
            lambda: self._render(game, caller, now),
            lambda made: sum(len(data) for _, data in made[0]) + len(made[1] or b""),
        )
        return list(frames)

    def _render(self, game: LiveGame, caller: Caller, now: int) -> tuple[list[Frame], bytes | None]:
        """The next frames, and the view to patch after them."""
        reader, state = self._reader_of(game, caller), game.table.state
        before = self._to_patch and zlib.decompress(self._to_patch)
        frames, enough = [], monotonic() + BATCH_SECONDS
        for entry in game.log.lazily(self._after + 1, min(game.seq, self._after + BATCH)):
            data = game.words.encode(reader.view(entry), state)
            if self._views:
                sealed = self._tables.shared.view(game, self._table_after(game, entry.record), caller, now)
                view = game.words.put_back(sealed, state)
                field = b'"patch":' + patch(before, view) if before else b'"game":' + view
                data = b"%b,%b}" % (data[:-1], field)
                before = view if self._views == "patch" else None
            frames.append((entry.record.seq, data))
            if monotonic() >= enough:
                break
        return frames, before and zlib.compress(before, zlib.Z_BEST_SPEED)

    def _reader_of(self, game: LiveGame, caller: Caller) -> Reader:
        """A new one has to go through the undos again."""
        if self._reader is None or self._reader[0] != (caller, game.seq):
            self._reader = (caller, game.seq), Reader(game.table.state, caller.eyes)
        return self._reader[1]

    def _table_after(self, game: LiveGame, record: Record) -> Table:
        if record.seq == game.seq:
            return game.table
        if self._replay is None or self._replay.log is not game.log:
            self._replay = Replay(game.log)
        return self._replay.table_after(record)

    def _has_read_all(self, game: LiveGame) -> bool:
        return game.table.state.status == "finished" and self._after >= game.seq
