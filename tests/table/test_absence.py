"""The others can replace a seat that is away, and never one that is present."""

import pytest

from domain.table.findings import finding
from domain.table.times import milliseconds
from records import narration
from records.audit import audit
from records.parsing import read_export
from tests.table.harness import NOON, kinds, sit
from tests.table.shorthand import ANN, BOB, CY, asked, audited, state
from tests.table.strangers import (
    flags,
    monopoly,
    not_replaced,
    offered,
    post,
    replace_seat,
    turned_away,
    voters,
)

DI = 3
DAY = 86_400
QUIET_ROLLS = [4, 6] * 8


def seat(game, number):
    return game.view()["seats"][number]


def take_turn(game, who):
    post(game, who, "roll")
    post(game, who, "end_turn")


def cy_is_to_roll(**options):
    game = monopoly(dice=QUIET_ROLLS, **options)
    take_turn(game, ANN)
    take_turn(game, BOB)
    return game


def cy_is_gone(**options):
    game = cy_is_to_roll(**options)
    game.wait(DAY)
    return game


def cy_keeps_timing_out(**options):
    """Cy misses a whole turn, and the next roll. Free Parking is ten on from Jail."""
    game = cy_is_to_roll(turn_seconds=20, answer_seconds=10, **options)
    game.wait(40)
    take_turn(game, ANN)
    take_turn(game, BOB)
    assert "absent" not in seat(game, CY)
    game.wait(20)
    return game


def test_a_seat_is_safe_until_it_has_left_a_question_open_for_the_whole_time():
    game = cy_is_to_roll()
    assert milliseconds(seat(game, CY)["replaceable_at"]) == NOON + DAY * 1000

    game.wait(DAY - 1)
    assert "has until" in not_replaced(game, ANN, CY).detail
    assert "replace_seat" not in offered(game, ANN)

    game.wait(1)
    assert "replace_seat" in offered(game, ANN)
    assert "not waiting for them" in not_replaced(game, ANN, BOB).detail


def test_a_seat_that_talks_is_present_and_a_pause_is_not_counted():
    game = cy_is_to_roll(absence_seconds=100)
    game.wait(90)
    post(game, CY, "chat", text="Thinking")
    game.wait(90)
    post(game, ANN, "pause")
    game.wait(1000)
    post(game, ANN, "vote", approve=False)

    not_replaced(game, ANN, CY)
    game.wait(10)
    replace_seat(game, ANN, CY, "bot")


def test_a_seat_that_is_thinking_on_its_time_bank_is_present():
    game = cy_is_to_roll(turn_seconds=120, time_bank_seconds=600)
    game.wait(500)
    post(game, BOB, "chat", text="Still there?")
    game.wait(219)

    not_replaced(game, ANN, CY)


def test_the_others_seat_a_bot_by_a_vote_that_does_not_pause_play():
    game = cy_is_gone()

    replace_seat(game, ANN, CY, "bot")
    assert (game.status, game.view()["vote"]["with"]) == ("playing", "bot")
    assert [each[:2] for each in asked(game.reload())] == [(CY, "roll"), (BOB, "vote")]

    post(game, BOB, "vote", approve=True)
    assert (seat(game, CY)["bot"], game.table.bot_prompt().prompt.seat) == ("standard", CY)
    assert audit(game.export()).verdict == "valid"
    assert flags(audited(game)) >= {("absent", CY), ("replaced", CY)}


def test_the_bots_moves_do_not_bring_its_owner_back_but_the_owner_can_take_the_seat():
    game = cy_is_gone()
    replace_seat(game, ANN, CY, "bot")
    post(game, BOB, "vote", approve=True)

    game.step("standard")
    assert seat(game, CY)["absent"]

    assert kinds(post(game, CY, "hand_to_bot", bot=None)) == ["seat_handed", "seat_returned"]
    not_replaced(game, ANN, CY)
    audited(game)


def test_a_seat_forfeits_as_if_it_had_resigned_and_may_dispute_that():
    game = cy_is_gone()
    replace_seat(game, ANN, CY, "forfeit")

    forfeit = post(game, BOB, "vote", approve=True)
    assert (state(game)["players"][CY]["bankrupt"], asked(game)[0][:2]) == (True, (ANN, "roll"))

    post(game, CY, "dispute", record=forfeit.seq, reason="I was in hospital")
    assert voters(game) == [ANN, BOB]
    audited(game)


def test_a_seat_that_forfeits_in_the_middle_of_a_move_is_not_replaced_again():
    game = monopoly(dice=[1, 2])
    post(game, ANN, "roll")
    post(game, ANN, "decline")
    game.wait(DAY)
    replace_seat(game, ANN, BOB, "forfeit")
    post(game, CY, "vote", approve=True)

    assert "already leaving" in not_replaced(game, ANN, BOB, "forfeit").detail


def test_a_guest_takes_over_the_seat_as_it_stands():
    game = cy_is_gone()
    replace_seat(game, ANN, CY, "invite")
    post(game, BOB, "vote", approve=True)

    game.join(CY, "Di")

    assert seat(game, CY).items() >= {"name": "Di", "creator": False}.items()
    take_turn(game, CY)
    assert audited(game).players == ["Ann", "Bob", "Di"]


def test_the_moves_made_before_a_guest_came_are_not_told_as_the_guests():
    game = monopoly(seats=2, dice=QUIET_ROLLS)
    roll = post(game, ANN, "roll").seq
    owner = seat(game, ANN)["name"]
    for guest in ("Di", "Ed"):
        game.wait(DAY)
        replace_seat(game, BOB, ANN, "invite")
        game.join(ANN, guest)
    post(game, ANN, "end_turn")
    post(game, ANN, "undo", to=roll - 1)

    told = [event["text"] for record in game.reload().records() for event in record["events"]]
    rolled, export = f"{owner} (seat 0) rolls 4 and 6.", read_export(game.export())
    assert rolled in told
    assert "The others open the seat of Di (seat 0) to a guest." in told
    assert "Ed takes over the seat of Di, who is absent." in told
    assert rolled in game.view(BOB)["prompts"][0]["text"]
    assert finding(game.table, roll).steps[0].text == rolled
    assert rolled in "\n".join(narration.story(export, narration.records_of(export)))


def test_an_owner_who_is_back_before_the_guest_keeps_the_seat():
    game = cy_is_gone()
    replace_seat(game, ANN, CY, "invite")
    post(game, BOB, "vote", approve=True)

    post(game, CY, "roll")

    with pytest.raises(Exception, match="taken"):
        game.join(CY, "Di")


@pytest.mark.parametrize(
    ("type", "fields"), [("roll", {}), ("chat", {"text": "Here!"}), ("raise_hand", {"when": "never"})]
)
def test_the_request_lapses_if_the_seat_acts_first(type, fields):
    game = cy_is_gone()
    replace_seat(game, ANN, CY, "forfeit")

    assert "replacement_failed" in kinds(post(game, CY, type, **fields))
    assert turned_away(game, BOB, "vote", approve=True).code == "not_asked"
    audited(game)


def test_requests_that_fail_are_limited_as_undos_are():
    game = cy_is_gone(undo_limit=2)
    replace_seat(game, ANN, CY, "bot")
    assert not_replaced(game, BOB, CY).code == "vote_open"
    post(game, BOB, "vote", approve=False)
    replace_seat(game, ANN, CY, "bot")
    post(game, ANN, "vote", approve=False)

    assert not_replaced(game, ANN, CY).code == "limit_reached"


def test_a_stand_in_does_not_vote_on_a_seat():
    game = cy_keeps_timing_out()
    post(game, BOB, "hand_to_bot")

    replace_seat(game, ANN, CY, "forfeit")
    assert (voters(game), game.table.bot_prompt()) == ([BOB], None)

    assert kinds(game.wait(10)[0]) == ["replacement_failed"]
    audited(game)


def test_three_timeouts_in_a_row_mark_a_seat_absent_until_it_acts():
    game = cy_keeps_timing_out()
    assert seat(game, CY)["absent"]

    post(game, CY, "end_turn")

    assert "absent" not in seat(game, CY)
    assert ("absent", CY) in flags(audited(game))


def test_a_seat_that_wins_without_ever_acting_is_flagged():
    game = sit(
        "monopoly", 2, version=2, max_rounds=5, closing_seconds=0, scenario={"players": [{"cash": 9000}]}
    )
    while game.status != "finished":
        if own := [each for each in game.view(BOB)["prompts"] if each["seat"] == BOB]:
            game.send(BOB, **own[0]["default"])
        else:
            game.wait(30)

    report = audited(game)
    assert (report.winners, flags(report)) == ([ANN], {("absent", ANN)})


def test_ignoring_offers_does_not_make_a_seat_absent():
    game = monopoly(seats=2, turn_seconds=100, answer_seconds=5)
    for _ in range(6):
        post(game, ANN, "offer_trade", transfers=[{"from": BOB, "to": ANN, "cash": 1}])
        game.wait(5)

    not_replaced(game, ANN, BOB, "forfeit")


def test_letting_others_draw_does_not_make_a_seat_absent():
    game = sit("sorry-democrat", 4, version=2, turn_seconds=10, absence_seconds=5)
    game.wait(60)

    not_replaced(game, BOB, ANN)


def test_absent_seats_do_not_vote():
    game = monopoly(dice=QUIET_ROLLS, turn_seconds=20, answer_seconds=10)
    for _ in range(2):
        take_turn(game, ANN)
        game.wait(80)

    assert "seat_replaced" in kinds(replace_seat(game, ANN, CY, "bot"))


def test_with_clocks_off_a_second_seat_that_is_gone_cannot_block_the_vote_for_ever():
    game = cy_is_gone()
    replace_seat(game, ANN, CY, "bot")

    game.wait(DAY - 1)
    assert voters(game) == [BOB]
    game.wait(1)

    assert seat(game, CY)["bot"] == "standard"
    audited(game)


def test_a_pausing_vote_sets_the_request_aside():
    game = cy_is_gone()
    replace_seat(game, ANN, CY, "bot")

    post(game, BOB, "pause")
    assert (game.view()["vote"]["kind"], voters(game)) == ("pause", [ANN, CY])
    post(game, ANN, "vote", approve=False)

    assert (game.view()["vote"]["kind"], voters(game)) == ("replace", [BOB])


def test_version_1_has_no_such_request():
    game = cy_is_gone(version=1)

    assert "replace_seat" not in offered(game, ANN)
    assert "replaceable_at" not in seat(game, CY)


def waiting_room(ruleset="monopoly", seats=3):
    return sit(ruleset, [{"name": "Ann"}, {"name": "Bob"}, *[{}] * (seats - 2)], version=2)


def test_those_seated_can_give_an_empty_seat_to_a_bot():
    game = waiting_room()

    replace_seat(game, ANN, CY, "bot")
    post(game, BOB, "vote", approve=True)

    assert (game.status, seat(game, CY)["bot"]) == ("playing", "standard")
    audited(game.play(10))


@pytest.mark.parametrize("ruleset", ["monopoly", "powers-monopoly"])
def test_those_seated_can_start_without_an_empty_seat(ruleset):
    game = waiting_room(ruleset)

    replace_seat(game, ANN, CY, "forfeit")
    post(game, BOB, "vote", approve=True)

    assert [player["bankrupt"] for player in state(game.play(6))["players"]] == [False, False, True]
    audited(game)


def test_a_waiting_room_starts_though_its_host_has_wandered_off():
    game = waiting_room()
    replace_seat(game, BOB, CY, "bot")

    game.wait(300)

    assert game.status == "playing"
    audited(game)


def test_a_guest_who_comes_during_the_vote_gets_the_seat():
    game = waiting_room(seats=4)
    replace_seat(game, BOB, CY, "bot")

    game.join(CY, "Cy")

    assert (voters(game), seat(game, CY)["bot"]) == ([], None)


def test_a_game_does_not_start_with_fewer_than_it_needs():
    assert (
        "needs 2"
        in not_replaced(sit("monopoly", [{"name": "Ann"}, {}], version=2), ANN, BOB, "forfeit").detail
    )
    assert "Nobody can leave" in not_replaced(waiting_room("sorry-democrat", 4), ANN, DI, "forfeit").detail
