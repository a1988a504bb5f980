"""Whether any position at all, under the ordinary rules, meets some clauses at once."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from domain.monopoly.model.board import COLOURS, GO_TO_JAIL, GROUPS, HOTEL, HOTELS, HOUSES, JAIL, SIZE
from domain.monopoly.model.conditions import MEASURES, Clause, Kind


class Estate(NamedTuple):
    """All that the clauses can tell about a set of deeds. `pairs` and `triples` are complete colour groups."""

    properties: int = 0
    railroads: int = 0
    colours: int = 0
    pairs: int = 0
    triples: int = 0


@lru_cache(maxsize=256)
def is_attainable(clauses: tuple[Clause, ...]) -> bool:
    """No quantity may be bounded from both sides."""
    counted = [clause for clause in clauses if clause.kind in MEASURES]
    if any(not clause.is_floor and not clause.admits(0) for clause in counted):
        return False
    return _can_stand(clauses) and any(_can_hold(estate, counted) for estate in _estates(clauses))


def _can_stand(clauses: Sequence[Clause]) -> bool:
    places = [(JAIL, True), *((square, False) for square in range(SIZE) if square != GO_TO_JAIL)]
    about_place = [clause for clause in clauses if clause.kind in ("at", "in_jail")]
    return any(all(clause.admits_place(*place) for clause in about_place) for place in places)


def _estates(clauses: Sequence[Clause]) -> set[Estate]:
    """Every estate that has the deeds named, and lacks those ruled out."""
    wanted, unwanted = (
        {
            square
            for each in clauses
            if (each.kind, each.negated) == ("owns", negated)
            for square in each.squares
        }
        for negated in (False, True)
    )
    estates = set() if wanted & unwanted else {Estate()}
    for group, squares in GROUPS.items():
        counts = range(len(wanted.intersection(squares)), len(set(squares) - unwanted) + 1)
        estates = {_with(estate, group, count) for estate in estates for count in counts}
    return estates


def _with(estate: Estate, group: str, count: int) -> Estate:
    whole = group in COLOURS and count == len(GROUPS[group])
    return Estate(
        estate.properties + count,
        estate.railroads + count * (group == "railroad"),
        estate.colours + (count > 0 and group in COLOURS),
        estate.pairs + (whole and count == 2),
        estate.triples + (whole and count == 3),
    )


def _can_hold(estate: Estate, clauses: Sequence[Clause]) -> bool:
    """With no more buildings and mortgages than the clauses ask for."""
    counts = {**estate._asdict(), "groups": estate.pairs + estate.triples}
    if not all(clause.admits(counts[clause.kind]) for clause in clauses if clause.kind in counts):
        return False
    houses, hotels, mortgaged = (_least(clauses, kind) for kind in ("houses", "hotels", "mortgaged"))
    needed = hotels + -(-houses // (HOTEL - 1))
    return (
        houses <= HOUSES
        and hotels <= HOTELS
        and any(needed <= streets <= estate.properties - mortgaged for streets in _built_on(estate))
    )


def _least(clauses: Sequence[Clause], kind: Kind) -> int:
    return max((each.limit for each in clauses if each.kind == kind and each.is_floor), default=0)


def _built_on(estate: Estate) -> Iterator[int]:
    """How many streets may be in groups with buildings, where nothing can be mortgaged."""
    for pairs, triples in product(range(estate.pairs + 1), range(estate.triples + 1)):
        yield 2 * pairs + 3 * triples
