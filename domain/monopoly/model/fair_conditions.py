"""Which conditions a schizoid may set.

Clauses speak only of the public position now, so three of the inventors' four tests hold by themselves. What is left
to check is that every player could meet the condition, and that it is no win at the start.
"""

from collections.abc import Container, Sequence

from domain.kernel import Invalid, Phrase, Told, phrase
from domain.monopoly.model.attainable import is_attainable
from domain.monopoly.model.board import STARTING_CASH
from domain.monopoly.model.conditions import MEASURES, Clause, Kind, alternatives, check_condition, meets
from domain.monopoly.model.state import State


def check_fair(state: State, condition: Sequence[Clause], starting_cash: int, locked: Container[int]) -> None:
    """`locked` has the deeds that can never change hands."""
    check_condition(state, condition)
    easiest = {kind: measure.low for kind, measure in MEASURES.items()}
    easiest["cash"] += starting_cash - STARTING_CASH
    for number, clauses in enumerate(alternatives(condition), 1):
        if fault := _fault(clauses, easiest, locked):
            subject = f"Alternative {number}" if len(clauses) < len(condition) else "The condition"
            part = Told(number if len(clauses) < len(condition) else None, subject)
            raise Invalid(
                phrase("condition.unfair", "{alternative} {fault}.", alternative=part, fault=fault),
                rule="schizoid",
            )
    if any(meets(state, seat, condition) for seat in state.alive()):
        raise Invalid(
            phrase("condition.met_already", "Somebody meets that condition already."), rule="schizoid"
        )


def _fault(clauses: tuple[Clause, ...], easiest: dict[Kind, int], locked: Container[int]) -> Phrase | None:
    floors = [clause for clause in clauses if clause.kind in MEASURES and clause.is_floor]
    ceilings = [clause.kind for clause in clauses if clause.kind in MEASURES and not clause.is_floor]
    deeds = {
        square for each in clauses if each.kind == "owns" and not each.negated for square in each.squares
    }
    if both := [clause.kind for clause in floors if clause.kind in ceilings]:
        return phrase("condition.both_sides", "bounds `{kind}` from both sides", kind=both[0])
    if len(deeds) < 2 and all(clause.limit < easiest[clause.kind] for clause in floors):
        hard = ", ".join(f"`{kind}` {number:,}" for kind, number in easiest.items())
        return phrase(
            "condition.too_easy",
            "is too easy. It must name two deeds to own, or ask for at least one of: {least}",
            least=Told(easiest, hard),
        )
    if any(square in locked for square in deeds):
        return phrase(
            "condition.locked_deed",
            "names a deed that can never change hands, so not every player could meet it",
        )
    return None if is_attainable(clauses) else phrase("condition.impossible", "could never be met")
