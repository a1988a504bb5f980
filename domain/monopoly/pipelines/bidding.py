"""G22: what one bidder is asked, and may answer."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Literal

import msgspec

from domain.kernel import Command, Flow, Illegal, Option, Pass, Phrase, Prompt, phrase
from domain.monopoly.hooks import Game
from domain.monopoly.hooks.contexts import Decision, Payment
from domain.monopoly.model.board import GROUP_AT, MOST_DOLLARS
from domain.monopoly.model.commands import Bid, Mortgage, Sell
from domain.monopoly.model.events.property import BidderLeft
from domain.monopoly.model.schemas import fields, whole_number
from domain.monopoly.pipelines import debt, managing, payment


class Lot(msgspec.Struct, frozen=True):
    kind: Literal["deed", "house", "hotel"]
    square: int | None
    minimums: Mapping[int, int]
    """Who may bid, and from how much."""
    bill: Callable[[int, int], Payment]
    """What a bidder would pay for winning at a bid."""
    sites: tuple[int, ...] = ()
    """The streets on which the bidders would put a building."""
    sealed: bool = False


class BidPrompt(Prompt):
    """`about` is the player after whom the bidding starts."""

    kind = "auction"

    def __init__(self, game: Game, lot: Lot, seat: int, minimum: int, about: int | None = None) -> None:
        self.game, self.lot, self.seat, self.minimum, self.about = game, lot, seat, minimum, about
        facts = {"lot": lot.kind, "square": lot.square, "minimum": minimum}
        self.facts = facts | {"sealed": True} if lot.sealed else facts
        if game.rules.bidders_may_raise_cash:
            which = lot.square or f"b{sum(deed.buildings for deed in game.state.properties)}"
            self.step = f"bid{which}.{minimum}.{seat}"

    def phrase(self) -> Phrase:
        game, lot = self.game, self.lot
        if lot.square is None:
            question = game.phrase(
                "auction.question_building",
                "Bid {amount} or more for a {piece}?",
                amount=self.minimum,
                piece=lot.kind,
            )
        else:
            question = game.phrase(
                "auction.question",
                "Bid {amount} or more for {square}?",
                amount=self.minimum,
                square=lot.square,
            )
        if lot.sealed:
            return phrase(
                "auction.question_sealed",
                "{question} Bids are sealed, and the highest pays its bid.",
                question=question,
            )
        return question

    def is_worth_asking(self) -> bool:
        """Whether the seat could bid, if need be after raising cash."""
        game, least = self.game, Bid(self.minimum)
        if self.minimum > MOST_DOLLARS or game.forbids(self, least):
            return False
        if self._affords(self.minimum):
            return True
        if not any(game.allows(self, way.command) for way in self._ways_to_raise_cash()):
            return False
        bill = payment.estimate(game, self.lot.bill(self.seat, self.minimum))
        return payment.shortfall(game, bill) <= debt.raisable(game, self.seat)

    def options(self) -> Iterable[Option]:
        yield from self._bids()
        yield Option(
            phrase("auction.no_bid", "No bid") if self.lot.sealed else phrase("auction.drop_out", "Drop out"),
            Pass(),
        )
        yield from self._ways_to_raise_cash()

    def default(self) -> Command:
        return Pass()

    def takes(self, command: Command) -> bool:
        kind = type(command)
        return kind in (Bid, Pass) or (kind in (Sell, Mortgage) and self.game.rules.bidders_may_raise_cash)

    def check(self, command: Command) -> None:
        if isinstance(command, Bid):
            self._check_bid(command)
        elif isinstance(command, Sell | Mortgage):
            managing.check(self.game, self.seat, command)
            self._check_leaves_the_lot(command)

    def hides(self, command: Command) -> bool:
        if isinstance(command, Bid):
            return self.lot.sealed or command.up_to is not None
        return self.lot.sealed and isinstance(command, Pass)

    def highest_allowed(self, ceiling: int) -> int:
        """The most up to the ceiling that the seat may bid and could pay, and at least the minimum."""
        higher = range(self.minimum + 1, ceiling + 1)
        return self.minimum + bisect_left(higher, True, key=lambda bid: not self.game.allows(self, Bid(bid)))

    def _bids(self) -> Iterator[Option]:
        least, most = self.minimum, self._most_payable()
        with_ceiling = self.game.rules.bids_may_have_ceilings and not self.lot.sealed
        schema = fields(amount=whole_number(least, most))
        if with_ceiling:
            schema["properties"]["up_to"] = whole_number(least, MOST_DOLLARS)
        yield Option(self.game.phrase("auction.bid", "Bid {amount}", amount=least), Bid(least), schema)
        price = 0 if self.lot.square is None else self.game.board[self.lot.square].price
        for bid in sorted({price // 2, price} if self.lot.sealed else {least + 9, least + 49, price}):
            if least < bid <= most:
                yield Option(self.game.phrase("auction.bid", "Bid {amount}", amount=bid), Bid(bid))
        if with_ceiling and least < price <= most:
            yield Option(
                self.game.phrase("auction.bid_up_to", "Bid for me up to {amount}", amount=price),
                Bid(least, price),
            )

    def _ways_to_raise_cash(self) -> Iterable[Option]:
        allowed = self.game.rules.bidders_may_raise_cash
        return managing.ways_to_raise_cash(self.game, self.seat) if allowed else ()

    def _check_bid(self, bid: Bid) -> None:
        if bid.amount < self.minimum:
            raise Illegal(
                self.game.phrase("auction.too_low", "The lowest bid is now {amount}.", amount=self.minimum),
                rule="G22",
            )
        if bid.amount > MOST_DOLLARS or not self._affords(bid.amount):
            raise Illegal(
                self.game.phrase(
                    "auction.cannot_pay", "You could not pay {amount} at once.", amount=bid.amount
                ),
                rule="G22",
            )
        if bid.up_to is not None and self.lot.sealed:
            raise Illegal(
                phrase("auction.sealed_has_no_ceiling", "A sealed bid is made once, so it takes no `up_to`."),
                rule="G22",
            )
        if bid.up_to is not None and bid.up_to < bid.amount:
            raise Illegal(
                self.game.phrase(
                    "auction.ceiling_too_low",
                    "A ceiling cannot be below its bid of {amount}.",
                    amount=bid.amount,
                ),
                rule="G22",
            )

    def _check_leaves_the_lot(self, command: Sell | Mortgage) -> None:
        """A sale would change the supply that is being auctioned, and a mortgage could bar the building."""
        groups = [GROUP_AT[site] for site in self.lot.sites]
        if groups and (isinstance(command, Sell) or GROUP_AT[command.square] in groups):
            raise Illegal(
                phrase(
                    "auction.cannot_raise_cash",
                    "To bid for a building, you can only mortgage deeds of other groups than those being "
                    "built on.",
                ),
                rule="G22",
            )

    def _most_payable(self) -> int:
        """Usually the bidder's cash, but a power can stretch or shrink that."""
        cash = self.game.players[self.seat].cash
        if self.minimum <= cash <= MOST_DOLLARS and self._affords(cash) and not self._affords(cash + 1):
            return cash
        return (
            bisect_left(range(MOST_DOLLARS + 1), True, self.minimum, key=lambda bid: not self._affords(bid))
            - 1
        )

    def _affords(self, bid: int) -> bool:
        return payment.can_pay(self.game, self.lot.bill(self.seat, bid))


def stands(game: Game, lot: Lot, seat: int, amount: int) -> Flow[bool]:
    """Powers act on a bid. Whoever's bid they stop is out of the auction."""
    if (yield from game.declare(Decision(seat, "bid", lot.square, amount=amount))):
        return True
    game.emit(BidderLeft(seat, rule="G22"))
    return False


def must_stay_in(game: Game, prompt: BidPrompt) -> Flow[bool]:
    """Powers act on a pass. Whoever's pass they stop bids the minimum, so they must be able to."""
    if game.players[prompt.seat].resigned or not game.allows(prompt, Bid(prompt.minimum)):
        return False
    return not (yield from game.declare(Decision(prompt.seat, "drop_out", prompt.lot.square)))
