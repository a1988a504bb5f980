"""The amoeba names one square for each building level, which makes its commands the longest of all."""

import pytest

from records.audit import audit
from tests.api.support import ok

LEVELS = dict.fromkeys((1, 3, 6, 8, 9, 11, 13, 14), 5) | dict.fromkeys((16, 18, 19), 1) | {37: 0, 39: 0}
SCENARIO = {
    "first": 0,
    "players": [{"powers": ["amoeba"]}, {"powers": []}],
    "properties": [{"square": square, "owner": 0, "buildings": level} for square, level in LEVELS.items()],
}


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("by_choosing", [False, True], ids=["as it is", "by choose"])
def test_a_listed_layout_of_43_levels_is_accepted_and_read_back(start, by_choosing, version):
    game = start().open("powers-monopoly", 2, SCENARIO, version=version, max_rounds=1)
    prompt = game.prompt(0)
    option = next(each for each in prompt["options"] if each["command"]["type"] == "use")
    choice = {"type": "choose", "prompt": prompt["id"], "option": option["id"]}
    assert len(option["command"]["squares"]) == 8 * 5 + 3

    ok(game.post("/commands", 0, choice if by_choosing else option["command"]))

    restarted = game.through(start())
    assert restarted.view()["state"]["properties"][-1]["buildings"] == 5
    list(restarted.play(1000))
    report = audit(restarted.get("/export").content)
    assert (report.problem, report.finished) == (None, True)
