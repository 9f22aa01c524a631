import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.skipif(
    not (shutil.which("xvfb-run") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)
def test_a_real_mouse_is_captured_as_a_stick_and_freed_when_focus_is_lost():
    run = subprocess.run(
        ["xvfb-run", "--auto-servernum", sys.executable, "-m", "tests.input.real_window"],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0"},
        stdout=subprocess.PIPE,
        check=True,
        timeout=120,
    )
    assert json.loads(run.stdout) == {
        "captured": True,
        "stick": pytest.approx([0, 0.3]),
        "typed": "w",
        "captured without focus": False,
    }
