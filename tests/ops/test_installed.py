"""`houserules serve` as its users get it: in an environment of its own, far from the checkout."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from importlib.metadata import distributions
from pathlib import Path

import pytest

from eventstore.embedded.programs import Program
from tests.ops.games import Game
from tests.support.processes import Server, alive
from tests.support.waiting import eventually

CHECKOUT = Path(__file__).parents[2]
GIT = Program(("git",), 2, "git", "2")


def run(*command, cwd=None):
    """A git hook that runs the tests sets GIT_DIR, which would point these commands at the checkout."""
    env = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    env["PATH"] += f"{os.pathsep}{GIT.path().parent}"
    done = subprocess.run(list(map(str, command)), cwd=cwd, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def pip(*arguments):
    run(sys.executable, "-m", "pip", "--disable-pip-version-check", *arguments)


@pytest.fixture
def source(tmp_path):
    """A copy of the working tree, so that what is not committed yet is tested too."""
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())
    copy = tmp_path / "source"
    for folder in ("docs", *project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]):
        ignored = shutil.ignore_patterns("__pycache__")
        shutil.copytree(CHECKOUT / folder, copy / folder, symlinks=True, ignore=ignored)
    for file in CHECKOUT.iterdir():
        if file.is_file() and file.name != ".git":
            shutil.copy(file, copy)
    return copy


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    """Empty at first, so a dependency that is not declared is missed."""
    folder = tmp_path_factory.mktemp("installed")
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    return folder


def pinned_versions():
    return [f"{each.name}=={each.version}" for each in distributions() if each.name != "houserules"]


def lowest_versions():
    """A later Python has no wheels of them, and so cannot meet them either."""
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    if project["requires-python"] != f">={sysconfig.get_python_version()}":
        return pinned_versions()
    floors = (re.match(r"([\w-]+).*?>=([\d.]+)", each) for each in project["dependencies"])
    return [f"{floor[1]}=={floor[2]}" for floor in floors]


def wheel_of(source):
    pip("wheel", "--no-deps", "--wheel-dir", source.parent, source)
    return next(source.parent.glob("*.whl"))


def git_url_of(source):
    run("git", "init", cwd=source)
    run("git", "add", "--all", cwd=source)
    author = ("-c", "user.name=Test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=false")
    run("git", *author, "commit", "--no-verify", "--message", "Copy", cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize(("packaged", "pins"), [(wheel_of, pinned_versions), (git_url_of, lowest_versions)])
def test_serve_works_outside_the_checkout(packaged, pins, source, environment, tmp_path, monkeypatch):
    (environment / "pins.txt").write_text("\n".join(pins()))
    pip("--python", environment, "uninstall", "--yes", "houserules")
    pip("--python", environment, "install", "--no-compile", "-c", environment / "pins.txt", packaged(source))
    shutil.rmtree(source)
    (tmp_path / "service.py").write_text("raise SystemExit('The working folder was imported from.')")
    monkeypatch.chdir(tmp_path)
    for name in ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE"):
        monkeypatch.delenv(name, raising=False)

    with Server(tmp_path / "my own games", program=[environment / "bin" / "houserules"]) as server:
        game = Game(server, [{"name": "Ann"}, {"name": "Bot", "bot": "standard"}], "powers-monopoly")
        eventually(lambda: [prompt for prompt in game.get()["prompts"] if prompt["seat"] == 0])
        for page in ("/", "/docs", "/openapi.json", "/metrics", "/rules/manual/monopoly.md"):
            assert server.http.get(page).status_code == 200, page
        family = server.family()

        assert server.interrupt() == 0
        assert alive(family) == []
        assert "Traceback" not in server.output
