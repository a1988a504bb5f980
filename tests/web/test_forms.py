"""Forms remember and refuse nonsense, and what cannot be done says why."""

import pytest
from playwright.sync_api import expect

from tests.web.games import FOUR, deeds, player
from tests.web.screens import lacks, shows


def test_a_trade_keeps_what_was_refused_and_drops_what_cannot_be_seen(screen, new_game):
    game = new_game("monopoly", FOUR, first=0, properties=deeds(0, 1) + deeds(1, 3) + deeds(2, 5))
    screen.sit(game, 0).press("Trade")
    box = screen.page.get_by_role("checkbox")

    for square in (1, 3, 5):
        screen.square(square).click()
    screen.press("Third party", "Remove what Bob gives", "Propose")
    (offer,) = game.view()["state"]["offers"]
    game.send("refuse", by=2)
    screen.press("Trade")

    assert [each["squares"] for each in offer["transfers"]] == [[1], [5]]
    expect(box.and_(screen.page.locator(":checked"))).to_have_count(2)


def test_the_butler_starts_from_the_tip_and_the_seeker_refuses_a_trade_with_oneself(screen, new_game):
    game = new_game(first=0, players=[player("butler", "seeker"), player()])
    game.send("use", by=0, power="butler", amount=7)
    screen.sit(game, 0).press("Skip the routine questions", "Butler…")

    expect(screen.field("Your tip")).to_have_value("7")
    screen.press("Put away", "Seeker…")
    screen.choose("Question", "Will you accept exactly this trade?")
    shows(screen.page.locator("[data-kind=unasked]"), "from one player to another")
    expect(screen.button("Confirm")).to_be_disabled()
    assert game.view()["seats"][0]["standing_answers"]


def test_chat_keeps_a_half_typed_line_and_reaches_back_past_many_moves(screen, new_game):
    game = new_game("sorry-democrat", FOUR, cards=["4"] * 400)
    game.send("chat", by=1, text="Long ago")
    for _ in range(4):
        game.send("draw", count=100)
    screen.sit(game, 0).tab("Chat")
    shows(screen.journal, "Long ago")
    held = []
    screen.page.route("**/commands", lambda route: held.append(route))

    screen.field("Message").fill("First")
    with screen.page.expect_request("**/commands"):
        screen.button("Send").click()
    screen.field("Message").fill("Half a li")
    game.send("chat", by=1, text="Meanwhile")
    shows(screen.journal, "Meanwhile")
    held[0].continue_()

    shows(screen.journal, "First")
    screen.settle()
    expect(screen.field("Message")).to_have_value("Half a li")


def test_what_cannot_be_done_says_why(screen, new_game):
    limits = {"undo_limit": 0, "dispute_limit": 1}
    game = new_game("monopoly", options=limits, first=0, dice=[1, 2], players=[{"cash": 10}, {}])
    screen.sit(game, 0).press("Roll")
    shows(screen.questions, "Baltic Avenue costs $60; you have $10.")

    screen.press("Undo")
    shows(screen.dialog, "undo limit of 0")
    screen.press("Close")
    screen.tab("Replay")
    screen.press("Dispute this")
    screen.field("What do you think is wrong?").fill("I was short")
    screen.field("Make a correction").check()
    screen.dialog.get_by_label("Cash").fill("50")
    screen.press("Put it to the table")
    shows(screen.questions, "Waiting for Bob")
    game.send("vote", by=1, approve=False)
    shows(screen.notice, "refuse")
    screen.press("Check this")
    shows(screen.dialog, "dispute limit of 1")


def test_the_start_page_opens_a_folded_field_that_is_wrong_and_words_the_servers_refusal(screen):
    more = screen.go().page.get_by_text("More settings", exact=True)
    more.click()
    screen.field("Rounds").fill("0")
    more.click()

    screen.press("Start the game")
    expect(screen.field("Rounds")).to_be_focused()
    screen.field("Rounds").fill("99999999999")
    screen.press("Start the game")

    shows(screen.page.locator(".setup"), "Max rounds: ")


def test_a_start_page_that_cannot_load_says_so_and_tries_again(screen):
    screen.page.clock.install()
    screen.page.route("**/v1/rulesets", lambda route: route.abort())
    shows(screen.go().page.get_by_role("main"), "The server cannot be reached. Trying again")

    screen.page.unroute("**/v1/rulesets")
    screen.page.clock.run_for(10_000)

    expect(screen.button("Start the game")).to_be_visible()
    lacks(screen.page.get_by_role("main"), "cannot be reached")


@pytest.mark.long
def test_a_debtor_withdraws_an_offer(screen, new_game):
    players = [{"cash": 10, "position": 35}, {}]
    game = new_game("monopoly", first=0, players=players, properties=deeds(0, 5), dice=[1, 2])
    game.send("roll")
    game.send(
        "offer_trade", transfers=[{"from": 0, "to": 1, "squares": [5]}, {"from": 1, "to": 0, "cash": 900}]
    )

    screen.sit(game, 0).page.get_by_role("button", name="Withdraw").click()

    shows(screen.questions, "You owe the Bank $75")
    assert game.view()["state"]["offers"] == []


@pytest.mark.long
def test_an_offer_that_the_server_refuses_stays_in_the_form(screen, new_game):
    screen.sit(new_game("monopoly", first=0, properties=deeds(1, 3)), 0).press("Trade")
    cash = screen.page.get_by_role("group", name="Ann gives").get_by_label("Cash")
    cash.fill("9000")
    screen.square(3).click()

    screen.press("Propose")

    expect(screen.notice).to_be_visible()
    expect(cash).to_have_value("9000")
    expect(screen.page.get_by_role("checkbox", name="Baltic")).to_be_checked()


@pytest.mark.long
def test_a_deed_ticked_for_one_partner_is_dropped_for_the_next(screen, new_game):
    game = new_game("monopoly", FOUR, first=0, properties=deeds(1, 3) + deeds(2, 5))
    screen.sit(game, 0).press("Trade")
    screen.page.get_by_role("checkbox", name="Baltic").check()

    screen.page.get_by_role("radio", name="Cat").check()
    screen.page.get_by_role("checkbox", name="Reading").check()
    screen.press("Propose")

    (offer,) = game.view()["state"]["offers"]
    assert [(each["from"], each["squares"]) for each in offer["transfers"]] == [(2, [5])]


def test_the_recommended_answers_leave_the_tweak_that_decides_and_say_where_it_leads(screen, new_game):
    screen.sit(new_game(first=0, players=[player("tweak"), player()], dice=[1, 2]), 0)

    screen.press("Skip the routine questions", "Roll")

    shows(screen.questions, "2 is Community Chest, 3 is Baltic Avenue and 4 is Income Tax")
    screen.press("Menu")
    shows(screen.dialog, "Always give the usual answer (Tweak)")
    lacks(screen.dialog, "Lloyd")
