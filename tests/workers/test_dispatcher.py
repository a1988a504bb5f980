import threading
from contextlib import ExitStack

import pytest
import redis

from tests.eventstore.logs import append
from tests.support.pair import Pair
from tests.support.relay import Relay
from tests.support.waiting import eventually
from workers import dispatcher, jobs
from workers.dispatcher import Dispatcher, clock

NOW = 1_800_000_000_000


@pytest.fixture
def queue(redis_url):
    return jobs.queue_at(redis_url)


def taken(queue):
    """The games of each waiting job. The queue is left empty."""
    batches = [job.args[0] for job in queue.jobs]
    queue.empty()
    return batches


def test_a_deadline_is_dispatched_at_its_millisecond_and_not_before(store, queue):
    append(store, "g", 1, deadline=NOW)
    one = Dispatcher(store, queue)

    assert one.step(NOW - 1) == NOW
    assert taken(queue) == []
    one.step(NOW)
    assert taken(queue) == [["g"]]


def test_two_dispatchers_share_many_deadlines_in_full_jobs(store, queue):
    games = [f"g{number}" for number in range(120)]
    for game in games:
        append(store, game, 1, deadline=NOW)
    both = [Dispatcher(store, queue), Dispatcher(store, queue)]
    batches = []

    for now in (NOW - 1, NOW):
        for each in both:
            each.step(now)
            batches += taken(queue)

    assert [len(batch) for batch in batches] == [50, 50, 20]
    assert sorted(game for batch in batches for game in batch) == sorted(games)


def test_a_lost_job_comes_back_when_its_lease_ends(store, queue):
    append(store, "g", 1, deadline=NOW)
    one = Dispatcher(store, queue)
    one.step(NOW)
    queue.empty()

    one.step(NOW + jobs.LEASE - 1)
    assert taken(queue) == []
    one.step(NOW + jobs.LEASE)
    assert taken(queue) == [["g"]]


def test_jobs_do_not_pile_up_while_no_worker_takes_them(store, queue):
    append(store, "g", 1, deadline=NOW)
    one = Dispatcher(store, queue)

    for leases in range(5):
        one.step(NOW + leases * jobs.LEASE)

    assert taken(queue) == [["g"]]


def test_a_near_deadline_is_dispatched_without_waiting_for_a_sweep(store, queue, valkey, monkeypatch):
    monkeypatch.setattr(dispatcher, "SWEEP", 3_600_000)
    stopping = threading.Event()
    thread = threading.Thread(target=Dispatcher(store, queue).run, args=(stopping,), daemon=True)
    thread.start()
    eventually(lambda: store.is_beating("dispatcher"))

    append(store, "g", 1, deadline=clock())

    assert eventually(lambda: queue.jobs)[0].args == [["g"]]
    stopping.set()
    append(store, "g", 2, deadline=clock())
    thread.join()


def test_jobs_follow_a_failover_of_the_queue():
    with ExitStack() as stack:
        pair = Pair(stack)
        address = stack.enter_context(Relay(pair.primary.port))
        queue = jobs.queue_at(f"redis://127.0.0.1:{address.port}")
        jobs.enqueue(queue, ["before"])

        pair.fail_over(address)

        with pytest.raises(redis.ReadOnlyError):
            jobs.enqueue(queue, ["refused"])
        jobs.enqueue(queue, ["after"])
        assert taken(queue) == [["before"], ["after"]]


def test_a_game_that_fails_holds_up_no_other(caplog):
    woken = []

    def wake(game):
        if game == "broken":
            raise ValueError(game)
        woken.append(game)

    jobs.waker.set(wake)
    jobs.wake(["first", "broken", "last"])

    assert sorted(woken) == ["first", "last"]
    assert [record.facts for record in caplog.records] == [{"game": "broken"}]
