import pytest

from domain.kernel import Invalid
from tests.table.harness import sit
from tests.table.shorthand import audited

DAY = 86_400


def options(ruleset="sorry-democrat", **given):
    return sit(ruleset, 4, version=2, **given).view()["options"]


def test_play_by_post_lets_a_player_sleep_through_any_question():
    post = options(clocks="post")

    clocks = ("turn", "answer", "interval", "closing", "arbiter", "absence")
    assert all(post[f"{clock}_seconds"] >= DAY for clock in clocks)


def test_a_single_option_overrides_the_preset():
    quick = options(clocks="quick", turn_seconds=10, interval_seconds=None)

    assert (quick["turn_seconds"], quick["answer_seconds"], quick["interval_seconds"]) == (10, 15, None)


@pytest.mark.parametrize(("turn", "absence"), [(20, 300), (900, 900), (None, DAY)])
def test_a_seat_is_not_taken_for_absent_while_its_turn_has_time_left(turn, absence):
    assert options(turn_seconds=turn)["absence_seconds"] == absence


def test_a_game_keeps_the_clocks_that_the_preset_had_on_its_day(monkeypatch):
    game = sit("sorry-democrat", 4, version=2, clocks="quick").play(3)

    monkeypatch.setattr("domain.table.clock_presets.PRESETS", {"quick": (1, 1, 1, 1, 1)})

    assert audited(game).verdict == "valid"


def test_version_1_names_the_version_to_ask_for():
    with pytest.raises(Invalid, match="Ask for version 2"):
        sit("sorry-democrat", 4, clocks="post")
