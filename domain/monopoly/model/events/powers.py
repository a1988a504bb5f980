"""Uses of powers, Zaps, and powers that change hands."""

from collections import Counter
from typing import Literal

import msgspec

from domain.kernel import Event, Names, Secret
from domain.kernel.words import listed, spoken
from domain.monopoly.model.state import State
from domain.monopoly.model.words import Wording, board_of, money, name, worded


class Choices(msgspec.Struct, frozen=True, omit_defaults=True):
    """The public choices of one use, named as in the `use` command. `amount` is dollars."""

    seat: int | None = None
    square: int | None = None
    take: tuple[str, ...] = ()
    card: str | None = None
    amount: int | None = None
    choice: str | int | None = None
    seats: tuple[int, ...] = ()
    squares: tuple[int, ...] = ()

    def tell(self, names: Names) -> str:
        seats = [names[seat] for seat in (self.seat, *self.seats) if seat is not None]
        squares = Counter(square for square in (self.square, *self.squares) if square is not None)
        details = [name(names, square) + f" x{count}" * (count > 1) for square, count in squares.items()]
        details += map(spoken, self.take)
        details += [board_of(names).cards[self.card].text] if self.card else []
        details += [] if self.choice is None else [worded(names, str(self.choice).replace("_", " "))]
        details += [] if self.amount is None else [money(names, self.amount)]
        return (f" on {listed(seats)}" if seats else "") + (f" ({', '.join(details)})" if details else "")


class PowerUsed(Event, frozen=True, tag="power_used"):
    """A use is announced (G5). Unless a Zap follows, it takes effect."""

    seat: int
    power: str
    copy: bool
    choices: Choices
    spends_marker: bool

    def apply(self, state: State) -> None:
        if self.spends_marker:
            state.held(self.power, self.copy).ready = False

    def tell(self, names: Names) -> str:
        targets = ["themselves" if seat == self.seat else each for seat, each in enumerate(names)]
        choices = self.choices.tell(Wording(targets, board_of(names)))
        return f"{names[self.seat]} uses {'a copy of ' * self.copy}{spoken(self.power)}{choices}."


class CardIgnored(Event, frozen=True, tag="card_ignored"):
    """A card does not move a token: its square is `skipped`, or the `chain` has had its twelve landings."""

    seat: int
    because: Literal["skipped", "chain"]

    def tell(self, names: Names) -> str:
        if self.because == "skipped":
            return f"The card does nothing: {names[self.seat]} is skipping that square."
        return f"After twelve landings in a row, the card no longer moves {names[self.seat]}."


class ZapEarned(Event, frozen=True, tag="zap_earned"):
    """A landing on Free Parking."""

    seat: int

    def apply(self, state: State) -> None:
        state.players[self.seat].zaps += 1

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} earns a Zap."


class Zapped(Event, frozen=True, tag="zapped"):
    """The use is cancelled, and `target` is blocked until the next scheduled turn begins."""

    seat: int
    target: int
    power: str

    def apply(self, state: State) -> None:
        state.players[self.seat].zaps -= 1
        state.players[self.target].blocked = True

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} Zaps {names[self.target]}'s {spoken(self.power)}."


class PowerMoved(Event, frozen=True, tag="power_moved"):
    """A power, with its state, gets a new holder. It is only borrowed if `owner` is someone else."""

    power: str
    copy: bool
    holder: int
    owner: int

    def apply(self, state: State) -> None:
        power = state.held(self.power, self.copy)
        power.holder, power.owner = self.holder, self.owner
        state.update_hands()

    def tell(self, names: Names) -> str:
        power = f"{'the copy of ' * self.copy}{spoken(self.power)}"
        if self.holder != self.owner:
            return f"{names[self.holder]} borrows {power} from {names[self.owner]}."
        return f"{names[self.holder]} now has {power}."


class SecretLearned(Secret, frozen=True, tag="secret_learned"):
    """A power's new holder can now see what it hides."""

    seat: int
    power: str

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} learns the secret of {spoken(self.power)}."


class PowerEnded(Event, frozen=True, tag="power_ended"):
    """A power leaves the game."""

    power: str
    copy: bool

    def apply(self, state: State) -> None:
        gone = state.held(self.power, self.copy)
        state.powers = tuple(power for power in state.powers if power is not gone)
        state.update_hands()

    def tell(self, names: Names) -> str:
        return f"The {'copy of' if self.copy else 'power'} {spoken(self.power)} leaves the game."
