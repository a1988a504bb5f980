"""Everything that can appear in a game of one ruleset: its own shapes together with the table's."""

from functools import cache, reduce
from operator import or_
from typing import Any

from domain.kernel import CommandSet, Event, Ruleset
from domain.table.commands import MOVE_COMMANDS
from domain.table.rules import table_rules


@cache
def postable_commands(ruleset: Ruleset) -> CommandSet:
    return CommandSet([*ruleset.commands, *table_rules(ruleset).seat_commands])


@cache
def stored_commands(ruleset: Ruleset) -> CommandSet:
    return CommandSet([*postable_commands(ruleset), *table_rules(ruleset).server_commands, *MOVE_COMMANDS])


def all_events(ruleset: Ruleset) -> tuple[type[Event], ...]:
    return tuple(dict.fromkeys((*table_rules(ruleset).events, *ruleset.events)))


def any_event(ruleset: Ruleset) -> Any:
    """The type that decodes any event of the ruleset, by its tag."""
    return reduce(or_, all_events(ruleset))
