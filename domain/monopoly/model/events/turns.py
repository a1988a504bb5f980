"""Setting up, turns, intervals and leaving the game."""

from typing import Literal

from domain.kernel import Event, Names
from domain.monopoly.model.state import State, Turn
from domain.monopoly.model.words import money, name, who, worded


class PlayerPlaced(Event, frozen=True, tag="player_placed"):
    """A scenario sets where a player starts."""

    seat: int
    cash: int
    position: int
    in_jail: bool
    jail_rolls: int
    zaps: int

    def apply(self, state: State) -> None:
        player = state.players[self.seat]
        player.cash, player.position, player.zaps = self.cash, self.position, self.zaps
        player.in_jail, player.jail_rolls = self.in_jail, self.jail_rolls

    def tell(self, names: Names) -> str:
        where = worded(names, "in Jail") if self.in_jail else f"on {name(names, self.position)}"
        return f"{names[self.seat]} starts {where} with {money(names, self.cash)}."


class FirstPlayerChosen(Event, frozen=True, tag="first_player_chosen"):
    """Who opens the game."""

    seat: int

    def apply(self, state: State) -> None:
        state.turn.seat = self.seat

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} is first."


class TurnBegan(Event, frozen=True, tag="turn_began"):
    """T2. A scheduled turn ends every block, and any turn ends the effects that lasted until it."""

    seat: int
    round: int
    scheduled: bool

    def apply(self, state: State) -> None:
        last = state.turn
        played = last.played if self.round == last.round else []
        state.turn = Turn(
            self.seat,
            self.round,
            last.number + 1,
            "roll",
            self.scheduled,
            last.seat if last.number else None,
            [*played, self.seat] if self.scheduled else played,
            state.players[self.seat].position,
        )
        if self.scheduled:
            for player in state.players:
                player.blocked = False
        if state.effects:
            state.lift(*[effect for effect in state.effects if effect.ends_at_turn_of(self.seat)])

    def tell(self, names: Names) -> str:
        return f"Round {self.round}: {names[self.seat]}'s {'' if self.scheduled else 'second '}turn."


class TurnCut(Event, frozen=True, tag="turn_cut"):
    """The player gets no more rolls this turn. A `cancelled` turn earns no second one either."""

    seat: int
    cancelled: bool

    def apply(self, state: State) -> None:
        state.turn.phase = "end"
        state.turn.cancelled |= self.cancelled

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]}'s turn is {'cancelled' if self.cancelled else 'over'}."


class HandRaised(Event, frozen=True, tag="hand_raised"):
    """A player asks for an interval after this turn, after every turn, or no longer."""

    seat: int
    when: Literal["once", "always", "never"]

    def apply(self, state: State) -> None:
        state.players[self.seat].raises_hand = self.when

    def tell(self, names: Names) -> str:
        does = {"once": "raises a hand", "always": "raises a hand every turn", "never": "lowers their hand"}
        return f"{names[self.seat]} {does[self.when]}."


class IntervalOpened(Event, frozen=True, tag="interval_opened"):
    """T8. Everyone may manage until `seats` have passed. `limit` is in seconds, if a power set one."""

    seats: tuple[int, ...]
    limit: int | None

    def apply(self, state: State) -> None:
        turn = state.turn
        turn.phase, turn.managing, turn.interval_limit = "interval", list(self.seats), self.limit
        for player in state.players:
            if player.raises_hand == "once":
                player.raises_hand = "never"

    def tell(self, names: Names) -> str:
        return f"An interval opens{f', for {self.limit} seconds' if self.limit else ''}: everyone may manage."


class IntervalJoined(Event, frozen=True, tag="interval_joined"):
    """The interval now waits for this player too."""

    seat: int

    def apply(self, state: State) -> None:
        state.turn.managing.append(self.seat)

    def tell(self, names: Names) -> str:
        return f"The interval waits for {names[self.seat]}."


class IntervalPassed(Event, frozen=True, tag="interval_passed"):
    """A player is done with the interval."""

    seat: int

    def apply(self, state: State) -> None:
        state.turn.managing.remove(self.seat)

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} is done."


class Resigned(Event, frozen=True, tag="resigned"):
    """A player gives up, and takes defaults until the move in progress is over."""

    seat: int

    def apply(self, state: State) -> None:
        state.players[self.seat].resigned = True

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} resigns."


class WentBankrupt(Event, frozen=True, tag="went_bankrupt"):
    """A player is out, with their Zaps and all that they had placed. A null `creditor` is the Bank."""

    seat: int
    creditor: int | None

    def apply(self, state: State) -> None:
        player = state.players[self.seat]
        player.bankrupt, player.in_jail, player.zaps, player.raises_hand = True, False, 0, "never"
        state.turn.managing = [seat for seat in state.turn.managing if seat != self.seat]
        state.lift(*(effect for effect in state.effects if effect.leaves_with(self.seat)))

    def puts_out(self) -> int:
        return self.seat

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} is bankrupt to {who(names, self.creditor)}."
