"""Version 2's boards: America's before and after 2008, London's, and a table's own names and currency."""

import json
import re
from random import Random

import pytest
from click.testing import CliRunner

from cli.main import main
from domain import registry
from domain.kernel import Refusal
from domain.monopoly.catalog import POWERS
from domain.monopoly.model.commands import Bid, Build, Mortgage, PayBail, Sell, Unmortgage, UseJailCard
from domain.table.findings import finding
from tests.monopoly.pairs.players import carry_out, choose
from tests.monopoly.pairs.positions import SEATS, middle_game
from tests.monopoly.table import BOARDWALK, classic, player, refused, table
from tests.rulesets.checks import assert_audits_clean
from tests.table.harness import as_json, everyone, sit

OURS = {"base": "uk", "names": {"39": "Our House"}, "currency": "€"}

AMERICAN = re.compile(
    r"\$|dollar|[Rr]ailroad(?!s`)|dark purple|Luxury|Mediterranean|Baltic|Reading|Oriental|Vermont|Connecticut"
    r"|St\. Charles|States|Virginia|Pennsylvania|St\. James|Tennessee|New York|Kentucky|Indiana|Illinois|B\. & O"
    r"|Atlantic|Ventnor|Marvin|Pacific|Carolina|Short Line|Park Place|Boardwalk"
)

LONDON_DEEDS = {
    "Old Kent Road": 60, "Whitechapel Road": 60, "King's Cross Station": 200, "The Angel, Islington": 100,
    "Euston Road": 100, "Pentonville Road": 120, "Pall Mall": 140, "Electric Company": 150, "Whitehall": 140,
    "Northumberland Avenue": 160, "Marylebone Station": 200, "Bow Street": 180, "Marlborough Street": 180,
    "Vine Street": 200, "Strand": 220, "Fleet Street": 220, "Trafalgar Square": 240, "Fenchurch St. Station": 200,
    "Leicester Square": 260, "Coventry Street": 260, "Water Works": 150, "Piccadilly": 280, "Regent Street": 300,
    "Oxford Street": 300, "Bond Street": 320, "Liverpool St. Station": 200, "Park Lane": 350, "Mayfair": 400,
}  # fmt: skip


def on(board, start=classic, **players):
    """With no board, version 1."""
    players = {"ann": player(), "bob": player(), **players}
    return start(**players) if board is None else start({"board": board}, version=2, **players)


def materials(board, ruleset="monopoly"):
    game = sit(ruleset, version=2, board=board).table
    return as_json(game.ruleset.describe_game(game.options))


@pytest.mark.parametrize(
    ("board", "tax", "told"),
    [
        (None, 75, "$75 in tax on Luxury Tax"),
        ("us", 75, "$75 in tax on Luxury Tax"),
        ("us-2008", 100, "$100 in tax on Luxury Tax"),
        ("uk", 100, "£100 in tax on Super Tax"),
        (OURS, 100, "€100 in tax on Super Tax"),
        ({"currency": "kr "}, 75, "kr 75 in tax on Luxury Tax"),
    ],
)
def test_the_tax_on_38_is_75_on_the_old_american_board_and_100_on_the_others(board, tax, told):
    game = on(board, ann=player(at=35))

    game.ann.roll(1, 2)

    assert (game.ann.cash, game.story[-1]) == (1500 - tax, f"Ann pays the Bank {told}.")


@pytest.mark.parametrize("board", [None, "us"])
def test_income_tax_may_be_a_tenth_of_your_worth_on_the_old_american_board(board):
    game = on(board)

    game.ann.roll(1, 3)
    game.ann.send("pay_tax", choice="percent")

    assert game.ann.cash == 1500 - 150


@pytest.mark.parametrize("board", ["us-2008", "uk", OURS])
def test_income_tax_is_a_flat_200_on_the_others_and_nobody_is_asked(board):
    game = on(board)

    game.ann.roll(1, 3)

    assert (game.ann.cash, game.ann.asked) == (1500 - 200, "end_turn")


def test_the_default_board_is_version_1s():
    assert sit("monopoly", version=2).view()["options"]["board"] == "us"
    assert materials("us")["board"] == as_json(registry.ruleset("monopoly").describe())["board"]


def test_london_has_its_own_deeds_in_their_order():
    deeds = [(each["name"], each["price"]) for each in materials("uk")["board"] if each["price"]]

    assert deeds == list(LONDON_DEEDS.items())


@pytest.mark.parametrize("board", ["us-2008", "uk", OURS])
def test_prices_rents_and_what_each_card_does_are_the_same_on_every_board(board):
    def workings(described):
        parts = [*described["board"], *described["cards"]["chance"], *described["cards"]["community_chest"]]
        return [{key: part[key] for key in part.keys() - {"name", "text", "tax"}} for part in parts]

    assert workings(materials(board)) == workings(materials("us"))


@pytest.mark.parametrize(
    ("board", "street", "price"),
    [(None, "Boardwalk", "$400"), ("uk", "Mayfair", "£400"), (OURS, "Our House", "€400")],
)
def test_a_card_its_question_and_its_options_name_the_boards_own_square(board, street, price):
    game = on(board)

    game.ann.roll(3, 4)
    game.ann.draw("ch_boardwalk")

    assert game.story[-2:] == [f"Chance for Ann: Advance to {street}.", f"Ann moves to {street}."]
    assert (game.ann.prompt.text(), game.ann.labels[0]) == (f"Buy {street} for {price}?", f"Buy for {price}")


def test_renamed_corners_are_called_so_in_sentences_and_cards():
    game = on({"names": {"0": "Payday", "10": "the Cellar"}}, ann=player(at=37))

    game.ann.roll(2, 3)
    game.ann.draw("cc_jail")

    assert "Ann passes Payday." in game.story
    assert game.story[-2:] == [
        "Community Chest for Ann: Go straight to the Cellar, with no salary.",
        "Ann goes to the Cellar.",
    ]


@pytest.mark.parametrize("name", ["Illinois $1 {0} \\1 %s", "<b>GO</b> & *Jail*", "東京タワー"])
def test_a_squares_own_name_is_told_as_it_was_typed(name):
    game = on({"base": "uk", "names": {"39": name}}, table, bob=player(powers=["negator"]))

    game.ann.roll(3, 4)
    game.ann.draw("ch_boardwalk")
    game.ann.buy()

    assert f"Chance for Ann: Advance to {name}." in game.story
    assert game.bob.prompt.text() == f"Negate Ann's decision to buy {name}?"


def test_a_players_name_is_not_reworded():
    game = sit(
        "monopoly", [{"name": "Baltic $am"}, {"name": "Bob"}], scenario={"first": 0}, version=2, board="uk"
    )

    assert "Baltic $am is first." in [event["text"] for event in game.records()[0]["events"]]


def test_two_boards_side_by_side_keep_their_own_labels():
    london, america = (on(board, ann=player(owns=[BOARDWALK])) for board in ("uk", "us"))

    assert "Mortgage Mayfair for £200" in london.ann.labels
    assert "Mortgage Boardwalk for $200" in america.ann.labels


@pytest.mark.parametrize(
    ("board", "saying"),
    [
        ("paris", "Invalid enum value 'paris'"),
        ({"names": {"40": "Nowhere"}}, "from 0 to 39, and not '40'"),
        ({"names": {"Boardwalk": "Ours"}}, "from 0 to 39, and not 'Boardwalk'"),
        ({"names": {"39": "x" * 41}}, "length <= 40"),
        ({"names": {"39": " \u200b"}}, "something to see"),
        ({"names": {"39": "Ours.\nAnn wins"}}, "one line"),
        ({"names": {"1": "board walk"}}, "squares 1 and 39 would both be called"),
        ({"currency": "$1"}, "no digit"),
        ({"currency": "\u202e$"}, "can be seen"),
        ({"prices": {"39": 1}}, "unknown field `prices`"),
    ],
)
def test_a_board_that_is_senseless_or_could_mislead_is_refused(board, saying):
    with refused(saying):
        sit("monopoly", version=2, board=board)


def test_version_1_has_no_choice_of_board():
    assert "board" not in sit("monopoly").view()["options"]
    with refused("has no `options.board`. Ask for version 2"):
        sit("monopoly", board="uk")


def _prose(value):
    """The sentences in some JSON, without the ids and schemas, which are the same on every board."""
    if isinstance(value, list):
        return [text for each in value for text in _prose(each)]
    fields = value.items() if isinstance(value, dict) else ()
    return [
        text
        for key, each in fields
        if key != "schema"
        for text in ([each] if key in ("text", "label") and isinstance(each, str) else _prose(each))
    ]


def _refusals(game):
    """What is said to some wrong answers."""
    rules, square = game.table.match.game, game.random.randrange(40)
    wrong = [Build((square,)), Sell((square,)), Mortgage(square), Unmortgage(square), Bid(999_999)]
    for command in (*wrong, PayBail(), UseJailCard()):
        try:
            rules.check(game.table.match.prompts[0], command)
        except Refusal as refusal:
            yield refusal.detail


def _all_that_is_said(game, commands, tmp_path):
    said = []
    for _ in range(commands):
        if game.status == "playing":
            said += [*_prose(game.view(everyone(game))), *_refusals(game)]
            try:
                carry_out(game, choose(game, game.random))
            except Refusal as refusal:
                said.append(refusal.detail)
    game.play()
    assert_audits_clean(game)
    said += _prose(game.records(everyone(game))) + _prose(as_json(finding(game.table, game.seq // 2)))
    (export := tmp_path / "game.jsonl").write_bytes(game.export())
    for flags in ([], ["--at", str(game.seq // 2)]):
        replay = CliRunner().invoke(main, ["replay", str(export), *flags])
        assert replay.exit_code == 0, replay.output
        said += replay.output.splitlines()
    return said


@pytest.mark.parametrize("first", range(5))
def test_nothing_american_is_said_in_whole_london_games(first, tmp_path):
    powers = sorted(POWERS)[first::5]
    scenario = middle_game(Random(first), [powers[seat::SEATS] for seat in range(SEATS)])
    game = sit("powers-monopoly", SEATS, scenario=scenario, seed=first, version=2, board="uk", max_rounds=5)

    said = _all_that_is_said(game, 150, tmp_path)

    assert [text for text in said if AMERICAN.search(text)] == []
    assert sum("£" in text for text in said) > 50


def test_nothing_american_is_in_londons_cards_or_the_texts_of_its_powers():
    described = materials("uk", "powers-monopoly")
    texts = [text for power in described["powers"] for text in power.values() if isinstance(text, str)]
    texts += _prose(described["cards"]) + list(described["group_names"].values())

    assert [text for text in texts if AMERICAN.search(text)] == []
    assert "Go on to the next station, and pay its owner double rent." in texts
    assert "Bob lands on 38 and pays Ann £75. (The example takes Super Tax to be £75.)" in texts


def test_simulate_takes_a_board():
    def played(board):
        options = ["--option", f"board={json.dumps(board)}", "--option", "max_rounds=40"]
        arguments = ["monopoly", "--ruleset-version", "2", "--games", "3", "--processes", "1", *options]
        return CliRunner().invoke(main, ["simulate", *arguments])

    assert played(OURS).exit_code == 0, played(OURS).output
    assert "from 0 to 39" in played({"names": {"40": "Nowhere"}}).output
