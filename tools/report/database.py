"""A DuckDB of bounded size, for one report or export."""

from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory

import duckdb
from duckdb import DuckDBPyConnection as Database

MEMORY = "1GB"  # beyond this DuckDB spills to a temporary folder
THREADS = 4  # at most, as each has buffers of its own


@contextmanager
def database() -> Iterator[Database]:
    with TemporaryDirectory(prefix="askew-") as spill:
        config: dict[str, str | bool | int | float | list[str]] = {
            "memory_limit": MEMORY,
            "temp_directory": spill,
            "preserve_insertion_order": False,
            "autoinstall_known_extensions": False,  # it would open a network connection
        }
        with duckdb.connect(config=config) as db:
            db.execute("SET enable_progress_bar = false; SET TimeZone = 'UTC'")
            db.execute(f"SET threads = least({THREADS}, current_setting('threads'))")
            yield db


def count(db: Database, query: str) -> int:
    return int(db.execute(query).fetchall()[0][0] or 0)
