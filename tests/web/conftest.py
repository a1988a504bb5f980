import pytest

from tests.support.browser import browser, firefox, playwright  # noqa: F401
from tests.web.games import Game
from tests.web.screens import DESKTOP, Screen


@pytest.fixture
def open_screen(browser, server):  # noqa: F811
    """Each screen is a browser profile of its own. Afterwards, none may have seen a fault."""
    screens, faults = [], []

    def open_screen(device=DESKTOP, url=server.url, browser=browser):
        if browser.browser_type.name == "firefox":  # It takes a size, but emulates nothing else.
            device = {"viewport": device["viewport"]}
        screens.append(Screen(browser.new_context(**device), url, faults))
        return screens[-1]

    yield open_screen
    for screen in screens:
        screen.page.context.close()
    assert faults == []


@pytest.fixture
def screen(open_screen):
    return open_screen()


@pytest.fixture
def new_game(server):
    def new_game(ruleset="powers-monopoly", names=("Ann", "Bob"), options=None, **scenario):
        return Game(server.http, ruleset, names, options or {}, scenario)

    return new_game
