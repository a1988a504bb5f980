"""However many read a position, a process builds it once for each audience."""

from contextlib import ExitStack
from datetime import datetime

import pytest

from service import reading, sharing, stream
from tests.api.support import messages, ok, refused


@pytest.fixture
def calls(monkeypatch):
    def calls(module, name):
        made, real = [], getattr(module, name)
        monkeypatch.setattr(module, name, lambda *given: made.append(given) or real(*given))
        return made

    return calls


def test_streams_polls_and_gets_share_a_view_a_patch_and_a_page(start, clock, calls):
    played = start().open(version=2)
    game = played.through(start())
    with ExitStack() as lines:

        def follow(view):
            opened = game.client.stream("GET", f"{game.url}/stream", params={"view": view})
            return messages(lines.enter_context(opened).iter_lines())

        streams = [follow(view) for view in ("patch", "patch", "patch", 1, 1)]
        assert [next(each)[0] for each in streams] == [1] * 5
        views, patched, pages = calls(sharing, "view"), calls(stream, "patch"), calls(reading, "_page")

        for seq in (2, 3):  # The first reader to come is two records behind.
            played.send(0, "chat", text=f"Record {seq}")
        for each in streams:
            assert [next(each)[0], next(each)[0]] == [2, 3]
        for second in range(3):
            clock(second)
            assert game.view()["seq"] == ok(game.get("/records", after=2, wait=1))["records"][0]["seq"] == 3

    built = [caller.seats for _, caller, _ in views if not caller.seats]
    assert (len(built), len(patched), len(pages)) == (2, 2, 1)


@pytest.mark.parametrize(("seconds", "told"), [(0.001, "00.000Z"), (0.249, "00.000Z"), (7.6, "07.500Z")])
def test_streams_tell_the_time_in_quarters_of_a_second_so_that_they_can_share(api, clock, seconds, told):
    game = api.open(version=2)
    clock(seconds)

    with game.client.stream("GET", f"{game.url}/stream", params={"view": "patch"}) as opened:
        _, first = next(messages(opened.iter_lines()))

    assert first["game"]["now"].endswith(f"T12:00:{told}")


def test_a_shared_view_has_each_readers_own_time(api, clock):
    game = api.open(version=2, max_minutes=10)
    first = game.view()

    clock(90)
    later = game.view()

    assert (datetime.fromisoformat(later["now"]) - datetime.fromisoformat(first["now"])).seconds == 90
    assert later == first | {"now": later["now"], "seconds_left": 510}


def test_a_shared_view_goes_to_no_other_audience_and_no_retired_token(api):
    game = api.open(arbiter=True)
    game.send(0, "standing_answer", preset="recommended")
    audiences = [0, None, 1, game.token, game.created["arbiter_token"]]

    for query in ({}, {}, {"at": 2}, {"at": 2}):
        views = [game.view(who, **query) for who in audiences]
        assert [view["you"] for view in views] == [[0], [], [1], [0, 1], []]
        assert ["standing_answers" in view["seats"][0] for view in views] == [True, False, False, True, False]
    ok(game.post("/tokens", 0))

    for path, query in (("", {}), ("", {"at": 2}), ("/records", {})):
        refused(game.get(path, 0, **query), 401, "bad_token")


def test_what_is_shared_is_forgotten_when_there_is_too_much(api, monkeypatch, calls):
    game, views = api.open(), calls(sharing, "view")
    monkeypatch.setattr(sharing, "MOST_BYTES", 3 * len(game.get().content) // 2)

    for who in (None, 0, None):
        game.view(who)

    assert len(views) == 3
