"""Optional, each landing.

Rule: On landing in a group where other players stand, you may make any or all of them choose between paying
you $300 and giving you one of their unbuilt properties.

Rulings: Ownership of the group is irrelevant. The railroads are a group, as are the utilities. The victim
picks the deed; with none to give, they pay. All victims together are one use. Name the victims with `seat` or
`seats`; naming none bullies them all.

Asks: You, L5 (no); each victim (pay if cash allows, else the cheapest deed, else a debt).
Secret: None.
Zap: Nobody is bullied.

Example: Ann lands on 21 with Bob on 23 and Cat on 24. Bob pays $300; Cat hands over Baltic.
"""

from domain.kernel import Command, Flow, Illegal, phrase
from domain.monopoly.hooks import NO, PASS, Game, Power, question
from domain.monopoly.hooks.contexts import Landing, Payment
from domain.monopoly.model.board import group_of
from domain.monopoly.model.commands import Use
from domain.monopoly.model.schemas import fields, some_of
from domain.monopoly.pipelines import forced, payment

PRICE = 300


class Bully(Power, tag="bully"):
    """Shake down the players in the group where you land."""

    def after_landing(self, game: Game, landing: Landing) -> Flow[None]:
        if landing.seat != self.holder:
            return
        group = group_of(landing.square)
        near = [
            seat
            for seat in game.state.others(self.holder)
            if game.players[seat].position in group and self.available(game, seat)
        ]
        victims = (yield from self._pick_victims(game, near)) if near else ()
        if victims and (yield from self.use_by_choice(game, seats=victims)):
            for victim in victims:
                if game.in_play(victim) and game.in_play(landing.seat):
                    yield from self._shake_down(game, victim, landing.seat)

    def _pick_victims(self, game: Game, near: list[int]) -> Flow[tuple[int, ...]]:
        def check(command: Use) -> None:
            if not _named(command) <= set(near):
                raise Illegal(
                    game.phrase(
                        "bully.not_near",
                        "You can bully only those who stand in this group: {seats}.",
                        seats=near,
                    ),
                    rule=self.id,
                )

        schema = fields(seats=some_of(near))
        options = [
            self.option(game.phrase("bully.one", "Bully {seat}", seat=seat), schema, seat=seat)
            for seat in near
        ]
        if len(near) > 1:
            options.insert(0, self.option(phrase("bully.all", "Bully them all"), schema, seats=tuple(near)))
        text = game.phrase(
            "bully.question", "Demand {amount} or a deed from {seats}?", amount=PRICE, seats=near
        )
        command = yield from self.ask(game, text, [*options, NO], PASS, check=check)
        return () if command == PASS else tuple(seat for seat in near if seat in (_named(command) or near))

    def _shake_down(self, game: Game, victim: int, bully: int) -> Flow[None]:
        answer: Command = self.using(choice="pay")
        if deeds := sorted(forced.takeable(game, victim), key=lambda square: game.board[square].price):
            options = [self.option(game.phrase("bully.pay", "Pay {amount}", amount=PRICE), choice="pay")]
            options += [
                self.option(game.phrase("bully.give", "Give {square}", square=square), square=square)
                for square in deeds
            ]
            default = options[game.players[victim].cash < PRICE].command
            text = game.phrase(
                "bully.demand", "{seat} demands {amount} or an unbuilt property.", seat=bully, amount=PRICE
            )
            answer = yield from game.ask(
                question(victim, "response", self.id, text, options, default, about=bully)
            )
        if isinstance(answer, Use) and answer.square is not None:
            forced.take(game, answer.square, bully, self.id)
        else:
            yield from payment.pay(game, Payment(victim, bully, "power", self.id, amount=PRICE))


def _named(command: Use) -> set[int]:
    return {seat for seat in (command.seat, *command.seats) if seat is not None}
