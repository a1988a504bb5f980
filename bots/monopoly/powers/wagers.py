"""Powers that are bets: gambler, lloyd and schizoid."""

from collections.abc import Iterator

from bots.monopoly.outlook import Outlook
from bots.monopoly.powers.choosing import always, best, target, use_if
from bots.monopoly.prospects import ODDS, landing, own_landing
from bots.monopoly.worth import ENVY
from domain.kernel import Command
from domain.monopoly.model.board import MOST_DOLLARS, SIZE
from domain.monopoly.model.commands import Mortgage, Sell, Use
from domain.monopoly.model.conditions import Clause
from domain.monopoly.model.editions import SQUARES
from domain.monopoly.powers.gambler import STAKE
from domain.monopoly.powers.lloyd import Cover, UseLloyd
from domain.monopoly.powers.schizoid import Schizoid2, UseSchizoid

WORTH_A_LIE = 200
LIE_RATE = 0.6
RICH = 1000
"""With this much, lloyd has more use for rivals who can go broke than for their fees."""

WINNING_GAINS = range(1000, 2001, 250)


def gambler(outlook: Outlook) -> Command | None:
    """Always roll in secret, and sometimes lie to dodge a heavy rent."""
    if outlook.situation.kind == "response":
        return _challenge(outlook)
    truth, random = outlook.situation.default(), outlook.situation.random
    if not isinstance(truth, Use):
        return always(outlook)
    if not _is_dire(outlook, outlook.seat, truth.amount or 0) or random.random() >= LIE_RATE:
        return truth
    return best(outlook, lambda use: random.random() - _is_dire(outlook, outlook.seat, use.amount), above=0)


def _is_dire(outlook: Outlook, seat: int, total: int) -> bool:
    return own_landing(outlook, seat, _square_after(outlook, seat, total)) <= -WORTH_A_LIE


def _square_after(outlook: Outlook, seat: int, total: int) -> int:
    return (outlook.view.players[seat].position + total) % SIZE


def _challenge(outlook: Outlook) -> Command | None:
    """Supposing that the gambler lies as this bot would, do the winnings outweigh the risk?"""
    seat = target(outlook)
    if _is_dire(outlook, seat, outlook.situation.facts["total"]):
        return None
    dire = {total: odds for total, odds in ODDS.items() if _is_dire(outlook, seat, total)}
    winnings = sum(
        LIE_RATE * odds * (STAKE + landing(outlook, seat, _square_after(outlook, seat, total)))
        for total, odds in dire.items()
    )
    return use_if(outlook, winnings > (1 - sum(dire.values())) * STAKE)


def lloyd(outlook: Outlook) -> Command | None:
    """The Bank pays the claims, so there are fees at which both sides gain."""
    if outlook.situation.about is None:
        return None
    insuring = outlook.situation.kind == "power"
    if insuring and outlook.cash > RICH:
        return None
    roller = target(outlook) if insuring else outlook.seat
    ahead = {_square_after(outlook, roller, total): odds for total, odds in ODDS.items()}
    risk = sum(odds for square, odds in ahead.items() if _charges_rent(outlook, roller, square))

    def merit(use: UseLloyd) -> float:
        fee = sum(item.fee for item in use.items)
        rollers_gain = risk * sum(_payout(outlook, item) for item in use.items) - fee
        if rollers_gain <= ENVY * fee or fee > outlook.view.players[roller].cash:
            return 0
        return fee - ENVY * rollers_gain if insuring else rollers_gain

    return best(outlook, merit, above=0)


def _payout(outlook: Outlook, item: Cover) -> int:
    square = SQUARES[item.square]
    return (
        square.mortgage
        if item.insures == "deed"
        else outlook.deed(item.square).buildings * square.house_cost // 2
    )


def _charges_rent(outlook: Outlook, seat: int, square: int) -> bool:
    return bool(SQUARES[square].price and outlook.deed(square).owner != seat and outlook.rent(square))


def schizoid(outlook: Outlook) -> Command | None:
    """A sum of cash: only the holder knows when selling up would reach it."""
    if outlook.situation.kind == "response":
        return None
    goal = outlook.situation.settings.house_rules.starting_cash + outlook.situation.random.choice(
        WINNING_GAINS
    )
    return outlook.first_legal(
        [UseSchizoid("schizoid", condition=(Clause("cash", min(goal, MOST_DOLLARS)),))]
    )


def cash_still_needed(outlook: Outlook) -> int | None:
    """For a schizoid win, if selling and mortgaging could bring it."""
    schizoid = outlook.power("schizoid")
    condition = schizoid.condition
    if len(condition) != 1 or condition[0].kind != "cash":
        return None
    if isinstance(schizoid, Schizoid2) and not {outlook.seat, *outlook.rivals()} <= {*schizoid.passed_go}:
        return None
    needed: int = condition[0].limit - outlook.me.cash
    deeds = [deed for deed in outlook.deeds(outlook.seat) if not deed.mortgaged]
    assets = sum(
        SQUARES[deed.square].price + deed.buildings * SQUARES[deed.square].house_cost for deed in deeds
    )
    return needed if needed <= assets // 2 else None


def sell_up(outlook: Outlook) -> Iterator[Command]:
    deeds = outlook.deeds(outlook.seat)
    yield from (Mortgage(deed.square) for deed in deeds if not deed.mortgaged)
    yield from (Sell((deed.square,)) for deed in deeds if deed.buildings)
