"""Real browsers, from PATH. Neither looks a name up, so neither can reach another machine by one."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

# It leads to loopback, but unlike `localhost` it is no secure context: the table as a friend on the network gets it.
PLAIN_NAME = "table.test"

OFFLINE = (
    f"--host-resolver-rules=MAP {PLAIN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
)
# Without these, every new page also starts an emulated GPU and the address bar's own pages.
LEAN = (
    "--disable-gpu",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,SpareRendererForSitePerProcess,"
    "HttpsUpgrades,MediaRouter,OptimizationHints,PaintHolding,Translate",
)
# Playwright's own profile turns off updates, telemetry and the like.
FIREFOX_SETTINGS = {
    "network.dns.localDomains": PLAIN_NAME,
    "network.dns.disabled": True,
    "network.trr.mode": 5,  # no DNS over HTTPS
    "network.proxy.type": 0,
    "ui.prefersReducedMotion": 1,
}


def on_path(*names):
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"There is no {' or '.join(names)} on PATH.")
    return program


@pytest.fixture(scope="module")
def playwright():
    """For one module only, since Playwright keeps an event loop running in this thread."""
    with sync_playwright() as it:
        yield it


@pytest.fixture(scope="module")
def browser(playwright):
    program = on_path("chromium", "chromium-browser", "google-chrome")
    with playwright.chromium.launch(executable_path=program, args=OFFLINE + LEAN) as it:
        yield it


@pytest.fixture(scope="module")
def firefox(playwright):
    """This channel drives an ordinary Firefox, through WebDriver BiDi."""
    with playwright.firefox.launch(
        channel="moz-firefox",
        executable_path=on_path("firefox-esr", "firefox"),
        firefox_user_prefs=FIREFOX_SETTINGS,
    ) as it:
        yield it
