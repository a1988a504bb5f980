"""What a tournament's director is told: flags, standings, and games that are withheld."""

import json

import msgspec
import pytest
from click.testing import CliRunner

from cli.main import main
from records.audit import audit
from tests.records.forging import receipts
from tests.table.harness import sit
from tests.table.shorthand import ANN, BOB, audited
from tests.table.strangers import BOARDWALK, monopoly

BOTH_VERSIONS = pytest.mark.parametrize("version", [1, 2])


@pytest.fixture
def run(tmp_path):
    def audit_of(games, *arguments):
        for number, game in enumerate(games):
            (tmp_path / f"{number}.jsonl").write_bytes(game.export())
        files = [tmp_path / f"{number}.jsonl" for number in range(len(games))]
        return CliRunner().invoke(main, ["audit", *map(str, (*files, *arguments))], catch_exceptions=False)

    return audit_of


def strangers(*names, version=1, seed=0):
    game = sit(
        "monopoly",
        [{"name": names[0]}, *[{}] * len(names[1:])],
        version=version,
        seed=seed,
        closing_seconds=0,
    )
    for seat, name in enumerate(names[1:], 1):
        game.join(seat, name)
    return game


def resigning(game, *seats):
    for seat in seats:
        game.send(seat, "resign")
    return game


def raised(report, name):
    return [(each.record, each.seat, each.text) for each in report.flags if each.flag == name]


@BOTH_VERSIONS
def test_one_token_that_holds_both_seats_is_flagged_and_fails_only_when_asked(run, version):
    game = resigning(sit("monopoly", 2, version=version, closing_seconds=0), BOB)

    assert [(record, seat) for record, seat, _ in raised(audited(game), "shared_seats")] == [
        (1, ANN),
        (1, BOB),
    ]
    passed = run([game], "--strict")
    assert (passed.exit_code, passed.stdout.count("Flag `shared_seats`")) == (0, 1)
    failed = run([game], "--fail-on", "gift, shared_seats")
    assert (failed.exit_code, "One token holds the seats of Ann and Bob" in failed.stdout) == (1, True)


def test_a_game_between_strangers_has_no_flags(run):
    assert (
        run([resigning(strangers("Ann", "Bob"), BOB)], "--fail-on", "shared_seats,gift,stand_in").exit_code
        == 0
    )


@pytest.mark.parametrize("given", ["gifts", ","])
def test_a_misspelt_flag_is_refused_with_the_list(run, given):
    result = run([strangers("Ann", "Bob")], "--fail-on", given)

    assert (result.exit_code, "The flags are absent, corrected" in result.stderr) == (2, True)


@BOTH_VERSIONS
def test_a_correction_at_a_bots_table_is_flagged_with_who_asked(version):
    game = sit("monopoly", [{"name": "Ann"}, {"bot": "standard"}], version=version)
    windfall = {"transfers": [{"from": None, "to": ANN, "cash": 1_000_000}]}
    made = game.send(ANN, "dispute", record=1, reason="Mine", correction=windfall)

    ((record, seat, text),) = raised(audited(game), "corrected")
    assert (record, seat, "$1,000,000" in text) == (made.seq, ANN, True)


@BOTH_VERSIONS
@pytest.mark.parametrize(("price", "is_a_gift"), [(0, True), (379, True), (380, False)])
def test_giving_over_five_times_what_one_gets_is_a_gift(version, price, is_a_gift):
    game = monopoly(seats=2, owned={BOARDWALK: ANN}, version=version)
    everything = {"from": ANN, "to": BOB, "cash": 1500, "squares": [BOARDWALK]}
    back = [{"from": BOB, "to": ANN, "cash": price}] if price else []
    game.send(ANN, "offer_trade", transfers=[everything, *back])
    assert raised(audit(game.export()), "gift") == []
    done = game.send(BOB, "accept")

    expected = [(done.seq, ANN, f"Ann trades $1,900 for ${price}, at list prices.")] * is_a_gift
    assert raised(audit(game.export()), "gift") == raised(audited(game), "gift") == expected


@BOTH_VERSIONS
def test_the_report_says_how_much_a_stand_in_played(version):
    game = monopoly(seats=2, dice=[4, 6, 4, 6], version=version)
    game.send(ANN, "roll")
    handed = game.send(ANN, "hand_to_bot")
    game.play(3, "standard")
    by_bot = sum(record.seat == ANN for record in game.log[handed.seq :])

    ((record, seat, text),) = raised(audited(game), "stand_in")
    assert (record, seat, by_bot > 0) == (handed.seq, ANN, True)
    assert text.endswith(f"A bot gave {by_bot} of the seat's {by_bot + 1} answers.")


def test_receipts_for_a_withheld_game_are_reported_and_fail_a_strict_audit(run, tmp_path):
    won, lost = (resigning(strangers("Ann", "Bob", seed=loser), loser) for loser in (BOB, ANN))
    kept = tmp_path / "receipts.json"
    kept.write_bytes(msgspec.json.encode([receipts(won)[-1], receipts(lost)[-1]]))

    lenient, strict = run([won], "--receipts", kept), run([won], "--receipts", kept, "--strict", "--json")

    assert (lenient.exit_code, "game-0: missing" in lenient.stdout) == (0, True)
    summary = json.loads(strict.stdout)
    assert (strict.exit_code, summary["verdict"], summary["missing"]) == (1, "invalid", ["game-0"])
    assert run([won, lost], "--receipts", kept, "--strict").exit_code == 0


def test_the_standings_count_each_game_with_a_result_once(run):
    first = resigning(strangers("Ann", "Bob", "Cy", seed=1), 2, 1)
    second = resigning(strangers("Cy", "Bob", "Ann", version=2, seed=2), 0, 2)
    third = resigning(strangers("Bob", "Ann", seed=3), 0)
    games = [first, second, third, third, strangers("Cy", "Di", seed=4)]

    assert json.loads(run(games, "--standings", "--json").stdout)["standings"] == [
        {"player": "Ann", "place": 1, "games": 3, "wins": 2, "points": 4, "flagged": 0},
        {"player": "Bob", "place": 2, "games": 3, "wins": 1, "points": 3, "flagged": 0},
        {"player": "Cy", "place": 3, "games": 2, "wins": 0, "points": 0, "flagged": 0},
    ]
    assert run([third], "--standings").stdout.splitlines()[-2].split() == ["1", "1", "1", "1", "0", "Ann"]
