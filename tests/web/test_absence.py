import re

from playwright.sync_api import expect

from records.audit import audit
from tests.web.screens import play_until, shows

DAY = 86_400


def join(screen, link, name):
    screen.page.goto(link)
    screen.field("Your name").fill(name)
    screen.press("Take a seat")
    return screen


def test_three_play_by_post_to_a_result_though_one_never_returns(open_screen, server):
    ann = open_screen().go()
    ann.page.get_by_role("radio", name=re.compile("^Monopoly")).check()
    ann.field("Seat 1: name").fill("Ann")
    ann.choose("Seat 2: who plays", "Invite a friend")
    ann.choose("Seat 3: who plays", "Invite a friend")
    ann.field("By post").check()
    ann.page.get_by_text("More settings", exact=True).click()
    ann.field("Rounds").fill("2")
    ann.field("Before a silent seat can be replaced").fill("2")
    ann.field("Quickly").check()
    ann.press("Start the game")
    links = [ann.field(f"Invite link for seat {number}").input_value() for number in (2, 3)]
    bob = join(open_screen(), links[0], "Bob")
    cy = join(open_screen(), links[1], "Cy")
    shows(cy.player("Cy"), "You")
    cy.page.close()

    play_until(ann.button("Let a bot play for Cy"), ann, bob)
    ann.press("Let a bot play for Cy")
    shows(bob.questions, "Ann asks to hand the seat of Cy to a bot", "Waiting for Cy")
    bob.press("Agree")
    shows(ann.player("Cy"), "Bot", "Absent")
    play_until(ann.button("Audit this game"), ann, bob)

    expect(ann.page.get_by_role("list", name="Standings").get_by_role("listitem")).to_have_count(3)
    ann.press("Audit this game")
    shows(ann.dialog, "Valid: all", "The others hand the seat of Cy to a bot")
    game = f"/v1/games/{ann.page.locator('[data-game]').get_attribute('data-game')}"
    report = audit(server.http.get(f"{game}/export").content)
    assert (report.verdict, report.abandoned, bool(report.winners)) == ("valid", False, True)
    assert server.http.get(game).json()["options"]["answer_seconds"] == DAY


def test_a_guest_takes_an_absent_seat_by_link(open_screen, new_game):
    game = new_game("monopoly", ("Ann", "Bob"), {"absence_seconds": 1}, first=1, dice=[4, 6])
    ann = open_screen().sit(game, 0)

    ann.press("Invite a guest in place of Bob", "Get an invite link")
    di = join(open_screen(), ann.field("Invite link").input_value(), "Di")
    di.press("Roll")

    shows(ann.journal, "Di takes over the seat of Bob", "Di rolls 4 and 6")


def test_the_owner_sees_the_time_bank_and_takes_the_seat_back_from_a_bot(open_screen, new_game):
    game = new_game("monopoly", ("Ann", "Bob"), {"turn_seconds": 600, "time_bank_seconds": 90}, first=0)
    game.send("hand_to_bot", by=1)
    bob = open_screen().sit(game, 1)

    shows(bob.questions, "A bot is playing for Bob")
    bob.press("Take over from the bot")

    shows(bob.player("Bob"), "You", "1:30")


def test_a_guest_starts_a_waiting_room_with_a_bot(open_screen, new_game):
    game = new_game("monopoly", ("Ann", None, None))
    ann = open_screen().sit(game)
    bob = open_screen()
    join(bob, f"{bob.url}/#/game/{game.id}/invite/{game.seats[1]['invite']}", "Bob")

    bob.press("Seat a bot in seat 3")
    ann.press("Agree")

    shows(bob.player("Bot 2"), "Bot")
