"""Who is being waited for, and which of those prompts a command answers."""

from collections.abc import Iterator, Sequence
from typing import NoReturn

import msgspec

from domain.kernel import (
    ARBITER,
    Accept,
    Command,
    Illegal,
    Invalid,
    Match,
    Option,
    Options,
    Phrase,
    Prompt,
    Question,
    Ruleset,
    Told,
    phrase,
)
from domain.kernel.stored import read_back
from domain.table.ballot import Ballot
from domain.table.clock_presets import absence_seconds
from domain.table.clocks import opened_by, prompt_id
from domain.table.commands import Reveal, Vote
from domain.table.events import GameClosing, GameFinished, ResultAccepted
from domain.table.history import History, ruleset_of
from domain.table.record import Record
from domain.table.reveal_events import EntropyRevealed, EntropyWithheld, RevealsAsked, yet_to_reveal
from domain.table.rules import table_rules
from domain.table.state import TableState
from domain.table.vote_events import Undone, VoteClosed, Voted, VoteOpened

PROMPT_KINDS = {
    "vote": "Agree to an undo, a correction, a pause or the replacing of a seat, or refuse it.",
    "closing": "Accept the result, or dispute the last move while there is time.",
    "reveal": "Every seat is taken: reveal the entropy that you committed to.",
}

SEARCH_CHUNK = 64
SEARCH_LIMIT = 2048


class OpenPrompt(msgspec.Struct, frozen=True):
    """An open prompt. `index` is its place among the rules' prompts; the table's own questions have none."""

    id: str
    prompt: Prompt
    deadline: int | None
    index: int | None


def prompt_kinds(ruleset: Ruleset) -> dict[str, str]:
    """Those that a game of this version can ask."""
    reveals = Reveal in table_rules(ruleset).seat_commands
    own = {kind: text for kind, text in PROMPT_KINDS.items() if reveals or kind != "reveal"}
    return {**ruleset.prompt_kinds, **own}


def open_prompts(state: TableState, match: Match) -> list[OpenPrompt]:
    if state.ballot or state.status == "closing" or yet_to_reveal(state):
        deadline = table_deadline(state, match.game.options)
        return [OpenPrompt(_id(state, each.seat), each, deadline, None) for each in _table_questions(state)]
    if state.status not in ("playing", "suspended"):
        return motion_prompts(state, match.game.options)
    prompts = [
        OpenPrompt(stored.id, prompt, stored.deadline if state.status == "playing" else None, index)
        for index, (stored, prompt) in enumerate(zip(state.prompts, match.waiting.prompts, strict=True))
    ]
    return prompts + motion_prompts(state, match.game.options) if state.motion else prompts


def motion_prompts(state: TableState, options: Options) -> list[OpenPrompt]:
    if not (motion := state.open_motion):
        return []
    deadline, asker = motion_deadline(state, options), motion.ballot.seat
    empty = state.status == "waiting"
    request = {"seat": motion.ballot.replaced_seat, "with": motion.ballot.successor, "empty": empty}
    replacement = Told(request, motion.ballot.replacement(state.names, empty=empty))
    text = phrase(
        "vote.question_replace",
        "{seat} asks to {replacement}.",
        state.names,
        seat=asker,
        replacement=replacement,
    )
    return [
        OpenPrompt(f"p{motion.seq}-vote-{seat}", _vote(seat, text, asker), deadline, None)
        for seat in state.yet_to_second
    ]


def silence_refuses(state: TableState, options: Options) -> bool:
    """On replacing a seat. Where no clock would ever mark a silent voter absent, the vote outwaits them instead."""
    return state.status != "waiting" and None not in (options.turn_seconds, options.answer_seconds)


def motion_deadline(state: TableState, options: Options) -> int | None:
    if not (motion := state.open_motion):
        return None
    seconds = (silence_refuses(state, options) and options.answer_seconds) or absence_seconds(options)
    return max(motion.time, state.status_time, state.grace_time) + seconds * 1000


def _vote(seat: int, text: Phrase, asker: int) -> Question:
    options = [
        Option(phrase("vote.agree", "Agree"), Vote(True)),
        Option(phrase("vote.refuse", "Refuse"), Vote(False)),
    ]
    return Question(seat, "vote", text, options, Vote(False), about=asker)


def _reveal(seat: int, commitment: str | None) -> Question:
    value = {"type": ["string", "null"], "pattern": "^[0-9a-f]{64}$"}
    schema = {"type": "object", "properties": {"value": value}, "required": ["value"]}
    options = [Option(phrase("reveal.decline", "Start without my entropy"), Reveal(None), schema)]
    text = phrase("reveal.question", "Reveal the entropy that you committed to.")
    return Question(seat, "reveal", text, options, Reveal(None), facts={"commitment": commitment})


def table_deadline(state: TableState, options: Options) -> int | None:
    """When the open vote, closing or revealing runs out of time."""
    if state.ballot:
        seconds, spent = options.answer_seconds if state.ballot.voters else options.arbiter_seconds, 0
    elif state.status == "closing":
        seconds, spent = options.closing_seconds, state.closing_spent
    elif yet_to_reveal(state):
        seconds, spent = absence_seconds(options), 0
    else:
        return None
    return None if seconds is None else (state.grace_time or state.status_time - spent) + seconds * 1000


def _table_questions(state: TableState) -> list[Question]:
    if ballot := state.ballot:
        text = _proposal(state, ballot)
        seats = state.yet_to_vote if ballot.voters else (ARBITER,)
        return [_vote(seat, text, ballot.seat) for seat in seats]
    if state.status == "waiting":
        return [_reveal(seat, state.seats[seat].commitment) for seat in yet_to_reveal(state)]
    options = [Option(phrase("closing.accept", "Accept the result"), Accept())]
    return [
        Question(seat, "closing", phrase("closing.question", "Do you accept the result?"), options, Accept())
        for seat in state.yet_to_accept
    ]


def _proposal(state: TableState, ballot: Ballot) -> Phrase:
    names, seat, shape = state.names, ballot.seat, ruleset_of(state).correction
    if shape and ballot.correction is not None:
        return phrase(
            "vote.question_correction",
            "{seat} asks to correct the position: {correction}.",
            names,
            seat=seat,
            correction=read_back(ballot.correction, shape),
        )
    if ballot.to is None:
        return phrase("vote.question_pause", "{seat} asks to pause the game.", names, seat=seat)
    return phrase(
        "vote.question_undo",
        "{seat} asks to go back to just after record {record}.",
        names,
        seat=seat,
        record=ballot.to,
    )


def _id(state: TableState, seat: int) -> str:
    return f"p{state.status_seq}-arbiter" if seat == ARBITER else prompt_id(state.status_seq, seat)


def legal_options(match: Match, asked: OpenPrompt) -> list[Option]:
    """The rules have no say in the table's own questions."""
    return list(asked.prompt.options()) if asked.index is None else match.game.legal_options(asked.prompt)


def the_one_meant(fitting: Sequence[OpenPrompt], command: Command) -> OpenPrompt:
    if len(fitting) > 1 and not all(each.prompt.anyone or each.index is None for each in fitting):
        ids = ", ".join(f"{each.id} (seat {each.prompt.seat})" for each in fitting)
        raise Invalid(
            phrase(
                "prompt.ambiguous",
                "`{command}` could answer {prompts}. Give `prompt` or `as`.",
                command=command.type_name(),
                prompts=Told([each.id for each in fitting], ids),
            ),
            code="ambiguous",
        )
    return fitting[0]


def refuse_closed(state: TableState, history: History, prompt: str) -> NoReturn:
    if prompt in [each.id for each in state.parked] + [each.id for each in state.prompts]:
        cause = "the game is paused" if state.status == "paused" else "another question is open"
        raise Illegal(
            phrase(
                "prompt.parked",
                "Prompt {prompt} is set aside while {status}.",
                prompt=prompt,
                status=Told(state.status, cause),
            ),
            code="prompt_parked",
        )
    closer = _closed_by(state, history, prompt)
    if closer is None:
        raise Illegal(
            phrase("prompt.unknown", "There is no open prompt {prompt:quoted}.", prompt=prompt),
            code="prompt_closed",
        )
    raise Illegal(
        phrase(
            "prompt.closed", "Prompt {prompt} was closed by record {record}.", prompt=prompt, record=closer
        ),
        code="prompt_closed",
        record=closer,
    )


def _closed_by(state: TableState, history: History, prompt: str) -> int | None:
    """The record that answered the prompt or, failing that, the last one to take it off the table."""
    first = opened_by(prompt)
    if not first or first > state.seq:
        return None
    records = _records_from(history, first, min(state.seq, first + SEARCH_LIMIT))
    opener = next(records)
    if all(each.id != prompt for each in opener.prompts):
        asks = any(
            isinstance(event, VoteOpened | VoteClosed | GameClosing | RevealsAsked) for event in opener.events
        )
        return next((each.seq for each in records if asks and _ends_table_question(each, prompt)), None)
    closer, was_open = None, True
    for record in records:
        is_open = any(each.id == prompt for each in record.prompts)
        if record.prompt == prompt:
            return record.seq
        if was_open and not is_open:
            closer = record.seq
        if record.rest and not is_open:
            return closer
        was_open = is_open
    return closer


def _ends_table_question(record: Record, prompt: str) -> bool:
    seat = prompt.rpartition("-")[2]
    return any(
        isinstance(event, VoteOpened | VoteClosed | Undone | GameFinished)
        or (isinstance(event, EntropyRevealed | EntropyWithheld) and seat == str(event.seat))
        or (isinstance(event, Voted | ResultAccepted) and seat in map(str, event.seats))
        for event in record.events
    )


def _records_from(history: History, first: int, last: int) -> Iterator[Record]:
    for start in range(first, last + 1, SEARCH_CHUNK):
        yield from history.records(start, min(last, start + SEARCH_CHUNK - 1))
