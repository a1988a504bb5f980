"""The request that a seat go to a bot or a guest, or forfeit: the one thing done to a seat without its consent.

So it reaches only a seat that is away or still empty. Play goes on during its vote.
"""

from collections.abc import Sequence

from domain.kernel import Illegal, Invalid, Match, phrase
from domain.table import absence, seating
from domain.table.absence_events import (
    ReplacementAsked,
    ReplacementFailed,
    ReplacementVoted,
    SeatAbsent,
    SeatReplaced,
)
from domain.table.ballot import Ballot
from domain.table.caller import Caller
from domain.table.commands import ReplaceSeat, Successor, Vote
from domain.table.draft import Draft
from domain.table.events import SeatHanded, SeatTaken
from domain.table.history import ruleset_of
from domain.table.questions import silence_refuses
from domain.table.state import TableState
from domain.table.times import rfc3339
from domain.table.votes import check_request

RULE = "absence"
BOT = "standard"


def request(draft: Draft, caller: Caller, seat: int, command: ReplaceSeat) -> None:
    state, match = draft.state, draft.match
    check(state, match, caller, command, draft.time)
    voters = tuple(
        number
        for number, other in enumerate(state.seats)
        if other.has_owner
        and number not in (*caller.seats, command.seat)
        and match.game.in_play(number)
        and not absence.is_away(state, match, number, draft.time)
    )
    ballot = Ballot("replace", seat, voters, replaces=command.seat, successor=command.successor)
    draft.emit(ReplacementAsked(ballot, state.status == "waiting", rule=RULE))


def check(state: TableState, match: Match, caller: Caller, command: ReplaceSeat, now: int) -> None:
    _check_exists(state, command)
    if state.motion:
        raise Illegal(phrase("vote.another_open", "Another vote is open."), code="vote_open")
    check_request(state, match.game.options, caller, caller.candidates[0], "replace")
    if command.seat in caller.seats:
        raise Illegal(
            phrase("replace.own_seat", "That is your own seat. Send `hand_to_bot`, or resign."), rule=RULE
        )
    if state.status != "waiting":
        _check_away(state, match, command, now)
    check_possible(state, match, command)


def check_possible(state: TableState, match: Match, command: ReplaceSeat) -> None:
    """What holds for the arbiter too, who needs neither a vote nor an absence."""
    _check_exists(state, command)
    if command.successor == "forfeit" and match.game.resignation is None:
        raise Illegal(
            phrase("replace.no_forfeits", "Nobody can leave this game. Hand the seat to a bot or a guest."),
            rule=RULE,
        )
    if state.status == "waiting":
        _check_empty(state, command)
    else:
        _check_taken(state, match, command)


def _check_exists(state: TableState, command: ReplaceSeat) -> None:
    if command.seat >= len(state.seats):
        raise Invalid(
            phrase(
                "seat.out_of_range",
                "There is no seat {seat:number}: the last is {last}.",
                seat=command.seat,
                last=len(state.seats) - 1,
            )
        )


def _check_empty(state: TableState, command: ReplaceSeat) -> None:
    if state.seats[command.seat].name is not None:
        raise Illegal(phrase("seat.taken", "That seat is taken."), code="seat_taken")
    if command.successor == "invite":
        raise Illegal(
            phrase(
                "replace.just_invite", "An empty seat needs no vote for that: post to the game's `/invites`."
            ),
            rule=RULE,
        )
    fewest = ruleset_of(state).seats[0]
    if command.successor == "forfeit" and sum(not seat.forfeits for seat in state.seats) <= fewest:
        raise Illegal(
            phrase("replace.too_few", "This game needs {fewest} players. Seat a bot instead.", fewest=fewest),
            rule=RULE,
        )


def _check_away(state: TableState, match: Match, command: ReplaceSeat, now: int) -> None:
    since = absence.away_from(state, match, command.seat)
    if since is None:
        raise Illegal(
            phrase(
                "replace.not_awaited",
                "{seat} is not absent, and the game is not waiting for them.",
                state.names,
                seat=command.seat,
            ),
            rule=RULE,
        )
    if now < since:
        raise Illegal(
            phrase(
                "replace.too_soon",
                "{seat} is not absent, and has until {time} to answer.",
                state.names,
                seat=command.seat,
                time=rfc3339(since),
            ),
            rule=RULE,
        )


def _check_taken(state: TableState, match: Match, command: ReplaceSeat) -> None:
    seat = state.seats[command.seat]
    if match.ending or (command.successor == "forfeit" and state.status == "paused"):
        raise Illegal(
            phrase("game.wrong_status", "The game is {status}.", status=state.status), code="not_playing"
        )
    if not match.game.in_play(command.seat) or _is_leaving(match, command.seat):
        raise Illegal(
            phrase("replace.leaving", "{seat} is already leaving the game.", state.names, seat=command.seat),
            rule=RULE,
        )
    if command.successor == "bot" and seat.bot:
        raise Illegal(
            phrase("replace.bot_already", "A bot already plays for {seat}.", state.names, seat=command.seat),
            rule=RULE,
        )
    if command.successor == "invite" and seat.vacant:
        raise Illegal(
            phrase(
                "replace.open_already", "That seat is already open to a guest: post to the game's `/invites`."
            ),
            rule=RULE,
        )


def _is_leaving(match: Match, seat: int) -> bool:
    """A seat that has resigned in the middle of a move is in the game until the move is over."""
    try:
        if resignation := match.game.resignation:
            match.game.act(seat, resignation, match.waiting)
    except Illegal:
        return True
    return False


def cast(draft: Draft, caller: Caller, vote: Vote) -> None:
    """Also for whoever asked or has agreed, who may still say no."""
    motion = draft.state.motion
    assert motion, "the vote is on an open request"
    owing = tuple(seat for seat in draft.state.yet_to_second if seat in caller.seats)
    agreed = tuple(seat for seat in motion.approved if seat in caller.seats)
    if not vote.approve and motion.ballot.seat in caller.seats:
        draft.emit(ReplacementFailed("withdrawn", rule=RULE))
    elif owing or (agreed and not vote.approve):
        draft.emit(ReplacementVoted(owing or agreed, vote.approve, rule=RULE))
        if not vote.approve:
            draft.emit(ReplacementFailed("refused", rule=RULE))
    else:
        raise Illegal(phrase("vote.not_yours", "This vote is not waiting for you."), code="not_asked")


def expire(draft: Draft) -> None:
    if silence_refuses(draft.state, draft.options):
        draft.emit(ReplacementFailed("unanswered", rule=RULE))
    else:
        review(draft, silent_are_away=True)


def review(draft: Draft, senders: Sequence[int] = (), *, silent_are_away: bool = False) -> None:
    """Any record may decide the request: its seat acts, or the last voter agrees, leaves or turns out absent."""
    state = draft.state
    if not state.motion:
        return
    target = state.motion.ballot.replaced_seat
    if target in senders or _is_moot(draft, state.motion.ballot):
        draft.emit(ReplacementFailed("lapsed", rule=RULE))
    elif state.open_motion and (silent_are_away or not state.yet_to_second):
        _carry_out(draft, state.motion.ballot)


def _is_moot(draft: Draft, ballot: Ballot) -> bool:
    state, target = draft.state, ballot.replaced_seat
    if state.seats[ballot.seat].name is None:
        return True
    return bool(draft.match.ending) or not draft.match.game.in_play(target)


def impose(draft: Draft, command: ReplaceSeat) -> None:
    """The arbiter's ruling takes the place of any open request."""
    if draft.state.motion:
        draft.emit(ReplacementFailed("lapsed", rule=RULE))
    _replace(draft, command.seat, command.successor, "arbiter")


def _carry_out(draft: Draft, ballot: Ballot) -> None:
    number, successor = ballot.replaced_seat, ballot.successor
    assert successor, "a request to replace a seat says with what"
    if draft.state.status != "waiting" and not draft.state.seats[number].absent:
        draft.emit(SeatAbsent(number, "silence", rule=RULE))
    _replace(draft, number, successor, RULE)


def _replace(draft: Draft, number: int, successor: Successor, rule: str) -> None:
    if draft.state.status == "waiting":
        name = f"Bot {number}" if successor == "bot" else "Empty seat"
        draft.emit(SeatTaken(number, name, BOT, False, "", rule=rule))
        draft.emit(SeatReplaced(number, successor, empty=True, rule=rule))
        seating.start_if_full(draft)
        return
    draft.emit(SeatReplaced(number, successor, rule=rule))
    if successor == "bot":
        draft.emit(SeatHanded(number, BOT, rule=rule))
    elif successor == "forfeit":
        seating.forfeit(draft, number)
