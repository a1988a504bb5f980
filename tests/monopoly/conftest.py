import pytest

from tests.monopoly.table import Table

IN_EACH_VERSION = ("test_general_rules", "test_interactions", "test_chains", "test_moving_powers")


def pytest_configure(config):
    config.addinivalue_line("markers", "version_1_only: version 2 rules otherwise, and has its own test")


def pytest_generate_tests(metafunc):
    """The powers' examples are played under both versions, wherever their `table` names none."""
    test = metafunc.definition
    folder, name = test.path.parent.name, test.path.name
    if name.startswith(IN_EACH_VERSION) or (folder == "powers" and "version_2" not in name):
        versions = [1] if test.get_closest_marker("version_1_only") else [1, 2]
        metafunc.parametrize("usual_version", versions, indirect=True, ids="v{}".format)


@pytest.fixture(autouse=True)
def usual_version(request, monkeypatch):
    monkeypatch.setattr(Table, "usual_version", getattr(request, "param", 1))
