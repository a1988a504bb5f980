"""A command's way from a token to a record, and the reply to it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import cast

import msgspec
from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from domain.kernel import Command, Illegal, Ruleset
from domain.table import door
from domain.table.commands import Chat, Dispute, HandToBot, Leave, SetStandingAnswer
from domain.table.findings import finding
from domain.table.signature import Signature
from domain.table.table import Caller
from domain.table.view import PromptView, View, own_prompts
from eventstore import EventStore, Idempotency, OutcomeUnknown, Repeated, Unavailable
from records.keys import Keyring, Receipt
from records.present import Reader, RecordView
from records.signing import BadSignature, Signers, as_recorded
from service import access
from service.autoplay import Autoplay
from service.errors import OverLimit, TooLateToDispute
from service.idempotency import Attempt, as_unchanged, first_record, was_unchanged
from service.limits import Limits
from service.live import LiveGame
from service.table_cache import Slot, TableCache

_CAN_WAIT = Chat | SetStandingAnswer | HandToBot


class Posted(msgspec.Struct, frozen=True):
    """A command, the prompt that it names, and the seat that it is sent as."""

    command: Command
    prompt: str | None = None
    seat: int | None = None
    salt: str | None = None
    signature: Signature | None = None

    def again(self, nth: int) -> "Posted":
        """One of the further records that the command stands for."""
        return replace(self, prompt=None, signature=self.signature and replace(self.signature, repeat=nth))


class CommandResult(msgspec.Struct):
    """The new record, your view just after it, and the server's signature on it.

    A command that would change nothing makes no record: the reply is `unchanged`, and has the latest one.
    """

    record: RecordView
    game: View
    receipt: Receipt
    unchanged: bool | UnsetType = UNSET


class MinimalResult(msgspec.Struct):
    """The reply with `Prefer: return=minimal`: in place of the view, the prompts that you can answer."""

    record: RecordView
    prompts: list[PromptView]
    receipt: Receipt
    unchanged: bool | UnsetType = UNSET


class Playing:
    def __init__(
        self,
        store: EventStore,
        tables: TableCache,
        autoplay: Autoplay,
        limits: Limits,
        keyring: Keyring,
        max_records: int,
    ) -> None:
        self._store = store
        self._tables = tables
        self._autoplay = autoplay
        self._limits = limits
        self._keyring = keyring
        self._max_records = max_records

    def execute(
        self,
        game_id: str,
        token: str | None,
        read: Callable[[Ruleset], Posted],
        attempt: Attempt,
        *,
        minimal: bool = False,
    ) -> bytes:
        """The result as JSON. What a body means depends on the game, so `read` is given its rules."""
        holder = access.digest(token or "")
        result = partial(self._result, holder=holder, minimal=minimal)
        once = attempt.by(holder, "command", token)
        posted: Posted | None = None

        def decide(game: LiveGame) -> None:
            nonlocal posted
            grant = access.required_grant(game.table.state, token)
            posted = posted or read(game.table.ruleset)
            if isinstance(posted.command, Chat):
                self._limits.chat.spend(holder)
            self._make_record(game, access.caller_of(grant, posted.seat), posted, once)

        with self._tables.hold(game_id) as slot:
            try:
                try:
                    game = slot.change(decide, once)
                except door.Unchanged:
                    game = slot.current()
                    if once:
                        self._store.remember(game_id, game.seq, as_unchanged(once))
                    return result(game, game.seq, unchanged=True)
            except Repeated as repeated:
                seq = self._last_repeat(game_id, first_record(repeated, once), once)
                return result(slot.current(), seq, unchanged=was_unchanged(repeated))
            assert posted
            try:
                if posted.command.repeats()[1] == 1:
                    return result(game, game.seq)
                seq = self._repeat(slot, game.seq, token, posted, once)
                return result(slot.current(), seq)
            except Unavailable as error:
                raise OutcomeUnknown("The store failed after it took the command.") from error

    def _make_record(self, game: LiveGame, caller: Caller, posted: Posted, once: Idempotency | None) -> None:
        command, now = posted.command.repeats()[0], game.now()
        game.check_room(for_a_move=command == HandToBot(None) or not isinstance(command, _CAN_WAIT))
        self._autoplay.apply_timeouts(game, now)
        if isinstance(command, Dispute) and game.table.state.status == "finished":
            raise TooLateToDispute(finding(game.table, command.record))
        command = game.words.seal(command, game.table.ruleset, posted.salt)
        leaving = isinstance(command, Leave) and len(caller.candidates) == 1
        private = access.without_seat(game.table.state, caller.candidates[0]) if leaving else None
        caller = replace(
            caller, signature=posted.signature and as_recorded(posted.signature, command, posted.salt)
        )
        signers = Signers(game.table.state, lambda seq: game.entry(seq).hash)
        record = door.admit(
            game.table, caller, command, now, posted.prompt, private, max_records=self._max_records
        )
        try:
            signers.check(record)
        except BadSignature:
            game.table.roll_back()
            raise
        game.commit(record, once)

    def _repeat(
        self, slot: Slot, seq: int, token: str | None, posted: Posted, once: Idempotency | None
    ) -> int:
        """Make the rest of the records that the command stands for, while they are legal. Gives the last."""
        with suppress(Illegal, OverLimit, BadSignature):
            for nth in range(1, posted.command.repeats()[1]):

                def decide(game: LiveGame, nth: int = nth) -> None:
                    grant = access.required_grant(game.table.state, token)
                    self._make_record(
                        game, access.caller_of(grant, posted.seat), posted.again(nth), _nth(once, nth)
                    )

                seq = slot.change(decide).seq
        return seq

    def _last_repeat(self, game_id: str, seq: int, once: Idempotency | None) -> int:
        nth = 1
        while (later := _nth(once, nth)) and (remembered := self._store.recall(game_id, later.key)):
            seq, nth = remembered.seq, nth + 1
        return seq

    def _result(
        self, game: LiveGame, seq: int, *, holder: str, minimal: bool, unchanged: bool = False
    ) -> bytes:
        """It depends on the log alone, so a retry is given the same bytes."""
        table, entry = game.table_at(seq), game.entry(seq)
        caller = access.caller_of(table.state.grants.get(holder))
        record = Reader(table.state, caller.eyes).view(entry)
        receipt = self._keyring.receipt(table.state.id, seq, entry.hash)
        result: MinimalResult | CommandResult
        if minimal:
            result = MinimalResult(record, own_prompts(table, caller), receipt, unchanged or UNSET)
        else:
            view = msgspec.Raw(self._tables.shared.view(game, table, caller, entry.record.time))
            result = CommandResult(record, cast(View, view), receipt, unchanged or UNSET)
        return game.words.encode(result, table.state)


def _nth(once: Idempotency | None, nth: int) -> Idempotency | None:
    return once and Idempotency(f"{once.key}\n{nth}", once.digest)
