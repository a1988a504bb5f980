"""The same checks, over every version of every registered ruleset."""

from functools import cache

import pytest

from domain import registry
from tests.rulesets.checks import CHECKS
from tests.rulesets.late import late_setup
from tests.rulesets.playthrough import Playthrough
from tests.table.harness import sit

OTHER_SETUPS = {
    "sorry-democrat": {"ties": "confer"},
    "politricks": {"scenario": {"debt": 100_000, "funds": 20_000}},
}
"""Each ruleset is played as it comes at its smallest table, and with these settings at its largest."""

every_version = pytest.mark.parametrize(
    "ruleset", registry.every_version(), ids=lambda each: f"{each.id}-{each.version}"
)


@cache
def playthrough(ruleset, table):
    """Each version has seeds of its own, since what they share need not be played twice."""
    seats, commands, setup = {
        "smallest": (ruleset.seats[0], 120, {}),
        "largest": (ruleset.seats[-1], 70, OTHER_SETUPS.get(ruleset.id, {})),
        "late": (ruleset.seats[-1], 70, late_setup(ruleset, ruleset.version)),
    }[table]
    return Playthrough(ruleset.id, seats, commands, seed=ruleset.version, version=ruleset.version, **setup)


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
@pytest.mark.parametrize("table", ["smallest", "largest", "late"])
@every_version
def test_in_random_play(ruleset, table, check):
    check(playthrough(ruleset, table))


@pytest.mark.parametrize("bot", ["standard", "random"])
@every_version
def test_bots_finish_within_the_limit_on_rounds(ruleset, bot):
    game = sit(ruleset.id, ruleset.seats[0], version=ruleset.version, max_rounds=2).play(2000, bot)

    assert game.status == "finished"
    assert game.table.match.game.round() <= 3


@every_version
def test_a_game_left_to_its_clocks_plays_on_and_then_stops(ruleset):
    game = sit(
        ruleset.id,
        ruleset.seats[0],
        version=ruleset.version,
        turn_seconds=1,
        answer_seconds=1,
        interval_seconds=1,
    )

    timeouts = game.wait(3600)

    assert timeouts[0].moves
    assert game.status in ("suspended", "finished")
