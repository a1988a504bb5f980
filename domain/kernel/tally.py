"""A ruleset's own part of a game's summary."""

from typing import Protocol

import msgspec

from domain.kernel.events import Event


class Tally(Protocol):
    def add(self, event: Event) -> None:
        """Count the next of the events that led to the result."""

    def statistics(self) -> msgspec.Struct: ...
