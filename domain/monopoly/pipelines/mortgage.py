"""A10 and G24: mortgaging, lifting a mortgage, and receiving a mortgaged deed."""

from collections.abc import Sequence

from domain.kernel import Flow, Illegal, Option, Pass, Question, phrase
from domain.monopoly.hooks import Game, Hooks
from domain.monopoly.hooks.contexts import Decision, Moment, Payment
from domain.monopoly.model.commands import Unmortgage
from domain.monopoly.model.events.property import Mortgaged, Unmortgaged
from domain.monopoly.model.state import Deed
from domain.monopoly.pipelines import payment, trade


def own_deed(game: Game, seat: int, square: int, rule: str) -> Deed:
    if not game.board[square].price:
        raise Illegal(
            game.phrase("square.not_a_property", "{square} is not a property.", square=square), rule=rule
        )
    deed = game.state.deed(square)
    if deed.owner != seat:
        raise Illegal(
            game.phrase("square.not_owned", "{seat} does not own {square}.", seat=seat, square=square),
            rule=rule,
        )
    return deed


def check_mortgage(game: Game, seat: int, square: int, *, for_debt: bool = False) -> None:
    if own_deed(game, seat, square, "A10").mortgaged:
        raise Illegal(
            game.phrase("mortgage.already", "{square} is already mortgaged.", square=square), rule="A10"
        )
    if game.state.has_built_in_group(seat, square):
        raise Illegal(
            game.phrase(
                "mortgage.built_on",
                "Sell the buildings in its group before mortgaging {square}.",
                square=square,
            ),
            rule="A10",
        )
    if game.rules.one_mortgage_a_turn and not for_debt and square in game.state.turn.mortgaged:
        raise Illegal(
            game.phrase(
                "mortgage.once_a_turn", "{square} has already been mortgaged once this turn.", square=square
            ),
            rule="G24",
        )
    game.check_unlocked(square, "mortgage")


def mortgage(game: Game, seat: int, square: int, *, for_debt: bool = False) -> Flow[None]:
    if (yield from game.declare(Decision(seat, "mortgage", square, shielded=for_debt))):
        game.emit(Mortgaged(seat, square, rule="A10"))
        trade.lapse_offers_of(game, square)
        loan = Payment(None, seat, "mortgage", "A10", square=square, amount=game.board[square].mortgage)
        yield from payment.pay(game, loan)
        yield from game.step(Hooks.after_mortgage, Moment(seat, square))
        yield from game.settled()


def repayment(game: Game, seat: int, square: int, *, with_interest: bool = True) -> Payment:
    principal = game.board[square].mortgage
    amount = principal + game.board[square].interest * with_interest
    return Payment(seat, None, "unmortgage", "A10", "voluntary", square, principal, amount=amount)


def cost_of_lifting(game: Game, seat: int, square: int) -> int:
    """With the player's discounts. A cost that is only put off is quoted in full."""
    cost = repayment(game, seat, square)
    return payment.estimate(game, cost).amount or cost.amount


def check_unmortgage(game: Game, seat: int, square: int) -> None:
    if not own_deed(game, seat, square, "A10").mortgaged:
        raise Illegal(
            game.phrase("mortgage.not_mortgaged", "{square} is not mortgaged.", square=square), rule="A10"
        )
    if not payment.can_pay(game, repayment(game, seat, square)):
        raise Illegal(
            game.phrase(
                "mortgage.too_dear",
                "Lifting the mortgage on {square} costs {amount}.",
                square=square,
                amount=cost_of_lifting(game, seat, square),
            ),
            rule="A10",
        )


def unmortgage(game: Game, seat: int, square: int, *, with_interest: bool = True) -> Flow[None]:
    decision = Decision(seat, "unmortgage", square)
    decision.shielded = with_interest and any(game.query(Hooks.shields, decision))
    cost = repayment(game, seat, square, with_interest=with_interest)
    if (yield from game.declare(decision)) and (yield from payment.pay(game, cost)):
        game.emit(Unmortgaged(seat, square, rule="A10"))


def receive(game: Game, seat: int, squares: Sequence[int]) -> Flow[None]:
    """The interest is due at once, and then the mortgages may be lifted for the principal alone."""
    mortgaged = [square for square in squares if game.state.deed(square).mortgaged]
    if not mortgaged:
        return
    interest = sum(game.board[square].interest for square in mortgaged)
    yield from payment.pay(game, Payment(seat, None, "interest", "A10", amount=interest))
    while options := [_lift_option(game, square) for square in mortgaged if _can_lift(game, seat, square)]:
        text = phrase("lift.question", "Lift a mortgage now, with no more interest?")
        command = yield from game.ask(
            Question(
                seat,
                "lift",
                text,
                [*options, Option(phrase("lift.pass", "Not now"), Pass())],
                Pass(),
                rule="A10",
            )
        )
        if not isinstance(command, Unmortgage):
            return
        yield from unmortgage(game, seat, command.square, with_interest=False)


def _can_lift(game: Game, seat: int, square: int) -> bool:
    deed = game.state.deed(square)
    return (
        deed.owner == seat
        and deed.mortgaged
        and payment.can_pay(game, repayment(game, seat, square, with_interest=False))
    )


def _lift_option(game: Game, square: int) -> Option:
    return Option(
        game.phrase(
            "lift.now", "Lift {square} for {amount}", square=square, amount=game.board[square].mortgage
        ),
        Unmortgage(square),
    )
