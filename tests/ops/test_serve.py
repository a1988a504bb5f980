import json
import socket
import stat
from unittest.mock import Mock
from urllib.parse import urlsplit

import httpx
import psutil
import pytest

from cli.hosting.installation import warn_if_open
from cli.hosting.listening import listen
from service.settings import Settings
from tests.ops.games import Game
from tests.support.manual import block
from tests.support.processes import Server, alive, houserules
from tests.support.valkey import DURABLE, Valkey
from tests.support.waiting import eventually


def test_a_turn_times_out_with_nobody_sending_anything(server):
    game = Game(server, turn_seconds=1)
    opening = game.get(at=1)["prompts"][0]

    timeout = eventually(lambda: game.records(after=1))[0]

    assert (timeout["command"]["type"], timeout["seat"]) == ("timeout", opening["seat"])
    assert timeout["time"] >= opening["deadline"]


def test_bots_play_a_game_to_its_end_by_themselves(server):
    game = Game(server, seats=[{"name": name, "bot": "standard"} for name in "AB"], max_rounds=15)

    eventually(lambda: game.get()["status"] == "finished")


GARBLED_CHUNK = b"POST %b HTTP/1.1\r\nHost: here\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n{}\r\n"


def connect(server):
    address = urlsplit(server.url)
    return socket.create_connection((address.hostname, address.port), timeout=30)


@pytest.mark.parametrize(
    ("sent", "status"),
    [
        (b"not http at all\r\n\r\n", 400),
        (GARBLED_CHUNK % b"/v1/games", 400),
        (GARBLED_CHUNK % b"/v1/audits", 400),
        (b"GET /%b HTTP/1.1\r\nHost: here\r\n\r\n" % (b"a" * 5000), 414),
        (b"GET / HTTP/1.1\r\nHost: here\r\n%b\r\n" % (b"A: b\r\n" * 200), 431),
    ],
    ids=range(5),
)
def test_a_request_that_is_not_proper_http_is_still_answered_in_json(server, sent, status):
    with connect(server) as connection:
        connection.sendall(sent)
        head, _, body = connection.makefile("rb").read().partition(b"\r\n\r\n")

    assert head.startswith(b"HTTP/1.1 %d" % status) and b"application/problem+json" in head
    assert json.loads(body)["code"] == "malformed_request"


@pytest.mark.parametrize("arrived", [b"", b'{"name": "Ann"}'])
def test_a_body_that_is_cut_short_is_not_acted_on(server, arrived):
    with connect(server) as connection:
        connection.sendall(b"POST /v1/players HTTP/1.1\r\nHost: here\r\nContent-Length: 40\r\n\r\n" + arrived)
        connection.shutdown(socket.SHUT_WR)
        head, _, body = connection.makefile("rb").read().partition(b"\r\n\r\n")

    assert head.startswith(b"HTTP/1.1 400")
    assert f"after {len(arrived)} of the 40 bytes" in json.loads(body)["detail"]


def test_nothing_is_held_back_from_a_client_that_waits_to_continue_or_gets_no_body(server):
    with connect(server) as connection:
        connection.sendall(b"HEAD /v1/keys HTTP/1.1\r\nHost: here\r\n\r\n")
        assert connection.recv(4096).startswith(b"HTTP/1.1 200")

        expecting = b"Host: here\r\nExpect: 100-continue\r\nContent-Length: 2"
        connection.sendall(b"POST /v1/games HTTP/1.1\r\n%b\r\n\r\n" % expecting)
        assert connection.recv(4096).startswith(b"HTTP/1.1 100")


def test_a_data_folder_in_use_is_refused(server):
    second = houserules("serve", "--port", 0, "--data", server.data)

    assert second.returncode == 1
    assert f"The data folder {server.data} is in use" in second.stderr
    assert server.http.get("/healthz").status_code == 200


def test_a_port_in_use_is_refused(server, tmp_path):
    second = houserules("serve", "--port", urlsplit(server.url).port, "--data", tmp_path)

    assert second.returncode == 1
    assert "Address already in use" in second.stderr and "Traceback" not in second.stderr


def test_the_data_folder_and_the_key_are_private(server):
    modes = [stat.S_IMODE((server.data / name).stat().st_mode) for name in ("", "store", "signing-key.json")]

    assert modes == [0o700, 0o700, 0o600]


def test_ctrl_c_ends_open_streams_and_every_process_and_a_restart_finds_the_game(tmp_path):
    with Server(tmp_path, processes=2) as server:
        game = Game(server)
        game.play(5)
        before = game.records(), server.http.get("/v1/keys").json()
        family = server.family()

        with httpx.stream("GET", f"{server.url}{game.path}/stream", timeout=60, trust_env=False) as stream:
            assert server.interrupt() == 0
            stream.read()  # Raises if the stream was cut rather than ended.
        assert alive(family) == []
        assert "Traceback" not in server.output

        server.start()
        assert (game.records(), server.http.get("/v1/keys").json()) == before


def test_after_being_killed_it_leaves_nothing_behind_and_starts_cleanly(tmp_path):
    with Server(tmp_path) as server:
        game = Game(server)
        game.play(5)
        supervisor, *children = server.family()

        supervisor.kill()
        killed = server.child
        server.start()

        assert game.get()["seq"] == 6
        eventually(lambda: not alive(children))
        killed.kill()


def test_every_child_that_dies_is_started_again(tmp_path):
    with Server(tmp_path) as server:
        game = Game(server)
        game.play(5)

        family = server.family()[1:]
        for child in psutil.Process(server.child.process.pid).children():
            if child.name() != "sh":
                child.kill()

        eventually(lambda: not alive(family))
        eventually(game.get, ignoring=httpx.HTTPError)
        timed = Game(server, turn_seconds=1)
        eventually(lambda: timed.records(after=1))
        assert game.get()["seq"] == 6
        assert server.output.count("Starting it again") == 4


def test_a_full_disk_refuses_writes_with_503_and_still_serves_reads(tmp_path):
    with Server(tmp_path) as server:
        game = Game(server)
        server.interrupt()
        server.arguments += ["--reserve-mb", str(2**40)]
        server.start()

        eventually(lambda: "Writes are refused" in server.output)
        refused = game.post(game.get()["prompts"][0]["default"])

        assert (refused.status_code, game.get()["seq"]) == (503, 1)
        assert "Retry-After" in refused.headers


def test_a_store_that_may_evict_or_forget_games_is_warned_of_at_start(tmp_path):
    with (
        Valkey("--maxmemory-policy", "allkeys-lru") as valkey,
        Server(tmp_path, REDIS_URL=valkey.url) as server,
    ):
        assert "may evict keys" in server.output and "does not persist" in server.output


def test_the_manuals_user_has_every_right_that_is_needed(tmp_path):
    with Valkey(*DURABLE, tcp=True) as valkey:
        valkey.client.execute_command(*block("deployment.md", "redis").split())
        with Server(tmp_path, REDIS_URL=f"redis://houserules:PASSWORD@127.0.0.1:{valkey.port}") as server:
            game = Game(server, turn_seconds=1)
            eventually(lambda: game.records(after=1))

            assert '"level":"warning"' not in server.output and valkey.client.acl_log() == []


@pytest.mark.parametrize(
    ("host", "keys", "warned"), [("0.0.0.0", (), True), ("0.0.0.0", ("key",), False), ("::1", (), False)]
)
def test_a_server_that_strangers_can_use_is_warned_of(host, keys, warned, caplog):
    warn_if_open(Mock(getsockname=lambda: (host, 8000)), Settings(api_keys=keys))

    assert ("HOUSERULES_API_KEYS" in caplog.text) == warned


def test_a_client_that_connects_before_the_api_is_up_gets_no_delayed_replies():
    with listen("127.0.0.1", 0) as listener, socket.create_connection(listener.getsockname()):
        accepted, _ = listener.accept()
        with accepted:
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


@pytest.mark.parametrize(
    ("command", "settings", "advice"),
    [
        ("api", {}, "Set REDIS_URL"),
        ("worker", {"REDIS_URL": "localhost"}, "must be a redis://"),
        ("api", {"REDIS_URL": "unix:///nowhere"}, "Set HOUSERULES_SIGNING_KEY"),
        ("worker", {"REDIS_URL": "unix:///nowhere"}, "cannot be reached"),
    ],
)
def test_a_role_that_lacks_something_says_what(command, settings, advice):
    result = houserules(command, **settings)

    assert result.returncode == 1
    assert advice in result.stderr and "Traceback" not in result.stderr
