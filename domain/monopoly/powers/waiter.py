"""Optional, each draw.

Rule: You may keep a card you draw, unrevealed, and play it later on yourself or another player. You may hold
one from each deck; if you must draw from a deck whose card you hold, you must play that card at once.

Rulings: Play freely at any player's T4 or T6, or in an interval, on anyone out of Jail. They treat it as
drawn where they stand, but it cannot be kept or cancelled. After a forced play you still draw, unless it
jailed or bombed you. If you are inactive or have lost the power, only a forced play is possible, and on
yourself. Play a card with `use`, the `card` and the target's `seat` (yourself, if none). A forced play on
yourself is not a use.

Asks: You, C3, whatever the card (reveal); forced target (yourself).
Secret: The card, until the Zap chance is over.
Zap: A keep becomes a normal draw; a free play stays held; a forced play hits you.

Example: Ann keeps "Advance to Boardwalk" and later plays it on Bob, who pays her $50 there.
"""

from collections.abc import Iterator, Sequence
from typing import Any, Self

from msgspec.structs import replace

from domain.kernel import Ask, Event, Flow, Illegal, Names, Option, Secret, phrase
from domain.monopoly.hooks import Effect, Game, Power
from domain.monopoly.hooks.contexts import Drawing, Moment
from domain.monopoly.model.cards import DECK_OF, DECK_TITLES, DeckName
from domain.monopoly.model.commands import Use
from domain.monopoly.model.events.movement import CardDiscarded, CardDrawn, CardsSeen
from domain.monopoly.model.facts import Fact, HoldsCard
from domain.monopoly.model.state import State
from domain.monopoly.model.words import board_of
from domain.monopoly.pipelines.card import carry_out


class Waiter(Power, tag="waiter"):
    """Keep cards, and play them later on anyone."""

    used_by_command = True
    acts_in_secret = True

    def needs_speech(self, about: int | None) -> bool:
        return about not in (None, self.holder)

    def before_reveal(self, game: Game, drawing: Drawing) -> Flow[None]:
        seat = drawing.seat
        if seat != self.holder or not self.available(game):
            return
        if any(held.deck == drawing.deck for held in game.state.placed(HeldCard, seat)):
            return
        game.emit(CardsSeen(seat, (drawing.card,), seen_by=(seat,), rule=self.id))
        options = [self.option(game.phrase("waiter.keep", "Keep it: {card}", card=drawing.card))]
        if (yield from self.offer(game, phrase("waiter.question", "Keep this card, unrevealed?"), options)):
            game.emit(CardKept(seat, drawing.card, seen_by=(seat,), rule=self.id))
            drawing.stop = True

    def announced(self, command: Use) -> dict[str, Any]:
        return {"choice": "keeping the card"}

    def actions(self, game: Game, seat: int, waiting: Ask) -> Iterator[Option]:
        for held in game.state.placed(HeldCard, seat) if seat == self.holder and waiting.rest else ():
            for target in self._targets(game, held):
                label = game.phrase("waiter.play", "Play on {seat}: {card}", seat=target, card=held.face)
                yield self.option(label, card=held.card, seat=target)

    def act(self, game: Game, command: Use, waiting: Ask) -> Flow[None]:
        hand = [
            held for held in game.state.placed(HeldCard, self.holder) if command.card in (None, held.card)
        ]
        target = self.holder if command.seat is None else command.seat
        if len(hand) != 1:
            raise Illegal(phrase("waiter.name_a_card", "Name one `card` that you hold."), rule=self.id)
        if not waiting.rest or target not in self._targets(game, hand[0]):
            raise Illegal(
                game.phrase(
                    "waiter.not_now", "That card is played between moves, on a player who is out of Jail."
                ),
                rule=self.id,
            )
        self.check_available(game, target)
        return self._play_freely(game, hand[0], target)

    def _play_freely(self, game: Game, held: "HeldCard", target: int) -> Flow[None]:
        if (yield from self._announce_play(game, held, target)):
            game.start_chain()
            yield from held.play(game, target)
            yield from game.settled()

    def _announce_play(self, game: Game, held: "HeldCard", target: int) -> Flow[bool]:
        return self.use_by_choice(game, target, choice=f"a {DECK_TITLES[held.deck]} card")

    def deflect(self, game: Game, held: "HeldCard") -> Flow[int]:
        """Whom a forced play hits."""
        if not any(self.available(game, seat) for seat in self._targets(game, None)[1:]):
            return self.holder
        others = [seat for seat in self._targets(game, held)[1:] if self.available(game, seat)]
        options = [
            self.option(game.phrase("waiter.target", "On {seat}", seat=seat), seat=seat)
            for seat in (self.holder, *others)
        ]
        text = game.phrase(
            "waiter.question_target", "You must play your {deck} card. On whom?", deck=held.deck
        )
        target: int = (yield from self.ask(game, text, options, options[0].command, topic="target")).seat
        deflected = target != self.holder and (yield from self._announce_play(game, held, target))
        return target if deflected else self.holder

    def _targets(self, game: Game, held: "HeldCard | None") -> list[int]:
        """The holder comes first. With no card, it is whom any might hit, which gives no secret away."""
        seats = (self.holder, *game.state.others(self.holder))
        return [seat for seat in seats if not game.players[seat].in_jail or self._reaches_jail(game, held)]

    def _reaches_jail(self, game: Game, held: "HeldCard | None") -> bool:
        return False


class Waiter2(Waiter, tag="waiter"):
    """Keep cards, and play them later on anyone."""

    revised_text = """
    Rulings: Play freely at any player's T4 or T6, or in an interval. A card that moves the token, or sends it to
    Jail, cannot be played on a prisoner; any other can. They treat it as drawn where they stand, but it cannot be
    kept or cancelled. After a forced play you still draw, unless it jailed or bombed you. If you are inactive or
    have lost the power, only a forced play is possible, and on yourself. Play a card with `use`, the `card` and
    the target's `seat` (yourself, if none). A forced play on yourself is not a use.
    """

    def _reaches_jail(self, game: Game, held: "HeldCard | None") -> bool:
        return held is None or game.board.cards[held.face].effect not in (
            "advance",
            "nearest",
            "back",
            "jail",
        )


class HeldCard(Effect, tag="held_card"):
    """A card that a player has kept from `deck`. Only they see which `card` it is."""

    deck: DeckName
    card: str | None

    rule = "waiter"

    @property
    def face(self) -> str:
        assert self.card
        return self.card

    def before_draw(self, game: Game, drawing: Drawing) -> Flow[None]:
        if (drawing.seat, drawing.deck) != (self.seat, self.deck):
            return
        waiters = [
            each for each in game.state.powers if isinstance(each, Waiter) and each.holder == self.seat
        ]
        target = (yield from waiters[0].deflect(game, self)) if waiters else self.seat
        bombings = game.chain.thrown_back.count(self.seat)
        yield from self.play(game, target)
        player = game.players[self.seat]
        drawing.stop = player.in_jail or player.bankrupt or game.chain.thrown_back.count(self.seat) > bombings

    def play(self, game: Game, target: int) -> Flow[None]:
        game.emit(HeldCardPlayed(self.seat, target, self.face, rule=self.rule))
        game.emit(CardDrawn(target, self.face, rule=self.rule))
        yield from carry_out(game, target, game.board.cards[self.face])

    def on_bankrupt(self, game: Game, moment: Moment) -> None:
        if moment.seat == self.seat:
            game.emit(CardDiscarded(self.face, seen_by=(self.seat,), rule="G27"))

    def confirms(self, game: Game, seat: int, fact: Fact) -> bool:
        return seat == self.seat and isinstance(fact, HoldsCard) and self.card in fact.cards

    def shown_to(self, seats: Sequence[int]) -> Self:
        return self if self.seat in seats else replace(self, card=None)


class CardKept(Secret, frozen=True, tag="card_kept"):
    """A drawn card leaves its deck, unrevealed."""

    seat: int
    card: str

    def apply(self, state: State) -> None:
        state.decks[DECK_OF[self.card]].remove(self.card)
        state.place(HeldCard(seat=self.seat, deck=DECK_OF[self.card], card=self.card))

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} keeps this card: {board_of(names).cards[self.card].text}"


class HeldCardPlayed(Event, frozen=True, tag="held_card_played"):
    """A kept card is played on `target`."""

    seat: int
    target: int
    card: str

    discloses = True

    def apply(self, state: State) -> None:
        state.lift(*(held for held in state.placed(HeldCard, self.seat) if held.card == self.card))

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} plays a kept card on {names[self.target]}."
