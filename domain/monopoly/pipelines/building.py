"""A8 and G23: buying buildings."""

from collections.abc import Sequence

from domain.kernel import Flow, Illegal, Preview, Refusal, Told, phrase
from domain.monopoly.hooks import Game, Hooks
from domain.monopoly.hooks.contexts import BuildingOrder, Decision, Payment
from domain.monopoly.model.board import GROUP_AT, HOTEL
from domain.monopoly.model.commands import Build
from domain.monopoly.model.events.money import DealFellThrough
from domain.monopoly.model.events.property import Built
from domain.monopoly.model.state import Stock
from domain.monopoly.model.words import buildings_on, counted, supply
from domain.monopoly.pipelines import layout, mortgage, payment, shortage


def check(game: Game, seat: int, command: Build) -> BuildingOrder:
    """The order that a command stands for, if it is legal and can be paid for."""
    for square in dict.fromkeys(command.squares):
        _check_street(game, seat, square)
    plan = layout.plan(game, seat, command.squares, 1)
    layout.check_excused(game, plan.faults, "A8")
    uneven = plan.faults and any(fault.kind == "uneven" for fault in plan.faults)
    squares = command.squares if uneven else plan.squares
    order = _stocked(game, BuildingOrder(seat, squares, command.source, faults=plan.faults))
    if not payment.can_pay(game, cost := bill(game, order)):
        raise Illegal(
            game.phrase(
                "build.too_dear",
                "That costs {amount}; you have {cash:amount}.",
                amount=cost.amount,
                cash=game.players[seat].cash,
            ),
            rule="A8",
        )
    return order


def possible(game: Game, seat: int, squares: Sequence[int], source: str) -> BuildingOrder | None:
    try:
        return check(game, seat, Build(tuple(squares), "bank" if source == "bank" else "hoard"))
    except Refusal:
        return None


def _check_street(game: Game, seat: int, square: int) -> None:
    if game.board[square].kind != "street":
        raise Illegal(
            game.phrase(
                "build.not_a_street", "Only streets can be built on, and {square} is not one.", square=square
            ),
            rule="A8",
        )
    mortgage.own_deed(game, seat, square, "A8")
    for deed in game.state.group(square):
        if deed.mortgaged and deed.owner == seat:
            raise Illegal(
                game.phrase(
                    "build.group_mortgaged",
                    "{square} is mortgaged, so its group cannot be built on.",
                    square=deed.square,
                ),
                rule="A8",
            )
    if game.rules.selling_bars_rebuilding and (seat, GROUP_AT[square]) in game.state.turn.sold_in:
        raise Illegal(
            phrase(
                "build.sold_this_turn",
                "You have sold in that group, so cannot build there until a new turn begins.",
            ),
            rule="G23",
        )


def _stocked(game: Game, order: BuildingOrder) -> BuildingOrder:
    order.pieces = _pieces_needed(game, order)
    if order.source == "bank":
        order.stock = game.state.bank
    else:
        game.query(Hooks.supply, order)
    if order.stock is None:
        raise Illegal(
            phrase("build.no_source", "There is no {source} to buy from just now.", source=order.source),
            rule="G23",
        )
    if not order.stock.covers(order.pieces):
        raise Illegal(
            phrase(
                "build.short_supply",
                "The {source} has only {houses:count} and {hotels:count}.",
                source=Told(order.source, supply(order.source)),
                houses=order.stock.houses,
                hotels=order.stock.hotels,
            ),
            rule="A8",
        )
    return order


def _pieces_needed(game: Game, order: BuildingOrder) -> Stock:
    """The most that must be taken from the source at once. A hotel's four houses return to the Bank."""
    levels = {square: game.state.deed(square).buildings for square in order.squares}
    needed, houses = Stock(), 0
    for square in order.squares:
        levels[square] += 1
        if levels[square] == HOTEL:
            needed.hotels += 1
            houses -= 4 * (order.source == "bank")
        else:
            houses += 1
            # With none in the Bank, rivals could not be asked: freed houses wait for the next order.
            needed.houses = max(needed.houses, houses, 1)
    return needed


def bill(game: Game, order: BuildingOrder, bid: int | None = None) -> Payment:
    cost = sum([game.board[square].house_cost for square in order.squares]) if bid is None else bid
    due = Payment(order.seat, order.seller, "building", "A8", "voluntary", built=order.squares, amount=cost)
    if bid is not None:
        due.reason, due.terms = "auction", "binding"
    if order.supplier and order.markup != 1:
        due.change("multiplied", cost * order.markup, order.supplier.id)
    return due


def preview(game: Game, seat: int, command: Build) -> Preview:
    order = check(game, seat, command)
    cost = game.board.money(payment.estimate(game, bill(game, order)).amount)
    source = " from the hoard" * (order.source != "bank")
    label = f"Buy {counted(len(order.squares), 'building')}{source} for {cost}"
    return Preview(label, f"You get {buildings_on(game.names, order.squares)}.")


def build(game: Game, seat: int, command: Build) -> Flow[None]:
    wanted = check(game, seat, command)
    powered = bool(wanted.supplier or wanted.faults)
    if not (yield from game.declare(Decision(seat, "build", squares=wanted.squares, shielded=powered))):
        return
    yield from game.step(Hooks.on_order, wanted)
    undisturbed = not (game.listeners[Hooks.on_decision] or game.listeners[Hooks.on_order])
    order = wanted if undisturbed else possible(game, seat, wanted.squares, wanted.source)
    if order is None:
        game.emit(DealFellThrough(seat, rule="G23"))
    elif (yield from licensed(game, order)):
        if not (yield from shortage.contest(game, order)):
            yield from deliver(game, order)
        yield from game.settled()


def licensed(game: Game, order: BuildingOrder) -> Flow[bool]:
    """Use the powers that the order needs. A Zap on any of them fails it."""
    if not (yield from layout.excuse(game, order.faults, order.squares)):
        return False
    if order.supplier is None:
        return True
    return (yield from order.supplier.use(game, seat=order.seat, squares=order.squares))


def deliver(game: Game, order: BuildingOrder, bid: int | None = None) -> Flow[bool]:
    if not (yield from payment.pay(game, bill(game, order, bid))):
        return False
    # Raising the money for a winning bid may have cost the winner the very street.
    if bid is not None and not _still_fits(game, order):
        return False
    game.query(Hooks.on_delivery, order)
    game.emit(Built(order.seat, order.squares, rule="A8"))
    return True


def _still_fits(game: Game, order: BuildingOrder) -> bool:
    deed = game.state.deed(order.squares[0])
    if deed.owner != order.seat or deed.mortgaged or _pieces_needed(game, order) != order.pieces:
        return False
    return order.stock is not None and order.stock.covers(order.pieces)
