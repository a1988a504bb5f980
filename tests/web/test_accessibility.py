from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.node import node_modules
from tests.web.games import FOUR, ORANGE, RED, deeds, player
from tests.web.screens import DESKTOP, PHONE, shows

LONG_NAME = "W" * 40


@pytest.fixture(scope="module")
def axe():
    return (node_modules(Path(__file__).parents[2] / "package.json") / "axe-core/axe.min.js").read_text()


def problems(screen, axe):
    """What axe finds serious, and sideways scrolling."""
    page = screen.page
    if not page.evaluate("'axe' in window"):
        page.evaluate(axe)
    found = page.evaluate(
        "async () => (await axe.run({resultTypes: ['violations'], preload: false})).violations"
    )
    serious = [each for each in found if each["impact"] in ("serious", "critical")]
    too_wide = page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]
    return [f"{each['id']}: {node['html']}" for each in serious for node in each["nodes"]] + [
        "too wide"
    ] * too_wide


def tour(screen, new_game):
    """Stops at each kind of screen."""
    expect(screen.go().button("Start the game")).to_be_visible()
    yield "start"
    screen.sit(new_game(names=(LONG_NAME, None))).press("Get a link")
    yield "waiting"

    game = new_game(
        names=("Ann", LONG_NAME, "Cat", "Dan"),
        options={"answer_seconds": 600},
        first=0,
        players=[
            player("schizoid", "slug"),
            player("mint", zaps=1),
            player("warrior", in_jail=True, at=10),
            player(),
        ],
        properties=deeds(0, *ORANGE, buildings=2) + deeds(1, *RED, buildings=5) + deeds(1, 5, mortgaged=True),
        dice=[1, 2],
    )
    screen.sit(game).press("Choose my own…")
    yield "a form"
    screen.press("Confirm", "Build")
    yield "building"
    screen.press("Back", "Trade")
    yield "trading"
    screen.press("Back", "Roll", "Let it happen", "Decline")
    screen.say(LONG_NAME * 3)
    yield "an auction"
    screen.tab("Replay")
    screen.press("Previous move")
    shows(screen.page.get_by_role("banner"), "Looking back")
    yield "the replay"
    screen.press("Dispute this")
    screen.field("Make a correction").check()
    yield "a dispute"

    screen.sit(new_game("sorry-democrat", FOUR)).press("Draw ten")
    yield "Sorry!"
    screen.press("Rules")
    screen.dialog.locator("summary", has_text="S2. Progress").click()
    yield "the rules"
    game = new_game("politricks", ["Ann"], {"closing_seconds": 0}, debt=100)
    screen.sit(game)
    yield "Politricks"
    screen.field("Lean").fill("60")
    screen.press("Bounce")
    yield "the shop"
    game.play_out()
    screen.press("Audit this game")
    shows(screen.dialog, "Valid")
    yield "the audit"


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_every_screen_fits_and_axe_finds_nothing_serious(open_screen, new_game, axe, device):
    screen = open_screen(device)

    found = [f"{name}: {problem}" for name in tour(screen, new_game) for problem in problems(screen, axe)]

    assert not found, "\n".join(found)


def test_a_phone_shows_the_board_together_with_the_timeline_or_on_its_side_the_question(
    open_screen, new_game
):
    screen = open_screen(PHONE).sit(new_game("monopoly", first=0))

    screen.tab("Replay")
    for part in (screen.square(20), screen.field("Timeline")):
        expect(part).to_be_in_viewport(ratio=1)
    screen.page.set_viewport_size({"width": 740, "height": 360})
    for part in (screen.square(20), screen.square(0), screen.button("Roll")):
        expect(part).to_be_in_viewport(ratio=0.9)


def test_a_turn_is_played_by_keyboard_alone(screen, new_game):
    screen.sit(new_game("monopoly", first=0, dice=[1, 2]), 0)
    keyboard = screen.page.keyboard

    for name in ("Roll", "Buy for $60"):
        expect(screen.button(name)).to_be_focused()
        keyboard.press("Enter")
    expect(screen.button("End turn")).to_be_focused()
    for key in ("Tab", "Tab", "Tab", "ArrowRight", "ArrowRight", "ArrowRight", "Enter"):
        keyboard.press(key)
    shows(screen.dialog, "Baltic Avenue", "Owned by Ann")
    keyboard.press("Escape")
    expect(screen.square(3)).to_be_focused()
    for key in ("Shift+Tab", "Shift+Tab", "Enter"):
        keyboard.press(key)
    expect(screen.button("Mortgage Baltic Avenue for $30")).to_be_focused()
    keyboard.press("Enter")

    shows(screen.player("Ann"), "$1,470")


def test_a_hasty_enter_spends_no_zap(screen, new_game):
    game = new_game(first=0, players=[player("speedster"), player(zaps=1)])
    game.send("roll")

    expect(screen.sit(game, 1).button("Let it happen")).to_be_focused()


def test_every_seat_has_a_shape_of_its_own(screen, new_game):
    screen.sit(new_game("monopoly", list("ABCDEFGH")))

    shapes = [token.get_attribute("d") for token in screen.page.locator(".token path").all()]

    assert len(set(shapes)) == 8
