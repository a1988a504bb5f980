import json
import subprocess
import sys
from functools import partial

import pytest
from click.testing import CliRunner
from redis import Redis

from bots.simulation import playing
from bots.simulation.plan import checked_plan
from bots.simulation.run import run
from bots.simulation.runners import QUEUE, on_cores, on_queue
from cli.main import main
from domain.monopoly.model.commands import EndTurn, OfferTrade, Transfer
from domain.registry import RULESETS

PLAN = checked_plan("powers-monopoly", ["standard"] * 3, "split", {"max_rounds": 15})
ONE_CORE = partial(on_cores, 1)


def houserules(*words, code=0):
    result = CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result


def summary(*words):
    figures = json.loads(houserules("simulate", *words, "--processes", 1, "--json").stdout)
    assert figures.pop("seconds") >= 0
    return figures


def offer_for_ever(situation):
    gift = Transfer(situation.seat, (situation.seat + 1) % 4, cash=1)
    return OfferTrade((gift,)) if situation.kind == "roll" else situation.default()


def test_the_outcomes_do_not_depend_on_how_the_games_are_split():
    whole = run(PLAN, range(8), ONE_CORE)

    assert not any(outcome.failure for outcome in whole)
    assert run(PLAN, range(8), partial(on_cores, 2)) == whole
    assert run(PLAN, range(5, 8), ONE_CORE) == whole[5:]
    assert len({tuple(outcome.hands) for outcome in whole}) == 8


def test_an_rq_worker_gives_the_same_outcomes_and_no_job_is_left(redis_url):
    command = [sys.executable, "-m", "rq.cli", "worker", QUEUE, "--serializer", "json", "--url", redis_url]
    with subprocess.Popen([*command, "--quiet"]) as worker:
        try:
            outcomes = run(PLAN, range(2), partial(on_queue, redis_url))
        finally:
            worker.terminate()

    assert outcomes == run(PLAN, range(2), ONE_CORE)
    assert Redis.from_url(redis_url).keys("rq:job:*") == []


@pytest.mark.parametrize("ruleset", RULESETS)
def test_exports_are_the_same_games_and_pass_a_strict_audit(ruleset, tmp_path):
    words = (ruleset, "--games", 2, "--option", "max_rounds=3")

    assert summary(*words, "--out", tmp_path) == summary(*words)
    assert len(list(tmp_path.iterdir())) == 2
    houserules("audit", tmp_path, "--strict")


def test_four_players_take_four_turns_a_round_until_they_are_cut_off():
    figures = summary("monopoly", "--games", 3, "--option", "max_rounds=2")

    assert (figures["games"], figures["finished"], figures["cut_off"], figures["turns"]) == (
        3,
        0,
        3,
        3 * 4 * 2,
    )


def test_another_seed_gives_other_games():
    assert summary("monopoly", "--games", 3, "--seed", "a") != summary(
        "monopoly", "--games", 3, "--seed", "b"
    )


def test_the_standard_bot_beats_three_random_ones():
    wins = summary("monopoly", "--games", 5, "--bot", "standard", "--bot", "random")["wins"]

    assert wins[0] >= 4


def test_a_journal_carries_on_after_a_torn_line_without_playing_again(tmp_path, monkeypatch):
    journal, words = tmp_path / "journal", ("monopoly", "--option", "max_rounds=5")
    expected = summary(*words, "--games", 5)
    summary(*words, "--games", 3, "--journal", journal)
    journal.write_bytes(journal.read_bytes()[:-10])
    played, play = [], playing.play
    monkeypatch.setattr(
        playing, "play", lambda plan, game, bots: played.append(game) or play(plan, game, bots)
    )

    assert summary(*words, "--games", 5, "--journal", journal) == expected
    assert played == [2, 3, 4]
    assert len(journal.read_text().splitlines()) == 1 + 5


def test_a_file_that_is_not_this_runs_journal_is_left_alone(tmp_path):
    journal = tmp_path / "journal"
    summary("monopoly", "--games", 1, "--journal", journal)
    before = journal.read_bytes()

    result = houserules("simulate", "monopoly", "--games", 1, "--seed", 1, "--journal", journal, code=1)

    assert "is not the journal" in result.output
    assert journal.read_bytes() == before


@pytest.mark.parametrize(
    ("bot", "complaint"),
    [
        (lambda situation: EndTurn(), "does not answer the open question"),
        (offer_for_ever, "Round 1 does not end"),
    ],
)
def test_a_broken_game_is_reported_with_its_number(bot, complaint, monkeypatch):
    monkeypatch.setattr(playing, "strategy", lambda ruleset, name: bot)
    monkeypatch.setattr(playing, "MOST_MOVES_IN_A_ROUND", 50)

    result = houserules("simulate", "monopoly", "--games", 2, "--start", 7, "--processes", 1, code=1)

    assert "2 of the games failed (seed 0; numbers 7, 8)" in result.output
    assert complaint in result.output


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("chess --games 1", "is not one of"),
        ("monopoly --games 0", "not in the range"),
        ("monopoly --games 1 --players 9", "needs 2 to 8 seats"),
        ("monopoly --games 1 --players 2 --bot random --bot random --bot random", "3 bots are named"),
        ("monopoly --games 1 --option deal=balanced", "`deal`: Unknown field"),
        ("monopoly --games 1 --ruleset-version 2 --option board=london", '`board`: Must be "'),
        ("monopoly --games 1 --option deal", "is not NAME=VALUE"),
        ("monopoly --games 1 --option max_rounds=null", "must be a number"),
        ("monopoly --games 1 --queue localhost", "must be a redis://"),
    ],
)
def test_bad_input_is_explained(words, complaint):
    assert complaint in houserules("simulate", *words.split(), code=2).output


@pytest.mark.parametrize(("flag", "version"), [((), 1), (("--ruleset-version", "latest"), 2)])
def test_games_are_simulated_audited_and_replayed_under_the_version_asked_for(tmp_path, flag, version):
    summary("sorry-democrat", "--games", 1, "--option", "max_rounds=3", "--out", tmp_path, *flag)
    (export,) = tmp_path.iterdir()

    (report,) = json.loads(houserules("audit", export, "--json").stdout)["reports"]

    assert (report["verdict"], report["version"]) == ("valid", version)
    assert "The game is over" in houserules("replay", export).stdout


def test_a_time_limit_is_refused_since_no_time_passes():
    words = ("simulate", "monopoly", "--games", 1, "--ruleset-version", 2, "--option", "max_minutes=45")

    assert "Use max_rounds" in houserules(*words, code=2).output
