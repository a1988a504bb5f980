"""Powers at version 2's auctions. Ann declines Boardwalk, so the bidding order is Bob, Cat, Ann."""

from tests.monopoly.table import BOARDWALK, PARK_PLACE, player, table

SEALED = {"auction": "sealed"}


def auction(options=None, ann=(), **players):
    game = table(options, 2, **{"ann": player(at=36, powers=ann), "bob": player(), "cat": player()} | players)
    game.ann.roll(1, 2)
    game.ann.decline()
    return game


def leading(game):
    return game.seats[game.state.auction.leader], game.state.auction.bid


def cat_meets_bobs_ceiling_before_a_negator(**bid):
    game = auction(ann=["negator"])
    game.bob.send("bid", amount=1, up_to=300)
    game.ann.pass_()
    game.cat.send("bid", **bid)
    return game


def test_the_negator_is_asked_once_about_the_bid_that_results():
    game = cat_meets_bobs_ceiling_before_a_negator(amount=2, up_to=150)
    assert game.ann.prompt.text() == "Negate Bob's decision to bid for Boardwalk ($151)?"

    game.ann.pass_()

    assert (leading(game), game.asked) == ((game.bob, 151), {"Ann": "auction"})


def test_when_an_automatic_raise_is_negated_the_bid_that_it_answered_leads():
    game = cat_meets_bobs_ceiling_before_a_negator(amount=20, up_to=150)

    game.ann.use("negator")

    assert leading(game) == (game.cat, 20)
    assert (game.state.auction.bidders, game.state.auction.secret_bids) == ([2, 0], [])


def test_a_ceiling_that_a_negated_bid_has_given_away_is_spent():
    game = cat_meets_bobs_ceiling_before_a_negator(amount=2, up_to=400)
    assert game.ann.prompt.facts["amount"] == 301
    game.ann.use("negator")
    assert leading(game) == (game.bob, 1)

    game.ann.bid(2)

    assert (leading(game), game.asked) == ((game.ann, 2), {"Bob": "auction"})


def test_powers_act_on_sealed_bids_once_they_are_shown():
    game = auction(SEALED, ann=["negator"])
    game.bob.bid(300)
    game.cat.bid(200)
    assert game.asked == {"Ann": "auction"}

    game.ann.pass_()
    assert game.story[-1] == "The sealed bids are opened: $300 from Bob and $200 from Cat."
    game.ann.use("negator")

    assert (game.owner(BOARDWALK), game.cat.cash, game.bob.cash) == (game.cat, 1300, 1500)


def test_the_negator_can_make_a_sealed_pass_a_bid_of_1_if_no_bid_stands():
    game = auction(SEALED, ann=["negator"])
    for seat in (game.bob, game.cat, game.ann):
        seat.pass_()

    game.ann.use("negator")

    assert (game.owner(BOARDWALK), game.bob.cash) == (game.bob, 1499)


def test_a_proxys_ceiling_reaches_300_beyond_their_cash():
    game = auction(bob=player(cash=100, powers=["proxy"]))
    game.bob.send("bid", amount=1, up_to=1000)

    game.cat.send("bid", amount=2, up_to=1000)

    assert leading(game) == (game.cat, 401)


def promised(answer, options=None):
    game = table(options, 2, ann=player(at=36, powers=["seeker"]), bob=player(), cat=player())
    game.ann.use("seeker", seat=1, question={"form": "will_bid", "square": BOARDWALK, "amount": 100})
    game.bob.use("seeker", choice=answer)
    game.ann.roll(1, 2)
    game.ann.decline()
    return game


def test_a_ceiling_keeps_a_promise_not_to_bid_so_much():
    game = promised("no")
    game.bob.send("bid", amount=1, up_to=300)

    game.cat.send("bid", amount=2, up_to=200)

    assert leading(game) == (game.cat, 100)


def test_a_promised_sealed_bid_is_as_secret_as_any():
    game = promised("yes", SEALED)
    bid = game.commands.parse({"type": "bid", "amount": 180})
    assert game.bob.prompt.hides(bid)

    game.bob.bid(180)

    assert game.asked == {"Cat": "auction", "Ann": "auction"}
    assert "secret_bids" not in game.view(game.cat)["auction"]


def test_a_usurer_who_buys_a_bidders_mortgaged_deed_has_less_behind_their_ceiling():
    game = auction(bob=player(cash=275, powers=["usurer"]), cat=player(owns=[PARK_PLACE]))
    game.bob.send("bid", amount=50, up_to=300)
    game.cat.mortgage(PARK_PLACE)
    game.bob.use("usurer")

    game.cat.send("bid", amount=51, up_to=200)

    assert leading(game) == (game.cat, 275 - 175 + 1)
