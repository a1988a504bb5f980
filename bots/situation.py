"""What a bot is told: the same as a person in its seat."""

from collections.abc import Callable, Iterable, Mapping
from random import Random
from typing import Any

from domain.kernel import Ask, Command, Game, Option, Prompt


class Situation:
    """One prompt and the seat's view. The costly parts are worked out only if the bot looks."""

    __slots__ = ("_game", "_prompt", "_waiting", "kind", "random", "seat")

    def __init__(self, game: Game[Any], prompt: Prompt, random: Random, waiting: Ask | None = None) -> None:
        """Given all that the game is `waiting` for, the bot may also act unasked."""
        self._game, self._prompt, self._waiting = game, prompt, waiting
        self.seat, self.kind, self.random = prompt.seat, prompt.kind, random

    @property
    def power(self) -> str | None:
        return self._prompt.power

    @property
    def about(self) -> int | None:
        return self._prompt.about

    @property
    def facts(self) -> Mapping[str, Any]:
        return self._prompt.facts or {}

    @property
    def settings(self) -> Any:
        """The options that the game was created with."""
        return self._game.options

    def view(self) -> Any:
        return self._game.view((self.seat,))

    def options(self) -> list[Option]:
        return self._game.legal_options(self._prompt)

    def listed(self) -> Iterable[Option]:
        """The options before they are sifted for legality, which is quicker for a bot that wants only one."""
        return self._prompt.options()

    def default(self) -> Command:
        return self._game.default(self._prompt)

    def allows(self, command: Command) -> bool:
        """What a person would learn by posting it: a refused command changes nothing."""
        if self._waiting is None or self._prompt.takes(command):
            return self._game.allows(self._prompt, command)
        return self._game.allows_unasked(self.seat, command, self._waiting)


Strategy = Callable[[Situation], Command]
"""Gives a legal answer or unasked action. It remembers nothing between calls, so any process can play any seat."""
