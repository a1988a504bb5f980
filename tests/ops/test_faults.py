from dataclasses import replace

import pytest

from tests.ops.faults import suite
from tests.ops.faults.players import Witnessed
from tests.ops.faults.site import SITES


@pytest.mark.parametrize("kind", SITES)
def test_nothing_is_lost_or_repeated_when_every_part_is_killed(tmp_path, kind):
    totals = suite.run(tmp_path, tables=4, seconds=0, kind=kind, seed=1)

    assert totals["retries"] > 0


def record(seq, kind, prompt=None):
    return {"seq": seq, "hash": f"h{seq}", "seat": 0, "command": {"type": kind}, "prompt": prompt}


LOG = [record(1, "create"), record(2, "chat"), record(3, "timeout", "p1-0")]
SEEN = Witnessed("g", [LOG[1]], [(1, "h1"), (2, "h2"), (3, "h3")], ["p1-0"])


@pytest.mark.parametrize(
    ("seen", "log", "complaint"),
    [
        (replace(SEEN, streamed=[(1, "h1"), (3, "h3")]), LOG, "stream differs"),
        (replace(SEEN, receipts=[LOG[1], record(4, "chat")]), LOG, "acknowledged and logged differ"),
        (SEEN, [*LOG[:2], record(3, "chat")], "acknowledged and logged differ"),
        (replace(SEEN, receipts=[]), [LOG[0], record(2, "timeout", "p1-0"), LOG[2]], "twice"),
        (replace(SEEN, left_to_time_out=["p9-0"]), LOG, "never fired"),
    ],
)
def test_the_checks_notice_a_gap_a_loss_a_repeat_and_a_missed_timeout(seen, log, complaint):
    suite.check(SEEN, LOG)

    with pytest.raises(AssertionError, match=complaint):
        suite.check(seen, log)
