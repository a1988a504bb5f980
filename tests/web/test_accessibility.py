import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.node import node_modules
from tests.web.games import player
from tests.web.screens import DESKTOP, PHONE, shows
from tests.web.tours import SAMPLE, THE_REST

ON_BOTH_DEVICES = pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
LONG = (pytest.mark.long, pytest.mark.timeout(900))

# What is folded away is unfolded for the check, or axe would pass over it.
PROBLEMS = """async (width) => {
    const folded = [...(document.querySelector("dialog") ?? document).querySelectorAll("details:not([open])")];
    for (const each of folded) each.open = true;
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    const dialog = document.querySelector(".dialog-body");
    const isTooWide = document.documentElement.scrollWidth > width || dialog?.scrollWidth > dialog?.clientWidth;
    for (const each of folded) each.open = false;
    return [
        ...serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
        ...(isTooWide ? ["It scrolls sideways."] : []),
    ];
}"""


@pytest.fixture(scope="module")
def axe():
    return (node_modules(Path(__file__).parents[2] / "package.json") / "axe-core/axe.min.js").read_text()


def problems(screen, axe, words):
    """What axe finds serious, and sideways scrolling, once the screen shows these words."""
    page = screen.page
    shows(page.locator("body"), re.compile(re.escape(words), re.IGNORECASE))
    if not page.evaluate("'axe' in window"):
        page.evaluate(axe)
    return [f"At {words!r}: {each}" for each in page.evaluate(PROBLEMS, page.viewport_size["width"])]


@pytest.fixture
def inspect(new_game, axe):
    def inspect(screen, tour):
        found = [problem for words in tour(screen, new_game) for problem in problems(screen, axe, words)]
        assert not found, "\n".join(found)

    return inspect


@ON_BOTH_DEVICES
@pytest.mark.parametrize("tour", [*SAMPLE, *(pytest.param(each, marks=LONG) for each in THE_REST)])
def test_every_screen_fits_and_axe_finds_nothing_serious(open_screen, inspect, tour, device):
    inspect(open_screen(device), tour)


@pytest.mark.long
@ON_BOTH_DEVICES
@pytest.mark.parametrize("tour", SAMPLE)
def test_the_games_fit_in_firefox_too(open_screen, firefox, inspect, tour, device):
    inspect(open_screen(device, browser=firefox).go(), tour)


@pytest.mark.long
def test_the_inspection_would_notice_a_button_with_no_name_and_a_page_too_wide(screen, axe):
    screen.go().button("Join").evaluate(
        "button => { button.style.width = '200rem'; button.textContent = ''; }"
    )

    found = " ".join(problems(screen, axe, "Been invited?"))

    assert "button-name" in found and "sideways" in found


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
