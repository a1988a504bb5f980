"""No seat can use up the log, or end a game without a result."""

from itertools import cycle, islice

import pytest

from domain.table.door import Unchanged
from tests.table.harness import kinds, sit
from tests.table.shorthand import ANN, BOB, CY, audited, pig
from tests.table.strangers import BOARDWALK, flags, monopoly, post, turned_away

BOTH_VERSIONS = pytest.mark.parametrize("version", [1, 2])


def toggle(game, seat, times, **settings):
    for when in islice(cycle(["always", "never"]), times):
        post(game, seat, "raise_hand", when=when, **settings)


@BOTH_VERSIONS
@pytest.mark.parametrize(
    ("ruleset", "command"),
    [
        ("monopoly", {"type": "raise_hand"}),
        ("monopoly", {"type": "standing_answer", "preset": "recommended"}),
        ("sorry-democrat", {"type": "fed_up", "value": True}),
    ],
)
def test_a_command_that_would_change_nothing_makes_no_record(ruleset, command, version):
    game, fields = sit(ruleset, 4, version=version), dict(command)
    type = fields.pop("type")
    post(game, BOB, type, **fields)

    assert isinstance(turned_away(game, BOB, type, **fields), Unchanged)
    assert audited(game.play(5)).records > 5


def test_what_only_informs_is_still_recorded():
    game = pig()
    post(game, BOB, "show")

    assert kinds(post(game, BOB, "show")) == ["shown"]


def test_what_was_refused_is_still_refused():
    assert turned_away(monopoly(), BOB, "hand_to_bot", bot=None).code == "illegal"


@BOTH_VERSIONS
def test_a_command_that_changes_nothing_else_still_resumes_a_suspended_game(version):
    game = monopoly(version=version, turn_seconds=10, answer_seconds=10)
    game.wait(3600)

    post(game, BOB, "raise_hand", when="never")

    assert game.status == "playing"


@BOTH_VERSIONS
def test_a_toggle_has_a_budget_which_is_the_seats_own_and_comes_back_when_play_moves_on(version):
    game = monopoly(dice=[4, 6], version=version)
    toggle(game, BOB, 20)

    assert turned_away(game.reload(), BOB, "raise_hand").code == "limit_reached"
    toggle(game, CY, 2)
    post(game, ANN, "roll")
    toggle(game, BOB, 20)


def test_offers_have_a_budget_that_their_refusals_do_not_refill():
    game, beg = monopoly(), [{"from": BOB, "to": ANN, "cash": 1}]
    for _ in range(20):
        post(game, ANN, "offer_trade", transfers=beg)
        post(game, BOB, "refuse")

    assert turned_away(game, ANN, "offer_trade", transfers=beg).code == "limit_reached"


def test_each_card_drawn_refills_the_budgets_in_a_game_that_has_no_steps():
    game = sit("sorry-democrat", 4, version=2)
    for _ in range(3):
        for value in islice(cycle([True, False]), 20):
            post(game, BOB, "fed_up", value=value)
        assert turned_away(game, BOB, "fed_up", value=True).code == "limit_reached"
        post(game, ANN, "draw")


def test_a_seat_that_has_used_its_share_of_the_log_can_only_play_or_leave():
    game, small = monopoly(dice=[4, 6]), {"max_records": 60}
    toggle(game, ANN, 60 // 2 // 3, **small)

    assert turned_away(game, ANN, "chat", text="La la", **small).code == "record_limit"
    post(game, BOB, "chat", text="Get on with it", **small)
    post(game, ANN, "roll", **small)
    post(game, ANN, "resign", **small)


def at_its_limit(game):
    game.recorder.keep(game.table.abandon("the game has reached the limit on records", game.now))
    return game.view()


def test_a_game_that_reaches_its_limit_is_scored_as_it_stands():
    game = monopoly({"cash": 1}, {"cash": 9000}, {"cash": 1}, {}, seats=4, owned={BOARDWALK: CY})
    post(game, 3, "resign")

    view = at_its_limit(game)

    assert view["winners"] == [BOB]
    assert [(each["seat"], each["place"], each["worth"]) for each in view["standings"]] == [
        (BOB, 1, 9000),
        (CY, 2, 1 + 400),
        (ANN, 3, 1),
        (3, 4, 0),
    ]
    report = audited(game)
    assert (report.abandoned, report.winners, flags(report)) == (False, [BOB], {("scored", None)})


def test_version_1_is_still_abandoned_at_its_limit():
    game = monopoly({"cash": 1}, version=1)

    assert at_its_limit(game)["winners"] == []
    assert audited(game).abandoned


def test_nobody_wins_a_shared_game_before_everybody_has():
    assert at_its_limit(sit("sorry-democrat", 4, version=2).play(20))["winners"] == []


def test_a_pause_that_only_a_stand_in_agreed_to_does_not_void_the_game():
    game = monopoly({"cash": 1}, seats=2, abandon_seconds=60)
    post(game, BOB, "hand_to_bot")
    post(game, ANN, "pause")

    game.wait(60)

    assert (game.status, game.view()["winners"]) == ("finished", [BOB])
    audited(game)


def test_those_who_are_out_are_placed_by_how_long_they_lasted_and_equals_share_a_place():
    game = monopoly(seats=4)
    post(game, BOB, "resign")
    post(game, ANN, "resign")
    assert "standings" not in game.view()

    places = [(each["seat"], each["place"]) for each in at_its_limit(game)["standings"]]

    assert places == [(CY, 1), (3, 1), (ANN, 3), (BOB, 4)]


def test_a_ruleset_with_no_measure_of_its_own_places_its_winner_first():
    game = pig(closing_seconds=0)

    post(game, ANN, "resign")

    assert game.view()["standings"] == [
        {"seat": BOB, "place": 1, "worth": 0},
        {"seat": ANN, "place": 2, "worth": 0},
    ]
