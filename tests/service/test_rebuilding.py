from eventstore import Append, Entry, keys
from tests.api.support import ok


def test_deleting_every_projection_and_rebuilding_gives_the_same_back(start, valkey):
    api = start()
    game = api.open("powers-monopoly", 3, visibility="public", turn_seconds=600, answer_seconds=600)
    for _ in game.play(260):
        pass

    def projections(process):
        store, again = process.service.store, game.through(process)
        views = [again.view(0, at=seq) for seq in (1, 150, again.view()["seq"])]
        return views, ok(process.get("/v1/games")), store.deadlines.of(game.id), bool(store.snapshot(game.id))

    before = projections(api)
    valkey.client.delete(*set(valkey.client.keys()) - {keys.log(game.id)})
    assert projections(start())[1:] == ({"games": [], "next": None}, None, False)

    assert start().service.rebuild().games == 1
    assert projections(start()) == before
    assert all(before)


def test_one_unreadable_game_does_not_stop_the_others(api):
    api.open()
    api.service.store.append("damaged", Append(Entry(1, b"hash", b"\xff"), previous=b"", deadline=None))

    rebuilt = api.service.rebuild()

    assert (rebuilt.games, list(rebuilt.failures)) == (1, ["damaged"])
