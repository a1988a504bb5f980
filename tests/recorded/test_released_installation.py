"""The data folder and the backup that the release wrote."""

from contextlib import closing
from types import SimpleNamespace

import msgspec
import pytest

from domain.table.times import milliseconds
from eventstore.embedded.folder import owning
from eventstore.embedded.server import EmbeddedStore
from records.audit import audit
from records.keys import Receipt
from tests.api.support import Client, Game, Process, ok
from tests.recorded import installation
from tests.recorded.installation import AMOEBA, KEPT, game_called, like, play_to_the_end, position
from tests.support.processes import Server, houserules

KEYS = [each["key"] for each in KEPT["keys"]["keys"]]


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """It stands where it did then, so that no game is abandoned, in whatever year the tests run."""
    clock = SimpleNamespace(now=milliseconds(KEPT["time"]) + 1000)
    monkeypatch.setattr("service.clock.now", lambda: clock.now)
    return clock


def api_on(data):
    with owning(data) as lock, EmbeddedStore(data, lock) as store:
        api = Process(store.url, data, archive_url=str(data / "archive"))
        with closing(api.service):
            yield api


@pytest.fixture(scope="module")
def opened(tmp_path_factory):
    yield from api_on(installation.data_folder(tmp_path_factory.mktemp("opened")))


@pytest.fixture(scope="module")
def restored(tmp_path_factory):
    data = tmp_path_factory.mktemp("restored")
    done = houserules("restore", installation.BACKUP, "--data", data)
    assert "Restored 36 games" in done.stdout and done.returncode == 0, done.stdout + done.stderr
    yield from api_on(data)


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """A copy of its own, so that the others stay as they were left."""
    yield from api_on(installation.data_folder(tmp_path_factory.mktemp("played")))


def assert_audits_clean(game, receipts=()):
    report = audit(game.get("/export").content, KEYS, receipts)
    assert (report.problem, report.finished, report.abandoned, report.version) == (None, True, False, 1)


@pytest.mark.parametrize("way", ["opened", "restored"])
def test_every_game_is_as_it_was_left_and_exports_the_same_bytes(way, request):
    api = request.getfixturevalue(way)
    for name, kept in KEPT["games"].items():
        game, then = game_called(name, api), position(kept["view"])

        assert like(position(game.view(game.token)), then) == then, name
        assert name == AMOEBA or game.get("/export").text == kept["export"], name


@pytest.mark.parametrize("way", ["opened", "restored"])
def test_the_keys_the_lobby_and_a_retired_token_are_as_they_were(way, request):
    api = request.getfixturevalue(way)

    assert like(ok(api.get("/v1/keys")), KEPT["keys"]) == KEPT["keys"]
    assert like(ok(api.get("/v1/games")), KEPT["lobby"]) == KEPT["lobby"]
    assert game_called("guests, and a token replaced", api).get("", KEPT["retired_token"]).status_code == 401


@pytest.mark.parametrize("name", KEPT["games"])
def test_a_game_plays_on_to_its_end_and_audits_clean(name, played, clock):
    def let_bots_move(id):
        clock.now += 60_000
        played.service.wake(id)

    game = game_called(name, played)
    if name == "rematch, waiting":
        game.tokens[1] = ok(game_called("guests, finished", played).post("/rematch", 1))["token"]
    if name == "waiting room":
        game.join("Cy", game.invites[2])

    play_to_the_end(game, let_bots_move)

    assert_audits_clean(game)


def test_a_finished_game_can_be_forked_at_the_move_that_the_release_could_not_read(played):
    game = game_called(AMOEBA, played)
    play_to_the_end(game)

    fork = Game(played, ok(game.post("/forks", body={"at": 2})))

    assert sum(deed["buildings"] for deed in fork.view()["state"]["properties"]) == 43
    assert fork.view()["state"]["properties"][-1]["buildings"] == 5


def test_serve_opens_the_folder_and_its_workers_pick_up_where_the_old_ones_stopped(tmp_path):
    with Server(installation.data_folder(tmp_path)) as server, Client(base_url=server.url) as client:
        amoeba, with_a_bot = game_called(AMOEBA, client), game_called("a bot about to move", client)

        play_to_the_end(amoeba)

        assert_audits_clean(amoeba, [msgspec.convert(KEPT["receipt"], Receipt)])
        assert ok(with_a_bot.get("/records", after=1, wait=60))["records"][0]["seat"] == 0
