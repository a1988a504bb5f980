"""A6: the two tax squares."""

from domain.kernel import Flow, Option, Question
from domain.monopoly.hooks import Game
from domain.monopoly.hooks.contexts import Decision, Payment
from domain.monopoly.model.board import INCOME_TAX
from domain.monopoly.model.commands import PayTax
from domain.monopoly.pipelines import payment

FLAT, PERCENT = PayTax("flat"), PayTax("percent")


def charge(game: Game, seat: int, square: int) -> Flow[None]:
    amount, rate = game.board[square].tax, game.board.income_tax_rate
    due = Payment(seat, None, "tax", "A6", square=square)
    if square == INCOME_TAX and rate and (yield from _chooses_percent(game, seat, amount, rate)):
        rate = yield from game.number(seat, "tax rate", rate)
        game.reckon(due, "worth", _worth(game, seat), "A6")
        game.reckon(due, "percent", _share(due.amount, rate), "A6", rate, "multiplied")
    else:
        due.amount = amount
    yield from payment.pay(game, due)


def _chooses_percent(game: Game, seat: int, flat: int, rate: int) -> Flow[bool]:
    share = _share(_worth(game, seat), rate)
    options = (
        Option(game.phrase("tax.flat", "Pay {amount}", amount=flat), FLAT),
        Option(game.phrase("tax.percent", "Pay {rate}%: {amount}", rate=rate, amount=share), PERCENT),
    )
    text = game.phrase(
        "tax.question",
        "{square}: {amount}, or {rate}% of your worth?",
        square=INCOME_TAX,
        amount=flat,
        rate=rate,
    )
    choice = yield from game.ask(
        Question(seat, "tax", text, options, PERCENT if share < flat else FLAT, rule="A6")
    )
    stands = yield from game.declare(Decision(seat, "tax", amount=share if choice == PERCENT else flat))
    return (choice == PERCENT) == stands


def _worth(game: Game, seat: int) -> int:
    deeds = game.state.deeds_of(seat)
    return game.players[seat].cash + sum(
        game.board[deed.square].price + game.board[deed.square].house_cost * deed.buildings for deed in deeds
    )


def _share(worth: int, percent: int) -> int:
    return -(-worth * percent // 100)
