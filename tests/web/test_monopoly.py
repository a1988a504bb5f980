from playwright.sync_api import expect

from tests.web.games import FOUR, ORANGE, deeds, player
from tests.web.screens import lacks, shows


def test_an_auction_takes_typed_and_ready_made_bids(screen, new_game):
    screen.sit(new_game("monopoly", first=0, dice=[1, 2])).press("Roll", "Decline")

    screen.field("Your bid").fill("37")
    screen.press("Bid")
    shows(screen.questions, "Bobleads at $37")
    screen.press("Bid $60", "Drop out")

    shows(screen.player("Ann"), "$1,440")


def test_a_bidder_raises_cash_and_leaves_a_ceiling_which_answers_for_them(screen, new_game):
    game = new_game("monopoly", first=0, dice=[1, 2], properties=deeds(1, 5))
    screen.sit(game).press("Roll", "Decline")

    screen.page.get_by_text("Raise cash first").click()
    screen.press("Mortgage Reading Railroad for $100")
    screen.field("Secret ceiling").fill("300")
    screen.press("Bid")
    screen.field("Your bid").fill("150")
    screen.press("Bid")
    shows(screen.questions, "Bobleads at $151")
    screen.press("Drop out")

    shows(screen.player("Bob"), "$1,449")


def test_a_sealed_bid_is_not_shown_until_all_have_bid(open_screen, new_game):
    game = new_game("monopoly", options={"auction": "sealed"}, first=0, dice=[1, 2])
    ann, bob = open_screen().sit(game, 0), open_screen().sit(game, 1)
    ann.press("Roll", "Decline")

    shows(ann.questions, "Waiting for Bob")
    bob.field("Your bid").fill("77")
    bob.press("Bid")
    lacks(ann.questions, "Waiting for Bob")
    lacks(ann.page.get_by_role("main"), "$77")
    ann.press("Bid $60")

    shows(ann.journal, "$77 from Bob and $60 from Ann")


def test_buildings_are_ordered_together_and_an_uneven_order_is_explained(screen, new_game):
    screen.sit(new_game("monopoly", first=0, properties=deeds(0, *ORANGE, 5)), 0).press("Build")

    screen.press("One building more on New York Avenue", "One building more on New York Avenue")
    shows(screen.questions, "needs a building before New York Avenue")
    screen.square(16).click()
    screen.square(18).click()
    screen.press("Buy 4 buildings for $400")
    expect(screen.square(19)).to_have_accessible_name("New York Avenue. Owned by Ann, with 2 houses")

    screen.press(
        "One building fewer on New York Avenue",
        "Sell 1 building for $50",
        "Mortgage Reading Railroad for $100",
    )
    shows(screen.player("Ann"), f"${1500 - 400 + 50 + 100:,}")
    shows(screen.square(5), "Mortgaged")


def test_a_square_shows_its_deed_and_what_can_be_done_with_it(screen, new_game):
    screen.sit(new_game("monopoly", first=0, properties=deeds(0, 39, mortgaged=True)), 0)

    screen.square(39).click()
    shows(screen.dialog, "With a hotel$2,000")
    screen.press("Unmortgage Boardwalk for $220")

    shows(screen.player("Ann"), "$1,280")


def test_a_debtor_raises_the_money_by_hand(screen, new_game):
    game = new_game(
        "monopoly", first=0, players=[{"cash": 10, "position": 35}, {}], properties=deeds(0, 5), dice=[1, 2]
    )

    screen.sit(game, 0).press("Roll", "Manage", "Mortgage Reading Railroad for $100")

    shows(screen.player("Ann"), f"${10 + 100 - 75}")


def test_a_trade_among_three_can_include_a_power(screen, new_game):
    game = new_game(
        names=FOUR[:3],
        options={"power_trading": True},
        first=0,
        players=[player("taxman"), player(), player()],
        properties=deeds(1, 1) + deeds(2, 39),
    )
    screen.sit(game, 0).press("Trade", "Third party")

    screen.field("Taxman").check()
    screen.square(1).click()
    screen.square(39).click()
    screen.press("Propose")
    game.send("accept", by=1)
    game.send("accept", by=2)

    shows(screen.player("Bob"), "Taxman")
    expect(screen.player("Ann").get_by_role("img")).to_have_accessible_name(
        "Deeds: Mediterranean Avenue, Boardwalk"
    )


def test_a_raised_hand_gives_time_to_make_a_counter_offer(screen, new_game):
    game = new_game("monopoly", first=0, properties=deeds(1, 39), dice=[4, 6])
    screen.sit(game, 1).press("Build or trade after this turn")
    game.send("roll")
    game.send("end_turn")
    game.send(
        "offer_trade",
        by=0,
        transfers=[{"from": 0, "to": 1, "cash": 5}, {"from": 1, "to": 0, "squares": [39]}],
    )

    screen.press("Make a counter-offer")
    screen.page.get_by_role("group", name="Ann gives").get_by_label("Cash").fill("500")
    screen.press("Propose")
    game.send("accept", by=0)

    shows(screen.player("Bob"), "$2,000")


def test_dont_ask_me_again_answers_from_now_on_until_it_is_taken_back(screen, new_game):
    game = new_game(first=0, players=[player("speedster"), player(zaps=1)], dice=[5, 5, 5, 5, 1, 2])
    game.send("roll")

    screen.sit(game, 1).press("Don’t ask me again", "Never Zap (Speedster)")  # noqa: RUF001
    game.send("roll")
    assert game.view()["state"]["players"][0]["position"] == 0

    screen.press("Menu", "Forget: Never Zap (Speedster)", "Close")
    game.send("roll")
    shows(screen.questions, "Zap it?")


def test_the_countdown_runs_out_and_the_default_is_played(screen, new_game):
    screen.sit(new_game("monopoly", options={"turn_seconds": 2}, first=0, dice=[1, 2]), 0)

    shows(screen.questions, "Buy Baltic Avenue for $60?")
    shows(screen.journal, "time")


def test_a_pause_is_agreed_and_ended(screen, new_game):
    game = new_game("monopoly", first=0)

    screen.sit(game, 0).press("Menu", "Ask to pause")
    game.send("vote", by=1, approve=True)
    shows(screen.questions, "The game is paused")
    screen.press("Resume play")

    shows(screen.questions, "Your turn")


def test_a_secret_is_shown_only_to_its_holder_and_on_a_shared_screen_only_when_asked(open_screen, new_game):
    game = new_game(first=0, players=[player("terrorist"), player()])
    ann, other = open_screen().sit(game, 0), open_screen().sit(game, 1)

    ann.square(24).click()
    ann.press("Confirm")

    shows(ann.player("Ann"), "Secret: it is on Illinois Avenue")
    expect(ann.square(24).locator(".mark")).to_have_count(1)
    shows(other.player("Ann"), "The bomb is live")
    lacks(other.page.get_by_role("main"), "on Illinois Avenue")
    other.go("#/").sit(game)
    shows(other.journal, "Ann uses terrorist")
    lacks(other.page.get_by_role("main"), "on Illinois Avenue")
    expect(other.page.locator(".mark")).to_have_count(0)
    other.press("Secrets")
    shows(other.player("Ann"), "Illinois Avenue")


def test_curses_and_sticky_spots_are_marked_on_the_board(screen, new_game):
    game = new_game(
        first=0, players=[player("witch", "slug"), player(at=10)], properties=deeds(1, 3), dice=[1, 2]
    )

    screen.sit(game, 0).press("Roll")
    screen.questions.get_by_role("button", name="Curse").click()

    expect(screen.square(0).get_by_title("sticky spot")).to_be_visible()
    expect(screen.square(3).get_by_title("curse")).to_be_visible()
