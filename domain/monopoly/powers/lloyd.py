"""Optional, before each roll by another.

Rule: Offer to insure the roller's properties or buildings at fees you set; accepted fees are paid to you at
once. If that player must pay rent this turn, the Bank will on request pay them what the insured deeds would
mortgage for, or what the insured buildings would sell for, while the deeds stay unmortgaged and the buildings
stay up. A hotel counts as five houses.

Rulings: One offer per roll, listing items (an unmortgaged deed, or the buildings on a street), each with a
fee of $0 or more. The roller accepts any subset. An item pays once per turn, if still owned and unmortgaged,
even beyond the rent. Nothing is repaid, and you pay nothing. The offer, the acceptance and the claim each
list `items`. An item insured once in a turn is not offered again in it. Buildings pay for what stands there
at the claim.

Asks: You, R1 (no offer); roller (refuse); claim at N7 (everything).
Secret: None.
Zap: The offer is void.

Example: Bob pays Ann $30 to insure his hotel on 19. He then owes $50 on Boardwalk and draws $250.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import lru_cache, partial
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from domain.kernel import Event, Flow, Illegal, Names, Option, Phrase, Told, phrase
from domain.kernel.words import listed
from domain.monopoly.hooks import NO, PASS, Effect, Game, Power, question
from domain.monopoly.hooks.contexts import Payment, Rent, Throw
from domain.monopoly.hooks.power import DECIDING
from domain.monopoly.model.board import Dollars, SquareNumber
from domain.monopoly.model.commands import Use
from domain.monopoly.model.schemas import fields, schema_of
from domain.monopoly.model.state import State
from domain.monopoly.model.words import name
from domain.monopoly.pipelines import payment
from domain.monopoly.pipelines.stakes import Stakes

SUGGESTED_RATES = (10, 25)


class Cover(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One item of insurance: a deed, or the buildings on a street."""

    square: SquareNumber
    insures: Literal["deed", "buildings"] = "deed"
    fee: Dollars = 0

    def payout(self, game: Game, seat: int) -> int:
        deed, square = game.state.deed(self.square), game.board[self.square]
        if deed.owner != seat or deed.mortgaged:
            return 0
        return square.mortgage if self.insures == "deed" else deed.buildings * square.house_cost // 2

    def tell(self, names: Names) -> str:
        return (
            name(names, self.square)
            if self.insures == "deed"
            else f"the buildings on {name(names, self.square)}"
        )


Covers = Annotated[tuple[Cover, ...], Meta(max_length=50)]


class UseLloyd(Use, frozen=True):
    """Offer, accept or claim on these items of insurance."""

    power: Literal["lloyd"]
    items: Covers = ()


class Lloyd(Power, tag="lloyd"):
    """Sell the roller insurance that the Bank pays out."""

    command = UseLloyd
    needs_reply = True

    def before_roll(self, game: Game, throw: Throw) -> Flow[None]:
        seat = throw.seat
        payouts = _insurable(game, seat) if seat != self.holder and self.available(game, seat) else {}
        if not payouts:
            return

        def check(command: UseLloyd) -> None:
            _check_among(game, map(_unpriced, command.items), payouts)

        options = _suggestions(tuple(payouts.items()))
        text = game.phrase("lloyd.question", "Offer {seat} insurance for this turn?", seat=seat)
        topic = self._topic(game, seat)
        if offer := (yield from self.offer(game, text, options, about=seat, check=check, topic=topic)):
            yield from self._sell(game, seat, offer.items)

    def _topic(self, game: Game, roller: int) -> str | None:
        return None

    def announced(self, command: UseLloyd) -> dict[str, Any]:
        return {
            "squares": tuple(dict.fromkeys(item.square for item in command.items)),
            "amount": _fees(command.items),
        }

    def _sell(self, game: Game, seat: int, offered: Covers) -> Flow[None]:
        def premium(items: Covers) -> Payment:
            return Payment(seat, self.holder, "power", self.id, "voluntary", amount=_fees(items))

        def check(command: UseLloyd) -> None:
            _check_among(game, command.items, offered)
            if not payment.can_pay(game, premium(command.items)):
                raise Illegal(
                    game.phrase("lloyd.cannot_pay", "You do not have {amount}.", amount=_fees(command.items)),
                    rule=self.id,
                )

        options = _all_or_one(offered, partial(_insuring, game))
        prices = listed(f"{each.tell(game.names)} at {game.board.money(each.fee)}" for each in offered)
        text = game.phrase(
            "lloyd.question_offer",
            "{seat} offers to insure {items}. Accept?",
            seat=self.holder,
            items=Told(offered, prices),
        )
        asked = question(seat, "response", self.id, text, [*options, NO], PASS, check, about=self.holder)
        while isinstance(answer := (yield from game.ask(asked)), UseLloyd):
            if (yield from payment.pay(game, premium(answer.items))):
                game.emit(Insured(seat, answer.items, rule=self.id))
                return


class Lloyd2(Lloyd, tag="lloyd"):
    """Sell the roller insurance that the Bank pays out."""

    routine = True
    automatic = ("power",)

    revised_text = """
    Asks: You, R1 (no offer); roller (refuse); claim at N7 (everything). Your question is a deciding one when a rent
    within a roll's reach is more than the roller's cash, or any rent on the board would bankrupt them.
    """

    def _topic(self, game: Game, roller: int) -> str | None:
        return DECIDING if Stakes(game, roller).of_next_roll() else None


class Insurance(Effect, tag="insurance"):
    """What a player has insured for this turn, and what has already paid out."""

    items: tuple[Cover, ...] = ()
    claimed: tuple[Cover, ...] = ()

    rule = "lloyd"

    def ends_at_turn_of(self, seat: int) -> bool:
        return True

    def before_paying_rent(self, game: Game, rent: Rent) -> Flow[None]:
        def worth(items: Iterable[Cover]) -> int:
            return sum(item.payout(game, self.seat) for item in items)

        def check(command: UseLloyd) -> None:
            _check_among(game, command.items, due)

        due = tuple(item for item in self.items if item not in self.claimed and worth([item]))
        if rent.payer != self.seat or not game.is_playing(self.seat) or not due:
            return
        options = [
            *_all_or_one(due, lambda items: _claiming(game, items, worth(items))),
            NO,
        ]
        text, everything = (
            game.phrase(
                "lloyd.question_claim",
                "You owe {amount} in rent. Claim on your insurance?",
                amount=rent.amount,
            ),
            options[0].command,
        )
        claim = yield from game.ask(
            question(self.seat, "response", self.rule, text, options, everything, check, topic="claim")
        )
        if isinstance(claim, UseLloyd):
            game.emit(InsuranceClaimed(self.seat, claim.items, rule=self.rule))
            resale = worth(item for item in claim.items if item.insures == "buildings")
            yield from payment.pay(
                game, Payment(None, self.seat, "power", self.rule, resale=resale, amount=worth(claim.items))
            )


def _insurable(game: Game, seat: int) -> dict[Cover, int]:
    """Each item, and what it would pay."""
    insured = [_unpriced(item) for policy in game.state.placed(Insurance, seat) for item in policy.items]
    items = [Cover(deed.square, part) for deed in game.state.deeds_of(seat) for part in ("deed", "buildings")]
    return {item: payout for item in items if (payout := item.payout(game, seat)) and item not in insured}


@lru_cache(maxsize=256)
def _suggestions(payouts: tuple[tuple[Cover, int], ...]) -> Sequence[Option]:
    """An estate seldom changes from one roll to the next."""
    return [
        _option(
            phrase("lloyd.offer", "Insure everything for {rate}% of its payout", rate=rate),
            tuple(replace(item, fee=payout * rate // 100) for item, payout in payouts),
        )
        for rate in SUGGESTED_RATES
    ]


def _unpriced(item: Cover) -> Cover:
    return replace(item, fee=0)


def _fees(items: Covers) -> int:
    return sum(item.fee for item in items)


def _check_among(game: Game, items: Iterable[Cover], allowed: Collection[Cover]) -> None:
    chosen = list(items)
    if not chosen or len(set(chosen)) < len(chosen) or not set(chosen) <= set(allowed):
        choices = listed(item.tell(game.names) + f" (`fee` {item.fee})" * bool(item.fee) for item in allowed)
        raise Illegal(
            phrase(
                "lloyd.bad_items",
                "`items` must list, as the options do and once each, some of: {items}.",
                items=Told(tuple(allowed), choices),
            ),
            rule="lloyd",
        )


def _option(label: Phrase, items: Covers) -> Option:
    return Option(label, UseLloyd("lloyd", items=items), fields(items=schema_of(Covers)))


def _all_or_one(items: Covers, label: Callable[[Covers], Phrase]) -> list[Option]:
    singles = [Option(label((each,)), UseLloyd("lloyd", items=(each,))) for each in items]
    return singles if len(items) == 1 else [_option(label(items), items), *singles]


def _insuring(game: Game, items: Covers) -> Phrase:
    if len(items) > 1:
        return game.phrase("lloyd.insure_all", "Insure everything for {amount}", amount=_fees(items))
    return game.phrase("lloyd.insure", "Insure {item} for {amount}", item=items[0], amount=_fees(items))


def _claiming(game: Game, items: Covers, amount: int) -> Phrase:
    if len(items) > 1:
        return game.phrase("lloyd.claim_all", "Claim on everything for {amount}", amount=amount)
    return game.phrase("lloyd.claim", "Claim on {item} for {amount}", item=items[0], amount=amount)


class Insured(Event, frozen=True, tag="insured"):
    """The roller has bought insurance for this turn."""

    seat: int
    items: tuple[Cover, ...]

    def apply(self, state: State) -> None:
        if not state.placed(Insurance, self.seat):
            state.place(Insurance(seat=self.seat))
        state.placed(Insurance, self.seat)[0].items += self.items

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} insures {listed(item.tell(names) for item in self.items)}."


class InsuranceClaimed(Event, frozen=True, tag="insurance_claimed"):
    """These items pay out, and will not again this turn."""

    seat: int
    items: tuple[Cover, ...]

    def apply(self, state: State) -> None:
        state.placed(Insurance, self.seat)[0].claimed += self.items

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} claims on {listed(item.tell(names) for item in self.items)}."
