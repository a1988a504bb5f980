"""A third version, made of the manual's example and more, plays beside the others and disturbs none of them."""

import dataclasses
import re
import sys
from pathlib import Path
from types import ModuleType

import msgspec
import pytest

from domain import registry
from domain.monopoly import ruleset as monopoly
from domain.monopoly.model.editions import US, renamed
from domain.monopoly.model.settings import HouseRules
from records.audit import audit
from tests.monopoly.table import BOARDWALK, player, refused, table
from tests.recorded import RELEASE
from tests.rulesets.checks import assert_audits_clean
from tests.table.harness import sit

PAGE = Path(__file__).parents[2] / "docs" / "adding-a-power.md"
FILES = dict(re.findall(r"```python\n# (\S+)\.py\n(.*?)```", PAGE.read_text(), flags=re.S))
EXAMPLE_TESTS = "tests/monopoly/powers/test_tourist"


class TrialHouseRules(HouseRules, frozen=True, kw_only=True):
    half_tax: bool = False


def _version_3(earlier, rules):
    class Options(earlier.options, frozen=True, kw_only=True):
        house_rules: TrialHouseRules = TrialHouseRules()

    return type("Trial", (earlier,), {"version": 3, "rules": rules, "options": Options})


def _dearer_board():
    board = renamed(US, {BOARDWALK: "The Pier"}, "¤")
    pier = msgspec.structs.replace(board[BOARDWALK], price=600, rents=(70, 280, 800, 1800, 2200, 2600))
    return dataclasses.replace(board, squares=(*board.squares[:BOARDWALK], pier))


@pytest.fixture(scope="module", autouse=True)
def files():
    """The page's files, as modules, with the trial version registered for as long as these tests run."""
    modules = {path: ModuleType(path.replace("/", ".")) for path in FILES}
    with pytest.MonkeyPatch.context() as patch:
        for path, module in modules.items():
            patch.setitem(sys.modules, module.__name__, module)
            exec(compile(FILES[path], f"{PAGE}: {path}.py", "exec"), vars(module))
        trial = modules["domain/monopoly/versions/version_3"]
        with_powers = trial.POWERS_3.amended(boards={"us": _dearer_board()}, free_parking_earns_zap=False)
        trial.CLASSIC = (*monopoly.CLASSIC, _version_3(monopoly.Monopoly2, trial.CLASSIC_3))
        trial.WITH_POWERS = (*monopoly.WITH_POWERS, _version_3(monopoly.PowersMonopoly2, with_powers))
        patch.setitem(registry.RULESETS, "monopoly", f"{trial.__name__}:CLASSIC")
        patch.setitem(registry.RULESETS, "powers-monopoly", f"{trial.__name__}:WITH_POWERS")
        yield modules


@pytest.mark.parametrize("test", re.findall(r"^def (test_\w+)", FILES[EXAMPLE_TESTS], flags=re.M))
def test_the_manuals_own_tests_pass(files, test):
    getattr(files[EXAMPLE_TESTS], test)()


def test_only_the_trial_version_has_the_new_power():
    assert (
        registry.ruleset("powers-monopoly", 3)
        .describe()
        .powers[-1]
        .rule.startswith("On landing on Just Visiting you may collect ¤50")
    )
    for version in (1, 2):
        with refused("no power 'tourist'"):
            sit("powers-monopoly", version=version, deal=[["tourist"], []])


@pytest.mark.parametrize(("version", "zaps"), [(1, 1), (2, 1), (3, 0)])
def test_only_the_trial_version_has_the_other_ruling(version, zaps):
    game = table(version=version, ann=player(at=15), bob=player())

    game.ann.roll(2, 3)

    assert game.ann.zaps == zaps


@pytest.mark.parametrize(
    ("version", "told"),
    [(1, "$50 in rent on Boardwalk"), (2, "$50 in rent on Boardwalk"), (3, "¤70 in rent on The Pier")],
)
def test_only_the_trial_version_has_the_other_board(version, told):
    game = table(version=version, ann=player(at=36), bob=player(owns=[BOARDWALK]))

    game.ann.roll(1, 2)

    assert game.story[-1].startswith(f"Ann pays Bob {told}")


def test_bots_play_the_trial_version_to_the_end_and_it_audits_clean():
    scenario = {"first": 0, "dice": [4, 6], "players": [{"powers": ["tourist"]}]}
    options = {"deal": "balanced", "house_rules": {"half_tax": True}, "max_rounds": 15}
    game = sit("powers-monopoly", 4, scenario=scenario, version=3, **options).play(bot="standard")

    assert "visited" in [event["type"] for record in game.records() for event in record["events"]]
    assert game.reload().status == "finished"
    assert_audits_clean(game)


def test_every_recorded_game_still_audits_clean():
    exports = [*(RELEASE / "exports").iterdir(), *RELEASE.parent.glob("games/*monopoly*/*.jsonl.gz")]
    reports = {path.name: audit(path.read_bytes()) for path in exports}

    assert {name: report.problem for name, report in reports.items() if report.problem} == {}
    assert len(reports) > 68
