"""The schizoid's full language of clauses, in version 2."""

import json

import pytest

from tests.monopoly.table import BOARDWALK, ORANGE, PARK_PLACE, built, player, refused, table

UTILITIES = [12, 28]
IN_JAIL = {"kind": "in_jail"}


def at_least(number, kind, **more):
    return {"kind": kind, "number": number, **more}


def at_most(number, kind):
    return {"kind": kind, "number": number, "at_most": True}


def owns(*squares):
    return {"kind": "owns", "squares": squares}


def on(*squares):
    return {"kind": "at", "squares": squares}


def not_(clause):
    return clause | {"not": True}


def or_(clause):
    return clause | {"or": True}


def setting(*condition, version=2, options=None, ann=None, bob=None):
    """Both players are a roll short of GO."""
    game = table(
        options,
        version=version,
        ann=player(**{"at": 37, "powers": ["schizoid"], **(ann or {})}),
        bob=player(**{"at": 37, **(bob or {})}),
    )
    game.ann.use("schizoid", condition=condition)
    return game


def round_go(game):
    """Ann and then Bob land on GO. Unless the game is over, it is then Bob's to manage."""
    game.ann.roll(1, 2)
    game.ann.end_turn()
    game.bob.roll(1, 2)
    return game


ACCEPTED = {
    "both utilities": [owns(*UTILITIES)],
    "three named deeds": [owns(1, 5, BOARDWALK)],
    "seven hotels": [at_least(7, "hotels")],
    "$2,000": [at_least(2000, "cash"), at_least(2, "railroads")],
    "in Jail": [IN_JAIL, at_least(6, "properties")],
    "on any of some squares": [on(PARK_PLACE, BOARDWALK), at_least(2, "zaps")],
    "at most": [at_least(1, "groups"), at_most(100, "cash")],
    "not": [at_least(3, "mortgaged"), not_(owns(BOARDWALK))],
    "or": [at_least(4, "houses"), or_(at_least(4, "colours"))],
    "two deeds in two clauses": [owns(1), owns(BOARDWALK)],
    "not at most": [not_(at_most(2499, "cash"))],
}


@pytest.mark.parametrize("condition", ACCEPTED.values(), ids=ACCEPTED)
def test_version_2_accepts_what_version_1_refuses(condition):
    assert len(setting(*condition).ann.power("schizoid")["condition"]) == len(condition)
    with refused(rule="schizoid"):
        setting(*condition, version=1)


@pytest.mark.parametrize(
    ("condition", "saying"),
    [
        ([at_least(2499, "cash")], "too easy.*`cash` 2,500"),
        ([on(BOARDWALK)], "too easy"),
        ([IN_JAIL], "too easy"),
        ([owns(BOARDWALK)], "too easy"),
        ([owns(BOARDWALK), owns(BOARDWALK)], "too easy"),
        ([not_(owns(1, 3))], "too easy"),
        ([at_most(2500, "cash")], "too easy"),
        ([not_(at_least(6, "properties"))], "too easy"),
        ([at_least(3, "hotels"), or_(at_least(1, "railroads"))], "Alternative 2 is too easy"),
        ([at_least(2500, "cash"), at_most(2501, "cash")], "`cash` from both sides"),
        ([at_least(2, "zaps"), not_(at_least(3, "zaps"))], "`zaps` from both sides"),
        ([at_least(13, "hotels")], "never be met"),
        ([at_least(33, "houses")], "never be met"),
        ([at_least(5, "railroads")], "never be met"),
        ([at_least(4, "railroads"), not_(owns(5))], "never be met"),
        ([at_least(3, "groups"), at_most(6, "properties")], "never be met"),
        ([at_least(1, "hotels"), at_most(0, "groups")], "never be met"),
        ([at_least(1, "hotels"), at_least(27, "mortgaged")], "never be met"),
        ([owns(1, 3), not_(owns(3))], "never be met"),
        ([owns(1, 3), on(30)], "never be met"),
        ([owns(1, 3), on(BOARDWALK), IN_JAIL], "never be met"),
        ([owns(1, 3), not_(at_least(0, "cash"))], "never be met"),
        ([owns(1, 4)], "properties"),
        ([owns(1, 3), IN_JAIL | {"number": 1}], "nothing else"),
        ([{"kind": "cash"}], "a `number`"),
        ([or_(owns(1, 3))], "first clause"),
    ],
)
def test_a_condition_is_refused_with_the_reason(condition, saying):
    with refused(saying, rule="schizoid"):
        setting(*condition)


@pytest.mark.parametrize(
    "condition",
    [
        [at_least(12, "hotels"), at_least(32, "houses")],
        [at_least(3, "groups"), at_most(7, "properties")],
        [at_least(1, "hotels"), at_least(26, "mortgaged")],
        [owns(1, 3), on(10), IN_JAIL],
    ],
)
def test_a_condition_that_can_only_just_be_met_is_accepted(condition):
    assert setting(*condition).asked == {"Ann": "roll"}


def test_a_condition_that_somebody_already_meets_is_refused():
    with refused("already"):
        setting(at_least(2, "railroads"), bob={"owns": [5, 15]})
    assert setting(at_least(2, "railroads"), bob={"owns": [5, 15]}, version=1).asked == {"Ann": "roll"}


def test_the_utilities_cannot_be_named_while_a_utilitarian_has_them_for_good():
    with refused("not every player"):
        setting(owns(*UTILITIES), at_least(1, "hotels"), bob={"powers": ["utilitarian"]})


@pytest.mark.parametrize(("version", "winners"), [(1, ["Ann"]), (2, [])])
def test_nobody_wins_until_everyone_has_passed_go(version, winners):
    game = setting(at_least(2500, "cash"), version=version, ann={"cash": 2400})

    game.ann.roll(1, 2)

    assert game.winners == winners


def test_whoever_meets_it_wins_as_the_last_player_passes_go():
    assert round_go(setting(at_least(2500, "cash"), ann={"cash": 2400})).winners == ["Ann"]


def test_a_tie_goes_to_the_current_player():
    game = setting(at_least(2500, "cash"), ann={"cash": 2400}, bob={"cash": 2400})

    assert round_go(game).winners == ["Bob"]


def test_it_counts_while_its_holder_is_in_jail():
    game = round_go(setting(at_least(3, "mortgaged"), bob={"owns": [1, 3, 5]}))
    game.bob.end_turn()
    for _ in range(3):
        game.ann.roll(5, 5)
    game.ann.end_turn()

    for square in (1, 3, 5):
        game.bob.mortgage(square)

    assert (game.ann.in_jail, game.winners) == (True, ["Bob"])


@pytest.mark.parametrize(("starting_cash", "easiest"), [(500, 1500), (5000, 6000)])
def test_cash_figures_count_up_from_the_starting_cash(starting_cash, easiest):
    options = {"house_rules": {"starting_cash": starting_cash}}

    with refused(f"`cash` {easiest:,}"):
        setting(at_least(easiest - 1, "cash"), options=options)
    assert setting(at_least(easiest, "cash"), options=options).asked == {"Ann": "roll"}


def test_so_does_the_default():
    game = table(
        {"house_rules": {"starting_cash": 5000}}, version=2, ann=player(powers=["schizoid"]), bob=player()
    )
    game.coming("schizoid", 3000)

    game.time_out()

    assert game.ann.power("schizoid")["condition"] == [at_least(5000 + 1500, "cash")]


def test_a_player_who_is_out_need_not_have_passed_go():
    game = table(
        version=2, ann=player(at=37, cash=2400, powers=["schizoid"]), bob=player(at=37), cat=player()
    )
    game.ann.use("schizoid", condition=[at_least(2500, "cash")])
    game.cat.resign()

    assert round_go(game).winners == ["Ann"]


def test_both_utilities_win():
    game = round_go(setting(owns(*UTILITIES), ann={"owns": [28], "at": 37}))
    game.bob.end_turn()

    game.ann.roll(6, 6)
    game.ann.buy()

    assert game.winners == ["Ann"]
    assert "owning Electric Company and Water Works" in game.story[-1]


def test_either_alternative_wins_and_only_with_all_of_its_clauses():
    condition = [at_least(3, "hotels"), or_(at_least(4, "houses")), at_most(1300, "cash")]
    game = round_go(setting(*condition, bob={"owns": built(ORANGE, 1)}))

    game.bob.build(16)
    assert game.winners == []
    game.bob.build(18, 19, 16)

    assert (game.winners, game.bob.cash) == (["Bob"], 1300)
    assert "at least 3 hotels, or having at least 4 houses and having at most $1,300" in game.story[-1]


def test_being_in_jail_is_not_just_visiting():
    game = round_go(setting(owns(1, 3), IN_JAIL, ann={"owns": [1, 3]}, bob={"owns": [5]}))
    game.bob.end_turn()
    game.ann.roll(5, 5)
    assert game.winners == []

    game.ann.roll(5, 5)
    game.ann.roll(4, 6)

    assert game.winners == ["Ann"]


def test_a_third_double_into_jail_wins_too():
    game = round_go(setting(owns(1, 3), IN_JAIL, ann={"owns": [1, 3]}))
    game.bob.end_turn()

    for _ in range(3):
        game.ann.roll(5, 5)

    assert game.winners == ["Ann"]


def test_not_turns_a_clause_round():
    game = round_go(setting(at_least(2500, "cash"), not_(on(0)), ann={"cash": 2400}))
    assert game.winners == []
    game.bob.end_turn()

    game.ann.roll(4, 6)

    assert game.winners == ["Ann"]


CONDITION = [owns(*UTILITIES), not_(IN_JAIL), or_(at_least(7, "hotels")), at_most(900, "cash")]


def payer(version=2, condition=CONDITION):
    game = setting(*condition, version=version, ann={"at": 0, "owns": [3]}, bob={"at": 0})
    game.pass_turns_until(game.bob)
    game.bob.roll(1, 2)
    return game


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ({"ask": "uses_word", "word": "or"}, True),
        ({"ask": "uses_word", "word": "not"}, True),
        ({"ask": "uses_word", "word": "at_most"}, True),
        ({"ask": "uses_kind", "kind": "in_jail"}, True),
        ({"ask": "uses_kind", "kind": "hotels", "at_least": 8}, False),
        ({"ask": "names_square", "square": 28}, True),
        ({"ask": "has_clauses", "number": 4}, True),
        ({"ask": "meets_clauses", "seat": 1, "number": 1}, True),
        ({"ask": "meets_clauses", "seat": 1, "number": 2}, False),
        ({"ask": "is_exactly", "condition": CONDITION[:2]}, False),
        (
            {
                "ask": "is_exactly",
                "condition": [
                    not_(at_least(901, "cash")),
                    at_least(7, "hotels"),
                    or_(not_(IN_JAIL)),
                    owns(28, 12),
                ],
            },
            True,
        ),
    ],
)
def test_a_payer_is_answered_truthfully(question, answer):
    game = payer()

    game.bob.use("schizoid", question=question)

    assert game.events("condition_probed")[0]["answer"] is answer


@pytest.mark.parametrize(
    "question",
    [
        {"ask": "uses_word", "word": "or"},
        {"ask": "uses_kind", "kind": "in_jail"},
        {"ask": "has_clauses", "number": 4},
    ],
)
def test_version_1_neither_takes_nor_shows_the_new_questions(question):
    game = payer(1, [at_least(3, "hotels")])
    shown = json.dumps([option.schema for option in game.bob.prompt.options()] + game.bob.options)

    with refused("version 2"):
        game.bob.use("schizoid", question=question)
    assert not any(word in shown for word in ("in_jail", "uses_word", "at_most", '"maxItems": 12'))
