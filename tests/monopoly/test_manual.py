from pathlib import Path

from click.testing import CliRunner

from cli.main import main
from domain import registry

MANUAL = Path(__file__).parents[2] / "docs" / "powers.md"


def test_the_manual_is_what_the_command_prints():
    assert MANUAL.read_text() == CliRunner().invoke(main, "powers").output, (
        "run: houserules powers > docs/powers.md"
    )


def test_the_manual_has_every_rule_and_ruling_that_the_api_serves():
    manual, served = MANUAL.read_text(), registry.ruleset("powers-monopoly", "latest").describe().powers

    assert len(served) == 52
    for power in served:
        assert power.rule and power.rule in manual
        assert power.rulings and power.rulings in manual


def test_one_power_can_be_looked_up():
    output = CliRunner().invoke(main, "powers trasher").output

    assert "knock down a single building" in output and "witch" not in output
