"""Other ways to win: clauses about a player's position, joined by "and" and "or"."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Annotated, Literal, get_args

import msgspec
from msgspec import Meta

from domain.kernel import Invalid, Names, Phrase, phrase, since
from domain.kernel.words import listed
from domain.monopoly.model import board
from domain.monopoly.model.board import COLOURS, GROUPS, SquareNumber
from domain.monopoly.model.schemas import narrower_in_version_1
from domain.monopoly.model.state import State
from domain.monopoly.model.words import money, name, worded

FirstKind = Literal[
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
Kind = Literal[FirstKind, "in_jail"]
KindOfClause = Annotated[Kind, narrower_in_version_1(enum=list(get_args(FirstKind)))]
Count = Annotated[int, Meta(ge=0, le=board.MOST_DOLLARS)]
MOST_CLAUSES, FIRST_MOST_CLAUSES = 12, 3


class Measure(msgspec.Struct, frozen=True):
    """Something to count. Version 1 takes the numbers from `low` to `high`."""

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
    """One thing about a player: at least `number` of a kind, that they own all the `squares`, or where they stand."""

    kind: KindOfClause
    number: Count | None = None
    squares: Annotated[
        tuple[SquareNumber, ...], Meta(max_length=board.SIZE), narrower_in_version_1(maxItems=2)
    ] = ()
    at_most: Annotated[bool, since(2), Meta(description="The `number` is the most, not the least.")] = False
    negated: Annotated[
        bool, since(2), Meta(description="The opposite. With `owns`, it means none of the `squares`.")
    ] = msgspec.field(name="not", default=False)
    alternative: Annotated[
        bool,
        since(2),
        Meta(description="This clause begins another way to win. Otherwise it adds to the last."),
    ] = msgspec.field(name="or", default=False)

    def check(self, state: State) -> None:
        if not state.rules.conditions_in_full:
            self._check_in_version_1()
        elif self.kind in MEASURES:
            self._require(self.number is not None and not self.squares, phrase("clause.number", "a `number`"))
        else:
            bare = self.number is None and not self.at_most
            if self.kind == "in_jail":
                self._require(bare and not self.squares, phrase("clause.kind", "its `kind`"))
            elif self.kind == "at":
                self._require(bare and bool(self.squares), phrase("clause.squares", "some `squares`"))
            else:
                deeds = bool(self.squares) and set(self.squares) <= set(board.PROPERTIES)
                self._require(bare and deeds, phrase("clause.deeds", "`squares` that are properties"))

    def _check_in_version_1(self) -> None:
        needs_version_2(self.kind == "in_jail" or self.at_most or self.negated or self.alternative)
        if measure := MEASURES.get(self.kind):
            in_range = self.number is not None and measure.low <= self.number <= measure.high
            self._require(
                in_range and not self.squares,
                phrase("clause.range", "a `number` from {low} to {high}", low=measure.low, high=measure.high),
            )
        elif self.kind == "owns":
            named = {square for square in self.squares if square in (*board.STREETS, *board.RAILROADS)}
            valid = self.number is None and len(named) == len(self.squares) == 2
            self._require(valid, phrase("clause.two_deeds", "two `squares` that are streets or railroads"))
        else:
            valid = self.number is None and len(self.squares) == 1 and board.GO_TO_JAIL not in self.squares
            self._require(valid, phrase("clause.one_square", "one entry in `squares`, other than Go To Jail"))

    def _require(self, valid: bool, need: Phrase) -> None:
        if not valid:
            raise Invalid(
                phrase(
                    "condition.malformed_clause",
                    "A clause of kind `{kind}` needs {need}, and nothing else.",
                    kind=self.kind,
                    need=need,
                ),
                rule="schizoid",
            )

    @property
    def is_floor(self) -> bool:
        """Whether its `limit` is the least that will do, rather than the most."""
        return self.at_most == self.negated

    @property
    def limit(self) -> int:
        """The bound once any `not` is worked in: not at least 3 is at most 2."""
        return (self.number or 0) + self.negated * (1 if self.at_most else -1)

    def admits(self, count: int) -> bool:
        return count >= self.limit if self.is_floor else count <= self.limit

    def admits_place(self, square: int, in_jail: bool) -> bool:
        return (in_jail if self.kind == "in_jail" else square in self.squares) != self.negated

    def met_by(self, state: State, seat: int) -> bool:
        if self.kind == "owns":
            return all((state.owner(square) == seat) != self.negated for square in self.squares)
        if measure := MEASURES.get(self.kind):
            return self.admits(measure.count(state, seat))
        return self.admits_place(state.players[seat].position, state.players[seat].in_jail)

    def meaning(self) -> object:
        """The same for two clauses that say the same thing."""
        if self.kind in MEASURES:
            return self.kind, self.is_floor, self.limit
        return self.kind, self.negated, frozenset(self.squares)

    def tell(self, names: Names) -> str:
        squares, no = [name(names, square) for square in dict.fromkeys(self.squares)], "not " * self.negated
        if self.kind == "in_jail":
            return worded(names, f"{no}being in Jail")
        if self.kind == "owns":
            return f"not owning {' or '.join(squares)}" if self.negated else f"owning {listed(squares)}"
        if self.kind == "at":
            return f"{no}standing on {' or '.join(squares)}"
        noun = worded(names, MEASURES[self.kind].noun)
        number = money(names, self.limit) if self.kind == "cash" else self.limit
        bound = "at least" if self.is_floor else "at most"
        return f"having {bound} {number} {_singular(noun) if self.limit == 1 else noun}"


def _singular(noun: str) -> str:
    return noun.replace("properties", "property").replace("colours", "colour").removesuffix("s")


Condition = Annotated[
    tuple[Clause, ...], Meta(max_length=MOST_CLAUSES), narrower_in_version_1(maxItems=FIRST_MOST_CLAUSES)
]


def needs_version_2(is_new: bool) -> None:
    if is_new:
        raise Invalid(
            phrase(
                "condition.needs_version_2",
                "That needs version 2 of the rules. Ask for it when you create the game.",
            ),
            rule="schizoid",
        )


def check_condition(state: State, condition: Sequence[Clause]) -> None:
    """Refuse what this version's language cannot say."""
    for clause in condition:
        clause.check(state)
    kinds = [clause.kind for clause in condition]
    if not state.rules.conditions_in_full:
        if not 0 < len(set(kinds)) == len(kinds) <= FIRST_MOST_CLAUSES or kinds == ["at"]:
            problem = phrase(
                "condition.too_complex",
                "A condition is one to three clauses of different kinds, and never `at` alone.",
            )
            raise Invalid(problem, rule="schizoid")
    elif not condition or condition[0].alternative:
        raise Invalid(
            phrase("condition.no_first_clause", "A condition needs a first clause, which has no `or`."),
            rule="schizoid",
        )


def alternatives(condition: Sequence[Clause]) -> list[tuple[Clause, ...]]:
    """The ways to win. "And" binds more tightly than "or"."""
    starts = [at for at, clause in enumerate(condition) if clause.alternative or not at]
    return [tuple(condition[start:end]) for start, end in pairwise([*starts, len(condition)])]


def meets(state: State, seat: int, condition: Sequence[Clause]) -> bool:
    return any(all(clause.met_by(state, seat) for clause in each) for each in alternatives(condition))


def tell_condition(names: Names, condition: Sequence[Clause]) -> str:
    return ", or ".join(listed(clause.tell(names) for clause in each) for each in alternatives(condition))
