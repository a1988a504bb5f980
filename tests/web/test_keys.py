"""The table signs, commits and reveals unasked."""

import re

from records.audit import audit
from tests.web.screens import shows


def test_two_browsers_seal_the_dice_and_sign_their_moves_and_one_loses_its_key(open_screen, server):
    ann, bob = open_screen().go(), open_screen()
    ann.page.get_by_role("radio", name=re.compile("^Monopoly")).check()
    ann.field("Seat 1: name").fill("Ann")
    ann.choose("Seat 2: who plays", "Invite a friend")
    ann.press("Remove Seat 3", "Start the game")
    link, key = ann.field("Invite link").input_value(), ann.page.locator(".seat-key code").inner_text()
    bob.page.goto(link)
    bob.field("Your name").fill("Bob")
    bob.press("Take a seat")
    shows(ann.player("Bob"), "$1,500")
    ann.tab("Chat")
    ann.say("Good luck, Zoë")
    shows(ann.journal, "Good luck, Zoë")

    bob.page.evaluate(
        "Object.keys(localStorage).filter(k => k.includes(':key:')).forEach(k => delete localStorage[k])"
    )
    bob.page.reload()
    bob.press("Play from this browser")
    shows(bob.journal, "Bob signs with a new key")
    bob.press("Menu", "Resign", "Resign")
    for screen in (ann, bob):
        screen.press("Accept the result")
    ann.press("Audit this game")
    shows(ann.dialog, "sealed shares of 2 players", "signature is on 3 moves", "came out the same", "Valid")

    report = audit(server.http.get(f"/v1/games/{re.search('/game/([^/]+)', link)[1]}/export").content)
    assert (report.problem, sorted(report.revealed)) == (None, [0, 1])
    assert (report.keyed[0].introduced, [(each.flag, each.seat) for each in report.flags]) == (
        [key],
        [("rekeyed", 1)],
    )


def test_a_page_without_cryptography_says_so_and_plays_on(screen):
    screen.page.add_init_script("delete Crypto.prototype.subtle")
    screen.page.add_init_script("Object.defineProperty(window, 'isSecureContext', {value: false})")
    screen.go().choose("Seat 2: who plays", "Invite a friend")

    with screen.page.expect_response(lambda reply: reply.url.endswith("/v1/games")) as created:
        screen.press("Start the game")

    assert created.value.request.post_data_json["seats"][0].keys() == {"name", "entropy"}
    shows(screen.page.get_by_role("main"), "can neither sign your moves nor seal")
