from contextlib import closing

import pytest

from eventstore import EventStore, Listing, Unavailable, keys
from tests.api.support import Process
from tests.eventstore.logs import append, entry, fill
from tests.players.support import Person, Receiver, call_webhooks, finish_turn
from tests.support.cluster import Cluster
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def cluster():
    with Cluster() as cluster:
        yield cluster


def test_one_seed_leads_to_games_deadlines_and_listings_on_every_primary(cluster):
    games = [f"spread {number:02}" for number in range(30)]
    with closing(EventStore(cluster.nodes[-1].url)) as store:
        for order, game in enumerate(games):
            append(store, game, 1, deadline=5, snapshot=b"s", listing=Listing(("all",), order, game.encode()))

        assert len({cluster.primary_of(game) for game in games}) == 3
        assert set(store.games()) >= set(games)
        assert sorted(store.deadlines.lease(keys.PARTITIONS, 5, 10, 10)[0]) == games
        assert [card.decode() for card in store.lobby("all", 30).payloads] == games[::-1]


def test_the_outbox_reaches_a_player_from_games_on_other_primaries(cluster, tmp_path):
    with Receiver() as receiver:
        api = Process(cluster.url, tmp_path, webhook_origins=(receiver.origin,))
        with closing(api.service):
            ann, bob = Person(api, "Ann"), Person(api, "Bob")
            bob.listen_at(receiver)
            games = [ann.open(bob)]
            while cluster.primary_of(games[-1].id) is cluster.primary_of(bob.id):
                games.append(ann.open(bob))

            finish_turn(games[-1], 0)
            call_webhooks(api)

            assert bob.ids(waiting=True) == [games[-1].id]
            assert receiver.heard() == [("game.your_move", games[-1].id)]
            assert bob.delete("/me").status_code == 204


def test_writers_and_watchers_carry_on_through_a_failover(cluster):
    with closing(EventStore(cluster.url, replicas=1)) as store, store.watch("g") as bell:
        fill(store, "g", 20)
        assert bell.wait(30)

        cluster.fail_over("g")

        assert eventually(lambda: store.head("g"), ignoring=Unavailable) == entry(20)
        eventually(lambda: cluster.primary_of("g").client.pubsub_shardchannels())
        while bell.wait(0.2):
            pass
        append(store, "g", 21)
        assert bell.wait(30)
