"""A table: one game, the people around it, and the one way that a command becomes a record."""

from typing import Any, Self

import msgspec

from domain.kernel import Command, Diverged, Illegal, Match, Options, Ruleset, phrase
from domain.registry import Version
from domain.table import (
    absence,
    forks,
    hosts,
    out_seats,
    positions,
    questions,
    replacement,
    seating,
    timekeeping,
    undo,
    version_limits,
)
from domain.table import history as past
from domain.table.caller import Caller, NotYours
from domain.table.commands import Abandon, Chat, Create, Join, Reissue, ReplaceToken, SeatRequest, Undo
from domain.table.draft import Draft
from domain.table.events import GameResumed, TokenReplaced
from domain.table.history import History, Snapshot
from domain.table.listing import Listings
from domain.table.portable import check_portable
from domain.table.positions import Divergence
from domain.table.questions import OpenPrompt
from domain.table.record import Private, Record
from domain.table.rules import TableRules, table_rules
from domain.table.state import TableState
from domain.table.submission import Submission
from domain.table.times import rfc3339

__all__ = ["Caller", "NotYours", "Table"]


class Table:
    """Each deciding method returns the new record, already folded in; the caller appends it to `history`.

    After a `Refusal` the table is unchanged. After any other exception, or a failed append, drop it.
    """

    def __init__(
        self, state: TableState, match: Match, history: History, diverged: Divergence | None = None
    ) -> None:
        self.state = state
        self.match = match
        self.history = history
        self.ruleset: Ruleset = past.ruleset_of(state)
        self.rules: TableRules = table_rules(self.ruleset)
        self.diverged = diverged
        """Set if today's rules disagree with the log. The table can then only be read, or rewound."""
        self.listings = Listings(history)
        self.verdicts: dict[int, bool] = {}
        """Records that are already known to hold, or not to."""
        self.explained: dict[tuple[str, int], Any] = {}
        """The latest vote's question and finding. Every view shows them, and they are costly to work out."""

    @classmethod
    def create(
        cls,
        game: str,
        command: Create,
        private: Private,
        history: History,
        now: int,
        scenario: dict[str, Any] | None = None,
        version: Version = None,
    ) -> tuple[Self, Record]:
        return cls.open(seating.Setup(game, command, scenario, version=version), private, history, now)

    @classmethod
    def fork(
        cls,
        game: str,
        source: "Table",
        at: int,
        seats: tuple[SeatRequest, ...] | None,
        private: Private,
        history: History,
        now: int,
    ) -> tuple[Self, Record]:
        """A new game from just after record `at` of a finished one, under the same rules and options."""
        origin, old = forks.origin(source.state, source.history, at), source.state
        if seats is not None and len(seats) != len(old.seats):
            raise Illegal(
                phrase(
                    "fork.wrong_seats",
                    "This position is for {wanted} seats, not {given}.",
                    wanted=len(old.seats),
                    given=len(seats),
                )
            )
        command = Create(old.ruleset, seats or forks.seats_at(old, source.history, at), old.options)
        return cls.open(seating.Setup(game, command, None, origin, old.version), private, history, now)

    @classmethod
    def open(cls, setup: seating.Setup, private: Private, history: History, now: int) -> tuple[Self, Record]:
        assert private.seed, "a game needs a seed"
        events = seating.opening_events(setup, private.seed)
        state = TableState(seed=private.seed)
        for event in events:
            event.apply(state)
        table = cls(state, past.new_match(state), history)
        draft = table._draft(None, setup.command, now, private)
        for event in events:
            draft.emit(event)
        seating.start_if_full(draft)
        return table, draft.record()

    @classmethod
    def restore(cls, history: History, seq: int) -> Self:
        """The table just after record `seq`."""
        position = positions.position_at(history, seq)
        return cls(position.state, position.match, history, position.diverged)

    @property
    def options(self) -> Options:
        options: Options = self.match.game.options
        return options

    def open_prompts(self) -> list[OpenPrompt]:
        return [] if self.diverged else questions.open_prompts(self.state, self.match)

    def snapshot(self) -> Snapshot | None:
        """None unless the game is at rest."""
        if not self.match.at_rest:
            return None
        encode = msgspec.msgpack.encode
        return Snapshot(self.state.seq, encode(self.state), encode(self.match.game.state))

    def follow(self, record: Record) -> None:
        """Catch up with the next record, which was decided elsewhere. After `Diverged`, restore instead."""
        past.fold_table(self.state, record)
        if record.parent == record.seq - 1 and not self.diverged:
            self.match.game.names = self.state.names
            past.replay(self.match, record)
        else:
            self.match = past.resume(self.state, past.ancestry_of(self.history, record))
            self.diverged = None
        if not positions.asks_the_same(self.state, self.match):
            raise Diverged(f"After record {record.seq} the rules ask other questions.", record.seq)

    # What seats do

    def join(self, seat: int, command: Join, now: int, private: Private | None = None) -> Record:
        self._check_fields(command)
        draft = self._draft(seat, command, now, private)
        seating.join(draft, seat, command)
        replacement.review(draft, [seat])
        draft.settle()
        return draft.record()

    def replace_token(self, seat: int | None, now: int, private: Private | None = None) -> Record:
        self._check_sound()
        draft = self._draft(seat, ReplaceToken(), now, private)
        draft.emit(TokenReplaced(seat, rule="table"))
        return draft.record()

    def reissue(self, command: Reissue, now: int, private: Private | None = None) -> Record:
        self._check_sound()
        draft = self._draft(None, command, now, private)
        hosts.reissue(draft, command)
        return draft.record()

    def execute(
        self,
        caller: Caller,
        command: Command,
        now: int,
        prompt: str | None = None,
        private: Private | None = None,
    ) -> Record:
        """Decide a posted command. Call `tick` first, until it gives nothing, so that limits are exact."""
        draft = self._draft(None, command, now, private)
        draft.signature = caller.signature
        self._check_sender(caller, draft.time)
        self._check_fields(command)
        keeps_out = not self.diverged and self.rules.out_seats_only_watch
        watching = keeps_out and out_seats.only_watches(self.state, self.match, caller)
        if watching:
            out_seats.check(self.state, self.match, caller, command)
        if self.diverged:
            self._rewind_after_diverging(draft, caller, self.diverged)
        else:
            Submission(draft, self.history, self.listings, caller, self._holds).carry_out(prompt)
        if self.state.status == "suspended" and not watching:
            draft.emit(GameResumed(rule="clock"))
            draft.clocks.refill([each.id for each in self.state.prompts], extended=False)
        senders, had_motion = absence.senders(draft), bool(self.state.motion)
        absence.welcome_back(draft, senders)
        replacement.review(draft, senders)
        if type(command) is not Chat or draft.secret or had_motion:
            draft.settle()
        self.match, self.diverged = draft.match, None
        return draft.record()

    def roll_back(self) -> None:
        """Forget the record that has just been decided, before it is appended."""
        position = positions.position_at(self.history, self.state.seq - 1)
        self.state, self.match, self.diverged = position.state, position.match, position.diverged

    def _check_fields(self, command: Command) -> None:
        if command.__struct_fields__:  # Most have only a type.
            check_portable(command)
            version_limits.check_command(self.ruleset, command)

    def _check_sender(self, caller: Caller, now: int) -> None:
        if not caller.seats and not caller.arbiter:
            raise NotYours(phrase("seat.required", "Only a seat at the table can do that."))
        if caller.acting is not None and caller.acting not in caller.seats:
            raise NotYours(phrase("seat.not_yours", "Seat {seat:number} is not yours.", seat=caller.acting))
        if (deadline := self.deadline()) is not None and now >= deadline:
            raise Illegal(
                phrase("clock.ran_out", "A clock had run out at {time}.", time=rfc3339(deadline)),
                code="too_late",
            )

    def _rewind_after_diverging(self, draft: Draft, caller: Caller, diverged: Divergence) -> None:
        to = diverged.rewind_to
        if to is None or draft.command != Undo(to) or not caller.seats:
            raise Illegal(diverged.text, code="diverged", record=diverged.record)
        seat = draft.seat = caller.candidates[0]
        undo.rewind(draft, positions.last_sound_position(self.history, self.state.seq), seat, "diverged")

    def _holds(self, seq: int) -> bool:
        from domain.table.findings import holds  # it decides records again on tables of its own

        return self.verdicts[seq] if seq in self.verdicts else holds(self, seq)

    # What time does

    def deadline(self) -> int | None:
        """When `tick` next has something to do."""
        if self.diverged and self.state.status != "finished":
            return self.state.time + self.options.abandon_seconds * 1000
        return timekeeping.next_deadline(self.state, self.options)

    def tick(self, now: int) -> Record | None:
        """Apply the earliest deadline, if it has passed."""
        deadline, now = self.deadline(), max(now, self.state.time)
        if deadline is None or now < deadline:
            return None
        if self.diverged:
            return self.abandon(timekeeping.NOBODY_CAME_BACK, now)
        return timekeeping.expire(self.state, self.match, deadline, now).record()

    def abandon(self, reason: str, now: int) -> Record:
        self._check_not_finished()
        return timekeeping.abandon(self.state, self.match, Abandon(reason), now).record()

    def bot_prompt(self) -> OpenPrompt | None:
        """A prompt that a bot should answer. Bots leave to people what anyone may do.

        The last comes first, or a bot would pass its turn while an offer still waited for an answer.
        """
        seats = self.state.seats
        if self.state.status != "playing" or not any(seat.bot for seat in seats):
            return None
        prompts = [each for each in self.open_prompts() if each.index is not None]
        person_can = any(each.prompt.anyone and seats[each.prompt.seat].is_person for each in prompts)
        bots = (each for each in reversed(prompts) if seats[each.prompt.seat].bot)
        return next((each for each in bots if not (each.prompt.anyone and person_can)), None)

    def bot_time(self) -> int | None:
        """When a bot should next move."""
        return self.state.time + self.options.bot_milliseconds if self.bot_prompt() else None

    def wake_time(self) -> int | None:
        """When the server must next look at this game, for a clock or for a bot."""
        return min((time for time in (self.deadline(), self.bot_time()) if time is not None), default=None)

    def _check_sound(self) -> None:
        if self.diverged:
            raise Illegal(self.diverged.text, code="diverged", record=self.diverged.record)

    def _check_not_finished(self) -> None:
        if self.state.status == "finished":
            raise Illegal(phrase("game.finished", "The game is finished."), code="game_finished")

    def _draft(self, seat: int | None, command: Command, now: int, private: Private | None = None) -> Draft:
        self._check_not_finished()
        draft = Draft(self.state, self.match, seat, command, now)
        draft.private = private
        return draft
