"""Who holds which seat: joining, new invites, and replacing a token that has leaked."""

from collections.abc import Callable

import msgspec

from domain.kernel import Illegal, Invalid, Refusal, phrase
from domain.table import door
from domain.table.commands import Credential, Host, Join, Reissue
from domain.table.labels import labels
from domain.table.record import Grant, Private, Record
from domain.table.state import TableState
from domain.table.table import NotYours, Table
from eventstore import Idempotency, Repeated
from service import access
from service.autoplay import Autoplay
from service.idempotency import Attempt, first_record
from service.live import LiveGame
from service.table_cache import TableCache

Granting = Callable[[LiveGame, str, int], Record]
"""Decides, at this time, the record that grants something to the token with this digest."""


class Joined(msgspec.Struct):
    """Your seat, and the token that acts for it. Keep it: the server holds only its digest."""

    seat: int
    token: str


class NewToken(msgspec.Struct):
    """It replaces every token that held exactly these seats."""

    seats: tuple[int, ...]
    token: str


class NewInvite(msgspec.Struct):
    """It can be used once, and replaces the seat's earlier invite."""

    seat: int
    invite: str


class InviteCheck(msgspec.Struct):
    """The seat that the invite would give. There is none if it is used or replaced, or the table is full."""

    seat: int | None


class Seating:
    def __init__(self, tables: TableCache, autoplay: Autoplay, max_records: int) -> None:
        self._tables = tables
        self._autoplay = autoplay
        self._max_records = max_records

    def join(
        self,
        game_id: str,
        command: Join,
        invite: str | None,
        attempt: Attempt,
        player: access.Identity | None = None,
    ) -> Joined:
        def granting(game: LiveGame, digest: str, now: int) -> Record:
            table = game.table
            seat = _seat_for(table, invite)
            if player:
                _check_not_seated(table, player, seat)
            if table.state.started:
                _check_takes_no_label(game, seat, command.name)
            used = (access.digest(invite),) if invite else ()
            ousted = access.without_seat(table.state, seat) if table.state.seats[seat].vacant else Private()
            granted = (*access.linked(Grant(digest, "player", (seat,)), player, game_id), *ousted.granted)
            sealed = game.words.seal(command, table.ruleset)
            return table.join(seat, sealed, now, Private(None, granted, (*used, *ousted.revoked)))

        grant, token = self._grant(
            game_id, granting, attempt.by(player.id if player else "guest", "join"), attempt.key
        )
        return Joined(grant.seats[0], token)

    def replace_token(self, game_id: str, token: str | None, seat: int | None, attempt: Attempt) -> NewToken:
        def granting(game: LiveGame, digest: str, now: int) -> Record:
            table = game.table
            old = access.required_grant(table.state, token)
            if seat is not None and (host := _host(table, old)):
                return _reissue(table, Grant(digest, "player", (seat,)), host, now)
            seats = access.caller_of(old, seat).candidates
            if not seats and old.role != "arbiter":
                raise NotYours(phrase("token.no_seat", "This token holds no seat."))
            return _replace(table, Grant(digest, old.role, seats), now)

        once = attempt.by(access.digest(token or ""), "token")
        grant, new = self._grant(game_id, granting, once, attempt.key)
        return NewToken(grant.seats, new)

    def invite(self, game_id: str, token: str | None, seat: int, attempt: Attempt) -> NewInvite:
        def granting(game: LiveGame, digest: str, now: int) -> Record:
            table = game.table
            if host := _host(table, access.required_grant(table.state, token)):
                return _reissue(table, Grant(digest, "invite", (seat,)), host, now)
            _check_open(table.state, seat)
            return _replace(table, Grant(digest, "invite", (seat,)), now)

        once = attempt.by(access.digest(token or ""), "invite")
        return NewInvite(seat, self._grant(game_id, granting, once, attempt.key)[1])

    def check_invite(self, game_id: str, invite: str) -> InviteCheck:
        with self._tables.read(game_id) as game:
            try:
                return InviteCheck(_seat_for(game.table, invite))
            except Refusal:
                return InviteCheck(None)

    def _grant(
        self, game_id: str, granting: Granting, once: Idempotency | None, key: str | None
    ) -> tuple[Grant, str]:
        secret = access.unguessable(key)

        def token_of(game: LiveGame, seq: int) -> str:
            return access.mint(game.table.state.seed, secret, f"record {seq}")

        def decide(game: LiveGame) -> None:
            now = game.now()
            game.check_room(for_a_move=any(seat.is_free for seat in game.table.state.seats))
            self._autoplay.apply_timeouts(game, now)
            record = granting(game, access.digest(token_of(game, game.seq + 1)), now)
            game.commit(door.within_budget(game.table, record, self._max_records), once)

        with self._tables.hold(game_id) as slot:
            try:
                game = slot.change(decide, once)
                seq = game.seq
            except Repeated as repeated:
                game, seq = slot.current(), first_record(repeated, once)
            private = game.entry(seq).record.private
            assert private
            return private.granted[0], token_of(game, seq)


def _seat_for(table: Table, invite: str | None) -> int:
    """In a public game a stranger may have taken the invite's own seat, and then any other will do."""
    state = table.state
    empty = [number for number, seat in enumerate(state.seats) if seat.name is None]
    grant = state.grants.get(access.digest(invite or ""))
    if invite and (grant is None or grant.role != "invite"):
        raise NotYours("That invite is not one of this game's, or it has been used.", code="bad_invite")
    if not invite and table.options.visibility != "public":
        raise NotYours("This game is unlisted, so joining it takes an `invite`.", code="invite_required")
    if grant and state.seats[grant.seats[0]].is_free:
        return grant.seats[0]
    if not empty:
        raise Illegal("Every seat is taken.", code="game_full")
    return empty[0]


def _check_not_seated(table: Table, player: access.Identity, seat: int) -> None:
    """Seats can be held together only from a game's creation, where everyone can see it."""
    if any(each.player == player.id and set(each.seats) - {seat} for each in table.state.grants.values()):
        raise Illegal("You have a seat in this game already.", code="already_seated")


def _check_open(state: TableState, number: int) -> None:
    if number >= len(state.seats):
        last = len(state.seats) - 1
        raise Invalid(
            phrase(
                "seat.out_of_range",
                "There is no seat {seat:number}: the last is {last}.",
                seat=number,
                last=last,
            )
        )
    seat = state.seats[number]
    if not seat.is_free:
        raise Illegal(phrase("seat.taken", "That seat is taken."), code="seat_taken")
    if seat.vacant and not seat.absent:
        raise NotYours(phrase("invite.arbiters", "The arbiter has opened that seat, and chooses its guest."))


def _host(table: Table, grant: Grant) -> Host | None:
    """Only a creator's token can be a player's and hold no seat."""
    if grant.seats or not table.rules.hosts_run_the_table:
        return None
    if grant.role == "arbiter":
        return "arbiter"
    seated = {each.player for each in table.state.grants.values() if each.seats and each.player}
    return None if table.state.host in seated else "creator"


def _reissue(table: Table, new: Grant, host: Host, now: int) -> Record:
    """Whoever held the seat loses it: a new token is also the remedy for a stolen one."""
    (seat,) = new.seats
    what: Credential = "invite" if new.role == "invite" else "token"
    if what == "token":
        ousted = access.without_seat(table.state, seat)
    else:
        invites = (
            old for old in table.state.grants.values() if (old.role, old.seats) == ("invite", new.seats)
        )
        ousted = Private(revoked=tuple(old.digest for old in invites))
    return table.reissue(
        Reissue(seat, what, host), now, Private(None, (new, *ousted.granted), ousted.revoked)
    )


def _replace(table: Table, new: Grant, now: int) -> Record:
    """A player's link stays, so whoever has found the seat's token cannot lock its owner out."""
    tokens = (old for old in table.state.grants.values() if not old.player)
    alike = [old.digest for old in tokens if (old.role, old.seats) == (new.role, new.seats)]
    return table.replace_token(new.seats[0] if new.seats else None, now, Private(None, (new,), tuple(alike)))


def _check_takes_no_label(game: LiveGame, seat: int, name: str) -> None:
    """Of two alike, the lower seat keeps the name. In mid-game that would pass a guest off as a player."""
    state = game.table.state
    before = game.words.spelled([each.name for each in state.seats], state)
    after = [*before[:seat], name, *before[seat + 1 :]]
    for number, (was, now) in enumerate(zip(labels(tuple(before)), labels(tuple(after)), strict=True)):
        if number != seat and now.startswith(f"{was} ("):
            raise Invalid(
                phrase(
                    "name.taken", "Seat {seat:number} already goes by that name. Choose another.", seat=number
                )
            )
