"""The examples and the webhooks, against a real server with its workers."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.api.support import Client, ok
from tests.players.support import JUST_VISITING, Person, Receiver, finish_turn
from tests.support.processes import Running, Server
from tests.support.waiting import eventually
from workers.outbox import THREADS_PER_LINE

EXAMPLES = Path(__file__).parents[2] / "examples"
PATIENT = "import cli.main, service.calling; service.calling.SECONDS = 600; cli.main.main()"
"""A worker that never hangs up, so that whatever waits for a stuck call waits for good."""


@pytest.fixture(scope="module")
def receiver():
    with Receiver() as receiver:
        yield receiver


@pytest.fixture(scope="module")
def server(tmp_path_factory, receiver):
    with Server(tmp_path_factory.mktemp("data"), HOUSERULES_WEBHOOK_ORIGINS=receiver.origin) as server:
        yield server


@pytest.fixture
def api(server):
    with Client(base_url=server.url, timeout=60, trust_env=False) as client:
        yield client


def test_whose_move_follows_twenty_games_across_a_restart_and_so_does_a_webhook(server, api, receiver):
    ann, bob = Person(api, "Ann"), Person(api, "Bob")
    receiver.status = 503
    bob.listen_at(receiver)
    games = [ann.open(bob, labels={"title": f"Game {number}"}) for number in range(20)]
    script = EXAMPLES / "whose_move.py"

    with Running(server.url, program=(sys.executable, "-I", "-S", script), HOUSERULES_TOKEN=bob.token) as bot:

        def told(news):
            return sorted(map(int, re.findall(rf"^Game (\d+): {news}$", bot.output, re.MULTILINE)))

        eventually(lambda: len(told("waiting for Ann")) == 20)
        for game in games[:10]:
            finish_turn(game, 0)
        eventually(lambda: told("your move") == list(range(10)) and bob.webhooks()[0]["failures"])
        server.interrupt()
        server.http.close()
        server.arguments[server.arguments.index("--port") + 1] = server.url.rpartition(":")[2]
        server.start()
        receiver.status = 204
        for game in games[10:]:
            finish_turn(game, 0)
        games[0].send(bob.token, "resign")
        eventually(lambda: told("won by Ann") == [0] and len(told("your move")) >= 20)

        assert told("your move") == told("waiting for Ann") == list(range(20))
    still_matter = {("game.finished", games[0].id), *(("game.your_move", game.id) for game in games[1:])}
    eventually(lambda: still_matter <= set(receiver.heard()), seconds=90)
    assert len(script.read_text().splitlines()) < 100


def test_the_tournament_prints_audited_standings(server, tmp_path):
    command = [sys.executable, "-B", "-S", EXAMPLES / "tournament.py", server.url, "--rounds", "2"]
    programs = {"PATH": str(Path(sys.executable).parent)}

    done = subprocess.run(command, cwd=tmp_path, env=os.environ | programs, capture_output=True, text=True)

    assert done.returncode == 0, done.stdout + done.stderr
    tables = {
        title: names.split(", ")
        for title, names in re.findall(r"^(Heat .|Final|Plate): (.*)", done.stdout, re.M)
    }
    assert set(tables["Final"]) == {*tables["Heat A"][:2], *tables["Heat B"][:2]}
    assert "4 files: 4 valid." in done.stdout
    rows = [line.split() for line in done.stdout.partition("Player\n")[2].splitlines()]
    assert sorted((row[-1], row[1]) for row in rows) == [
        (name, "2") for name in sorted(tables["Final"] + tables["Plate"])
    ]
    assert sum(float(row[3]) for row in rows) == 4 * 6  # Each game has six pairs of opponents.


def test_a_receiver_that_hangs_delays_no_timeout_bot_or_other_receiver(start, redis_url):
    with Receiver() as stuck, Receiver() as healthy:
        stuck.behaviour = lambda reply: stuck.closing.wait()
        api = start(webhook_origins=(stuck.origin, healthy.origin))
        bob, hosts = Person(api, "Bob"), [Person(api, f"Host {number}") for number in range(4)]
        bob.listen_at(healthy)
        for host in hosts:
            host.open(bob)
            for _ in range(5):
                host.listen_at(stuck)
        settings = {"REDIS_URL": redis_url, "HOUSERULES_WEBHOOK_ORIGINS": f"{stuck.origin},{healthy.origin}"}

        with Running("worker", program=(sys.executable, "-c", PATIENT), **settings):
            eventually(lambda: len(stuck.calls) == THREADS_PER_LINE)
            seats = [{"name": "Ann"}, {"bot": "standard"}, {}]
            game = api.open("monopoly", seats, JUST_VISITING, turn_seconds=1, bot_milliseconds=0)
            ok(bob.join(game, 2))

            eventually(lambda: ("game.your_move", game.id) in healthy.heard())

        made = [(record["seat"], record["command"]["type"]) for record in game.records()]
        assert {(0, "timeout"), (1, "roll")} <= set(made)
        assert len(stuck.calls) == THREADS_PER_LINE
