"""The columns of the table of attempts, with their DuckDB types. The manual describes each."""

TEXT = "VARCHAR"
NUMBER = "DOUBLE"
WHOLE = "INTEGER"
FLAG = "BOOLEAN"
PATH = "DOUBLE[][]"

ATTEMPT_COLUMNS = {
    "schema": WHOLE,
    "game": TEXT,
    "tester": TEXT,
    "sitting": TEXT,
    "seq": WHOLE,
    "utc": "TIMESTAMP",
    "level": TEXT,
    "level_hash": TEXT,
    "level_name": TEXT,
    "round": TEXT,
    "course": TEXT,
    "level_number": WHOLE,
    "course_levels": WHOLE,
    "finished_course": FLAG,
    "mode": TEXT,
    "assists": f"{TEXT}[]",
    "device": TEXT,
    "outcome": TEXT,
    "cause": TEXT,
    "seconds": NUMBER,
    "fresh": FLAG,
    "goal": WHOLE,
    "leads_to": TEXT,
    "sections": f"{TEXT}[]",
    "section_times": f"{NUMBER}[]",
    "switches": f"{TEXT}[]",
    "switch_times": f"{NUMBER}[]",
    "artifact_time": NUMBER,
    "holds_artifact": FLAG,
    "fell": FLAG,
    "part": TEXT,
    "mover": WHOLE,
    **{f"{frame}_{axis}": NUMBER for frame in ("floor", "part", "rest") for axis in "xyz"},
    "path": PATH,
}

# What the other kinds of record add.
OTHER_COLUMNS = {
    "type": TEXT,
    "course_name": TEXT,
    "levels": f"{TEXT}[]",
    "rating": WHOLE,
    "text": TEXT,
    "outline": "JSON",
    "source": TEXT,
    "attempt_seq": WHOLE,
    "replay": TEXT,
    "torn_lines": WHOLE,
}

# A spreadsheet may run text that starts so. The apostrophe is here so that the guard can be undone.
FORMULA_START = r"[=+\-@\s''\x{FF1D}\x{FF0B}\x{FF0D}\x{FF20}]"


def guarded(column: str) -> str:
    """SQL for a text column, with an apostrophe before anything that could be a formula."""
    return f"if(regexp_matches({column}, '^{FORMULA_START}'), '''' || {column}, {column})"


def unguarded(column: str) -> str:
    return f"regexp_replace({column}, '^''({FORMULA_START})', '\\1')"
