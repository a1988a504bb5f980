"""Buying deeds and bidding."""

from bots.monopoly import managing
from bots.monopoly.outlook import Outlook
from bots.monopoly.worth import worth_buying
from domain.kernel import Command
from domain.monopoly.model.commands import Bid, Buy, Mortgage
from domain.monopoly.model.editions import SQUARES
from domain.monopoly.powers.proxy import COVER
from domain.monopoly.powers.realtor import Realtor2

BUY = Buy()
KEY_DEED = 2
"""A deed worth this many times its price makes or breaks a group."""

LEAST_RAISE = 10
MOST_FOR_A_BUILDING = 250


def purchase(outlook: Outlook) -> Command | None:
    """Buy whatever cash allows, and mortgage for a key deed."""
    square = outlook.situation.facts["square"]
    price = SQUARES[square].price
    if outlook.has("proxy") and outlook.house_rules.auctions and not outlook.faces("snatcher"):
        return None  # the Bank will pay for most of a winning bid
    if outlook.has("visa"):
        return outlook.first_legal([BUY]) if outlook.cash >= price else None
    can_buy = outlook.situation.allows(BUY) if outlook.view.powers else outlook.cash >= price
    if can_buy:
        return BUY
    if worth_buying(outlook.owners, outlook.seat, square) < KEY_DEED * price:
        return None
    loose = managing.loose_deeds(outlook)
    if not outlook.cash < price <= outlook.cash + sum(SQUARES[each].mortgage for each in loose):
        return None
    return outlook.first_legal(map(Mortgage, loose))


def bid(outlook: Outlook) -> Command | None:
    """Go a third of the way to the limit each time, so that auctions are short and bargains still happen."""
    facts = outlook.situation.facts
    square, minimum = facts["square"], facts["minimum"]
    limit = max(_limit(outlook, square), 0) + COVER * outlook.has("proxy")
    if limit < minimum:
        return _mortgage_to_bid(outlook, square, minimum)
    if facts.get("sealed"):
        amount = max(minimum, _sealed_bid(outlook, limit))
    else:
        amount = min(limit, minimum + max(LEAST_RAISE, (limit - minimum) // 3))
    return outlook.first_legal([Bid(amount), Bid(minimum)])


def _limit(outlook: Outlook, square: int | None) -> int:
    if square is None:
        return min(MOST_FOR_A_BUILDING, outlook.spare_cash())
    worth = worth_buying(outlook.owners, outlook.seat, square)
    is_key = worth >= KEY_DEED * SQUARES[square].price
    bargain = min(outlook.cash, SQUARES[square].mortgage)
    pays_half = outlook.has("realtor") and isinstance(outlook.power("realtor"), Realtor2)
    return max(bargain, min(worth, outlook.cash if is_key else outlook.spare_cash())) * (
        2 if pays_half else 1
    )


def _sealed_bid(outlook: Outlook, limit: int) -> int:
    """The winner pays their own bid, so stay below the limit, though by less against more rivals."""
    bidders = len(outlook.rivals()) + 1
    return limit * bidders // (bidders + 1)


def _mortgage_to_bid(outlook: Outlook, square: int | None, minimum: int) -> Command | None:
    """For a key deed, up to its list price, as when it lands there."""
    if square is None or minimum > (price := SQUARES[square].price):
        return None
    if worth_buying(outlook.owners, outlook.seat, square) < KEY_DEED * price:
        return None
    loose = managing.loose_deeds(outlook)
    if minimum > outlook.cash + sum(SQUARES[each].mortgage for each in loose):
        return None
    return next(filter(outlook.situation.allows, map(Mortgage, loose)), None)
