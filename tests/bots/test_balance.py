"""The statistics, on made-up games whose true figures are known."""

import csv
import json
import shlex
from math import comb, exp
from random import Random

import pytest
from click.testing import CliRunner

from bots.balance import strength
from bots.balance.rates import WinCount, rate
from bots.balance.report import report_on
from bots.simulation.outcome import Outcome
from bots.simulation.plan import Plan
from cli.main import main

PLAN = Plan("powers-monopoly", 1, ("standard",) * 4, "made up", {"max_rounds": 300})
EQUAL = dict.fromkeys("abcdefghijklmnop", 0.0)
UNEQUAL = {**EQUAL, "a": 1.0, "b": -1.0}


def made_up(games, strengths, endless=()):
    random, outcomes = Random(1), []
    for game in range(games):
        powers = random.sample(list(strengths), 8)
        hands = [tuple(sorted(powers[seat::4])) for seat in range(4)]
        winners = random.choices(range(4), [exp(strengths[one] + strengths[other]) for one, other in hands])
        cut_off = random.random() < (0.5 if endless and set(endless) <= set(powers) else 0.02)
        reason = "richest after round 300" if cut_off else "everyone else is bankrupt"
        outcomes.append(Outcome(game, tuple(winners), reason, cut_off, rounds=40, hands=hands))
    return outcomes


@pytest.mark.parametrize(
    ("count", "games", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611)],
)
def test_intervals_match_the_examples_in_newcombe_1998(count, games, low, high):
    assert (rate(count, games).low, rate(count, games).high) == (low, high)


@pytest.mark.parametrize(("count", "games"), [(6, 22), (30, 60), (3, 60), (20, 400)])
def test_an_interval_among_many_leaves_its_share_of_the_risk_in_each_binomial_tail(count, games):
    def chance_of(counts, share):
        return sum(comb(games, each) * share**each * (1 - share) ** (games - each) for each in counts)

    share = rate(count, games, comparisons=1000)

    for tail in (chance_of(range(count, games + 1), share.low), chance_of(range(count + 1), share.high)):
        assert 0.025 / 5000 < tail < 0.025 / 800


def test_the_fit_finds_the_true_strengths():
    assert strength.fit(made_up(3000, UNEQUAL)) == pytest.approx(UNEQUAL, abs=0.2)


def test_luck_is_taken_out_of_the_deviation():
    random, counts = Random(1), []
    for true_rate in [0.15, 0.35] * 300:
        counts.append(WinCount())
        for _ in range(20):
            counts[-1].add(random.random() < true_rate)

    assert strength.true_deviation(counts) == pytest.approx(0.10, abs=0.015)


def test_equal_powers_are_not_found_unequal():
    report = report_on(PLAN, made_up(1500, EQUAL), "")

    assert all(pair.share.low < 0.25 < pair.share.high for pair in report.pairs)
    assert abs(report.spread.strongest_less_weakest_hand) < 0.05
    assert report.endless == []


def test_strong_weak_and_endless_powers_are_named():
    report = report_on(PLAN, made_up(1500, UNEQUAL, endless="cd"), "")

    assert (report.powers[0].power, report.powers[-1].power) == ("a", "b")
    assert "a" in report.pairs[0].powers and "b" in report.pairs[-1].powers
    assert report.spread.strongest_less_weakest_hand > 0.1
    assert max(report.endless, key=lambda row: row.share.rate).powers == ("c", "d")


def test_seat_advantage_goes_by_order_of_play_and_ties_are_shared():
    hands = [("a", "b"), ("c", "d"), ("e", "f"), ("g", "h")]
    outcomes = [Outcome(0, (2,), first=2, hands=hands), Outcome(1, (3, 0), first=3, hands=hands)]

    assert [place.rate for place in report_on(PLAN, outcomes, "").order_of_play] == [0.75, 0.25, 0, 0]


def test_the_command_writes_a_page_that_needs_nothing_else_and_says_how_to_make_it_again(tmp_path):
    def balance(words, out):
        result = CliRunner().invoke(main, [*words, "--out", str(tmp_path / out), "--processes", "1"])
        assert result.exit_code == 0, result.output
        return {path.name: path.read_text() for path in (tmp_path / out).iterdir()}

    files = balance(["balance", "--games", "6", "--seed", "<script>", "--option", "max_rounds=10"], "first")
    report = json.loads(files["report.json"])

    assert balance(shlex.split(report["command"])[1:], "second") == files
    assert sum(int(row["games"]) for row in csv.DictReader(files["powers.csv"].splitlines())) == 6 * 8
    assert sum(float(row["wins"]) for row in csv.DictReader(files["pairs.csv"].splitlines())) == 6
    assert "measures these bots" in files["report.html"]
    assert not any(outside in files["report.html"] for outside in ("<script", "<link", "src=", "url("))
