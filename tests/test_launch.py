import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no exec")
def test_the_launcher_gives_its_process_to_uv_so_that_signals_reach_the_game(tmp_path):
    uv = tmp_path / "uv"
    uv.write_text('#!/bin/sh\nprintf "%s\\n" $$ "$PWD" "$@"\nexit 3\n', encoding="utf-8")
    uv.chmod(0o755)
    with subprocess.Popen(
        [sys.executable, ROOT / "launch.py", "check", "my level.json"],
        cwd=tmp_path,
        env=os.environ | {"PATH": str(tmp_path)},
        stdout=subprocess.PIPE,
        text=True,
    ) as launcher:
        process, folder, *words = launcher.communicate()[0].splitlines()
    assert (launcher.returncode, int(process)) == (3, launcher.pid)
    assert tmp_path.samefile(folder)
    assert words[-3:] == ["askew", "check", "my level.json"]
