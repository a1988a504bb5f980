"""A8: where buildings may stand, and the evenness that buying and selling both keep."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import msgspec

from domain.kernel import Flow, Illegal, Phrase
from domain.monopoly.hooks import Game, Hooks, Power
from domain.monopoly.hooks.contexts import Fault
from domain.monopoly.model.board import GROUP_AT, GROUPS, HOTEL, Board, group_of

Levels = dict[int, int]
"""The building level of each street that the player owns in the groups concerned."""


class Plan(msgspec.Struct, frozen=True):
    """An order worked through one building at a time, and the `levels` that it leaves.

    `squares` keeps the order's own sequence where that is even, and otherwise finds one that is.
    """

    squares: tuple[int, ...]
    levels: Mapping[int, int]
    faults: Sequence[Fault]


def plan(game: Game, seat: int, squares: tuple[int, ...], change: int) -> Plan:
    """`change` is 1 to build, or -1 to sell."""
    levels = {
        deed.square: deed.buildings
        for square in squares
        for deed in game.state.group(square)
        if deed.owner == seat
    }
    return _plan(game.board, tuple(levels.items()), seat, squares, change)


@lru_cache(maxsize=4096)
def _plan(
    board: Board, before: tuple[tuple[int, int], ...], seat: int, squares: tuple[int, ...], change: int
) -> Plan:
    """The same few orders are listed, checked and carried out again and again."""
    levels, left = dict(before), list(squares)
    done: list[int] = []
    uneven: list[Fault] = []
    while left:
        square = next((each for each in left if _behind(levels, each, change) is None), left[0])
        _check_room(board, levels, square, change)
        if not uneven and (first := _behind(levels, square, change)) is not None:
            detail = _out_of_turn(board, first, square, change)
            uneven.append(Fault("uneven", seat, GROUP_AT[square], levels[square], detail))
        levels[square] += change
        left.remove(square)
        done.append(square)
    incomplete = _incomplete(board, levels, seat, done) if change > 0 else []
    return Plan(tuple(done), levels, (*reversed(incomplete), *uneven))


def _out_of_turn(board: Board, first: int, square: int, change: int) -> Phrase:
    if change > 0:
        return board.phrase(
            "build.uneven",
            "{first:square} needs a building before {square} gets another.",
            first=first,
            square=square,
        )
    return board.phrase(
        "sell.uneven",
        "{first:square} must lose a building before {square} loses another.",
        first=first,
        square=square,
    )


def _behind(levels: Levels, square: int, change: int) -> int | None:
    """A street of the same group whose turn comes first."""
    for each in group_of(square):
        if each in levels and levels[each] * change < levels[square] * change:
            return each
    return None


def _check_room(board: Board, levels: Levels, square: int, change: int) -> None:
    if levels[square] + change > HOTEL:
        raise Illegal(
            board.phrase("build.has_a_hotel", "{square} cannot take more than a hotel.", square=square),
            rule="A8",
        )
    if levels[square] + change < 0:
        raise Illegal(
            board.phrase("sell.too_many", "{square} does not have so many buildings.", square=square),
            rule="A9",
        )


def _incomplete(board: Board, levels: Levels, seat: int, built: Sequence[int]) -> list[Fault]:
    faults = []
    for group in dict.fromkeys(GROUP_AT[square] for square in built):
        if any(square not in levels for square in GROUPS[group]):
            tallest = max(levels[square] for square in GROUPS[group] if square in built)
            detail = board.phrase(
                "build.incomplete_group", "Building needs every street of the {group} group.", group=group
            )
            faults.append(Fault("incomplete", seat, group, tallest, detail))
    return faults


def allows(game: Game, seat: int, square: int, change: int) -> bool:
    """Whether the layout allows one building more, or fewer, on a street of the player's."""
    if not 0 <= game.state.deed(square).buildings + change <= HOTEL:
        return False
    faults = plan(game, seat, (square,), change).faults
    return not faults or all(excusing(game, fault) for fault in faults)


def excusing(game: Game, fault: Fault) -> list[Power]:
    return [power for power in game.listeners[Hooks.excuses] if power.excuses(game, fault)]


def check_excused(game: Game, faults: Sequence[Fault], rule: str) -> None:
    for fault in faults:
        if not excusing(game, fault):
            raise Illegal(fault.detail, rule=rule)


def excuse(game: Game, faults: Sequence[Fault], squares: tuple[int, ...]) -> Flow[bool]:
    """Use the powers that the layout needs, each once. Whether they all took effect."""
    for fault in {fault.kind: fault for fault in faults}.values():
        powers = excusing(game, fault)
        if not powers or not (yield from powers[0].excuse(game, faults, squares)):
            return False
    return True
