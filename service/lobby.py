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


def card(table: Table) -> LobbyGame | None:
    state = table.state
    if table.options.visibility != "public":
        return None
    seats = [LobbySeat(number, seat.name, seat.bot) for number, seat in enumerate(state.seats)]
    scripted = state.scenario is not None
    return LobbyGame(state.id, state.ruleset, state.status, rfc3339(state.created), scripted, seats)


def listing(table: Table, words: Words) -> Listing:
    state, shown = table.state, card(table)
    if shown is None:
        return Listing((), 0, b"")
    shelves = (
        _shelf(ruleset, status) for ruleset in (None, state.ruleset) for status in (None, state.status)
    )
    return Listing(tuple(shelves), state.created, words.encode(shown, state))


def browse(
    store: EventStore, ruleset: str | None, status: str | None, limit: int, cursor: str | None
) -> Lobby:
    page = store.lobby(_shelf(ruleset, status), limit, cursor)
    return Lobby([msgspec.json.decode(each, type=LobbyGame) for each in page.payloads], page.cursor)


def _shelf(ruleset: str | None, status: str | None) -> str:
    return f"{ruleset or ''}/{status or ''}"
