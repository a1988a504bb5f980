"""Powers over Chance and Community Chest."""

from collections.abc import Iterator

from bots.monopoly import prospects
from bots.monopoly.outlook import Outlook
from bots.monopoly.powers.choosing import always, best, target, use_if
from domain.kernel import Command
from domain.monopoly.model.commands import Use
from domain.monopoly.model.editions import SQUARES, US
from domain.monopoly.powers.waiter import HeldCard

USUAL_HARM = 20
"""What a rival's average card costs the bot."""


def dealer(outlook: Outlook) -> Command | None:
    if card := outlook.situation.facts.get("card"):
        return use_if(outlook, -prospects.card(outlook, target(outlook), US.cards[card]) > USUAL_HARM)
    return best(outlook, lambda use: prospects.card(outlook, outlook.seat, US.cards[use.card]))


def waiter(outlook: Outlook) -> Command | None:
    """Keep every card: a good one can be played on the bot, and a bad one on a rival."""
    due = [US.cards[held.face] for held in _hand(outlook) if held.deck == SQUARES[outlook.me.position].kind]
    if due and outlook.situation.default().type_name() == "use":
        return best(outlook, lambda use: prospects.card(outlook, use.seat, due[0]))
    return always(outlook)


def play_held_cards(outlook: Outlook) -> Iterator[Command]:
    seats = (outlook.seat, *outlook.rivals())
    for held in _hand(outlook):
        plays = [(prospects.card(outlook, seat, US.cards[held.face]), seat) for seat in seats]
        yield from (
            Use("waiter", seat, card=held.face) for gain, seat in sorted(plays, reverse=True) if gain > 0
        )


def _hand(outlook: Outlook) -> list[HeldCard]:
    return [each for each in outlook.view.effects if isinstance(each, HeldCard) and each.seat == outlook.seat]
