from collections import Counter

import pytest

from domain.monopoly.catalog import POWERS
from domain.monopoly.model.settings import HouseRules
from tests.monopoly.pairs.trial import HOUSE_RULES, PAIRS, Trial

IDS = list(POWERS)


def pairs_of(power):
    """Each pair falls to one of its two powers, so that every power has about as many as any other."""
    return [pair for pair in PAIRS if pair[sum(map(IDS.index, pair)) % 2] == power]


def played(trial):
    try:
        return trial.run()
    except Exception as error:
        error.add_note(f"{trial!r}.run()")
        raise


def test_there_are_1326_pairs_and_each_is_played():
    assert len({pair for power in POWERS for pair in pairs_of(power)}) == 1326


@pytest.mark.parametrize("power", POWERS)
def test_a_power_is_used_and_survives_its_pairs(power):
    """A pair is in one hand or in two, by turns, and both only if need be. The long version plays both."""
    trials = [Trial(pair, together=number % 2 == 0) for number, pair in enumerate(pairs_of(power))]

    uses = sum(map(played, trials), Counter())

    assert uses[power] or any(played(each._replace(together=not each.together))[power] for each in trials)


def test_every_house_rule_is_among_those_played():
    assert set(HOUSE_RULES) == set(HouseRules.__struct_fields__)


@pytest.mark.parametrize("rule", HOUSE_RULES)
def test_a_house_rule_survives_every_power(rule):
    uses = sum((played(Trial((power, rule), together=False, commands=20)) for power in POWERS), Counter())

    assert uses["house rule"] > 0


def test_a_debt_that_comes_back_with_no_time_left_is_settled_at_once():
    """The timeout sells everything, and a butler's tips leave the debtor short."""
    assert Trial(
        ("bully", "homemaker"), together=False, seed=3, commands=15, bystanders=10, probing=0.02
    ).run()
