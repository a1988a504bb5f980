import os

import pytest

from tests.api.conftest import clock, start
from tests.support.seaweed import Seaweed

__all__ = ["clock", "start"]


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "archive"


@pytest.fixture
def api(start, folder):
    """A process whose finished games are due for the archive at once."""
    return start(archive_url=str(folder), archive_after_seconds=0)


@pytest.fixture
def fresh(start, folder):
    """Starts another such process, which has nothing cached."""
    return lambda: start(archive_url=str(folder), archive_after_seconds=0)


@pytest.fixture(autouse=True)
def no_cloud(monkeypatch):
    """Whatever account the developer's shell points at, tests stay away from it."""
    for name in [name for name in os.environ if name.startswith("AWS_")]:
        monkeypatch.delenv(name)


@pytest.fixture(scope="session")
def seaweed():
    with Seaweed() as server:
        yield server


@pytest.fixture
def s3(seaweed, monkeypatch, no_cloud):
    for name, value in seaweed.environment.items():
        monkeypatch.setenv(name, value)
    return seaweed
