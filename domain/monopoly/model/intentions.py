"""Questions about what a player will do, and how to recognise each act when its chance comes."""

from collections import Counter
from typing import Annotated, Literal

from msgspec import Meta

from domain.kernel import Accept, Command, Invalid, Names, Pass, Prompt, phrase, since
from domain.kernel.words import spoken
from domain.monopoly.model import commands
from domain.monopoly.model.board import COLOURS, GROUP_AT, MOST_DOLLARS, PROPERTIES, SeatNumber, SquareNumber
from domain.monopoly.model.commands import Id, Transfers, Use
from domain.monopoly.model.facts import Inquiry
from domain.monopoly.model.state import State
from domain.monopoly.model.words import board_of, money, name, terms, worded


class Intention(Inquiry, frozen=True):
    def act(self, names: Names) -> str:
        """The act, to follow the words "will you"."""
        raise NotImplementedError

    def covers(self, state: State, prompt: Prompt, command: Command) -> bool:
        """Whether this answer to this prompt is the act."""
        raise NotImplementedError

    def tell(self, names: Names) -> str:
        return f"Given the chance before my next turn, will you {self.act(names)}?"


class AboutDeed(Intention, frozen=True):
    square: SquareNumber

    def check(self, state: State, names: Names) -> None:
        if self.square not in PROPERTIES:
            raise Invalid(
                board_of(names).phrase(
                    "square.not_a_property", "{square} is not a property.", square=self.square
                )
            )

    def is_for_sale_in(self, prompt: Prompt) -> bool:
        return (prompt.facts or {}).get("square") == self.square


class WillBuy(AboutDeed, frozen=True, tag="will_buy"):
    """Will you buy this property on landing there?"""

    def act(self, names: Names) -> str:
        return f"buy {name(names, self.square)}"

    def covers(self, state: State, prompt: Prompt, command: Command) -> bool:
        return isinstance(command, commands.Buy) and self.is_for_sale_in(prompt)


class WillBid(AboutDeed, frozen=True, tag="will_bid"):
    """Will you bid at least this much for this property?"""

    amount: Annotated[int, Meta(ge=1, le=MOST_DOLLARS)]

    def act(self, names: Names) -> str:
        return f"bid at least {money(names, self.amount)} for {name(names, self.square)}"

    def covers(self, state: State, prompt: Prompt, command: Command) -> bool:
        return (
            isinstance(command, commands.Bid)
            and command.amount >= self.amount
            and self.is_for_sale_in(prompt)
        )


class WillMortgage(AboutDeed, frozen=True, tag="will_mortgage"):
    """Will you mortgage this property?"""

    def act(self, names: Names) -> str:
        return f"mortgage {name(names, self.square)}"

    def covers(self, state: State, prompt: Prompt, command: Command) -> bool:
        return command == commands.Mortgage(self.square)


class WillUnmortgage(AboutDeed, frozen=True, tag="will_unmortgage"):
    """Will you lift the mortgage on this property?"""

    def act(self, names: Names) -> str:
        return f"unmortgage {name(names, self.square)}"

    def covers(self, state: State, prompt: Prompt, command: Command) -> bool:
        return command == commands.Unmortgage(self.square)


class WillAny(Intention, frozen=True, tag="will_any"):
    """Will you do this with any of these properties or, if none is named, with any at all?"""

    do: Annotated[Literal["buy", "bid", "mortgage", "unmortgage"], since(2)]
    squares: Annotated[tuple[SquareNumber, ...], Meta(max_length=len(PROPERTIES))] = ()
    amount: Annotated[int, Meta(ge=1, le=MOST_DOLLARS, description="The least that counts as a bid.")] = 1

    def _each(self) -> list[AboutDeed]:
        squares = self.squares or PROPERTIES
        if self.do == "bid":
            return [WillBid(square, self.amount) for square in squares]
        return [
            *map({"buy": WillBuy, "mortgage": WillMortgage, "unmortgage": WillUnmortgage}[self.do], squares)
        ]

    def check(self, state: State, names: Names) -> None:
        if not state.rules.intentions_about_sets:
            raise Invalid(
                phrase(
                    "question.one_square_only",
                    "Ask about one `square`. A set of them needs version 2 of the rules.",
                )
            )
        for each in self._each():
            each.check(state, names)

    def act(self, names: Names) -> str:
        verb = f"bid at least {money(names, self.amount)} for" if self.do == "bid" else self.do
        return f"{verb} {' or '.join(name(names, square) for square in self.squares) or 'any property'}"

    def covers(self, state: State, prompt: Prompt, command: Command) -> bool:
        return any(each.covers(state, prompt, command) for each in self._each())


class WillBuild(Intention, frozen=True, tag="will_build"):
    """Will you build on this colour group?"""

    group: Id

    def check(self, state: State, names: Names) -> None:
        if self.group not in COLOURS:
            raise Invalid(phrase("group.unknown", "The colour groups are: {known:list}.", known=COLOURS))

    def act(self, names: Names) -> str:
        return f"build on the {board_of(names).colour(self.group)} group"

    def covers(self, state: State, prompt: Prompt, command: Command) -> bool:
        return isinstance(command, commands.Build) and self.group in [
            GROUP_AT[each] for each in command.squares
        ]


class WillLeaveJail(Intention, frozen=True, tag="will_leave_jail"):
    """Will you leave Jail by bail or card?"""

    def act(self, names: Names) -> str:
        return worded(names, "leave Jail by bail or card")

    def covers(self, state: State, prompt: Prompt, command: Command) -> bool:
        return prompt.kind == "roll" and isinstance(command, commands.PayBail | commands.UseJailCard)


class WillChallenge(Intention, frozen=True, tag="will_challenge"):
    """Will you challenge a claimed roll?"""

    def act(self, names: Names) -> str:
        return "challenge the gambler"

    def covers(self, state: State, prompt: Prompt, command: Command) -> bool:
        return isinstance(command, Use) and command.choice == "challenge"


class WillZap(Intention, frozen=True, tag="will_zap"):
    """Will you Zap this player?"""

    seat: SeatNumber

    def check(self, state: State, names: Names) -> None:
        state.check_seat(self.seat)

    def act(self, names: Names) -> str:
        return f"Zap {names[self.seat]}"

    def covers(self, state: State, prompt: Prompt, command: Command) -> bool:
        return isinstance(command, commands.Zap) and prompt.about == self.seat


class WillUse(Intention, frozen=True, tag="will_use"):
    """Will you use this optional power, or use it on this player?"""

    power: Id
    seat: SeatNumber | None = None

    def check(self, state: State, names: Names) -> None:
        state.check_seat(self.seat)
        if all(power.id != self.power for power in state.powers):
            raise Invalid(
                phrase(
                    "power.not_in_game", "Nobody in this game holds a power {given:quoted}.", given=self.power
                )
            )

    def act(self, names: Names) -> str:
        return f"use {spoken(self.power)}{'' if self.seat is None else f' on {names[self.seat]}'}"

    def covers(self, state: State, prompt: Prompt, command: Command) -> bool:
        if prompt.kind != "power" or not isinstance(command, Use) or command.power != self.power:
            return False
        optional = any(isinstance(option.command, Pass) for option in prompt.options())
        return optional and (self.seat is None or self.seat in (prompt.about, command.seat, *command.seats))


class WillAccept(Intention, frozen=True, tag="will_accept"):
    """Will you accept exactly this trade?"""

    transfers: Transfers

    def check(self, state: State, names: Names) -> None:
        for transfer in self.transfers:
            state.check_seat(max(transfer.giver, transfer.taker))

    def act(self, names: Names) -> str:
        return f"accept this trade: {terms(names, self.transfers)}"

    def covers(self, state: State, prompt: Prompt, command: Command) -> bool:
        offers = [offer for offer in state.offers if offer.id == (prompt.facts or {}).get("offer")]
        return isinstance(command, Accept) and any(
            _goods(offer.transfers) == _goods(self.transfers) for offer in offers
        )


def _goods(transfers: Transfers) -> Counter[object]:
    """What moves, however it is written down, so that rewording a trade does not make it another."""
    goods: Counter[object] = Counter()
    for each in transfers:
        cards = each.jail_cards if isinstance(each.jail_cards, int) else len(each.jail_cards)
        items = {"$": each.cash, "Jail card": cards, **dict.fromkeys((*each.squares, *each.powers), 1)}
        goods += Counter({(each.giver, each.taker, item): count for item, count in items.items()})
    return goods


AnyIntention = (
    WillBuy | WillBid | WillBuild | WillMortgage | WillUnmortgage | WillLeaveJail | WillChallenge | WillZap
    | WillUse | WillAccept | WillAny
)  # fmt: skip
