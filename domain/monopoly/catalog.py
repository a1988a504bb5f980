"""The types of a version's powers and effects, which the model beneath them cannot name."""

from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Any

import msgspec

from domain.monopoly.hooks import Effect, Power
from domain.monopoly.hooks.power import power_classes
from domain.monopoly.model.rules import Rules
from domain.monopoly.model.state import State
from domain.monopoly.versions.version_2 import POWERS_2

POWERS = power_classes(POWERS_2)
"""The latest version's, for the manual and the spec. Play asks `game.rules`."""

if TYPE_CHECKING:
    AnyPower = Power
    AnyEffect = Effect
else:
    AnyPower = reduce(or_, POWERS.values())
    AnyEffect = reduce(or_, POWERS_2.effects.values())


def state_under(rules: Rules) -> type[State]:
    """The state of a game of this version: it carries the `rules`, and is read back with their types."""
    lists = {"powers": rules.powers, "effects": rules.effects}
    fields = [(field, _tuple_of(shapes.values()), ()) for field, shapes in lists.items() if shapes]
    return msgspec.defstruct("State", fields, bases=(State,), module=__name__, namespace={"rules": rules})  # type: ignore[return-value]


def _tuple_of(shapes: Iterable[Any]) -> Any:
    return tuple[reduce(or_, shapes), ...]  # type: ignore[misc]
