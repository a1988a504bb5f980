"""A12 and P4: a player who owes more than their cash sells, mortgages and trades, or goes bankrupt."""

from collections.abc import Iterable, Iterator, Sequence

from domain.kernel import Command, Flow, Illegal, Option, Phrase, Prompt, Refusal, phrase
from domain.monopoly.hooks import Game, Hooks
from domain.monopoly.hooks.contexts import Payment
from domain.monopoly.model.board import GROUP_AT
from domain.monopoly.model.commands import Mortgage, OfferTrade, RaiseCash, Resign, Sell, Transfer
from domain.monopoly.model.events.money import DebtOwed
from domain.monopoly.model.state import Deed
from domain.monopoly.pipelines import bankruptcy, managing, mortgage, payment, selling, trade, trade_terms


def raise_money(game: Game, owed: Payment, seat: int) -> Flow[None]:
    """Returns once the debt can be paid, or the debtor is bankrupt."""
    game.emit(DebtOwed(seat, owed.payee, owed.amount, rule="A12"))
    prompt = DebtPrompt(game, owed, seat)
    game.open_debts += 1
    while game.in_play(seat) and payment.shortfall(game, owed) > 0:
        command = (yield from game.ask(prompt)) if prompt.has_assets() else Resign()
        if isinstance(command, Resign):
            break
        if isinstance(command, RaiseCash):
            yield from _liquidate(game, prompt)
        elif isinstance(command, OfferTrade):
            yield from trade.bargain(game, seat, command, still_wanted=prompt.allows_trade)
        else:
            yield from managing.carry_out(game, seat, command, for_debt=True)
    if game.in_play(seat) and payment.shortfall(game, owed) > 0:
        yield from game.step(Hooks.before_paying, owed)  # cuts may have left less than was expected
    game.open_debts -= 1
    if game.in_play(seat) and payment.shortfall(game, owed) > 0:
        yield from bankruptcy.go_bankrupt(game, seat, owed.payee)


class DebtPrompt(Prompt):
    kind = "debt"

    def __init__(self, game: Game, owed: Payment, seat: int) -> None:
        self.game, self.owed, self.seat, self.about = game, owed, seat, owed.payee
        self.facts = {"amount": owed.amount}
        self.step = f"debt{game.state.serial}"

    def phrase(self) -> Phrase:
        return self.game.phrase(
            "debt.question",
            "You owe {seat} {amount}. Raise {shortfall:amount} more, or go bankrupt.",
            seat=self.owed.payee,
            amount=self.owed.amount,
            shortfall=self.shortfall(),
        )

    def shortfall(self) -> int:
        return payment.shortfall(self.game, self.owed)

    def has_assets(self) -> bool:
        player = self.game.players[self.seat]
        sells_powers = trade_terms.powers_are_traded(self.game) and bool(player.powers)
        return bool(self.game.state.deeds_of(self.seat) or player.jail_cards or sells_powers)

    def can_be_met(self, without: int | None = None) -> bool:
        """Whether selling and mortgaging would be enough, if one deed were left unmortgaged."""
        return self.shortfall() <= raisable(self.game, self.seat, without)

    def options(self) -> Iterable[Option]:
        yield Option(phrase("debt.raise_cash", "Mortgage and sell until it is covered"), RaiseCash())
        yield from managing.ways_to_raise_cash(self.game, self.seat)
        yield from trade_terms.sample_sale(self.game, self, self.shortfall())
        yield Option(phrase("debt.go_bankrupt", "Go bankrupt"), Resign())

    def default(self) -> Command:
        return RaiseCash() if self.can_be_met() and not self.game.players[self.seat].resigned else Resign()

    def takes(self, command: Command) -> bool:
        return type(command) in (RaiseCash, Sell, Mortgage, OfferTrade, Resign)

    def check(self, command: Command) -> None:
        if isinstance(command, RaiseCash):
            if not self.can_be_met():
                raise Illegal(
                    phrase(
                        "debt.cannot_cover", "Selling and mortgaging everything would not cover the debt."
                    ),
                    rule="A12",
                )
        elif not isinstance(command, Resign):
            managing.check(self.game, self.seat, command, for_debt=True)
        if isinstance(command, OfferTrade) and not self.allows_trade(command.transfers):
            raise Illegal(
                phrase(
                    "debt.trade_must_cover", "A debtor may trade only if the debt can be paid afterwards."
                ),
                rule="A12",
            )

    def allows_trade(self, transfers: Sequence[Transfer]) -> bool:
        gain = sum(_worth_to(self.game, self.seat, transfer) for transfer in transfers)
        return self.shortfall() <= raisable(self.game, self.seat) + gain


def _worth_to(game: Game, seat: int, transfer: Transfer) -> int:
    """How a transfer changes what a player could raise at once."""
    deeds = [game.state.deed(square) for square in transfer.squares]
    mortgages = sum(game.board[deed.square].mortgage for deed in deeds if not deed.mortgaged)
    if transfer.giver == seat:
        return -transfer.cash - mortgages
    if transfer.taker != seat:
        return 0
    interest = sum(game.board[deed.square].interest for deed in deeds if deed.mortgaged)
    return payment.estimate(game, trade_terms.cash_leg(transfer)).amount + mortgages - interest


def raisable(game: Game, seat: int, without: int | None = None) -> int:
    """What selling every building and mortgaging every deed would bring."""
    deeds = game.state.deeds_of(seat)
    stuck = {GROUP_AT[deed.square] for deed in deeds if deed.buildings and game.lock(deed.square, "sell")}
    free = [deed for deed in deeds if GROUP_AT[deed.square] not in stuck]
    buildings = [deed.square for deed in free for _ in range(deed.buildings)]
    return payment.estimate(game, selling.refund(game, seat, buildings)).amount + sum(
        game.board[deed.square].mortgage
        for deed in free
        if not deed.mortgaged and deed.square != without and not game.lock(deed.square, "mortgage")
    )


def _liquidate(game: Game, prompt: DebtPrompt) -> Flow[None]:
    while game.in_play(prompt.seat) and prompt.shortfall() > 0:
        allowed = (way for way in _ways_in_default_order(game, prompt.seat) if not game.forbids(prompt, way))
        command = next(allowed, None) or next(_ways_in_default_order(game, prompt.seat), None)
        if command is None:
            return
        yield from managing.carry_out(game, prompt.seat, command, for_debt=True)


def _ways_in_default_order(game: Game, seat: int) -> Iterator[Command]:
    """Mortgages, lowest square first; then one building from the most built street, highest square first."""
    deeds: list[Deed] = game.state.deeds_of(seat)
    built = sorted(
        (deed for deed in deeds if deed.buildings), key=lambda deed: (-deed.buildings, -deed.square)
    )
    for deed in deeds:
        if deed.mortgaged or deed.buildings:
            continue
        try:
            mortgage.check_mortgage(game, seat, deed.square, for_debt=True)
        except Refusal:
            continue
        yield Mortgage(deed.square)
    yield from (Sell((deed.square,)) for deed in built if not game.lock(deed.square, "sell"))
