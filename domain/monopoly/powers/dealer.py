"""Optional on others' draws, mandatory on yours.

Rule: You may cancel the first card another player turns up, forcing a new draw. On your own draws, take the
top two and pick which happens; both are discarded.

Rulings: One cancellation per draw. A chosen Get Out of Jail Free card is kept until used. The rejected card
goes under the deck first.

Asks: You, C4 (no) and C2 (top card).
Secret: Your rejected card.
Zap: Their card stands, or you draw one; it comes before you look.

Example: On 7 Ann sees "poor tax $15" and "dividend $50" and takes the $50.
"""

from domain.kernel import Flow, phrase
from domain.monopoly.hooks import Game, Power
from domain.monopoly.hooks.contexts import Drawing
from domain.monopoly.model.events.movement import CardDiscarded, CardsSeen
from domain.monopoly.pipelines import card


class Dealer(Power, tag="dealer"):
    """Pick from two cards, and cancel other players' cards."""

    def pick_card(self, game: Game, drawing: Drawing) -> Flow[None]:
        if drawing.seat != self.holder or drawing.card:
            return
        if not (yield from self.use(game, choice="two cards")):
            return
        top = card.top_card(game, drawing.deck)
        both = (top, card.top_card(game, drawing.deck, below=[top]))
        game.emit(CardsSeen(self.holder, both, seen_by=(self.holder,), rule=self.id))
        options = [self.option(game.phrase("dealer.card", "{card}", card=each), card=each) for each in both]
        command = yield from self.ask(
            game,
            phrase("dealer.question", "Which card happens?"),
            options,
            options[0].command,
            secret=True,
            topic="own_card",
        )
        drawing.card = command.card
        (rejected,) = set(both) - {drawing.card}
        game.emit(CardDiscarded(rejected, seen_by=(self.holder,), rule=self.id))

    def after_reveal(self, game: Game, drawing: Drawing) -> Flow[None]:
        if drawing.seat != self.holder and drawing.first:
            text = game.phrase(
                "power.cancel_card", "Cancel {seat}'s card? {card}", seat=drawing.seat, card=drawing.card
            )
            options, facts = (
                [self.option(phrase("power.cancel", "Cancel it"), choice="draw again")],
                {"card": drawing.card},
            )
            if (yield from self.offer(game, text, options, about=drawing.seat, facts=facts)):
                drawing.stop = True
