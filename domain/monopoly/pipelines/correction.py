"""The remedy for a dispute that keeps the dice: money and deeds change hands, with no power taking part."""

from collections import Counter

from domain.kernel import Illegal, Invalid, phrase
from domain.monopoly.hooks import Game
from domain.monopoly.hooks.contexts import Payment
from domain.monopoly.model.events.property import DeedMoved
from domain.monopoly.model.settings import MonopolyCorrection
from domain.monopoly.pipelines import payment

RULE = "correction"


def check(game: Game, correction: MonopolyCorrection) -> None:
    owed: Counter[int] = Counter()
    moved: list[int] = []
    for transfer in correction.transfers:
        if transfer.giver == transfer.taker or not (transfer.cash or transfer.squares):
            raise Invalid(
                phrase(
                    "correction.empty_transfer",
                    "Each transfer of a correction moves cash or deeds from one party to another.",
                )
            )
        for seat in (transfer.giver, transfer.taker):
            game.state.check_seat(seat)
            if seat is not None and not game.in_play(seat):
                raise Illegal(
                    game.phrase("correction.bankrupt", "{seat} is bankrupt; go back instead.", seat=seat),
                    rule=RULE,
                )
        if transfer.giver is not None:
            owed[transfer.giver] += transfer.cash
        for square in transfer.squares:
            _check_deed(game, square, transfer.giver, moved)
    for seat, cash in owed.items():
        if cash > game.players[seat].cash:
            raise Illegal(
                game.phrase("cash.lacking", "{seat} does not have {amount}.", seat=seat, amount=cash),
                rule=RULE,
            )


def _check_deed(game: Game, square: int, giver: int | None, moved: list[int]) -> None:
    if not game.board[square].price or game.state.owner(square) != giver or square in moved:
        raise Illegal(
            game.phrase(
                "correction.not_their_deed",
                "{square} is not a deed that {seat} can give.",
                square=square,
                seat=giver,
            ),
            rule=RULE,
        )
    if any(deed.buildings for deed in game.state.group(square)):
        raise Illegal(
            game.phrase(
                "correction.built_on", "There are buildings in the group of {square}.", square=square
            ),
            rule=RULE,
        )
    moved.append(square)


def correct(game: Game, correction: MonopolyCorrection) -> None:
    for transfer in correction.transfers:
        if transfer.cash:
            payment.transfer(
                game, Payment(transfer.giver, transfer.taker, "correction", RULE, amount=transfer.cash)
            )
        for square in transfer.squares:
            game.emit(DeedMoved(square, transfer.giver, transfer.taker, rule=RULE))
