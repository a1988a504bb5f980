"""What a move or a card would bring, in dollars. Other powers' effects on it are left out."""

from bots.monopoly.outlook import Outlook
from bots.monopoly.worth import ENVY, change_in_worth
from domain.monopoly.model.board import FREE_PARKING, GO, HOTEL, SALARY, SIZE
from domain.monopoly.model.cards import Card
from domain.monopoly.model.editions import SQUARES

ODDS = {total: (6 - abs(total - 7)) / 36 for total in range(2, 13)}
STEP = SALARY / SIZE
"""Salary is counted a little at each step, since any step brings it nearer."""

ZAP, JAIL_CARD, JAIL = 60, 30, -60


def own_landing(outlook: Outlook, seat: int, square: int) -> float:
    """To the player who lands."""
    printed = SQUARES[square]
    if square == GO:
        return SALARY * outlook.house_rules.double_go
    if square == FREE_PARKING:
        return ZAP + (outlook.view.pot or 0)
    if not printed.price:
        return JAIL - 20 * STEP if printed.kind == "go_to_jail" else -printed.tax
    owner = outlook.deed(square).owner
    if owner is not None:
        return 0 if owner == seat else -outlook.rent(square)
    if outlook.view.players[seat].cash < printed.price:
        return 0
    return change_in_worth(outlook.owners, seat, (square,)) - printed.price / 2


def landing(outlook: Outlook, seat: int, square: int) -> float:
    """To the bot, whoever lands."""
    value = own_landing(outlook, seat, square)
    if seat != outlook.seat and SQUARES[square].price and outlook.deed(square).owner == outlook.seat:
        return -value * (1 + ENVY)
    return to_bot(outlook, seat, value)


def to_bot(outlook: Outlook, seat: int, gain: float) -> float:
    return gain if seat == outlook.seat else -ENVY * gain


def move(outlook: Outlook, seat: int, steps: int) -> float:
    square = (outlook.view.players[seat].position + steps) % SIZE
    return landing(outlook, seat, square) + to_bot(outlook, seat, STEP * steps)


def average_move(outlook: Outlook, seat: int) -> float:
    return sum([odds * move(outlook, seat, total) for total, odds in ODDS.items()])


def card(outlook: Outlook, seat: int, drawn: Card) -> float:
    position = outlook.view.players[seat].position
    match drawn.effect:
        case "advance" | "nearest":
            return move(outlook, seat, min((square - position - 1) % SIZE + 1 for square in drawn.squares))
        case "back":
            return move(outlook, seat, -drawn.amount)
        case "jail":
            gain = JAIL + STEP * (10 - position)
        case "jail_card":
            gain = JAIL_CARD
        case "repairs":
            levels = [deed.buildings for deed in outlook.deeds(seat)]
            gain = -sum(drawn.per_hotel if level == HOTEL else drawn.amount * level for level in levels)
        case _:
            times = len(outlook.rivals()) if drawn.effect.endswith("each") else 1
            gain = drawn.amount * times * (1 if drawn.effect.startswith("collect") else -1)
    return to_bot(outlook, seat, gain)


def traffic(outlook: Outlook, square: int) -> float:
    """How likely a rival is to land here on their next roll, with a little for the rolls after that."""
    players = outlook.view.players
    return sum(
        [ODDS.get((square - players[rival].position) % SIZE, 0) + 1 / SIZE for rival in outlook.rivals()]
    )


def lap_bar(outlook: Outlook) -> float:
    """What a once-a-lap power must gain to be spent. Near GO there is little left to save it for."""
    return 20 + 4 * (SIZE - outlook.me.position)
