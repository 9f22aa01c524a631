"""The figures of every version of every level."""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from duckdb import DuckDBPyConnection as Database

from tools.report.database import count
from tools.report.intake import ExportError
from tools.report.statistics import Rate, Share, attempts_needed

LEVEL_LIMIT = 1000
VERSIONS_SHOWN = 4  # the newest of each level
ROWS_SHOWN = 24  # sections, causes or devices of one version

# A `Rate`, from a row for each player.
RATE_SUMS = """count(*) FILTER (tries > 0), sum(tries), sum(clears),
    sum(tries * tries), sum(clears * clears), sum(tries * clears)"""


@dataclass
class Group:
    """Some or all of the players of one version."""

    players: int
    rate: Rate
    cleared: Share  # the players who ever did
    artifact: Share  # among those who cleared
    stopped: Share  # among those who met it in a course
    first_clears: list[tuple[int, int, int]] = field(default_factory=list)

    def attempts_for(self, share: float) -> int | None:
        return attempts_needed(self.first_clears, share)


class Times(NamedTuple):
    clears: int
    quick: float  # the 10th percentile, in seconds
    median: float
    slow: float  # the 90th


@dataclass(eq=False)
class Version:
    """One level, with one content hash, as one population played it."""

    id: int
    population: str
    level: str
    hash: str
    name: str
    groups: dict[str, Group] = field(default_factory=dict)  # "all", "first-time", "returning"
    devices: dict[str, Rate] = field(default_factory=dict)
    endings: dict[str, int] = field(default_factory=dict)
    causes: list[tuple[str, str, int]] = field(default_factory=list)  # ending, cause, attempts
    times: Times | None = None
    fresh_attempts: int = 0
    fresh_clears: int = 0
    sections: dict[str, int] = field(default_factory=dict)  # fresh attempts that reached each
    fall_parts: list[tuple[str, bool, int]] = field(default_factory=list)  # part, moves, falls
    worst_section: tuple[str, int] | None = None  # the last reached by most failures, and how many

    @property
    def everyone(self) -> Group:
        return self.groups["all"]


def prepare(db: Database) -> None:
    if count(db, "SELECT count(DISTINCT level) FROM attempts") > LEVEL_LIMIT:
        raise ExportError(f"These files cover more than {LEVEL_LIMIT} levels. Report on fewer.")
    db.execute(Path(__file__).with_name("tables.sql").read_text(encoding="utf-8"))
    # The median, so that one tester's wrong clock cannot make an old version the newest.
    db.execute(
        f"""CREATE TABLE shown AS
        SELECT version, population, level, level_hash, name, quantile_disc(first_turn, 0.5) AS came
        FROM stays JOIN versions USING (version)
        GROUP BY version, population, level, level_hash, name
        QUALIFY row_number() OVER (PARTITION BY population, level ORDER BY came DESC, version)
            <= {VERSIONS_SHOWN}"""
    )


def measure(db: Database) -> dict[int, Version]:
    """By id, oldest first."""
    rows = db.execute(
        """SELECT version, population, level, level_hash, brief(name)
        FROM shown ORDER BY came, version"""
    ).fetchall()
    versions = {row[0]: Version(*row) for row in rows}
    for fill in _groups, _devices, _endings, _causes, _sections, _fall_parts:
        fill(db, versions)
    return versions


def by_level(versions: dict[int, Version]) -> dict[tuple[str, str], list[Version]]:
    """The versions of each population's levels, oldest first."""
    levels = defaultdict(list)
    for version in versions.values():
        levels[version.population, version.level].append(version)
    return dict(levels)


def _groups(db: Database, versions: dict[int, Version]) -> None:
    grouped = """(SELECT *, unnest(['all', if(came_back, 'returning', 'first-time')]) AS who
        FROM stays SEMI JOIN shown USING (version))"""
    for version, who, players, cleared, artifacts, met, stopped, *rate in db.execute(
        f"""SELECT version, who, count(*), count(first_clear), count(*) FILTER (artifact),
            count(stopped), count(*) FILTER (stopped), {RATE_SUMS}
        FROM {grouped} GROUP BY version, who"""
    ).fetchall():
        shares = Share(cleared, players), Share(artifacts, cleared), Share(stopped, met)
        versions[version].groups[who] = Group(players, Rate(*rate), *shares)
    for version, who, attempts, cleared, left in db.execute(
        f"""SELECT version, who, coalesce(tries_to_clear, tries),
            count(first_clear), count(*) - count(first_clear)
        FROM {grouped} WHERE tries > 0 GROUP BY ALL"""
    ).fetchall():
        versions[version].groups[who].first_clears.append((attempts, cleared, left))


def _devices(db: Database, versions: dict[int, Version]) -> None:
    for version, device, *rate in db.execute(
        f"""SELECT version, brief(device), {RATE_SUMS} FROM (
            SELECT version, device, tester, count(*) AS tries, count(*) FILTER (cleared) AS clears
            FROM plays SEMI JOIN shown USING (version) WHERE counted GROUP BY ALL)
        GROUP BY version, device
        QUALIFY row_number() OVER (PARTITION BY version ORDER BY count(*) DESC) <= {ROWS_SHOWN}
        ORDER BY device"""
    ).fetchall():
        by_bots = versions[version].population == "bots"
        versions[version].devices[device] = Rate(*rate)._replace(independent=by_bots)


def _endings(db: Database, versions: dict[int, Version]) -> None:
    for version, ending, attempts in db.execute(
        """SELECT version, ending, count(*)
        FROM plays SEMI JOIN shown USING (version) WHERE counted GROUP BY ALL ORDER BY 3 DESC, 2"""
    ).fetchall():
        versions[version].endings[ending] = attempts
    for version, attempts, clears, times in db.execute(
        """SELECT version, count(*), count(*) FILTER (cleared),
            quantile_cont(seconds, [0.1, 0.5, 0.9]) FILTER (cleared)
        FROM plays SEMI JOIN shown USING (version) WHERE counted AND fresh GROUP BY version"""
    ).fetchall():
        versions[version].fresh_attempts, versions[version].fresh_clears = attempts, clears
        versions[version].times = Times(clears, *times) if clears else None


def _causes(db: Database, versions: dict[int, Version]) -> None:
    for version, ending, cause, attempts in db.execute(
        f"""SELECT version, ending, brief(cause), count(*)
        FROM plays SEMI JOIN shown USING (version) WHERE counted AND NOT cleared AND cause != ''
        GROUP BY version, ending, cause
        QUALIFY row_number() OVER (PARTITION BY version ORDER BY count(*) DESC, ending, cause)
            <= {ROWS_SHOWN}
        ORDER BY count(*) DESC, cause"""
    ).fetchall():
        versions[version].causes.append((ending, cause, attempts))


def _sections(db: Database, versions: dict[int, Version]) -> None:
    for version, section, attempts in db.execute(
        f"""SELECT version, brief(section), sum(attempts) FROM (
            SELECT version, attempts, unnest(names) AS section, generate_subscripts(names, 1) AS nth
            FROM (
                SELECT version, count(*) AS attempts,
                    list_filter(sections, lambda s, i: list_position(sections, s) = i) AS names
                FROM plays SEMI JOIN shown USING (version) WHERE counted AND fresh
                GROUP BY version, sections))
        WHERE section IS NOT NULL GROUP BY version, section
        QUALIFY row_number() OVER (PARTITION BY version ORDER BY sum(attempts) DESC) <= {ROWS_SHOWN}
        ORDER BY sum(nth * attempts) / sum(attempts), section"""
    ).fetchall():
        versions[version].sections[section] = attempts
    for version, section, failures in db.execute(
        """SELECT version, brief(arg_max(section, failures)), max(failures) FROM (
            SELECT version, sections[-1] AS section, count(*) AS failures
            FROM plays SEMI JOIN shown USING (version) WHERE counted AND NOT cleared GROUP BY ALL)
        GROUP BY version HAVING arg_max_null(section, failures) IS NOT NULL"""
    ).fetchall():
        versions[version].worst_section = section, failures


def _fall_parts(db: Database, versions: dict[int, Version]) -> None:
    for version, part, moves, falls in db.execute(
        """SELECT version, brief(part), bool_or(mover IS NOT NULL), count(*)
        FROM plays SEMI JOIN shown USING (version) WHERE lost AND part IS NOT NULL
        GROUP BY version, part
        QUALIFY row_number() OVER (PARTITION BY version ORDER BY count(*) DESC, part) <= 4
        ORDER BY count(*) DESC, part"""
    ).fetchall():
        versions[version].fall_parts.append((part, moves, falls))
