from dataclasses import replace
from itertools import combinations

import pytest

from domain import registry
from domain.monopoly.ruleset import PowersMonopoly2
from tests.monopoly.money_pumps import MONEY_POWERS, find_pump

MINT_AND_BUTLER = (("mint",), ("butler", "liquifier"))


def test_classic_monopoly_has_no_pump():
    assert find_pump((), (), registry.ruleset("monopoly", "latest")) is None


@pytest.mark.parametrize("together", [True, False])
def test_no_two_powers_make_a_pump(together):
    tables = [((a, b), ()) if together else ((a,), (b,)) for a, b in combinations(MONEY_POWERS, 2)]

    assert [hands for hands in tables if find_pump(*hands)] == []


def test_a_mint_who_boosts_interest_for_a_butler_to_keep_is_a_pump_in_version_1_only():
    assert "Ann uses mint (2 x $1 as $20)." in find_pump(
        *MINT_AND_BUTLER, registry.ruleset("powers-monopoly")
    )
    assert find_pump(*MINT_AND_BUTLER) is None


def test_the_search_finds_the_pump_that_one_mortgage_a_turn_prevents():
    class Careless(PowersMonopoly2):
        rules = replace(PowersMonopoly2.rules, one_mortgage_a_turn=False)

    assert find_pump(("liquifier",), ("butler",), Careless())
