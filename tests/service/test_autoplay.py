from freezegun import freeze_time

from domain.kernel import Accept
from domain.table.table import Caller
from eventstore import keys
from service import clock
from service.autoplay import RECORDS_PER_WAKE
from service.game_log import RECENT

BOTS = [{"bot": "standard"}] * 2


def test_bots_play_a_few_moves_at_a_time_and_leave_the_game_due(api):
    game = api.open(seats=BOTS)

    api.service.wake(game.id)

    assert game.view()["seq"] == 1 + RECORDS_PER_WAKE
    assert api.service.store.deadlines.of(game.id) <= clock.now()


def test_a_run_of_moves_goes_to_the_store_in_one_round_trip(api, monkeypatch):
    game, store, runs = api.open(seats=BOTS), api.service.store, []
    send = store.append
    monkeypatch.setattr(store, "append", lambda game, *run: runs.append(len(run)) or send(game, *run))

    api.service.autoplay.wake(game.id, 10)

    assert runs == [10] == [store.head(game.id).seq - 1]


def test_a_past_record_can_be_read_in_the_middle_of_a_run(api):
    game = api.open(seats=BOTS)

    with api.service.tables.hold(game.id) as slot, (live := slot.current()).log.together():
        for _ in range(RECENT + 1):
            asked = live.table.bot_prompt()
            answer = live.table.match.game.default(asked.prompt)
            live.commit(live.table.execute(Caller((asked.prompt.seat,)), answer, live.now()))

        assert [record.seq for record in live.log.records(1, live.seq)] == list(range(1, RECENT + 3))


def test_a_game_of_bots_is_played_to_its_end_and_then_needs_no_waking(api):
    game = api.open(seats=BOTS, max_rounds=5)

    while api.service.store.deadlines.of(game.id):
        api.service.wake(game.id)

    assert game.view()["status"] == "finished"


def test_a_bot_waits_as_long_as_the_table_asks(api):
    with freeze_time() as frozen:
        game = api.open(seats=BOTS, bot_milliseconds=500)
        seqs = []
        for seconds in (0.499, 0.001):
            frozen.tick(seconds)
            api.service.wake(game.id)
            seqs.append(game.view()["seq"])

    assert seqs == [1, 2]


def test_a_bot_with_no_legal_answer_takes_the_default(api, monkeypatch, caplog):
    monkeypatch.setattr("service.autoplay.strategy", lambda *_: lambda situation: Accept())
    game = api.open(seats=[BOTS[0], {"name": "Bob"}], scenario={"first": 0, "dice": [4, 6]})

    api.service.wake(game.id)

    assert [record["command"]["type"] for record in game.records(after=1)] == ["roll", "end_turn"]
    assert "no legal answer" in caplog.text


def test_an_early_wake_puts_back_the_deadline_that_its_lease_moved(api):
    game, deadlines = api.open(turn_seconds=60), api.service.store.deadlines
    deadline = deadlines.of(game.id)
    deadlines.lease([keys.partition_of(game.id)], deadline, deadline + 5000, 1)

    api.service.wake(game.id)

    assert (deadlines.of(game.id), game.view()["seq"]) == (deadline, 1)
