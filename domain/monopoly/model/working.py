"""The steps by which a sum came about, and how they are told."""

from collections.abc import Sequence
from typing import Literal

import msgspec

from domain.kernel import Names
from domain.kernel.words import spoken
from domain.monopoly.model.board import HOTEL
from domain.monopoly.model.words import counted, money, worded

Change = Literal["set", "halved", "less", "plus", "multiplied", "waived", "redirected", "split"]
Basis = Literal[
    "deed", "whole_group", "buildings", "railroads", "throw", "utilities", "card", "worth", "percent", "houses",
    "hotels", "ended_on_go", "pot", "owner_in_jail",
]  # fmt: skip


class SumStep(msgspec.Struct, frozen=True, omit_defaults=True):
    """How one rule changed a sum, or where it goes. `seat` is whose power or curse it was.

    From version 2, a step that is no power's doing has a `basis`, with the `count` of whatever that names.
    """

    rule: str
    change: Change
    before: int
    after: int
    seat: int | None
    basis: Basis | None = None
    count: int | None = None

    def tell(self, names: Names) -> str:
        if self.basis:
            return self._tell_basis(names, self.basis, self.count or 0)
        gap = money(names, abs(self.after - self.before))
        rule = spoken(self.rule)
        whose = rule if self.seat is None else f"{names[self.seat]}'s {rule}"
        match self.change:
            case "set":
                return f"made {money(names, self.after)} by {rule}"
            case "less" | "plus":
                return f"{self.change} {gap} for {rule}"
            case "multiplied":
                return f"multiplied to {money(names, self.after)} by {rule}"
            case "split" | "redirected":
                return f"{self.change} by {whose}"
            case _:
                return f"{self.change} by {rule}"

    def _tell_basis(self, names: Names, basis: Basis, count: int) -> str:
        total, added = money(names, self.after), money(names, self.after - self.before)
        return {
            "deed": f"{total} for the bare street",
            "whole_group": "doubled for the whole group",
            "buildings": f"{total} with {'a hotel' if count == HOTEL else counted(count, 'house')}",
            "railroads": f"{total} with {worded(names, counted(count, 'railroad'))}",
            "throw": f"a throw of {self.after}",
            "utilities": f"times {self._factor} with {'one utility' if count == 1 else 'both utilities'}",
            "card": f"times {count} for the card",
            "worth": f"a worth of {total}",
            "percent": f"taxed at {count}%",
            "houses": f"{added} for {counted(count, 'house')}",
            "hotels": f"{added} for {counted(count, 'hotel')}",
            "ended_on_go": worded(names, "a second salary for ending on GO"),
            "pot": f"{total} in the pot",
            "owner_in_jail": worded(names, "its owner is in Jail"),
        }[basis]

    @property
    def _factor(self) -> int:
        return self.after // max(self.before, 1)


def working(names: Names, steps: Sequence[SumStep]) -> str:
    if not steps:
        return ""
    start = [] if steps[0].basis else [money(names, steps[0].before)]
    return f" ({', '.join([*start, *(step.tell(names) for step in steps)])})"
