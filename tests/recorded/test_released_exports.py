import gzip

import pytest
from click.testing import CliRunner

from cli.main import main
from records.audit import audit
from tests.recorded import RELEASE
from tests.records.forging import lines_of
from tests.table.harness import sit

EXPORTS = sorted((RELEASE / "exports").iterdir())


@pytest.mark.parametrize("path", EXPORTS, ids=lambda path: path.name.removesuffix(".jsonl.gz"))
def test_an_export_of_the_release_audits_clean(path):
    report = audit(path.read_bytes())

    assert (report.problem, report.finished) == (None, not path.name.startswith("running"))


@pytest.mark.parametrize(
    "name",
    ["deal-balanced-8-seats", "deal-listed", "monopoly-stand-in", "sorry-ties-confer", "politricks-random"],
)
def test_the_same_commands_today_give_the_same_export_to_the_byte(name):
    released = gzip.decompress((RELEASE / "exports" / f"{name}.jsonl.gz").read_bytes())
    header, (first, *later), _ = lines_of(released)
    create = first["command"]
    scenario = next((event["scenario"] for event in first["events"] if "scenario" in event), None)
    seed = int(header["game"].removeprefix("game-"))
    game = sit(create["ruleset"], create["seats"], scenario=scenario, seed=seed, **create["options"])

    for record in later:
        command = {field: value for field, value in record["command"].items() if field != "salt"}
        game.send(record["seat"], prompt=record["prompt"], **command)

    assert game.export() == released


@pytest.mark.parametrize("number", [7, 23])
def test_a_seed_whose_game_the_release_could_not_read_now_gives_one_that_audits_clean(number, tmp_path):
    arguments = f"powers-monopoly --players 4 --seed 91827 --start {number} --games 1 --processes 1"

    CliRunner().invoke(main, ["simulate", *arguments.split(), "--out", str(tmp_path)])

    (export,) = (path.read_bytes() for path in tmp_path.iterdir())
    assert audit(export).verdict == "valid"
