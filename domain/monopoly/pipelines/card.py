"""A5 and G18: Chance and Community Chest."""

from collections.abc import Sequence

from domain.kernel import Flow, Option, Question, phrase
from domain.monopoly.hooks import Game, Hooks
from domain.monopoly.hooks.contexts import Drawing, Journey, Payment
from domain.monopoly.model.cards import Card, DeckName
from domain.monopoly.model.commands import DrawCard
from domain.monopoly.model.events.movement import CardDrawn, JailCardMoved
from domain.monopoly.model.events.powers import CardIgnored
from domain.monopoly.pipelines import jail, move, payment

DRAW = (Option(phrase("card.draw", "Draw"), DrawCard()),)


def draw(game: Game, seat: int, deck: DeckName) -> Flow[None]:
    drawing = Drawing(seat, deck)
    yield from game.step(Hooks.before_draw, drawing)
    while not drawing.stop:
        text = game.phrase("card.question", "Draw a {deck} card.", deck=deck)
        yield from game.ask(Question(seat, "card", text, DRAW, DrawCard(), facts={"deck": deck}))
        yield from game.step(Hooks.pick_card, drawing)
        drawing.card = drawing.card or top_card(game, deck)
        yield from game.step(Hooks.before_reveal, drawing)
        if drawing.stop:
            return
        game.emit(CardDrawn(seat, drawing.card, rule="A5"))
        yield from game.step(Hooks.after_reveal, drawing)
        if not drawing.stop:
            yield from carry_out(game, seat, game.board.cards[drawing.card])
            return
        drawing = Drawing(seat, deck, first=False)


def top_card(game: Game, name: DeckName, below: Sequence[str] = ()) -> str:
    """The next card, which stays in the deck until an event takes it out."""
    deck = game.state.decks[name]
    unseen, under = deck.unseen, deck.under
    if below:
        unseen, under = ([card for card in pile if card not in below] for pile in (unseen, under))
    return game.chance.scripted(name, unseen + under) or (
        game.chance.pick(name, unseen) if unseen else under[0]
    )


def carry_out(game: Game, seat: int, card: Card) -> Flow[None]:
    """C5."""
    match card.effect:
        case "advance" | "nearest" | "back" if game.chain.exhausted:
            game.emit(CardIgnored(seat, "chain", rule="G12"))
        case "advance" | "nearest" | "back":
            yield from _travel(game, seat, card)
        case "jail":
            yield from jail.send(game, seat, "card")
        case "jail_card":
            game.emit(JailCardMoved(card.id, None, seat, rule="A5"))
        case "collect":
            yield from _pay(game, None, seat, card.amount)
        case "pay":
            yield from _pay(game, seat, None, card.amount)
        case "tax":
            yield from payment.pay(game, Payment(seat, None, "tax", "A5", amount=card.amount))
        case "repairs":
            yield from _repair(game, seat, card)
        case "pay_each" | "collect_each":
            for other in game.state.others(seat):
                payer, payee = (seat, other) if card.effect == "pay_each" else (other, seat)
                if game.in_play(payer) and game.in_play(payee):
                    yield from _pay(game, payer, payee, card.amount)


def _pay(game: Game, payer: int | None, payee: int | None, amount: int) -> Flow[bool]:
    return payment.pay(game, Payment(payer, payee, "card", "A5", amount=amount))


def _repair(game: Game, seat: int, card: Card) -> Flow[None]:
    houses, hotels = yield from count_buildings(game, seat)
    bill = Payment(seat, None, "card", "A5")
    if houses:
        game.reckon(bill, "houses", houses * card.amount, "A5", houses, "plus")
    if hotels:
        game.reckon(bill, "hotels", bill.amount + hotels * card.per_hotel, "A5", hotels, "plus")
    yield from payment.pay(game, bill)


def count_buildings(game: Game, seat: int) -> Flow[tuple[int, int]]:
    owned = game.state.buildings_of(seat)
    houses = yield from game.number(seat, "count of houses", owned.houses)
    return houses, (yield from game.number(seat, "count of hotels", owned.hotels))


def _travel(game: Game, seat: int, card: Card) -> Flow[None]:
    if card.effect == "back":
        steps = yield from game.number(seat, "squares to go back", card.amount, low=1)
        yield from move.move(game, Journey(seat, steps, "A5", backwards=True))
    elif all(game.skips(seat, square) for square in card.squares):
        game.emit(CardIgnored(seat, "skipped", rule="G18"))
    else:
        destination = move.next_of(game, seat, game.players[seat].position, card.squares)
        steps = move.steps_to(game, seat, destination)
        yield from move.move(game, Journey(seat, steps, "A5", multiplier=card.amount or None))
