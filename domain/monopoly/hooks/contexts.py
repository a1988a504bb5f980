"""What a hook is told about the step in progress, and may change. None of this outlives a rest."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Literal

import msgspec

from domain.kernel import Command, Prompt, Told, Words
from domain.monopoly.model.cards import DeckName
from domain.monopoly.model.commands import Transfer
from domain.monopoly.model.events.money import Reason, Share
from domain.monopoly.model.state import Stock
from domain.monopoly.model.working import Basis, Change, SumStep

if TYPE_CHECKING:
    from domain.monopoly.hooks.power import Power


class Context(msgspec.Struct, kw_only=True, eq=False, gc=False):
    """The garbage collector does not look inside, so nothing kept here may refer back to the context."""

    stop: bool = False
    """Set by a hook to end the step: later powers are not called."""
    marks: tuple[object, ...] = ()
    """Notes that a power leaves for its own later hooks."""

    def mark(self, note: object) -> None:
        self.marks += (note,)

    def marked(self, note: object) -> bool:
        return any(each is note for each in self.marks)


class Moment(Context):
    """Something has happened to a player, on a square if that matters."""

    seat: int
    square: int = 0


class Lap(Moment):
    """A player has passed GO."""

    ends_on_go: bool = False


class Start(Context):
    """The start of the game, and what a scenario has already fixed."""

    cash_given: Sequence[int]
    deeds_given: Sequence[int]


class Succession(Context):
    """Who plays next, out of `candidates`."""

    seat: int
    candidates: Sequence[int]


class Interval(Context):
    limit: int | None = None


class Chain(msgspec.Struct, gc=False):
    """All that follows from one roll or one freely played card (G12)."""

    origins: Sequence[int]
    total: int | None = None
    landings: int = 0
    beamed: tuple[int, ...] = ()
    thrown_back: tuple[int, ...] = ()

    @property
    def exhausted(self) -> bool:
        return self.landings >= 12


class Throw(Context):
    """A roll. While `claim` stands in for the dice, nobody else has seen them."""

    seat: int
    purpose: Literal["move", "rent"]
    count: int = 2
    secret: bool = False
    dice: tuple[int, ...] = ()
    claim: tuple[int, bool] | None = None
    reckon: Callable[[Sequence[int]], int] = sum
    adjustment: int = 0
    mover: int | None = None
    backwards: bool = False

    @property
    def total(self) -> int:
        return (self.claim[0] if self.claim else self.reckon(self.dice)) + self.adjustment

    @property
    def doubles(self) -> bool:
        return self.claim[1] if self.claim else self.dice[0] == self.dice[1]

    def shown(self) -> str:
        """The roll as the table knows it."""
        return f"{self.total}{', doubles' * self.doubles}" if self.claim else "+".join(map(str, self.dice))

    def told(self) -> Told:
        known = {"total": self.total, "doubles": self.doubles} if self.claim else {"dice": self.dice}
        return Told(known, self.shown())


class Journey(Context):
    """A move, square by square. Setting `stop` halts it where it is."""

    seat: int
    steps: int
    rule: str
    own_roll: bool = False
    backwards: bool = False
    multiplier: int | None = None
    square: int = 0
    laps: int = 0
    passed: list[int] = []
    riding_to: int | None = None
    stepped: bool = True
    """Whether it came onto `square` by a step rather than a ride."""


class Landing(Context):
    seat: int
    square: int
    laps: int = 0
    passed: Sequence[int] = ()
    multiplier: int | None = None
    beamed: bool = False
    owner_on_arrival: int | None = None


class Drawing(Context):
    seat: int
    deck: DeckName
    card: str = ""
    first: bool = True


class Jailing(Context):
    seat: int
    cause: Literal["square", "doubles", "card", "power"]


ZAPS_EARNED, HOUSE_LIMIT = "count of Zaps earned", "limit of houses"
"""Numbers that more than one module names."""


class Number(Context):
    """A number that the rules are about to use for `seat`."""

    seat: int
    what: str
    value: int
    low: int = 0
    high: int | None = None


class Sum(Context, kw_only=True):
    """An amount of money that remembers how it came about."""

    amount: int = 0
    steps: tuple[SumStep, ...] = ()
    spoiled: bool = False
    """A Zap has made it worse than the payer agreed to (G7)."""

    def change(self, how: Change, amount: int, rule: str, seat: int | None = None) -> None:
        amount = max(0, amount)
        self.steps += (SumStep(rule, how, self.amount, amount, seat),)
        self.amount = amount

    def reckon(
        self, basis: Basis, amount: int, rule: str, count: int | None = None, how: Change = "set"
    ) -> None:
        """A step towards the base sum, or a house rule's."""
        self.steps += (SumStep(rule, how, self.amount, amount, None, basis, count),)
        self.amount = amount

    def halve(self, rule: str) -> None:
        self.change("halved", self.amount // 2, rule)

    def changed_by(self, rule: str) -> bool:
        return any(step.rule == rule for step in self.steps)


class Payment(Sum):
    """G20. A null payer or payee is the Bank. A winning bid is "binding": voluntary, but owed as a debt."""

    payer: int | None
    payee: int | None
    reason: Reason
    rule: str
    terms: Literal["voluntary", "binding", "involuntary"] = "involuntary"
    square: int | None = None
    principal: int = 0
    """The part that repays a mortgage."""
    resale: int = 0
    """The part that is half the cost of buildings."""
    deeds: tuple[int, ...] = ()
    built: tuple[int, ...] = ()
    """Like `deeds`, what the payment buys."""
    split_with: Share | None = None
    defer: Callable[["Payment"], None] | None = None
    covered: int = 0
    shares: list[Share] = []

    def redirect(self, payee: int, rule: str) -> None:
        self.payee = payee
        self.change("redirected", self.amount, rule, payee)

    def cut(self, index: int, amount: int, seat: int | None, rule: str) -> None:
        """Take part of one share for a player, or for the Bank."""
        share = self.shares[index]
        self.shares[index] = Share(share.seat, share.amount - amount, share.rule)
        self.shares.append(Share(seat, amount, rule))


class Rent(Sum):
    payer: int
    square: int
    collector: int | None = None
    level: int = 0
    split_with: Share | None = None
    paid: bool = False


class Purchase(Sum):
    """A deed from the Bank. The price is that of `square`; `deed` is what the buyer gets."""

    buyer: int
    square: int
    deed: int
    seller: int | None = None
    from_bank_only: bool = False
    draw: Callable[["Purchase"], None] | None = None
    """Sets the `deed` of a blind purchase, which the buyer can no longer back out of."""


class Fault(msgspec.Struct, frozen=True):
    """What is wrong with a layout of buildings, unless a power excuses it."""

    kind: Literal["incomplete", "uneven"]
    seat: int
    group: str
    tallest: int
    detail: Words


class BuildingOrder(Context):
    """Buildings to buy or sell, one entry of `squares` for each."""

    seat: int
    squares: tuple[int, ...]
    source: str = "bank"
    stock: Stock | None = None
    supplier: "Power | None" = None
    seller: int | None = None
    markup: int = 1
    faults: Sequence[Fault] = ()
    pieces: Stock = msgspec.field(default_factory=Stock)
    """The houses and hotels that leave the source, or that have been sold."""


class Deal(Context):
    """A trade that its parties have agreed to. Setting `stop` calls it off."""

    offer: int
    transfers: tuple[Transfer, ...]
    accepted: list[int]
    acceptable: Callable[[Sequence[Transfer]], bool]
    """Whether a debtor among the parties could still pay after such a trade."""


Act = Literal[
    "buy", "decline", "bid", "build", "sell", "mortgage", "unmortgage", "trade", "deal", "leave_jail", "tax",
    "rent", "power", "chat", "stay_in_jail", "drop_out",
]  # fmt: skip


class Decision(Context):
    """Something that a player has declared and not yet done. Setting `stop` cancels it."""

    seat: int
    act: Act
    square: int | None = None
    parties: tuple[int, ...] = ()
    amount: int | None = None
    """The bid, or the tax chosen."""
    squares: tuple[int, ...] = ()
    """The buildings to buy or sell."""
    shielded: bool = False
    """It uses a power, or raises money for a debt."""


class Asking(Context):
    """A question that is about to be put. Setting `stop` gives the `answer`, or else has it worked out again."""

    prompt: Prompt
    answer: Command | None = None


Handling = Literal["mortgage", "trade", "sell", "take"]
"""What may be done to a deed. To "sell" is to part with buildings; to "take" is a power's doing."""
