"""One person's browser, driven by what they can see."""

import json
import re
from contextlib import suppress

from playwright.sync_api import TimeoutError as Gone
from playwright.sync_api import expect

PATIENCE = 60_000
DESKTOP = {"viewport": {"width": 1280, "height": 720}, "reduced_motion": "reduce"}
ANIMATED = DESKTOP | {"reduced_motion": "no-preference"}
PHONE = DESKTOP | {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
EASY_WAYS_ON = re.compile(r"^(Roll|End turn|Decline|Drop out|Draw.*|Pay .*|Refuse|Done|Accept the result)$")

expect.set_options(timeout=PATIENCE)


class Screen:
    """`faults` collects uncaught errors and breaches of the Content-Security-Policy, such as using another site."""

    def __init__(self, context, url, faults):
        self.url, self.faults = url, faults
        self.page = page = context.new_page()
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("console", lambda line: "Security Policy" in line.text and self.faults.append(line.text))

    def new_tab(self):
        return Screen(self.page.context, self.url, self.faults).go()

    def go(self, fragment=""):
        self.page.goto(f"{self.url}/{fragment}")
        return self

    def sit(self, game, seat=None):
        """Come back to a seat as if it had been taken here; by default, to all the creator's seats."""
        token = game.token if seat is None else game.seats[seat]["token"]
        holding = {"game": game.id, "seat": seat or 0, "token": token, "invites": {}, "visited": 0}
        entry = json.dumps([f"houserules:seat:{game.id}:{seat or 0}", json.dumps(holding)])
        run = self.page.evaluate if self.page.url.startswith(self.url) else self.page.add_init_script
        run(f"localStorage.setItem(...{entry})")
        self.go(f"#/game/{game.id}/seat/{seat or 0}")
        expect(self.page.locator(f"[data-game='{game.id}'] .story li").first).to_be_attached()
        return self

    def button(self, name):
        """While a dialog is open, only its buttons can be reached."""
        within = self.dialog if self.dialog.count() else self.page
        return within.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()
            self.settle()

    def settle(self):
        expect(self.page.locator("[aria-busy=true]")).to_have_count(0)

    def field(self, name):
        return self.page.get_by_label(name).and_(self.page.locator("input, select"))

    def choose(self, name, option):
        self.field(name).select_option(label=option)

    def tab(self, name):
        self.page.get_by_role("tab", name=name).click()

    def square(self, number):
        return self.page.locator(f"#square-{number}")

    def player(self, name):
        return self.page.get_by_role("article", name=name, exact=True)

    def say(self, text):
        self.field("Message").fill(text)
        self.press("Send")

    @property
    def questions(self):
        return self.page.get_by_role("region", name="Questions")

    @property
    def journal(self):
        return self.page.get_by_role("tabpanel")

    @property
    def dialog(self):
        return self.page.get_by_role("dialog")

    @property
    def notice(self):
        return self.page.get_by_role("alert")


def shows(where, *texts):
    for text in texts:
        expect(where).to_contain_text(text)


def lacks(where, text):
    expect(where).not_to_contain_text(text)


def play_until(sight, *screens):
    """Each takes the plainest way on whenever asked."""
    for _ in range(2000):
        if sight.count():
            return
        for screen in screens:
            way_on = screen.questions.get_by_role("button", name=EASY_WAYS_ON)
            if way_on.count():
                with suppress(Gone):  # The question may have been answered since.
                    way_on.first.click(timeout=2000)
            screen.page.wait_for_timeout(20)
    raise AssertionError(f"{sight} never came")
