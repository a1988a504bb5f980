import pytest

from domain.table.labels import labels
from tests.table.harness import sit
from tests.table.shorthand import ANN, BOB, audited


@pytest.mark.parametrize(
    ("name", "label"),
    [
        ("Ann", "Ann (2)"),
        ("Ann ", "Ann (2)"),
        ("ANN", "ANN (2)"),
        ("\u00a0A\u200ann", "A nn (2)"),
        ("An\u200bn\u2060", "Ann (2)"),
        ("Ann\u200d", "Ann\u200d (2)"),
        ("\uff21nn", "\uff21nn (2)"),
        ("\u0410nn", "\u0410nn (2)"),
        ("Anna", "Anna"),
        ("the Bank", "the Bank (2)"),
        ("The  bank\u3164", "The bank (2)"),
        ("Nobody", "Nobody (2)"),
        ("\u200b", "Seat 1"),
        ("\u3164\u2800", "Seat 1"),
        ("\u0301\ufe0f", "Seat 1"),
        ("\U0001f469\u200d\U0001f680", "\U0001f469\u200d\U0001f680"),
    ],
)
def test_a_guest_beside_ann_gets_a_label_that_is_visible_and_their_own(name, label):
    assert labels(("Ann", name)) == ("Ann", label)


def test_case_and_the_encoding_of_an_accent_do_not_make_another_name():
    assert labels(("Zo\u00eb", "Zoe\u0308", "Zoe")) == ("Zo\u00eb", "Zo\u00eb (2)", "Zoe")
    assert labels(("Вера", "ВЕРА")) == ("Вера", "ВЕРА (2)")  # noqa: RUF001


def test_a_name_cannot_take_the_label_that_another_seat_is_given():
    assert labels(("Ann", "Ann", "Ann (2)", "Ann")) == ("Ann", "Ann (3)", "Ann (2)", "Ann (4)")
    assert labels((None, "Seat 0")) == ("Seat 0", "Seat 0 (2)")


@pytest.mark.parametrize("version", [1, 2])
def test_sentences_use_the_labels_while_the_log_keeps_the_names(version):
    seats = [{"name": "Ann"}, {"name": "Ann "}, {"name": "the Bank"}]
    scenario = {"first": ANN, "dice": [1, 2], "properties": [{"square": 3, "owner": BOB}]}
    game = sit("monopoly", seats, scenario=scenario, version=version)

    game.send(ANN, "roll")

    shown = [(seat["name"], seat["label"]) for seat in game.view()["seats"]]
    assert shown == [("Ann", "Ann"), ("Ann ", "Ann (2)"), ("the Bank", "the Bank (2)")]
    sentences = [event["text"] for record in game.records() for event in record["events"]]
    assert any(each.startswith("Ann pays Ann (2) $4") for each in sentences)
    audited(game)
    assert b"(2)" not in game.export()


def test_a_seat_is_left_under_the_name_that_took_it():
    game = sit("monopoly", [{"name": "Ann"}, {}, {}])
    game.join(BOB, "ann ")

    assert game.send(BOB, "leave").events[0].name == "ann "
