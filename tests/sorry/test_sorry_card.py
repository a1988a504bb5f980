"""S13."""

from tests.sorry.positions import HOME, START, Card, after

OTHERS_OUT = {"yellow": [59, 60, 61, 0], "green": [59, 60, 61, 0]}


def test_the_neediest_pawn_in_start_takes_the_first_lead_pawn_ahead_of_its_exit():
    assert after("sorry", red=[], blue=[10, 48, HOME]) == {"red": [3], "blue": [10, START, HOME]}


def test_the_exit_itself_comes_first():
    assert after("sorry", red=[], blue=[48, 45, HOME]) == {"red": [0], "blue": [48, START, HOME]}


def test_the_square_behind_the_exit_comes_last():
    assert after("sorry", red=[], blue=[44, 43, HOME]) == {"red": [58], "blue": [44, START, HOME]}
    assert after("sorry", red=[], blue=[44, HOME]) == {"red": [-1], "blue": [START, HOME]}


def test_pawns_outside_the_lead_and_pawns_in_safety_are_walked_past():
    assert after("sorry", red=[], blue=[1], yellow=[60, 10]) == {"red": [40], "yellow": [60, START]}


def test_any_leaders_pawn_will_do():
    position = {"red": [], "blue": [HOME, HOME], "yellow": [1, 63, HOME]}

    assert after("sorry", **position) == {"red": [31], "yellow": [START, 63, HOME]}


def test_a_needier_player_with_no_pawn_in_start_does_not_play_it():
    position = {"red": [1, 2, 3, 4], "blue": [40], "yellow": [1, HOME]}

    assert after("sorry", **position) == {"blue": [40, 16], "yellow": [START, HOME]}


def test_it_is_forfeited_if_only_the_lead_has_a_pawn_in_start():
    played = Card("sorry", red=[1, 2, 3, 4], blue=[58, HOME, HOME], **OTHERS_OUT)

    assert played.changed == {}
    assert played.reasons("seat_passed_over") == ["in_the_lead"]


def test_nobody_tied_in_the_lead_plays_it_on_another_leader():
    assert after("sorry", red=[58, HOME, HOME], blue=[58, HOME, HOME], **OTHERS_OUT) == {}


def test_the_pawn_rides_the_slide_that_follows():
    assert after("sorry", red=[], blue=[5, HOME]) == {"red": [24], "blue": [START, HOME]}


def test_if_that_slide_would_hit_a_second_pawn_it_goes_on_to_the_next_lead_pawn():
    played = Card("sorry", red=[], blue=[5, 7, HOME])

    assert played.changed == {"red": [22], "blue": [5, START, HOME]}
    assert played.reasons() == ["hits_several"]


def test_with_no_target_the_next_in_need_order_tries():
    # Red would slide into its own pawn. The slide is yellow's, so yellow would not.
    played = Card("sorry", red=[37], yellow=[50], blue=[20, HOME])

    assert played.changed == {"yellow": [50, 5], "blue": [START, HOME]}
    assert played.reasons("seat_passed_over") == ["no_target"]


def test_in_version_2_a_player_merely_tied_with_the_first_in_the_lead_plays_it():
    """Yellow and green have 40, and yellow's better pawn puts it first. Its 40 is green's 25."""
    position = {"red": [1, 2, 3, 4], "blue": [1, 2, 3, 5], "yellow": [40], "green": [10, 30]}

    assert after("sorry", version=2, **position) == {"yellow": [START], "green": [10, 30, 25]}
    assert after("sorry", version=1, **position) == {}


def test_in_version_2_the_first_in_the_lead_still_forfeits_it():
    position = {"red": [1, 2, 3, 4], "blue": [1, 2, 3, 5], "yellow": [40], "green": [5, 9, 11, 15]}

    played = Card("sorry", version=2, **position)

    assert played.changed == {}
    assert played.reasons("seat_passed_over") == ["first_in_the_lead"]
