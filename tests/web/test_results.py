"""The summary under a result, and what a host can do at the table."""

from tests.web.games import deeds, player
from tests.web.screens import lacks, shows


def test_the_result_shows_rent_the_best_deed_and_worth_over_time(screen, new_game):
    options = {"max_rounds": 1, "closing_seconds": 0}
    game = new_game("monopoly", options=options, first=0, properties=deeds(1, 3), dice=[1, 2, 6, 4])
    game.play_out()

    screen.sit(game)

    shows(
        screen.questions,
        "1 round in",
        "Rent: $4 received, $0 paid",
        "Best deed: Baltic Avenue, $4",
        "Of 4 dice",
    )
    assert screen.questions.get_by_role("img", name="Net worth").locator("polyline").count() == 2


def test_an_arbiter_pauses_gives_a_seat_a_new_link_and_ends_the_game(screen, open_screen, new_game):
    game = new_game(options={"arbiter": True}, first=0, players=[player(cash=1600), player()])
    screen.go(f"#/game/{game.id}/arbiter").field("token").fill(game.arbiter_token)
    screen.press("Sit down")
    shows(screen.questions, "Waiting for Ann")
    lacks(screen.questions, "seems to be away")
    screen.press("Menu", "Pause the game", "Resume play", "Menu", "New link for Ann")
    screen.press("Retire the old one")

    ann = open_screen()
    ann.page.goto(screen.field("Send this to Ann").input_value())
    ann.press("Play on this device")
    ann.button("Roll").wait_for()
    screen.page.keyboard.press("Escape")
    screen.press("Menu", "End the game as it stands", "Rule it")

    shows(ann.questions, "Ann wins!", "The arbiter has ended it.")
