import os
import subprocess
import sys

import pytest

from game.errors import AskewError
from tools import cores

IDLE_WORKER = """
import time
from tools import cores
with cores.spreading(2) as spread:
    print(next(spread(abs, [-1])), flush=True)
    time.sleep(600)
"""


def test_a_worker_that_dies_is_a_plain_error():
    with pytest.raises(AskewError, match="stopped unexpectedly"), cores.spreading(2) as spread:
        list(spread(os._exit, [1]))


def test_no_worker_outlives_a_killed_command():
    with subprocess.Popen([sys.executable, "-c", IDLE_WORKER], stdout=subprocess.PIPE) as command:
        assert command.stdout.readline().strip() == b"1"
        command.kill()
        assert command.communicate(timeout=60)[0] == b""  # a worker would hold the pipe open
