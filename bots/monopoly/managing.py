"""Building, mortgaging, leaving Jail and meeting debts."""

from collections.abc import Iterator, Sequence

from bots.monopoly.outlook import Outlook
from bots.monopoly.worth import BEST_COLOURS, held
from domain.kernel import Command
from domain.monopoly.model.board import BAIL, GROUPS, HOTEL, RAILROADS
from domain.monopoly.model.commands import Build, Mortgage, PayBail, Unmortgage, UseJailCard
from domain.monopoly.model.editions import SQUARES
from domain.monopoly.model.state import Deed, Stock
from domain.monopoly.powers.architect import MOST_HOUSES
from domain.monopoly.powers.homemaker import MARKUP, Homemaker

BEST_LEVEL = 3
"""Rents jump most at the third house, so every group gets there before any goes higher."""

COMFORT = 200
"""Spare cash to keep before lifting a mortgage that stops no building."""

FEARSOME_RENT = 300


def improvements(outlook: Outlook) -> Iterator[Command]:
    """What to spend on, best first."""
    sites = _sites(outlook) if outlook.colours or "architect" in outlook.me.powers else []
    for deeds, target in sites:
        yield from _develop(outlook, deeds, target)
        if target <= BEST_LEVEL and outlook.spare_cash() < SQUARES[deeds[0].square].house_cost:
            loose = loose_deeds(outlook)
            if loose and not outlook.faces("usurer"):
                yield from map(Mortgage, loose)
            return
    if outlook.cash > COMFORT and (not sites or sites[0][1] > BEST_LEVEL):
        for deed in outlook.view.properties:
            if deed.mortgaged and deed.owner == outlook.seat:
                if outlook.spare_cash() - COMFORT < cost_to_lift(deed.square):
                    return
                yield Unmortgage(deed.square)


def _sites(outlook: Outlook) -> list[tuple[Sequence[Deed], int]]:
    """Streets with room to build, and the level to bring them to, the most urgent first."""
    urgent: list[tuple[Sequence[Deed], int]] = []
    later: list[tuple[Sequence[Deed], int]] = []
    for group in outlook.colours:
        deeds = outlook.group(group)
        lowest = min([deed.buildings for deed in deeds])
        if lowest < BEST_LEVEL:
            urgent.append((deeds, BEST_LEVEL))
        elif lowest < HOTEL:
            later.append((deeds, HOTEL))
    if outlook.has("architect"):
        for group in BEST_COLOURS:
            own = [deed for deed in outlook.group(group) if deed.owner == outlook.seat]
            if len(own) == 2 < len(GROUPS[group]) and min(deed.buildings for deed in own) < MOST_HOUSES:
                urgent.append((own, MOST_HOUSES))
    return urgent + later


def _develop(outlook: Outlook, deeds: Sequence[Deed], target: int) -> Iterator[Command]:
    cash = outlook.spare_cash()
    if mortgaged := [deed.square for deed in deeds if deed.mortgaged]:
        if cash >= cost_to_lift(mortgaged[-1]):
            yield Unmortgage(mortgaged[-1])
        return
    if outlook.has("centralizer") and target == BEST_LEVEL:
        deeds = [deed for deed in deeds if deed.buildings < target][-1:]
    if squares := order(deeds, target, cash, outlook.view.bank):
        yield Build(squares)
    for power in outlook.view.powers:
        if isinstance(power, Homemaker):
            markup = 1 if power.holder == outlook.seat else MARKUP
            if squares := order(deeds, target, cash // markup, power.hoard):
                yield Build(squares, "hoard")


def order(deeds: Sequence[Deed], target: int, cash: int, stock: Stock) -> tuple[int, ...]:
    """As many buildings as the cash and the stock allow, evenly and dearest street first."""
    affordable = cash // SQUARES[deeds[0].square].house_cost
    if affordable <= 0:
        return ()
    squares: list[int] = []
    for level in range(min([deed.buildings for deed in deeds]), target):
        row = [deed.square for deed in reversed(deeds) if deed.buildings <= level]
        left = stock.hotels if level == HOTEL - 1 else stock.houses - len(squares)
        squares += row[:left]
        if len(row) > left:
            break
    return tuple(squares[:affordable])


def cost_to_lift(square: int) -> int:
    return SQUARES[square].mortgage + SQUARES[square].interest


def loose_deeds(outlook: Outlook) -> list[int]:
    """Unmortgaged deeds that the bot cannot build on, those that it would miss least first."""
    kept = [*outlook.colours]
    if "architect" in outlook.me.powers:
        kept += [group for group in BEST_COLOURS if held(outlook.owners, outlook.seat, group) > 1]
    if "utilitarian" in outlook.me.powers:
        kept.append("utility")
    loose = [
        deed.square
        for deed in outlook.view.properties
        if deed.owner == outlook.seat
        and not (deed.mortgaged or deed.buildings or SQUARES[deed.square].group in kept)
    ]
    return sorted(loose, key=lambda square: square in RAILROADS)


def lift_received(outlook: Outlook) -> Command | None:
    """Save the second interest on a deed that the bot would lift soon anyway."""
    colours = outlook.colours
    for option in outlook.situation.options():
        if isinstance(command := option.command, Unmortgage):
            keep = 0 if SQUARES[command.square].group in colours else COMFORT * (1 + 3 * len(colours))
            if outlook.spare_cash() - keep >= SQUARES[command.square].mortgage:
                return command
    return None


def contest_shortage(outlook: Outlook) -> Command | None:
    for option in outlook.situation.options():
        command = option.command
        if isinstance(command, Build) and outlook.spare_cash() >= SQUARES[command.squares[0]].house_cost:
            return command
    return None


def leave_jail(outlook: Outlook) -> Command | None:
    """Jail is a shelter once rents are high, unless it costs the bot the rent of its own buildings."""
    loses_rent = not outlook.house_rules.jail_rent and any(
        deed.buildings for deed in outlook.deeds(outlook.seat)
    )
    if outlook.worst_rent() >= FEARSOME_RENT and not loses_rent:
        return None
    if outlook.me.jail_cards:
        return outlook.first_legal([UseJailCard()])
    return outlook.first_legal([PayBail()]) if outlook.spare_cash() >= BAIL else None


def meet_debt(outlook: Outlook) -> Command | None:
    """Mortgage the deeds that earn least. The default then sells buildings, or admits bankruptcy."""
    if loose := loose_deeds(outlook):
        return outlook.first_legal(map(Mortgage, loose))
    return None
