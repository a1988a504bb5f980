"""All that the platform knows about a game."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from domain.kernel.chance import Chance, Script
from domain.kernel.commands import Command
from domain.kernel.events import Event, Names
from domain.kernel.game import Correction, Game
from domain.kernel.gifts import GiftWatch
from domain.kernel.match import Match
from domain.kernel.options import Options
from domain.kernel.standing import StandingAnswer
from domain.kernel.stored import read_back
from domain.kernel.tally import Tally


class Ruleset:
    """One version of one game. A new game subclasses this and takes a line in `domain.registry`.

    A later version subclasses the one before it, and states only what differs.
    """

    id: str
    version: int
    table_version: int = 1
    """The version of the table's own rules (clocks, votes and limits) under which this one is played."""
    name: str
    summary: str
    seats: range

    game: type[Game[Any]]
    state: type[msgspec.Struct]
    view: type[msgspec.Struct]
    options: type[Options]
    scenario: type[msgspec.Struct]
    materials: type[msgspec.Struct]
    correction: type[Correction] | None = None
    events: Sequence[type[Event]]
    commands: Sequence[type[Command]]

    prompt_kinds: Mapping[str, str]
    """What each kind of prompt asks."""
    prompt_facts: Mapping[str, type[msgspec.Struct]] = {}
    """The shape of the `facts`, for those kinds of prompt that always have the same ones."""
    standing_answers: Mapping[str, Sequence[str]] = {}
    """For each kind of prompt that can be answered in advance, the command types allowed."""
    standing_wordings: Mapping[str, str] = {}
    """Their labels, by kind and answer: `{"zap pass": "Never Zap"}`."""
    kinds_of_powers: Sequence[str] = ()
    """The kinds of prompt whose question depends on the `power` that asks it."""
    recommended_answers: Sequence[StandingAnswer] = ()

    endings: Mapping[str, str] = {}
    """A stable code for each way to end, by a pattern for the start of its `reason`."""
    statistics: type[msgspec.Struct] | None = None
    """What its `tally` gives."""

    standard_bot: str | None = None
    """The module whose `play` is this game's standard bot. Without one, that bot plays at random."""
    turn_event: type[Event] | None = None
    """What a simulation counts as a turn."""

    def initial_state(self, seats: int, options: Any) -> msgspec.Struct:
        """The state before any event."""
        raise NotImplementedError

    def load_state(self, raw: Any) -> msgspec.Struct:
        """A state from the plain data that a snapshot or a fork holds."""
        return read_back(raw, self.state)

    def describe(self) -> msgspec.Struct:
        """The board, cards and texts that a frontend needs to draw the game, as `materials`."""
        raise NotImplementedError

    def describe_game(self, options: Any) -> msgspec.Struct:
        """The `materials` of one game, where its options change them."""
        return self.describe()

    @property
    def seals_words(self) -> bool:
        """Whether a server gives its tables the digests of what people type, and keeps the words beside the log."""
        return self.table_version >= 2

    def wording(self, names: Names, options: Any) -> list[str]:
        """What sentences are given: the seats' names, in a list that may carry more, such as this game's board."""
        return list(names)

    def check_setup(self, seats: int, options: Any, scenario: Any) -> None:
        """Refuse options or a scenario that cannot be played."""

    def check_standing_answer(self, answer: StandingAnswer) -> None:
        """Refuse a standing answer that could never apply."""

    def script(self, scenario: Any) -> Script:
        """The outcomes that a scenario fixes in advance."""
        return {}

    def watch_gifts(self, options: Any) -> GiftWatch | None:
        """For the audit, in a game whose seats can hand each other things."""
        return None

    def tally(self, seats: int) -> Tally | None:
        """Counts a finished game's events, for its summary."""
        return None

    def sketch(self, view: Any, names: Names) -> str:
        """A position in a few lines of plain text."""
        raise NotImplementedError

    def match(
        self,
        options: Options,
        names: Names,
        chance: Chance,
        *,
        scenario: Any = None,
        state: msgspec.Struct | None = None,
    ) -> Match:
        """A match that is waiting to start or, given a `state` at rest, carries on from there."""
        started = state is not None
        game = self.game(
            state if state is not None else self.initial_state(len(names), options), options, names, chance
        )
        return Match(game, started=started, scenario=scenario, correction=self.correction)
