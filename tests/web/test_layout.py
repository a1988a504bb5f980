"""What must fit, stand apart or read in order, measured on the page."""

import pytest
from playwright.sync_api import expect

from tests.web.games import FOUR, deeds
from tests.web.screens import DESKTOP, PHONE

LONG_NAMES = [f"{initial}. Featherstonehaugh-Cholmondeley-Smythe" for initial in "ABCDEFGH"]

LEFT_EDGES = """(line, words) => words.map((word) => {
    const texts = document.createTreeWalker(line, NodeFilter.SHOW_TEXT), range = new Range();
    while (!texts.nextNode().data.includes(word));
    range.setStart(texts.currentNode, texts.currentNode.data.indexOf(word));
    range.setEnd(texts.currentNode, range.startOffset + word.length);
    return range.getBoundingClientRect().left;
})"""


def bottom(part):
    box = part.bounding_box()
    return box["y"] + box["height"]


def test_a_phone_keeps_eight_long_names_and_londons_streets_apart(open_screen, new_game):
    options = {"board": "uk", "house_rules": {"jackpot": 100}}
    game = new_game("monopoly", LONG_NAMES, options, first=0, properties=deeds(1, 3), dice=[1, 2])
    game.send("roll")
    page = open_screen(PHONE).sit(game, 0).page
    latest, purses = page.locator(".headlines p").last, page.locator(".purses")

    expect(purses).to_be_in_viewport(ratio=1)
    expect(latest).to_be_in_viewport(ratio=1)
    assert bottom(latest) < purses.bounding_box()["y"]
    assert len(set(page.locator(".initials").all_inner_texts())) == 22


@pytest.mark.long
def test_a_phone_keeps_each_mortgage_button_nearer_its_own_street_than_the_next(open_screen, new_game):
    screen = open_screen(PHONE).sit(new_game("monopoly", first=0, properties=deeds(0, 37, 39)), 0)
    screen.press("Build")
    above, below = (screen.button(f"One building more on {name}") for name in ("Park Place", "Boardwalk"))
    mortgage = screen.button("Mortgage Park Place for $175")

    assert below.bounding_box()["y"] - bottom(mortgage) > mortgage.bounding_box()["y"] - bottom(above) + 4


@pytest.mark.parametrize("height", [720, pytest.param(800, marks=pytest.mark.long)])
def test_a_laptop_shows_the_whole_bid_card(open_screen, new_game, height):
    game = new_game("monopoly", FOUR, first=0, properties=deeds(1, 6), dice=[1, 2])
    game.send("roll")
    game.send("decline")

    screen = open_screen(DESKTOP | {"viewport": {"width": 1280, "height": height}}).sit(game, 1)

    expect(screen.page.locator("[data-kind=auction]")).to_be_in_viewport(ratio=1)


def test_a_right_to_left_name_leaves_its_sentence_in_order(screen, new_game):
    game = new_game("monopoly", ("שרה", "محمد"), first=0, properties=deeds(1, 3), dice=[1, 2])
    game.send("roll")

    line = screen.sit(game, 0).page.locator(".headlines p", has_text="in rent")

    edges = line.evaluate(LEFT_EDGES, ["שרה", "pays", "محمد", "$4", "in rent"])
    assert edges == sorted(edges)
