import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.processes import houserules
from tests.web.games import FOUR
from tests.web.screens import lacks, shows


@pytest.fixture
def finished(new_game):
    game = new_game(options={"max_rounds": 2, "closing_seconds": 0, "deal": [["terrorist"], ["gambler"]]})
    game.play_out()
    return game


def test_scrubbing_shows_the_past_and_undo_goes_there(screen, new_game):
    screen.sit(new_game("monopoly", first=0, dice=[1, 2])).press("Roll", "Buy for $60", "End turn")
    screen.tab("Replay")
    shows(screen.page.get_by_role("figure"), "Net worth", "Ann$1,500")
    expect(screen.page.locator(".chart text")).to_have_text(["$0", "$750", "$1,500", "1", "2", "4", "Record"])

    screen.field("Timeline").fill("2")
    shows(screen.journal, "Record 2 of 4", "Ann rolls 1 and 2.")
    shows(screen.player("Ann"), "$1,500")
    shows(screen.page.get_by_role("banner"), "Your move")
    screen.press("Return to now")
    shows(screen.player("Ann"), "$1,440")
    screen.press("First move", "Next move")
    shows(screen.journal, "Record 2 of 4")
    screen.press("Undo to here", "Ask to undo")

    shows(screen.questions, "Buy Baltic Avenue for $60?")


def test_a_long_game_is_charted_and_read_back_to_its_start(screen, new_game):
    game = new_game("sorry-democrat", FOUR, cards=["4"] * 400)
    for _ in range(4):
        game.send("draw", count=100)
    screen.sit(game).tab("Replay")

    screen.page.wait_for_function("() => document.querySelector('polyline').points.length > 50")
    screen.press("First move")

    shows(screen.journal, "Record 1 of 401", "Ann takes")


def test_a_finished_game_is_downloaded_audited_and_played_on(screen, finished, tmp_path):
    screen.sit(finished).press("Audit this game")
    here = screen.page.get_by_role("region", name="In this browser")
    shows(here, "The seed is the one promised", "die throws", "came out the same", "chained", "is signed")
    expect(here.locator(".verdict:not(.holds)")).to_have_count(0)
    shows(screen.page.get_by_role("region", name="By the referee"), "Valid")
    screen.press("Close")

    screen.tab("Replay")
    with screen.page.expect_download() as download:
        screen.press("Download")
    download.value.save_as(tmp_path / "game.jsonl")
    assert houserules("audit", tmp_path / "game.jsonl").returncode == 0

    screen.press("First move", "Play on from here", "Start the game")
    expect(screen.page).not_to_have_url(re.compile(finished.id))
    expect(screen.page).to_have_title("Your move · Powers Monopoly")


def first_event(lines, type):
    return next(event for line in lines for event in line.get("events", ()) if event["type"] == type)


def load_a_die(lines):
    draw = next(each for line in lines[1:] for each in line["inputs"]["draws"] if each["what"] == "dice")
    draw["value"] = (draw["value"] + 1) % 6


FORGERIES = [
    (load_a_die, "does not follow from the seed"),
    (lambda lines: first_event(lines, "dice_rolled").update(dice=[7, 7]), "does not follow from the seed"),
    (lambda lines: first_event(lines, "game_finished").update(seed="00" * 32), "not the one promised"),
    (lambda lines: lines[2].update(time="2001-01-01T00:00:00.000Z"), "Record 2 does not match its hash"),
    (lambda lines: lines[-1].update(signature="00" * 64), "not signed"),
]


def test_the_browser_catches_a_forged_export_by_itself(screen, new_game, server):
    game = new_game("monopoly", options={"max_rounds": 1, "closing_seconds": 0})
    game.play_out()
    exported = server.http.get(f"/v1/games/{game.id}/export").text
    here = screen.sit(game).page.get_by_role("region", name="In this browser")
    screen.page.route("**/audits", lambda route: route.abort())

    for forge, complaint in FORGERIES:
        lines = [json.loads(line) for line in exported.splitlines()]
        forge(lines)
        forged = "\n".join(map(json.dumps, lines))
        screen.page.route("**/export", lambda route, _, body=forged: route.fulfill(body=body))
        screen.press("Audit this game")
        shows(here, complaint)
        screen.press("Close")


def test_resigning_asks_first_and_the_loser_is_offered_the_rematch(open_screen, new_game):
    game = new_game("monopoly", ("Ann", None), {"closing_seconds": 0}, first=0)
    ann, bob = open_screen().sit(game), open_screen().go(f"#/game/{game.id}/invite/{game.seats[1]['invite']}")
    bob.field("Your name").fill("Bob")
    bob.press("Take a seat")
    shows(ann.questions, "Your turn")
    ann.press("Menu", "Resign", "Play on")
    lacks(ann.journal, "resigns")

    ann.press("Menu", "Resign", "Resign")
    shows(bob.questions, "Bob wins!")
    bob.press("Audit this game")
    shows(bob.dialog, "it is the game that this browser saw being played")
    bob.press("Close", "Play again")
    ann.press("Join the rematch")

    shows(bob.player("Ann"), "$1,500")
