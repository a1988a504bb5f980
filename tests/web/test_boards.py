import re

from playwright.sync_api import expect

from tests.monopoly.test_boards import AMERICAN
from tests.web.games import deeds, player
from tests.web.screens import shows

MARKUP = "<img src=x onerror=alert(1)>**Ours**"


def test_a_newcomer_chooses_london_and_renames_a_square(screen):
    screen.go().page.get_by_role("radio", name=re.compile("^Monopoly")).check()
    screen.field("Seat 1: name").fill("Ann")
    screen.field("London").check()
    screen.press("Your own names and currency…")
    screen.field("39. Mayfair").fill("Our House")
    screen.press("Done", "Start the game")

    shows(screen.square(39), "Our House", "£400")
    shows(screen.square(38), "Super Tax", "£100")
    shows(screen.square(1), "Old Kent Road")


def test_nothing_american_shows_at_a_london_table_or_in_its_rules(screen, new_game):
    players = [player("mint", "passenger", at=36), player("utilitarian", "butler")]
    game = new_game(options={"board": "uk"}, first=0, players=players, properties=deeds(1, 39), dice=[1, 2])
    screen.sit(game).press("Roll")
    shows(screen.questions, "Spend £1 bills as tens towards £50?")
    seen = [screen.page.locator("body").text_content()]

    screen.square(5).click()
    shows(screen.dialog, "King's Cross Station", "£25")
    screen.page.keyboard.press("Escape")
    screen.tab("Replay")
    shows(screen.journal, "Net worth", "£")
    seen.append(screen.page.locator("body").text_content())
    screen.press("Rules")
    shows(screen.dialog, "Income Tax is £200, and Super Tax is £100", "£193 for Park Lane")
    seen.append(screen.dialog.inner_html().replace("<i>railroads</i>", ""))  # the API's name for a clause

    assert [found[0] for text in seen for found in AMERICAN.finditer(text)] == []


def test_a_squares_name_stays_text_on_the_board_in_the_story_and_in_the_rules(screen, new_game):
    game = new_game(
        "monopoly",
        options={"board": {"names": {"37": MARKUP}}},
        first=0,
        players=[player(at=34)],
        dice=[1, 2],
    )
    screen.sit(game).press("Roll")

    shows(screen.questions, f"Buy {MARKUP} for $350?")
    shows(screen.journal, f"Ann moves to {MARKUP}.")
    shows(screen.square(37), MARKUP)
    screen.press("Rules")
    shows(screen.dialog, f"$193 for {MARKUP}")
    expect(screen.page.locator("img[src=x]")).to_have_count(0)
