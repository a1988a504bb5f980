from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.web.screens import PHONE, lacks, shows

HIDE_AND_LISTEN = """() => {
    Object.defineProperty(document, "hidden", { value: true });
    window.told = [];
    window.Notification = class extends Notification {
        constructor(title, options) { super(title, options); told.push(`${title}. ${options.body}`); }
    };
    window.OscillatorNode = class extends OscillatorNode {
        start() { super.start(); told.push("a sound"); }
    };
}"""


def test_a_seat_moves_to_a_phone_by_a_link_that_works_once(open_screen, new_game):
    game = new_game("monopoly", first=0, dice=[1, 2])
    laptop, phone = open_screen(), open_screen(PHONE)
    laptop.sit(game, 0).press("Menu", "Move to another device")
    link = laptop.field("Whoever has it").input_value()

    phone.page.goto(link)
    phone.press("Play on this device", "Roll")
    shows(phone.questions, "Buy Baltic Avenue")
    shows(laptop.page.get_by_role("main"), "This seat is no longer yours", "moved to another device")
    expect(laptop.dialog).to_have_count(0)

    laptop.page.goto(link)
    laptop.press("Play on this device")
    shows(laptop.page.get_by_role("main"), "This link has been used")


def test_cancelling_the_link_in_one_tab_leaves_the_seat_in_another(open_screen, new_game):
    game = new_game("monopoly", first=0, dice=[1, 2])
    first = open_screen().go().sit(game, 0)
    second = first.new_tab().go(f"#/game/{game.id}/seat/0")
    shows(second.questions, "roll the dice")

    with first.page.expect_event("load"):
        first.press("Menu", "Move to another device")
        first.button("Cancel the link").click()
    first.press("Roll")

    shows(second.questions, "Buy Baltic Avenue")
    second.press("Buy for $60")
    shows(first.player("Ann"), "$1,440")


@pytest.mark.parametrize(
    ("wishes", "told"),
    [
        pytest.param([], [], marks=pytest.mark.long),
        (
            ["Play a sound", "Send a notification"],
            ["a sound", "Your move in Monopoly. Your turn: roll the dice."],
        ),
    ],
    ids=["silently", "aloud"],
)
def test_a_hidden_tab_calls_its_player(screen, new_game, wishes, told):
    game = new_game("monopoly", first=0, dice=[4, 6])
    screen.page.context.grant_permissions(["notifications"])
    screen.sit(game, 1).press("Menu")
    for wish in wishes:
        screen.field(wish).check()
    screen.page.evaluate(HIDE_AND_LISTEN)

    game.send("roll")
    game.send("end_turn")

    expect(screen.page).to_have_title("Your move · Monopoly")
    expect(screen.page.locator("link[rel=icon]")).to_have_attribute("href", "icon-your-move.svg")
    assert screen.page.evaluate("told") == told


@pytest.mark.long
def test_seven_open_tables_all_keep_up(screen, new_game):
    game = new_game("politricks", ["Ann"])
    pages = [screen.sit(game).page]
    for _ in range(6):
        pages.append(screen.page.context.new_page())
        pages[-1].goto(screen.page.url)
        expect(pages[-1].locator(".story li").first).to_be_attached()

    game.send("chat", text="Still here")

    for page in pages:
        shows(page.get_by_role("tabpanel"), "Still here")
        lacks(page.get_by_role("banner"), "Connection lost")


def test_a_friend_is_invited_to_a_fork_and_a_used_invite_says_so(screen, new_game):
    game = new_game("monopoly", ("Ann", "Bob", "Cat"), {"max_rounds": 1, "closing_seconds": 0})
    game.play_out()
    screen.sit(game).tab("Replay")
    screen.press("First move", "Play on from here")
    for name in ("Bob", "Cat"):
        screen.choose(f"Who plays for {name}", "Invite a friend")

    screen.button("Start the game").dblclick()
    link = screen.field("Invite link for seat 2").input_value()
    screen.page.goto(link)
    screen.field("Your name").fill("Dan")
    screen.press("Take a seat")
    shows(screen.page.get_by_role("main"), "Waiting for 1 more player")
    screen.page.goto(link)

    shows(screen.page.get_by_role("main"), "This invite has been used")
    screen.go()
    expect(screen.page.locator(".game-link", has_text="Waiting")).to_have_count(2)  # Ann's seat, and Dan's


@pytest.mark.long
def test_a_lone_player_whom_a_tax_ruins_among_bots_gets_an_ending(screen, server):
    seats = [{"name": "Ann"}, {"name": "Abacus", "bot": "standard"}, {"name": "Ledger", "bot": "standard"}]
    scenario = {"first": 0, "players": [{"cash": 10, "position": 35}, {}, {}], "dice": [1, 2]}
    game = {"ruleset": "monopoly", "version": "latest", "seats": seats, "scenario": scenario}

    screen.sit(SimpleNamespace(**server.http.post("/v1/games", json=game).json())).press("Roll")

    shows(screen.questions, "You are out", "Abacus and Ledger play on", "Start another game")


def test_somebody_who_goes_bankrupt_is_told_that_it_is_over(screen, new_game):
    game = new_game("monopoly", ("Ann", "Bob", "Cat"), first=0)

    screen.sit(game, 0).press("Menu", "Resign", "Resign")

    shows(screen.questions, "You are out", "Bob and Cat play on")


@pytest.mark.long
def test_a_notification_that_the_browser_forbids_says_so(screen, new_game):
    screen.page.context.grant_permissions([])
    screen.sit(new_game("monopoly"), 0).press("Menu")

    screen.field("Send a notification").click()

    shows(screen.notice, "does not allow notifications")
    expect(screen.field("Send a notification")).not_to_be_checked()
