"""Any position of any game, even one that today's rules would have played differently."""

import msgspec

from domain.kernel import Diverged, Match, RecordedChance
from domain.kernel.stored import read_back
from domain.table import history as past
from domain.table.history import History, Stretch
from domain.table.state import TableState

COSTLY_EVENTS = 2000
"""Play has about 300 between two kept snapshots. A dispute goes to one position four times."""


class Divergence(msgspec.Struct, frozen=True):
    """The rules disagree with `record` of the log. Any seat may `undo` to `rewind_to`, with no vote."""

    record: int
    rewind_to: int | None
    text: str


class Position(msgspec.Struct, frozen=True):
    """If it has `diverged`, the match is only the folded state, and asks nothing."""

    state: TableState
    match: Match
    diverged: Divergence | None = None


def position_at(history: History, seq: int) -> Position:
    stretch = past.stretch_to(history, seq)
    state, line = past.table_state(stretch), past.ancestry(history, stretch)
    if sum(len(record.events) for record in stretch.records) > COSTLY_EVENTS:
        history.keep(past.snapshot_of(state, line))
    try:
        match = past.resume(state, line)
    except Diverged as error:
        return _diverged(state, line, error.seq or seq)
    return Position(state, match) if asks_the_same(state, match) else _diverged(state, line, seq)


def last_sound_position(history: History, seq: int) -> Position:
    """The position after this record or, if that cannot be resumed, at the rest before it."""
    position = position_at(history, seq)
    if not position.diverged or position.diverged.rewind_to is None:
        return position
    stretch = past.stretch_to(history, position.diverged.rewind_to)
    state = past.table_state(stretch)
    return Position(state, past.resume(state, past.ancestry(history, stretch)))


def asks_the_same(state: TableState, match: Match) -> bool:
    asked = [(prompt.seat, prompt.kind) for prompt in match.waiting.prompts]
    return state.status in ("waiting", "finished") or asked == [(p.seat, p.kind) for p in state.prompts]


def folded(state: TableState, line: Stretch) -> Match:
    """A match to look at, not to play: it comes from the events alone."""
    ruleset = past.ruleset_of(state)
    options = read_back(state.options, ruleset.options)
    game = ruleset.game(past.game_state(state, line), options, state.names, RecordedChance(()))
    return Match(game, started=False)


def _diverged(state: TableState, line: Stretch, record: int) -> Position:
    rests = [each.seq for each in line.records if each.rest]
    rest = max(rests, default=line.start.seq if line.start else None)
    text = f"Today's rules do not give record {record} as the log holds it, so play cannot go on from here."
    if rest:
        text += f" Any seat may undo to record {rest}, the last rest."
    return Position(state, folded(state, line), Divergence(record, rest, text))
