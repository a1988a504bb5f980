"""The standard bot for Monopoly, with or without powers."""

from bots.monopoly import buying, managing, powers, trading
from bots.monopoly.outlook import Outlook
from bots.monopoly.powers import wagers, zaps
from bots.monopoly.powers.choosing import Tactic
from bots.situation import Situation
from domain.kernel import Command
from domain.monopoly.model.commands import EndTurn, Roll

ROLL, END_TURN = Roll(), EndTurn()


def play(situation: Situation) -> Command:
    kind = situation.kind
    if kind == "roll":
        me = situation.view().players[situation.seat]
        if not me.in_jail and powers.ACTIONS.keys().isdisjoint(me.powers):
            return ROLL
    decide = DECISIONS.get(kind)
    return (decide and decide(Outlook(situation))) or situation.default()


def _before_rolling(outlook: Outlook) -> Command | None:
    return (
        managing.leave_jail(outlook) if outlook.me.in_jail else outlook.first_legal(powers.unasked(outlook))
    )


def _after_rolling(outlook: Outlook) -> Command | None:
    """Spend last, when the bot's own landing is paid for and its rivals' are to come."""
    if outlook.view.offers and any(outlook.seat in offer.accepted for offer in outlook.view.offers):
        return END_TURN  # spending now could leave it short for a trade that it has agreed to
    if "schizoid" in outlook.me.powers and (needed := wagers.cash_still_needed(outlook)) is not None:
        return outlook.first_legal(wagers.sell_up(outlook)) if needed > 0 else END_TURN
    if trading.may_propose(outlook) and (offer := outlook.first_legal(trading.proposals(outlook))):
        return offer
    return outlook.first_legal(managing.improvements(outlook)) or END_TURN


DECISIONS: dict[str, Tactic] = {
    "roll": _before_rolling,
    "end_turn": _after_rolling,
    "purchase": buying.purchase,
    "auction": buying.bid,
    "debt": managing.meet_debt,
    "trade": trading.answer,
    "lift": managing.lift_received,
    "shortage": managing.contest_shortage,
    "power": powers.answer,
    "response": powers.answer,
    "zap": zaps.answer,
}
"""By the kind of prompt. Where there is no entry, or it gives None, the prompt's default is right."""
