"""Why a game ended, and its figures. The sums are worked out from the printed deeds."""

import pytest

from domain.table.endings import reason_code
from domain.table.summary import MOST_SAMPLES, summarise
from tests.api.support import ok, refused
from tests.table.harness import sit

ANN, BOB = 0, 1
BALTIC, READING = 3, 5


def test_a_summary_has_rent_worth_and_dice_but_nothing_that_was_undone(api):
    deeds = [{"square": BALTIC, "owner": BOB}, {"square": READING, "owner": ANN}]
    scenario = {"first": ANN, "properties": deeds, "dice": [6, 4, 1, 2, 2, 3]}
    game = api.open("monopoly", 2, scenario, max_rounds=1)
    taken_back = game.send(ANN, "roll")["record"]["seq"]
    game.send(game.token, "undo", to=taken_back - 1)
    refused(game.get("/summary"), 409, "not_finished")
    while (view := game.view(game.token))["status"] != "finished":
        ok(game.post("/commands", game.token, view["prompts"][0]["default"]))

    summary = ok(game.get("/summary"))

    ann, bob = summary["statistics"]["seats"]
    assert summary["reason_code"] == view["reason_code"] == "round_limit"
    assert summary["standings"] == view["standings"]
    assert (ann["rent_paid"], ann["rent_received"], ann["throws"]) == (4, 25, 1)
    assert (bob["rent_paid"], bob["best_deed"]) == (25, {"square": BALTIC, "rent": 4})
    assert summary["statistics"]["best_deed"] == {"square": READING, "rent": 25}
    assert summary["dice"] == [1, 2, 1, 0, 0, 0]
    assert [each["worth"] for each in summary["worth"]] == [[1700, 1560], [1721, 1539]]


def test_a_ruleset_without_statistics_has_the_rest(api):
    summary = ok(api.finished_game().get("/summary"))

    assert "statistics" not in summary
    assert (summary["reason_code"], len(summary["standings"])) == ("all_home", 4)


def summary_of(game):
    return summarise(game.table.state, game.log, [], "")


def test_powers_are_counted_with_the_zaps_that_cancelled_them():
    scenario = {"first": ANN, "players": [{"powers": ["triplicate"]}, {"powers": [], "zaps": 1}]}
    game = sit("powers-monopoly", 2, scenario=scenario, closing_seconds=0)
    game.send(ANN, "roll")
    game.send(ANN, "use", power="triplicate")
    game.send(BOB, "zap")
    game.recorder.keep(game.table.abandon("enough", game.now))

    ann, bob = summary_of(game).statistics.seats

    assert [(each.power, each.used, each.zapped) for each in ann.powers] == [("triplicate", 1, 1)]
    assert (ann.zaps, bob.zaps, bob.powers) == (0, 1, [])


def test_a_seats_time_leaves_out_a_pause():
    scenario = {"first": ANN, "dice": [6, 4]}
    game = sit("monopoly", 2, scenario=scenario, turn_seconds=60)
    game.wait(7)
    game.send((ANN, BOB), "pause")
    game.wait(100)
    game.send(BOB, "resume")
    game.wait(3)
    game.send(ANN, "roll")
    game.wait(60)
    game.recorder.keep(game.table.abandon("enough", game.now))

    summary = summary_of(game)

    assert (summary.seconds, summary.seconds_played) == (170, 70)
    assert [(each.answers, each.timeouts, each.milliseconds) for each in summary.seats] == [
        (1, 1, 70_000),
        (0, 0, 0),
    ]


def test_a_long_game_is_sampled_evenly_and_within_the_limit():
    rich = {"players": [{"cash": 900_000}] * 2}
    game = sit("monopoly", 2, scenario=rich, max_rounds=210, closing_seconds=0)
    while game.status != "finished":
        asked = game.table.open_prompts()[0]
        game.send(
            asked.prompt.seat,
            asked.prompt.default().type_name(),
            **({"choice": "flat"} if asked.prompt.kind == "tax" else {}),
        )

    rounds = [each.round for each in summary_of(game).worth]

    assert MOST_SAMPLES // 2 <= len(rounds) <= MOST_SAMPLES
    assert rounds == [*range(1, 210, 4), 210]


@pytest.mark.parametrize(
    ("ruleset", "seats", "options", "code"),
    [
        ("monopoly", 2, {}, "last_standing"),
        ("monopoly", 3, {"house_rules": {"end_at_bankruptcy": 1}}, "bankruptcy_limit"),
    ],
)
def test_a_resignation_ends_the_game_with_its_code(ruleset, seats, options, code):
    game = sit(ruleset, seats, version=2, **options)
    assert "reason_code" not in game.view()

    game.send(ANN, "resign")

    assert (game.status, game.view()["reason_code"]) == ("closing", code)


def test_the_other_endings_have_codes():
    def ended(game):
        return reason_code(game.reload().table.state, game.table.match)

    fed_up, left = sit("sorry-democrat", 4), sit("monopoly", [{"name": "Ann"}, {}])
    fed_up.send((0, 1, 2, 3), "fed_up", value=True)
    left.wait(31 * 24 * 3600)
    timed = sit("monopoly", 2, version=2, max_minutes=1, turn_seconds=None)
    timed.wait(61)

    assert ended(fed_up) == "fed_up"
    assert ended(left) == "abandoned"
    assert ended(timed.play()) == "time_limit"
    assert ended(sit("sorry-democrat", 4, max_rounds=1).play()) == "round_limit"
    assert ended(sit("politricks", 1, max_rounds=1).play()) == "debt_unpaid"
    assert ended(sit("politricks", 1, scenario={"debt": 1}).play(bot="standard")) == "debt_paid"
