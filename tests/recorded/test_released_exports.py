import pytest

from records.audit import audit
from tests.recorded import RELEASE

EXPORTS = sorted((RELEASE / "exports").iterdir())


@pytest.mark.parametrize("path", EXPORTS, ids=lambda path: path.name.removesuffix(".jsonl.gz"))
def test_an_export_of_the_release_audits_clean(path):
    report = audit(path.read_bytes())

    assert (report.problem, report.finished) == (None, not path.name.startswith("running"))
