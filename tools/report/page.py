"""From exports to the page, and the folder of replays beside it."""

from collections.abc import Sequence
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from game.store.files import write_atomically
from game.store.telemetry.folder import TelemetryFolder
from tools.report import maps, rework, wording
from tools.report.database import count, database
from tools.report.failures import write_failures
from tools.report.findings import Findings, find
from tools.report.intake import ExportError, exports_in, take_in
from tools.report.statistics import Share
from tools.report.traces import gather


def write_report(paths: Sequence[Path], output: Path) -> Findings:
    """With no paths, reports on this computer's own telemetry."""
    try:
        named, found = exports_in(paths) if paths else ([], TelemetryFolder().files())
        with database() as db:
            intake = take_in(db, named, found)
            if not count(db, "SELECT count(*) FROM attempts"):
                raise ExportError(_nothing_in(paths, intake.skipped))
            findings = find(db, intake)
            traces = gather(db)
            failures = write_failures(db, output.with_name(f"{output.stem}-files"))
        template = _environment().get_template("page.html")
        page = template.render(findings=findings, traces=traces, failures=failures)
        write_atomically(output, page.encode("utf-8"))
    except OSError as error:
        raise ExportError(f"{error.filename or output}: {error.strerror}.") from error
    return findings


def _nothing_in(paths: Sequence[Path], skipped: list[str]) -> str:
    if not paths:
        return "No attempts have been recorded on this computer. Play, or name some exports."
    return "\n".join(["These files hold no attempts.", *map(repr, skipped)])


def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates"), encoding="utf-8"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "percent": wording.percent,
        "counted": wording.counted,
        "number": "{:,}".format,
        "points": wording.points,
    }
    environment.globals.update(maps=maps, rework=rework, Share=Share)
    return environment
