"""A player's list and stream, and the outbox that keeps them."""

from itertools import islice

import pytest

from eventstore import keys
from service import cards, outbox
from service import clock as wall_clock
from tests.api.support import ok, refused
from tests.players.support import Person, empty_outbox, finish_turn


@pytest.fixture
def ann(api):
    return Person(api, "Ann")


@pytest.fixture
def bob(api):
    return Person(api, "Bob")


def test_the_list_says_which_games_wait_for_you_and_until_when(api, clock, ann, bob):
    game = ann.open(bob, turn_seconds=90)

    (mine,), (theirs,) = ann.games(waiting=True), bob.games()

    assert (mine["id"], mine["you"], mine["deadline"]) == (game.id, [0], "2027-01-01T12:01:30.000Z")
    assert [each["id"] for each in mine["prompts"]] == [game.prompt(0)["id"]]
    assert (theirs["waiting"], theirs["waiting_for"], theirs["deadline"]) == (False, [0], None)
    finish_turn(game, 0)
    assert ann.ids(waiting=True) == []
    empty_outbox(api)
    assert (ann.ids(waiting=False), bob.ids(waiting=True)) == ([game.id], [game.id])


def test_a_game_does_not_wait_for_a_player_whose_bot_is_playing(api, ann, bob):
    game = ann.open(bob)

    game.send(ann.token, "hand_to_bot")
    empty_outbox(api)

    assert ann.ids(waiting=False) == [game.id]


def test_a_host_finds_their_games_by_tag_and_status_with_standings(api, ann, bob):
    final = ann.about_to_win(bob, labels={"title": "The final", "tags": ["cup", "round 2"]})
    unseated = api.open(seats=[{}, {}], headers=ann.headers, labels={"tags": ["cup"]})
    ann.open(bob, labels={"tags": ["friendly"]})
    final.send(ann.token, "draw")
    empty_outbox(api)

    assert set(ann.ids(tag="cup")) == {unseated.id, final.id}
    assert ann.ids(tag="cup", status="waiting") == [unseated.id]
    (listed,) = ann.games(status="finished")
    assert (listed["title"], listed["tags"]) == ("The final", ["cup", "round 2"])
    assert (listed["winners"], listed["standings"]) == (final.view()["winners"], final.view()["standings"])


def test_others_see_the_title_but_not_the_tags_and_neither_is_in_the_record(ann, bob):
    game = ann.open(bob, labels={"title": "The final", "tags": ["seeded-low"]})

    (listed,) = bob.games()

    assert (listed["title"], listed["tags"], game.view()["title"]) == ("The final", [], "The final")
    assert bob.ids(tag="seeded-low") == []
    assert "The final" not in game.get("/export", ann.token).text


@pytest.mark.parametrize(
    "labels", [{"title": "A\nB"}, {"title": "x" * 101}, {"tags": [" "]}, {"tags": "cup"}, {"tags": ["a"] * 9}]
)
def test_labels_are_checked(ann, labels):
    refused(ann.post("/games", {"ruleset": "monopoly", "seats": [{}, {}], **labels}), 422, "invalid")


def test_pages_miss_nothing_while_games_change_shelves(api, ann, bob):
    games = [ann.open(bob) for _ in range(5)]
    first = ok(ann.get("/me/games", limit=2))
    for game in games:
        finish_turn(game, 0)
    empty_outbox(api)

    rest = ok(ann.get("/me/games", cursor=first["next"]))

    assert [each["id"] for each in first["games"] + rest["games"]] == [game.id for game in reversed(games)]
    assert rest["next"] is None
    assert "`next`" in refused(ann.get("/me/games", cursor="!!"), 422, "invalid")["detail"]


def test_a_stream_resumes_with_each_game_that_has_changed_since_once(api, ann, bob):
    quiet, busy, later = (ann.open(bob) for _ in range(3))
    with bob.stream() as stream:
        seen = list(islice(stream, 3))
    assert [game["id"] for _, game in seen] == [quiet.id, busy.id, later.id]

    for game in (busy, later):
        finish_turn(game, 0)
        empty_outbox(api)

    with bob.stream(after=seen[-1][0]) as stream:
        assert [(game["id"], game["waiting"]) for _, game in islice(stream, 2)] == [
            (busy.id, True),
            (later.id, True),
        ]
        quiet.send(0, "chat", text="Hi")
        empty_outbox(api)
        seq, game = next(stream)
    assert (game["id"], seq) == (quiet.id, ok(bob.get("/me/games"))["seq"])


def test_a_game_that_is_left_goes_from_the_list_and_the_stream_says_so(api, ann, bob):
    game = api.open(seats=[{"name": "Ann"}, {}, {}], headers=ann.headers)
    ok(bob.join(game, 1))

    game.send(bob.token, "leave")
    game.send(ann.token, "leave")

    with bob.stream() as stream:
        assert next(stream)[1] == {"id": game.id, "left": True}
    assert bob.ids() == []
    assert [(each["id"], each["you"]) for each in ann.games()] == [(game.id, [])]


def test_an_entry_whose_dispatcher_died_comes_round_again(api, clock, ann, bob):
    game, lane = ann.open(bob), api.service.store.outbox
    finish_turn(game, 0)
    lane.lease(keys.PARTITIONS, wall_clock.now(), wall_clock.now() + 5000, 100)

    empty_outbox(api)
    assert bob.ids(waiting=True) == []
    clock(5)
    empty_outbox(api)
    assert (bob.ids(waiting=True), lane.count()) == ([game.id], 0)


def test_an_entry_that_is_posted_again_while_it_is_leased_stays(api, ann, bob):
    game, store = ann.open(bob), api.service.store
    store.outbox.lease(keys.PARTITIONS, 1, 2, 100)

    finish_turn(game, 0)
    store.lists.strike([(game.id, bob.id)], lease_end=2)

    empty_outbox(api)
    assert bob.ids(waiting=True) == [game.id]


def test_a_letter_that_has_been_overtaken_changes_nothing(api, ann, bob):
    store, games = api.service.store, [ann.open(bob), ann.about_to_win(bob)]
    stale = cards.read(store, [game.id for game in games], ann.id)
    finish_turn(games[0], 0)
    games[1].send(ann.token, "draw")
    empty_outbox(api)
    before = ok(ann.get("/me/games"))

    for card in stale:
        outbox.file_now(store, card, [ann.id])

    assert ok(ann.get("/me/games")) == before
    assert store.lists.page(ann.id, stale[0].shelves_of(ann.id), 10, None) == ([], None)


def test_a_game_with_no_players_posts_nothing(api, valkey):
    game = api.open(scenario={"first": 0})
    game.send(0, "roll")

    assert (api.service.store.outbox.count(), api.service.store.lists.cards([game.id])) == (0, [None])


def test_health_says_when_nobody_empties_the_outbox(api, ann, bob):
    for role in ("dispatcher", "worker"):
        api.service.store.beat(role)
    ann.open(bob)

    assert "players' lists" in refused(api.get("/healthz"), 503, "unhealthy")["detail"]
    assert "houserules_outbox_entries 2.0" in api.get("/metrics").text
    empty_outbox(api)
    ok(api.get("/healthz"))
