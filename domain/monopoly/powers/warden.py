"""Mandatory; the 50% claim is optional.

Rule: You never go to Jail; whenever you would, send another player instead. All bail is paid to you, not the
Bank. You may claim 50% of any money a jailed player collects.

Rulings: You stay where you are, and if it is your turn it ends. The substitute must be out of Jail and not an
active warden; with none, nobody goes. The claim covers rent, cards, sales, mortgages and trade cash. Gaining
this power in Jail does not free you. Switch the claim with `use` and `choice: "on"` or `"off"`. A player who
is skipping side 1 cannot be the substitute.

Asks: You, the substitute (next in seat order); the claim is a standing choice (on).
Secret: None.
Zap: You go to Jail, or lose that bail or claim.

Example: Ann lands on 30 and jails Bob. Of his $50 Boardwalk rent from Cat she takes $25; later she gets his
$50 bail.
"""

from domain.kernel import Flow, phrase
from domain.monopoly.hooks import Game, Switchable
from domain.monopoly.hooks.contexts import Jailing, Payment
from domain.monopoly.model.board import JAIL
from domain.monopoly.model.events.turns import TurnCut
from domain.monopoly.pipelines import jail


class Warden(Switchable, tag="warden"):
    """Send others to Jail in your place, take the bail and, while `switched_on`, half of prisoners' income."""

    switch = "the claim on prisoners' income"

    def before_jail(self, game: Game, jailing: Jailing) -> Flow[None]:
        if jailing.seat != self.holder:
            return
        wardens = [
            each.holder for each in game.state.powers if isinstance(each, Warden) and each.active(game)
        ]
        options = [
            self.option(game.phrase("warden.send", "Send {seat}", seat=seat), seat=seat)
            for seat in game.state.others(self.holder)
            if not game.players[seat].in_jail and seat not in wardens and not game.skips(seat, JAIL)
        ]
        options = options or [self.option(phrase("warden.nobody", "Nobody"), choice="nobody to send")]
        command = yield from self.choose(
            game, game.phrase("warden.question", "Who goes to Jail in your place?"), options
        )
        if not command:
            return
        jailing.stop = True
        if game.is_playing(self.holder):
            game.emit(TurnCut(self.holder, cancelled=False, rule=self.id))
        if command.seat is not None:
            yield from jail.send(game, command.seat, "power")

    def redirect_payment(self, game: Game, payment: Payment) -> Flow[None]:
        unclaimed = payment.reason == "bail" and payment.payee is None
        if unclaimed and (
            yield from self.use(game, seat=payment.payer, choice="bail", amount=payment.amount)
        ):
            payment.redirect(self.holder, self.id)

    def take_cut(self, game: Game, payment: Payment) -> Flow[None]:
        for index, share in enumerate(list(payment.shares)):
            seat, half = share.seat, share.amount // 2
            if seat is None or not game.players[seat].in_jail or not half:
                continue
            wanted = self.switched_on or self.obliged(game, seat)
            if wanted and (yield from self.use_by_choice(game, seat, choice="claim", amount=half)):
                payment.cut(index, half, self.holder, self.id)
