"""A9 and G23: selling buildings."""

from collections.abc import Sequence

from domain.kernel import Flow, Illegal, Phrase, Preview, Told
from domain.monopoly.hooks import Game, Hooks
from domain.monopoly.hooks.contexts import BuildingOrder, Decision, Payment
from domain.monopoly.model.board import HOTEL, group_of
from domain.monopoly.model.commands import Sell
from domain.monopoly.model.events.property import Sold
from domain.monopoly.model.state import State, Stock
from domain.monopoly.model.words import buildings_on, counted
from domain.monopoly.pipelines import layout, mortgage, payment


def check(game: Game, seat: int, command: Sell) -> layout.Plan:
    for square in dict.fromkeys(command.squares):
        if not mortgage.own_deed(game, seat, square, "A9").buildings:
            raise Illegal(
                game.phrase("sell.no_buildings", "{square} has no buildings.", square=square), rule="A9"
            )
        game.check_unlocked(square, "sell")
    plan = layout.plan(game, seat, command.squares, -1)
    layout.check_excused(game, plan.faults, "A9")
    return plan


def refund(game: Game, seat: int, squares: Sequence[int]) -> Payment:
    half = sum(game.board[square].house_cost // 2 for square in squares)
    return Payment(None, seat, "sale", "A9", resale=half, amount=half)


def label(game: Game, seat: int, square: int) -> Phrase:
    if game.state.deed(square).buildings < HOTEL or game.state.bank.houses >= HOTEL - 1:
        amount = payment.estimate(game, refund(game, seat, (square,))).amount
        return game.phrase(
            "sell.one", "Sell a building on {square} for {amount}", square=square, amount=amount
        )
    squares = with_what_the_bank_forces(game.state, layout.plan(game, seat, (square,), -1))
    return game.phrase(
        "sell.several",
        "Sell the hotel on {square} and, for want of houses, {more} for {amount}",
        square=square,
        more=Told(len(squares) - 1, counted(len(squares) - 1, "more building")),
        amount=payment.estimate(game, refund(game, seat, squares)).amount,
    )


def preview(game: Game, seat: int, command: Sell) -> Preview:
    squares = with_what_the_bank_forces(game.state, check(game, seat, command))
    proceeds = game.board.money(payment.estimate(game, refund(game, seat, squares)).amount)
    text = f"You give up {buildings_on(game.names, squares)}."
    if len(squares) > len(command.squares):
        text = f"The Bank has too few houses to break a hotel, so more must go. {text}"
    return Preview(f"Sell {counted(len(squares), 'building')} for {proceeds}", text)


def sell(game: Game, seat: int, command: Sell, *, for_debt: bool = False) -> Flow[None]:
    plan = check(game, seat, command)
    decision = Decision(seat, "sell", squares=command.squares)
    decision.shielded = for_debt or bool(plan.faults) or any(game.query(Hooks.shields, decision))
    if not (yield from game.declare(decision)):
        return
    if not (yield from layout.excuse(game, plan.faults, command.squares)):
        return
    order = BuildingOrder(seat, with_what_the_bank_forces(game.state, plan))
    hotels = sum(game.state.deed(square).buildings == HOTEL for square in set(order.squares))
    order.pieces = Stock(len(order.squares) - hotels, hotels)
    game.emit(Sold(seat, order.squares, rule="A9"))
    yield from payment.pay(game, refund(game, seat, order.squares))
    yield from game.step(Hooks.after_sale, order)
    yield from game.settled()


def with_what_the_bank_forces(state: State, plan: layout.Plan) -> tuple[int, ...]:
    """If the Bank lacks the houses to break a hotel, its group goes down to what the Bank can supply."""
    squares, levels = list(plan.squares), dict(plan.levels)
    broken = [
        each for square in squares if state.deed(square).buildings == HOTEL for each in group_of(square)
    ]

    needed = sum(level % HOTEL - state.deed(square).buildings % HOTEL for square, level in levels.items())
    while needed > state.bank.houses:
        tallest = max(
            (square for square in broken if square in levels), key=lambda each: (levels[each], -each)
        )
        needed += HOTEL - 1 if levels[tallest] == HOTEL else -1
        levels[tallest] -= 1
        squares.append(tallest)
    return tuple(squares)
