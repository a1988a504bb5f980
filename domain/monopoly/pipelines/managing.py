"""To manage is to build, sell, mortgage, unmortgage or trade (G14)."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from domain.kernel import Command, Flow, Option, Preview, Prompt
from domain.monopoly.hooks import Game, Hooks
from domain.monopoly.model.board import GROUP_AT, HOTEL, STREETS, Board
from domain.monopoly.model.commands import Build, Mortgage, OfferTrade, Sell, Unmortgage
from domain.monopoly.model.schemas import buildings_among
from domain.monopoly.model.state import Deed
from domain.monopoly.pipelines import building, layout, mortgage, selling, trade, trade_terms

COMMANDS = frozenset({Build, Sell, Mortgage, Unmortgage, OfferTrade})


def check(game: Game, seat: int, command: Command, *, for_debt: bool = False) -> None:
    # Not `match`: this runs for every listed option, and a failed `isinstance` is slow on a struct.
    if type(command) is Mortgage:
        mortgage.check_mortgage(game, seat, command.square, for_debt=for_debt)
    elif type(command) is Unmortgage:
        mortgage.check_unmortgage(game, seat, command.square)
    elif type(command) is Build:
        building.check(game, seat, command)
    elif type(command) is Sell:
        selling.check(game, seat, command)
    elif type(command) is OfferTrade:
        trade_terms.check_proposal(game, seat, command.transfers)


def preview(game: Game, seat: int, command: Command) -> Preview | None:
    if type(command) is Build:
        return building.preview(game, seat, command)
    return selling.preview(game, seat, command) if type(command) is Sell else None


def carry_out(game: Game, seat: int, command: Command, *, for_debt: bool = False) -> Flow[None]:
    if type(command) is Mortgage:
        yield from mortgage.mortgage(game, seat, command.square, for_debt=for_debt)
    elif type(command) is Unmortgage:
        yield from mortgage.unmortgage(game, seat, command.square)
        yield from game.settled()
    elif type(command) is Build:
        yield from building.build(game, seat, command)
    elif type(command) is Sell:
        yield from selling.sell(game, seat, command, for_debt=for_debt)
    elif type(command) is OfferTrade:
        yield from trade.propose(game, seat, command)


def options(game: Game, prompt: Prompt) -> Iterator[Option]:
    """Every reply lists these, so those that plainly cannot apply are not made only to be refused."""
    seat, deeds = prompt.seat, game.state.deeds_of(prompt.seat)
    yield from _ways_to_build(game, seat, deeds)
    for deed in deeds:
        if deed.mortgaged:
            yield _lifting(game.board, deed.square, mortgage.cost_of_lifting(game, seat, deed.square))
    yield from ways_to_raise_cash(game, seat)
    yield from trade_terms.sample_offer(game, prompt)


def _ways_to_build(game: Game, seat: int, deeds: Sequence[Deed]) -> Iterator[Option]:
    """Not even a power builds on a lone street."""
    colours = [GROUP_AT[deed.square] for deed in deeds if deed.square in STREETS]
    streets = tuple([deed.square for deed in deeds if colours.count(GROUP_AT[deed.square]) > 1])
    for square in streets:
        if layout.allows(game, seat, square, 1):
            piece = "hotel" if game.state.deed(square).buildings == HOTEL - 1 else "house"
            schema = buildings_among(streets)
            yield Option(
                game.phrase(
                    "build.from_bank",
                    "Build a {piece} on {square} for {amount}",
                    piece=piece,
                    square=square,
                    amount=game.board[square].house_cost,
                ),
                Build((square,)),
                schema,
            )
            if game.listeners[Hooks.supply] and (order := building.possible(game, seat, [square], "hoard")):
                yield Option(
                    game.phrase(
                        "build.from_hoard",
                        "Build a {piece} on {square} for {amount} from the hoard",
                        piece=piece,
                        square=square,
                        amount=building.bill(game, order).amount,
                    ),
                    Build((square,), "hoard"),
                    schema,
                )


def ways_to_raise_cash(game: Game, seat: int) -> Iterator[Option]:
    deeds = game.state.deeds_of(seat)
    built = tuple([deed.square for deed in deeds if deed.buildings])
    for square in built:
        if layout.allows(game, seat, square, -1):
            yield Option(selling.label(game, seat, square), Sell((square,)), buildings_among(built))
    built_groups = {GROUP_AT[square] for square in built}
    for deed in deeds:
        if not deed.mortgaged and GROUP_AT[deed.square] not in built_groups:
            yield _mortgaging(game.board, deed.square)


@lru_cache(maxsize=4096)
def _mortgaging(board: Board, square: int) -> Option:
    return Option(
        board.phrase(
            "mortgage.take", "Mortgage {square} for {amount}", square=square, amount=board[square].mortgage
        ),
        Mortgage(square),
    )


@lru_cache(maxsize=4096)
def _lifting(board: Board, square: int, cost: int) -> Option:
    return Option(
        board.phrase("mortgage.repay", "Unmortgage {square} for {amount}", square=square, amount=cost),
        Unmortgage(square),
    )
