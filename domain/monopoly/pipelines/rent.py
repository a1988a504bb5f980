"""A4 and G19: rent."""

from domain.kernel import Flow
from domain.monopoly.hooks import Game, Hooks
from domain.monopoly.hooks.contexts import Decision, Landing, Payment, Rent
from domain.monopoly.model.board import HOTEL, group_of
from domain.monopoly.model.state import State
from domain.monopoly.pipelines import payment, roll


def charge(game: Game, landing: Landing) -> Flow[None]:
    rent = Rent(landing.seat, landing.square)
    collector = yield from _collector(game, rent)
    if collector is None:
        return
    yield from game.step(Hooks.before_rent, rent)
    yield from _work_out(game, rent, collector, landing.multiplier)
    yield from game.step(Hooks.reduce_rent, rent)
    if rent.amount:
        yield from game.step(Hooks.before_paying_rent, rent)
    due = Payment(
        rent.payer, collector, "rent", "A4", square=rent.square, amount=rent.amount, steps=rent.steps
    )
    due.split_with = rent.split_with
    if (yield from payment.pay(game, due)) and game.in_play(rent.payer):
        rent.paid = due.amount > 0
        yield from game.step(Hooks.after_rent, rent)


def _collector(game: Game, rent: Rent) -> Flow[int | None]:
    """N1."""
    yield from game.step(Hooks.find_collector, rent)
    deed = game.state.deed(rent.square)
    if rent.collector is None and not deed.mortgaged and deed.owner != rent.payer:
        rent.collector = deed.owner
    if rent.collector is None:
        return None
    yield from game.step(Hooks.on_decision, Decision(rent.collector, "rent", rent.square))
    yield from game.step(Hooks.demand_rent, rent)
    return None if rent.stop else rent.collector


def _work_out(game: Game, rent: Rent, collector: int, multiplier: int | None) -> Flow[None]:
    """N3."""
    square, payer = game.board[rent.square], rent.payer
    if square.kind == "street":
        buildings = game.state.deed(square.index).buildings
        rent.level = yield from game.number(payer, "building level", buildings, high=HOTEL)
        rent.amount = street_rent(game, collector, square.index, rent.level)
        yield from game.step(Hooks.rate_street, rent)
    elif square.kind == "utility":
        rent.amount = yield from _utility_rent(game, rent, collector, multiplier)
    else:
        rent.amount = square.rents[(yield from _count(game, rent, collector)) - 1]
        if multiplier:
            multiplier = yield from game.number(payer, "card multiplier", multiplier)
            rent.change("multiplied", rent.amount * multiplier, "A5")


def street_rent(game: Game, collector: int, square: int, level: int) -> int:
    """The rent at a building level, as if the collector owned the street."""
    whole_group = not level and _held_with(game.state, collector, square) == len(group_of(square))
    return game.board[square].rents[level] * (2 if whole_group else 1)


def _held_with(state: State, collector: int, square: int) -> int:
    """How many of a group the collector owns, counting this square as theirs."""
    count = 0
    for deed in state.group(square):
        count += deed.owner == collector or deed.square == square
    return count


def _count(game: Game, rent: Rent, collector: int) -> Flow[int]:
    owned = _held_with(game.state, collector, rent.square)
    return game.number(
        rent.payer, f"{game.board[rent.square].kind} count", owned, 1, len(group_of(rent.square))
    )


def _utility_rent(game: Game, rent: Rent, collector: int, by_card: int | None) -> Flow[int]:
    """A landing with no roll behind it, as after a card played by hand, takes a fresh throw too."""
    total = game.chain.total
    if by_card or total is None:
        total = yield from roll.throw_for_rent(game, rent.payer)
    multiplier = by_card or game.board[rent.square].rents[(yield from _count(game, rent, collector)) - 1]
    return total * (yield from game.number(rent.payer, "utility multiplier", multiplier))
