"""Runs Askew with any Python 3: uv supplies Python 3.11 and the pinned libraries.

python3 launch.py            the game
python3 launch.py test       the tests
python3 launch.py COMMAND    any `askew` command
"""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

UV = "uv==0.14.0"
ROOT = Path(__file__).resolve().parent
PRIVATE = ROOT / ".uv"  # so that nothing is installed outside the checkout


def find_uv() -> "str | None":
    folders = [os.environ.get("PATH", ""), str(PRIVATE / "bin"), str(PRIVATE / "Scripts")]
    return shutil.which("uv", path=os.pathsep.join(folders))


def fetch_uv() -> None:
    print("Fetching uv, which sets up the game. This happens once.", file=sys.stderr)
    # Some systems split venv from Python and some split pip, so either will do.
    made = subprocess.call([sys.executable, "-m", "venv", str(PRIVATE)], stdout=subprocess.DEVNULL)
    if made == 0:
        pip = [str(PRIVATE / ("Scripts" if os.name == "nt" else "bin") / "python"), "-m", "pip"]
        subprocess.call([*pip, "install", "--quiet", UV])
    else:
        pip = [sys.executable, "-m", "pip"]
        subprocess.call([*pip, "install", "--quiet", "--target", str(PRIVATE), UV])


def hand_over(command: "list[str]") -> int:
    """Ctrl+C, or a kill, must reach the game and leave it time to save."""
    if os.name != "nt":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Windows has no exec, and tells the game itself
    return subprocess.call(command)


def main() -> int:
    if find_uv() is None:
        fetch_uv()
    uv = find_uv()
    if uv is None:
        sys.exit("Could not fetch uv. Check the network, or install uv or python3-venv, and retry.")
    run = [uv, "run", "--quiet"] if (ROOT / ".venv").exists() else [uv, "run"]
    if sys.argv[1:2] == ["test"]:
        os.chdir(str(ROOT))
        return hand_over([*run, "pytest", "-n", "auto", *sys.argv[2:]])
    return hand_over([*run, "--project", str(ROOT), "--no-dev", "askew", *sys.argv[1:]])


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
