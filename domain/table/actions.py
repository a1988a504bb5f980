"""What a caller may do unasked. Each listed command is legal as it stands."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from domain.kernel import Names, Option, Phrase, Refusal, StandingAnswer, phrase
from domain.table import absence, hosts, out_seats, replacement, stand_ins, standing_offers, undo, votes
from domain.table.ballot import Request
from domain.table.commands import (
    Chat,
    Dispute,
    EndGame,
    HandToBot,
    Leave,
    Pause,
    ReplaceSeat,
    Resume,
    SetStandingAnswer,
    Successor,
    Undo,
    Vote,
)
from domain.table.confidences import is_gagged
from domain.table.lineage import is_jump
from domain.table.reveal_events import yet_to_reveal
from domain.table.state import TableState
from domain.table.table import Caller, Table

TEXT = {"type": "string", "minLength": 1, "maxLength": 500}


def _schema(**fields: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": fields, "required": list(fields)}


SAY = Option(phrase("chat.say", "Say something"), Chat("Hello!"), _schema(text=TEXT))
CONFIDE = Option(phrase("chat.confide", "Say something to the arbiter"), SAY.command, SAY.schema)
HAND_TO_BOT = Option(phrase("seat.hand_to_bot", "Let a bot play for me"), HandToBot())
SKIP_ROUTINE = Option(
    phrase("standing.recommended", "Skip the routine questions"), SetStandingAnswer(preset="recommended")
)
OBJECTION = "I think this is wrong"
SUCCESSORS: tuple[Successor, ...] = ("bot", "invite", "forfeit")
PAUSE = Option(phrase("pause.ask", "Ask to pause"), Pause())
RESUME = Option(phrase("pause.resume", "Resume play"), Resume())
HOLD = Option(phrase("arbiter.pause", "Pause the game"), Pause())
END = Option(phrase("arbiter.end", "End the game as it stands"), EndGame())


def seat_actions(table: Table, seat: int) -> Iterator[Option]:
    state = table.state
    in_play = state.status in ("playing", "suspended")
    if in_play:
        yield from table.match.actions(seat)
    if is_gagged(table.match, seat):
        yield from [CONFIDE] if table.options.arbiter else []
    elif not in_play or table.match.may_speak(seat):
        yield SAY
    for prompt in table.match.waiting.prompts if in_play else ():
        if prompt.seat == seat:
            yield from standing_offers.ready_made(state, table.match.game, prompt)
    if state.status == "waiting":
        if not yet_to_reveal(state):
            yield Option(phrase("seat.leave", "Leave the table"), Leave())
    elif state.seats[seat].bot:
        yield Option(phrase("seat.take_back", "Take over from the bot"), HandToBot(None))
    elif not stand_ins.owes_a_vote(table, seat):
        yield HAND_TO_BOT


def requests(table: Table, caller: Caller, now: int) -> Iterator[Option]:
    """What the caller may ask of the table, once for all the seats that they hold."""
    state = table.state
    yield from _presets(table, caller)
    yield from _second_thoughts(state, caller)
    if out_seats.only_watches(state, table.match, caller):
        if _may(table, caller, "dispute"):
            span = out_seats.disputable(state, caller.seats[0])
            schema = _schema(record=_between(span[0], span[-1]), reason=TEXT)
            yield Option(
                phrase("dispute.put_out", "Dispute the move that put me out"),
                Dispute(span[-1], OBJECTION),
                schema,
            )
        return
    all_heard = stand_ins.unheard(table, caller) is None
    if state.recent and _may(table, caller, "undo"):
        own = _last_move_of(caller.seats, state)
        seq = own or state.recent[-1][0]
        label = phrase("undo.own", "Undo my last move") if own else phrase("undo.last", "Undo the last move")
        if all_heard or undo.concerns_only(caller.seats, state, seq - 1):
            yield Option(label, Undo(seq - 1), _schema(to=_between(state.started, state.recent[-1][0] - 1)))
    dispute = Dispute(state.recent[-1][0] if state.recent else max(state.started, 1), OBJECTION)
    if _may(table, caller, "dispute") and (all_heard or table.options.arbiter):
        schema = _schema(record=_between(1, state.seq), reason=TEXT)
        if table.ruleset.correction and not table.match.ending:
            schema["properties"]["correction"] = {"type": "object"}
        yield Option(phrase("dispute.last", "Dispute the last move"), dispute, schema)
    if _may(table, caller, "pause"):
        yield PAUSE
    if state.status in ("paused", "suspended") and not state.ballot and not state.held:
        yield RESUME
    if ReplaceSeat in table.rules.seat_commands:
        yield from _replacements(table, caller, now)


def rulings(table: Table) -> Iterator[Option]:
    """What the arbiter may do just now."""
    state = table.state
    if state.status in ("playing", "suspended"):
        yield from table.match.game.arbiter_actions()
    if not table.rules.hosts_run_the_table:
        return
    replacements = [replacing(state, seat, to) for seat in range(len(state.seats)) for to in SUCCESSORS]
    for option in (HOLD, RESUME, *replacements, END):
        with suppress(Refusal):
            hosts.check(state, table.match, option.command)
            yield option


def _last_move_of(seats: Sequence[int], state: TableState) -> int | None:
    for seq, seat in reversed(state.recent):
        if seat in seats and not is_jump(state.jumps, seq):
            return seq
    return None


def _second_thoughts(state: TableState, caller: Caller) -> Iterator[Option]:
    if state.ballot:
        ballot, owing, agreed = state.ballot, state.yet_to_vote, state.approved
    elif state.motion:
        ballot, owing, agreed = state.motion.ballot, state.yet_to_second, state.motion.approved
    else:
        return
    if set(caller.seats).isdisjoint(owing):
        if ballot.seat in caller.seats:
            yield Option(phrase("vote.withdraw", "Withdraw my request"), Vote(False))
        elif any(seat in agreed for seat in caller.seats):
            yield Option(phrase("vote.refuse_after_all", "Refuse after all"), Vote(False))


def _replacements(table: Table, caller: Caller, now: int) -> Iterator[Option]:
    state = table.state
    for number, seat in enumerate(state.seats):
        if seat.name is not None and not absence.is_away(state, table.match, number, now):
            continue
        for successor in SUCCESSORS:
            with suppress(Refusal):
                replacement.check(state, table.match, caller, ReplaceSeat(number, successor), now)
                yield replacing(state, number, successor)


def replacing(state: TableState, seat: int, successor: Successor) -> Option:
    empty = state.seats[seat].name is None
    return Option(_replacing(state.names, seat, successor, empty=empty), ReplaceSeat(seat, successor))


def _replacing(names: Names, seat: int, successor: Successor, *, empty: bool) -> Phrase:
    match successor, empty:
        case "bot", True:
            return phrase("replace.empty_with_bot", "Give {seat} to a bot", names, seat=seat)
        case "bot", False:
            return phrase("replace.with_bot", "Let a bot play for {seat}", names, seat=seat)
        case "forfeit", True:
            return phrase("replace.start_without", "Start without {seat}", names, seat=seat)
        case "forfeit", False:
            return phrase("replace.play_without", "Play on without {seat}", names, seat=seat)
    return phrase("replace.with_guest", "Invite a guest in place of {seat}", names, seat=seat)


def _presets(table: Table, caller: Caller) -> Iterator[Option]:
    seats = [table.state.seats[seat] for seat in caller.seats]
    if not all(_has_all(seat.standing, table.ruleset.recommended_answers) for seat in seats):
        yield SKIP_ROUTINE
    if any(seat.standing for seat in seats):
        yield Option(phrase("standing.none", "Ask me everything again"), SetStandingAnswer(preset="none"))


def _has_all(standing: Sequence[StandingAnswer], wanted: Sequence[StandingAnswer]) -> bool:
    return len(standing) >= len(wanted) and set(standing).issuperset(wanted)


def _may(table: Table, caller: Caller, kind: Request) -> bool:
    try:
        votes.check_request(table.state, table.options, caller, caller.seats[0], kind)
    except Refusal:
        return False
    return True


def _between(low: int, high: int) -> dict[str, Any]:
    return {"type": "integer", "minimum": low, "maximum": high}
