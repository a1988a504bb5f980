import pytest

from tests.monopoly.table import (
    BALTIC,
    BOARDWALK,
    DARK_BLUE,
    HOTEL,
    POWER_TRADING,
    built,
    gives,
    mortgaged,
    player,
    refused,
    table,
)


def clause(kind, number=None, squares=()):
    return {"kind": kind, "number": number, "squares": squares}


def set_to(*condition, ann=None, bob=None, options=None):
    """Ann holds schizoid and Baltic. Bob plays first."""
    game = table(
        options,
        bob=player(**bob or {}),
        ann=player(owns=[BALTIC], powers=["schizoid"], **ann or {}),
        cat=player(),
    )
    game.ann.use("schizoid", condition=condition)
    return game


@pytest.mark.version_1_only
def test_example_bob_asks_about_cash_and_wins_with_a_third_railroad():
    game = set_to(clause("railroads", 3), bob={"at": 1, "owns": [5, 15]})

    game.bob.roll(1, 1)
    game.bob.use("schizoid", question={"ask": "uses_kind", "kind": "cash"})
    assert game.story[-1] == "Bob asks: Does the condition have a clause about 'cash'? No."
    game.bob.roll(6, 6)
    game.bob.roll(4, 6)
    game.bob.buy()

    assert game.bob.cash == 1500 - 4 - 200
    assert game.story[-1] == "Bob wins: the secret condition was having at least 3 railroads."


def test_a_zap_is_never_possible():
    game = set_to(clause("railroads", 3), bob={"zaps": 1})

    game.bob.roll(1, 2)
    game.bob.use("schizoid", question={"ask": "has_clauses", "number": 1})

    assert game.asked == {"Bob": "end_turn"}
    assert not game.events("power_used")


@pytest.mark.version_1_only
def test_the_condition_and_its_questions_go_on_while_she_is_in_jail():
    game = set_to(clause("railroads", 2), ann={"in_jail": True}, bob={"at": 1, "owns": [5]})

    game.bob.roll(1, 1)
    assert game.bob.asked == "schizoid"
    game.bob.pass_()
    game.bob.roll(6, 6)
    game.bob.buy()

    assert game.winners == ["Bob"]


def test_on_timeout_the_condition_is_a_random_sum_of_cash_and_no_question_is_asked():
    game = table(bob=player(), ann=player(owns=[BALTIC], powers=["schizoid"]))
    game.time_out()
    game.bob.roll(1, 2)
    game.time_out()

    (only,) = game.ann.power("schizoid")["condition"]
    assert only["kind"] == "cash"
    assert only["number"] in (3000, 3500, 4000, 4500, 5000, 5500, 6000)
    assert not game.events("condition_probed")


@pytest.mark.parametrize(
    ("condition", "enough", "too_little"),
    [
        ([clause("cash", 2500)], {"cash": 2500}, {"cash": 2499}),
        ([clause("properties", 6)], {"owns": [1, 5, 6, 8, 12, 15]}, {"owns": [1, 5, 6, 8, 12]}),
        ([clause("railroads", 2)], {"owns": [5, *mortgaged(15)]}, {"owns": [5, 12]}),
        ([clause("colours", 4)], {"owns": [1, 6, 11, 16]}, {"owns": [1, 5, 6, 8, 11]}),
        ([clause("groups", 1)], {"owns": DARK_BLUE}, {"owns": [12, 28, 39]}),
        ([clause("houses", 4)], {"owns": built(DARK_BLUE, 2)}, {"owns": built(DARK_BLUE, HOTEL)}),
        ([clause("hotels", 1)], {"owns": built(DARK_BLUE, HOTEL)}, {"owns": built(DARK_BLUE, 4)}),
        ([clause("mortgaged", 3)], {"owns": mortgaged(1, 5, 6)}, {"owns": [1, *mortgaged(5, 6)]}),
        ([clause("zaps", 2)], {"zaps": 2}, {"zaps": 1}),
        ([clause("owns", squares=[5, 39])], {"owns": [5, 39]}, {"owns": [5, 37]}),
        ([clause("at", squares=[10]), clause("zaps", 2)], {"zaps": 2}, {"zaps": 2, "at": 10}),
    ],
)
@pytest.mark.version_1_only
def test_each_kind_of_clause_wins_when_it_is_met_and_not_before(condition, enough, too_little):
    for bob, winners in ((enough, ["Bob"]), (too_little, [])):
        game = set_to(*condition, bob=bob)

        game.bob.roll(4, 6)

        assert game.winners == winners


@pytest.mark.parametrize(
    ("condition", "saying"),
    [
        ([clause("cash", 2499)], "from 2500 to 10000"),
        ([clause("railroads", 5)], "from 2 to 4"),
        ([clause("hotels")], "from 1 to 6"),
        ([clause("owns", squares=[12, 39])], "streets or railroads"),
        ([clause("owns", squares=[39, 39])], "two `squares`"),
        ([clause("at", squares=[20])], "never `at` alone"),
        ([clause("at", squares=[30]), clause("zaps", 2)], "other than Go To Jail"),
        ([clause("zaps", 2), clause("zaps", 3)], "different kinds"),
    ],
)
@pytest.mark.version_1_only
def test_nothing_else_is_accepted(condition, saying):
    with refused(saying, rule="schizoid"):
        set_to(*condition)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ({"ask": "uses_kind", "kind": "cash"}, True),
        ({"ask": "uses_kind", "kind": "zaps"}, False),
        ({"ask": "uses_kind", "kind": "cash", "at_least": 3000}, True),
        ({"ask": "uses_kind", "kind": "cash", "at_least": 3001}, False),
        ({"ask": "names_square", "square": 39}, True),
        ({"ask": "names_square", "square": 37}, False),
        ({"ask": "has_clauses", "number": 2}, True),
        ({"ask": "has_clauses", "number": 1}, False),
        ({"ask": "meets_clauses", "seat": 0, "number": 1}, True),
        ({"ask": "meets_clauses", "seat": 0, "number": 2}, False),
        ({"ask": "is_exactly", "condition": [clause("owns", squares=[39, 5]), clause("cash", 3000)]}, True),
        ({"ask": "is_exactly", "condition": [clause("cash", 3000)]}, False),
    ],
)
def test_each_question_is_answered_truthfully(question, answer):
    game = set_to(clause("cash", 3000), clause("owns", squares=[5, 39]), bob={"owns": [5, 39]})
    game.bob.roll(1, 2)

    game.bob.use("schizoid", question=question)

    assert game.events("condition_probed")[0]["answer"] is answer


def test_a_question_must_be_given_and_make_sense():
    game = set_to(clause("zaps", 2))
    game.bob.roll(1, 2)

    with refused("Give a `question`"):
        game.bob.use("schizoid")
    with refused("no seat 7"):
        game.bob.use("schizoid", question={"ask": "meets_clauses", "seat": 7, "number": 1})


@pytest.mark.version_1_only
def test_a_tie_goes_to_the_current_player():
    game = set_to(clause("zaps", 2), ann={"zaps": 2}, bob={"zaps": 2})

    game.bob.roll(4, 6)

    assert game.winners == ["Bob"]


@pytest.mark.version_1_only
def test_it_is_checked_after_an_order_and_after_a_trade():
    building = set_to(clause("houses", 4), bob={"owns": DARK_BLUE})
    trading = set_to(clause("cash", 2500))

    building.bob.build(37, 39, 37, 39)
    trading.bob.offer(gives(trading.bob, trading.cat, cash=1000))
    trading.cat.accept()

    assert (building.winners, trading.winners) == (["Bob"], ["Cat"])


@pytest.mark.version_1_only
def test_unmortgaging_is_an_order():
    game = table(
        bob=player(owns=mortgaged(BOARDWALK)), ann=player(cash=2490, powers=["schizoid", "depositor"])
    )
    game.ann.use("schizoid", condition=[clause("cash", 2500)])

    game.bob.unmortgage(BOARDWALK)

    assert game.winners == ["Ann"]


@pytest.mark.version_1_only
def test_nobody_wins_while_a_debt_is_being_raised():
    game = set_to(clause("mortgaged", 3), bob={"at": 35, "cash": 0, "owns": [1, 6, *mortgaged(5, 15)]})
    game.bob.roll(1, 2)

    game.bob.mortgage(1)
    assert not game.winners
    game.bob.mortgage(6)

    assert (game.winners, game.bob.cash) == (["Bob"], 30 + 50 - 75)


def test_only_the_holder_sees_the_condition_and_a_new_holder_learns_it():
    game = set_to(clause("zaps", 2), options=POWER_TRADING)

    def seen_by(*seats):
        return game.view(*seats)["powers"][0]["condition"]

    assert (seen_by(game.ann), seen_by(game.bob), seen_by()) == ([{"kind": "zaps", "number": 2}], [], [])
    game.bob.offer(gives(game.ann, game.bob, powers=["schizoid"]))
    game.ann.accept()
    assert (seen_by(game.bob), seen_by(game.ann)) == ([{"kind": "zaps", "number": 2}], [])


def test_a_copy_learns_nothing_but_its_payers_may_ask():
    game = table(
        cat=player(at=35, owns=[BALTIC], powers=["insect"]), bob=player(), ann=player(powers=["schizoid"])
    )
    game.ann.use("schizoid", condition=[clause("zaps", 2)])
    game.cat.roll(2, 3)
    game.cat.end_turn()

    game.bob.roll(1, 2)
    game.bob.use("schizoid", question={"ask": "uses_kind", "kind": "zaps"})

    assert game.cat.power("schizoid")["condition"] == []
    assert game.events("condition_probed")[0]["answer"] is True


def test_the_condition_vanishes_with_its_bankrupt_holder():
    game = set_to(clause("zaps", 2), bob={"at": 10, "zaps": 1})
    game.ann.resign()
    game.time_out()
    game.time_out()

    game.bob.roll(4, 6)

    assert (game.bob.zaps, game.winners) == (2, [])
