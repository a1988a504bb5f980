"""Games of bots alone wait for all others, and keep to a budget of records and of rate."""

import pytest

from eventstore import keys
from records.audit import audit
from service import clock
from service.settings import Rate
from tests.api.conftest import api, start
from workers import jobs
from workers.background import RECORDS_PER_TURN, Background
from workers.dispatcher import Dispatcher

__all__ = ["api", "start"]

BOT = {"bot": "standard"}
LATER = 60_000


def background(api, rate=None):
    return Background(api.service.store, api.service.autoplay.wake, rate)


def seqs(games):
    return [game.view()["seq"] for game in games]


def lane_of(api, game):
    store, home = api.service.store, keys.partition_of(game.id)
    return "background" if home in store.background.schedule() else "first"


def test_a_persons_bot_opponent_is_in_no_queue_behind_games_of_bots(api, redis_url):
    for _ in range(30):
        api.open(seats=[BOT, BOT])
    mine = api.open(seats=[BOT, {"name": "Bob"}], scenario={"first": 0})
    queue = jobs.queue_at(redis_url)

    Dispatcher(api.service.store, queue).step(clock.now())

    assert [job.args[0] for job in queue.jobs] == [[mine.id]]
    assert api.service.store.background.overdue(clock.now()) == 30


def test_games_of_bots_take_turns(api):
    games, bots = [api.open(seats=[BOT, BOT]) for _ in range(3)], background(api)

    for _ in games:
        bots.step(clock.now())

    assert seqs(games) == [1 + RECORDS_PER_TURN] * 3


def test_they_stand_still_while_the_worker_has_a_job(api):
    game, bots = api.open(seats=[BOT, BOT]), background(api)
    jobs.waker.set(lambda _: bots.step(clock.now()))

    jobs.wake(["a person's game"])
    assert seqs([game]) == [1]
    bots.step(clock.now())
    assert seqs([game]) == [1 + RECORDS_PER_TURN]


def test_together_they_keep_to_their_rate(api):
    games, bots = [api.open(seats=[BOT, BOT]) for _ in range(8)], background(api, Rate(50, "second"))
    begun = clock.now() + LATER

    for now in range(begun, begun + 1000, 10):
        bots.step(now)

    assert sum(seqs(games)) - len(games) == 50


@pytest.mark.parametrize("way_out", ["hand_to_bot", "resign"])
def test_a_game_is_left_to_bots_once_its_last_person_is_out(api, way_out):
    game = api.open(seats=[{"name": "Ann"}, BOT, BOT], scenario={"first": 0}, turn_seconds=60)
    assert lane_of(api, game) == "first"

    game.send(0, way_out)
    assert lane_of(api, game) == "background"
    api.service.rebuild()
    assert lane_of(api, game) == "background"


def test_a_game_goes_first_again_when_a_person_takes_their_seat_back(api):
    game = api.open(seats=[{"name": "Ann"}, BOT], turn_seconds=60)
    game.send(0, "hand_to_bot")

    game.send(0, "hand_to_bot", bot=None)

    assert lane_of(api, game) == "first"


def test_an_endless_game_of_bots_is_abandoned_at_its_budget_and_audits_clean(start):
    api = start(max_bot_records=60)
    game = api.open("politricks", [{"bot": "random"}], {"debt": 10**9})

    while api.service.store.deadlines.of(game.id):
        api.service.wake(game.id)

    assert (game.view()["status"], game.view()["seq"]) == ("finished", 61)
    report = audit(game.get("/export").content)
    assert (report.verdict, report.abandoned) == ("valid", True)


def test_the_budget_counts_from_the_last_thing_that_a_person_did(start):
    api = start(max_bot_records=10)
    game = api.open(seats=[{"name": "Ann"}, BOT])
    for _ in range(20):
        game.send(0, "chat", text="Nearly ready")
    handed = game.send(0, "hand_to_bot")["record"]["seq"]

    api.service.wake(game.id)

    assert game.view()["seq"] == handed + 10 + 1
