import pytest

from records.audit import audit
from tests.recorded import RELEASE
from tests.table.harness import KEYRING

EXPORTS = sorted((RELEASE / "exports").iterdir())
TOO_MANY_SQUARES = ("amoeba", "simulated")


@pytest.mark.parametrize("path", EXPORTS, ids=lambda path: path.name.removesuffix(".jsonl.gz"))
def test_an_export_of_the_release_audits_clean(path):
    if path.name.startswith(TOO_MANY_SQUARES):
        pytest.xfail("A request's limits are still applied to stored commands.")
    report = audit(path.read_bytes(), [KEYRING.key])

    assert (report.problem, report.finished) == (None, not path.name.startswith("running"))
