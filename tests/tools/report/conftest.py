import pytest

from tests.tools.report.cohorts import findings_of, write


@pytest.fixture
def analyse(tmp_path):
    return lambda testers: findings_of(write(tmp_path / "cohort.jsonl", *testers))
