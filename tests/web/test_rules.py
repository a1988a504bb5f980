import re
from pathlib import Path

from playwright.sync_api import expect

from tests.web.games import FOUR, Game
from tests.web.screens import lacks, shows

DOMAIN = Path(__file__).parents[2] / "domain"


def cited(package):
    source = "".join(file.read_text() for file in (DOMAIN / package).rglob("*.py"))
    return set(re.findall(r'"([AGKS]\d+)"', source))


def test_every_rule_that_a_game_cites_can_be_read_at_its_table(screen, new_game):
    for package, game in (
        ("monopoly", new_game()),
        ("sorry", new_game("sorry-democrat", FOUR)),
        ("politricks", new_game("politricks", ["Ann"])),
    ):
        screen.sit(game).press("Rules")
        shows(screen.dialog, "The rules in full")

        titles = " ".join(screen.dialog.locator("summary").all_text_contents())
        assert cited(package) and cited(package) <= set(re.findall(r"[A-Z]\d+", titles))
        lacks(screen.dialog, re.compile(r"\*\*|`|\]\(|\|-"))
    screen.dialog.locator("summary", has_text="K6. Upgrades").click()
    expect(screen.dialog.get_by_role("row", name="spring")).to_contain_text("1,200")


def test_the_rules_of_a_version_1_game_say_how_it_differs_from_the_manual(screen, server, new_game):
    screen.sit(Game(server.http, "sorry-democrat", FOUR, {}, {}, version=1)).press("Rules")
    shows(screen.dialog, "This game is of version 1")
    screen.dialog.locator("summary", has_text="Sorry!: Democrat Edition").click()
    expect(screen.dialog.get_by_role("row", name="S13")).to_contain_text("Nobody in the Lead plays it")

    screen.sit(new_game("sorry-democrat", FOUR)).press("Rules")
    shows(screen.dialog, "The rules in full")
    lacks(screen.dialog, "This game is of version")


def test_the_last_move_is_disputed_from_the_result_with_its_rules_to_hand(screen, new_game):
    game = new_game("monopoly", options={"max_rounds": 1}, first=0, dice=[4, 6, 4, 6])
    for command in ("roll", "end_turn") * 2:
        game.send(command)

    screen.sit(game, 1).press("Dispute the last move")
    shows(screen.dialog, "The finding on record 5")
    screen.press("Close")
    screen.tab("Replay")
    screen.press("First move", "Rule G14")

    shows(screen.journal, "G14. Turn.")
