"""Spending Zaps where they save most."""

from collections.abc import Callable, Mapping
from typing import Any

from bots.monopoly.outlook import Outlook
from bots.monopoly.powers.choosing import target
from bots.monopoly.prospects import landing
from bots.monopoly.worth import ENVY, change_in_worth
from domain.kernel import Command
from domain.monopoly.model.board import HOTEL
from domain.monopoly.model.commands import Zap
from domain.monopoly.model.editions import SQUARES

PRICE_OF_THE_LAST_ZAP = 200
"""A use must cost the bot this much, divided by the Zaps that it holds."""

Choices = Mapping[str, Any]

USUAL_HARM = {
    "anomaly": 150, "bully": 300, "changeling": 150, "laser": 80, "negator": 200, "negotiator": 200, "plant": 80,
    "silencer": 150, "snail": 120, "tram": 200, "trasher": 200, "tweak": 200, "waiter": 150, "witch": 50,
}  # fmt: skip
"""To the player whom a power is used on, where its announcement does not tell."""

USUAL_GAIN = {
    "about_face": 150, "amoeba": 150, "architect": 100, "centralizer": 100, "deuce": 40, "gambler": 50,
    "insect": 120, "passenger": 120, "skipper": 60, "terrorist": 200, "triplicate": 80,
}  # fmt: skip
"""To the user, likewise."""


def answer(outlook: Outlook) -> Command | None:
    wanted = harm(outlook) * outlook.me.zaps >= PRICE_OF_THE_LAST_ZAP
    return outlook.first_legal([Zap()]) if wanted else None


def harm(outlook: Outlook) -> float:
    """What the use that has been announced would cost the bot, counting its envy of the user's gain."""
    power, choices = outlook.situation.power or "", outlook.situation.facts
    if power in _PARTICULAR:
        return _PARTICULAR[power](outlook, choices)
    amount: int = choices.get("amount", 0)
    if outlook.seat not in (choices.get("seat"), *choices.get("seats", ())):
        return ENVY * max(USUAL_GAIN.get(power, 0), amount if power != "grief" else 0)
    return USUAL_HARM.get(
        power, amount if power in ("butler", "grief", "utilitarian", "warden") else ENVY * amount
    )


def _taking(outlook: Outlook, choices: Choices) -> float:
    square = (choices["square"],)
    gain = change_in_worth(outlook.owners, target(outlook), square) - SQUARES[square[0]].price
    loss = -change_in_worth(outlook.owners, outlook.seat, (), square) - choices.get("amount", 0)
    return ENVY * gain + (loss if choices.get("seat") == outlook.seat else 0)


def _cloning(outlook: Outlook, choices: Choices) -> float:
    return outlook.rent(choices["square"]) * (1 if choices.get("seat") == outlook.seat else ENVY / 2)


def _housing(outlook: Outlook, choices: Choices) -> float:
    if choices.get("seat") != outlook.seat:
        return 0
    square = outlook.view.players[target(outlook)].position
    rent = SQUARES[square].rents[min(HOTEL, outlook.deed(square).buildings + 1)]
    return rent - outlook.rent(square) * (outlook.deed(square).owner != outlook.seat)


def _beaming(outlook: Outlook, choices: Choices) -> float:
    seats, squares = choices.get("seats") or [choices["seat"]], choices.get("squares") or [choices["square"]]
    return -sum(landing(outlook, seat, square) for seat, square in zip(seats, squares, strict=True))


def _credit(outlook: Outlook, choices: Choices) -> float:
    """A payment that falls due at once hurts only if the user lacks the cash."""
    shortfall: int = choices.get("amount", 0) - outlook.view.players[target(outlook)].cash
    return ENVY * shortfall


def _harmless(outlook: Outlook, choices: Choices) -> float:
    return 0


_PARTICULAR: dict[str, Callable[[Outlook, Choices], float]] = {
    "clone": _cloning,
    "land_grabber": _taking,
    "lloyd": _harmless,
    "mobile_home": _housing,
    "trader": _taking,
    "transporter": _beaming,
    "usurer": _taking,
    "visa": _credit,
}
