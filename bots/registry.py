"""Which strategy plays which game."""

from importlib import import_module

from bots.baseline import play_at_random
from bots.situation import Strategy
from domain import registry

STANDARD: dict[str, str] = {}
"""By ruleset id, a module whose `play` takes the place of the ruleset's own `standard_bot`."""


def strategy(ruleset: str, name: str) -> Strategy:
    module = STANDARD.get(ruleset) or registry.ruleset(ruleset).standard_bot
    if name == "random" or module is None:
        return play_at_random
    play: Strategy = import_module(module).play
    return play
