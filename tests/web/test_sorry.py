import re

from playwright.sync_api import expect

from tests.web.games import FOUR
from tests.web.screens import ANIMATED, shows

HOME = 64


def scores(screen):
    return screen.page.get_by_role("region", name="Scores").get_by_role("listitem")


def pawns(*first_pawns, others=None):
    return [{"pawns": [at, others, others, others]} for at in first_pawns]


def test_a_card_moves_the_player_in_need_and_says_why(open_screen, new_game):
    screen = open_screen(ANIMATED).sit(
        new_game("sorry-democrat", FOUR, players=pawns(9, 10, 11, 41), cards=["3"])
    )
    shows(scores(screen).first, "Need")
    shows(scores(screen).last, "Lead")

    screen.press("Draw a card")

    # Progress 12 starts a slide to 15, which for red is four squares down the right-hand side.
    shows(screen.page.locator(".why"), "Ann goes from 9 to 12, sliding to 15")
    expect(screen.page.locator(".pawn").first).to_have_css("transform", "matrix(1, 0, 0, 1, 15, 4)")
    shows(scores(screen).nth(1), "Need")


def test_auto_play_goes_on_until_everybody_wins(screen, new_game):
    screen.sit(
        new_game("sorry-democrat", FOUR, players=pawns(61, 61, 61, HOME, others=HOME), cards=["3"] * 3)
    )

    screen.choose("Pace", "Fast")
    screen.field("Auto-play").click()

    shows(screen.questions, "Everybody wins!")
    screen.press("Accept the result")
    expect(screen.button("Play again")).to_be_visible()


def test_finishing_fast_draws_many_cards_at_a_time(screen, new_game):
    players = pawns(41, HOME, HOME, HOME, others=HOME)
    screen.sit(new_game("sorry-democrat", FOUR, players=players, cards=["1"] * 30))
    sent = []
    screen.page.on("request", lambda request: request.url.endswith("/commands") and sent.append(request))

    screen.press("Finish fast")

    shows(screen.questions, "Everybody wins!")
    assert len(sent) == 1


def test_a_tie_is_put_to_the_table(screen, new_game):
    game = new_game("sorry-democrat", FOUR, {"ties": "confer"}, players=pawns(1, 1, 30, 40), cards=["3"])
    screen.sit(game).press("Draw a card")

    screen.questions.get_by_role("button", name=re.compile("^Bob")).click()

    shows(scores(screen).nth(1), "Pawns: 4")


def test_a_correction_places_a_pawn(screen, new_game):
    screen.sit(new_game("sorry-democrat", FOUR)).tab("Replay")
    screen.press("Dispute this")

    screen.field("What do you think is wrong?").fill("The cat knocked the board")
    screen.field("Make a correction").check()
    screen.dialog.get_by_role("group", name=re.compile("^Ann.s pawns")).get_by_label("Pawn 2").select_option(
        label="17"
    )
    screen.press("Put it to the table")

    shows(scores(screen).first, "Start · 17 · Start · Start")
