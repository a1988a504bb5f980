"""The table's own rules, which are the same for every game. A ruleset names them by `table_version`."""

import msgspec
from msgspec.structs import replace

from domain.kernel import Command, Event, Ruleset
from domain.table.commands import SEAT_COMMANDS, SERVER_COMMANDS
from domain.table.events import EVENTS
from domain.table.vote_events import VOTE_EVENTS


class TableRules(msgspec.Struct, frozen=True, kw_only=True):
    seat_commands: tuple[type[Command], ...]
    server_commands: tuple[type[Command], ...]
    events: tuple[type[Event], ...]
    standing_answers_have_topics: bool = False
    """Whether a standing answer about a power covers one of its questions, rather than all of them."""


VERSION_1 = TableRules(
    seat_commands=SEAT_COMMANDS, server_commands=SERVER_COMMANDS, events=(*EVENTS, *VOTE_EVENTS)
)

VERSION_2 = replace(VERSION_1, standing_answers_have_topics=True)

TABLE_RULES = {1: VERSION_1, 2: VERSION_2}


def table_rules(ruleset: Ruleset) -> TableRules:
    return TABLE_RULES[ruleset.table_version]
