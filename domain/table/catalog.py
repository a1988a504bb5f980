"""Everything that can appear in a game of one ruleset: its own shapes together with the table's."""

from collections.abc import Sequence
from functools import cache, reduce
from operator import or_
from typing import Any

import msgspec

from domain.kernel import Command, CommandSet, Event, Invalid, Prompt, Ruleset
from domain.table.commands import MOVE_COMMANDS
from domain.table.rules import table_rules


@cache
def postable_commands(ruleset: Ruleset) -> CommandSet:
    return CommandSet([*ruleset.commands, *table_rules(ruleset).seat_commands])


@cache
def stored_commands(ruleset: Ruleset) -> CommandSet:
    return CommandSet([*postable_commands(ruleset), *table_rules(ruleset).server_commands, *MOVE_COMMANDS])


def check_possible(ruleset: Ruleset, command: Command, prompts: Sequence[Prompt]) -> None:
    """Refuse a logged command that no server could have taken: past a request's limits, and not on offer.

    The rules count on those limits, so they must not be fed a stranger's log without this.
    """
    try:
        if len(raw := msgspec.to_builtins(command)) > 1:  # Most have only a type.
            stored_commands(ruleset).parse(raw)
    except Invalid:
        offered = (option.command for prompt in prompts for option in prompt.options())
        if command not in offered and command not in (prompt.default() for prompt in prompts):
            raise


def all_events(ruleset: Ruleset) -> tuple[type[Event], ...]:
    return tuple(dict.fromkeys((*table_rules(ruleset).events, *ruleset.events)))


def any_event(ruleset: Ruleset) -> Any:
    """The type that decodes any event of the ruleset, by its tag."""
    return reduce(or_, all_events(ruleset))
