"""Optional, once per lap.

Rule: Cancel one decision of another player, unless it involves collecting rent or using a power. They may not
try it again until their next turn.

Rulings: Only these, just after being declared; the ban follows each: (1) buying a property: it counts as
declined and they cannot bid; (2) declining one they have the cash for: they must buy; (3) a bid: they leave
that auction; (4) a building order: no building; (5) a building sale: no selling; (6) a mortgage or (7) an
unmortgage: not that deed; (8) agreeing a trade: none among those parties; (9) leaving Jail by bail or card:
neither way; (10) the Income Tax choice: the other applies. Never an order that uses a power or raises money
for a debt; bans yield to debts. The ban on a trade covers any trade that includes two of its parties. An
order that needs architect, centralizer, the hoard or liquifier uses a power. The cash for a property is its
printed price.

Asks: You, at each (no).
Secret: None.
Zap: The decision stands.

Example: Bob says he will buy Boardwalk for $400. Ann negates it, and wins it for $150 at an auction he cannot
enter.
"""

from collections.abc import Sequence
from typing import ClassVar

from domain.kernel import Command, Event, Flow, Illegal, Names, Phrase, Prompt, Told, phrase
from domain.monopoly.hooks import Effect, Game, Power
from domain.monopoly.hooks.contexts import Act, Decision
from domain.monopoly.model.commands import Bid, Build, Buy, Mortgage, PayBail, Sell, Unmortgage, UseJailCard
from domain.monopoly.model.state import State
from domain.monopoly.model.words import buildings_on, money, name, worded

DECISIONS: dict[Act, str] = {
    "buy": "to buy {}",
    "decline": "not to buy {}",
    "bid": "to bid for {}",
    "build": "to build",
    "sell": "to sell",
    "mortgage": "to mortgage {}",
    "unmortgage": "to unmortgage {}",
    "deal": "to agree the trade",
    "leave_jail": "to leave Jail",
    "tax": "on Income Tax",
    "stay_in_jail": "to stay in Jail",
    "drop_out": "to drop out of the auction for {}",
}
ABSTENTIONS = ("stay_in_jail", "drop_out")
SETTLED_AT_ONCE = ("decline", "bid", "tax", *ABSTENTIONS)


class Negator(Power, tag="negator"):
    """Once a lap, cancel another player's decision."""

    once_per_lap = True
    out_of_reach: ClassVar[tuple[str, ...]] = ABSTENTIONS

    def on_decision(self, game: Game, decision: Decision) -> Flow[None]:
        seat, act, square = decision.seat, decision.act, decision.square
        if seat == self.holder or act not in DECISIONS or act in self.out_of_reach or decision.shielded:
            return
        facts = {"act": act, "square": square, "amount": decision.amount, "squares": decision.squares}
        described = _described(game.names, act, square) + _details(game.names, decision)
        text = game.phrase(
            "negator.question",
            "Negate {seat}'s decision {decision}?",
            seat=seat,
            decision=Told(facts, described),
        )
        options = [self.option(phrase("negator.use", "Negate it"), choice=act, square=square)]
        if (yield from self.offer(game, text, options, about=seat, facts=facts)):
            decision.stop = True
            game.emit(Negated(seat, act, square, decision.parties, rule=self.id))


class Negator2(Negator, tag="negator"):
    """Once a lap, cancel another player's decision."""

    out_of_reach = ()

    revised_text = """
    Rulings: Only these, just after being declared; the ban follows each: (1) buying a property: it counts as
    declined and they cannot bid; (2) declining one they have the cash for: they must buy; (3) a bid: they leave
    that auction; (4) a building order: no building; (5) a building sale: no selling; (6) a mortgage or (7) an
    unmortgage: not that deed; (8) agreeing a trade: none among those parties; (9) leaving Jail by bail or card:
    neither way; (10) the Income Tax choice: the other applies; (11) staying in Jail to roll, if they could leave:
    they pay or use a card, and then have an ordinary turn; (12) dropping out of an auction, if they could bid:
    they bid the minimum. Never a refusal to trade, which would let you take anything. Never an order that uses a
    power or raises money for a debt; bans yield to debts. The ban on a trade covers any trade that includes two
    of its parties. An order that needs architect, centralizer, the hoard or liquifier uses a power. The cash for
    a property is its printed price.
    """


class Ban(Effect, tag="ban"):
    """A negated `act` that the player may not try again until their next turn."""

    act: Act
    square: int | None
    parties: tuple[int, ...]

    rule = "negator"

    def ends_at_turn_of(self, seat: int) -> bool:
        return seat == self.seat

    def forbid(self, game: Game, prompt: Prompt, command: Command) -> None:
        if prompt.seat == self.seat and prompt.kind != "debt" and self._is_retried(prompt, command):
            decision = _described(game.names, self.act, self.square)
            raise Illegal(
                game.phrase(
                    "negator.banned",
                    "Your decision {decision} was negated; wait for your next turn.",
                    decision=Told({"act": self.act, "square": self.square}, decision),
                ),
                rule=self.rule,
            )

    def blocks_deal(self, game: Game, parties: Sequence[int]) -> Phrase | None:
        if len(set(parties) & set(self.parties)) > 1 and not game.open_debts:
            return game.phrase(
                "negator.no_trade",
                "A trade among these players was negated; wait for {seat}'s next turn.",
                seat=self.seat,
            )
        return None

    def _is_retried(self, prompt: Prompt, command: Command) -> bool:
        match command:
            case Buy() | Bid() if self.act == "buy":
                return bool(prompt.facts and prompt.facts["square"] == self.square)
            case Build() | Sell():
                return command.type_name() == self.act
            case Mortgage() | Unmortgage():
                return (command.type_name(), command.square) == (self.act, self.square)
            case PayBail() | UseJailCard():
                return self.act == "leave_jail" and prompt.kind == "roll"
        return False


def _described(names: Names, act: Act, square: int | None) -> str:
    words, slot, _ = DECISIONS[act].partition("{}")
    what = "a building" if square is None else name(names, square)
    return worded(names, words) + (what if slot else "")


def _details(names: Names, decision: Decision) -> str:
    if decision.squares:
        return f" ({buildings_on(names, decision.squares)})"
    return "" if decision.amount is None else f" ({money(names, decision.amount)})"


class Negated(Event, frozen=True, tag="negated"):
    """A decision is cancelled, and banned for as long as it could be tried again."""

    seat: int
    act: Act
    square: int | None
    parties: tuple[int, ...]

    def apply(self, state: State) -> None:
        if self.act not in SETTLED_AT_ONCE:
            state.place(Ban(seat=self.seat, act=self.act, square=self.square, parties=self.parties))

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]}'s decision {_described(names, self.act, self.square)} is negated."
