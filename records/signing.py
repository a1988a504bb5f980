"""Whether a keyed seat really sent a record's command, here and now. docs/export.md is the specification.

The server asks before it appends a record, and the audit asks again.
"""

from collections.abc import Callable

from msgspec.structs import replace

from domain.kernel import Accept, Command, Invalid, Refusal, phrase
from domain.kernel.typed import swap_typed
from domain.table.caller import NotYours
from domain.table.catalog import stored_commands
from domain.table.clocks import opened_by
from domain.table.commands import SERVER_COMMANDS, Choose, Rekey
from domain.table.history import ruleset_of, same
from domain.table.portable import check_portable
from domain.table.record import Record
from domain.table.rules import table_rules
from domain.table.signature import SeatKey, Signature
from domain.table.state import TableState
from records.canonical import Json, canonical, plain
from records.keys import verifies
from records.words import Sealer

FRESH_FOR = 50
"""A command that answers no named prompt must be recorded within this many records of the one that it follows."""


class BadSignature(NotYours):
    code = "bad_signature"


class Signers:
    """The seats' keys as they stand before a record. `hash_of` gives the hash of an earlier record."""

    def __init__(self, state: TableState, hash_of: Callable[[int], str]) -> None:
        self._game, self._ruleset, self._hash_of = state.id, ruleset_of(state), hash_of
        self._keys = {number: seat.key for number, seat in enumerate(state.seats) if seat.key}
        self._bots = {number for number, seat in enumerate(state.seats) if seat.bot}

    def check(self, record: Record, *, sees_all: bool = True) -> None:
        """Whoever does not see secret commands does not see the counters that they have used up."""
        senders = () if isinstance(record.command, SERVER_COMMANDS) else record.holding or (record.seat,)
        keyed = {seat: key for seat, key in self._keys.items() if seat in senders}
        if (signature := record.signature) is None:
            if keyed and not self._needs_none(record):
                raise BadSignature(
                    phrase(
                        "signature.missing",
                        "Seat {number} has a key, so its commands need a `signature`.",
                        number=min(keyed),
                    ),
                    code="signature_required",
                )
            return
        if (key := keyed.get(signature.seat)) is None:
            raise BadSignature(
                phrase(
                    "signature.wrong_seat",
                    "It is signed as seat {number}, which has no key or does not send it.",
                    number=signature.seat,
                )
            )
        if any(other.public != key.public for other in keyed.values()):
            raise BadSignature(
                phrase(
                    "signature.several_keys",
                    "It counts for seats with different keys. Send it with each seat's own token.",
                )
            )
        times = self._times_allowed(signature, record.command)
        if signature.repeat:
            _check_repeat(signature, key, record, times)
        else:
            _check_counter(signature, key, sees_all)
            _check_place(signature, key, record)
        if not verifies(key.public, signature.value, self._statement(signature, record.command)):
            raise BadSignature(
                phrase(
                    "signature.wrong",
                    "The key of seat {number} did not sign this game, seat, counter, prompt, hash and command.",
                    number=signature.seat,
                )
            )

    def _needs_none(self, record: Record) -> bool:
        """A lost key can be replaced, and a stand-in makes moves. The audit flags both."""
        command, table_commands = record.command, table_rules(self._ruleset).seat_commands
        is_a_move = isinstance(command, Accept) or not isinstance(command, table_commands)
        return isinstance(command, Rekey) or (is_a_move and record.seat in self._bots and not record.holding)

    def _times_allowed(self, signature: Signature, command: Command) -> int:
        try:
            single, times = stored_commands(self._ruleset).read_back(_signed(signature, command)).repeats()
        except Refusal as refusal:
            raise BadSignature(
                phrase(
                    "signature.no_command", "What it signs is not a command. {cause}", cause=refusal.detail
                )
            ) from refusal
        if not same(single, command):
            raise BadSignature(
                phrase(
                    "signature.other_command",
                    "It signs another command. Sign an option's `command` itself, not `choose`.",
                )
            )
        return times

    def _statement(self, signature: Signature, command: Command) -> Json:
        return {
            "game": self._game,
            "seat": signature.seat,
            "counter": signature.counter,
            "prompt": signature.prompt,
            "after": self._hash_of(signature.after),
            "command": _signed(signature, command),
        }


def as_recorded(posted: Signature, command: Command, salt: str | None) -> Signature:
    """With digests for its words, and without its command if the record spells that the same way."""
    check_portable(posted)
    signed = swap_typed(posted.command, type(command), Sealer(salt).text)
    if salt is None and signed != posted.command:
        raise Invalid(phrase("signature.no_salt", "Words are signed as their digest, so they need a `salt`."))
    is_the_same = canonical(signed) == canonical(plain(command)) and not isinstance(command, Choose)
    return replace(posted, command=None if is_the_same else signed)


def _signed(signature: Signature, command: Command) -> Json:
    return plain(command) if signature.command is None else signature.command


def _check_repeat(signature: Signature, key: SeatKey, record: Record, times: int) -> None:
    follows = key.last_record == record.seq - 1 and same(
        key.last, replace(signature, repeat=signature.repeat - 1)
    )
    if not follows or signature.repeat >= times:
        raise BadSignature(
            phrase(
                "signature.no_repeat",
                "A signature covers only its command's own repeats, one straight after another.",
            )
        )


def _check_counter(signature: Signature, key: SeatKey, sees_all: bool) -> None:
    if signature.counter <= key.counter or (sees_all and signature.counter > key.counter + 1):
        raise BadSignature(
            phrase(
                "signature.counter",
                "The next `counter` of seat {number} is {next}, not {given}.",
                number=signature.seat,
                next=key.counter + 1,
                given=signature.counter,
            ),
            code="stale_signature",
        )


def _check_place(signature: Signature, key: SeatKey, record: Record) -> None:
    """The signer must have seen the question, and what nobody asked for cannot be kept for a better moment."""
    earliest = max(key.since, opened_by(record.prompt or "") or 0)
    if signature.prompt is None or signature.prompt != record.prompt:
        if signature.prompt is not None and not (record.holding and record.command.collective()):
            raise BadSignature(
                phrase(
                    "signature.other_prompt",
                    "It is signed as the answer to prompt {prompt}.",
                    prompt=signature.prompt,
                )
            )
        earliest = max(earliest, record.seq - FRESH_FOR)
    if not earliest <= signature.after < record.seq:
        raise BadSignature(
            phrase(
                "signature.after",
                "It must be signed `after` one of records {first} to {last}, not {given}.",
                first=earliest,
                last=record.seq - 1,
                given=signature.after,
            ),
            code="stale_signature",
        )
