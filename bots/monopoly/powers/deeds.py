"""Powers over deeds and buildings. A forced exchange is judged as a trade would be."""

from collections import Counter
from collections.abc import Mapping

from bots.monopoly import trading
from bots.monopoly.outlook import Outlook
from bots.monopoly.powers.choosing import always, best, target, use_if
from bots.monopoly.prospects import traffic
from bots.monopoly.worth import change_in_worth, worth_buying
from domain.kernel import Accept, Command
from domain.monopoly.model.commands import Refuse, Transfer, Use
from domain.monopoly.model.editions import SQUARES
from domain.monopoly.powers.bully import PRICE
from domain.monopoly.powers.negotiator import BUY_OFF

WORTH_A_FEE = 2 * BUY_OFF


def amoeba(outlook: Outlook) -> Command | None:
    """Move the buildings to where rivals are about to land."""
    now = {
        deed.square: deed.buildings for deed in outlook.deeds(outlook.seat) if SQUARES[deed.square].house_cost
    }
    visits = {square: traffic(outlook, square) for square in now}

    def takings(levels: Mapping[int, int]) -> float:
        return sum(visits[square] * SQUARES[square].rents[levels[square]] for square in now)

    return best(outlook, lambda use: takings(Counter(use.squares)), above=takings(now))


def bully(outlook: Outlook) -> Command | None:
    if outlook.situation.kind == "power":
        return always(outlook)

    def given(use: Use) -> Transfer:
        if use.square is None:
            return Transfer(outlook.seat, target(outlook), cash=PRICE)
        return Transfer(outlook.seat, target(outlook), squares=(use.square,))

    return best(outlook, lambda use: trading.merit(outlook, [given(use)]))


def forced_purchase(outlook: Outlook) -> Command | None:
    """land_grabber and usurer."""
    owner = target(outlook)

    def merit(use: Use) -> float:
        assert use.square is not None and use.amount is not None
        terms = [
            Transfer(owner, outlook.seat, squares=(use.square,)),
            Transfer(outlook.seat, owner, use.amount),
        ]
        return trading.merit(outlook, terms) if use.amount <= outlook.cash else 0

    return best(outlook, merit, above=0)


def laser(outlook: Outlook) -> Command | None:
    worths = {
        deed.square: change_in_worth(outlook.owners, target(outlook), (deed.square,))
        for deed in outlook.deeds(None)
    }
    return use_if(outlook, worths[outlook.situation.facts["square"]] > sum(worths.values()) / len(worths))


def negotiator(outlook: Outlook) -> Command | None:
    """Hold others' deals to ransom; and pay the ransom for a deal that is worth it."""
    if outlook.situation.kind == "power":
        transfers = trading.offered(outlook)
        has_share = any(outlook.seat in (transfer.giver, transfer.taker) for transfer in transfers)
        return outlook.first_legal(
            [Accept() if has_share and trading.is_worth_it(outlook, transfers) else Refuse()]
        )
    gains = [
        trading.gain(outlook, outlook.seat, offer.transfers)
        for offer in outlook.view.offers
        if trading.can_afford(outlook, offer.transfers, BUY_OFF)
    ]
    return use_if(outlook, max(gains, default=0) > WORTH_A_FEE)


def snatcher(outlook: Outlook) -> Command | None:
    def bargain(use: Use) -> float:
        assert use.square is not None and use.amount is not None
        return (
            worth_buying(outlook.owners, outlook.seat, use.square) - use.amount
            if use.amount <= outlook.cash
            else 0
        )

    return best(outlook, bargain, above=0)


def terrorist(outlook: Outlook) -> Command | None:
    """Under a rival's dearest buildings or, failing those, dearest deed. With no such target, anywhere."""
    damage = {
        deed.square: deed.buildings * SQUARES[deed.square].house_cost + outlook.rent(deed.square)
        for deed in outlook.view.properties
        if deed.owner not in (None, outlook.seat)
    }
    where_it_is = damage.get(outlook.power("terrorist").bomb, 0) * outlook.power("terrorist").live
    return best(outlook, lambda use: damage.get(use.square, 0), above=where_it_is)


def trader(outlook: Outlook) -> Command | None:
    given = (outlook.situation.facts["square"],)

    def merit(use: Use) -> float:
        assert use.seat is not None and use.square is not None
        taken = Transfer(use.seat, outlook.seat, squares=(use.square,))
        return trading.merit(outlook, [taken, Transfer(outlook.seat, use.seat, squares=given)])

    return best(outlook, merit, above=0)
