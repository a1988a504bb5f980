"""One version of the rules, as a value: all that play may look up."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Self, TypeVar

import msgspec

from domain.kernel import Command, Event
from domain.monopoly.model.board import Board

if TYPE_CHECKING:
    from domain.monopoly.model.state import Held, Placed

Hook = Callable[..., object]
S = TypeVar("S", bound=msgspec.Struct)


@dataclass(frozen=True, kw_only=True, eq=False)
class Rules:
    """Every ruling's default is that of classic Monopoly in version 1."""

    boards: Mapping[str, Board]
    """By the name that the option `board` gives."""
    events: tuple[type[Event], ...]
    commands: tuple[type[Command], ...]
    powers: Mapping[str, type["Held"]] = field(default_factory=dict)
    """By id, in the order that the deal draws from. With none, nothing is dealt."""
    effects: Mapping[str, type["Placed"]] = field(default_factory=dict)
    house_rules: tuple[type[Any], ...] = ()
    """The `HouseRule`s that a table may choose."""
    order: Mapping[Hook, tuple[str, ...]] = field(default_factory=dict)
    """Who goes first at a hook, by id. A copy follows its original (G10), and whoever is not named goes last."""
    strengths: Mapping[str, int] = field(default_factory=dict)
    """For the balanced deal."""

    free_parking_earns_zap: bool = False
    one_mortgage_a_turn: bool = False
    """G24: except for a debt, no deed is mortgaged twice in one turn."""
    selling_bars_rebuilding: bool = False
    """G23: whoever sells in a group cannot build there in the same turn."""
    powers_may_be_traded: bool = False
    """G9: if the table chooses `power_trading`."""
    scenario_may_break_layout: bool = False
    """G13: powers can leave buildings in any layout, and a token on Go To Jail, so a scenario can too."""
    sums_show_their_base: bool = False
    """A payment's steps also say how its base was reached, and not only what powers did to it."""
    conditions_in_full: bool = False
    """A schizoid's clauses take any number or squares, "at most", "not" and "or"."""
    intentions_about_sets: bool = False
    """A seeker may ask about any of several properties."""
    bidders_may_raise_cash: bool = False
    """A3: a bidder may sell and mortgage before bidding."""
    bids_may_have_ceilings: bool = False
    offers_can_be_reworked: bool = False
    """G25: whoever is made an offer may counter it out of turn, and a debtor may withdraw theirs."""
    zaps_say_when_they_decide: bool = False
    """A Zap question on which a purchase or a bankruptcy hangs has the topic `deciding`."""
    refusals_are_noted: bool = False
    """The state counts refused offers, for bots, which remember nothing themselves."""

    def amended(
        self,
        *,
        powers: Iterable[type["Held"]] = (),
        effects: Iterable[type["Placed"]] = (),
        events: Iterable[type[Event]] = (),
        commands: Iterable[type[Command]] = (),
        house_rules: Iterable[type[Any]] = (),
        order: Mapping[Hook, tuple[str, ...]] | None = None,
        **rulings: Any,
    ) -> Self:
        """These rules with more in their lists, and other rulings.

        A power or an effect takes the place of the one with its id, and a hook's order replaces the old one.
        """
        return replace(
            self,
            powers={**self.powers, **_by_tag(powers)},
            effects={**self.effects, **_by_tag(effects)},
            events=(*self.events, *events),
            commands=(*self.commands, *commands),
            house_rules=(*self.house_rules, *house_rules),
            order={**self.order, **(order or {})},
            **rulings,
        )


def _by_tag(shapes: Iterable[type[S]]) -> dict[str, type[S]]:
    return {str(shape.__struct_config__.tag): shape for shape in shapes}
