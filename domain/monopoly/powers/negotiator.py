"""Mandatory, each trade.

Rule: Every trade has to involve you. If you turn the proposal down, the original traders may buy you off for
$200 each, and you then put no money or property into the deal. Unless they pay or Zap you, there is no trade.

Rulings: A deal agreed by two or more others comes to you, with any share they offer you or ask of you.
Approving it is involvement enough. After a buy-off it proceeds without your share. The fee is paid only if
all agree. A deal between you and one other player cannot be bought off. Answer with `accept` or `refuse`;
only a refusal is a use. No buy-off is offered unless every trader can afford it on top of the trade. If a Zap
spoils one trader's way of paying, all are asked again.

Asks: You (approve if it takes nothing from you, else refuse); each trader (no buy-off).
Secret: None.
Zap: Played on your refusal; the deal proceeds free, without your share.

Example: Bob and Cat agree to swap 11 for 21. Ann refuses, they pay her $400 in all, and the swap happens.
"""

from collections.abc import Sequence

from domain.kernel import Accept, Flow, Option, Told, phrase
from domain.monopoly.hooks import NO, PASS, Game, Power, question
from domain.monopoly.hooks.contexts import Deal, Payment
from domain.monopoly.model.commands import Refuse, Transfer
from domain.monopoly.model.events.property import OfferAccepted
from domain.monopoly.model.state import Offer
from domain.monopoly.model.words import terms
from domain.monopoly.pipelines import payment, trade_terms

BUY_OFF = 200


class Negotiator(Power, tag="negotiator"):
    """Every trade needs your blessing."""

    def answers_last(self, game: Game, offer: Offer) -> int | None:
        others = set(trade_terms.parties(offer.transfers)) - {self.holder}
        return self.holder if len(others) > 1 and self.active(game) else None

    def on_deal(self, game: Game, deal: Deal) -> Flow[None]:
        if self.holder in deal.accepted or not self.active(game):
            return
        asks_something = any(transfer.giver == self.holder for transfer in deal.transfers)
        text = game.phrase(
            "negotiator.question",
            "The others have agreed: {transfers}. Approve?",
            transfers=Told(deal.transfers, terms),
        )
        options = (
            Option(phrase("negotiator.approve", "Approve"), Accept()),
            Option(phrase("trade.refuse", "Refuse"), Refuse()),
        )
        facts = {"offer": deal.offer}
        answer = yield from self.ask(
            game, text, options, Refuse() if asks_something else Accept(), facts=facts
        )
        deal.accepted.append(self.holder)
        if isinstance(answer, Accept):
            game.emit(OfferAccepted(deal.offer, self.holder, rule=self.id))
        else:
            yield from self._refuse(game, deal)

    def _refuse(self, game: Game, deal: Deal) -> Flow[None]:
        deal.transfers = tuple(each for each in deal.transfers if self.holder not in (each.giver, each.taker))
        if not deal.transfers:
            deal.stop = True
        elif (yield from self.use(game, choice="refuses the trade")):
            deal.stop = not (yield from self._bought_off(game, deal))

    def _bought_off(self, game: Game, deal: Deal) -> Flow[bool]:
        """No fee is paid until all are agreed, so that a Zap on one lets the traders choose again (G7)."""
        traders = trade_terms.parties(deal.transfers)
        while (yield from self._all_will_pay(game, deal, traders)):
            fees = [
                Payment(seat, self.holder, "power", self.id, "voluntary", amount=BUY_OFF) for seat in traders
            ]
            if (yield from payment.agree_all(game, fees)):
                yield from payment.complete_all(game, fees)
                return True
        return False

    def _all_will_pay(self, game: Game, deal: Deal, traders: Sequence[int]) -> Flow[bool]:
        with_fees = (*deal.transfers, *(Transfer(seat, self.holder, BUY_OFF) for seat in traders))
        affordable = all(self._can_afford(game, seat, with_fees) for seat in traders)
        if not affordable or not deal.acceptable(with_fees):
            return False
        text = game.phrase(
            "negotiator.question_fee",
            "Pay {seat} {amount} to trade all the same?",
            seat=self.holder,
            amount=BUY_OFF,
        )
        options = (self.option(game.phrase("negotiator.pay", "Pay {amount}", amount=BUY_OFF)), NO)
        answers = yield from game.ask_all(
            [question(seat, "response", self.id, text, options, PASS, about=self.holder) for seat in traders],
            until=lambda answer: answer == PASS,
        )
        return PASS not in answers.values()

    def _can_afford(self, game: Game, seat: int, transfers: Sequence[Transfer]) -> bool:
        cash = sum(transfer.cash for transfer in transfers if transfer.giver == seat)
        return payment.can_pay(game, trade_terms.cash_leg(Transfer(seat, self.holder, cash)))
