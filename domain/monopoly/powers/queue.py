"""Optional, before each scheduled turn.

Rule: You set the order of turns, giving everyone one turn in each round. You may also limit building and
trade talk between turns to one minute.

Rulings: Pick one player at a time from those yet to play this round. Someone may end one round and open the
next. Picking the default is not a use. The limit is a separate use as T8 opens: after 60 seconds open offers
lapse and orders are refused. That clock pauses while a power or Zap question is open. Switch the limit with
`use` and `choice: "on"` or `"off"`.

Asks: You, T1 (as T1); the limit is a standing choice (on).
Secret: None.
Zap: The default player goes, or the normal interval runs.

Example: Ann orders Cat, Bob, Dan, Ann, then Ann first. From 0 she rolls 3, then 6, and buys Baltic ($60) and
Connecticut ($120) before anyone else moves again.
"""

from domain.kernel import Flow, Illegal, Option, phrase
from domain.monopoly.hooks import PASS, Game, Switchable
from domain.monopoly.hooks.contexts import Interval, Succession
from domain.monopoly.model.commands import Use

LIMIT_SECONDS = 60


class Queue(Switchable, tag="queue"):
    """Set the order of turns and, while `switched_on`, limit intervals to a minute."""

    switch = "the one-minute limit"
    routine = True

    def pick_next(self, game: Game, succession: Succession) -> Flow[None]:
        if len(succession.candidates) < 2 or not self.available(game):
            return
        usual, *others = succession.candidates

        def check(command: Use) -> None:
            if command.seat not in succession.candidates:
                raise Illegal(
                    game.phrase(
                        "queue.not_waiting",
                        "Name the `seat` of a player yet to play this round: {seats}.",
                        seats=succession.candidates,
                    ),
                    rule=self.id,
                )

        options = [Option(game.phrase("queue.usual", "{seat}, as usual", seat=usual), PASS)]
        options += [self.option(game.phrase("player", "{seat}", seat=seat), seat=seat) for seat in others]
        facts = {"seats": list(succession.candidates)}
        command = yield from self.ask(
            game, phrase("queue.question", "Who plays next?"), options, PASS, check=check, facts=facts
        )
        reordered = isinstance(command, Use) and command.seat != usual
        if reordered and (yield from self.use_by_choice(game, command.seat, choice="plays next")):
            succession.seat, succession.stop = command.seat, True

    def open_interval(self, game: Game, interval: Interval) -> Flow[None]:
        wanted = self.switched_on or self.obliged(game)
        if wanted and (yield from self.use_by_choice(game, choice="one-minute limit")):
            interval.limit, interval.stop = LIMIT_SECONDS, True
