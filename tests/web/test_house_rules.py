import re

from playwright.sync_api import expect

from tests.web.games import player
from tests.web.screens import shows


def test_a_newcomer_starts_a_london_game_with_a_jackpot_and_a_time_limit(screen):
    screen.go().page.get_by_role("radio", name=re.compile("^Monopoly")).check()
    screen.choose("Seat 2: who plays", "On this screen")
    screen.press("Remove Seat 3")
    screen.field("London").check()
    screen.page.get_by_text("House rules", exact=True).click()
    screen.field("Free Parking jackpot").fill("500")
    screen.field("Time limit in minutes").fill("45")
    screen.press("Start the game")

    shows(screen.page.locator(".centre"), "Jackpot £500")
    shows(screen.page.get_by_role("banner"), re.compile(r"4[45]:\d\d left"))
    screen.press("Rules")
    shows(screen.dialog, "The Bank puts £500 in a pot", "the round in which 45 minutes of play are used up")


def test_one_press_makes_a_short_game(screen):
    screen.go().page.get_by_role("radio", name=re.compile("^Monopoly")).check()
    shows(screen.page.locator("form.setup"), re.compile(r"between 3 bots are over in \d+ rounds"))

    screen.press("Short game")
    expect(screen.page.get_by_role("button", name="Short game")).to_have_css(
        "box-shadow", re.compile("inset")
    )
    screen.press("Start the game", "Rules")

    shows(screen.dialog, "dealt 3 deeds", "ends at the first bankruptcy", "45 minutes")
    expect(screen.journal.get_by_text(re.compile(" is dealt "))).to_have_count(3 * 3)


def test_the_pot_grows_on_the_board(screen, new_game):
    options = {"house_rules": {"jackpot": 100}}
    game = new_game("monopoly", options=options, first=0, players=[player(at=35)], dice=[1, 2])

    screen.sit(game).press("Roll")

    shows(screen.page.locator(".centre"), "Jackpot $175")
