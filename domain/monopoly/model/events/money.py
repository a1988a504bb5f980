"""Payments, with the steps that explain them, and debts."""

from typing import Literal

import msgspec

from domain.kernel import Event, Names
from domain.kernel.words import listed, spoken
from domain.monopoly.model.state import State
from domain.monopoly.model.words import money, name, who
from domain.monopoly.model.working import SumStep, working

Reason = Literal[
    "salary", "rent", "tax", "card", "bail", "interest", "purchase", "auction", "building", "sale", "mortgage",
    "unmortgage", "trade", "estate", "correction", "power", "jackpot",
]  # fmt: skip

_PURPOSES: dict[Reason, str] = {
    "salary": "in salary",
    "rent": "in rent",
    "tax": "in tax",
    "card": "for the card",
    "bail": "in bail",
    "interest": "in interest",
    "purchase": "for the deed",
    "auction": "for the winning bid",
    "building": "for buildings",
    "sale": "for buildings sold",
    "mortgage": "for the mortgage",
    "unmortgage": "to lift the mortgage",
    "trade": "in the trade",
    "estate": "from the estate",
    "correction": "as a correction",
    "jackpot": "as the jackpot",
}


class Share(msgspec.Struct, frozen=True):
    """The part of a payment that one player gets, or the Bank if `seat` is null."""

    seat: int | None
    amount: int
    rule: str


def purpose(names: Names, reason: Reason, rule: str, square: int | None) -> str:
    return _PURPOSES.get(reason, f"because of {spoken(rule)}") + (
        "" if square is None else f" on {name(names, square)}"
    )


class Paid(Event, frozen=True, tag="paid"):
    """Money moves. Null is the Bank.

    `shares` says who gets what, unless `payee` gets it all. The Bank makes up `covered` of the payer's part.
    """

    payer: int | None
    payee: int | None
    amount: int
    reason: Reason
    square: int | None
    steps: tuple[SumStep, ...]
    shares: tuple[Share, ...]
    covered: int

    def apply(self, state: State) -> None:
        if self.payer is not None:
            state.players[self.payer].cash -= self.amount - self.covered
        for share in self.shares:
            if share.seat is not None:
                state.players[share.seat].cash += share.amount
        if not self.shares and self.payee is not None:
            state.players[self.payee].cash += self.amount

    def tell(self, names: Names) -> str:
        payer = "The Bank" if self.payer is None else names[self.payer]
        what_for = purpose(names, self.reason, self.rule, self.square)
        paid = f"{payer} pays {who(names, self.payee)} {money(names, self.amount)} {what_for}"
        parts = (
            f"{money(names, share.amount)} to {who(names, share.seat)}"
            + f" ({spoken(share.rule)})" * (share.rule != self.rule)
            for share in self.shares
        )
        shared = f": {listed(parts)}" if self.shares else ""
        covered = f" The Bank covers {money(names, self.covered)}." if self.covered else ""
        return f"{paid}{working(names, self.steps)}{shared}.{covered}"


class ChargeWaived(Event, frozen=True, tag="charge_waived"):
    """A charge has come to nothing."""

    payer: int | None
    reason: Reason
    square: int | None
    steps: tuple[SumStep, ...]

    def tell(self, names: Names) -> str:
        payer = "The Bank" if self.payer is None else names[self.payer]
        what_for = purpose(names, self.reason, self.rule, self.square)
        return f"{payer} pays nothing {what_for}{working(names, self.steps)}."


class DealFellThrough(Event, frozen=True, tag="deal_fell_through"):
    """A Zap spoiled a voluntary deal, or its cost rose out of reach. Nothing has been paid."""

    seat: int

    def tell(self, names: Names) -> str:
        return f"The deal falls through, and {names[self.seat]} may choose again."


class DebtOwed(Event, frozen=True, tag="debt_owed"):
    """A player owes more than their cash."""

    seat: int
    creditor: int | None
    amount: int

    def apply(self, state: State) -> None:
        state.serial += 1

    def tell(self, names: Names) -> str:
        return (
            f"{names[self.seat]} owes {who(names, self.creditor)} {money(names, self.amount)}, and is short."
        )
