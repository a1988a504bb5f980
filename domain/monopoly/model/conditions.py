"""Other ways to win: clauses about a player's position, and yes-or-no questions about a set of them."""

from collections.abc import Callable, Sequence
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from domain.kernel import Invalid, Names
from domain.kernel.words import listed
from domain.monopoly.model import board
from domain.monopoly.model.board import COLOURS, GROUPS, SeatNumber, SquareNumber
from domain.monopoly.model.state import State
from domain.monopoly.model.words import counted, money, name, worded

Kind = Literal[
    "cash",
    "properties",
    "railroads",
    "colours",
    "groups",
    "houses",
    "hotels",
    "mortgaged",
    "zaps",
    "owns",
    "at",
]
Count = Annotated[int, Meta(ge=0, le=board.MOST_DOLLARS)]


class Measure(msgspec.Struct, frozen=True):
    low: int
    high: int
    noun: str
    count: Callable[[State, int], int]


def _colours(state: State, seat: int, whole: bool) -> int:
    return sum(
        (all if whole else any)(state.owner(square) == seat for square in GROUPS[each]) for each in COLOURS
    )


MEASURES: dict[Kind, Measure] = {
    "cash": Measure(2500, 10_000, "in cash", lambda state, seat: state.players[seat].cash),
    "properties": Measure(6, 20, "properties", lambda state, seat: len(state.deeds_of(seat))),
    "railroads": Measure(
        2, 4, "railroads", lambda state, seat: [*map(state.owner, board.RAILROADS)].count(seat)
    ),
    "colours": Measure(
        4, 8, "colours with a street owned", lambda state, seat: _colours(state, seat, whole=False)
    ),
    "groups": Measure(1, 4, "complete colour groups", lambda state, seat: _colours(state, seat, whole=True)),
    "houses": Measure(4, 16, "houses", lambda state, seat: state.buildings_of(seat).houses),
    "hotels": Measure(1, 6, "hotels", lambda state, seat: state.buildings_of(seat).hotels),
    "mortgaged": Measure(
        3, 10, "mortgaged deeds", lambda state, seat: sum(d.mortgaged for d in state.deeds_of(seat))
    ),
    "zaps": Measure(2, 5, "Zaps", lambda state, seat: state.players[seat].zaps),
}


class Clause(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """At least `number` of a kind; or `owns` two `squares`; or stands `at` the one in `squares`."""

    kind: Kind
    number: Count | None = None
    squares: Annotated[tuple[SquareNumber, ...], Meta(max_length=2)] = ()

    def check(self) -> None:
        if measure := MEASURES.get(self.kind):
            valid = (
                not self.squares and self.number is not None and measure.low <= self.number <= measure.high
            )
            need = f"a `number` from {measure.low} to {measure.high}"
        elif self.kind == "owns":
            named = {square for square in self.squares if square in (*board.STREETS, *board.RAILROADS)}
            valid, need = (
                self.number is None and len(named) == 2,
                "two `squares` that are streets or railroads",
            )
        else:
            valid = self.number is None and len(self.squares) == 1 and board.GO_TO_JAIL not in self.squares
            need = "one entry in `squares`, other than Go To Jail"
        if not valid:
            raise Invalid(f"A clause of kind `{self.kind}` needs {need}, and nothing else.", rule="schizoid")

    def met_by(self, state: State, seat: int) -> bool:
        if self.kind == "owns":
            return all(state.owner(square) == seat for square in self.squares)
        if self.kind == "at":
            return state.players[seat].position in self.squares
        return MEASURES[self.kind].count(state, seat) >= (self.number or 0)

    def tell(self, names: Names) -> str:
        if self.kind in ("owns", "at"):
            squares = listed(name(names, square) for square in self.squares)
            return f"{'owning' if self.kind == 'owns' else 'standing on'} {squares}"
        number = self.number or 0
        noun = worded(names, MEASURES[self.kind].noun).removesuffix("s" if number == 1 else "")
        return f"having at least {money(names, number) if self.kind == 'cash' else number} {noun}"


Condition = Annotated[tuple[Clause, ...], Meta(max_length=3)]


def check_condition(condition: Sequence[Clause]) -> None:
    kinds = [clause.kind for clause in condition]
    if not kinds or len(set(kinds)) < len(kinds) or kinds == ["at"]:
        raise Invalid(
            "A condition is one to three clauses of different kinds, and never `at` alone.", rule="schizoid"
        )
    for clause in condition:
        clause.check()


def tell_condition(names: Names, condition: Sequence[Clause]) -> str:
    return listed(clause.tell(names) for clause in condition)


class Probe(msgspec.Struct, frozen=True, tag_field="ask", forbid_unknown_fields=True):
    def check(self, state: State) -> None:
        """Refuse a question that could not be answered."""

    def holds(self, state: State, condition: Sequence[Clause]) -> bool:
        raise NotImplementedError

    def tell(self, names: Names) -> str:
        raise NotImplementedError


class UsesKind(Probe, frozen=True, tag="uses_kind"):
    """Is this kind used, with a number of at least `at_least`?"""

    kind: Kind
    at_least: Count = 0

    def holds(self, state: State, condition: Sequence[Clause]) -> bool:
        return any(each.kind == self.kind and (each.number or 0) >= self.at_least for each in condition)

    def tell(self, names: Names) -> str:
        threshold = f", with a number of at least {self.at_least:,}" if self.at_least else ""
        return f"Does the condition have a clause about '{worded(names, self.kind)}'{threshold}?"


class NamesSquare(Probe, frozen=True, tag="names_square"):
    """Is this square named?"""

    square: SquareNumber

    def holds(self, state: State, condition: Sequence[Clause]) -> bool:
        return any(self.square in each.squares for each in condition)

    def tell(self, names: Names) -> str:
        return f"Does the condition name {name(names, self.square)}?"


class HasClauses(Probe, frozen=True, tag="has_clauses"):
    """Are there exactly so many clauses?"""

    number: Annotated[int, Meta(ge=1, le=3)]

    def holds(self, state: State, condition: Sequence[Clause]) -> bool:
        return len(condition) == self.number

    def tell(self, names: Names) -> str:
        return f"Does the condition have exactly {counted(self.number, 'clause')}?"


class MeetsClauses(Probe, frozen=True, tag="meets_clauses"):
    """Does this player now meet at least so many clauses?"""

    seat: SeatNumber
    number: Annotated[int, Meta(ge=1, le=3)]

    def check(self, state: State) -> None:
        state.check_seat(self.seat)

    def holds(self, state: State, condition: Sequence[Clause]) -> bool:
        return sum(each.met_by(state, self.seat) for each in condition) >= self.number

    def tell(self, names: Names) -> str:
        return f"Does {names[self.seat]} now meet at least {counted(self.number, 'clause')} of the condition?"


class IsExactly(Probe, frozen=True, tag="is_exactly"):
    """Is the condition exactly this?"""

    condition: Condition

    def check(self, state: State) -> None:
        check_condition(self.condition)

    def holds(self, state: State, condition: Sequence[Clause]) -> bool:
        def essence(clauses: Sequence[Clause]) -> set[object]:
            return {(each.kind, each.number, frozenset(each.squares)) for each in clauses}

        return essence(condition) == essence(self.condition)

    def tell(self, names: Names) -> str:
        return f"Is the condition exactly this: {tell_condition(names, self.condition)}?"


ConditionProbe = UsesKind | NamesSquare | HasClauses | MeetsClauses | IsExactly
