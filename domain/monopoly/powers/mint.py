"""Optional, each payment; the bill rule is mandatory.

Rule: Your $1 bills may be spent as $10 bills. Nobody can force you to make change. Money from the Bank must
be taken in the fewest bills.

Rulings: The server tracks your bills ($500, 100, 50, 20, 10, 5, 1), even while inactive. Dealt mint, you
start with 2, 2, 2, 6, 5, 5 and 5 of them; a later holder's cash becomes the fewest bills. All receipts and
change arrive exact, in fewest bills. You may *boost* at most one $1 bill for each $10 or part of $10 due, and
none in a trade. The payee gets full value, the Bank covering the gap. Boosts count towards what you can
afford; otherwise cash is at face value. Only boosting is a use. You are asked only when a boost is possible.
`amount` is the number of $1 bills to boost, and `bills` may list the value of each other bill to hand over.
Dealt mint with other cash than $1,500, you start with the fewest bills.

Asks: You, P4, which bills (boost one per whole $10 due, then add bills from $5 upwards, then remaining $1
bills, until covered).
Secret: None.
Zap: Face value.

Example: Ann pays $60 for Baltic with five $1 bills and a $10. Her $1,500 becomes $1,485.
"""

from collections import Counter
from functools import lru_cache
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from domain.kernel import Event, Flow, Illegal, Names, Option, phrase
from domain.kernel.words import listed
from domain.monopoly.hooks import PASS, Game, Power
from domain.monopoly.hooks.contexts import Payment, Start
from domain.monopoly.model.board import STARTING_CASH
from domain.monopoly.model.commands import Use
from domain.monopoly.model.events.money import Share
from domain.monopoly.model.schemas import fields, whole_number
from domain.monopoly.model.state import State
from domain.monopoly.model.words import money
from domain.monopoly.pipelines.debt import raisable

VALUES = (500, 100, 50, 20, 10, 5, 1)
DEALT = (2, 2, 2, 6, 5, 5, 5)
BOOSTED = 10

Wallet = Counter[int]
"""How many bills there are of each value."""


class UseMint(Use, frozen=True):
    """Pay with `amount` $1 bills as tens, and these other `bills`; without them, the smallest that cover it."""

    power: Literal["mint"]
    bills: Annotated[tuple[Literal[500, 100, 50, 20, 10, 5, 1], ...], Meta(max_length=500)] = ()


class Tender(msgspec.Struct, frozen=True):
    mint: "Mint"
    boosted: int
    others: Wallet


class Mint(Power, tag="mint"):
    """Spend $1 bills as tens. `bills` counts those of $500, 100, 50, 20, 10, 5 and 1."""

    bills: tuple[int, ...] = (0,) * len(VALUES)

    command = UseMint
    wordless = True
    routine = True
    automatic = ("power",)

    @property
    def wallet(self) -> Wallet:
        return Counter(dict(zip(VALUES, self.bills, strict=True)))

    def at_start(self, game: Game, start: Start) -> None:
        cash = game.players[self.holder].cash
        self._count(
            game, Counter(dict(zip(VALUES, DEALT, strict=True))) if cash == STARTING_CASH else _fewest(cash)
        )

    def on_gained(self, game: Game) -> None:
        self._count(game, _fewest(game.players[self.holder].cash))

    def stretches(self, game: Game, payment: Payment) -> int:
        most = self._most_boosts(game, payment)
        allowed = most and (self.available(game) or self._is_last_resort(game, payment))
        return (BOOSTED - 1) * most if allowed else 0

    def _is_last_resort(self, game: Game, payment: Payment) -> bool:
        """A promise not to boost yields to a debt that cannot otherwise be met. A bid is not yet one."""
        if payment.terms == "voluntary" or game.state.auction:
            return False
        return game.players[self.holder].cash + raisable(game, self.holder) < payment.amount

    def tender(self, game: Game, payment: Payment) -> Flow[None]:
        due, cash = payment.amount, game.players[self.holder].cash
        fewest = max(1, -(-(due - cash) // (BOOSTED - 1)))
        most = self._most_boosts(game, payment)
        if fewest > most or (cash >= due and not self.available(game)):
            return
        usual = min(due // BOOSTED, most)
        schema = fields(amount=whole_number(fewest, most))
        options = [
            self.option(
                game.phrase(
                    "mint.spend", "Spend {bills} x $1 as {amount}", bills=boosts, amount=BOOSTED * boosts
                ),
                schema,
                amount=boosts,
            )
            for boosts in dict.fromkeys([max(usual, fewest), most])
        ]
        options += [Option(phrase("mint.face_value", "Pay at face value"), PASS)] * (cash >= due)
        default = options[0].command if usual or cash < due else PASS

        def check(command: UseMint) -> None:
            if command.amount is None or not fewest <= command.amount <= most:
                raise Illegal(
                    game.phrase(
                        "mint.bad_count",
                        "You can boost from {fewest} to {most} $1 bills.",
                        fewest=fewest,
                        most=most,
                    ),
                    rule=self.id,
                )
            if command.bills and Counter(command.bills) + Counter({1: command.amount}) - self.wallet:
                raise Illegal(phrase("mint.no_such_bills", "You do not have those bills."), rule=self.id)
            if command.bills and sum(command.bills) + BOOSTED * command.amount < due:
                raise Illegal(
                    game.phrase("mint.not_enough", "Those bills do not cover {amount}.", amount=due),
                    rule=self.id,
                )

        text = game.phrase("mint.question", "Spend $1 bills as tens towards {amount}?", amount=due)
        command = yield from self.ask(game, text, options, default, check=check, facts={"amount": due})
        if isinstance(command, UseMint):
            yield from self._boost(game, payment, command)

    def _boost(self, game: Game, payment: Payment, command: UseMint) -> Flow[None]:
        boosts = command.amount or 0
        use = self.use_by_choice if self.available(game) else self.use
        if (yield from use(game, deciding=self.lacks(game, payment.amount), choice=_as_tens(boosts))):
            left = self.wallet - Counter({1: boosts})
            others = Counter[int](command.bills) or _covering(left, payment.amount - BOOSTED * boosts)
            payment.mark(Tender(self, boosts, others))
            payment.covered, payment.spoiled = (BOOSTED - 1) * boosts, False
        else:
            payment.spoiled = True

    def _most_boosts(self, game: Game, payment: Payment) -> int:
        boostable = payment.payer == self.holder and payment.reason != "trade" and not payment.covered
        return min(self.bills[-1], -(-payment.amount // BOOSTED)) if boostable and self.active(game) else 0

    def on_cash_moved(self, game: Game, payment: Payment) -> None:
        shares = payment.shares or [Share(payment.payee, payment.amount, payment.rule)]
        receipts = [share.amount for share in shares if share.seat == self.holder]
        if payment.payer == self.holder or receipts:
            wallet = self._after_paying(payment) if payment.payer == self.holder else self.wallet
            self._count(game, sum(map(_fewest, receipts), wallet))

    def _after_paying(self, payment: Payment) -> Wallet:
        cost = payment.amount - payment.covered
        tender = next(
            (note for note in payment.marks if isinstance(note, Tender) and note.mint is self), None
        )
        handed = tender.others + Counter({1: tender.boosted}) if tender else _covering(self.wallet, cost)
        return self.wallet - handed + _fewest(_worth(handed) - cost)

    def _count(self, game: Game, wallet: Wallet) -> None:
        game.emit(
            BillsCounted(self.holder, self.copy, tuple(wallet[value] for value in VALUES), rule=self.id)
        )


def _as_tens(boosts: int) -> str:
    """As it is stored, whatever the board."""
    return f"{boosts} x $1 as ${BOOSTED * boosts:,}"


def _worth(wallet: Wallet) -> int:
    return sum(value * count for value, count in wallet.items())


@lru_cache(maxsize=1024)
def _fewest(amount: int) -> Wallet:
    """Callers share the wallet, so none may change it."""
    wallet: Wallet = Counter()
    for value in VALUES:
        wallet[value], amount = divmod(amount, value)
    return wallet


def _covering(wallet: Wallet, amount: int) -> Wallet:
    """Bills from $5 upwards, then $1 bills, until the amount is covered."""
    handed: Wallet = Counter()
    for value in (*reversed(VALUES[:-1]), 1):
        handed[value] = min(wallet[value], max(0, -(-amount // value)))
        amount -= value * handed[value]
    return handed


class BillsCounted(Event, frozen=True, tag="bills_counted"):
    """How many bills of $500, 100, 50, 20, 10, 5 and 1 the mint's holder now has."""

    seat: int
    copy: bool
    bills: tuple[int, ...]

    def apply(self, state: State) -> None:
        state.power(Mint, self.copy).bills = self.bills

    def tell(self, names: Names) -> str:
        piles = (
            f"{count} x {money(names, value)}"
            for value, count in zip(VALUES, self.bills, strict=True)
            if count
        )
        return f"{names[self.seat]}'s bills: {listed(piles)}."


class Mint2(Mint, tag="mint"):
    """Spend $1 bills as tens. `bills` counts those of $500, 100, 50, 20, 10, 5 and 1."""

    revised_text = """
    Rule: Your $1 bills may be spent as $10 bills, though not in a trade, nor for the interest on a mortgaged deed
    that you receive. Nobody can force you to make change. Money from the Bank must be taken in the fewest bills.
    """

    def _most_boosts(self, game: Game, payment: Payment) -> int:
        """A deed can be passed to and fro for ever, and a butler could keep all that the Bank covered."""
        return 0 if payment.reason == "interest" else super()._most_boosts(game, payment)
