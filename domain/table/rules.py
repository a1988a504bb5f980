"""The table's own rules, which are the same for every game. A ruleset names them by `table_version`."""

import msgspec
from msgspec.structs import replace

from domain.kernel import Command, Event, Ruleset
from domain.kernel.match import LastRound
from domain.table.absence_events import ABSENCE_EVENTS
from domain.table.commands import SEAT_COMMANDS, SERVER_COMMANDS, EndGame, Reissue, Rekey, ReplaceSeat, Reveal
from domain.table.events import EVENTS, Confided
from domain.table.host_events import HOST_EVENTS
from domain.table.key_events import KEY_EVENTS
from domain.table.reveal_events import REVEAL_EVENTS
from domain.table.time_limit import TimeCalled
from domain.table.vote_events import VOTE_EVENTS


class TableRules(msgspec.Struct, frozen=True, kw_only=True):
    seat_commands: tuple[type[Command], ...]
    server_commands: tuple[type[Command], ...]
    events: tuple[type[Event], ...]
    standing_answers_have_topics: bool = False
    """Whether a standing answer about a power covers one of its questions, rather than all of them."""
    owners_vote: bool = False
    """Whether a stand-in bot leaves undos and corrections to the seat's owner, rather than agreeing."""
    out_seats_only_watch: bool = False
    """Whether a seat that is out of the game is kept from stopping and starting play."""
    undo_alone_keeps_deadlines: bool = False
    """Whether a move that is taken back alone gives no time back."""
    absent_after_timeouts: int | None = None
    """The run of timeouts that marks a seat absent."""
    scores_stopped_games: bool = False
    """Whether a game that cannot go on is scored as it stands, rather than abandoned."""
    hosts_run_the_table: bool = False
    """Whether hosts reissue tokens, and the arbiter pauses, resumes, replaces seats and ends the game."""


VERSION_1 = TableRules(
    seat_commands=SEAT_COMMANDS, server_commands=SERVER_COMMANDS, events=(*EVENTS, *VOTE_EVENTS)
)

VERSION_2 = replace(
    VERSION_1,
    seat_commands=(*SEAT_COMMANDS, Reveal, Rekey, ReplaceSeat, EndGame),
    events=(
        *VERSION_1.events,
        *ABSENCE_EVENTS,
        *REVEAL_EVENTS,
        *KEY_EVENTS,
        *HOST_EVENTS,
        Confided,
        TimeCalled,
    ),
    server_commands=(*SERVER_COMMANDS, LastRound, Reissue),
    standing_answers_have_topics=True,
    owners_vote=True,
    out_seats_only_watch=True,
    undo_alone_keeps_deadlines=True,
    absent_after_timeouts=3,
    scores_stopped_games=True,
    hosts_run_the_table=True,
)

TABLE_RULES = {1: VERSION_1, 2: VERSION_2}


def table_rules(ruleset: Ruleset) -> TableRules:
    return TABLE_RULES[ruleset.table_version]
