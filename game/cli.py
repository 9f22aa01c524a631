"""The `askew` command."""

import io
import os
import signal
import sys

from game.errors import AskewError


def main() -> None:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    # The matrices here are tiny: a pool of BLAS threads would only slow the start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Huge pages would keep memory that has been freed from going back to the system.
    os.environ.setdefault("NUMPY_MADVISE_HUGEPAGE", "0")
    # Otherwise pydantic reads every installed package's metadata, to look for plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a pipe on Windows lacks most letters
            stream.reconfigure(errors="backslashreplace")
    try:
        _run()
    except AskewError as error:
        print(error, file=sys.stderr)
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)


def _run() -> None:
    """The game and the subcommands each start sooner for not importing the other."""
    if sys.argv[1:]:
        from tools.commands.askew import app

        app(prog_name="askew")
    else:
        from game.screens.startup import start_game

        start_game()
