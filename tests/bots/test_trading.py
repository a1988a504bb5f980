import pytest

from tests.bots.seats import choice, move
from tests.monopoly.table import NEW_YORK, classic, gives, mortgaged, player, table

ST_JAMES, TENNESSEE, READING = 16, 18, 5
DEEDS = (31, 34, 39)
INTEREST = 15 + 16 + 20


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(
    ("cash", "answer"), [(300, "refuse"), (300 + INTEREST - 1, "refuse"), (300 + INTEREST, "accept")]
)
def test_it_takes_mortgaged_deeds_only_with_the_cash_for_their_interest(version, cash, answer):
    game = classic(version=version, ann=player(owns=mortgaged(*DEEDS)), bob=player(cash=cash))

    game.ann.offer(gives(game.ann, game.bob, squares=DEEDS), gives(game.bob, game.ann, cash=300))

    assert move(game.bob) == {"type": answer}
    assert not game.events("debt_owed")


def test_it_refuses_a_gift_that_would_bankrupt_it():
    game = classic(ann=player(owns=mortgaged(*DEEDS)), bob=player(cash=INTEREST - 1))

    game.ann.offer(gives(game.ann, game.bob, squares=DEEDS))

    assert choice(game.bob) == {"type": "refuse"}


def test_it_counts_a_trade_that_it_has_agreed_to_and_that_still_waits_for_somebody():
    game = classic(ann=player(owns=mortgaged(*DEEDS)), bob=player(cash=40), cat=player())
    game.ann.offer(gives(game.ann, game.bob, squares=[31, 34]), gives(game.cat, game.ann, cash=1))
    assert move(game.bob) == {"type": "accept"}

    game.ann.offer(gives(game.ann, game.bob, squares=[39]))

    assert choice(game.bob) == {"type": "refuse"}


def test_it_does_not_run_up_a_tally_that_its_next_salary_cannot_meet():
    game = table(ann=player(owns=[37, 39]), bob=player(cash=50, powers=["visa"]))

    game.ann.offer(gives(game.ann, game.bob, squares=[37, 39]), gives(game.bob, game.ann, cash=300))

    assert choice(game.bob) == {"type": "refuse"}


def test_it_waits_longer_after_each_refusal_before_it_asks_again():
    game = classic(version=2, ann=player(owns=[NEW_YORK]), bob=player(owns=[ST_JAMES, TENNESSEE]))
    asked_in = []
    for round in range(1, 41):
        for seat in (game.ann, game.bob):
            if seat.in_jail:
                seat.send("pay_bail")
            seat.roll(4, 6)  # Round and round the corners, by way of Jail.
            if seat is game.bob and seat.asked == "end_turn" and choice(seat)["type"] == "offer_trade":
                move(seat)
                game.ann.refuse()
                asked_in.append(round)
            if seat.asked == "end_turn":
                seat.end_turn()

    assert asked_in == [1, 11, 31]


def declined(square, options=None, **players):
    game = classic(options, 2, **players)
    game.ann.roll(1, 2)
    game.ann.decline()
    assert game.state.auction.square == square
    return game


def test_it_mortgages_to_bid_for_the_deed_that_completes_its_group():
    game = declined(NEW_YORK, ann=player(at=16), bob=player(cash=0, owns=[READING, ST_JAMES, TENNESSEE]))

    assert move(game.bob)["type"] == "mortgage"
    assert move(game.bob)["type"] == "bid"


def test_its_one_sealed_bid_is_a_serious_one_that_it_can_pay():
    bob = player(cash=300, owns=[ST_JAMES, TENNESSEE])
    game = declined(NEW_YORK, {"auction": "sealed"}, ann=player(at=16), bob=bob)

    assert move(game.bob) == {"type": "bid", "amount": 300 * 2 // 3}
