"""An archived game answers as it did before."""

import re

import pytest

from eventstore import keys
from eventstore.archive import objects
from eventstore.archive.objects import Page
from tests.api.support import ok, refused
from tests.archive.support import archive_what_is_due, is_archived, objects_in, played_out

KEY = "a key that nobody could guess"


def every_read(game):
    """Each GET route of a game, with the clock stopped, as a spectator, a player and an impostor."""
    rules = [rule for rule in game.client.app.url_map.iter_rules() if "GET" in rule.methods]
    paths = [found[1] for rule in rules if (found := re.fullmatch(r"/v1/games/<[^>]+>(.*)", rule.rule))]
    assert {"", "/records", "/export", "/stream", "/rematch"} <= set(paths)
    last = game.view()["seq"]
    asked = [(re.sub("<[^>]+>", "2", path), {}) for path in paths]
    asked += [("", {"at": at}) for at in (1, 19, 99, 100, 101, last - 1, last, last + 1)]
    asked += [("/records", {"after": 100, "limit": 7}), ("/records", {"after": last, "wait": 5})]
    asked += [("/stream", {"after": last - 3, "view": 1})]
    replies = [game.get(path, seat, **query) for path, query in asked for seat in (None, 0, "an impostor")]
    filters = [f"{one}&{other}" for one in ("", "ruleset=monopoly") for other in ("", "status=finished")]
    filters += ["status=playing", "ruleset=politricks"]
    replies += [game.client.get(f"/v1/games?{each}") for each in filters]
    return [
        (reply.status_code, reply.headers.get("ETag"), re.sub(rb'"request_id":"\w+"', b"", reply.content))
        for reply in replies
    ]


def test_every_read_gives_the_same_bytes(api, fresh, valkey, clock):
    game = played_out(api, 130, visibility="public")
    before = every_read(game)

    archive_what_is_due(api)

    assert is_archived(valkey, game)
    assert every_read(game) == before
    assert every_read(game.through(fresh())) == before


def test_the_lobby_pages_through_archived_games_and_others_together(api, clock):
    games = []
    for number in range(5):
        games.append(api.open(visibility="public"))
        clock(number + 1)
        if number % 2:
            games[-1].send(1, "resign")
    archive_what_is_due(api)

    first = ok(api.get("/v1/games?limit=2"))
    rest = ok(api.get("/v1/games", params={"cursor": first["next"]}))

    assert [each["id"] for each in first["games"] + rest["games"]] == [game.id for game in reversed(games)]


@pytest.mark.parametrize("rebuilt", [False, True])
def test_an_archived_game_keeps_two_places_in_the_lobby_and_one_small_card(api, valkey, rebuilt):
    home = keys.partition_of(played_out(api, visibility="public").id)
    archive_what_is_due(api)
    if rebuilt:
        api.service.rebuild()

    (card,) = valkey.client.hvals(keys.listings(home))
    assert len(card) < 80
    assert valkey.client.zcard(keys.shelves(home)) == 2


def test_a_page_of_a_long_game_is_read_without_unpacking_the_others(api, fresh, monkeypatch):
    monkeypatch.setattr(objects, "PAGE", 10)
    game, unpacked = played_out(api, 60), []
    before = game.records()
    archive_what_is_due(api)
    game = game.through(fresh())
    assert [each for after in (0, 9, 10, 11) for each in game.records(after=after)] == [
        each for after in (0, 9, 10, 11) for each in before[after:]
    ]
    monkeypatch.setattr(Page, "entries", lambda page, real=Page.entries: unpacked.append(page) or real(page))

    assert ok(game.get("/records", after=10, limit=10))["records"] == before[10:20]

    assert len(unpacked) == 2  # That one, and the last, to see that the log has not moved on.


def test_a_command_is_refused_as_finished_and_a_retry_gets_its_first_reply(api, fresh):
    game = api.open()
    first = ok(game.attempt(1, "resign", key=KEY))
    archive_what_is_due(api)

    for each in (game, game.through(fresh())):
        refused(each.attempt(0, "resign"), 409, "game_finished")
        refused(each.attempt("an impostor", "resign"), 401, "bad_token")
        assert ok(each.attempt(1, "resign", key=KEY)) == first


def test_a_process_that_last_saw_the_game_running_cannot_add_to_it(api, fresh, valkey):
    game = api.open()
    game.send(0, "chat", text="Good luck")
    game.through(fresh()).send(1, "resign")
    archive_what_is_due(api)

    refused(game.attempt(0, "chat", text="Anyone there?"), 409, "game_finished")

    assert is_archived(valkey, game)


def test_tickets_and_forks_work(api, fresh):
    game = played_out(api, 30)
    archive_what_is_due(api)
    game = game.through(fresh())

    ticket = ok(game.post("/tickets", 0))["ticket"]
    fork = ok(game.post("/forks", 0, {"at": 25}))

    assert game.view(ticket=ticket)["you"] == game.view(0)["you"]
    assert ok(api.get(f"/v1/games/{fork['id']}"))["state"] == game.view(at=25)["state"]


def test_an_archived_rematch_is_not_opened_a_second_time(api, fresh, folder):
    game = played_out(api)
    archive_what_is_due(api)
    asked = [ok(game.post("/rematch", seat, {})) for seat in (0, 1)]
    rematch = f"/v1/games/{asked[0]['id']}"
    resigning = {"json": {"type": "resign"}, "headers": game.headers(asked[1]["token"])}
    ok(api.post(f"{rematch}/commands", **resigning))
    export = api.get(f"{rematch}/export").content
    archive_what_is_due(api)
    assert len(objects_in(folder)) == 2
    later = fresh()

    assert ok(game.through(later).post("/rematch", 0, {})) == asked[0] | {"seats": asked[1]["seats"]}
    assert ok(game.through(later).get("/rematch")) == {"id": asked[0]["id"]}
    assert later.get(f"{rematch}/export").content == export


def test_a_creation_is_repeated_while_its_key_lasts_and_then_makes_another_game(api, fresh, valkey):
    game = api.open(headers={"Idempotency-Key": KEY})
    game.send(1, "resign")
    archive_what_is_due(api)

    assert fresh().open(headers={"Idempotency-Key": KEY}).created == game.created
    valkey.client.delete(*valkey.client.keys("*:once:*"))
    assert fresh().open(headers={"Idempotency-Key": KEY}).id != game.id
    assert is_archived(valkey, game)


def test_without_the_archive_only_archived_games_are_unavailable(api, fresh, folder, valkey):
    old, running = played_out(api, visibility="public"), api.open()
    archive_what_is_due(api)
    folder.rename(away := folder.with_name("away"))
    later = fresh()

    assert "archive" in refused(old.through(later).get(), 503, "unavailable")["detail"]
    assert [each["id"] for each in ok(later.get("/v1/games"))["games"]] == [old.id]
    refused(later.get("/v1/games/nothing"), 404, "no_such_game")
    running.through(later).send(1, "resign")
    assert not folder.exists()

    away.rename(folder)
    assert old.through(later).view()["status"] == "finished"


@pytest.mark.parametrize(
    ("damage", "word"),
    [
        (lambda path, other: path.unlink(), "missing"),
        (lambda path, other: path.write_bytes(b""), "damaged"),
        (lambda path, other: path.write_bytes(path.read_bytes()[:-9]), "damaged"),
        (lambda path, other: path.write_bytes(path.read_bytes()[::-1]), "damaged"),
        (lambda path, other: path.write_bytes(other.read_bytes()), "damaged"),
    ],
)
def test_a_damaged_object_is_never_served_and_its_id_stays_taken(api, fresh, folder, damage, word):
    games = [played_out(api), played_out(api)]
    archive_what_is_due(api)
    damage(*(next(folder.glob(f"games/*/{game.id}.*")) for game in games))
    later = fresh()

    assert word in refused(games[0].through(later).get("/export"), 503, "unavailable")["detail"]
    assert games[1].through(later).view()["status"] == "finished"
