"""Mandatory, each payment.

Rule: You never pay on the spot. Payments go on a tally, which you settle in any order on passing GO.
Properties and buildings cannot be mortgaged or sold until paid for. If you cannot settle, you are bankrupt.

Rulings: Every payment is tallied, with no credit limit. Goods arrive at once; payees wait. Amount and payee
are fixed when recorded. Until it is paid, a deed bought on credit cannot be mortgaged or traded, nor
buildings sold or oozed from a group with unpaid ones; other assets are free. Settlement follows salary,
cannot be early, and you may raise money between lines, using whatever has just been paid for. While inactive
you pay new charges at once, and the old tally still waits for GO. Name the next line to settle with `choice`,
its `number`. A utilitarian's fee for that GO is settled with the rest; lines added during a settlement wait
for the next GO.

Asks: You, L3, the order (oldest first).
Secret: None.
Zap: That payment is due now.

Example: Ann tallies $240 for Illinois and $50 rent to Bob. At GO she collects $200 and pays $290.
"""

from collections.abc import Sequence
from typing import Self

import msgspec
from msgspec.structs import asdict, replace

from domain.kernel import Event, Flow, Names, Option, Phrase, phrase
from domain.monopoly.hooks import Effect, Game, Power, question
from domain.monopoly.hooks.contexts import Handling, Moment, Payment
from domain.monopoly.model.board import group_of
from domain.monopoly.model.commands import Use
from domain.monopoly.model.events.money import Reason, Share, purpose
from domain.monopoly.model.state import State
from domain.monopoly.model.words import money, who
from domain.monopoly.model.working import SumStep, working
from domain.monopoly.pipelines.payment import settle


class TallyLine(msgspec.Struct, frozen=True):
    """A payment that waits for GO. It bought `deeds` and `built`; a null `payee` is the Bank."""

    number: int
    payee: int | None
    amount: int
    reason: Reason
    rule: str
    voluntary: bool
    square: int | None
    principal: int
    deeds: tuple[int, ...]
    built: tuple[int, ...]
    split_with: Share | None
    steps: tuple[SumStep, ...]

    @classmethod
    def recording(cls, due: Payment, number: int) -> Self:
        details = {field: getattr(due, field) for field in cls.__struct_fields__ if hasattr(due, field)}
        return cls(number=number, voluntary=due.terms != "involuntary", **details)

    def payment(self, payer: int) -> Payment:
        details = {
            field: value for field, value in asdict(self).items() if field in Payment.__struct_fields__
        }
        return Payment(payer=payer, terms="binding" if self.voluntary else "involuntary", **details)

    def without(self, bankrupt: int) -> Self:
        """This line, with the Bank in a bankrupt payee's place."""
        split = self.split_with
        return replace(
            self,
            payee=None if self.payee == bankrupt else self.payee,
            split_with=replace(split, seat=None) if split and split.seat == bankrupt else split,
        )

    def tell(self, names: Names) -> str:
        what_for = purpose(names, self.reason, self.rule, self.square)
        return f"{money(names, self.amount)} to {who(names, self.payee)} {what_for}"


class Visa(Power, tag="visa"):
    """Put every payment on a tally, to settle at GO."""

    routine = True
    automatic = ("power",)

    def ease_payment(self, game: Game, payment: Payment) -> Flow[None]:
        def put_on_tally(due: Payment) -> None:
            game.emit(Tallied(seat, TallyLine.recording(due, game.state.serial + 1), rule=self.id))

        seat = self.holder
        if payment.payer != seat or not payment.amount or payment.defer:
            return
        if (yield from self.use_on_terms(game, payment, amount=payment.amount)):
            payment.defer = put_on_tally

    def estimate_payment(self, game: Game, payment: Payment) -> None:
        if payment.payer == self.holder and self.active(game):
            payment.amount = 0


class Tally(Effect, tag="tally"):
    """What a player must pay on passing GO, oldest first."""

    lines: tuple[TallyLine, ...] = ()

    rule = "visa"

    def end_lap(self, game: Game, moment: Moment) -> Flow[None]:
        if moment.seat != self.seat:
            return
        due, choosing = list(self.lines), True
        while due and game.in_play(self.seat):
            chosen = (yield from self._pick(game, due)) if choosing and len(due) > 1 else None
            line, choosing = chosen or due[0], chosen is not None
            due.remove(line)
            if (yield from settle(game, line.payment(self.seat))) and game.in_play(self.seat):
                game.emit(TallyLineSettled(self.seat, line.number, rule=self.rule))

    def _pick(self, game: Game, due: Sequence[TallyLine]) -> Flow[TallyLine | None]:
        options = [Option(phrase("visa.all", "All, oldest first"), Use(self.rule))]
        options += [
            Option(game.phrase("visa.next", "Next: {line}", line=line), Use(self.rule, choice=line.number))
            for line in due
        ]
        text = game.phrase(
            "visa.question",
            "Your tally of {amount} is due. In what order?",
            amount=sum(line.amount for line in due),
        )
        answer = yield from game.ask(
            question(self.seat, "power", self.rule, text, options, options[0].command)
        )
        return next((line for line in due if answer == Use(self.rule, choice=line.number)), None)

    def on_bankrupt(self, game: Game, moment: Moment) -> None:
        if moment.seat != self.seat and any(line != line.without(moment.seat) for line in self.lines):
            game.emit(TallyInherited(self.seat, moment.seat, rule="G27"))

    def owes(self, game: Game, seat: int) -> int:
        return sum(line.amount for line in self.lines) if seat == self.seat else 0

    def locks(self, game: Game, square: int, handling: Handling) -> Phrase | None:
        if handling == "take" or game.state.owner(square) != self.seat:
            return None
        if handling == "sell":
            unpaid = any(each in group_of(square) for line in self.lines for each in line.built)
            return (
                game.phrase(
                    "visa.unpaid_buildings",
                    "Buildings in the group of {square} are not yet paid for.",
                    square=square,
                )
                if unpaid
                else None
            )
        unpaid = any(square in line.deeds for line in self.lines)
        return (
            game.phrase("visa.unpaid_deed", "{square} is not yet paid for.", square=square)
            if unpaid
            else None
        )


class Tallied(Event, frozen=True, tag="tallied"):
    """A payment goes on a player's tally. No money moves yet."""

    seat: int
    line: TallyLine

    def apply(self, state: State) -> None:
        state.serial = self.line.number
        if not state.placed(Tally, self.seat):
            state.place(Tally(seat=self.seat))
        state.placed(Tally, self.seat)[0].lines += (self.line,)

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} tallies {self.line.tell(names)}{working(names, self.line.steps)}."


class TallyInherited(Event, frozen=True, tag="tally_inherited"):
    """What a player's tally owed to a `bankrupt` is now owed to the Bank."""

    seat: int
    bankrupt: int

    def apply(self, state: State) -> None:
        (tally,) = state.placed(Tally, self.seat)
        tally.lines = tuple(line.without(self.bankrupt) for line in tally.lines)

    def tell(self, names: Names) -> str:
        return f"What {names[self.seat]} has tallied for {names[self.bankrupt]} is now owed to the Bank."


class TallyLineSettled(Event, frozen=True, tag="tally_line_settled"):
    """A line has been paid, and whatever it bought is free."""

    seat: int
    number: int

    def apply(self, state: State) -> None:
        (tally,) = state.placed(Tally, self.seat)
        tally.lines = tuple(line for line in tally.lines if line.number != self.number)
        if not tally.lines:
            state.lift(tally)

    def tell(self, names: Names) -> str:
        return f"That line is struck off {names[self.seat]}'s tally."
