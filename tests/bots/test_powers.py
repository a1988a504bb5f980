"""Each tactic, in one position where the power is worth using and one where it is not."""

from random import Random

import pytest

from bots.monopoly import powers
from bots.monopoly.powers.meddling import COVETED
from bots.monopoly.powers.zaps import USUAL_GAIN, USUAL_HARM
from bots.monopoly.shortcomings import SHORTCOMINGS
from bots.registry import strategy
from bots.simulation.plan import checked_plan
from bots.simulation.playing import play
from bots.situation import Situation
from domain.monopoly.catalog import POWERS
from tests.bots.seats import choice, finish_turn, move
from tests.monopoly.table import (
    BALTIC,
    BOARDWALK,
    DARK_BLUE,
    NEW_YORK,
    ORANGE,
    PARK_PLACE,
    PURPLE,
    built,
    player,
    table,
)

ST_JAMES, TENNESSEE = 16, 18
HOTELS = built(DARK_BLUE, 5)


def uses(seat):
    return choice(seat)["type"] == "use"


def test_every_power_is_used_in_bots_games():
    names, used = list(POWERS), set()
    bots = [strategy("powers-monopoly", "standard")] * 4
    for start in range(0, len(names), 8):
        pool = (names * 2)[start : start + 8]
        plan = checked_plan("powers-monopoly", ["standard"] * 4, "all", {"pool": pool, "max_rounds": 60})
        for game in range(30):
            if used >= set(pool) - {"schizoid"}:
                break
            used.update(play(plan, game, bots).uses)

    assert set(names) - used == {"schizoid"}  # whose setting-up is not a use


def test_the_bots_tables_name_only_real_powers():
    assert {*powers.TACTICS, *powers.ACTIONS, *COVETED, *USUAL_GAIN, *USUAL_HARM, *SHORTCOMINGS} <= set(
        POWERS
    )


@pytest.mark.parametrize("power", ["about_face", "anomaly", "tram", "tweak"])
@pytest.mark.parametrize(("rival", "escapes"), [(built(ORANGE, 5), True), (ORANGE, False)])
def test_a_once_a_lap_power_is_kept_for_a_heavy_rent(power, rival, escapes):
    game = table(ann=player(at=13, powers=[power]), bob=player(at=15, owns=[15, *rival]))
    game.ann.roll(1, 2)

    while game.ann.asked == power and not game.events("power_used"):
        move(game.ann)

    assert bool(game.events("power_used")) == escapes


def test_triplicate_keeps_the_dice_that_miss_the_hotels():
    game = table(ann=player(at=32, powers=["triplicate"]), bob=player(owns=HOTELS))
    game.ann.roll(2, 3, 4)

    move(game.ann)

    assert choice(game.ann)["choice"] == "2+4"


def test_deuce_takes_no_second_turn_towards_hotels():
    for rival, expected in [(built(ORANGE, 5), False), (ORANGE, True)]:
        game = table(ann=player(at=7, powers=["deuce"]), bob=player(owns=rival))
        game.ann.roll(1, 2)
        game.ann.end_turn()

        assert uses(game.ann) == expected


def test_passenger_rides_past_hotels_but_not_onto_them():
    for start, dice, expected in [(12, (1, 3), True), (2, (1, 3), False)]:
        game = table(ann=player(at=start, powers=["passenger"]), bob=player(owns=built(ORANGE, 5)))
        game.ann.roll(*dice)

        assert uses(game.ann) == expected


def test_queue_jumps_ahead_while_deeds_are_for_sale_and_never_gives_its_turn_away():
    for holder, expected in [("ann", "pass"), ("cat", "use")]:
        game = table(**{name: player(powers=["queue"] * (name == holder)) for name in ("ann", "bob", "cat")})

        assert move(getattr(game, holder))["type"] == expected
        assert game.asked == {holder.title(): "roll"}


def test_land_grabber_pays_double_only_to_complete_a_group():
    for owns, expected in [([ST_JAMES, TENNESSEE], True), ([], False)]:
        game = table(ann=player(at=16, owns=owns, powers=["land_grabber"]), bob=player(owns=[NEW_YORK]))
        game.ann.roll(1, 2)

        assert uses(game.ann) == expected


def test_trader_takes_the_street_that_completes_its_group():
    game = table(
        ann=player(owns=[BALTIC, ST_JAMES, TENNESSEE], powers=["trader"]),
        bob=player(owns=[NEW_YORK, BOARDWALK]),
    )
    game.ann.roll(1, 2)

    assert choice(game.ann)["square"] == NEW_YORK


def test_a_bullys_victim_gives_up_a_cheap_deed_but_pays_to_keep_a_group():
    for owns, expected in [([BALTIC], [BALTIC]), (DARK_BLUE, [])]:
        game = table(ann=player(at=13, owns=ORANGE, powers=["bully"]), bob=player(at=NEW_YORK, owns=owns))
        game.ann.roll(1, 2)

        move(game.ann), move(game.bob)

        assert game.ann.deeds == [*expected, *ORANGE]


def test_laser_spoils_a_dear_purchase_but_not_a_cheap_one():
    for start, expected in [(36, True), (0, False)]:
        game = table(ann=player(at=start), bob=player(powers=["laser"]))
        game.ann.roll(1, 2)
        game.ann.buy()

        assert uses(game.bob) == expected


def test_dealer_cancels_a_rivals_good_card_only():
    for card, expected in [("ch_loan", True), ("ch_poor_tax", False)]:
        game = table(ann=player(at=4), bob=player(powers=["dealer"]))
        game.ann.roll(1, 2)
        game.ann.draw(card)

        assert uses(game.bob) == expected


def test_waiter_sends_a_rival_to_its_hotel():
    game = table(ann=player(at=3, owns=HOTELS, powers=["waiter"]), bob=player(cash=2500))
    game.ann.roll(2, 2)
    game.ann.draw("ch_boardwalk")

    move(game.ann), move(game.ann)

    assert (game.bob.position, game.bob.cash) == (BOARDWALK, 500)


def test_terrorist_mines_the_dearest_buildings():
    game = table(ann=player(powers=["terrorist"]), bob=player(owns=built(PURPLE, 5) + built(DARK_BLUE, 3)))

    assert choice(game.ann)["square"] == BOARDWALK


def test_amoeba_moves_its_houses_to_the_dearer_group():
    game = table(ann=player(owns=[*built(PURPLE, 2), *DARK_BLUE], powers=["amoeba"]), bob=player(at=31))

    move(game.ann)

    assert game.buildings(PARK_PLACE) + game.buildings(BOARDWALK) == 4


def test_silencer_aims_at_the_rent_that_lies_ahead():
    game = table(ann=player(at=32, powers=["silencer"]), bob=player(cash=9000), cat=player(owns=HOTELS))

    assert move(game.ann) == {"type": "use", "power": "silencer", "seat": game.cat.seat, "triggers": ["rent"]}
    assert choice(game.ann)["type"] == "roll"


@pytest.mark.parametrize(
    ("power", "owns", "cash", "levels"),
    [("architect", ORANGE[:2], 1500, [2, 2, 0]), ("centralizer", ORANGE, 350, [0, 0, 3])],
)
def test_it_builds_as_its_power_allows(power, owns, cash, levels):
    game = table(ann=player(at=7, cash=cash, owns=owns, powers=[power]), bob=player())
    game.ann.roll(1, 2)

    finish_turn(game.ann)

    assert [game.buildings(square) for square in ORANGE] == levels


def test_visa_does_not_spend_the_same_cash_twice():
    game = table(ann=player(at=7, cash=300, owns=ORANGE, powers=["visa"]), bob=player())
    game.ann.roll(1, 2)

    finish_turn(game.ann)

    assert 0 < sum(line["amount"] for line in game.effects("tally")[0]["lines"]) <= 300 + 200


def test_proxy_gets_a_deed_for_nothing_at_auction():
    game = table(ann=player(cash=1500, powers=["proxy"]), bob=player())
    game.ann.roll(1, 2)

    while game.owner(BALTIC) is None:
        move(game.ann if game.ann.asked else game.bob)

    assert (game.ann.deeds, game.ann.cash) == ([BALTIC], 1500)


def test_schizoid_sells_up_when_that_wins():
    game = table(ann=player(at=7, cash=2400, owns=HOTELS, powers=["schizoid"]), bob=player())
    move(game.ann)
    game.ann.roll(1, 2)

    while game.ann.asked and not game.winners:
        move(game.ann)
    if not game.winners:
        game.bob.idle_roll()

    assert game.winners == ["Ann"]


def test_the_last_zap_is_kept_for_a_use_that_hurts():
    for houses, expected in [(3, "zap"), (0, "pass")]:
        game = table(
            ann=player(zaps=1),
            bob=player(owns=built(PURPLE, houses) + built(DARK_BLUE, houses), powers=["clone"]),
        )
        game.ann.roll(1, 2)
        move(game.bob)

        assert choice(game.ann)["type"] == expected


def test_a_bot_sees_its_own_secrets_and_no_others():
    game = table(ann=player(), bob=player(powers=["terrorist"]))
    bobs = Situation(game.match.game, game.bob.prompt, Random())
    game.bob.use("terrorist", square=PARK_PLACE)
    anns = Situation(game.match.game, game.ann.prompt, Random())

    assert [situation.view().powers[0].bomb for situation in (anns, bobs)] == [None, PARK_PLACE]


def test_tweak_takes_a_rivals_last_dollar_and_saves_its_own():
    for cash, holder, bankrupt in [(75, "bob", True), (74, "ann", False)]:
        hands = {name: ["tweak"] * (name == holder) for name in ("ann", "bob")}
        game = table(
            version=2,
            ann=player(at=35, cash=cash, powers=hands["ann"]),
            bob=player(powers=hands["bob"]),
            cat=player(),
        )
        game.ann.roll(1, 2)
        game.time_out()
        game.time_out()

        move(getattr(game, holder))

        assert game.ann.bankrupt is bankrupt


def test_negator_turns_a_prisoner_out_only_onto_its_own_hotels():
    for estate, expected in [(HOTELS, True), ([BALTIC], False)]:
        game = table(version=2, ann=player(in_jail=True), bob=player(owns=estate, powers=["negator"]))
        game.ann.send("roll")

        assert uses(game.bob) is expected


def test_schizoid_does_not_sell_up_before_its_condition_counts():
    game = table(version=2, ann=player(at=7, cash=2400, owns=HOTELS, powers=["schizoid"]), bob=player())
    move(game.ann)
    game.ann.roll(1, 2)

    finish_turn(game.ann)

    assert game.buildings(BOARDWALK) == 5


def test_a_bot_that_takes_over_a_silencer_which_is_being_asked_follows_its_aim():
    game = table(version=2, ann=player(), bob=player(powers=["silencer"]))
    game.bob.use("silencer", choice="on")
    game.ann.chat("Hello")

    assert not uses(game.bob)


def test_schizoid_counts_its_sum_up_from_the_starting_cash():
    game = table(
        {"house_rules": {"starting_cash": 5000}}, version=2, ann=player(powers=["schizoid"]), bob=player()
    )

    assert 6000 <= move(game.ann)["condition"][0]["number"] <= 7000


def test_realtor_bids_beyond_its_cash_where_it_pays_only_half():
    game = table(version=2, ann=player(at=36, cash=150, powers=["realtor"]), bob=player())
    game.ann.roll(1, 2)
    game.ann.decline()
    game.bob.bid(200)

    assert 200 < choice(game.ann)["amount"] <= 300


@pytest.mark.parametrize("version", [1, 2])
def test_it_builds_from_the_hoard_when_the_bank_has_no_houses(version):
    the_banks_sixteen = built((6, 8, 9), 4) + built(PURPLE, 2)
    game = table(
        version=version,
        ann=player(at=7, cash=3000, owns=ORANGE),
        bob=player(owns=the_banks_sixteen, powers=["homemaker"]),
    )
    game.ann.roll(1, 2)

    assert choice(game.ann)["source"] == "hoard"
