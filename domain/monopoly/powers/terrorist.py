"""First planting mandatory, later ones optional.

Rule: At the start plant one bomb on any space. Whoever lands there, you included, has their turn cancelled
and returns to where they started. The property cannot be bought, and no rent or salary is collected. If
unbuilt it goes back to the Bank; if built it loses all its buildings. The owner is not compensated. Each
explosion, and each time you pass GO, lets you replant it somewhere else, which resets it. A Zap stops you
planting for your current lap but cannot stop an explosion.

Rulings: The victim's turn ends and they return to where it began (Just Visiting, if in Jail); earlier
finished landings stand. An off-turn victim returns to where the chain found them, and the current turn goes
on. A returned deed loses its mortgage. An exploded bomb is dead until replanted. Tokens already on the square
are safe. Plant with `use` and a `square`, or with no square for a random one. An exploded bomb's square is
public. The first planting happens even if a scenario starts you in Jail. A Zap's bar travels with the power.

Asks: You, at setup, L3 and straight after an explosion (a random legal square, but a live bomb stays put).
Secret: The square; that you plant is public.
Zap: No moving or resetting until you next pass GO; a live bomb stays live.

Example: The bomb is on Cat's bare Baltic (3). Bob rolls 6 from 37 and returns to 37 without $200. The Bank
takes Baltic.
"""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Self

from msgspec.structs import replace

from domain.kernel import Event, Flow, Illegal, Names, Option, Secret, phrase
from domain.monopoly.hooks import NO, PASS, Game, Power
from domain.monopoly.hooks.contexts import Landing, Moment, Start
from domain.monopoly.model.board import SIZE, STREETS, Board
from domain.monopoly.model.commands import Use
from domain.monopoly.model.events.movement import Moved
from domain.monopoly.model.events.powers import SecretLearned
from domain.monopoly.model.events.property import BuildingsSet
from domain.monopoly.model.events.turns import TurnCut
from domain.monopoly.model.facts import BombAmong, Fact
from domain.monopoly.model.state import State
from domain.monopoly.model.words import name, worded
from domain.monopoly.pipelines import forced


class Terrorist(Power, tag="terrorist"):
    """A hidden bomb. While it is `live`, only its holder sees its square; a Zap leaves planting `barred`."""

    bomb: int | None = None
    live: bool = False
    barred: bool = False

    wordless = True

    def at_start(self, game: Game, start: Start) -> Flow[None]:
        return self._plant(game, first=True)

    def end_lap(self, game: Game, moment: Moment) -> Flow[None]:
        if moment.seat == self.holder:
            if self.barred:
                game.emit(PlantingBarred(self.holder, self.copy, barred=False, rule=self.id))
            yield from self._plant(game)

    def on_land(self, game: Game, landing: Landing) -> Flow[None]:
        if self.live and landing.square == self.bomb:
            landing.stop = True
            game.emit(BombExploded(landing.seat, self.copy, landing.square, rule=self.id))
            self._wreck(game, landing.square)
            self._throw_back(game, landing.seat, landing.square)
            yield from self._plant(game)

    def _wreck(self, game: Game, square: int) -> None:
        if forced.can_take(game, square):
            forced.take(game, square, None, self.id)
        elif square in STREETS and game.state.deed(square).buildings:
            game.emit(BuildingsSet(square, 0, rule=self.id))

    def _throw_back(self, game: Game, victim: int, square: int) -> None:
        own_turn = game.is_playing(victim)
        origin = game.state.turn.origin if own_turn else game.chain.origins[victim]
        game.chain.thrown_back += (victim,)
        game.emit(Moved(victim, square, origin, "jump", rule=self.id))
        if own_turn:
            game.emit(TurnCut(victim, cancelled=True, rule=self.id))

    def _plant(self, game: Game, *, first: bool = False) -> Flow[None]:
        if not first and (self.barred or not self.available(game)):
            return
        squares = [square for square in range(SIZE) if square != self.bomb]
        options = [self.option(phrase("terrorist.random", "A random square"))]
        sites = _sites(game.board)
        options += [sites[square] for square in squares]
        options += [] if first else [NO]
        text = (
            phrase("terrorist.question_move", "Move your bomb?")
            if self.live
            else phrase("terrorist.question_plant", "Where do you plant your bomb?")
        )
        default = PASS if self.live else self.using()
        command = yield from self.ask(
            game, text, options, default, check=partial(self._check_site, game), secret=True
        )
        if not isinstance(command, Use) or not (first or self.active(game)):
            return
        if self.active(game) and not (yield from self.use(game, choice="planting the bomb")):
            game.emit(PlantingBarred(self.holder, self.copy, barred=True, rule=self.id))
            return
        # Drawn even if it is not needed, so that later dice do not depend on the secret.
        random_square = game.chance.pick(self.id, squares)
        square = random_square if command.square is None else command.square
        game.emit(BombPlanted(self.holder, self.copy, square, seen_by=(self.holder,), rule=self.id))

    def _check_site(self, game: Game, command: Use) -> None:
        if command != self.using(square=command.square):
            raise Illegal(
                phrase(
                    "terrorist.square_only", "Give just a `square` for the bomb, or none for a random one."
                ),
                rule=self.id,
            )
        if command.square is not None and command.square == self.bomb:
            raise Illegal(
                game.phrase(
                    "terrorist.same_square",
                    "The bomb must go somewhere other than {square}.",
                    square=command.square,
                ),
                rule=self.id,
            )

    def confirms(self, game: Game, seat: int, fact: Fact) -> bool:
        return seat == self.holder and self.live and isinstance(fact, BombAmong) and self.bomb in fact.squares

    def on_gained(self, game: Game) -> None:
        if self.live:
            game.emit(SecretLearned(self.holder, self.id, seen_by=(self.holder,), rule=self.id))

    def shown_to(self, seats: Sequence[int]) -> Self:
        return self if self.holder in seats or not self.live else replace(self, bomb=None)


@lru_cache(maxsize=16)
def _sites(board: Board) -> list[Option]:
    """The longest list of options in the game, and always the same."""
    return [
        Option(
            board.phrase("terrorist.square", "{square} ({square:number})", square=square),
            Use("terrorist", square=square),
        )
        for square in range(SIZE)
    ]


class BombPlanted(Secret, frozen=True, tag="bomb_planted"):
    """Where the bomb now lies."""

    seat: int
    copy: bool
    square: int

    def apply(self, state: State) -> None:
        terrorist = state.power(Terrorist, self.copy)
        terrorist.bomb, terrorist.live = self.square, True

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} plants the bomb on {name(names, self.square)} ({self.square})."


class BombExploded(Event, frozen=True, tag="bomb_exploded"):
    """The player in `seat` has landed on the bomb, which is dead until it is replanted."""

    seat: int
    copy: bool
    square: int

    discloses = True

    def apply(self, state: State) -> None:
        state.power(Terrorist, self.copy).live = False

    def tell(self, names: Names) -> str:
        return f"A bomb explodes under {names[self.seat]} on {name(names, self.square)}."


class PlantingBarred(Event, frozen=True, tag="planting_barred"):
    """A Zap bars planting until the terrorist passes GO, which lifts the bar."""

    seat: int
    copy: bool
    barred: bool

    def apply(self, state: State) -> None:
        state.power(Terrorist, self.copy).barred = self.barred

    def tell(self, names: Names) -> str:
        news = "cannot plant until passing GO" if self.barred else "may plant again"
        return f"{names[self.seat]} {worded(names, news)}."
