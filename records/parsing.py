"""From the objects of an export back to records."""

import re
from contextlib import suppress
from functools import cache, lru_cache
from typing import Annotated, Any

import msgspec

from domain import registry
from domain.kernel import Command, Draw, Event, Move, Refusal, Ruleset
from domain.kernel.stored import read_back
from domain.table.catalog import all_events, stored_commands
from domain.table.record import Record, StoredPrompt
from domain.table.signature import Signature as SeatSignature
from domain.table.times import milliseconds, rfc3339
from records.canonical import Json
from records.chain import is_hidden
from records.export import FORMAT, VERSION
from records.reading import SIZE_LIMIT, Unreadable, objects

_SPELLING = re.compile(r".{10}T.{8}\.\d{3}Z")
_FINER = re.compile(r"[.,]\d{3}0*[1-9]")
"""A time that is not a whole millisecond."""


class Malformed(Exception):
    """A line is JSON, but not a record of this game."""


class Hidden(Command, frozen=True, tag="secret"):
    """Stands for a command that the export does not show."""


class SaltedText(msgspec.Struct, forbid_unknown_fields=True):
    salt: str
    text: str


class Signature(msgspec.Struct, forbid_unknown_fields=True):
    records: int
    head: str
    key: str
    signature: str
    words: dict[str, SaltedText] = {}


class Export(msgspec.Struct):
    """A file that claims to be a game. Each record comes with the number of its line."""

    game: str
    ruleset: Ruleset
    lines: list[tuple[int, Json]]
    signature: Signature | None


class _Stub(msgspec.Struct, forbid_unknown_fields=True):
    type: str
    digest: str
    rule: Annotated[str, msgspec.Meta(pattern="^secret$")] = "secret"


class _Prompt(msgspec.Struct):
    id: str
    seat: int
    kind: str
    deadline: str | None


class _Draw(msgspec.Struct):
    what: str
    among: int
    value: int
    scripted: bool


class _Move(msgspec.Struct):
    seat: int | None
    prompt: int | None
    command: Json


class _Inputs(msgspec.Struct):
    counter: int
    draws: list[_Draw]
    moves: list[_Move]


class _Request(msgspec.Struct):
    seq: int
    time: str
    seat: int | None
    holding: tuple[int, ...]
    prompt: str | None
    command: Json
    parent: int
    hash: str


class _Line(_Request, forbid_unknown_fields=True):
    events: list[Json]
    prompts: list[_Prompt]
    rest: bool
    inputs: Json


def read_export(data: bytes, limit: int = SIZE_LIMIT) -> Export:
    (first, header), *lines = objects(data, limit)
    if header.get("format") != FORMAT or not isinstance(header.get("game"), str):
        raise Unreadable(_not_an_export(header), first)
    if header.get("version") != VERSION or header["version"] is True:
        cause = f"This release reads version {VERSION} of the export, not {header.get('version')!r}."
        raise Unreadable(cause, first)
    if unknown := sorted(header.keys() - {"format", "version", "game"}):
        raise Unreadable(
            f"An export's first line has no field {unknown[0]!r}; nothing would vouch for it.", first
        )
    if extra := next((number for number, line in lines if "format" in line), None):
        raise Unreadable("A second export begins here. Keep one game to a file.", extra)
    signature = _signature(*lines.pop()) if lines and "seq" not in lines[-1][1] else None
    if not lines:
        raise Unreadable("The file is cut off here, before its first record.", first)
    for _, line in lines:
        _respell_times(line)
    return Export(header["game"], _ruleset(lines), lines, signature)


def record_of(raw: Json, ruleset: Ruleset) -> Record:
    """The record, less whatever the export hides."""
    try:
        line = msgspec.convert(raw, _Line)
        inputs = _Inputs(0, [], []) if _hidden(line.inputs) else msgspec.convert(line.inputs, _Inputs)
        commands, sent = stored_commands(ruleset), _bare(line.command)
        command = Hidden() if _hidden(line.command) else commands.read_back(sent)
        return Record(
            seq=line.seq,
            time=_time(line.time),
            seat=line.seat,
            holding=line.holding,
            command=command,
            secret=is_hidden(line.command) or "salt" in line.command,
            prompt=line.prompt,
            events=tuple(_event(event, ruleset) for event in line.events if not _hidden(event)),
            prompts=tuple(
                StoredPrompt(each.id, each.seat, each.kind, "", _deadline(each.deadline), False)
                for each in line.prompts
            ),
            parent=line.parent,
            rest=line.rest,
            counter=inputs.counter,
            draws=tuple(Draw(each.what, each.among, each.value, each.scripted) for each in inputs.draws),
            moves=tuple(
                Move(
                    each.seat,
                    each.prompt,
                    command if each.command == sent else commands.read_back(each.command),
                )
                for each in inputs.moves
            ),
            signature=_seat_signature(line.command),
        )
    except (ValueError, TypeError, OverflowError, Refusal) as error:
        raise Malformed(str(error).rstrip(".")) from error


def request_of(raw: Json, ruleset: Ruleset) -> Record:
    """Who asked for what, and when. It spares the reading of an outcome that is about to be decided again."""
    try:
        line = msgspec.convert(raw, _Request)
        command = stored_commands(ruleset).read_back(_bare(line.command))
        head = (line.seq, _time(line.time), line.seat, line.holding, command, False, line.prompt)
        return Record(*head, (), (), line.parent, False, 0, (), (), None, _seat_signature(line.command))
    except (ValueError, TypeError, OverflowError, Refusal):
        return record_of(raw, ruleset)


def _respell_times(line: Json) -> None:
    """Some JSON tools write a time their own way. It is the instant that was hashed, in one spelling."""
    _respell(line, "time")
    prompts = line.get("prompts")
    for prompt in prompts if isinstance(prompts, list) else ():
        _respell(prompt, "deadline")


def _respell(holder: Any, field: str) -> None:
    text = holder.get(field) if isinstance(holder, dict) else None
    if isinstance(text, str) and not _SPELLING.fullmatch(text) and not _FINER.search(text):
        with suppress(TypeError, ValueError, OverflowError):
            holder[field] = rfc3339(milliseconds(text))


def _not_an_export(first: Json) -> str:
    if "seq" in first and "events" in first:
        return "This is a record, but the export's first line is missing."
    if "code" in first and "detail" in first:
        return f"This is an error from the server, not an export: {first['detail']!r}"
    return "This is JSON, but not a Houserules export. Get one from /v1/games/{id}/export."


def _signature(number: int, raw: Json) -> Signature:
    try:
        return msgspec.convert(raw, Signature)
    except msgspec.ValidationError as error:
        raise Unreadable(f"This is neither a record nor the export's signature: {error}.", number) from error


def _ruleset(lines: list[tuple[int, Json]]) -> Ruleset:
    for number, line in lines:
        match line.get("events"):
            case [{"type": "game_created", "ruleset": str(name), "version": int(version)}, *_]:
                try:
                    return registry.ruleset(name, version)
                except Refusal as error:
                    raise Unreadable(error.detail, number) from error
    raise Unreadable("Record 1, which names the game's rules, is missing.", lines[0][0])


def _hidden(part: Json) -> bool:
    """The hash covers only a hidden part's digest, so it may carry nothing else."""
    return is_hidden(part) and bool(msgspec.convert(part, _Stub))


def _bare(command: Json) -> Json:
    if "salt" not in command and "signature" not in command:
        return command
    return {key: value for key, value in command.items() if key not in ("salt", "signature")}


def _seat_signature(command: Json) -> SeatSignature | None:
    return msgspec.convert(command["signature"], SeatSignature) if "signature" in command else None


def _event(raw: Json, ruleset: Ruleset) -> Event:
    if (shape := _shapes(ruleset).get(raw.get("type"))) is None:
        raise ValueError(f"{ruleset.id} has no event {raw.get('type')!r}")
    return read_back(raw, shape)


@cache
def _shapes(ruleset: Ruleset) -> dict[Any, type[Event]]:
    return {shape.__struct_config__.tag: shape for shape in all_events(ruleset)}


def _deadline(text: str | None) -> int | None:
    return None if text is None else _time(text)


@lru_cache(maxsize=64)
def _time(text: str) -> int:
    time = milliseconds(text)
    if rfc3339(time) != text:
        raise ValueError(f"The time {text!r} should be written {rfc3339(time)!r}")
    return time
