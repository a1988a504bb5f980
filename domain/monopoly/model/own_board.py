"""The option `board`: one of the editions, or a table's own names and currency on top of one."""

import unicodedata
from functools import lru_cache
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from domain.kernel import Invalid, phrase
from domain.kernel.typed import typed
from domain.kernel.words import is_control
from domain.monopoly.model.board import PROPERTIES, SIZE, Board
from domain.monopoly.model.editions import renamed
from domain.monopoly.model.rules import Rules

Edition = Literal["us", "us-2008", "uk"]
_SQUARES = {str(square): square for square in range(SIZE)}


class OwnBoard(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """An edition with any squares renamed, and any currency sign."""

    base: Annotated[Edition, Meta(description="The edition to start from.")] = "us"
    names: Annotated[
        dict[str, Annotated[str, Meta(min_length=1, max_length=40), typed("A square's name", "Square {}")]],
        Meta(max_length=SIZE, description="New names, by the square's number from `0` to `39`."),
    ] = {}
    currency: Annotated[
        Annotated[str, Meta(min_length=1, max_length=4)] | None,
        Meta(description="The sign that is written before each sum."),
    ] = None


def board_named(rules: Rules, choice: Edition | OwnBoard) -> Board:
    if isinstance(choice, str):
        return rules.boards[choice]
    return _own(rules.boards[choice.base], tuple(choice.names.items()), choice.currency)


@lru_cache(maxsize=256)
def _own(base: Board, names: tuple[tuple[str, str], ...], currency: str | None) -> Board:
    return renamed(base, {_SQUARES[key]: name.strip() for key, name in names if key in _SQUARES}, currency)


def check_board(rules: Rules, choice: Edition | OwnBoard) -> None:
    """Refuse words that would let a sentence mislead: about a sum, or about which deed is meant."""
    if isinstance(choice, str):
        return
    for square, name in choice.names.items():
        if square not in _SQUARES:
            raise Invalid(
                phrase(
                    "board.unknown_square",
                    "`board.names` goes by a square's number, from 0 to {last}, and not {given:quoted}.",
                    last=SIZE - 1,
                    given=square,
                )
            )
        if not _legible(name):
            raise Invalid(
                phrase(
                    "board.bad_name",
                    "The name of square {square:number} must be one line, with something to see.",
                    square=square,
                )
            )
    if (sign := choice.currency) and (
        not _legible(sign) or any(each.isnumeric() or each == "-" for each in sign)
    ):
        raise Invalid(
            phrase(
                "board.bad_currency",
                "`board.currency` must be a sign that can be seen, with no digit or minus in it.",
            )
        )
    board, seen = board_named(rules, choice), dict[str, int]()
    for deed in PROPERTIES:
        if (twin := seen.setdefault(_as_read(board.name(deed)), deed)) != deed:
            raise Invalid(
                phrase(
                    "board.same_name",
                    "The deeds of squares {first} and {second} would both be called {name:quoted}.",
                    first=twin,
                    second=deed,
                    name=board.name(deed),
                )
            )


def _legible(text: str) -> bool:
    return bool(_as_read(text)) and not any(map(is_control, text))


def _as_read(text: str) -> str:
    visible = (
        each for each in unicodedata.normalize("NFKC", text) if unicodedata.category(each)[0] not in "CZ"
    )
    return "".join(visible).casefold()
