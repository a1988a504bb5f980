"""Mandatory, each move; optional on square 30.

Rule: A space you leave becomes sticky: others who would pass it must stop there, for better or worse. You may
leave a spot on Go to Jail. If you roll doubles, every space you land on that turn is sticky. All spots vanish
when your next turn starts.

Rulings: Any departure counts, including being beamed or jailed, except a bomb's throw-back. After doubles,
squares turn sticky as you land. Spots catch dice, tram and card moves in either direction, any number of
times, but never a token starting there. Remaining steps, hops and card multipliers are lost; a roll earned by
doubles is not. Each spot placed is a use. Square 30 is offered only as you leave it, even after doubles.
Doubles that free you from Jail, or whose count is tweaked to 0, do not count.

Asks: You, on leaving 30 (yes).
Secret: None.
Zap: That spot is not placed.

Example: Ann leaves 38. Bob on 35 rolls 2+4, sticks on 38, pays $75 and gets no salary.
"""

from domain.kernel import Event, Flow, Names, phrase
from domain.monopoly.hooks import Effect, Game, Power
from domain.monopoly.hooks.contexts import Journey, Landing, Moment
from domain.monopoly.model.board import GO_TO_JAIL
from domain.monopoly.model.state import State
from domain.monopoly.model.words import name


class Slug(Power, tag="slug"):
    """Leave a sticky trail."""

    wordless = True
    routine = True
    automatic = ("power",)

    def on_leave(self, game: Game, moment: Moment) -> Flow[None]:
        if moment.seat == self.holder:
            yield from self._slime(game, moment.square)

    def on_land(self, game: Game, landing: Landing) -> Flow[None]:
        after_doubles = game.is_playing(self.holder) and game.state.turn.doubles
        if landing.seat == self.holder and after_doubles and landing.square != GO_TO_JAIL:
            yield from self._slime(game, landing.square)

    def _slime(self, game: Game, square: int) -> Flow[None]:
        if any(spot.square == square for spot in game.state.placed(StickySpot, self.holder)):
            return
        if square == GO_TO_JAIL:
            yes = self.option(phrase("yes", "Yes"), square=square)
            used = yield from self.offer(
                game,
                game.phrase("slug.question", "Make {square} sticky?", square=square),
                [yes],
                default=yes.command,
            )
        else:
            used = yield from self.use(game, square=square)
        if used:
            game.emit(SpotLeft(self.holder, square, rule=self.id))


class StickySpot(Effect, tag="sticky_spot"):
    """A square that the other players cannot pass until the slug's next turn."""

    square: int

    rule = "slug"

    def ends_at_turn_of(self, seat: int) -> bool:
        return seat == self.seat

    def on_pass(self, game: Game, journey: Journey) -> None:
        if journey.square == self.square and journey.seat != self.seat:
            game.emit(Stuck(journey.seat, self.square, rule=self.rule))
            journey.multiplier, journey.stop = None, True


class SpotLeft(Event, frozen=True, tag="spot_left"):
    """A square becomes sticky."""

    seat: int
    square: int

    def apply(self, state: State) -> None:
        state.place(StickySpot(seat=self.seat, square=self.square))

    def tell(self, names: Names) -> str:
        return f"{name(names, self.square)} is sticky until {names[self.seat]}'s next turn."


class Stuck(Event, frozen=True, tag="stuck"):
    """A sticky spot cuts a move short."""

    seat: int
    square: int

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} sticks on {name(names, self.square)}."
