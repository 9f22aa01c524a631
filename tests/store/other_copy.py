"""Runs as a second copy of the game, which may be killed while it saves."""

import os
import signal
import sys
import threading
from itertools import count
from pathlib import Path

from game.store import files
from game.store.career import Career
from tests.store.attempts import attempt, course_of


def clear_many(name, clears):
    career = Career([course_of()])
    print("ready", flush=True)
    sys.stdin.readline()
    for number in range(int(clears)):
        career.record(attempt(f"{name}/{number}", 5))
        career.record(attempt("simple/a", 20 - number - (name == "quick") / 2))
        career.close()


def killed_at_every_line(root):
    """Kills one clear's save at its first line, the next at its second, until one gets through.

    Each gets a folder of its own under `root`. Forking spares each the cost of starting Python.
    """
    clears = attempt(seconds=12), attempt(seconds=11)
    for point in count():
        os.environ["ASKEW_HOME"] = str(Path(root) / str(point))
        child = os.fork()
        if not child:
            _clear_and_die(clears, point)
        if os.waitpid(child, 0)[1] != signal.SIGKILL:
            return


def _clear_and_die(clears, point):
    career = Career([course_of()])
    career.record(clears[0])
    career.close()
    lines = count()

    def trace(frame, event, _):
        if frame.f_code.co_filename != files.__file__ and frame.f_code.co_name != "write_bytes":
            return None
        if event == "line" and next(lines) == point:
            # As if the system had got only half way through whatever was being written.
            for draft in Path(os.environ["ASKEW_HOME"]).rglob("*.draft"):
                os.truncate(draft, draft.stat().st_size // 2)
            os.kill(os.getpid(), signal.SIGKILL)
        return trace

    threading.settrace(trace)
    career = Career([course_of()])
    career.record(clears[1])
    career.close()
    os._exit(0)


if __name__ == "__main__":
    {"clear": clear_many, "die": killed_at_every_line}[sys.argv[1]](*sys.argv[2:])
