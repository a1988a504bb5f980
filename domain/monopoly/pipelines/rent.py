"""A4 and G19: rent."""

from domain.kernel import Flow
from domain.monopoly.hooks import Game, Hooks
from domain.monopoly.hooks.contexts import Decision, Landing, Payment, Rent
from domain.monopoly.model.board import HOTEL, group_of
from domain.monopoly.model.state import State
from domain.monopoly.pipelines import payment, roll

_COLLECTING = frozenset({Hooks.find_collector, Hooks.excuse_rent, Hooks.on_decision, Hooks.demand_rent})


def charge(game: Game, landing: Landing) -> Flow[None]:
    rent = Rent(landing.seat, landing.square)
    if game.heeded.isdisjoint(_COLLECTING):
        collector = rent.collector = _landlord(game, rent)
    else:
        collector = yield from _collector(game, rent)
    if collector is None:
        return
    if game.listeners[Hooks.before_rent]:
        yield from game.step(Hooks.before_rent, rent)
    yield from _work_out(game, rent, collector, landing.multiplier)
    if game.listeners[Hooks.reduce_rent]:
        yield from game.step(Hooks.reduce_rent, rent)
    if game.listeners[Hooks.before_paying_rent] and rent.amount:
        yield from game.step(Hooks.before_paying_rent, rent)
    due = Payment(
        rent.payer, collector, "rent", "A4", square=rent.square, amount=rent.amount, steps=rent.steps
    )
    due.split_with = rent.split_with
    if (yield from payment.pay(game, due)) and game.listeners[Hooks.after_rent] and game.in_play(rent.payer):
        rent.paid = due.amount > 0
        yield from game.step(Hooks.after_rent, rent)


def _collector(game: Game, rent: Rent) -> Flow[int | None]:
    """N1."""
    yield from game.step(Hooks.find_collector, rent)
    if rent.collector is None:
        rent.collector = _landlord(game, rent)
    if rent.collector is None:
        return None
    yield from game.step(Hooks.excuse_rent, rent)
    if rent.stop:
        return None
    if game.listeners[Hooks.on_decision]:
        yield from game.step(Hooks.on_decision, Decision(rent.collector, "rent", rent.square))
    yield from game.step(Hooks.demand_rent, rent)
    return None if rent.stop else rent.collector


def _landlord(game: Game, rent: Rent) -> int | None:
    deed = game.state.deed(rent.square)
    return None if deed.mortgaged or deed.owner == rent.payer else deed.owner


def _work_out(game: Game, rent: Rent, collector: int, multiplier: int | None) -> Flow[None]:
    """N3."""
    square, payer = game.board.squares[rent.square], rent.payer
    if square.kind == "street":
        rent.level = game.state.deed(square.index).buildings
        if game.listeners[Hooks.adjust_number]:
            rent.level = yield from game.number(payer, "building level", rent.level, high=HOTEL)
        _street_rent(game, rent, collector)
        yield from game.step(Hooks.rate_street, rent)
    elif square.kind == "utility":
        yield from _utility_rent(game, rent, collector, multiplier)
    else:
        yield from _railroad_rent(game, rent, collector, multiplier)


def _street_rent(game: Game, rent: Rent, collector: int) -> None:
    printed = game.board.squares[rent.square].rents[rent.level]
    due = street_rent(game, collector, rent.square, rent.level)
    game.reckon(rent, "buildings" if rent.level else "deed", printed, "A4", rent.level or None)
    if due != printed:
        game.reckon(rent, "whole_group", due, "A4", how="multiplied")


def _railroad_rent(game: Game, rent: Rent, collector: int, by_card: int | None) -> Flow[None]:
    count = yield from _count(game, rent, collector)
    game.reckon(rent, "railroads", game.board.squares[rent.square].rents[count - 1], "A4", count)
    if by_card:
        times = yield from game.number(rent.payer, "card multiplier", by_card)
        if game.rules.sums_show_their_base:
            rent.reckon("card", rent.amount * times, "A5", times, "multiplied")
        else:
            rent.change("multiplied", rent.amount * times, "A5")


def street_rent(game: Game, collector: int, square: int, level: int) -> int:
    """The rent at a building level, as if the collector owned the street."""
    whole_group = not level and held_with(game.state, collector, square) == len(group_of(square))
    return game.board.squares[square].rents[level] * (2 if whole_group else 1)


def held_with(state: State, collector: int, square: int) -> int:
    """How many of a group the collector owns, counting this square as theirs."""
    count = 0
    for deed in state.group(square):
        count += deed.owner == collector or deed.square == square
    return count


def _count(game: Game, rent: Rent, collector: int) -> Flow[int]:
    owned = held_with(game.state, collector, rent.square)
    return game.number(
        rent.payer, f"{game.board.squares[rent.square].kind} count", owned, 1, len(group_of(rent.square))
    )


def _utility_rent(game: Game, rent: Rent, collector: int, by_card: int | None) -> Flow[None]:
    """A landing with no roll behind it, as after a card played by hand, takes a fresh throw too."""
    total = game.chain.total
    if by_card or total is None:
        total = yield from roll.throw_for_rent(game, rent.payer)
    count = 0 if by_card else (yield from _count(game, rent, collector))
    usual = by_card or game.board.squares[rent.square].rents[count - 1]
    times = yield from game.number(rent.payer, "utility multiplier", usual)
    game.reckon(rent, "throw", total, "A4")
    if by_card:
        game.reckon(rent, "card", total * times, "A5", times, "multiplied")
    else:
        game.reckon(rent, "utilities", total * times, "A4", count, "multiplied")
