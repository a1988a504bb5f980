"""Dice, tokens, Jail and cards."""

from typing import Literal

from domain.kernel import Event, Names, Secret
from domain.kernel.words import listed
from domain.monopoly.model.board import JAIL
from domain.monopoly.model.cards import DECK_OF, DECK_TITLES
from domain.monopoly.model.state import State
from domain.monopoly.model.words import board_of, counted, name, worded


class DiceRolled(Event, frozen=True, tag="dice_rolled"):
    """A throw: to move, or to work out a utility's rent. `dice` is empty when the throw is secret."""

    seat: int
    dice: tuple[int, ...]
    purpose: Literal["move", "rent"]

    def apply(self, state: State) -> None:
        state.dice = self.dice
        if self.purpose == "move":
            state.turn.rolls += 1
            state.turn.phase = "end"

    def tell(self, names: Names) -> str:
        thrown = listed(map(str, self.dice)) if self.dice else "in secret"
        return f"{names[self.seat]} rolls {thrown}{' for the rent' if self.purpose == 'rent' else ''}."


class DiceHidden(Secret, frozen=True, tag="dice_hidden"):
    """The dice of a secret throw."""

    seat: int
    dice: tuple[int, ...]

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]}'s hidden dice are {listed(map(str, self.dice))}."


class DiceSet(Event, frozen=True, tag="dice_set"):
    """The dice that now count, after a power has kept, shown or changed some."""

    seat: int
    dice: tuple[int, ...]

    def apply(self, state: State) -> None:
        state.dice = self.dice

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]}'s dice are {listed(map(str, self.dice))}."


class DoublesRolled(Event, frozen=True, tag="doubles_rolled"):
    """Doubles earn another roll. `count` is how many there have been this turn."""

    seat: int
    count: int

    def apply(self, state: State) -> None:
        state.turn.doubles, state.turn.phase = self.count, "roll"

    def tell(self, names: Names) -> str:
        return f"Doubles: {names[self.seat]} has had {self.count} this turn."


class Moved(Event, frozen=True, tag="moved"):
    """A token goes from `origin` to `square`: round the board, or in one `jump`."""

    seat: int
    origin: int
    square: int
    way: Literal["forwards", "backwards", "jump"]

    def apply(self, state: State) -> None:
        state.players[self.seat].position = self.square

    def tell(self, names: Names) -> str:
        verb = {"forwards": "moves", "backwards": "moves back", "jump": "is taken"}[self.way]
        return f"{names[self.seat]} {verb} to {name(names, self.square)}."


class PassedGo(Event, frozen=True, tag="passed_go"):
    """A new lap, which readies the player's markers."""

    seat: int

    def apply(self, state: State) -> None:
        for power in state.powers:
            if power.holder == self.seat:
                power.ready = True

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} passes {worded(names, 'GO')}."


class Jailed(Event, frozen=True, tag="jailed"):
    """A player goes to Jail. If it is their turn, they roll no more."""

    seat: int

    def apply(self, state: State) -> None:
        player = state.players[self.seat]
        player.position, player.in_jail, player.jail_rolls = JAIL, True, 0
        if state.turn.seat == self.seat and state.turn.phase == "roll":
            state.turn.phase = "end"

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} goes to {worded(names, 'Jail')}."


class JailRollFailed(Event, frozen=True, tag="jail_roll_failed"):
    """A prisoner has not rolled doubles, for the `count`th time."""

    seat: int
    count: int

    def apply(self, state: State) -> None:
        state.players[self.seat].jail_rolls = self.count

    def tell(self, names: Names) -> str:
        return f"No doubles: {names[self.seat]} has failed {counted(self.count, 'time')}."


class Released(Event, frozen=True, tag="released"):
    """A player leaves Jail."""

    seat: int
    by: Literal["bail", "card", "doubles"]

    def apply(self, state: State) -> None:
        player = state.players[self.seat]
        player.in_jail, player.jail_rolls = False, 0

    def tell(self, names: Names) -> str:
        how = {"bail": "on bail", "card": "with a card", "doubles": "with doubles"}[self.by]
        return f"{names[self.seat]} leaves {worded(names, 'Jail')} {how}."


class CardDrawn(Event, frozen=True, tag="card_drawn"):
    """A card is turned up for a player, and goes under its deck."""

    seat: int
    card: str

    def apply(self, state: State) -> None:
        state.decks[DECK_OF[self.card]].discard(self.card)
        state.card = self.card

    def tell(self, names: Names) -> str:
        return f"{DECK_TITLES[DECK_OF[self.card]]} for {names[self.seat]}: {board_of(names).cards[self.card].text}"


class CardsSeen(Secret, frozen=True, tag="cards_seen"):
    """A player looks at cards that the others cannot see."""

    seat: int
    cards: tuple[str, ...]

    def tell(self, names: Names) -> str:
        return (
            f"{names[self.seat]} sees: {' / '.join(board_of(names).cards[card].text for card in self.cards)}"
        )


class CardDiscarded(Secret, frozen=True, tag="card_discarded"):
    """A card goes under its deck without being shown."""

    card: str

    def apply(self, state: State) -> None:
        state.decks[DECK_OF[self.card]].discard(self.card)

    def tell(self, names: Names) -> str:
        return f"This card goes under the deck: {board_of(names).cards[self.card].text}"


class JailCardMoved(Event, frozen=True, tag="jail_card_moved"):
    """A Get Out of Jail Free card changes hands. Null is its deck."""

    card: str
    giver: int | None
    taker: int | None

    def apply(self, state: State) -> None:
        deck = state.decks[DECK_OF[self.card]]
        if self.giver is None:
            deck.remove(self.card)
        else:
            state.players[self.giver].jail_cards.remove(self.card)
        if self.taker is None:
            deck.discard(self.card)
        else:
            state.players[self.taker].jail_cards.append(self.card)

    def tell(self, names: Names) -> str:
        card = f"The {DECK_TITLES[DECK_OF[self.card]]} {worded(names, 'Jail card')}"
        return f"{card} goes {'under its deck' if self.taker is None else 'to ' + names[self.taker]}."
