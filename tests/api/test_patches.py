"""`?view=patch`. The patches are applied by the `jsonpatch` package, which shares nothing with what makes them."""

import json
from contextlib import ExitStack
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonpatch import apply_patch

from service.patches import patch
from tests.api.support import messages, ok, refused, some_answer

NAMES = st.sampled_from(["a", "b", "", "/", "~", "~1", "0", "-", "é"])
VALUES = st.recursive(
    st.sampled_from([None, True, False, 0, 1, "", "{", "[", "a"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(NAMES, inner, max_size=3),
    max_leaves=8,
)
PADDING = "Long enough that changing the parts is shorter than a new value. " * 9
CEILING = 1373
STEPS = 20


def exactly(value):
    """Python takes True for 1."""
    return json.dumps(value, sort_keys=True)


def patch_between(before, after):
    return json.loads(patch(json.dumps(before).encode(), json.dumps(after).encode()))


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.lists(VALUES, max_size=4), st.lists(VALUES, max_size=4), NAMES, NAMES)
def test_a_patch_turns_any_document_into_any_other(old, new, name, other):
    before, after = {"x": {other: 1, name: [PADDING, *old]}}, {"x": {name: [PADDING, *new]}}

    assert exactly(apply_patch(before, patch_between(before, after))) == exactly(after)


def test_a_patch_has_only_what_changed():
    assert patch_between(
        {"same": [1], "a/b": [1, 2, 3], "c": 1}, {"same": [1], "a/b": [2, 3], "c": True}
    ) == [
        {"op": "remove", "path": "/a~1b/0"},
        {"op": "replace", "path": "/c", "value": True},
    ]


class Frontend:
    """Knows the game only from its stream."""

    def __init__(self, game, who):
        self.game, self.who, self.seq, self.heard = game, who, 0, []
        self.line = ExitStack()
        self.connect()

    def connect(self):
        self.line.close()
        headers = self.game.headers(self.who) | {"Last-Event-ID": str(self.seq)}
        stream = self.game.client.stream("GET", f"{self.game.url}/stream?view=patch", headers=headers)
        self.messages, self.view = messages(self.line.enter_context(stream).iter_lines()), None

    def views_up_to(self, last):
        while self.seq < last:
            seq, message = next(self.messages)
            assert seq == self.seq + 1
            assert {"game", "patch"} & set(message) == {"patch" if self.view else "game"}
            self.view = apply_patch(self.view, message["patch"]) if self.view else message["game"]
            self.seq = seq
            self.heard.append(json.dumps(message))
            yield self.view


def some_undo(view, chooser):
    """With one token for all the seats, it needs no vote."""
    listed = next(each for each in view["actions"] if each["command"]["type"] == "undo")
    span = listed["schema"]["properties"]["to"]
    return {"type": "undo", "to": chooser.randint(max(span["minimum"], span["maximum"] - 6), span["maximum"])}


@pytest.mark.parametrize(
    ("ruleset", "seats", "version"),
    [
        ("powers-monopoly", 3, 1),
        ("powers-monopoly", 3, 2),
        ("politricks", 1, 2),
        pytest.param("sorry-democrat", 4, 2, marks=pytest.mark.long),
    ],
)
def test_the_patches_give_each_audience_exactly_its_view_across_undos_and_reconnections(
    start, clock, ruleset, seats, version
):
    """One process plays and gives the whole views, and another streams."""
    chooser, game = Random(ruleset), start().open(ruleset, seats, version=version, arbiter=True)
    streamed, reconnections = game.through(start()), 0
    frontends = [Frontend(streamed, who) for who in (None, 0, game.token, game.created["arbiter_token"])]

    for step in range(1, STEPS + 1):
        view = game.view(game.token)
        command = some_answer(view, chooser) if step % 6 else some_undo(view, chooser)
        last = ok(game.post("/commands", game.token, command))["record"]["seq"]
        for frontend in frontends:
            if chooser.random() < 0.15:
                frontend.connect()
                reconnections += 1
            if chooser.random() < 0.6 or step == STEPS:
                for patched in frontend.views_up_to(last):
                    assert exactly(patched) == exactly(game.view(frontend.who, at=patched["seq"]))

    for frontend in frontends:
        frontend.line.close()
    assert reconnections
    assert any(record["undone"] for record in game.records())


def test_no_patch_carries_a_secret(api, clock):
    game = api.open(seats=3, scenario={"first": 0, "dice": [1, 2]}, version=2)
    audiences = {"spectator": None, "Ann": 0, "Bob": 1, "Cy": 2}
    frontends = {name: Frontend(game, who) for name, who in audiences.items()}

    for seat, command, fields in [
        (0, "roll", {}),
        (0, "decline", {}),
        (1, "bid", {"amount": 10, "up_to": CEILING}),
        (2, "standing_answer", {"preset": "recommended"}),
        (game.token, "undo", {"to": 3}),
    ]:
        last = game.send(seat, command, **fields)["record"]["seq"]
        for frontend in frontends.values():
            list(frontend.views_up_to(last))

    def who_heard(secret):
        return [name for name, frontend in frontends.items() if secret in "".join(frontend.heard)]

    assert who_heard(f": {CEILING}") == ["Bob"]
    assert who_heard("/seats/2/standing_answers") == ["Cy"]
    with api.service.tables.read(game.id) as live:
        seed = live.table.state.seed.hex()
    assert [who_heard(secret) for secret in (seed, game.token, *game.tokens.values())] == [[]] * 5
    for frontend in frontends.values():
        frontend.line.close()


def test_the_next_patch_takes_an_erased_name_away(start):
    game = start().open(version=2)
    frontend = Frontend(game.through(start()), None)
    assert next(frontend.views_up_to(1))["seats"][1]["name"] == "Bob"

    ok(game.post("/erasures", 1, {"record": 1, "seat": 1}))
    game.send(0, "chat", text="Hello")

    with frontend.line:
        assert "Bob" not in json.dumps(next(frontend.views_up_to(2))) + frontend.heard[-1]


def test_any_other_kind_of_view_is_refused_with_the_choices(api):
    assert "`patch`" in refused(api.open().get("/stream", view="diff"), 422, "invalid")["errors"]["view"]
