import pytest

from tests.tools.report.cohorts import MadeUpTester, cohort, findings_of, write
from tools.report.database import database
from tools.report.intake import ExportError, exports_in, take_in


def test_a_file_sent_twice_or_again_with_more_counts_once(tmp_path):
    tester = MadeUpTester("a").clears(1, 2)
    paths = [write(tmp_path / name, tester) for name in ("a.jsonl", "a[1].jsonl")]
    paths.append(write(tmp_path / "it's later.JSONL", tester.comes_back().clears(3)))
    findings = findings_of(*paths)
    assert (findings.populations["ordinary"].attempts, findings.intake.repeats) == (3, 4)


def test_torn_lines_are_skipped_and_counted(tmp_path):
    tester = MadeUpTester("a").clears(1, 2).tries(3, "flew").record("attempt_start", 3)
    path = write(tmp_path / "a.jsonl", tester.record("export", 1, torn_lines=2))
    lines = path.read_bytes().splitlines()
    path.write_bytes(b"\xef\xbb\xbf" + b"\r\n".join([*lines, b"", b"\xff\x00", lines[0][:90]]))
    findings = findings_of(path)
    assert findings.populations["ordinary"].attempts == 2
    assert findings.intake.torn == 1 + 2 + 2


def test_a_time_with_an_offset_is_the_same_time(tmp_path):
    tester = MadeUpTester("a").clears(1, utc="2027-01-02T23:30:00+05:30")
    first = findings_of(write(tmp_path / "a.jsonl", tester)).populations["ordinary"].first
    assert first.isoformat() == "2027-01-02T18:00:00"


def test_a_folder_is_searched_and_its_other_files_are_left_out_by_name(tmp_path):
    for number, tester in enumerate(cohort([1, 1])):
        write(tmp_path / "sent" / str(number) / "x.jsonl", tester)
    for name in "testers.csv", "other.jsonl", "broken.parquet", "read me.txt":
        (tmp_path / "sent" / name).write_text("name,mail\na,b\n", encoding="utf-8")
    with database() as db:
        intake = take_in(db, *exports_in([tmp_path / "sent"]))
    assert (intake.files, intake.torn) == (2, 0)
    names = [reason.partition(":")[0] for reason in intake.skipped]
    assert sorted(names) == ["broken.parquet", "other.jsonl", "testers.csv"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.jsonl", '{"format": 1}', "no telemetry records"),
        ("a.jsonl", '{"schema": 2}', "newer Askew"),
        ("a.csv", "name,mail\na,b\n", "no column 'schema'"),
        ("a.json", "{}", "not an export"),
    ],
)
def test_a_named_file_that_is_no_export_is_refused(tmp_path, name, content, cause):
    (tmp_path / name).write_text(content, encoding="utf-8")
    with database() as db, pytest.raises(ExportError, match=f"{name}.*{cause}"):
        take_in(db, *exports_in([tmp_path / name]))
