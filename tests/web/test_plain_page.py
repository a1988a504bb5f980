from threading import Thread

import pytest
from werkzeug.serving import make_server

from domain import registry
from tests.api.support import Process
from tests.web.screens import shows


@pytest.fixture
def server_with_closest(redis_url, tmp_path, monkeypatch):
    monkeypatch.setitem(registry.RULESETS, "closest", "tests.rulesets.closest:Closest")
    process = Process(redis_url, tmp_path)
    server = make_server("127.0.0.1", 0, process.app, threaded=True)
    Thread(target=server.serve_forever, daemon=True).start()
    yield f"http://127.0.0.1:{server.port}"
    server.shutdown()
    process.service.close()


def test_a_game_with_no_board_is_set_up_played_and_replayed_on_a_plain_page(open_screen, server_with_closest):
    screen = open_screen(url=server_with_closest).go()
    screen.page.get_by_role("radio", name="Closest").check()
    screen.press("Remove Seat 3")
    screen.choose("Seat 2: who plays", "On this screen")
    screen.press("Start the game")

    for _ in range(2):
        screen.button("4").first.click()
        screen.settle()

    shows(screen.journal, "a point for Player 1 and Player 2")
    shows(screen.page.get_by_role("region", name="Position"), "Points1 · 1", "Round2")
    screen.tab("Replay")
    screen.press("First move")
    shows(screen.page.get_by_role("region", name="Position"), "Points0 · 0")
    screen.press("Rules")
    shows(screen.dialog, "Guess the die.")
