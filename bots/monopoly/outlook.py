"""A seat's view, read the way that a player would read it."""

from collections.abc import Iterable, Sequence
from typing import Any

from bots.monopoly.worth import PLACE, PLACES, Owners, held, whole_colours
from bots.situation import Situation
from domain.kernel import Command
from domain.monopoly.model.board import GROUPS, SALARY
from domain.monopoly.model.editions import SQUARES
from domain.monopoly.model.settings import HouseRules
from domain.monopoly.model.state import Deed, Player
from domain.monopoly.powers.visa import Tally
from domain.monopoly.view import MonopolyView

AVERAGE_ROLL = 7
LEAST_RESERVE, MOST_RESERVE = 50, 400


class Outlook:
    __slots__ = ("_owners", "_worst_rent", "cash", "colours", "me", "seat", "situation", "view")

    def __init__(self, situation: Situation) -> None:
        self.situation, self.seat = situation, situation.seat
        self.view: MonopolyView = situation.view()
        self.me: Player = self.view.players[self.seat]
        self.colours: Sequence[str] = whole_colours(self.view.properties, self.seat)
        """The bot's whole colour groups, best first."""
        self.cash: int = self.me.cash
        """What the bot can spend."""
        if self.view.effects or "visa" in self.me.powers:
            self.cash += self._credit()
        self._owners: Owners = ()
        self._worst_rent: int | None = None

    @property
    def owners(self) -> Owners:
        if not self._owners:
            self._owners = tuple([deed.owner for deed in self.view.properties])
        return self._owners

    @property
    def house_rules(self) -> HouseRules:
        rules: HouseRules = self.situation.settings.house_rules
        return rules

    def _credit(self) -> int:
        """A tally is paid after the next salary."""
        credit = SALARY * self.has("visa")
        for effect in self.view.effects:
            if type(effect) is Tally and effect.seat == self.seat:
                credit -= sum([line.amount for line in effect.lines])
        return credit

    def has(self, power: str) -> bool:
        """Whether the bot could use this power now."""
        return power in self.me.powers and not (self.me.in_jail or self.me.blocked)

    def power(self, name: str) -> Any:
        """One that the bot holds, with what it remembers. An original comes before its copy."""
        return next(each for each in self.view.powers if each.holder == self.seat and each.id == name)

    def rivals(self) -> list[int]:
        return [
            seat for seat, player in enumerate(self.view.players) if seat != self.seat and not player.bankrupt
        ]

    def faces(self, power: str) -> bool:
        """Whether a rival holds this power."""
        return any(power in player.powers for player in self.view.players if player is not self.me)

    def group(self, group: str) -> tuple[Deed, ...]:
        deeds: tuple[Deed, ...] = PLACES[group](self.view.properties)
        return deeds

    def deed(self, square: int) -> Deed:
        return self.view.properties[PLACE[square]]

    def deeds(self, seat: int | None) -> list[Deed]:
        return [deed for deed in self.view.properties if deed.owner == seat]

    def rent(self, square: int) -> int:
        """What the owner would collect, powers aside."""
        deed, printed = self.deed(square), SQUARES[square]
        if deed.owner is None or deed.mortgaged:
            return 0
        if self.view.players[deed.owner].in_jail and not self.house_rules.jail_rent:
            return 0
        if deed.buildings:
            return printed.rents[deed.buildings]
        count = held(self.owners, deed.owner, printed.group)
        if printed.kind == "street":
            return printed.rents[0] * (2 if count == len(GROUPS[printed.group]) else 1)
        return printed.rents[count - 1] * (AVERAGE_ROLL if printed.kind == "utility" else 1)

    def worst_rent(self) -> int:
        """The most that a rival's buildings could cost."""
        if self._worst_rent is None:
            worst = 0
            for deed in self.view.properties:
                if deed.buildings and deed.owner != self.seat:
                    rent = SQUARES[deed.square].rents[deed.buildings]
                    worst = rent if rent > worst else worst
            self._worst_rent = worst
        return self._worst_rent

    def spare_cash(self) -> int:
        """The cash above a reserve, which grows with the rents that lie in wait."""
        if "liquifier" in self.me.powers:  # buildings are as good as cash
            return self.cash - LEAST_RESERVE
        return self.cash - min(LEAST_RESERVE + self.worst_rent() // 3, MOST_RESERVE)

    def first_legal(self, commands: Iterable[Command]) -> Command | None:
        for command in commands:
            if self._is_classic() or self.situation.allows(command):
                return command
        return None

    def _is_classic(self) -> bool:
        """The bot knows the classic rules, so it tries a command out only where another rule might apply."""
        view = self.view
        return not (view.powers or view.effects or view.turn.sold_in or view.turn.mortgaged)
