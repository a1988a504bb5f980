"""A finished game has one rematch. The first to ask opens it, and each takes their old seat by asking."""

from contextlib import suppress

import msgspec
from msgspec.structs import replace

from domain.kernel import Illegal
from domain.table.commands import Create, Join, SeatRequest
from domain.table.forks import same_seats
from domain.table.history import ruleset_of
from domain.table.portable import check_portable
from domain.table.record import Grant, Private
from domain.table.state import TableState
from domain.table.table import NotYours, Table
from domain.table.version_limits import check_command
from eventstore import Conflict, EventStore
from records.words import entropy_digest
from service import access, clock
from service.creation import ID_LENGTH, NewGame, NewSeat
from service.game_log import Log
from service.idempotency import Attempt, first_time
from service.live import LiveGame
from service.settings import Settings
from service.table_cache import TableCache
from service.words import Words


class Rematch(msgspec.Struct):
    """The id of a game's rematch, which is null until somebody has asked for one."""

    id: str | None


class Rematches:
    def __init__(self, store: EventStore, tables: TableCache, settings: Settings) -> None:
        self._store = store
        self._tables = tables
        self._settings = settings

    def ask(
        self,
        game_id: str,
        token: str | None,
        own: SeatRequest,
        attempt: Attempt,
        player: access.Identity | None = None,
    ) -> NewGame:
        """The id derives from the old seed and the token from the old token, so asking twice is safe."""
        with self._tables.read(game_id) as game:
            old, held = game.table.state, access.required_grant(game.table.state, token)
            if not held.seats:
                raise NotYours("Only a seat at the table can ask for a rematch.")
            if old.status != "finished":
                raise Illegal("The game is not finished yet.", code="not_finished")
        first_time(self._store, attempt.by(held.digest, "rematch"), clock.now())
        new_id = _id_after(old)
        new_token = access.signed(str(token).encode(), f"rematch:{new_id}")
        granted = access.linked(Grant(access.digest(new_token), "player", held.seats), player, new_id)
        words, seat = Words(self._store, game_id), held.seats[0]
        join = Join(
            words.spelled(old.seats[seat].name or old.names[seat], old), own.entropy, own.commitment, own.key
        )
        check_portable(join)
        check_command(ruleset_of(old), join)
        with suppress(Conflict):
            recorded = (
                replace(own, entropy=entropy_digest(own.entropy)) if ruleset_of(old).seals_words else own
            )
            self._open(new_id, _played_again(old, recorded, held.seats), old.version, granted, words)
        with self._tables.hold(new_id) as slot:
            slot.current()
            game = slot.change(lambda game: _sit_down(game, granted, join))
            seats = [NewSeat(n, s.name, s.bot) for n, s in enumerate(game.table.state.seats)]
            return game.words.spelled(NewGame(new_id, seats, new_token), game.table.state)

    def find(self, game_id: str, credentials: access.Credentials) -> Rematch:
        """Nothing can be added to a finished game's log, so this is how the others learn of a rematch."""
        with self._tables.read(game_id) as game:
            old = game.table.state
            access.grant_of(old, credentials)
        new_id = _id_after(old)
        return Rematch(new_id if old.status == "finished" and self._store.head(new_id) else None)

    def _open(
        self, game_id: str, command: Create, version: int, granted: tuple[Grant, ...], source: Words
    ) -> None:
        seated = all(command.seats[seat].name for seat in granted[0].seats)
        log, private = Log(self._store, game_id), Private(access.new_seed(), granted if seated else ())
        table, record = Table.create(game_id, command, private, log, clock.now(), version=version)
        if table.ruleset.seals_words:
            log.words.copy_from(source, record)
        LiveGame(self._store, log, table, self._settings.max_records).commit(record)


def _id_after(old: TableState) -> str:
    return access.signed(old.seed, "rematch")[:ID_LENGTH]


def _played_again(old: TableState, own: SeatRequest, asking: tuple[int, ...]) -> Create:
    """People's seats wait for them, out of the lobby's sight. The arbiter does not come along.

    Seats can be held together only from a game's creation, so those are filled at once.
    """
    held = [grant.seats for grant in old.grants.values() if grant.role == "player"]

    def again(number: int, seat: SeatRequest) -> SeatRequest:
        holders = [seats for seats in held if number in seats]
        if any(len(seats) > 1 for seats in holders):
            return replace(own if number in asking else SeatRequest(entropy=own.entropy), name=seat.name)
        return SeatRequest() if holders or old.seats[number].forfeits else seat

    options = {name: value for name, value in old.options.items() if name not in ("arbiter", "visibility")}
    return Create(old.ruleset, tuple(again(*each) for each in enumerate(same_seats(old))), options)


def _sit_down(game: LiveGame, granted: tuple[Grant, ...], join: Join) -> None:
    grant = granted[0]
    table, seat, private = game.table, grant.seats[0], Private(granted=granted)
    if grant.digest in table.state.grants:
        return
    held = {seat for each in table.state.grants.values() if each.role == "player" for seat in each.seats}
    if held.intersection(grant.seats):
        raise Illegal("Your seat in the rematch has been taken with another token.", code="seat_taken")
    if not table.state.seats[seat].has_owner and table.state.seats[seat].bot:
        raise Illegal("The others have started the rematch without you.", code="seat_taken")
    if table.state.seats[seat].name is None:
        game.commit(table.join(seat, game.words.seal(join, table.ruleset), game.now(), private))
    else:
        game.commit(table.replace_token(seat, game.now(), private))
