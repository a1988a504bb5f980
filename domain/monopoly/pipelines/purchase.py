"""A3 and G21: buying the property that you landed on."""

from collections.abc import Iterable

from domain.kernel import Command, Flow, Illegal, Option, Phrase, Prompt, phrase
from domain.monopoly.hooks import Game, Hooks
from domain.monopoly.hooks.contexts import Decision, Payment, Purchase
from domain.monopoly.model.commands import Buy, Decline, Mortgage, Sell
from domain.monopoly.model.events.money import DealFellThrough
from domain.monopoly.model.events.property import Declined, DeedMoved
from domain.monopoly.pipelines import auction, managing, payment


def offer(game: Game, seat: int, square: int) -> Flow[None]:
    prompt = PurchasePrompt(game, seat, square)
    while (yield from _wants_to_buy(game, prompt)):
        if (yield from buy(game, at_list_price(game, seat, square))) or not game.in_play(seat):
            return
    game.emit(Declined(seat, square, rule="A3"))
    declined = at_list_price(game, seat, square)
    yield from game.step(Hooks.on_declined, declined)
    if not declined.stop:
        yield from auction.sell_deed(game, square, after=seat)


def _wants_to_buy(game: Game, prompt: "PurchasePrompt") -> Flow[bool]:
    """B1."""
    seat, square = prompt.seat, prompt.square
    while not game.forbids(prompt, Buy()):
        command = yield from game.ask(prompt)
        if isinstance(command, Buy):
            quoted = prompt.terms().amount
            stands = yield from game.declare(Decision(seat, "buy", square))
            if not stands or prompt.terms().amount <= quoted:
                return stands
            game.emit(DealFellThrough(seat, rule="G7"))  # A Zap has blocked whoever gave a discount.
        elif isinstance(command, Decline):
            could_buy = game.players[seat].cash >= game.board[square].price and not game.forbids(
                prompt, Buy()
            )
            return could_buy and not (yield from game.declare(Decision(seat, "decline", square)))
        else:
            yield from managing.carry_out(game, seat, command)
    return False


def at_list_price(game: Game, seat: int, square: int) -> Purchase:
    return Purchase(seat, square, square, amount=game.board[square].price)


def bill(purchase: Purchase) -> Payment:
    return Payment(
        purchase.buyer,
        purchase.seller,
        "purchase",
        "A3",
        "voluntary",
        purchase.square,
        amount=purchase.amount,
        steps=purchase.steps,
    )


def best_terms(game: Game, purchase: Purchase) -> Payment:
    """What a scratch purchase would cost if nobody Zapped."""
    game.query(Hooks.estimate_price, purchase)
    return bill(purchase)


def buy(game: Game, purchase: Purchase) -> Flow[bool]:
    """B2 to B4. False if the deal fell through."""
    yield from game.step(Hooks.price_purchase, purchase)
    if purchase.spoiled:
        game.emit(DealFellThrough(purchase.buyer, rule="G7"))
        return False
    return (yield from convey(game, purchase, bill(purchase)))


def convey(game: Game, purchase: Purchase, price: Payment) -> Flow[bool]:
    yield from game.step(Hooks.before_deed, purchase)
    price.deeds = (purchase.deed,)
    if not (yield from _pay_blind(game, purchase, price) if purchase.draw else payment.pay(game, price)):
        return False
    # A bankruptcy while the winner raised the money may already have auctioned this deed off.
    if game.state.owner(purchase.deed) is None and game.in_play(purchase.buyer):
        game.emit(DeedMoved(purchase.deed, None, purchase.buyer, rule="A3"))
    return True


def _pay_blind(game: Game, purchase: Purchase, price: Payment) -> Flow[bool]:
    """The deed is drawn once nobody can Zap the payment, but before one that is put off records what it bought."""
    assert purchase.draw
    price.terms = "binding"
    if not (yield from payment.agree(game, price)):
        return False
    if not price.defer and not (yield from payment.complete(game, price)):
        return False
    purchase.draw(purchase)
    price.deeds = (purchase.deed,)
    return not price.defer or (yield from payment.complete(game, price))


class PurchasePrompt(Prompt):
    kind = "purchase"

    def __init__(self, game: Game, seat: int, square: int) -> None:
        self.game, self.seat, self.square = game, seat, square
        self.facts = {"square": square, "amount": game.board[square].price}
        self.step = f"buy{game.state.turn.number}.{game.state.turn.rolls}.{game.chain.landings}"

    def phrase(self) -> Phrase:
        return self.game.phrase(
            "purchase.question", "Buy {square} for {amount}?", square=self.square, amount=self.terms().amount
        )

    def options(self) -> Iterable[Option]:
        terms = self.terms()
        yield Option(self.game.phrase("purchase.buy", "Buy for {amount}", amount=terms.amount), Buy())
        yield Option(phrase("purchase.decline", "Decline"), Decline())
        if not payment.can_pay(self.game, terms):
            yield from managing.ways_to_raise_cash(self.game, self.seat)

    def default(self) -> Command:
        return Decline()

    def takes(self, command: Command) -> bool:
        return type(command) in (Buy, Decline, Sell, Mortgage)

    def check(self, command: Command) -> None:
        if type(command) in (Sell, Mortgage):
            managing.check(self.game, self.seat, command)
        elif isinstance(command, Buy) and not payment.can_pay(self.game, terms := self.terms()):
            raise Illegal(
                self.game.phrase(
                    "purchase.too_dear",
                    "{square} costs {amount}; you have {cash:amount}.",
                    square=self.square,
                    amount=terms.amount,
                    cash=self.game.players[self.seat].cash,
                ),
                rule="A3",
            )

    def terms(self) -> Payment:
        return best_terms(self.game, at_list_price(self.game, self.seat, self.square))
