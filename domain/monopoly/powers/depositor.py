"""Mandatory, each payment.

Rule: You receive half, rounded down, of what others pay the Bank, purchases of properties and buildings
excepted. When you owe such a payment, you pay only half, rounded down.

Rulings: Repaying mortgage principal counts as a purchase; the interest does not.

Asks: Nobody.
Secret: None.
Zap: No share, or you pay in full.

Example: Bob pays $75 on 38: Ann $37, Bank $38. On 38 Ann herself pays $37.
"""

from domain.kernel import Event, Flow, Names
from domain.monopoly.hooks import Effect, Game, Power
from domain.monopoly.hooks.contexts import Moment, Payment
from domain.monopoly.model.state import State
from domain.monopoly.model.words import name, worded

PURCHASES = ("purchase", "auction", "building")


class Depositor(Power, tag="depositor"):
    """Take half of what others pay the Bank, and pay it only half yourself."""

    routine = True

    def ease_payment(self, game: Game, payment: Payment) -> Flow[None]:
        saving = self._saving(payment)
        if saving and (yield from self.use_on_terms(game, payment, choice="saving", amount=saving)):
            payment.change("less" if payment.principal else "halved", payment.amount - saving, self.id)

    def estimate_payment(self, game: Game, payment: Payment) -> None:
        if self.active(game):
            payment.amount -= self._saving(payment)

    def take_cut(self, game: Game, payment: Payment) -> Flow[None]:
        if payment.payer not in (None, self.holder):
            half = _deposit(payment, payment.shares[0].amount) // 2
            if half and (yield from self.use(game, seat=payment.payer, choice="share", amount=half)):
                payment.cut(0, half, self.holder, self.id)

    def _saving(self, payment: Payment) -> int:
        deposit = _deposit(payment, payment.amount) if payment.payer == self.holder else 0
        return deposit - deposit // 2


class Depositor2(Depositor, tag="depositor"):
    """Take half of what others pay the Bank, and pay it only half yourself."""

    revised_text = """
    Rulings: You take half of all that another player pays to lift a mortgage: $110 of Boardwalk's $220. Only the
    interest is halved on a depositor's own mortgages, and on a new one, or mortgaging and lifting would print
    money. A mortgage is new until the deed's owner next passes GO, and a scenario's are old.
    """

    def ease_payment(self, game: Game, payment: Payment) -> Flow[None]:
        """Decided here, because a payment that is put off is settled at GO, when every mortgage is old."""
        depositors = [each.holder for each in game.state.powers if isinstance(each, Depositor)]
        if (
            payment.principal
            and payment.payer not in depositors
            and not _new_mortgages(game.state, payment.square)
        ):
            payment.principal = 0
        return Depositor.ease_payment(self, game, payment)

    def after_mortgage(self, game: Game, moment: Moment) -> None:
        if not _new_mortgages(game.state, moment.square):
            game.emit(MortgageDated(moment.seat, moment.square, new=True, rule=self.id))


class NewMortgage(Effect, tag="new_mortgage"):
    """A deed that has been mortgaged since its owner last passed GO."""

    square: int

    rule = "depositor"

    def leaves_with(self, bankrupt: int) -> bool:
        return False

    def on_new_lap(self, game: Game, moment: Moment) -> None:
        if game.state.owner(self.square) == moment.seat:
            game.emit(MortgageDated(moment.seat, self.square, new=False, rule=self.rule))


def _new_mortgages(state: State, square: int | None) -> list[NewMortgage]:
    return [each for each in state.placed(NewMortgage) if each.square == square]


def _deposit(payment: Payment, amount: int) -> int:
    """How much of this amount is paid to the Bank and buys nothing."""
    if payment.payee is not None or payment.reason in PURCHASES:
        return 0
    return max(0, amount - payment.principal)


class MortgageDated(Event, frozen=True, tag="mortgage_dated"):
    """Whether a mortgage on this deed is `new`, so that a depositor shares only in its interest."""

    seat: int
    square: int
    new: bool

    def apply(self, state: State) -> None:
        state.lift(*_new_mortgages(state, self.square))
        if self.new:
            state.place(NewMortgage(seat=self.seat, square=self.square))

    def tell(self, names: Names) -> str:
        age = worded(names, "is new until its owner passes GO" if self.new else "no longer counts as new")
        return f"For the depositor, a mortgage on {name(names, self.square)} {age}."
