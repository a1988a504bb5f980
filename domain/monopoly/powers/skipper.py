"""Mandatory, each lap.

Rule: When your roll would take you across GO, you halt on GO and the turn is over. Ahead of your next one,
choose one of the four sides to skip that lap. Skipping side 2, say, you count on from Just Visiting to the
square after Free Parking. Cards and powers are unable to put you on a skipped square.

Rulings: The sides are 1-10, 11-20, 21-30 and 31-39. Nothing is skipped on the first lap. Rolling exactly onto
GO also ends the turn. A passenger ride is part of the roll. Cards, hops and trams past GO do not stop you,
but you still choose anew. A card naming a skipped square does nothing; "nearest" cards, rides and counted
moves ignore skipped squares. Skipping side 1 stops cards and warden jailing you, but not square 30 or a third
double. Name the side with `choice`, 1 to 4. If you are inactive at that T3, or the power changes hands before
it, nothing is skipped that lap.

Asks: You, at the first T3 after passing GO (side 1).
Secret: None.
Zap: You move on past GO, or skip nothing this lap.

Example: On 37 Ann rolls 4+4, stops on GO with $200 and does not roll again. She picks side 2. Later, from 8,
a 5 takes her 9, 10, 21, 22, 23.
"""

from typing import Any

from domain.kernel import Event, Flow, Names, phrase
from domain.monopoly.hooks import Effect, Game, Power
from domain.monopoly.hooks.contexts import Jailing, Journey, Moment
from domain.monopoly.model.board import GO, JAIL
from domain.monopoly.model.commands import Use
from domain.monopoly.model.events.turns import TurnCut
from domain.monopoly.model.state import State
from domain.monopoly.model.words import name, worded

SIDES = {1: range(1, 11), 2: range(11, 21), 3: range(21, 31), 4: range(31, 40)}


class Skipper(Power, tag="skipper"):
    """Stop on GO, then skip a side of the board. A choice of side is `due` at your next turn."""

    due: bool = False

    routine = True

    def on_pass(self, game: Game, journey: Journey) -> Flow[None]:
        if self._has_rolled_to_go(journey) and (yield from self.use(game, choice="halting on GO")):
            journey.stop = True
            game.emit(TurnCut(self.holder, cancelled=False, rule=self.id))

    def on_arrive(self, game: Game, journey: Journey) -> Flow[None]:
        if game.state.turn.phase == "roll":
            yield from self.on_pass(game, journey)

    def after_salary(self, game: Game, moment: Moment) -> None:
        if moment.seat == self.holder:
            self._set_due(game, True)

    def on_gained(self, game: Game) -> None:
        self._set_due(game, False)

    def on_turn(self, game: Game, moment: Moment) -> Flow[None]:
        if moment.seat != self.holder or not self.due:
            return
        self._set_due(game, False)
        options = [
            self.option(
                game.phrase(
                    "skipper.side",
                    "Side {side}: {first:square} to {last:square}",
                    side=side,
                    first=SIDES[side][0],
                    last=SIDES[side][-1],
                ),
                choice=side,
            )
            for side in SIDES
        ]
        if command := (
            yield from self.choose(
                game, phrase("skipper.question", "Which side do you skip this lap?"), options
            )
        ):
            game.emit(SideSkipped(self.holder, command.choice, rule=self.id))

    def announced(self, command: Use) -> dict[str, Any]:
        return {"choice": f"side {command.choice}"}

    def _has_rolled_to_go(self, journey: Journey) -> bool:
        own_roll = journey.seat == self.holder and journey.own_roll
        return own_roll and journey.square == GO and not journey.backwards

    def _set_due(self, game: Game, due: bool) -> None:
        if due != self.due:
            game.emit(SideDue(self.holder, self.copy, due, rule=self.id))


class Skipper2(Skipper, tag="skipper"):
    """Stop on GO, then skip a side of the board. A choice of side is `due` at your next turn."""

    revised_text = """
    Rulings: The sides are 1-10, 11-20, 21-30 and 31-39. Nothing is skipped on the first lap. Rolling exactly onto
    GO does not cross it, so doubles still roll again, and you choose a side before your next turn. A passenger
    ride is part of the roll. Cards, hops and trams past GO do not stop you, but you still choose anew. A card
    naming a skipped square does nothing; "nearest" cards, rides and counted moves ignore skipped squares. Skipping
    side 1 stops cards and warden jailing you, but not square 30 or a third double. Name the side with `choice`, 1
    to 4. If you are inactive at that T3, or the power changes hands before it, nothing is skipped that lap.
    """

    def on_arrive(self, game: Game, journey: Journey) -> Flow[None]:
        yield from ()


class SkippedSide(Effect, tag="skipped_side"):
    """The `side` of the board, 1 to 4, that a player leaves out until they pass GO."""

    side: int

    rule = "skipper"

    def skips(self, game: Game, seat: int, square: int) -> bool:
        return seat == self.seat and square in SIDES[self.side]

    def on_new_lap(self, game: Game, moment: Moment) -> None:
        if moment.seat == self.seat:
            game.emit(SkippingEnded(self.seat, rule=self.rule))

    def before_jail(self, game: Game, jailing: Jailing) -> None:
        if jailing.cause in ("card", "power") and self.skips(game, jailing.seat, JAIL):
            game.emit(JailSkipped(self.seat, rule=self.rule))
            jailing.stop = True


def _extent(names: Names, side: int) -> str:
    return f"{name(names, SIDES[side][0])} to {name(names, SIDES[side][-1])}"


class SideDue(Event, frozen=True, tag="side_due"):
    """Whether the skipper has a side to choose at their next turn."""

    seat: int
    copy: bool
    due: bool

    def apply(self, state: State) -> None:
        state.power(Skipper, self.copy).due = self.due

    def tell(self, names: Names) -> str:
        if self.due:
            return f"{names[self.seat]} will choose a side to skip before their next turn."
        return f"{names[self.seat]}'s wait to choose a side is over."


class SideSkipped(Event, frozen=True, tag="side_skipped"):
    """A side is left out for this lap."""

    seat: int
    side: int

    def apply(self, state: State) -> None:
        state.place(SkippedSide(seat=self.seat, side=self.side))

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} skips {_extent(names, self.side)} this lap."


class SkippingEnded(Event, frozen=True, tag="skipping_ended"):
    """The lap is over, and the skipped side is back."""

    seat: int

    def apply(self, state: State) -> None:
        state.lift(*state.placed(SkippedSide, self.seat))

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]}'s skipped side is back."


class JailSkipped(Event, frozen=True, tag="jail_skipped"):
    """Jail is on the player's skipped side, so they cannot be sent there."""

    seat: int

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} is skipping {worded(names, 'Jail')}'s side, and stays put."
