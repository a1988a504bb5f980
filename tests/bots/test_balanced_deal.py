import csv
from pathlib import Path

import msgspec
import pytest

from domain.kernel import FairChance, Move, Start
from domain.monopoly.catalog import POWERS
from domain.monopoly.model.strengths import STRENGTHS_2
from domain.monopoly.ruleset import PowersMonopoly2

BY_STRENGTH = sorted(STRENGTHS_2, key=STRENGTHS_2.get)


def hands(seed, seats=4, scenario=None, **options):
    rules = PowersMonopoly2()
    settings = msgspec.convert({"deal": "balanced", **options}, rules.options)
    position = msgspec.convert(scenario or {}, rules.scenario)
    rules.check_setup(seats, settings, position)
    match = rules.match(settings, "ABCDEFGH"[:seats], FairChance(b"%d" % seed), scenario=position)
    match.make(Move(None, None, Start()))
    return [player.powers for player in match.game.state.players]


def gap(dealt):
    strengths = [sum(STRENGTHS_2[power] for power in hand) for hand in dealt]
    return max(strengths) - min(strengths)


def test_every_power_has_the_strength_that_the_manual_reports():
    with (Path(__file__).parents[2] / "docs/balance/powers.csv").open() as report:
        assert {row["power"]: int(row["strength"]) for row in csv.DictReader(report)} == STRENGTHS_2
    assert set(STRENGTHS_2) == set(POWERS)


@pytest.mark.parametrize("seats", [2, 4, 8])
def test_every_seat_gets_two_powers_of_its_own_and_about_the_same_strength(seats):
    for seed in range(30):
        dealt = hands(seed, seats)

        assert len({power for hand in dealt for power in hand}) == 2 * seats
        assert {len(hand) for hand in dealt} == {2}
        assert gap(dealt) <= 30


def test_a_random_deal_is_far_less_even():
    assert sum(gap(hands(seed, deal="random")) for seed in range(30)) / 30 > 90


def test_no_power_is_left_out_of_balanced_games():
    assert {power for seed in range(300) for hand in hands(seed) for power in hand} == set(POWERS)


def test_the_smallest_pool_pairs_the_strong_with_the_weak():
    weak, strong = BY_STRENGTH[:2], BY_STRENGTH[-2:]

    for seed in range(10):
        assert all(len(set(hand) & set(strong)) == 1 for hand in hands(seed, 2, pool=weak + strong))


def test_a_scenarios_hands_stay_and_the_rest_are_balanced():
    dealt = hands(0, scenario={"players": [{"powers": ["clone"]}]})

    assert dealt[0] == ["clone"]
    assert gap(dealt[1:]) <= 30
    assert hands(0, 2, scenario={"players": [{"powers": []}] * 2}, pool=[]) == [[], []]
