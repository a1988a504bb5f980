"""Why a game is over, as a stable code. The log has the reason only in English, which is hashed and so stays."""

import re

from domain.kernel import Match
from domain.table.commands import ENDED_BY_ARBITER
from domain.table.history import ruleset_of
from domain.table.state import TableState
from domain.table.timekeeping import BOTS_PLAYED_ON, LOG_IS_FULL, NOBODY_CAME_BACK

STOPPAGES = {
    NOBODY_CAME_BACK: "abandoned",
    LOG_IS_FULL: "record_limit",
    BOTS_PLAYED_ON: "bot_limit",
    ENDED_BY_ARBITER: "arbiter",
}


def reason_code(state: TableState, match: Match) -> str | None:
    """None until the last move has been made, or the game has been stopped."""
    if ending := match.ending:
        known = ruleset_of(state).endings.items()
        code = next((code for start, code in known if re.match(start, ending.reason)), "rules")
        return "time_limit" if code == "round_limit" and state.time_called else code
    return STOPPAGES.get(state.stopped, "stopped") if state.status == "finished" else None
