"""Buying deeds and bidding."""

from bots.monopoly import managing
from bots.monopoly.outlook import Outlook
from bots.monopoly.worth import worth_buying
from domain.kernel import Command
from domain.monopoly.model.commands import Bid, Buy, Mortgage
from domain.monopoly.model.editions import SQUARES
from domain.monopoly.powers.proxy import COVER

BUY = Buy()
KEY_DEED = 2
"""A deed worth this many times its price makes or breaks a group."""

LEAST_RAISE = 10
MOST_FOR_A_BUILDING = 250


def purchase(outlook: Outlook) -> Command | None:
    """Buy whatever cash allows, and mortgage for a key deed."""
    square = outlook.situation.facts["square"]
    price = SQUARES[square].price
    if outlook.has("proxy") and not outlook.faces("snatcher"):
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
    square, minimum = outlook.situation.facts["square"], outlook.situation.facts["minimum"]
    if square is None:
        limit = min(MOST_FOR_A_BUILDING, outlook.spare_cash())
    else:
        worth = worth_buying(outlook.owners, outlook.seat, square)
        is_key = worth >= KEY_DEED * SQUARES[square].price
        bargain = min(outlook.cash, SQUARES[square].mortgage)
        limit = max(bargain, min(worth, outlook.cash if is_key else outlook.spare_cash()))
    limit = max(limit, 0) + COVER * outlook.has("proxy")
    if limit < minimum:
        return None
    amount = min(limit, minimum + max(LEAST_RAISE, (limit - minimum) // 3))
    return outlook.first_legal([Bid(amount), Bid(minimum)])
