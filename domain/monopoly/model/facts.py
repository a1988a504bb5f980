"""Yes-or-no questions about a player that the server can answer, secrets included."""

from typing import Annotated

import msgspec
from msgspec import Meta

from domain.kernel import Invalid, Names, phrase
from domain.monopoly.model.board import SeatNumber, SquareNumber
from domain.monopoly.model.cards import DECK_OF
from domain.monopoly.model.commands import Id
from domain.monopoly.model.conditions import Clause
from domain.monopoly.model.probes import ConditionProbe
from domain.monopoly.model.state import State
from domain.monopoly.model.words import board_of, name


class Inquiry(msgspec.Struct, frozen=True, tag_field="form", forbid_unknown_fields=True):
    def check(self, state: State, names: Names) -> None:
        """Refuse a question that makes no sense in this game."""

    def tell(self, names: Names) -> str:
        raise NotImplementedError


class BombAmong(Inquiry, frozen=True, tag="bomb_among"):
    """Is your bomb on one of these squares?"""

    squares: Annotated[tuple[SquareNumber, ...], Meta(min_length=1, max_length=40)]

    def tell(self, names: Names) -> str:
        return (
            f"Is your bomb on {' or '.join(f'{name(names, square)} ({square})' for square in self.squares)}?"
        )


class HoldsCard(Inquiry, frozen=True, tag="holds_card"):
    """Do you hold one of these cards?"""

    cards: Annotated[tuple[Id, ...], Meta(min_length=1, max_length=32)]

    def check(self, state: State, names: Names) -> None:
        if unknown := [card for card in self.cards if card not in DECK_OF]:
            raise Invalid(phrase("card.unknown", "There is no card {given:quoted}.", given=unknown[0]))

    def tell(self, names: Names) -> str:
        texts = (board_of(names).cards[card].text[:-1] for card in self.cards)
        return f"Do you hold one of these cards: {' / '.join(texts)}?"


class AimsAt(Inquiry, frozen=True, tag="aims_at"):
    """Is your silencer aimed at this player?"""

    seat: SeatNumber

    def check(self, state: State, names: Names) -> None:
        state.check_seat(self.seat)

    def tell(self, names: Names) -> str:
        return f"Is your silencer aimed at {names[self.seat]}?"


class AboutCondition(Inquiry, frozen=True, tag="about_condition"):
    """A question about the secret way to win that you hold."""

    question: ConditionProbe

    def check(self, state: State, names: Names) -> None:
        self.question.check(state)

    def tell(self, names: Names) -> str:
        return self.question.tell(names)


class MeetsClause(Inquiry, frozen=True, tag="meets_clause"):
    """Is this clause true of you now?"""

    clause: Clause

    def check(self, state: State, names: Names) -> None:
        self.clause.check(state)

    def tell(self, names: Names) -> str:
        return f"Is this true of you: {self.clause.tell(names)}?"


Fact = BombAmong | HoldsCard | AimsAt | AboutCondition | MeetsClause
