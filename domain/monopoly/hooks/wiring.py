"""Which powers, placed effects and house rules listen at each hook."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from domain.monopoly.hooks.hooks import Hooks
from domain.monopoly.hooks.house_rule import HouseRule
from domain.monopoly.model.rules import Hook
from domain.monopoly.model.state import Held, Placed, State

Listener = Held | Placed | HouseRule
_HOOKS: dict[str, Hook] = {name: hook for name, hook in vars(Hooks).items() if callable(hook)}


class Wiring:
    """Worked out when a power or an effect comes or goes, so that a hook costs one look-up."""

    def __init__(self, state: State, house_rules: Sequence[HouseRule]) -> None:
        self.house_rules = house_rules
        self.listeners: dict[Hook, Sequence[Any]] = dict.fromkeys(_HOOKS.values(), ())
        self.heeded: set[Hook] = set()
        self.present: dict[int, Listener] = {}
        """By `id()`, since two of them can be equal."""
        self.follow(state)

    def follow(self, state: State) -> None:
        self.powers, self.effects = state.powers, state.effects
        everyone: tuple[Listener, ...] = (*state.powers, *state.effects, *self.house_rules)
        before, self.present = self.present, {id(each): each for each in everyone}
        known = before | self.present
        changed: set[type] = {type(known[key]) for key in before.keys() ^ self.present.keys()}
        for hook in {hook for kind in changed for hook in _overridden(kind)}:
            listeners = [each for each in everyone if getattr(type(each), hook.__name__) is not hook]
            self.listeners[hook] = _in_order(listeners, state.rules.order.get(hook, ()))
            if listeners:
                self.heeded.add(hook)
            else:
                self.heeded.discard(hook)


def _in_order(listeners: list[Listener], order: Sequence[str]) -> list[Listener]:
    def place(each: Listener) -> tuple[int, bool, bool]:
        rank = order.index(each.id) if each.id in order else len(order)
        return rank, isinstance(each, HouseRule), getattr(each, "copy", False)

    return sorted(listeners, key=place) if len(listeners) > 1 else listeners


@cache
def _overridden(kind: type) -> frozenset[Hook]:
    return frozenset(hook for name, hook in _HOOKS.items() if getattr(kind, name) is not hook)
