"""How version 2 changes negator, seeker, waiter and skipper. Each case is played under both versions."""

import pytest

from tests.monopoly.table import BALTIC, BOARDWALK, PARK_PLACE, player, refused, table


def prisoner(version=2, **ann):
    return table(version=version, ann=player(in_jail=True, **ann), bob=player(powers=["negator"]))


def test_a_prisoner_whose_staying_is_negated_pays_bail_and_has_an_ordinary_turn():
    game = prisoner()

    game.ann.send("roll")
    game.bob.use("negator")

    assert (game.ann.in_jail, game.ann.cash, game.asked) == (False, 1450, {"Ann": "roll"})


def test_with_both_the_cash_and_a_card_the_prisoner_chooses():
    game = prisoner(jail_cards=["ch_jail_free"])
    game.ann.send("roll")
    game.bob.use("negator")

    game.ann.send("use_jail_card")

    assert (game.ann.in_jail, game.ann.cash, game.ann.jail_cards) == (False, 1500, [])


@pytest.mark.parametrize(("version", "cash"), [(1, 1500), (2, 49)])
def test_staying_in_jail_is_otherwise_out_of_reach(version, cash):
    game = prisoner(version, cash=cash)

    game.ann.roll(1, 2)

    assert (game.ann.in_jail, game.asked) == (True, {"Ann": "end_turn"})


def auction(version, bobs_cash=1500):
    game = table(version=version, ann=player(at=36, cash=300, powers=["negator"]), bob=player(cash=bobs_cash))
    game.ann.roll(1, 2)
    game.ann.decline()
    game.bob.bid(10)
    game.ann.pass_()
    game.ann.bid(200)
    return game


def test_a_bidder_whose_dropping_out_is_negated_bids_the_minimum():
    game = auction(2)

    game.bob.pass_()
    game.ann.use("negator")
    game.ann.pass_()

    assert (game.bob.deeds, game.bob.cash) == ([BOARDWALK], 1500 - 201)


def test_dropping_out_stands_in_version_1():
    game = auction(1)

    game.bob.pass_()

    assert (game.ann.deeds, game.ann.cash) == ([BOARDWALK], 100)


def test_a_bidder_who_cannot_pay_the_minimum_is_not_made_to_bid():
    game = auction(2, bobs_cash=200)
    if game.bob.asked:
        game.bob.pass_()

    assert (game.ann.deeds, game.ann.power("negator")["ready"]) == ([BOARDWALK], True)


def test_a_refusal_to_trade_is_never_negated():
    game = table(version=2, ann=player(powers=["negator"]), bob=player(owns=[BOARDWALK]))
    game.ann.offer({"from": 1, "to": 0, "squares": [BOARDWALK]})

    game.bob.refuse()

    assert (game.asked, game.bob.deeds) == ({"Ann": "roll"}, [BOARDWALK])


WILL_BID = {"form": "will_bid", "square": BOARDWALK, "amount": 100}


def seeker_on_boardwalk(version):
    game = table(version=version, ann=player(at=36, powers=["seeker"]), bob=player())
    game.ann.roll(1, 2)
    return game


def test_the_seeker_asks_while_deciding_on_a_purchase():
    game = seeker_on_boardwalk(2)

    game.ann.use("seeker", seat=1, question=WILL_BID)
    game.bob.use("seeker", choice="no")
    game.ann.decline()

    with refused("promised not to bid at least"):
        game.bob.bid(100)
    with refused("between moves"):
        seeker_on_boardwalk(1).ann.use("seeker", seat=1, question=WILL_BID)


def test_the_seeker_does_not_ask_in_the_middle_of_another_players_move():
    game = table(version=2, ann=player(at=36), bob=player(powers=["seeker"]))
    game.ann.roll(1, 2)

    with refused("turn of yours"):
        game.bob.use("seeker", seat=0, question=WILL_BID)


def test_the_seeker_does_not_ask_while_a_zap_is_open():
    game = table(version=2, ann=player(at=35, powers=["seeker", "depositor"]), bob=player(zaps=1))
    game.ann.roll(1, 2)

    with refused("turn of yours"):
        game.ann.use("seeker", seat=1, question=WILL_BID)


def promised(answer, version=2, at=36, **question):
    game = table(version=version, ann=player(powers=["seeker"]), bob=player(at=at))
    game.ann.use("seeker", seat=1, question={"form": "will_any", "do": "buy", **question})
    game.bob.use("seeker", choice=answer)
    game.pass_turns_until(game.bob)
    game.bob.roll(1, 2)
    return game


def test_a_promise_to_buy_any_property_is_kept_at_the_first_chance():
    assert promised("yes").bob.deeds == [BOARDWALK]
    assert promised("yes", at=0).bob.deeds == [BALTIC]


def test_a_promise_about_a_set_of_squares_binds_only_there():
    assert promised("no", squares=[PARK_PLACE, BOARDWALK]).asked == {"Ann": "auction"}
    assert promised("no", squares=[PARK_PLACE, BOARDWALK], at=0).asked == {"Bob": "purchase"}


@pytest.mark.parametrize("question", [{}, {"squares": [PARK_PLACE, BOARDWALK]}])
def test_an_intention_names_one_square_in_version_1(question):
    with refused("one `square`"):
        promised("yes", version=1, **question)


def test_a_promise_to_bid_for_any_property_is_kept_with_the_sum_named():
    game = promised("yes", do="bid", amount=120)
    game.bob.decline()
    game.ann.pass_()

    game.time_out()

    assert (game.bob.deeds, game.bob.cash) == ([BOARDWALK], 1500 - 120)


def test_a_promise_not_to_mortgage_any_property_covers_them_all():
    game = promised("no", do="mortgage")
    game.bob.buy()

    with refused("not to mortgage any property"):
        game.bob.mortgage(BOARDWALK)


def test_an_intention_names_only_properties():
    with refused("not a property"):
        promised("yes", squares=[BALTIC, 4])


def holding(card, version=2):
    game = table(version=version, ann=player(at=4, powers=["waiter"]), bob=player(in_jail=True))
    game.ann.roll(1, 2)
    game.ann.draw(card)
    game.ann.use("waiter")
    return game


def test_the_waiter_plays_a_card_that_does_not_move_the_token_on_a_prisoner():
    game = holding("ch_poor_tax")

    game.ann.use("waiter", seat=1)

    assert (game.bob.cash, game.bob.in_jail) == (1500 - 15, True)


@pytest.mark.parametrize(("card", "version"), [("ch_poor_tax", 1), ("ch_boardwalk", 2), ("ch_jail", 2)])
def test_a_prisoner_is_otherwise_out_of_the_waiters_reach(card, version):
    game = holding(card, version)

    with refused("Jail"):
        game.ann.use("waiter", seat=1)


@pytest.mark.parametrize("card", ["ch_poor_tax", "ch_boardwalk"])
def test_a_forced_play_is_asked_about_whatever_the_card_so_that_it_stays_secret(card):
    game = table(version=2, ann=player(at=18, powers=["waiter"], owns=[26]), bob=player(in_jail=True))
    game.ann.roll(2, 2)
    game.ann.draw(card)
    game.ann.use("waiter")
    game.ann.roll(2, 2)

    game.ann.roll(4, 6)

    assert game.ann.asked == "waiter"


@pytest.mark.parametrize(("version", "asked"), [(1, "end_turn"), (2, "roll")])
def test_a_skipper_who_rolls_doubles_exactly_onto_go_rolls_again(version, asked):
    game = table(version=version, ann=player(at=36, powers=["skipper"]), bob=player())

    game.ann.roll(2, 2)

    assert (game.ann.position, game.ann.cash, game.ann.asked) == (0, 1700, asked)
    assert game.ann.power("skipper")["due"]
