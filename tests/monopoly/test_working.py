"""Every sum shows how its base was reached. Version 1 shows only what powers did."""

import pytest

from tests.monopoly.table import BALTIC, DARK_BLUE, PURPLE, built, classic, player, table
from tests.table.harness import sit


@pytest.mark.parametrize(
    ("start", "owns", "paid", "working"),
    [
        (0, [BALTIC], "$4 in rent on Baltic Avenue", "$4 for the bare street"),
        (0, PURPLE, "$8 in rent on Baltic Avenue", "$4 for the bare street, doubled for the whole group"),
        (36, built(DARK_BLUE, 3), "$1,400 in rent on Boardwalk", "$1,400 with 3 houses"),
        (36, built(DARK_BLUE, 5), "$2,000 in rent on Boardwalk", "$2,000 with a hotel"),
        (2, [5, 15, 25], "$100 in rent on Reading Railroad", "$100 with 3 railroads"),
        (9, [12], "$12 in rent on Electric Company", "a throw of 3, times 4 with one utility"),
        (9, [12, 28], "$30 in rent on Electric Company", "a throw of 3, times 10 with both utilities"),
    ],
)
def test_an_ordinary_rent_shows_its_working(start, owns, paid, working):
    games = [
        classic(version=version, ann=player(at=start, cash=2000), bob=player(owns=owns)) for version in (1, 2)
    ]

    for game in games:
        game.ann.roll(1, 2)

    assert [game.story[-1] for game in games] == [
        f"Ann pays Bob {paid}.",
        f"Ann pays Bob {paid} ({working}).",
    ]


@pytest.mark.parametrize(
    ("card", "ending"),
    [
        (
            "ch_railroad_1",
            "$100 in rent on Pennsylvania Railroad ($50 with 2 railroads, times 2 for the card).",
        ),
        ("ch_utility", "$110 in rent on Electric Company (a throw of 11, times 10 for the card)."),
        ("ch_repairs", "$200 for the card ($100 for 4 houses, $100 for 1 hotel)."),
    ],
)
def test_a_cards_sum_shows_its_working(card, ending):
    game = classic(version=2, ann=player(owns=built(1, 4) + built(3, 5)), bob=player(owns=[5, 15, 12]))
    game.ann.roll(3, 4)
    game.coming("dice", 5, 6)

    game.ann.draw(card)

    assert game.story[-1].endswith(ending)


def test_income_tax_shows_the_worth_that_it_is_a_share_of():
    game = classic(version=2, ann=player(at=1, cash=1001, owns=[BALTIC]), bob=player())
    game.ann.roll(1, 2)

    game.ann.time_out()

    assert game.story[-1].endswith("$107 in tax on Income Tax (a worth of $1,061, taxed at 10%).")


def test_a_powers_step_follows_on_from_the_base():
    game = table(version=2, ann=player(), bob=player(owns=[*PURPLE, 39], powers=["clone"]))
    game.ann.roll(1, 2)

    game.bob.use("clone", square=39)

    steps = game.events("paid")[-1]["steps"]
    assert [(step["before"], step["after"]) for step in steps] == [(0, 4), (4, 8), (8, 50)]


def test_the_finding_on_a_disputed_rent_has_the_working():
    scenario = {"first": 0, "dice": [1, 2], "properties": [{"square": each, "owner": 1} for each in PURPLE]}
    game = sit("monopoly", version=2, scenario=scenario)
    rent = game.send(0, "roll")

    game.send(0, "dispute", record=rent.seq, reason="Why $8?")

    assert "doubled for the whole group" in game.view(0)["finding"]["steps"][-1]["text"]
