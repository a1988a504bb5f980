"""Yes-or-no questions about a condition, which the server can answer."""

from collections.abc import Sequence
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from domain.kernel import Names, since
from domain.monopoly.model.board import SeatNumber, SquareNumber
from domain.monopoly.model.conditions import (
    FIRST_MOST_CLAUSES,
    MOST_CLAUSES,
    Clause,
    Condition,
    Count,
    KindOfClause,
    alternatives,
    check_condition,
    needs_version_2,
    tell_condition,
)
from domain.monopoly.model.schemas import narrower_in_version_1
from domain.monopoly.model.state import State
from domain.monopoly.model.words import counted, name, worded

ClauseCount = Annotated[int, Meta(ge=1, le=MOST_CLAUSES), narrower_in_version_1(maximum=FIRST_MOST_CLAUSES)]
Word = Literal["or", "not", "at_most"]


class Probe(msgspec.Struct, frozen=True, tag_field="ask", forbid_unknown_fields=True):
    def check(self, state: State) -> None:
        """Refuse a question that could not be answered."""
        needs_version_2(self.is_new() and not state.rules.conditions_in_full)

    def is_new(self) -> bool:
        """Whether it asks about something that version 1's conditions cannot have."""
        return False

    def holds(self, state: State, condition: Sequence[Clause]) -> bool:
        raise NotImplementedError

    def tell(self, names: Names) -> str:
        raise NotImplementedError


class UsesKind(Probe, frozen=True, tag="uses_kind"):
    """Is this kind used, with a number of at least `at_least`?"""

    kind: KindOfClause
    at_least: Count = 0

    def is_new(self) -> bool:
        return self.kind == "in_jail"

    def holds(self, state: State, condition: Sequence[Clause]) -> bool:
        return any(each.kind == self.kind and (each.number or 0) >= self.at_least for each in condition)

    def tell(self, names: Names) -> str:
        threshold = f", with a number of at least {self.at_least:,}" if self.at_least else ""
        return f"Does the condition have a clause about '{worded(names, self.kind)}'{threshold}?"


class UsesWord(Probe, frozen=True, tag="uses_word"):
    """Does any clause have this word?"""

    word: Annotated[Word, since(2)]

    def is_new(self) -> bool:
        return True

    def holds(self, state: State, condition: Sequence[Clause]) -> bool:
        return any(self.word in msgspec.to_builtins(clause) for clause in condition)

    def tell(self, names: Names) -> str:
        return f"Does the condition use '{self.word.replace('_', ' ')}'?"


class NamesSquare(Probe, frozen=True, tag="names_square"):
    """Is this square named?"""

    square: SquareNumber

    def holds(self, state: State, condition: Sequence[Clause]) -> bool:
        return any(self.square in each.squares for each in condition)

    def tell(self, names: Names) -> str:
        return f"Does the condition name {name(names, self.square)}?"


class HasClauses(Probe, frozen=True, tag="has_clauses"):
    """Are there exactly so many clauses?"""

    number: ClauseCount

    def is_new(self) -> bool:
        return self.number > FIRST_MOST_CLAUSES

    def holds(self, state: State, condition: Sequence[Clause]) -> bool:
        return len(condition) == self.number

    def tell(self, names: Names) -> str:
        return f"Does the condition have exactly {counted(self.number, 'clause')}?"


class MeetsClauses(Probe, frozen=True, tag="meets_clauses"):
    """Does this player now meet at least so many clauses?"""

    seat: SeatNumber
    number: ClauseCount

    def is_new(self) -> bool:
        return self.number > FIRST_MOST_CLAUSES

    def check(self, state: State) -> None:
        Probe.check(self, state)
        state.check_seat(self.seat)

    def holds(self, state: State, condition: Sequence[Clause]) -> bool:
        return sum(each.met_by(state, self.seat) for each in condition) >= self.number

    def tell(self, names: Names) -> str:
        return f"Does {names[self.seat]} now meet at least {counted(self.number, 'clause')} of the condition?"


class IsExactly(Probe, frozen=True, tag="is_exactly"):
    """Is the condition exactly this?"""

    condition: Condition

    def check(self, state: State) -> None:
        check_condition(state, self.condition)

    def holds(self, state: State, condition: Sequence[Clause]) -> bool:
        def essence(clauses: Sequence[Clause]) -> set[object]:
            return {frozenset(map(Clause.meaning, each)) for each in alternatives(clauses)}

        return essence(condition) == essence(self.condition)

    def tell(self, names: Names) -> str:
        return f"Is the condition exactly this: {tell_condition(names, self.condition)}?"


ConditionProbe = UsesKind | NamesSquare | HasClauses | MeetsClauses | IsExactly | UsesWord
