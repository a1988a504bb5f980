"""Optional, each roll.

Rule: You may roll in secret and announce a total and whether it is doubles, truly or not. Unchallenged, you
move as announced. If anyone challenges, show the dice and move by them. If you were truthful each challenger
pays you $500; if not, you pay $500 in all, shared equally among them. A Zap must come before the roll.

Rulings: The claim must be a possible roll. An error in either part is a lie. Odd dollars go one each to
challengers in seat order; each share is a payment. Unchallenged claimed doubles count as doubles in every
way. Jailed players may challenge. Penalties stand even if the roll is then cancelled. Claim with `amount`,
adding `choice: "doubles"` for doubles.

Asks: You, R2 (open roll) and for the claim (truth); all others at once (no challenge).
Secret: The dice, for good if unchallenged; challenges until all are in.
Zap: Open roll.

Example: On 0 Ann rolls 1+3 and claims 10. Bob and Cat challenge, get $250 each, and she lands on Income Tax
(4).
"""

from collections.abc import Sequence
from typing import Any

from domain.kernel import Event, Flow, Names, Option, Phrase, Told, phrase
from domain.kernel.chance import FACES
from domain.kernel.words import listed
from domain.monopoly.hooks import NO, PASS, Game, Power, question
from domain.monopoly.hooks.contexts import Payment, Throw
from domain.monopoly.model.commands import Use
from domain.monopoly.model.state import State
from domain.monopoly.pipelines import payment

STAKE = 500
CHALLENGE = Use("gambler", choice="challenge")


class Gambler(Power, tag="gambler"):
    """Roll in secret, and claim what you like."""

    def before_roll(self, game: Game, throw: Throw) -> Flow[None]:
        if throw.seat != self.holder or throw.secret:
            return
        if (yield from self.offer(game, phrase("gambler.question", "Roll in secret?"))):
            throw.secret = True
            throw.mark(self)

    def after_throw(self, game: Game, throw: Throw) -> Flow[None]:
        if not throw.marked(self):
            return
        truth = (throw.total, throw.doubles)
        throw.claim = yield from self._claim(game, throw, truth)
        game.emit(RollClaimed(throw.seat, *throw.claim, rule=self.id))
        challengers = yield from self._challengers(game, throw)
        if not challengers:
            game.emit(ClaimStood(throw.seat, rule=self.id))
            return
        truthful, throw.claim = throw.claim == truth, None
        game.emit(ClaimChallenged(throw.seat, challengers, throw.dice, truthful, rule=self.id))
        yield from self._settle(game, throw.seat, challengers, truthful)
        throw.stop = not game.in_play(throw.seat)

    def _claim(self, game: Game, throw: Throw, truth: tuple[int, bool]) -> Flow[tuple[int, bool]]:
        possible = sorted({(throw.reckon((one, other)), one == other) for one in FACES for other in FACES})
        options = {
            (total, doubles): self.option(
                _claiming(total, doubles, true=(total, doubles) == truth),
                amount=total,
                choice="doubles" if doubles else None,
            )
            for total, doubles in possible
        }
        # The answer is sealed because one that names no total, or is the default, is known to be the truth.
        command = yield from self.ask(
            game,
            phrase("gambler.question_claim", "What do you claim?"),
            list(options.values()),
            options[truth].command,
            secret=True,
            topic="claim",
        )
        return command.amount, command.choice == "doubles"

    def _challengers(self, game: Game, throw: Throw) -> Flow[tuple[int, ...]]:
        text = game.phrase(
            "gambler.question_challenge",
            "{seat} claims {roll}. Challenge, with {amount} at stake?",
            seat=throw.seat,
            roll=throw.told(),
            amount=STAKE,
        )
        options, others = (
            [Option(phrase("gambler.challenge", "Challenge"), CHALLENGE), NO],
            game.state.others(throw.seat),
        )
        details: dict[str, Any] = {
            "about": throw.seat,
            "facts": {"total": throw.total, "doubles": throw.doubles},
        }
        answers = yield from game.ask_all(
            [
                question(seat, "response", self.id, text, options, PASS, secret=True, **details)
                for seat in others
            ]
        )
        return tuple(seat for seat in others if answers[seat] == CHALLENGE)

    def _settle(self, game: Game, gambler: int, challengers: Sequence[int], truthful: bool) -> Flow[None]:
        share, odd_dollars = divmod(STAKE, len(challengers))
        for place, seat in enumerate(challengers):
            payer, payee = (seat, gambler) if truthful else (gambler, seat)
            amount = STAKE if truthful else share + (place < odd_dollars)
            if game.in_play(payee):
                yield from payment.pay(game, Payment(payer, payee, "power", self.id, amount=amount))


def _claiming(total: int, doubles: bool, *, true: bool) -> Phrase:
    roll = Told({"total": total, "doubles": doubles}, f"{total}{', doubles' * doubles}")
    if true:
        return phrase("gambler.truth", "{roll} (the truth)", roll=roll)
    return phrase("gambler.bluff", "{roll}", roll=roll)


class RollClaimed(Event, frozen=True, tag="roll_claimed"):
    """What the gambler says that the hidden dice show."""

    seat: int
    total: int
    doubles: bool

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} claims {self.total}{', doubles' * self.doubles}."


class ClaimStood(Event, frozen=True, tag="claim_stood"):
    """Nobody challenges, and the dice stay hidden."""

    seat: int

    def tell(self, names: Names) -> str:
        return f"Nobody challenges {names[self.seat]}."


class ClaimChallenged(Event, frozen=True, tag="claim_challenged"):
    """The hidden dice are shown."""

    seat: int
    challengers: tuple[int, ...]
    dice: tuple[int, ...]
    truthful: bool

    discloses = True

    def apply(self, state: State) -> None:
        state.dice = self.dice

    def tell(self, names: Names) -> str:
        challengers = listed(names[seat] for seat in self.challengers)
        verdict = "the claim was true" if self.truthful else "the claim was a lie"
        return (
            f"Challenged by {challengers}, {names[self.seat]} shows {listed(map(str, self.dice))}: {verdict}."
        )
