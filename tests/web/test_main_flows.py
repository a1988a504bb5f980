"""The main flows, wherever people will meet them: in Firefox too, and at an address that is no secure context."""

import re
from dataclasses import dataclass

import pytest
from playwright.sync_api import expect

from tests.support.browser import PLAIN_NAME
from tests.support.processes import Server
from tests.support.waiting import free_port
from tests.web.games import FOUR, ORANGE, Game, deeds, player
from tests.web.screens import DESKTOP, PHONE, lacks, play_until, shows

HOME = 64


@dataclass(frozen=True)
class Place:
    browser: str
    host: str

    def __str__(self):
        return f"{self.browser}-{'secure' if self.is_secure else 'plain'}"

    @property
    def is_secure(self):
        return self.host != PLAIN_NAME

    def address(self, server):
        return server.url.replace("127.0.0.1", self.host)


CHROMIUM, PLAIN_CHROMIUM = Place("chromium", "127.0.0.1"), Place("chromium", PLAIN_NAME)
FIREFOX, PLAIN_FIREFOX = Place("firefox", "127.0.0.1"), Place("firefox", PLAIN_NAME)


def everywhere(*in_ci):
    places = [
        pytest.param(place, marks=[] if place in in_ci else pytest.mark.long)
        for place in (PLAIN_CHROMIUM, FIREFOX, PLAIN_FIREFOX)
    ]
    return pytest.mark.parametrize("place", places, ids=str)


@pytest.fixture
def visit(open_screen, server, browser, request):
    def visit(place, device=DESKTOP, server=server):
        program = request.getfixturevalue("firefox") if place.browser == "firefox" else browser
        screen = open_screen(device, place.address(server), program).go()
        assert screen.page.evaluate("isSecureContext") == place.is_secure
        return screen

    return visit


def start(screen, game):
    screen.page.get_by_role("radio", name=re.compile(f"^{game}")).check()
    screen.field("Seat 1: name").fill("Ann")


def link_to_move(screen):
    screen.press("Menu", "Move to another device")
    return screen.field("Whoever has it").input_value()


@everywhere(PLAIN_CHROMIUM)
def test_two_friends_meet_chat_and_see_the_game_out_though_one_changes_device(visit, place):
    ann, bob, phone = visit(place), visit(place), visit(place, PHONE)
    start(ann, "Monopoly")
    ann.choose("Seat 2: who plays", "Invite a friend")
    ann.press("Remove Seat 3", "Start the game", "Copy")
    shows(ann.notice, "The link is copied.")
    bob.field("Paste the link").fill(ann.field("Invite link").input_value())
    bob.press("Join")
    bob.field("Your name").fill("Bob")
    bob.press("Take a seat")
    shows(ann.player("Bob"), "$1,500")

    ann.say("Good luck, Zoë")
    shows(bob.journal, "Good luck, Zoë")

    phone.page.goto(link_to_move(bob))
    phone.press("Play on this device")
    if place.is_secure:
        phone.press("Play from this browser")
    shows(bob.page.get_by_role("main"), "This seat is no longer yours")

    phone.press("Menu", "Resign", "Resign", "Accept the result")
    ann.press("Accept the result", "Audit this game")
    shows(ann.page.get_by_role("region", name="By the referee"), "Valid")
    here = ann.page.get_by_role("region", name="In this browser")
    shows(here, "came out the same" if place.is_secure else "only to pages on HTTPS or localhost")
    expect(here.locator(".verdict:not(.holds)")).to_have_count(0)
    ann.press("Close", "Play again")
    shows(phone.questions, "Ann wins!")
    phone.press("Join the rematch")
    shows(ann.player("Bob"), "$1,500")


@everywhere()
def test_turns_are_played_with_a_purchase_an_auction_a_trade_a_house_an_undo_and_a_replay(
    visit, new_game, place
):
    game = new_game(
        first=0,
        players=[player("speedster"), player(zaps=1)],
        properties=deeds(0, *ORANGE[:2]) + deeds(1, ORANGE[2]),
        dice=[1, 2, 2, 4],
    )
    ann, bob = visit(place).sit(game, 0), visit(place, PHONE).sit(game, 1)

    ann.press("Roll")
    bob.press("Zap it")
    ann.press("Buy for $60", "Trade")
    ann.square(19).click()
    ann.field("Cash (has $1,440)").fill("240")
    ann.press("Propose")
    bob.press("Accept")
    shows(ann.player("Ann"), "$1,200")

    ann.press("Build", "One building more on New York Avenue", "Buy 1 building for $100")
    expect(bob.square(19)).to_have_accessible_name("New York Avenue. Owned by Ann, with 1 house")
    ann.press("Undo", "Ask to undo")
    expect(bob.square(19)).to_have_accessible_name("New York Avenue. Owned by Ann")

    ann.press("Back", "End turn")
    bob.press("Roll", "Decline")
    for key in ("ControlOrMeta+a", "3", "7"):  # In Firefox, `fill` adds to a number that is there.
        ann.field("Your bid").press(key)
    ann.press("Bid")
    bob.press("Drop out")
    shows(bob.player("Ann"), "$1,163")

    bob.tab("Replay")
    shows(bob.page.get_by_role("figure"), "Net worth")
    bob.press("First move")
    shows(bob.player("Ann"), "$1,500")
    bob.field("Timeline").press("ArrowRight")
    shows(bob.journal, "Record 2 of", "Ann rolls 1 and 2.")
    bob.press("Return to now")
    shows(bob.player("Ann"), "$1,163")


@everywhere()
def test_sorry_is_started_and_another_game_is_won_by_everybody(visit, new_game, place):
    screen = visit(place)
    start(screen, "Sorry")
    screen.press("Start the game", "Draw a card")
    shows(screen.journal, "The card is a")

    players = [{"pawns": [at, HOME, HOME, HOME]} for at in (41, HOME, HOME, HOME)]
    screen.sit(new_game("sorry-democrat", FOUR, players=players, cards=["1"] * 30)).press("Finish fast")
    shows(screen.questions, "Everybody wins!")


@everywhere()
def test_politricks_is_started_aimed_and_shopped_in_and_another_game_is_won(visit, new_game, place):
    screen = visit(place)
    start(screen, "Politricks")
    screen.press("Start the game")
    course = screen.page.locator("canvas")
    size = course.bounding_box()
    course.click(position={"x": size["width"] - 10, "y": size["height"] * 0.8})
    shows(screen.questions, "Lean 60°: you would fall")
    screen.press("Bounce", "Start the next run")
    expect(screen.button("Bounce")).to_be_visible()

    screen.sit(new_game("politricks", ["Ann"], {"closing_seconds": 0}, debt=100)).press("Bounce")
    shows(screen.questions, "Ann wins!")


@pytest.mark.long
@pytest.mark.parametrize(
    ("begun", "finished"),
    [(FIREFOX, CHROMIUM), (CHROMIUM, FIREFOX), (CHROMIUM, PLAIN_CHROMIUM), (PLAIN_CHROMIUM, PLAIN_FIREFOX)],
    ids=str,
)
def test_a_game_is_finished_on_a_phone_with_ten_tables_open_after_a_restart(visit, tmp_path, begun, finished):
    with Server(tmp_path, "--port", free_port()) as server:
        laptop, phone = visit(begun, server=server), visit(finished, PHONE, server)
        start(laptop, "Monopoly")
        laptop.choose("Seat 2: who plays", "Invite a friend")
        laptop.page.get_by_text("More settings", exact=True).click()
        laptop.field("Rounds").fill("2")
        laptop.field("Quickly").check()
        laptop.press("Remove Seat 3", "Start the game", "Seat a bot in seat 2")
        play_until(laptop.journal.get_by_text("Ann rolls"), laptop)

        # The address is changed as a host would, who plays at localhost and has a phone on the same network.
        phone.page.goto(link_to_move(laptop).replace(begun.host, finished.host))
        phone.press("Play on this device")
        shows(laptop.page.get_by_role("main"), "This seat is no longer yours")
        games = [Game(server.http, "monopoly", ("Ann", "Bob"), {}, {"first": 0}) for _ in range(9)]
        tabs = [phone.new_tab().sit(game, 1) for game in games]

        server.interrupt()
        for tab in (phone, *tabs):
            shows(tab.page.get_by_role("banner"), "Connection lost")
        server.start()

        for game in games:
            game.send("roll")
        for tab in tabs:
            shows(tab.journal, "Ann rolls")
            lacks(tab.page.get_by_role("banner"), "Connection lost")
        phone.page.bring_to_front()
        if begun.is_secure:
            phone.press("Play from this browser")
        play_until(phone.button("Audit this game"), phone)
        phone.press("Audit this game")
        shows(phone.page.get_by_role("region", name="By the referee"), "Valid")
        page_load = phone.page.evaluate("performance.getEntriesByType('navigation')[0].toJSON()")
        assert page_load["nextHopProtocol"] == "http/1.1"
