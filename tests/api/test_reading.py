"""Views at any record, ETags, pages of records, and what a spectator is not shown."""

from concurrent.futures import ThreadPoolExecutor

from tests.api.support import ok, refused
from tests.support.waiting import eventually


def test_every_past_view_is_the_one_that_its_command_was_answered_with(start):
    game = start().open("powers-monopoly", 3)
    views = [reply["game"] for reply in game.play(230)]

    elsewhere = game.through(start())

    for view in views[::9]:
        assert elsewhere.view(game.token, at=view["seq"]) == view
    refused(game.get(at=10_000), 404, "no_such_record")


def test_a_view_is_not_sent_again_until_the_game_moves_on(api):
    game = api.open()
    known = {"If-None-Match": game.get("", 0).headers["ETag"]}

    assert api.get(game.url, headers=known | game.headers(0)).status_code == 304
    assert api.get(game.url, headers=known | game.headers(1)).status_code == 200
    game.send(1, "chat", text="Hi")
    assert api.get(game.url, headers=known | game.headers(0)).status_code == 200


def test_if_none_match_star_matches_any_view_of_a_game_that_exists(api):
    any_view = {"If-None-Match": "*"}

    assert api.get(api.open().url, headers=any_view).status_code == 304
    assert api.get("/v1/games/none", headers=any_view).status_code == 404


def test_records_are_paged(api):
    game = api.open("sorry-democrat", 4)
    game.send(0, "draw", count=40)

    def page(**query):
        return [record["seq"] for record in ok(game.get("/records", **query))["records"]]

    assert page(after=2, limit=3) == [3, 4, 5]
    assert page(after=38) == [39, 40, 41]
    assert page(after=41) == page(after=99) == []


def test_a_long_poll_is_answered_by_a_command_in_another_process(start, valkey):
    game = start().open()
    elsewhere = game.through(start())

    with ThreadPoolExecutor() as pool:
        poll = pool.submit(elsewhere.get, "/records", after=1, wait=60)
        eventually(valkey.client.pubsub_shardchannels)
        game.send(0, "chat", text="Anyone there?")

        assert [record["seq"] for record in ok(poll.result(10))["records"]] == [2]


def test_a_long_poll_gives_up_in_time_and_never_waits_on_a_finished_game(api):
    assert ok(api.open().get("/records", after=1, wait=1))["records"] == []
    assert ok(api.finished_game().get("/records", after=2, wait=60)) == {"records": [], "seq": 2}


def test_no_route_shows_a_secret_or_the_seed_to_anyone_else_during_play(api):
    game = api.open(scenario={"first": 0, "chance": ["ch_back_3"]})
    game.send(0, "standing_answer", preset="recommended")
    with api.service.tables.read(game.id) as live:
        seed = live.table.state.seed.hex()

    def all_that_is_shown(seat):
        paths = ("", "/records", "/export", "/records/1/finding", "/records/2/finding")
        return "".join([game.get("", seat, at=2).text, *(game.get(path, seat).text for path in paths)])

    assert "standing_answers_changed" in all_that_is_shown(0)
    for onlooker in (None, 1):
        for secret in (seed, "ch_back_3", "standing_answers_changed"):
            assert secret not in all_that_is_shown(onlooker)


def test_rulesets_come_with_what_is_needed_to_draw_them(api):
    listed = [ruleset["id"] for ruleset in ok(api.get("/v1/rulesets"))["rulesets"]]
    powers = ok(api.get("/v1/rulesets/powers-monopoly"))

    assert {"powers-monopoly", "monopoly", "sorry-democrat", "politricks"} <= set(listed)
    assert "queue" in [power["id"] for power in powers["powers"]]
    assert powers["options"]["turn_seconds"] == 120
    assert set(powers["options_schema"]["properties"]) == set(powers["options"])
    assert "monopoly" in refused(api.get("/v1/rulesets/chess"), 404, "no_such_ruleset")["detail"]
