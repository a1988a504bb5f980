"""Powers over dice and tokens: steer the bot to good squares, and its rivals to bad ones."""

from bots.monopoly import prospects
from bots.monopoly.outlook import Outlook
from bots.monopoly.powers.choosing import best, target, use_if
from bots.monopoly.prospects import ODDS, STEP, average_move, landing, lap_bar, move
from domain.kernel import Command
from domain.monopoly.hooks.contexts import HOUSE_LIMIT, ZAPS_EARNED
from domain.monopoly.model.board import SIZE
from domain.monopoly.model.commands import Use
from domain.monopoly.model.editions import US
from domain.monopoly.powers.skipper import SIDES

STEEP_LEVEL = 3
"""From the third house up, one building more or less changes a rent by hundreds."""


def about_face(outlook: Outlook) -> Command | None:
    steps = outlook.me.position - outlook.situation.facts["square"]
    gain = move(outlook, outlook.seat, -steps) - move(outlook, outlook.seat, steps)
    return use_if(outlook, gain > lap_bar(outlook))


def anomaly(outlook: Outlook) -> Command | None:
    seat, facts = target(outlook), outlook.situation.facts
    if "card" in facts:
        return use_if(outlook, -prospects.card(outlook, seat, US.cards[facts["card"]]) > lap_bar(outlook))
    if outlook.view.players[seat].in_jail:
        return None
    gain = average_move(outlook, seat) - move(outlook, seat, facts["total"])
    return use_if(outlook, gain > lap_bar(outlook))


def deuce(outlook: Outlook) -> Command | None:
    return use_if(outlook, average_move(outlook, outlook.seat) > 0)


def passenger(outlook: Outlook) -> Command | None:
    here: int = outlook.situation.facts["square"]
    steps: int = outlook.situation.facts.get("steps", 0)

    def from_station(station: int) -> float:
        return landing(outlook, outlook.seat, (station + steps) % SIZE) + STEP * ((station - here) % SIZE)

    return best(outlook, lambda use: from_station(use.square), above=from_station(here))


def queue(outlook: Outlook) -> Command | None:
    """First while there are deeds to buy; afterwards last, so that rivals pay before the bot does."""
    sign = 1 if None in outlook.owners else -1
    usual = outlook.situation.facts["seats"][0]
    return best(outlook, lambda use: sign * (use.seat == outlook.seat), above=sign * (usual == outlook.seat))


def skipper(outlook: Outlook) -> Command | None:
    return best(
        outlook, lambda use: -sum(landing(outlook, outlook.seat, square) for square in SIDES[use.choice])
    )


def tram(outlook: Outlook) -> Command | None:
    total = outlook.situation.facts["total"]
    bar = move(outlook, outlook.seat, total) + lap_bar(outlook)
    return best(outlook, lambda use: move(outlook, use.seat, total), above=bar)


def transporter(outlook: Outlook) -> Command | None:
    here = outlook.situation.facts["square"]

    def gain(use: Use) -> float:
        beams = zip(use.seats or (use.seat or 0,), use.squares or (use.square or 0,), strict=True)
        return sum(
            landing(outlook, seat, square) - landing(outlook, seat, here) * (seat == outlook.view.turn.seat)
            for seat, square in beams
        )

    return best(outlook, gain, above=0)


def triplicate(outlook: Outlook) -> Command | None:
    if outlook.situation.default().type_name() == "use":
        return best(outlook, lambda use: move(outlook, outlook.seat, sum(map(int, use.choice.split("+")))))
    values = [move(outlook, outlook.seat, total) for total in ODDS]
    return use_if(outlook, (max(values) - min(values)) / 3 > lap_bar(outlook))


def tweak(outlook: Outlook) -> Command | None:
    seat, facts = target(outlook), outlook.situation.facts
    if facts["what"] == "total":
        bar = move(outlook, seat, facts["value"]) + lap_bar(outlook)
        return best(outlook, lambda use: move(outlook, seat, facts["value"] + use.amount), above=bar)
    if facts["what"] == "building level" and facts["value"] >= STEEP_LEVEL - 1:
        owner = outlook.deed(outlook.view.players[seat].position).owner
        wanted = -1 if seat == outlook.seat else 1 if owner == outlook.seat else 0
        return best(outlook, lambda use: use.amount * wanted, above=0)
    if facts["what"] in (ZAPS_EARNED, HOUSE_LIMIT) and seat == outlook.seat:
        return best(outlook, lambda use: use.amount, above=0)
    is_last_dollar = facts["what"] in ("price", "payment") and not outlook.power("tweak").switched_on
    if is_last_dollar and seat != outlook.seat:
        return best(outlook, lambda use: use.amount, above=0)
    return None
