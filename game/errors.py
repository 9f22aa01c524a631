"""The one kind of failure that is shown as a message, never as a traceback."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class AskewError(Exception):
    """Something that the user can put right. Its text names the cause."""


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns the system's refusal to write a file into a message."""
    try:
        yield
    except OSError as error:
        raise AskewError(f"{path}: cannot be written: {error.strerror or error}") from error
