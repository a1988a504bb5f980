import gzip
from contextlib import closing

import pytest
from click.testing import CliRunner

from cli.main import main
from domain import registry
from domain.monopoly.catalog import POWERS
from records import narration
from records.audit import audit
from records.parsing import read_export
from tests.api.support import Game, Process, ok
from tests.recorded import FOLDER, folder_of, stored
from tests.recorded.playing import powers_used
from tests.records.forging import VERIFIER
from tests.support.node import run_node
from tests.support.processes import houserules
from tests.table.harness import KEYRING


def each_file(pattern):
    paths = sorted(FOLDER.glob(f"*/{pattern}"))
    assert paths, "Record them with `python -m tests.recorded`."
    return pytest.mark.parametrize("path", paths, ids=lambda path: f"{path.parent.name}/{path.name}")


@each_file("*.jsonl.gz")
def test_a_recorded_game_audits_clean(path):
    report = audit(path.read_bytes(), [KEYRING.key])

    assert (report.problem, report.finished, report.abandoned) == (None, True, False)


@each_file("*.jsonl.gz")
def test_a_recorded_game_can_be_told_and_shown(path):
    story, position = (CliRunner().invoke(main, ["replay", str(path), *at]) for at in ([], ["--at", "2"]))

    assert "The game is finished" in story.stdout
    assert position.stdout.startswith("After record 2 of")


@each_file("*.jsonl.gz")
def test_the_independent_verifier_accepts_a_recorded_game(path, tmp_path):
    (tmp_path / "game.jsonl").write_bytes(gzip.decompress(path.read_bytes()))

    assert run_node(VERIFIER, tmp_path / "game.jsonl", KEYRING.key).stdout.startswith("valid")


@each_file("eventful.jsonl.gz")
def test_an_eventful_game_has_an_undo_a_dispute_and_a_timeout(path):
    report = audit(path.read_bytes())

    assert all([report.undos, report.disputes, report.timeouts])


@pytest.mark.parametrize("ruleset", registry.rulesets(), ids=lambda each: each.id)
def test_every_released_ruleset_has_recorded_games(ruleset):
    assert (folder_of(ruleset) / "eventful.jsonl.gz").exists()


@pytest.mark.parametrize("folder", sorted(FOLDER.glob("powers-monopoly-*")), ids=lambda folder: folder.name)
def test_the_recorded_games_use_every_power(folder):
    exports = (read_export(path.read_bytes()) for path in folder.glob("*.jsonl.gz"))

    used = set().union(*(powers_used(narration.records_of(export)) for export in exports))

    assert (used, len(used)) == (set(POWERS), 52)


@each_file(stored.FILE)
@pytest.mark.parametrize("rebuilding", [False, True], ids=["as it is", "rebuilt"])
def test_a_stored_game_opens_with_its_old_tokens_and_plays_on(path, rebuilding, valkey, redis_url, tmp_path):
    kept = stored.put(gzip.decompress(path.read_bytes()), valkey.client)
    api = Process(redis_url, tmp_path)
    game = Game(api, kept.created)
    with closing(api.service):
        if rebuilding:
            assert "Rebuilt 1 of 1" in houserules("rebuild", "--data", tmp_path, REDIS_URL=redis_url).stdout
        assert stored.position(game.view(0)) == kept.position
        assert game.records()[-1]["hash"] == kept.head

        resign_to_the_end(game)

        report = audit(game.get("/export").content)
    assert (report.problem, report.finished) == (None, True)


def resign_to_the_end(game):
    while (view := game.view(game.token))["status"] != "finished":
        resignations = [each["command"] for each in view["actions"] if each["command"]["type"] == "resign"]
        ok(game.post("/commands", game.token, (resignations or [view["prompts"][0]["default"]])[0]))
