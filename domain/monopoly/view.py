"""A game of Monopoly as a seat or a spectator sees it."""

from collections.abc import Sequence
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from domain.kernel import Names
from domain.monopoly.catalog import AnyEffect, AnyPower
from domain.monopoly.hooks import Game, Hooks
from domain.monopoly.model.board import HOTEL
from domain.monopoly.model.state import Auction, Deed, Offer, Player, Refusals, Stock, Turn
from domain.monopoly.model.words import counted, money, name, worded


class MonopolyView(msgspec.Struct, gc=False):
    """The position. `dice` and `card` are the latest shown; `powers` and `effects` leave out others' secrets."""

    players: list[Player]
    properties: list[Deed]
    bank: Stock
    turn: Turn
    dice: tuple[int, ...]
    card: str | None
    offers: list[Offer]
    refusals: Sequence[Refusals]
    auction: Auction | None
    powers: Sequence[AnyPower]
    effects: Sequence[AnyEffect]
    pot: Annotated[int | None, Meta(description="The jackpot, at a table that has one.")]


def view(game: Game, seats: Sequence[int]) -> MonopolyView:
    state = game.state
    powers: Sequence[Any] = state.powers
    effects: Sequence[Any] = state.effects
    if game.listeners[Hooks.shown_to]:
        powers = [power.shown_to(seats) for power in powers]
        effects = [effect.shown_to(seats) for effect in effects]
    return MonopolyView(
        state.players,
        state.properties,
        state.bank,
        state.turn,
        state.dice,
        state.card,
        state.offers,
        state.refusals or (),
        state.auction and _without_others_secrets(state.auction, seats),
        powers,
        effects,
        None if state.pot is msgspec.UNSET else state.pot,
    )


def _without_others_secrets(auction: Auction, seats: Sequence[int]) -> Auction:
    own = [bid for bid in auction.secret_bids or () if bid.seat in seats]
    return msgspec.structs.replace(auction, secret_bids=own or msgspec.UNSET)


def sketch(position: MonopolyView, names: Names) -> str:
    lines = [f"Round {position.turn.round}, {names[position.turn.seat]}'s turn."]
    for seat, player in enumerate(position.players):
        lines.append(f"{names[seat]}: {_standing(names, player)}")
        lines += [f"  {_holding(names, deed)}" for deed in position.properties if deed.owner == seat]
    lines.append(
        f"The Bank has {counted(position.bank.houses, 'house')} and {counted(position.bank.hotels, 'hotel')}."
    )
    if position.pot is not None:
        lines.append(f"The pot holds {money(names, position.pot)}.")
    return "\n".join(lines)


def _standing(names: Names, player: Player) -> str:
    if player.bankrupt:
        return "bankrupt"
    parts = [
        money(names, player.cash),
        worded(names, "in Jail") if player.in_jail else f"on {name(names, player.position)}",
        *player.powers,
    ]
    parts += [
        counted(count, thing)
        for count, thing in [(player.zaps, "Zap"), (len(player.jail_cards), worded(names, "Jail card"))]
        if count
    ]
    return ", ".join(parts)


def _holding(names: Names, deed: Deed) -> str:
    built = "a hotel" if deed.buildings == HOTEL else counted(deed.buildings, "house")
    return name(names, deed.square) + (
        " (mortgaged)" if deed.mortgaged else f" ({built})" if deed.buildings else ""
    )
