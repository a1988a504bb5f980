"""The settings that every ruleset takes. A ruleset subclasses them to add its own."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from domain.kernel.since import since

YEAR = 366 * 24 * 3600

Seconds = Annotated[int, Meta(ge=1, le=YEAR)]
Count = Annotated[int, Meta(ge=0, le=10_000)]


class Options(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    turn_seconds: Annotated[Seconds | None, Meta(description="Time to roll, or to end a turn.")] = None
    answer_seconds: Annotated[Seconds | None, Meta(description="Time for any other question.")] = None
    interval_seconds: Annotated[Seconds | None, Meta(description="Time to manage between turns.")] = None
    clocks: Annotated[
        Literal["none", "quick", "standard", "post"] | None,
        since(2),
        Meta(description="Sets all the clocks at once. An option for a single clock overrides it."),
    ] = None
    time_bank_seconds: Annotated[
        Annotated[int, Meta(ge=0, le=YEAR)] | None,
        since(2),
        Meta(description="Each seat's reserve for the whole game, used when a question's time runs out."),
    ] = None
    absence_seconds: Annotated[
        Seconds | None,
        since(2),
        Meta(
            description="How long a seat may leave a question open before the others can replace it. "
            "By default the greater of 300 and `turn_seconds`, or a day if that is off."
        ),
    ] = None
    closing_seconds: Annotated[
        int, Meta(ge=0, le=YEAR, description="How long the last move can be disputed; 0 skips that.")
    ] = 120
    abandon_seconds: Annotated[
        Seconds,
        Meta(description="How long a game stays waiting, paused or suspended before it is abandoned."),
    ] = 30 * 24 * 3600
    bot_milliseconds: Annotated[
        int, Meta(ge=0, le=60_000, description="How long a bot waits, so that people can follow its moves.")
    ] = 0
    max_rounds: Annotated[
        Annotated[int, Meta(ge=1, le=1_000_000)] | None, Meta(description="End the game after this round.")
    ] = None
    max_minutes: Annotated[
        Annotated[int, Meta(ge=1, le=YEAR // 60)] | None,
        since(2),
        Meta(description="End the game with the round in which this much time of play is used up."),
    ] = None
    visibility: Annotated[
        Literal["public", "unlisted"], Meta(description="A public game is in the lobby and needs no invite.")
    ] = "unlisted"

    arbiter: Annotated[
        bool, Meta(description="Disputes are decided by the holder of a token of its own, not by a vote.")
    ] = False
    arbiter_seconds: Annotated[Seconds | None, Meta(description="Time for the arbiter to decide.")] = 900
    undo_limit: Annotated[
        Count | None, Meta(description="For each seat: moves taken back alone, plus undo requests that fail.")
    ] = 20
    dispute_limit: Annotated[Count | None, Meta(description="For each seat: disputes that fail.")] = 5
    pause_limit: Annotated[Count | None, Meta(description="For each seat: pause requests that fail.")] = 5

    def seconds_on(self, clock: str) -> int | None:
        seconds: int | None = getattr(self, f"{clock}_seconds")
        return seconds

    def pace_milliseconds(self) -> int | None:
        """How soon a game that plays itself makes its next move."""
        return None
