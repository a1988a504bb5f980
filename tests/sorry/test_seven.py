"""S10."""

import pytest

from tests.sorry.positions import HOME, START, Card, after


@pytest.mark.parametrize(
    ("scores", "shares"),
    [
        ((10, 12, 13, 40), [4, 2, 1, 0]),
        ((10, 12, 30, 40), [5, 2, 0, 0]),
        ((1, 8, 30, 40), [7, 0, 0, 0]),
        ((40, 13, 12, 10), [0, 1, 2, 4]),
        ((1, 2, 2, 2), [4, 1, 1, 1]),
    ],
)
def test_shares_level_the_scores_from_the_bottom_and_the_neediest_gets_what_is_left(scores, shares):
    red, blue, yellow, green = ([score] for score in scores)

    assert Card(7, red=red, blue=blue, yellow=yellow, green=green).event("seven_shared")["shares"] == shares


def test_each_sharer_moves_one_pawn_by_their_share():
    assert after(7, red=[4, 6], blue=[3, 9], yellow=[13], green=[40]) == {
        "red": [8, 6],
        "blue": [5, 9],
        "yellow": [14],
    }


def test_only_players_with_a_pawn_under_way_take_part():
    assert after(7, red=[], blue=[1]) == {"blue": [8]}
    assert after(7, red=[HOME], blue=[1, HOME]) == {"blue": [8, HOME]}


def test_shares_are_worked_out_before_a_slide_changes_the_scores():
    assert after(7, red=[8], blue=[10], yellow=[1, 9, 2]) == {"red": [13], "blue": [15]}


def test_the_others_move_in_need_order_and_the_neediest_last():
    played = Card(7, green=[1], yellow=[3], red=[4])

    assert [event["move"]["seat"] for event in played.events if event["type"] == "pawn_moved"] == [2, 0, 3]


def test_a_sharer_attacks_if_they_can():
    position = {"red": [13], "blue": [1, 14], "yellow": [1, HOME]}

    assert after(7, **position) == {"red": [18], "blue": [1, 16], "yellow": [START, HOME]}


def test_a_share_that_cannot_be_moved_goes_to_the_neediest():
    played = Card(7, red=[29, 32], blue=[63], green=[HOME, HOME])

    assert played.event("seven_shared")["shares"] == [5, 2, 0, 0]
    assert played.changed == {"red": [36, 32]}
    assert played.reasons("seat_passed_over") == ["share_unmoved"]


def test_the_neediest_moves_the_largest_legal_number_up_to_their_total():
    assert after(7, red=[60]) == {"red": [HOME]}
    assert after(7, red=[9], blue=[1, 58]) == {"red": [15]}


def test_in_version_2_the_neediest_moves_first_and_so_gets_the_hit():
    """Shares are 4 and 3. Yellow's 55 is 25 to red and 10 to blue, so whoever moves first hits it."""
    position = {"red": [21], "blue": [7, 15], "yellow": [55, HOME, HOME], "green": [41]}
    hit = [START, HOME, HOME]

    assert after(7, version=2, **position) == {"red": [25], "blue": [7, 18], "yellow": hit}
    assert after(7, version=1, **position) == {"red": [24], "blue": [10, 15], "yellow": hit}


def test_in_version_2_the_others_follow_in_need_order():
    played = Card(7, version=2, green=[1], yellow=[3], red=[4])

    assert [event["move"]["seat"] for event in played.events if event["type"] == "pawn_moved"] == [3, 2, 0]


def test_in_version_2_an_unmoved_share_goes_to_the_pawn_that_has_moved():
    """Red's 29 goes 5 to 34, past its 32, and then blue's 2 as well."""
    played = Card(7, version=2, red=[29, 32], blue=[63], green=[HOME, HOME])

    moves = [event["move"] for event in played.events if event["type"] == "pawn_moved"]
    assert [(move["origin"], move["end"]) for move in moves] == [(29, 34), (34, 36)]


def test_in_version_2_the_neediest_gets_back_what_they_could_not_move_at_first():
    """Red's share is 4, but blue's 2 is red's 17. Once blue has moved its 3, red goes the last square."""
    position = {"red": [13], "blue": [2, 12], "yellow": [63, HOME]}

    assert after(7, version=2, **position) == {"red": [17], "blue": [5, 12]}
    assert after(7, version=2, red=[60]) == {"red": [HOME]}


def test_in_version_2_a_neediest_who_could_not_move_at_first_moves_last():
    """Shares are 4 and 3. Blue fills red's 16 to 18, and 19 is not red's to hit either, until blue's 2 goes to 5."""
    position = {"red": [15], "blue": [1, 2, 3, 10], "yellow": [49]}

    played = Card(7, version=2, **position)

    assert played.event("seven_shared")["shares"] == [4, 3, 0, 0]
    assert played.changed == {"red": [17], "blue": [1, 5, 3, 10]}
