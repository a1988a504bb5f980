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
from domain.table.commands import Create, HandToBot, Join, SeatRequest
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
from domain.table.key_events import KeyRegistered
from domain.table.portable import check_portable
from domain.table.reveal_events import EntropyCommitted, RevealsAsked, yet_to_reveal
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
        if seat.key or seat.commitment:
            check_fields(ruleset, msgspec.to_builtins(seat), SeatRequest, f"seats[{number}].")
            if seat.name is None or seat.bot:
                raise Invalid(
                    phrase(
                        "seat.not_yours_to_key",
                        "Seat {number} is not your own, so it can have no `key` or `commitment`.",
                        number=number,
                    )
                )
            events += _pledges(number, seat)
    return events


def _pledges(seat: int, taker: SeatRequest | Join) -> list[Event]:
    if taker.commitment and taker.entropy:
        raise Invalid(phrase("seat.entropy_twice", "Give `entropy` or a `commitment`, not both."))
    return [
        *([EntropyCommitted(seat, taker.commitment, rule="table")] if taker.commitment else []),
        *([KeyRegistered(seat, taker.key, rule="table")] if taker.key else []),
    ]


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
    pledges = _pledges(seat, command)
    if taken.name is not None:
        draft.emit(GuestSeated(seat, command.name, taken.name, rule="absence"))
        if command.key:
            draft.emit(KeyRegistered(seat, command.key, rule="table"))
        draft.match.game.names = draft.state.names
        return
    draft.emit(SeatTaken(seat, command.name, None, False, command.entropy, rule="table"))
    for event in pledges:
        draft.emit(event)
    start_if_full(draft)


def start_if_full(draft: Draft) -> None:
    draft.match.game.names = draft.state.names
    if owing := yet_to_reveal(draft.state):
        draft.emit(RevealsAsked(owing, rule="table"))
    elif all(seat.name is not None for seat in draft.state.seats):
        start(draft)


def start(draft: Draft) -> None:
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
    if draft.state.status != "waiting" or yet_to_reveal(draft.state):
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
