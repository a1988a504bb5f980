import re

from playwright.sync_api import expect

from tests.support.processes import Server
from tests.web.games import player
from tests.web.screens import lacks, shows

MARKUP = "<img src=x onerror=alert(1)><b>Eve</b>"


def test_a_newcomer_plays_against_bots_and_finds_the_game_again(screen):
    screen.go().page.get_by_role("radio", name=re.compile("^Monopoly")).check()
    screen.field("Seat 1: name").fill("Ann")
    screen.press("Remove Seat 3")
    screen.page.get_by_text("More settings", exact=True).click()
    screen.field("Quickly").check()
    screen.press("Start the game")
    shows(screen.player("Ledger"), "Bot")

    # The bot may go first, and put a deed up for auction.
    screen.button("Roll").or_(screen.button("Drop out")).click()
    shows(screen.journal, re.compile("Ann (rolls|drops out)"))

    screen.page.get_by_role("link", name="Houserules").click()
    screen.page.get_by_role("link", name="Ann and Ledger").click()
    shows(screen.player("Ann"), "You")


def test_a_host_asks_for_sealed_bids_and_a_least_raise(screen):
    screen.go().page.get_by_role("radio", name=re.compile("^Monopoly")).check()
    screen.page.get_by_text("More settings", exact=True).click()
    screen.field("Sealed bids").check()
    screen.field("Least raise").fill("10")

    with screen.page.expect_response(
        lambda reply: reply.request.method == "POST" and reply.url.endswith("/games")
    ) as created:
        screen.press("Start the game")

    asked = created.value.request.post_data_json["options"]
    assert (created.value.status, asked["auction"], asked["min_raise"]) == (201, "sealed", 10)


def test_a_host_picks_clocks_and_powers_and_a_friend_joins_by_link(open_screen, server):
    host, friend, late = open_screen().go(), open_screen().go(), open_screen()
    host.field("Seat 1: name").fill("Ann")
    host.choose("Seat 2: who plays", "Invite a friend")
    host.choose("Seat 3: who plays", "On this screen")
    host.field("By post").check()
    host.field("By seat").check()
    host.press("Powers for seat 2…")
    host.page.get_by_role("checkbox", name=re.compile("^Witch")).check()
    host.press("Done", "Start the game")
    link = host.field("Invite link").input_value()
    shows(host.page.get_by_role("main"), "opens only on this computer")

    friend.field("Paste the link").fill(link)
    friend.press("Join")
    friend.field("Your name").fill("Bob")
    friend.press("Take a seat")

    shows(friend.player("Bob"), "You", "Witch", "you may curse the property")
    for name in ("Ann", "Player 3"):
        shows(host.player(name), "You")
    shows(host.page.get_by_role("timer"), re.compile("24 h 0 min|23 h 5. min"))
    friend.page.reload()
    shows(friend.player("Bob"), "You")
    late.page.goto(link)
    shows(late.questions, "Every seat is taken")


def test_a_public_game_is_joined_from_the_lobby_and_then_watched(open_screen, new_game):
    game = new_game("monopoly", ("Zelda", None), {"visibility": "public"}, first=0, dice=[1, 2])
    guest, watcher = open_screen().go(), open_screen()

    guest.page.get_by_role("link", name="Zelda Join").click()
    guest.field("Your name").fill("Yann")
    guest.press("Take a seat")
    shows(guest.questions, "Waiting for Zelda")
    watcher.go().page.get_by_role("link", name="Zelda and Yann Watch").click()
    game.send("roll")

    shows(watcher.questions, "Waiting for Zelda", "Buy Baltic Avenue for $60?")
    expect(watcher.questions.get_by_role("button")).to_have_count(0)


def test_a_guest_who_leaves_frees_the_seat_for_a_new_link(open_screen, new_game):
    game = new_game("monopoly", ("Ann", None, None))
    host, guest = (
        open_screen().sit(game),
        open_screen().go(f"#/game/{game.id}/invite/{game.seats[1]['invite']}"),
    )
    guest.field("Your name").fill("Bob")
    guest.press("Take a seat")
    shows(guest.page.get_by_role("main"), "Waiting for 1 more player", "You")

    guest.press("Menu", "Leave the table")

    shows(guest.page.get_by_role("main"), "Been invited?")
    lacks(guest.page.get_by_role("main"), "Your games")
    shows(host.page.get_by_role("main"), "Waiting for 2 more players")
    host.button("Get a link").first.click()
    guest.page.goto(host.field("Invite link").input_value())
    guest.field("Your name").fill("Cat")
    guest.press("Take a seat")
    shows(host.page.get_by_role("main"), "Cat")


def test_mistakes_are_explained_and_the_form_is_kept(screen):
    screen.go().field("Seat 1: name").fill("Ann")
    screen.field("Paste the link").fill("hello")
    screen.press("Join")
    shows(screen.notice, "not a link to a table")

    screen.field("Shortlist").check()
    screen.press("Start the game")
    shows(screen.page.locator(".setup .reason"), "shortlist")
    expect(screen.field("Seat 1: name")).to_have_value("Ann")

    screen.go("#/game/nosuchgame")
    shows(screen.page.get_by_role("main"), "This table cannot be opened")


def test_a_server_that_wants_an_api_key_asks_for_it(open_screen, tmp_path):
    key = "a-key-that-only-this-test-knows"
    with Server(tmp_path, HOUSERULES_API_KEYS=key) as server:
        screen = open_screen(url=server.url).go()
        screen.press("Start the game")
        screen.field("API key").fill(key)
        screen.press("Start the game")
        shows(screen.player("Player 1"), "You")


def test_markup_in_names_and_chat_stays_text(screen, new_game):
    game = new_game(
        names=(MARKUP, "Bob"), options={"visibility": "public"}, first=0, players=[player(), player()]
    )
    injected = screen.page.locator("img[src=x], b:text-is('Eve'), body script")
    screen.sit(game, 0).say("<script>alert(1)</script>")

    shows(screen.journal, "<script>alert(1)</script>", MARKUP)
    shows(screen.player(MARKUP), MARKUP)
    expect(injected).to_have_count(0)
    shows(screen.go("#/").page.get_by_role("main"), f"{MARKUP} and Bob")
    expect(injected).to_have_count(0)


def test_the_policy_would_stop_a_script_that_got_in(screen):
    screen.go().page.evaluate(
        """() => document.body.append(Object.assign(document.createElement("script"), {text: "window.ran = true"}))"""
    )

    assert screen.page.evaluate("window.ran") is None
    assert "Content Security Policy" in screen.faults.pop()
