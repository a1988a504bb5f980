"""Small pieces of the sentences that events and prompts share."""

from collections import Counter
from collections.abc import Sequence

from domain.kernel import Names
from domain.kernel.words import listed, spoken
from domain.monopoly.model.board import Board
from domain.monopoly.model.commands import Transfer
from domain.monopoly.model.editions import US


class Wording(list[str]):
    """The seats' names, with the board in whose words this game is told."""

    def __init__(self, names: Names, board: Board) -> None:
        super().__init__(names)
        self.board = board


def board_of(names: Names) -> Board:
    """A plain list of names is told on the American board."""
    return names.board if isinstance(names, Wording) else US


def name(names: Names, square: int) -> str:
    return board_of(names).name(square)


def money(names: Names, amount: int) -> str:
    return board_of(names).money(amount)


def worded(names: Names, text: str) -> str:
    return board_of(names).worded(text)


def who(names: Names, seat: int | None) -> str:
    return "the Bank" if seat is None else names[seat]


def supply(source: str) -> str:
    return "Bank" if source == "bank" else source


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"


def buildings_on(names: Names, squares: Sequence[int]) -> str:
    return listed(
        f"{counted(count, 'building')} on {name(names, square)}" for square, count in Counter(squares).items()
    )


def terms(names: Names, transfers: Sequence[Transfer]) -> str:
    return "; ".join(
        f"{names[each.giver]} gives {names[each.taker]} {_goods(names, each)}" for each in transfers
    )


def _goods(names: Names, transfer: Transfer) -> str:
    cards = transfer.jail_cards if isinstance(transfer.jail_cards, int) else len(transfer.jail_cards)
    return listed(
        [
            *([money(names, transfer.cash)] if transfer.cash else []),
            *(name(names, square) for square in transfer.squares),
            *([counted(cards, worded(names, "Jail card"))] if cards else []),
            *map(spoken, transfer.powers),
        ]
    )
