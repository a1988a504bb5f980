"""Clients generated from the served document, each playing a game against the real server."""

import gzip
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.api.support import ok
from tests.recorded import RELEASE
from tests.support.node import node_modules, run_node

HERE = Path(__file__).parent


def run_python(*arguments, cwd):
    environment = os.environ | {"PYTHONPATH": str(cwd)}
    done = subprocess.run(
        [sys.executable, *arguments], cwd=cwd, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def workshop(server, tmp_path):
    (tmp_path / "openapi.json").write_bytes(server.http.get("/openapi.json").raise_for_status().content)
    return tmp_path


def assert_it_saw_the_game(server, output):
    seen = json.loads(output)
    view = ok(server.http.get(f"/v1/games/{seen['id']}"))
    records = ok(server.http.get(f"/v1/games/{seen['id']}/records?after=1&limit=1000"))["records"]
    rolls = [event for record in records for event in record["events"] if event["type"] == "dice_rolled"]
    assert view["status"] == "finished"
    assert seen["cash"] == [player["cash"] for player in view["state"]["players"]]
    assert seen["dice"] == [die for roll in rolls for die in roll["dice"]] != []


def generate_python_client(workshop, spec):
    (workshop / "config.yaml").write_text(
        "post_hooks: []\ncontent_type_overrides: {application/x-ndjson: text/plain}"
    )
    generate = f"generate --path {spec} --config config.yaml --meta none --fail-on-warning"
    run_python("-m", "openapi_python_client", *generate.split(), cwd=workshop)


def test_the_validator_accepts_the_document(workshop):
    assert run_python("-m", "openapi_spec_validator", "openapi.json", cwd=workshop) == "openapi.json: OK\n"


def test_a_generated_python_client_plays_a_game(server, workshop):
    generate_python_client(workshop, "openapi.json")

    assert_it_saw_the_game(server, run_python(HERE / "generated_player.py", server.url, cwd=workshop))


def test_a_client_generated_from_the_released_spec_plays_a_whole_game_of_each_ruleset(server, tmp_path):
    """It raises on any command, event, prompt kind or status that the release did not have."""
    spec = yaml.load(gzip.decompress((RELEASE / "openapi.yaml.gz").read_bytes()), yaml.CSafeLoader)
    (tmp_path / "released.json").write_text(json.dumps(spec))
    generate_python_client(tmp_path, "released.json")

    played = json.loads(run_python(HERE / "released_player.py", server.url, cwd=tmp_path))

    assert list(played) == ["powers-monopoly", "monopoly", "sorry-democrat", "politricks"]
    for game in played.values():
        view = ok(server.http.get(f"/v1/games/{game['id']}"))
        assert (view["version"], view["status"], view["seq"]) == (1, "finished", game["records"])
        assert game["verdict"] == "valid"


def test_a_generated_typescript_client_compiles_strictly_and_plays_a_game(server, workshop):
    shutil.copytree(HERE / "typescript", workshop, dirs_exist_ok=True)
    (workshop / "node_modules").symlink_to(node_modules(workshop / "package.json"))
    strictly = "--strict --skipLibCheck --target es2022 --module nodenext play.ts"
    made = run_node(
        "node_modules/.bin/openapi-typescript", "openapi.json", "-o", "houserules.ts", cwd=workshop
    )
    assert made.stderr == ""
    run_node("node_modules/.bin/tsc", *strictly.split(), cwd=workshop)

    assert_it_saw_the_game(server, run_node("play.js", server.url, cwd=workshop).stdout)


def test_a_hey_api_client_compiles_strictly_and_makes_a_move(server, workshop):
    shutil.copytree(HERE / "typescript", workshop, dirs_exist_ok=True)
    (workshop / "node_modules").symlink_to(node_modules(workshop / "package.json"))
    made = run_node("node_modules/.bin/openapi-ts", cwd=workshop)
    strictly = "--strict --skipLibCheck --target es2022 --module nodenext hey.ts"
    run_node("node_modules/.bin/tsc", *strictly.split(), cwd=workshop)

    assert made.stderr == ""
    assert json.loads(run_node("hey.js", server.url, cwd=workshop).stdout) == [3, 4]
