"""Trading for groups. The bot offers only what it would accept in the other seat."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from bots.monopoly.managing import cost_to_lift
from bots.monopoly.outlook import Outlook
from bots.monopoly.prospects import JAIL_CARD
from bots.monopoly.worth import BEST_COLOURS, ENVY, PLACES, Owners, change_in_worth, premium
from domain.kernel import Accept, Command
from domain.monopoly.model.board import GROUPS
from domain.monopoly.model.commands import OfferTrade, Refuse, Transfer
from domain.monopoly.model.editions import SQUARES

POWER = 1000
"""The bot asks a high price for a power of its own, and pays nothing for another's."""

SWEETENER, FOR_HOUSES = 10, 100
ROUNDS_BETWEEN_OFFERS = 2
ROUNDS_AFTER_A_REFUSAL = 10
"""How long it leaves a player in peace. This doubles with each refusal in a row."""

MARGIN = 10
"""For what a power may add to a sum."""


class Swap(NamedTuple):
    partner: int
    wanted: tuple[int, ...]
    given: tuple[int, ...]
    own_gain: int
    partner_gain: int


def may_propose(outlook: Outlook) -> bool:
    turn, seat = outlook.view.turn, outlook.seat
    return (turn.round + seat) % ROUNDS_BETWEEN_OFFERS == 0 and seat not in turn.proposers


def proposals(outlook: Outlook) -> Iterator[Command]:
    seat = outlook.seat
    for swap in _swaps(outlook.owners, seat):
        if not _would_pester(outlook, swap.partner) and (cash := _price(outlook, swap)) is not None:
            mine = Transfer(seat, swap.partner, max(cash, 0), swap.given)
            transfers = mine, Transfer(swap.partner, seat, max(-cash, 0), swap.wanted)
            if can_afford(outlook, transfers):
                yield OfferTrade(transfers)


def _would_pester(outlook: Outlook, partner: int) -> bool:
    return any(
        outlook.view.turn.round < refusal.round + ROUNDS_AFTER_A_REFUSAL * 2 ** (refusal.times - 1)
        for refusal in outlook.view.refusals
        if (refusal.proposer, refusal.seat) == (outlook.seat, partner)
    )


def can_afford(outlook: Outlook, transfers: Sequence[Transfer], fee: int = 0) -> bool:
    """Whether cash covers this trade and all the others that the bot has agreed to."""
    agreed = [each.transfers for each in outlook.view.offers if outlook.seat in each.accepted]
    due = fee + sum(_outlay(outlook, each) for each in {*agreed, tuple(transfers)})
    return not due or due + MARGIN * bool(outlook.view.powers) <= outlook.cash


def _outlay(outlook: Outlook, transfers: Sequence[Transfer]) -> int:
    """The price, and the interest on mortgaged deeds. A power may cut what comes in, or strike out a third party."""
    taken = [transfer for transfer in transfers if transfer.taker == outlook.seat]
    squares = [square for transfer in taken for square in transfer.squares]
    interest = sum(SQUARES[square].interest for square in squares if outlook.deed(square).mortgaged)
    paid = sum(transfer.cash for transfer in transfers if transfer.giver == outlook.seat)
    income = sum(transfer.cash for transfer in taken)
    if outlook.view.powers:
        income = 0 if outlook.faces("negotiator") else income // 2
    return max(0, paid + interest - income)


@lru_cache(maxsize=1024)
def _swaps(owners: Owners, seat: int) -> list[Swap]:
    """Ways to gather a colour that the Bank has sold out of, for cash or for what the partner collects."""
    shared = [
        (group, theirs)
        for group in BEST_COLOURS
        if seat in (theirs := PLACES[group](owners)) and None not in theirs and len(set(theirs)) > 1
    ]
    swaps = []
    for group, theirs in shared:
        for partner in sorted(set(theirs) - {seat}):
            wanted, own_gain, loss = _handover(group, theirs, partner, seat)
            returns = [
                _handover(*other, seat, partner)
                for other in shared
                if other[0] != group and partner in other[1]
            ]
            for given, their_gain, own_loss in [*returns, ((), 0, 0)]:
                if own_gain - own_loss + their_gain - loss > 0:
                    swaps.append(Swap(partner, wanted, given, own_gain - own_loss, their_gain - loss))
    return sorted(swaps, key=lambda swap: -swap.own_gain - swap.partner_gain)


@cache
def _handover(group: str, owners: Owners, giver: int, taker: int) -> tuple[tuple[int, ...], int, int]:
    """The giver's streets of a group, what the taker would gain by them, and what the giver would lose."""
    squares = tuple(square for square, owner in zip(GROUPS[group], owners, strict=True) if owner == giver)
    prices, had = sum(SQUARES[square].price for square in squares), owners.count(taker)
    takers_gain = prices + premium(group, had + len(squares)) - premium(group, had)
    return squares, takers_gain, prices + premium(group, len(squares))


def _price(outlook: Outlook, swap: Swap) -> int | None:
    """The least cash that the partner would take (or the most they would add), if the bot can afford it."""
    mortgages = _owed_on(outlook, swap.wanted) - _owed_on(outlook, swap.given)
    own, partners = swap.own_gain - mortgages, swap.partner_gain + mortgages
    cash = int((ENVY * own - partners) / (1 + ENVY)) + SWEETENER
    cash = max(cash, -outlook.view.players[swap.partner].cash // 2)
    budget = outlook.cash // 2 if outlook.colours else outlook.cash
    if cash > max(0, budget - FOR_HOUSES):
        return None
    return cash if own - cash > ENVY * (partners + cash) else None


def _owed_on(outlook: Outlook, squares: Sequence[int]) -> int:
    owed = 0
    for square in squares:
        if outlook.deed(square).mortgaged:
            owed += cost_to_lift(square)
    return owed


def answer(outlook: Outlook) -> Command | None:
    return outlook.first_legal([Accept() if is_worth_it(outlook, offered(outlook)) else Refuse()])


def is_worth_it(outlook: Outlook, transfers: Sequence[Transfer]) -> bool:
    return merit(outlook, transfers) > 0 and can_afford(outlook, transfers)


def offered(outlook: Outlook) -> Sequence[Transfer]:
    return next(each.transfers for each in outlook.view.offers if each.id == outlook.situation.facts["offer"])


def merit(outlook: Outlook, transfers: Sequence[Transfer]) -> float:
    """The bot's gain, less its envy of the others'."""
    rivals = {seat for transfer in transfers for seat in (transfer.giver, transfer.taker)} - {outlook.seat}
    envy = ENVY * sum(gain(outlook, rival, transfers) for rival in rivals)
    return gain(outlook, outlook.seat, transfers) - envy


def gain(outlook: Outlook, seat: int, transfers: Sequence[Transfer]) -> int:
    taken = [transfer for transfer in transfers if transfer.taker == seat]
    given = [transfer for transfer in transfers if transfer.giver == seat]
    gained, lost = (tuple(square for each in side for square in each.squares) for side in (taken, given))
    deeds = change_in_worth(outlook.owners, seat, gained, lost)
    powers = POWER * sum(len(transfer.powers) for transfer in given) if seat == outlook.seat else 0
    mortgages = _owed_on(outlook, gained) - _owed_on(outlook, lost)
    return deeds - mortgages + sum(map(_liquid, taken)) - sum(map(_liquid, given)) - powers


def _liquid(transfer: Transfer) -> int:
    cards = transfer.jail_cards
    return transfer.cash + JAIL_CARD * (cards if isinstance(cards, int) else len(cards))
