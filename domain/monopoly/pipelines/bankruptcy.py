"""A13, A14 and G27: leaving the game, and ending it."""

from typing import NoReturn

from domain.kernel import Flow
from domain.monopoly.hooks import Game, Hooks
from domain.monopoly.hooks.contexts import BuildingOrder, Moment, Payment
from domain.monopoly.hooks.power import powers_in
from domain.monopoly.model.events.movement import JailCardMoved
from domain.monopoly.model.events.property import DeedMoved, Sold
from domain.monopoly.model.events.turns import WentBankrupt
from domain.monopoly.model.state import Stock
from domain.monopoly.pipelines import auction, mortgage, payment, selling


def go_bankrupt(game: Game, seat: int, creditor: int | None) -> Flow[None]:
    if creditor is not None and not game.in_play(creditor):
        creditor = None
    yield from game.step(Hooks.on_bankrupt, Moment(seat))
    game.emit(WentBankrupt(seat, creditor, rule="A13"))
    _give_up_powers(game, seat)
    sold = BuildingOrder(seat, (), pieces=game.state.buildings_of(seat))
    squares = _pass_estate(game, seat, creditor)
    if len(alive := game.state.alive()) == 1:
        game.end(alive, "everyone else is bankrupt", "A14")
    yield from game.step(Hooks.after_bankruptcy, Moment(seat))
    if sold.pieces != Stock():
        yield from game.step(Hooks.after_liquidation, sold)
    if creditor is not None:
        yield from mortgage.receive(game, creditor, squares)
        return
    for square in squares:
        if game.state.owner(square) is None:
            yield from auction.sell_deed(game, square, after=seat)


def _give_up_powers(game: Game, seat: int) -> None:
    for power in powers_in(game.state):
        if power.holder == seat != power.owner:
            power.hand_to(game, power.owner, "G27")
    while own := [power for power in powers_in(game.state) if power.owner == seat]:
        own[0].end(game, "G27")


def _pass_estate(game: Game, seat: int, creditor: int | None) -> list[int]:
    player, deeds = game.players[seat], game.state.deeds_of(seat)
    if buildings := tuple(deed.square for deed in deeds for _ in range(deed.buildings)):
        game.emit(Sold(seat, buildings, rule="A13"))
        payment.transfer(game, selling.refund(game, seat, buildings))
    if player.cash:
        payment.transfer(game, Payment(seat, creditor, "estate", "A13", amount=player.cash))
    for card in list(player.jail_cards):
        game.emit(JailCardMoved(card, seat, creditor, rule="A13"))
    for deed in deeds:
        game.emit(DeedMoved(deed.square, seat, creditor, rule="A13"))
    return [deed.square for deed in deeds]


def end_on_worth(game: Game, reason: str | None = None) -> NoReturn:
    worths = {seat: net_worth(game, seat) for seat in game.state.alive()}
    richest = [seat for seat, worth in worths.items() if worth == max(worths.values())]
    game.end(richest, reason or f"richest after round {game.state.turn.round}", "A14")


def net_worth(game: Game, seat: int) -> int:
    property_worth = sum(
        game.board[deed.square].price // (2 if deed.mortgaged else 1)
        + game.board[deed.square].house_cost * deed.buildings
        for deed in game.state.deeds_of(seat)
    )
    return game.players[seat].cash + property_worth - sum(game.query(Hooks.owes, seat))
