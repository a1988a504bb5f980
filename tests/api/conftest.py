from datetime import datetime, timedelta
from random import Random

import pytest
from freezegun import freeze_time

from tests.api.support import Process
from tests.support.browser import browser, playwright

__all__ = ["browser", "playwright"]

NOON = datetime(2027, 1, 1, 12)


@pytest.fixture
def start(redis_url, tmp_path, monkeypatch, request):
    """Starts API processes on one empty store. A test's games get the same seeds on every run."""
    started, seeds = [], Random(request.node.name)
    monkeypatch.setattr("service.access.new_seed", lambda: seeds.randbytes(32))

    def start(**settings):
        started.append(Process(redis_url, tmp_path, **settings))
        return started[-1]

    yield start
    for process in started:
        process.service.close()


@pytest.fixture
def api(start):
    return start()


@pytest.fixture
def clock():
    """Stops time at noon. `clock(59.9)` moves it to that many seconds past."""
    with freeze_time(NOON, ignore=["_pytest.timing"]) as frozen:
        yield lambda seconds: frozen.move_to(NOON + timedelta(seconds=seconds))
