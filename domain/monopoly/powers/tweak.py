"""Optional, once per lap.

Rule: Change any one number by 1.

Rulings: Up or down, for anybody, for one event, just before the number is used. The numbers are: (1) a
visible die, within 1-6, making or breaking doubles; (2) a move total, leaving doubles alone; (3) the dollars
of any payment; (4) the building level for a rent, 0-5, five being a hotel; (5) the railroads (1-4) or
utilities (1-2) counted for a rent; (6) a utility or card multiplier; (7) the 3 of "Go Back 3 Spaces"; (8) the
houses or hotels counted for repairs or a utilitarian fee; (9) a player's count of doubles this turn, at R8;
(10) their count of failed Jail rolls, on a failure; (11) the points in a warrior deduction; (12) a snail cap,
minimum 1; (13) the 10 of the 10% tax. Nothing goes below 0. `amount` is 1 or -1, and for a die `choice` is
the face to change. Switch the question about payments with `use` and `choice: "on"` or `"off"`. The total of
a roll that leaves a prisoner in Jail is not offered.

Asks: You, at each (no); for (3) only if you have publicly switched that question on.
Secret: None.
Zap: Unchanged.

Example: Ann lands on New York (19) with three houses, counts two and pays $220, not $600.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import ClassVar

from msgspec.structs import replace

from domain.kernel import Command, Event, Flow, Names, Option, Told, phrase
from domain.kernel.chance import FACES
from domain.monopoly.hooks import NO, PASS, Game, Switchable
from domain.monopoly.hooks.contexts import HOUSE_LIMIT, ZAPS_EARNED, Decision, Number, Payment, Throw
from domain.monopoly.hooks.power import DECIDING
from domain.monopoly.model.commands import Use
from domain.monopoly.model.events.movement import DiceSet
from domain.monopoly.model.words import worded
from domain.monopoly.pipelines.debt import raisable
from domain.monopoly.pipelines.jail import LAST_ROLL
from domain.monopoly.pipelines.payment import can_pay, shortfall
from domain.monopoly.pipelines.purchase import at_list_price, best_terms
from domain.monopoly.pipelines.stakes import Stakes


class Tweak(Switchable, tag="tweak"):
    """Once a lap, change a number by 1. You are asked about payments only while `switched_on`."""

    switched_on: bool = False

    switch = "the question about each payment"
    once_per_lap = True
    out_of_reach: ClassVar[tuple[str, ...]] = (ZAPS_EARNED, HOUSE_LIMIT)

    def after_throw(self, game: Game, throw: Throw) -> Flow[None]:
        if throw.claim or not self.available(game, throw.seat):
            return
        options = _dice_options(throw.dice)
        text = game.phrase(
            "tweak.question_die", "Tweak a die of {seat}'s {roll}?", seat=throw.seat, roll=throw.told()
        )
        facts = {"what": "die", "dice": throw.dice}
        topic = self._die_topic(game, throw)
        command = yield from self.ask(
            game, text, [*options, NO], PASS, about=throw.seat, facts=facts, topic=topic
        )
        if command == PASS:
            return
        die = Number(throw.seat, "die", command.choice)
        if (yield from self._change(game, die, command.amount)):
            dice = list(throw.dice)
            dice[dice.index(command.choice)] = die.value
            throw.dice = tuple(dice)
            game.emit(DiceSet(throw.seat, throw.dice, rule=self.id))

    def total_roll(self, game: Game, throw: Throw) -> Flow[None]:
        player = game.players[throw.seat]
        if not player.in_jail or throw.doubles or player.jail_rolls + 1 >= LAST_ROLL:
            total = Number(throw.seat, "total", throw.total, low=1)
            yield from self._offer(game, total)
            throw.adjustment += total.value - throw.total

    def adjust_payment(self, game: Game, payment: Payment) -> Flow[None]:
        seat = payment.payee if payment.payer is None else payment.payer
        if self.switched_on and seat is not None and self.active(game):
            amount = Number(seat, "receipt" if payment.payer is None else "payment", payment.amount)
            yield from self._offer(game, amount)
            # A Zap also blocks any discount or credit that the payer was counting on (G7).
            payment.spoiled |= payment.payer == self.holder and not self.active(game)
            self._charge(payment, amount.value)

    def _charge(self, payment: Payment, amount: int) -> None:
        if amount != payment.amount:
            payment.change("plus" if amount > payment.amount else "less", amount, self.id)

    def adjust_number(self, game: Game, number: Number) -> Flow[None] | None:
        return None if number.what in self.out_of_reach else self._offer(game, number)

    def _offer(
        self, game: Game, number: Number, default: Command = PASS, *, deciding: bool = False
    ) -> Flow[None]:
        options = _number_options(number.value, number.low, number.high)
        if not options or not self.available(game, number.seat):
            return
        text = game.phrase(
            "tweak.question_number",
            "Tweak {seat}'s {what}, now {value}?",
            seat=number.seat,
            what=Told(number.what, game.board.worded(number.what)),
            value=number.value,
        )
        facts = {"what": number.what, "value": number.value}
        topic = DECIDING if deciding else self._topic(game, number)
        command = yield from self.ask(
            game, text, [*options, NO], default, about=number.seat, facts=facts, topic=topic
        )
        if command != PASS and (yield from self._change(game, number, command.amount)):
            game.emit(NumberTweaked(number.seat, number.what, number.value, rule=self.id))

    def _die_topic(self, game: Game, throw: Throw) -> str | None:
        return None

    def _topic(self, game: Game, number: Number) -> str:
        return "number"

    def _change(self, game: Game, number: Number, by: int) -> Flow[bool]:
        """The announcement says which number, so that the others know what they would Zap."""
        change = f"{number.what} from {number.value} to {number.value + by}"
        used = yield from self.use_by_choice(game, number.seat, choice=change)
        number.value += by if used else 0
        return used


class Tweak2(Tweak, tag="tweak"):
    """Once a lap, change a number by 1. You are asked about payments when $1 decides, or while `switched_on`."""

    out_of_reach = ()
    automatic = ("power",)
    automatic_topics = (None, "number")

    revised_text = """
    Rulings: Up or down, for anybody, for one event, just before the number is used. The numbers are: (1) a
    visible die, within 1-6, making or breaking doubles; (2) a move total, leaving doubles alone; (3) the dollars
    of any payment; (4) the building level for a rent, 0-5, five being a hotel; (5) the railroads (1-4) or
    utilities (1-2) counted for a rent; (6) a utility or card multiplier; (7) the 3 of "Go Back 3 Spaces"; (8) the
    houses or hotels counted for repairs or a utilitarian fee; (9) a player's count of doubles this turn, at R8;
    (10) their count of failed Jail rolls, on a failure; (11) the points in a warrior deduction; (12) a snail cap,
    minimum 1; (13) the 10 of the 10% tax; (14) the Zaps earned on Free Parking; (15) the architect's limit of two
    houses, for one order, and upwards only if you are the architect. Nothing goes below 0. `amount` is 1 or -1,
    and for a die `choice` is the face to change. The total of a roll that leaves a prisoner in Jail is not offered.
    - *A ready tweak counts towards what you can afford*, except in a trade: with $399 you may buy Boardwalk.
    - *You are always asked when $1 decides* your own purchase, a deed that another player is buying with all their
      cash, or anybody's bankruptcy. A buyer whom you price out has declined. Switch the question about all other
      payments with `use` and `choice: "on"` or `"off"`.

    Asks: You, at each (no, unless you need the $1 yourself); for (3) only if $1 decides, or if you have publicly
    switched that question on. A question is a deciding one when the change could bring the roller to a deed that
    they can buy or keep them from it, make or avert a bankruptcy, or spare you a charge of over half your cash.
    """

    def _die_topic(self, game: Game, throw: Throw) -> str | None:
        return "deciding_die" if Stakes(game, throw.seat, self.holder).of_die(throw) else None

    def _topic(self, game: Game, number: Number) -> str:
        if number.what in ("payment", "receipt"):
            return "payment"
        if number.what in Tweak.out_of_reach and number.seat == self.holder:
            return "allowance"
        return DECIDING if Stakes(game, number.seat, self.holder).of_number(number) else "number"

    def could_raise(self, game: Game, seat: int, what: str) -> bool:
        return seat == self.holder and self.available(game, seat)

    def estimate_payment(self, game: Game, payment: Payment) -> None:
        payment.amount -= self._is_counted_on(game, payment)

    def on_decision(self, game: Game, decision: Decision) -> Flow[None]:
        seat, square = decision.seat, decision.square
        if decision.act != "buy" or square is None or seat == self.holder or not self.available(game, seat):
            return
        terms = best_terms(game, at_list_price(game, seat, square))
        if not can_pay(game, replace(terms, amount=terms.amount + 1)):
            price = Number(seat, "price", terms.amount, low=terms.amount)
            yield from self._offer(game, price, deciding=True)
            decision.stop = price.value > terms.amount

    def before_paying(self, game: Game, payment: Payment) -> Flow[None]:
        seat, due = payment.payer, payment.amount
        if (
            seat is None
            or due < game.players[seat].cash
            or payment.marked(self)
            or not self.available(game, seat)
        ):
            return
        less, same, more = (_bankrupts(game, replace(payment, amount=due + by)) for by in (-1, 0, 1))
        saves = less != same or (payment.terms != "involuntary" and self._is_counted_on(game, payment))
        if saves or more != same:
            payment.mark(self)
            amount = Number(seat, "payment", due, due - saves, due + (more != same))
            default = self.using(amount=-1) if saves and seat == self.holder else PASS
            yield from self._offer(game, amount, default, deciding=True)
            self._charge(payment, amount.value)

    def _is_counted_on(self, game: Game, payment: Payment) -> bool:
        own = payment.payer == self.holder and payment.reason != "trade"
        return own and shortfall(game, payment) == 1 and self.available(game, self.holder)


def _bankrupts(game: Game, payment: Payment) -> bool:
    assert payment.payer is not None
    return payment.terms != "voluntary" and shortfall(game, payment) > raisable(game, payment.payer)


@cache
def _dice_options(dice: tuple[int, ...]) -> Sequence[Option]:
    return [
        Option(
            phrase("tweak.die", "Make the {face} a {value}", face=face, value=face + change),
            Use("tweak", choice=face, amount=change),
        )
        for face in dict.fromkeys(dice)
        for change in (1, -1)
        if face + change in FACES
    ]


@lru_cache(maxsize=1024)
def _number_options(now: int, low: int, high: int | None) -> Sequence[Option]:
    return [
        Option(phrase("tweak.number", "Make it {value}", value=value), Use("tweak", amount=value - now))
        for value in (now + 1, now - 1)
        if low <= value and (high is None or value <= high)
    ]


class NumberTweaked(Event, frozen=True, tag="number_tweaked"):
    """A number that the rules are about to use for a player is now `value`."""

    seat: int
    what: str
    value: int

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]}'s {worded(names, self.what)} becomes {self.value}."
