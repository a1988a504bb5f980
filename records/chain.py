"""A record as JSON, and the hash that ties it to the one before. docs/export.md is the specification."""

from collections.abc import Sequence

import msgspec

from domain.kernel import Secret
from domain.kernel.chance import hmac_of
from domain.table.record import Record
from domain.table.times import rfc3339
from records.canonical import Json, digest, plain

SECRET = "secret"
"""The `type` of a part that the reader may not see. All it has is the part's `digest`."""


class Entry(msgspec.Struct, frozen=True, gc=False):
    """A record and its hash, in hex."""

    record: Record
    hash: str


def link(record: Record, seed: bytes, previous: str | None) -> Entry:
    """Chain a new record to the hash before it. The first record has none."""
    return Entry(record, hash_of(published(record, seed), previous))


def published(record: Record, seed: bytes) -> Json:
    """All that the hash covers. Each secret part is open, and has the `salt` that hides it in a digest."""
    command, events, moves = plain([record.command, list(record.events), record.moves])
    if record.signature:
        command["signature"] = plain(record.signature)
    if record.secret:
        command["salt"] = _salt(seed, record.seq, "command")
    for index, event in enumerate(record.events):
        if isinstance(event, Secret):
            events[index]["salt"] = _salt(seed, record.seq, str(index))
    return {
        "seq": record.seq,
        "time": rfc3339(record.time),
        "seat": record.seat,
        "holding": record.holding,
        "prompt": record.prompt,
        "command": command,
        "events": events,
        "prompts": [
            {
                "id": each.id,
                "seat": each.seat,
                "kind": each.kind,
                "deadline": None if each.deadline is None else rfc3339(each.deadline),
            }
            for each in record.prompts
        ],
        "parent": record.parent,
        "rest": record.rest,
        "inputs": {
            "counter": record.counter,
            "draws": [msgspec.structs.asdict(draw) for draw in record.draws],
            "moves": [{"seat": seat, "prompt": prompt, "command": made} for seat, prompt, made in moves],
            "salt": _salt(seed, record.seq, "inputs"),
        },
    }


def shown_to(seats: Sequence[int], record: Record, seed: bytes) -> Json:
    """The published record during play: what these seats may not see is replaced by its digest."""
    shown = published(record, seed)
    shown["inputs"] = _hidden(shown["inputs"])
    if record.secret and record.seat not in seats:
        shown["command"] = _hidden(shown["command"])
    for index, event in enumerate(record.events):
        if not event.visible_to(seats):
            shown["events"][index] = {**_hidden(shown["events"][index]), "rule": SECRET}
    return shown


def hash_of(shown: Json, previous: str | None) -> str:
    """The same for every reader, whichever secrets they see. `shown` has no `hash`, `undone` or `text`."""
    return digest(
        {
            **shown,
            "command": _sealed(shown["command"]),
            "events": [_sealed(event) for event in shown["events"]],
            "inputs": _sealed(shown["inputs"]),
            "previous": previous,
        }
    )


def is_hidden(part: Json) -> bool:
    return part.get("type") == SECRET


def _sealed(part: Json) -> Json | str | None:
    if is_hidden(part):
        return part.get("digest")
    return digest(part) if "salt" in part else part


def _hidden(part: Json) -> Json:
    return {"type": SECRET, "digest": digest(part)}


def _salt(seed: bytes, seq: int, part: str) -> str:
    return hmac_of(seed, f"salt:{seq}:{part}".encode())[:16].hex()
