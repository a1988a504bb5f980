"""A game's card: all that its players' lists, streams and notices show, so that none of them loads a game.

It holds only what a spectator sees, apart from who is linked to which seat, and the creator's tags.
"""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from domain.table.clocks import opened_by
from domain.table.questions import OpenPrompt
from domain.table.record import Labels
from domain.table.standings import Standing, standings
from domain.table.state import Status, TableState
from domain.table.table import Table
from domain.table.times import rfc3339
from eventstore import EventStore
from eventstore.player_lists import Letter
from service.lobby import LobbySeat
from service.words import Words

NoticeType = Literal["game.your_move", "game.vote", "game.finished"]
FINISHED: NoticeType = "game.finished"


class AwaitedPrompt(msgspec.Struct):
    """A question that waits for you. The game's view has its options."""

    id: str
    seat: int
    kind: str
    deadline: str | None


class PlayerGame(msgspec.Struct):
    """A game that you sit in or created, just after record `seq`. `you` lists your seats."""

    id: str
    ruleset: str
    version: int
    title: str | None
    tags: Annotated[tuple[str, ...], Meta(description="Shown only to the creator.")]
    status: Status
    seq: int
    created: str
    updated: str
    seats: list[LobbySeat]
    you: tuple[int, ...]
    creator: Annotated[bool, Meta(description="Whether you created it.")]
    waiting: Annotated[bool, Meta(description="Whether it waits for you.")]
    deadline: Annotated[str | None, Meta(description="The earliest of the `prompts`' deadlines.")]
    prompts: list[AwaitedPrompt]
    waiting_for: Annotated[list[int], Meta(description="Every seat that has a question open.")]
    winners: tuple[int, ...]
    standings: Annotated[list[Standing] | None, Meta(description="Once it is finished, the best first.")]


class Asked(msgspec.Struct, frozen=True, array_like=True):
    id: str
    seat: int
    kind: str
    deadline: int | None
    notice: NoticeType | None
    """None if a bot will answer."""
    follows_on: bool
    """Whether the seat's own move raised it, so that its player knows already."""


class Card(msgspec.Struct, frozen=True, array_like=True):
    """It stays in the store when the game is archived, so it is packed tight."""

    id: str
    ruleset: str
    version: int
    labels: Labels | None
    status: Status
    seq: int
    created: int
    updated: int
    seats: list[tuple[str | None, str | None]]
    host: str | None
    players: dict[str, tuple[int, ...]]
    asked: list[Asked]
    winners: tuple[int, ...]
    standings: list[tuple[int, int, int]]

    def awaits(self, player: str) -> list[Asked]:
        return [each for each in self.asked if each.notice and each.seat in self.players.get(player, ())]

    def tags_for(self, player: str) -> tuple[str, ...]:
        return self.labels.tags if self.labels and player == self.host else ()

    def shown_to(self, player: str) -> PlayerGame:
        awaited = self.awaits(player)
        earliest = min((each.deadline for each in awaited if each.deadline is not None), default=None)
        return PlayerGame(
            id=self.id,
            ruleset=self.ruleset,
            version=self.version,
            title=self.labels.title if self.labels else None,
            tags=self.tags_for(player),
            status=self.status,
            seq=self.seq,
            created=rfc3339(self.created),
            updated=rfc3339(self.updated),
            seats=[LobbySeat(number, *seat) for number, seat in enumerate(self.seats)],
            you=self.players[player],
            creator=player == self.host,
            waiting=bool(awaited),
            deadline=_time(earliest),
            prompts=[AwaitedPrompt(each.id, each.seat, each.kind, _time(each.deadline)) for each in awaited],
            waiting_for=sorted({each.seat for each in self.asked}),
            winners=self.winners,
            standings=[Standing(*each) for each in self.standings] if self.status == "finished" else None,
        )

    def shelves_of(self, player: str) -> tuple[str, ...]:
        tags = (None, *self.tags_for(player)) if player in self.players else ()
        return tuple(shelf(self.status, bool(self.awaits(player)), tag) for tag in tags)

    def letter_to(self, player: str, *, rebuilt: bool = False) -> Letter:
        over = self.status == "finished"
        alerts = [f"{each.notice}:{each.id}" for each in self.awaits(player) if not each.follows_on]
        if over and player in self.players:
            alerts = [f"{FINISHED}:{'old' if rebuilt else ''}"]
        return Letter(player, self.id, self.seq, self.shelves_of(player), self.created, tuple(alerts), over)


def shelf(status: Status, waiting: bool, tag: str | None) -> str:
    return f"{status}/{waiting}/{tag or ''}"


def players_at(state: TableState) -> dict[str, tuple[int, ...]]:
    """The seats of each player who has any, or who created the game."""
    seated = {grant.player: grant.seats for grant in state.grants.values() if grant.player}
    return {state.host: (), **seated} if state.host else seated


def card_of(table: Table, words: Words) -> Card:
    state = table.state
    finished = state.status == "finished"
    card = Card(
        state.id,
        state.ruleset,
        state.version,
        state.labels,
        "paused" if table.diverged and not finished else state.status,
        state.seq,
        state.created,
        state.time,
        [(seat.name, seat.bot) for seat in state.seats],
        state.host,
        players_at(state),
        list(_asked(state, table.open_prompts())),
        state.winners,
        [(each.seat, each.place, each.worth) for each in standings(state, table.match)] if finished else [],
    )
    return words.spelled(card, state)


def pack(card: Card) -> bytes:
    return msgspec.msgpack.encode(card)


def unpack(packed: bytes) -> Card:
    return msgspec.msgpack.decode(packed, type=Card)


def read(store: EventStore, games: Iterable[str], player: str) -> list[Card | None]:
    """None for a game that is no longer the player's."""
    found = (unpack(packed) if packed else None for packed in store.lists.cards(games))
    return [card if card and player in card.players else None for card in found]


def _asked(state: TableState, prompts: list[OpenPrompt]) -> Iterator[Asked]:
    for each in prompts:
        seat, kind = each.prompt.seat, each.prompt.kind
        if not 0 <= seat < len(state.seats):  # The arbiter's.
            continue
        if each.index is None:
            yield Asked(each.id, seat, kind, each.deadline, "game.vote", False)
        else:
            notice: NoticeType | None = None if state.seats[seat].bot else "game.your_move"
            yield Asked(
                each.id, seat, kind, each.deadline, notice, (opened_by(each.id), seat) in state.recent
            )


def _time(time: int | None) -> str | None:
    return None if time is None else rfc3339(time)
