"""Optional, each landing on an occupied square.

Rule: If you land on another token, you may move it to a square holding any other token. If someone lands on
you, you may at once move them to another occupied square. If one player lands on another, you may move either
or both to other occupied squares. Those moved are treated as having just landed, but get salary exactly when
their original roll would have earned it. Not advised with two or three players.

Rulings: You never move yourself. Jailed tokens are ignored. You may move the lander and one token already
there. Destinations are judged before anyone moves. A beamed lander ignores the first square. The lander
resolves first. A beam never passes GO, even onto it. Beam one token with `seat` and `square`, or two with
`seats` and `squares`, the lander first.

Asks: You, L2 (no).
Secret: None.
Zap: Nobody is beamed.

Example: Bob rolls from 36 to Ann's square, 3. She beams him to Cat's square, 38. He collects $200 and pays
$75.
"""

from collections.abc import Iterator
from itertools import product

from domain.kernel import Flow, Option, Phrase, Told, phrase
from domain.kernel.words import listed
from domain.monopoly.hooks import Game, Hooks, Power
from domain.monopoly.hooks.contexts import Landing, Moment
from domain.monopoly.model.events.movement import Moved
from domain.monopoly.pipelines.landing import land, resolve


class Transporter(Power, tag="transporter"):
    """When tokens meet, beam them to other tokens."""

    needs_four_players = True

    def on_land(self, game: Game, landing: Landing) -> Flow[None]:
        if landing.beamed or game.chain.exhausted:
            return
        options = list(self._options(game, landing))
        text = game.phrase(
            "transporter.question",
            "{seat} joins another token on {square}. Beam anyone?",
            seat=landing.seat,
            square=landing.square,
        )
        if command := (yield from self.offer(game, text, options, facts={"square": landing.square})):
            seats, squares = command.seats or (command.seat,), command.squares or (command.square,)
            yield from self._beam(game, landing, dict(zip(seats, squares, strict=True)))
            landing.stop = True

    def _options(self, game: Game, landing: Landing) -> Iterator[Option]:
        free = [seat for seat in game.state.others(landing.seat) if not game.players[seat].in_jail]
        present = [seat for seat in free if game.players[seat].position == landing.square]
        if not present:
            return
        elsewhere = sorted({game.players[seat].position for seat in free} - {landing.square})

        def beams(seat: int) -> list[tuple[int, int]]:
            if seat == self.holder or seat in game.chain.beamed:
                return []
            return [(seat, square) for square in elsewhere if not game.skips(seat, square)]

        def label(*moves: tuple[int, int]) -> Phrase:
            told = listed(f"{game.names[seat]} to {game.board.name(square)}" for seat, square in moves)
            beams = [{"seat": seat, "square": square} for seat, square in moves]
            return phrase("transporter.beam", "Beam {beams}", beams=Told(beams, told))

        of_lander, of_others = beams(landing.seat), [beam for seat in present for beam in beams(seat)]
        for seat, square in of_lander + of_others:
            yield self.option(label((seat, square)), seat=seat, square=square)
        for first, second in product(of_lander, of_others):
            yield self.option(
                label(first, second), seats=(first[0], second[0]), squares=(first[1], second[1])
            )

    def _beam(self, game: Game, landing: Landing, destinations: dict[int, int]) -> Flow[None]:
        for seat, square in destinations.items():
            game.chain.beamed += (seat,)
            yield from game.step(Hooks.on_leave, Moment(seat, landing.square))
            game.emit(Moved(seat, landing.square, square, "jump", rule=self.id))
        if landing.seat in destinations:
            square = destinations.pop(landing.seat)
            yield from land(
                game, Landing(landing.seat, square, landing.laps, landing.passed[:-1], beamed=True)
            )
        else:
            yield from resolve(game, landing)
        for seat, square in destinations.items():
            player = game.players[seat]
            if player.position == square and not player.in_jail and not player.bankrupt:
                yield from land(game, Landing(seat, square, beamed=True))
