"""The rules' commonest structs hide from the garbage collector, so a cycle through one would keep a game for ever."""

import gc

import pytest

from bots.registry import strategy
from bots.simulation.plan import checked_plan
from bots.simulation.playing import play, play_at_a_table
from domain.monopoly.catalog import POWERS
from domain.monopoly.referee import Referee


def games_in_memory():
    gc.collect()
    return sum(type(each) is Referee for each in gc.get_objects())


@pytest.mark.parametrize("play_out", [play, play_at_a_table])
def test_a_game_leaves_memory_whichever_powers_it_had(play_out):
    names, bots = list(POWERS), ["standard", "random"] * 2
    strategies = [strategy("powers-monopoly", name) for name in bots]
    before = games_in_memory()

    for start in range(0, len(names), 4):
        pool = (names * 2)[start : start + 8]
        plan = checked_plan("powers-monopoly", bots, "memory", {"pool": pool, "max_rounds": 20})
        play_out(plan, start, strategies)

    assert games_in_memory() <= before
