import time

from playwright.sync_api import expect

from tests.web.screens import ANIMATED, PHONE, shows


def test_arrow_keys_lean_and_each_bounce_is_flown(open_screen, new_game):
    game = new_game("politricks", ["Ann"], energy=1000, course=[{"kind": "money", "x": 866, "y": 750}])
    screen = open_screen(ANIMATED)
    page = screen.page
    page.clock.install()
    screen.sit(game)
    expect(screen.button("Bounce")).to_be_focused()

    for key in ("ArrowUp", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    # At 30 degrees, an arc is 4 * 10 m * sin * cos long, and 10 m * cos * cos high.
    shows(screen.questions, "Lean 30°: 17.3 m, money")
    page.clock.pause_at(time.time() + 600)
    page.keyboard.press("Space")
    shows(screen.journal, "Ann leans 30°, flies 17.3 m far", "catches money")

    def picture_after(milliseconds):
        page.clock.run_for(milliseconds)
        return page.locator("canvas").evaluate("canvas => canvas.toDataURL()")

    rising, falling, landed, later = map(picture_after, (300, 500, 500, 500))
    assert len({rising, falling, landed}) == 3
    assert later == landed


def test_a_touch_aims_and_a_fall_leads_to_the_shop(open_screen, new_game):
    game = new_game("politricks", ["Ann"], funds=600)
    screen = open_screen(PHONE).sit(game)
    course = screen.page.locator("canvas")
    size = course.bounding_box()

    course.tap(position={"x": size["width"] - 10, "y": size["height"] * 0.8})
    shows(screen.questions, "Lean 60°: you would fall")
    screen.press("Bounce")
    expect(screen.button("Costs $1,000")).to_be_disabled()
    screen.page.keyboard.press("Space")
    screen.settle()
    shows(screen.page.locator(".press"), "soft landing")
    screen.press("Buy for $500", "Start the next run")

    state = game.view()["state"]
    assert (state["runs"], state["funds"], state["upgrades"]["balance"]) == (2, 100, 1)


def test_paying_off_the_debt_wins_and_the_game_can_be_played_again(screen, new_game):
    screen.sit(new_game("politricks", ["Ann"], {"closing_seconds": 0}, debt=100)).press("Bounce")
    shows(screen.questions, "Ann wins!")

    screen.press("Play again")

    shows(screen.page.get_by_role("main"), "$1,000,000")


def test_somebody_alone_is_not_asked_to_accept_the_result(screen):
    screen.go().page.get_by_role("radio", name="Politricks").check()

    with screen.page.expect_request("**/v1/games") as opening:
        screen.press("Start the game")

    assert opening.value.post_data_json["options"]["closing_seconds"] == 0
