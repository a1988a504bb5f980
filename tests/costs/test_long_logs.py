"""What a request reads and sends does not grow with the log."""

import random
from unittest.mock import patch

import pytest

from domain.table import history as past
from domain.table.history import MIDWAY_EVERY, MemoryHistory
from domain.table.table import Caller, Table
from domain.table.view import view
from records import codec
from service.game_log import Log
from service.reading import PAGE_BYTES
from tests.api.support import messages, ok
from tests.costs import logs
from tests.table.harness import as_json, sit


def position(history, seq):
    table = Table.restore(history, seq)
    return as_json(view(table, Caller(tuple(range(len(table.state.seats)))), table.state.time))


@pytest.fixture
def decoded_by(monkeypatch):
    """How many stored records some work decodes, of those from `first` on."""

    def count(work, first=1):
        seen, decode = [], codec.decode
        with monkeypatch.context() as patch:
            patch.setattr(codec, "decode", lambda data: seen.append(data) or decode(data))
            work()
        return sum(decode(data).record.seq >= first for data in seen)

    return count


def test_talk_under_an_open_question_does_not_add_to_the_cost_of_a_position(api, start, decoded_by):
    game = logs.written(api, logs.in_turn(logs.roll, logs.chat(650))).through(start())

    assert decoded_by(lambda: game.view(0)) < MIDWAY_EVERY
    assert decoded_by(lambda: game.view(0, at=640)) < MIDWAY_EVERY
    assert game.send(0, "buy")["game"]["state"]["players"][0]["cash"] == 10_000 - 60


def test_moves_made_and_undone_do_not_add_to_the_cost_of_a_position(api, start, decoded_by):
    game = logs.written(api, logs.hands_raised_and_undone(650)).through(start())

    assert decoded_by(lambda: game.view(0)) < 50
    assert decoded_by(lambda: game.view(0, at=640)) < 150


@pytest.mark.parametrize("before", [(), (logs.roll,)], ids=["at rest", "under one question"])
def test_undos_that_pass_by_every_kept_snapshot_do_not_make_a_position_read_the_log(api, monkeypatch, before):
    monkeypatch.setattr(past, "HUNDREDS_IN_A_WAY", 4)
    game = logs.written(api, logs.in_turn(*before, logs.snapshots_dodged(1000)))
    whole = MemoryHistory(Log(api.service.store, game.id).records(1, 1000))

    for remake in (lambda: None, api.service.rebuild):
        remake()
        log = Log(api.service.store, game.id)
        with patch.object(log, "lazily", wraps=log.lazily) as read:
            Table.restore(log, 910)
        assert min(call.args[0] for call in read.mock_calls) > 400
        for seq in range(310, 1000, 100):
            assert position(log, seq) == position(whole, seq)


def test_a_dispute_reads_the_large_records_before_it_only_once(api, start, decoded_by):
    game = logs.written(api, logs.in_turn(logs.roll, logs.corrections(100), logs.undos(50))).through(start())
    last = game.view()["seq"]

    assert decoded_by(lambda: game.send(0, "dispute", record=last, reason="Wrong"), first=last - 49) < 100
    assert game.view()["finding"]["holds"]


@pytest.mark.parametrize(
    "commands",
    [
        logs.in_turn(logs.roll, logs.hands_raised(400)),
        logs.in_turn(logs.hands_raised_and_undone(300), logs.roll),
    ],
    ids=["under one question", "undos"],
)
def test_a_stream_with_views_reads_each_record_about_once(api, decoded_by, commands):
    game = logs.written(api, commands)
    game.send(0, "buy")
    assert game.send(0, "resign")["game"]["status"] == "finished"
    last, read = game.view()["seq"], []

    decoded = decoded_by(lambda: read.extend(messages(game.get("/stream", view=1).iter_lines())))

    assert [data["game"]["seq"] for _, data in read] == list(range(1, last + 1))
    assert decoded < 1.5 * last
    for seq, data in read[::37]:
        assert data["game"] | {"now": None} == game.view(at=seq) | {"now": None}


def test_a_page_of_very_large_records_is_cut_and_the_next_goes_on_from_there(api):
    game = logs.written(api, logs.in_turn(logs.roll, logs.corrections(250), logs.undos(50)))

    response = game.get("/records", limit=1000)
    page = ok(response)["records"]

    assert PAGE_BYTES < len(response.content) < 1.1 * PAGE_BYTES
    assert [each["seq"] for each in page + game.records(after=len(page))] == list(range(1, 304))


@pytest.mark.parametrize("seed", range(4))
def test_snapshots_taken_in_the_middle_of_a_move_give_the_same_positions_as_none(seed, monkeypatch):
    monkeypatch.setattr(past, "MIDWAY_EVERY", 3)
    game, chooser = sit("powers-monopoly", 3, seed=seed), random.Random(seed)
    while game.seq < 150 and game.status == "playing":
        game.improvise()
        if game.seq > 30 and chooser.random() < 0.1:
            game.send((0, 1, 2), "undo", to=chooser.randrange(game.seq - 25, game.table.state.recent[-1][0]))

    assert any(snapshot.since for snapshot in game.recorder.history.snapshots)
    for seq in range(1, game.seq, 2):
        assert position(game.recorder.history, seq) == position(MemoryHistory(game.log), seq)


def test_rebuilding_takes_snapshots_under_an_open_question_too(api, start, decoded_by):
    game = logs.written(api, logs.in_turn(logs.roll, logs.hands_raised(10), logs.chat(300)))
    before = game.view(0, at=305)

    api.service.rebuild()

    game = game.through(start())
    assert game.view(0, at=305) == before
    assert decoded_by(lambda: game.view(0, at=305)) < MIDWAY_EVERY


@pytest.mark.parametrize("route", ["/export", "/stream"])
def test_reading_a_whole_log_gives_way_to_other_requests_every_fifty_records(api, monkeypatch, route):
    game, pauses = logs.written(api, logs.chat(260)), []
    assert game.send(0, "resign")["game"]["status"] == "finished"
    monkeypatch.setattr("service.clock.give_way", lambda: pauses.append(1))

    assert game.get(route).is_success

    assert len(pauses) >= 5
