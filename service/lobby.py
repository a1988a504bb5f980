"""The lobby: a card for each public game, filed under every filter that should find it."""

import msgspec

from domain.table.state import Status
from domain.table.table import Table
from domain.table.times import rfc3339
from eventstore import EventStore, Listing
from service.words import Words


class LobbySeat(msgspec.Struct):
    """An empty seat has no `name`."""

    seat: int
    name: str | None
    bot: str | None


class LobbyGame(msgspec.Struct):
    """A public game. Anyone may watch it, and join it while it is `waiting`."""

    id: str
    ruleset: str
    status: Status
    created: str
    scripted: bool
    seats: list[LobbySeat]


class Lobby(msgspec.Struct):
    """Public games, the newest first. `next` is the `cursor` of the following page."""

    games: list[LobbyGame]
    next: str | None


_Tight = tuple[str, str, int, bool, list[tuple[str | None, str | None]]]


def card(table: Table) -> LobbyGame | None:
    state = table.state
    if table.options.visibility != "public":
        return None
    seats = [LobbySeat(number, seat.name, seat.bot) for number, seat in enumerate(state.seats)]
    scripted = state.scenario is not None
    return LobbyGame(state.id, state.ruleset, state.status, rfc3339(state.created), scripted, seats)


def listing(table: Table, words: Words, *, archived: bool = False) -> Listing:
    """An archived game's stays in the store for ever, so it has two shelves in place of four, and a tight card."""
    state, shown = table.state, card(table)
    if shown is None:
        return Listing((), 0, b"")
    if archived:
        seats = [(seat.name, seat.bot) for seat in words.spelled(shown, state).seats]
        tight: _Tight = (state.id, state.ruleset, state.created, shown.scripted, seats)
        both = _archived_shelf(None), _archived_shelf(state.ruleset)
        return Listing(both, state.created, msgspec.msgpack.encode(tight), last=True)
    shelves = (
        _shelf(ruleset, status) for ruleset in (None, state.ruleset) for status in (None, state.status)
    )
    return Listing(tuple(shelves), state.created, words.encode(shown, state))


def browse(
    store: EventStore, ruleset: str | None, status: str | None, limit: int, cursor: str | None
) -> Lobby:
    archived = [_archived_shelf(ruleset)] if status in (None, "finished") else []
    page = store.lobby(_shelf(ruleset, status), limit, cursor, also=archived)
    return Lobby([_read(each) for each in page.payloads], page.cursor)


def _read(payload: bytes) -> LobbyGame:
    if payload.startswith(b"{"):
        return msgspec.json.decode(payload, type=LobbyGame)
    game, ruleset, created, scripted, seats = msgspec.msgpack.decode(payload, type=_Tight)
    seated = [LobbySeat(number, *seat) for number, seat in enumerate(seats)]
    return LobbyGame(game, ruleset, "finished", rfc3339(created), scripted, seated)


def _archived_shelf(ruleset: str | None) -> str:
    return ruleset or ""


def _shelf(ruleset: str | None, status: str | None) -> str:
    return f"{ruleset or ''}/{status or ''}"
