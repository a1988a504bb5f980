"""From a posted command to a draft: which seat sends it, and which prompt it answers, if any."""

from collections.abc import Callable, Sequence

from domain.kernel import ARBITER, Command, Illegal, Invalid, Match, Move, Refusal, Said, Told, phrase
from domain.kernel.match import Hear
from domain.table import hosts, questions, replacement, reveals, seating, standing, votes
from domain.table.caller import Caller, NotYours
from domain.table.commands import (
    Chat,
    Choose,
    Dispute,
    EndGame,
    HandToBot,
    Leave,
    Pause,
    Rekey,
    ReplaceSeat,
    Resume,
    Reveal,
    SetStandingAnswer,
    Undo,
    Vote,
)
from domain.table.confidences import confide, is_gagged
from domain.table.draft import Draft
from domain.table.events import ResultAccepted
from domain.table.history import History
from domain.table.key_events import KeyChanged
from domain.table.listing import Listings
from domain.table.questions import OpenPrompt
from domain.table.state import TableState


class Submission:
    """One command from one caller, on its way into a draft."""

    def __init__(
        self, draft: Draft, history: History, listings: Listings, caller: Caller, judge: Callable[[int], bool]
    ) -> None:
        self.draft, self.history, self.caller, self.judge = draft, history, caller, judge
        self.listings = listings
        self.state: TableState = draft.state
        self.match: Match = draft.match
        self.open = questions.open_prompts(draft.state, draft.match)
        self.senders = (ARBITER,) if caller.arbiter and not caller.seats else caller.candidates

    def carry_out(self, prompt: str | None) -> None:
        draft = self.draft
        target = self._named(prompt) if prompt is not None else None
        if type(draft.command) is Choose:
            target = target or self._fitting(draft.command)
            if target is None:
                raise Illegal(phrase("prompt.none", "Nothing is being asked of you."), code="not_asked")
            draft.command = self.listings.chosen(self.state, self.match, target, draft.command.option)
        if type(draft.command) is SetStandingAnswer and self.caller.seats and not target:
            self._answer_in_advance(draft.command)
        elif len(self.senders) > 1 and draft.command.collective() and self._in_play():
            self._for_every_seat(draft.command, target)
        elif target := target or self._fitting(draft.command):
            self._answer(target, draft.command)
        else:
            self._unasked(draft.command)

    def _named(self, prompt: str) -> OpenPrompt:
        for named in self.open:
            if named.id == prompt:
                break
        else:
            questions.refuse_closed(self.state, self.history, prompt)
        if not self._may_answer(named):
            seat = named.prompt.seat
            asked = "the arbiter" if seat == ARBITER else self.state.names[seat]
            raise NotYours(
                phrase(
                    "prompt.not_yours",
                    "Prompt {prompt} is for {seat}.",
                    prompt=prompt,
                    seat=Told(None if seat == ARBITER else seat, asked),
                )
            )
        return named

    def _fitting(self, command: Command) -> OpenPrompt | None:
        fitting = [
            each
            for each in self.open
            if self._may_answer(each) and (isinstance(command, Choose) or each.prompt.takes(command))
        ]
        return questions.the_one_meant(fitting, command) if fitting else None

    def _may_answer(self, asked: OpenPrompt) -> bool:
        """`as` does not narrow a vote or the acceptance of a result, which counts for every seat held."""
        seat, for_all = asked.prompt.seat, asked.index is None and asked.prompt.kind != "reveal"
        return seat in self.senders or (for_all and seat in self.caller.seats)

    def _answer(self, target: OpenPrompt, command: Command) -> None:
        draft, seat = self.draft, target.prompt.seat
        draft.seat = None if seat == ARBITER else seat
        draft.prompt, draft.secret = target.id, target.prompt.hides(command)
        if target.index is not None:
            draft.play(Move(seat, target.index, command))
            return
        if not target.prompt.takes(command):
            raise Illegal(
                phrase(
                    "command.not_an_answer",
                    "`{command}` does not answer this question: {question}",
                    command=command.type_name(),
                    question=target.prompt.phrase(),
                )
            )
        if isinstance(command, Reveal):
            reveals.reveal(draft, seat, command)
            return
        draft.hold(self.caller.seats)
        if isinstance(command, Vote) and self.state.ballot:
            votes.cast(draft, self.history, self.caller, command)
        elif isinstance(command, Vote):
            replacement.cast(draft, self.caller, command)
        else:
            seats = tuple(seat for seat in self.state.yet_to_accept if seat in self.caller.seats)
            draft.emit(ResultAccepted(seats, rule="table"))

    def _for_every_seat(self, command: Command, named: OpenPrompt | None) -> None:
        """A vote within the rules counts for each seat that can cast it."""
        draft, refusals = self.draft, []
        if named and not named.prompt.takes(command):
            self.match.game.check(named.prompt, command)
        asked = {each.prompt.seat: each for each in reversed(self.open) if each.prompt.takes(command)}
        for seat in self.senders:
            own, index = asked.get(seat), self._index_of(seat, command)
            if self.match.ending or (own and index is None):
                continue
            try:
                draft.play(Move(seat, index, command))
            except Refusal as refusal:
                refusals.append(refusal)
            else:
                if draft.seat is None:
                    draft.seat, draft.prompt = seat, own.id if own else None
                    draft.secret = own.prompt.hides(command) if own else self.match.game.is_secret(command)
        if draft.seat is None:
            raise refusals[0]
        draft.hold(self.senders)

    def _index_of(self, seat: int, command: Command) -> int | None:
        """The rules may work their prompts out again after each move, so a seat's is looked up afresh."""
        prompts = enumerate(self.match.prompts)
        return next((index for index, each in prompts if each.seat == seat and each.takes(command)), None)

    def _answer_in_advance(self, command: SetStandingAnswer) -> None:
        draft = self.draft
        draft.seat, draft.secret = self.senders[0], True
        draft.hold(self.senders)
        for change in [standing.change(self.state, seat, command) for seat in self.senders]:
            draft.emit(change)

    def _unasked(self, command: Command) -> None:
        if not self.caller.seats:
            self._arbitrate(command)
            return
        draft = self.draft
        seat = draft.seat = self._seat_meant(command)
        if isinstance(command, Undo | Dispute | Pause | Resume | ReplaceSeat | Vote):
            self._speak_for_all(command)
        match command:
            case Chat():
                self._chat(seat, command.text)
            case EndGame():
                raise NotYours(phrase("arbiter.required", "Only the arbiter can do that."))
            case Leave():
                seating.leave(draft, seat)
            case Rekey():
                draft.emit(KeyChanged(seat, command.key, draft.signature is not None, rule="table"))
            case Reveal():
                raise Illegal(
                    phrase("reveal.not_asked", "This seat is not being asked to reveal anything."),
                    code="not_asked",
                )
            case HandToBot():
                seating.hand_to_bot(draft, seat, command)
                if (ballot := self.state.ballot) and ballot.voters and not self.state.yet_to_vote:
                    votes.approve(draft, self.history, ballot)
            case Undo():
                votes.request_undo(draft, self.history, self.caller, seat, command.to)
            case Dispute():
                votes.dispute(draft, self.history, self.caller, seat, command, self.judge)
            case Pause():
                votes.request_pause(draft, self.caller, seat)
            case Resume():
                votes.resume(draft)
            case ReplaceSeat():
                replacement.request(draft, self.caller, seat, command)
            case Vote() if self.state.motion and not self.state.ballot:
                replacement.cast(draft, self.caller, command)
            case Vote():
                votes.change_mind(draft, self.caller, command)
            case _ if self._in_play():
                draft.secret = self.match.game.is_secret(command)
                draft.play(Move(seat, None, command))
            case _:
                cause = "paused for a vote" if self.state.ballot else self.state.status
                raise Illegal(
                    phrase(
                        "game.wrong_status", "The game is {status}.", status=Told(self.state.status, cause)
                    ),
                    code="not_playing",
                )

    def _speak_for_all(self, command: Command) -> None:
        """Whether the sender is out of the game depends on all its seats, so the record must name them."""
        if not isinstance(command, Resume) or self.draft.rules.out_seats_only_watch:
            self.draft.hold(self.caller.seats)

    def _arbitrate(self, command: Command) -> None:
        if isinstance(command, hosts.Ruling) and self.draft.rules.hosts_run_the_table:
            hosts.rule(self.draft, command)
            return
        if not self._in_play() or self.match.game.arbitrate(command) is None:
            raise NotYours(
                phrase(
                    "arbiter.cannot",
                    "The arbiter can only decide an open dispute, or what the rules leave to them.",
                )
            )
        self.draft.play(Move(None, None, command))

    def _seat_meant(self, command: Command) -> int:
        seats: Sequence[int] = self.senders
        if len(seats) == 1:
            return seats[0]
        if isinstance(command, Undo | Dispute | Pause | Resume | ReplaceSeat | Vote):
            return seats[0]
        able = [seat for seat in seats if self._could_do(seat, command)]
        if len(able) > 1:
            raise Invalid(
                phrase(
                    "seat.ambiguous",
                    "Say which of your seats sends `{command}`, with `as`.",
                    command=command.type_name(),
                ),
                code="ambiguous",
            )
        asked = [each.prompt.seat for each in self.open if each.prompt.seat in seats]
        return (able or asked or seats)[0]

    def _could_do(self, seat: int, command: Command) -> bool:
        if isinstance(command, Leave | HandToBot | Rekey):
            return True
        try:
            return self._in_play() and self.match.game.act(seat, command, self.match.waiting) is not None
        except Refusal:
            return False

    def _chat(self, seat: int, text: str) -> None:
        seating.check_text("message", text)
        gagged = is_gagged(self.match, seat)
        if gagged and self.draft.options.arbiter:
            confide(self.draft, seat, text)
        elif (gagged or self._in_play()) and self.match.would_hear(seat, text):
            self.draft.secret = True
            self.draft.play(Move(seat, None, Hear(text)))
        else:
            self.draft.emit(Said(seat, text, rule="table"))

    def _in_play(self) -> bool:
        return self.state.status in ("playing", "suspended")
