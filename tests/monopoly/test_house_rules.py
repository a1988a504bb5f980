"""Each house rule as docs/house-rules.md gives it, beside the same position in version 1."""

import pytest

from domain.kernel import Invalid
from tests.monopoly.table import (
    BALTIC,
    BOARDWALK,
    ORANGE,
    built,
    classic,
    mortgaged,
    player,
    refused,
    table,
)
from tests.table.harness import sit


def with_rules(kind=classic, /, **rules):
    return lambda **players: kind({"house_rules": rules}, version=2, **players)


def dealt(seats, ruleset="powers-monopoly", seed=0, **options):
    game = sit(ruleset, seats, version=2, seed=seed, **options)
    while game.view()["state"]["turn"]["phase"] == "setup":
        game.step()
    return game.view()


def test_version_1_has_no_house_rules_and_says_which_version_does():
    with pytest.raises(Invalid, match=r"no `options\.house_rules`\. Ask for version 2"):
        sit("monopoly", house_rules={"double_go": True})


def test_a_game_with_house_rules_is_not_scripted():
    assert not dealt(2, house_rules={"starting_cash": 10, "deal_deeds": 2, "jackpot": 5})["scripted"]


# starting_cash


def test_players_start_with_the_chosen_cash_unless_a_scenario_gives_theirs():
    game = with_rules(starting_cash=2500)(ann=player(), bob=player(cash=40))

    assert (game.ann.cash, game.bob.cash) == (2500, 40)
    assert classic(ann=player(), bob=player()).ann.cash == 1500


def test_the_proxy_adds_to_the_starting_cash_and_the_mint_takes_it_in_the_fewest_bills():
    game = with_rules(table, starting_cash=1001)(ann=player(powers=["proxy"]), bob=player(powers=["mint"]))

    assert game.ann.cash == 1001 + 500
    assert game.bob.power("mint")["bills"] == [2, 0, 0, 0, 0, 0, 1]


# double_go


@pytest.mark.parametrize(
    ("open_table", "dice", "salary"),
    [
        (with_rules(double_go=True), (2, 3), 400),
        (with_rules(double_go=True), (2, 4), 200),
        (classic, (2, 3), 200),
    ],
)
def test_only_a_move_that_ends_on_go_pays_a_second_salary(open_table, dice, salary):
    game = open_table(ann=player(at=35), bob=player())

    game.ann.roll(*dice)

    assert game.ann.cash == 1500 + salary


def test_advancing_to_go_by_a_card_pays_both_salaries():
    game = with_rules(double_go=True)(ann=player(), bob=player())

    game.ann.roll(3, 4)
    game.ann.draw("ch_go")

    assert game.ann.cash == 1500 + 400
    assert "The Bank pays Ann $200 in salary (a second salary for ending on GO)." in game.story


def test_the_second_salary_is_the_proxys_own_and_the_butler_is_tipped_from_each():
    game = with_rules(table, double_go=True)(
        ann=player(at=35, powers=["proxy"]), bob=player(powers=["butler"])
    )

    game.ann.roll(2, 3)

    assert (game.ann.cash, game.bob.cash) == (2000 + 2 * 280, 1500 + 2 * 20)


def test_backing_onto_go_earns_no_salary_to_double():
    game = with_rules(table, double_go=True)(ann=player(at=5, powers=["about_face"]), bob=player())

    game.ann.roll(2, 3)
    game.ann.use("about_face")

    assert (game.ann.position, game.ann.cash) == (0, 1500)


# jackpot


def test_taxes_card_charges_and_bail_feed_the_pot_and_free_parking_takes_it():
    game = with_rules(jackpot=500)(
        ann=player(at=35), bob=player(in_jail=True), cat=player(at=14), dan=player(at=17)
    )

    game.ann.roll(1, 2)
    game.ann.end_turn()
    game.bob.send("pay_bail")
    game.bob.roll(3, 4)
    game.bob.draw("cc_doctor")
    assert game.view()["pot"] == 500 + 75 + 50 + 50
    game.bob.end_turn()
    game.cat.roll(2, 4)

    assert (game.cat.cash, game.view()["pot"]) == (1500 + 675, 500)
    assert "The Bank pays Cat $675 as the jackpot ($675 in the pot)." in game.story


def test_version_1_has_no_pot():
    game = classic(ann=player(at=14), bob=player())

    game.ann.roll(2, 4)

    assert (game.ann.cash, game.view()["pot"]) == (1500, None)


def test_purchases_interest_and_payments_to_players_do_not_feed_the_pot():
    game = with_rules(jackpot=0)(ann=player(owns=mortgaged(BOARDWALK)), bob=player(owns=[6]))

    game.ann.unmortgage(BOARDWALK)
    game.ann.roll(3, 3)
    game.ann.roll(1, 2)
    game.ann.buy()

    assert game.view()["pot"] == 0


@pytest.mark.parametrize(("power", "fed"), [("butler", 75 - 20), ("depositor", 75 - 37), ("taxman", 0)])
def test_the_pot_gets_what_is_left_after_a_powers_cut(power, fed):
    game = with_rules(table, jackpot=100)(ann=player(at=35), bob=player(powers=[power]))

    game.ann.roll(1, 2)

    assert game.view()["pot"] == 100 + fed


def test_the_jackpot_comes_with_the_zap():
    game = with_rules(table, jackpot=100)(ann=player(at=17), bob=player())

    game.ann.roll(1, 2)

    assert (game.ann.cash, game.ann.zaps) == (1600, 1)


def test_a_tallied_tax_feeds_the_pot_when_it_is_settled():
    game = with_rules(table, jackpot=0)(ann=player(at=36, powers=["visa"]), bob=player())

    game.ann.roll(1, 1)
    assert game.view()["pot"] == 0
    game.ann.roll(1, 2)

    assert game.view()["pot"] == 75


# auctions


@pytest.mark.parametrize(
    ("open_table", "next_question"),
    [(with_rules(auctions=False), {"Ann": "end_turn"}), (classic, {"Bob": "auction"})],
)
def test_a_declined_deed_stays_with_the_bank(open_table, next_question):
    game = open_table(ann=player(), bob=player())

    game.ann.roll(1, 2)
    game.ann.decline()

    assert (game.asked, game.owner(BALTIC)) == (next_question, None)


@pytest.mark.parametrize(
    ("open_table", "next_question"),
    [(with_rules(auctions=False), {"Bob": "roll"}), (classic, {"Bob": "auction"})],
)
def test_a_bankrupts_deeds_stay_with_the_bank(open_table, next_question):
    game = open_table(ann=player(owns=mortgaged(BOARDWALK)), bob=player(), cat=player())

    game.ann.resign()

    assert (game.asked, game.owner(BOARDWALK), game.is_mortgaged(BOARDWALK)) == (next_question, None, False)


def test_the_last_house_is_still_auctioned():
    nearly_all = built((6, 8, 9, 11, 13, 14), 4) + built((21, 23), 2) + built(24, 3)
    game = with_rules(auctions=False)(ann=player(owns=ORANGE), bob=player(owns=nearly_all))

    game.ann.build(16)
    game.bob.send(**game.bob.options[0])

    assert "auction" in game.asked.values()


def test_the_snatcher_is_still_offered_a_declined_deed():
    game = with_rules(table, auctions=False)(ann=player(), bob=player(powers=["snatcher"]))

    game.ann.roll(1, 2)
    game.ann.decline()

    assert game.bob.asked == "snatcher"


# jail_rent


@pytest.mark.parametrize(
    ("open_table", "place", "rent"),
    [
        (with_rules(jail_rent=False), {"in_jail": True}, 0),
        (with_rules(jail_rent=False), {"at": 10}, 4),
        (classic, {"in_jail": True}, 4),
    ],
)
def test_a_prisoner_collects_no_rent_but_a_visitor_does(open_table, place, rent):
    game = open_table(ann=player(), bob=player(owns=[BALTIC], **place))

    game.ann.roll(1, 2)

    assert (game.ann.cash, game.bob.cash) == (1500 - rent, 1500 + rent)


def test_with_no_rent_due_to_a_prisoner_nothing_is_trashed_or_claimed():
    game = with_rules(table, jail_rent=False)(
        ann=player(powers=["trasher"]),
        bob=player(owns=built((1, 3), 1), in_jail=True),
        cat=player(powers=["warden"]),
    )

    game.ann.roll(1, 2)

    assert (game.asked, game.cat.cash) == ({"Ann": "end_turn"}, 1500)
    assert game.story[-1] == "Ann pays nothing in rent on Baltic Avenue (its owner is in Jail)."


def test_a_mobile_home_still_collects_on_a_prisoners_street():
    game = with_rules(table, jail_rent=False)(
        ann=player(), bob=player(owns=[BALTIC], in_jail=True), cat=player(at=BALTIC, powers=["mobile_home"])
    )

    game.ann.roll(1, 2)

    assert game.cat.cash == 1500 + 20


# deal_deeds


def test_each_player_is_dealt_deeds_free():
    game = with_rules(deal_deeds=3)(ann=player(), bob=player(owns=[BOARDWALK]))

    assert [(len(each.deeds), each.cash) for each in game.seats] == [(3, 1500), (1 + 3, 1500)]
    assert classic(ann=player(), bob=player()).ann.deeds == []


@pytest.mark.parametrize(("each", "hands"), [(2, [2 + 2, 2, 2, 2]), (7, [7, 7, 7, 7])])
def test_the_utilitarians_two_come_on_top_while_there_are_enough(each, hands):
    game = with_rules(table, deal_deeds=each)(
        ann=player(powers=["utilitarian"]), bob=player(), cat=player(), dan=player()
    )

    assert [len(seat.deeds) for seat in game.seats] == hands
    assert {12, 28} <= set(game.ann.deeds)


def test_more_deeds_than_there_are_cannot_be_dealt():
    with refused("at most 9 for 3 players"):
        with_rules(deal_deeds=10)(ann=player(), bob=player(), cat=player())


@pytest.mark.parametrize("seed", range(3))
def test_powers_that_need_the_banks_deeds_are_not_dealt_when_it_has_none(seed):
    useful = {"clone", "deuce", "taxman", "usurer"}
    pool = [*useful, "laser", "realtor", "snatcher"]

    position = dealt(2, seed=seed, pool=pool, house_rules={"deal_deeds": 14})["state"]

    assert {power["id"] for power in position["powers"]} == useful


def test_a_pool_that_is_short_without_the_idle_powers_names_them():
    with refused("do not count: laser, realtor"):
        dealt(2, pool=["clone", "deuce", "laser", "realtor"], house_rules={"deal_deeds": 14})


# end_at_bankruptcy


@pytest.mark.parametrize(
    ("open_table", "winners"),
    [(with_rules(end_at_bankruptcy=1), ["Bob"]), (with_rules(end_at_bankruptcy=2), []), (classic, [])],
)
def test_the_game_ends_at_the_chosen_bankruptcy_once_the_creditor_has_the_estate(open_table, winners):
    game = open_table(
        ann=player(at=36, cash=30),
        bob=player(cash=1000, owns=[BOARDWALK]),
        cat=player(cash=1420),
        dan=player(cash=5),
    )

    game.ann.roll(1, 2)

    assert game.ann.bankrupt
    assert game.winners == winners  # $1,000 + $400 + Ann's $30, against $1,420


def test_resignations_count_as_bankruptcies():
    game = with_rules(end_at_bankruptcy=2)(ann=player(), bob=player(), cat=player(cash=1), dan=player())

    game.ann.resign()
    game.bob.resign()

    assert game.story[-1] == "Dan wins: richest at the second bankruptcy."


def test_a_bankruptcy_that_cannot_happen_is_refused():
    with refused("at most 1"):
        with_rules(end_at_bankruptcy=2)(ann=player(), bob=player())
