"""A8 and G23: when an order would take the last houses or hotels, rivals may have them auctioned singly."""

from typing import Literal

from domain.kernel import Flow, Option, Pass, Question, Told, phrase
from domain.kernel.words import listed
from domain.monopoly.hooks import Game
from domain.monopoly.hooks.contexts import BuildingOrder
from domain.monopoly.model.board import HOTEL
from domain.monopoly.model.commands import Build
from domain.monopoly.model.words import supply
from domain.monopoly.pipelines import auction, bidding, building

Piece = Literal["house", "hotel"]


def contest(game: Game, order: BuildingOrder) -> Flow[bool]:
    """Whether anyone contested the order, which has then been dealt with here."""
    lots = _last_pieces(game, order)
    if not lots:
        return False
    questions = [
        each for seat in game.state.others(order.seat) if (each := _question(game, order, seat, lots))
    ]
    answers = yield from game.ask_all(questions)
    rivals = {
        seat: answer.squares[0] for seat, answer in sorted(answers.items()) if isinstance(answer, Build)
    }
    if not rivals:
        return False
    lots = {
        piece: count
        for piece, count in lots.items()
        if piece in [_piece(game, each) for each in rivals.values()]
    }
    yield from _fill(game, order, lots, rivals)
    return True


def _fill(game: Game, order: BuildingOrder, lots: dict[Piece, int], rivals: dict[int, int]) -> Flow[None]:
    """Go through the order a building at a time. The rivals bid on even when its maker no longer can."""
    pending = list(order.squares)
    while pending:
        own = building.possible(game, order.seat, pending[:1], order.source)
        piece = _piece(game, pending[0]) if own else max(lots, key=lots.__getitem__)
        if own and piece not in lots:
            winner = order.seat if (yield from building.deliver(game, own)) else None
        elif lots[piece]:
            lots[piece] -= 1
            orders = _rival_orders(game, order.source, piece, rivals) | ({order.seat: own} if own else {})
            winner = yield from _auction(game, order.seat, piece, orders)
        else:
            return
        if winner is None:
            return
        if winner == order.seat:
            pending.pop(0)


def _last_pieces(game: Game, order: BuildingOrder) -> dict[Piece, int]:
    """How many the order has of each piece that it would run out, those freed by its own hotels included."""
    assert order.stock
    if min(order.stock.houses, order.stock.hotels) > len(order.squares):
        return {}
    left: dict[Piece, int] = {"house": order.stock.houses, "hotel": order.stock.hotels}
    pieces = [
        _piece(game, square, order.squares[:at].count(square)) for at, square in enumerate(order.squares)
    ]
    emptied = []
    for piece in pieces:
        left[piece] -= 1
        if not left[piece]:
            emptied.append(piece)
        if piece == "hotel" and order.source == "bank":
            left["house"] += HOTEL - 1
    return {piece: pieces.count(piece) for piece in left if piece in emptied}


def _piece(game: Game, square: int, added: int = 0) -> Piece:
    return "hotel" if game.state.deed(square).buildings + added == HOTEL - 1 else "house"


def _sites(game: Game, seat: int, source: str, piece: Piece) -> list[BuildingOrder]:
    streets = [deed.square for deed in game.state.deeds_of(seat) if _piece(game, deed.square) == piece]
    return [order for square in streets if (order := building.possible(game, seat, [square], source))]


def _question(game: Game, order: BuildingOrder, seat: int, lots: dict[Piece, int]) -> Question | None:
    source: Literal["bank", "hoard"] = "bank" if order.source == "bank" else "hoard"
    options = [
        Option(
            game.phrase(
                "shortage.compete", "Bid for a {piece} on {square}", piece=piece, square=site.squares[0]
            ),
            Build(site.squares, source),
        )
        for piece in lots
        for site in _sites(game, seat, source, piece)
    ]
    wanted = listed(f"{piece}s" for piece in lots)
    text = game.phrase(
        "shortage.question",
        "{seat} wants the {source}'s last {pieces}. Do you?",
        seat=order.seat,
        source=Told(source, supply(source)),
        pieces=Told(tuple(lots), wanted),
    )
    options = options and [*options, Option(phrase("no", "No"), Pass())]
    return Question(seat, "shortage", text, options, Pass(), rule="A8", about=order.seat) if options else None


def _rival_orders(game: Game, source: str, piece: Piece, rivals: dict[int, int]) -> dict[int, BuildingOrder]:
    """Each rival builds on the street they named while that is legal, then on their lowest legal one."""
    return {
        seat: next((site for site in sites if site.squares == (wish,)), sites[0])
        for seat, wish in rivals.items()
        if (sites := _sites(game, seat, source, piece))
    }


def _auction(game: Game, maker: int, piece: Piece, orders: dict[int, BuildingOrder]) -> Flow[int | None]:
    if not orders:
        return None
    lot = bidding.Lot(
        piece,
        None,
        {seat: game.board[order.squares[0]].house_cost for seat, order in orders.items()},
        lambda seat, bid: building.bill(game, orders[seat], bid),
        sites=tuple(order.squares[0] for order in orders.values()),
    )
    sale = yield from auction.run(game, lot, after=maker)
    if sale is None:
        return None
    winner, bid = sale
    if winner == maker or (yield from building.licensed(game, orders[winner])):
        yield from building.deliver(game, orders[winner], bid)
    return winner
