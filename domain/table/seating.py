"""Opening a table, and who sits at it."""

from contextlib import suppress
from typing import Any

import msgspec
from msgspec.structs import replace

from domain import registry
from domain.kernel import Event, Illegal, Invalid, Move, Ruleset, Start, Told, phrase
from domain.kernel.chance import commitment
from domain.kernel.words import is_control
from domain.table.absence_events import GuestSeated
from domain.table.clock_presets import absence_seconds, preset
from domain.table.commands import Create, HandToBot, Join
from domain.table.draft import Draft
from domain.table.events import (
    GameCreated,
    GameForked,
    GameStarted,
    PositionSet,
    ScenarioSet,
    SeatHanded,
    SeatLeft,
    SeatTaken,
)
from domain.table.portable import check_portable
from domain.table.state import Origin
from domain.table.version_limits import check_fields, options_as_json


def check_text(what: str, text: str) -> None:
    """People's text must be visible, and must not be able to forge a line or reorder its neighbours."""
    if not text.strip():
        raise Invalid(phrase("text.blank", "A {what} cannot be blank.", what=what))
    for char in text:
        if is_control(char):
            raise Invalid(
                phrase(
                    "text.control_character",
                    "A {what} cannot contain the control character {character}.",
                    what=what,
                    character=f"U+{ord(char):04X}",
                )
            )


class Setup(msgspec.Struct, frozen=True):
    """What a game is opened from. Opening one again, as an audit does, fixes `version` and `defaults`."""

    game: str
    command: Create
    scenario: dict[str, Any] | None = None
    origin: Origin | None = None
    version: registry.Version = None
    defaults: dict[str, Any] | None = None


def opening_events(setup: Setup, seed: bytes) -> list[Event]:
    create, scenario = setup.command, setup.scenario
    check_portable((create, scenario))
    ruleset = registry.ruleset(create.ruleset, setup.version)
    options = _checked_options(ruleset, setup)
    count, scripted = len(create.seats), scenario is not None
    events: list[Event] = [
        GameCreated(
            setup.game, ruleset.id, ruleset.version, count, options, commitment(seed), scripted, rule="table"
        )
    ]
    if scenario is not None:
        events.append(ScenarioSet(scenario, seen_by=(), rule="table"))
    if setup.origin:
        events += [GameForked(rule="table"), PositionSet(setup.origin, seen_by=(), rule="table")]
    for number, seat in enumerate(create.seats):
        if seat.name is not None or seat.bot:
            name = seat.name or f"Bot {number}"
            check_text("name", name)
            events.append(SeatTaken(number, name, seat.bot, not seat.bot, seat.entropy, rule="table"))
    return events


def _checked_options(ruleset: Ruleset, setup: Setup) -> dict[str, Any]:
    """The options with every default filled in, so that a later release's defaults cannot change the game."""
    seats = len(setup.command.seats)
    if seats not in ruleset.seats:
        low, high = ruleset.seats[0], ruleset.seats[-1]
        wanted = f"{low} to {high} seats" if low < high else f"exactly {low} seat{'s' * (low > 1)}"
        raise Invalid(
            phrase(
                "ruleset.wrong_seats",
                "{ruleset} needs {wanted}, not {given}.",
                ruleset=Told(ruleset.id, ruleset.name),
                wanted=Told((low, high), wanted),
                given=seats,
            )
        )
    given, scenario = {**(setup.defaults or {}), **setup.command.options}, setup.scenario
    options = _convert(ruleset, "options", given, ruleset.options)
    options = msgspec.convert(preset(options) | given, ruleset.options)
    options = replace(options, absence_seconds=absence_seconds(options))
    position = None if scenario is None else _convert(ruleset, "scenario", scenario, ruleset.scenario)
    ruleset.check_setup(seats, options, position)
    filled = options_as_json(ruleset, options)
    return filled if setup.defaults is None else {name: filled[name] for name in setup.defaults}


def _convert(ruleset: Ruleset, field: str, raw: dict[str, Any], shape: type[Any]) -> Any:
    check_fields(ruleset, raw, shape, f"{field}.")
    try:
        return msgspec.convert(raw, shape)
    except msgspec.ValidationError as error:
        raise Invalid(
            phrase("field.malformed", "In `{field}`: {error}.", field=field, error=str(error))
        ) from error


def join(draft: Draft, seat: int, command: Join) -> None:
    taken = draft.state.seats[seat]
    if not taken.is_free:
        raise Illegal(phrase("seat.taken", "That seat is taken."), code="seat_taken")
    check_text("name", command.name)
    if taken.name is not None:
        draft.emit(GuestSeated(seat, command.name, taken.name, rule="absence"))
        draft.match.game.names = draft.state.names
        return
    draft.emit(SeatTaken(seat, command.name, None, False, command.entropy, rule="table"))
    start_if_full(draft)


def start_if_full(draft: Draft) -> None:
    draft.match.game.names = draft.state.names
    if all(seat.name is not None for seat in draft.state.seats):
        draft.emit(GameStarted(rule="table"))
        if draft.state.origin is None:
            draft.play(Move(None, None, Start()))
        for number, seat in enumerate(draft.state.seats):
            if seat.forfeits:
                forfeit(draft, number)


def forfeit(draft: Draft, seat: int) -> None:
    resignation = draft.match.game.resignation
    assert resignation, "only a game that can be left is forfeited"
    with suppress(Illegal):  # It is on its way out already.
        draft.play(Move(seat, None, resignation))


def leave(draft: Draft, seat: int) -> None:
    if draft.state.status != "waiting":
        raise Illegal(
            phrase("game.started", "The game has started. Resign, or hand your seat to a bot."),
            code="already_started",
        )
    draft.emit(SeatLeft(seat, draft.state.seats[seat].name or f"Seat {seat}", rule="table"))


def hand_to_bot(draft: Draft, seat: int, command: HandToBot) -> None:
    if draft.state.seats[seat].bot == command.bot:
        raise Illegal(
            phrase(
                "seat.same_player",
                "This seat is already played by {bot}.",
                bot=Told(command.bot, "that bot" if command.bot else "a person"),
            )
        )
    draft.emit(SeatHanded(seat, command.bot, rule="table"))
