import pytest
from msgspec.structs import replace

from domain.table import door, out_seats, replacement, stand_ins
from domain.table.rules import TABLE_RULES
from tests.table.hostile.promises import Broken
from tests.table.hostile.trial import RULESETS, Trial


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_promises_hold_with_a_hostile_seat_and_one_that_has_left(ruleset, seed):
    assert Trial(ruleset, seed).run().finished


def let_through(*args, **kwargs):
    return True


GUARDS = {
    "owners vote": ("Consent", {"owners_vote": False}, [(stand_ins, "check")]),
    "an undo gives no time back": ("Progress", {"undo_alone_keeps_deadlines": False}, []),
    "offers cannot hold up a debt": ("Progress", {}, [(door, "_check_hold_up")]),
    "a seat that is out only watches": ("Progress", {}, [(out_seats, "check")]),
    "no record without a change": ("NoVoiding", {}, [(door, "_tells_anything")]),
    "toggles have a budget": ("NoVoiding", {}, [(door, "_check_step")]),
    "a seat has a share of the log": ("NoVoiding", {}, [(door, "_check_share")]),
    "a game at its limit is scored": ("NoVoiding", {"scores_stopped_games": False}, []),
    "timeouts mark a seat absent": ("Absence", {"absent_after_timeouts": None}, []),
    "only a seat that is away is replaced": ("Absence", {}, [(replacement, "_check_away")]),
}


@pytest.mark.parametrize(("promise", "rulings", "checks"), GUARDS.values(), ids=GUARDS)
def test_the_suite_fails_when_a_guard_is_taken_out(monkeypatch, promise, rulings, checks):
    monkeypatch.setitem(TABLE_RULES, 2, replace(TABLE_RULES[2], **rulings))
    for module, name in checks:
        monkeypatch.setattr(module, name, let_through)

    with pytest.raises(Broken, match=f"^{promise}"):
        for seed in range(60):
            Trial("monopoly", seed).run()
