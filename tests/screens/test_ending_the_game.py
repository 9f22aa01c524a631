import json
import os
import signal
import subprocess
import sys
import time

import pygame
import pytest

from game.level.load import load_level
from game.screens import farewell
from game.store.rounds import pack_round
from tests.screens.conftest import SMALL
from tests.screens.player import post

# It has a person to wait for, as a window on a real display does.
SEEN = """
from game.render import window
opening = window.Window.__init__
window.Window.__init__ = lambda self, mode: opening(self, mode) or setattr(self, "is_seen", True)
from game.cli import main
main()
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these")
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", 0)])
def test_a_signal_ends_the_game_with_all_saved_and_waits_for_nobody(
    campaign, home, tmp_path, name, status
):
    ref, file = campaign.levels[0], tmp_path / "spring.askew"
    file.write_bytes(pack_round("Spring", [(ref.id, load_level(ref.path))]))
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"format": 1, "frame_cap": 30, **SMALL}))
    with subprocess.Popen(
        [sys.executable, "-c", SEEN, "open", file],
        env=os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as game:
        try:
            while not any(b"attempt_start" in log.read_bytes() for log in home.glob("*/log/*")):
                assert game.poll() is None
                time.sleep(0.05)
            for _itself_and_by_a_launcher in range(2):
                game.send_signal(getattr(signal, name))
                time.sleep(0.02)
            said, _errors = game.communicate(timeout=25)  # less than the last message would wait
        finally:
            game.kill()
    (sent,) = home.glob("telemetry/to-send/*")
    assert (game.returncode, said) == (status, f"Please send this to the designer: {sent}\n")
    assert b"sitting_end" in sent.read_bytes()
    assert b"round-spring" in (home / "progress.json").read_bytes()


def test_the_last_message_opens_the_folder_of_the_file_to_send(player, opened, home, monkeypatch):
    monkeypatch.setattr(farewell, "_DEAF_SECONDS", 0.0)
    monkeypatch.setattr(player.app.window, "is_seen", True)
    post(pygame.KEYDOWN, key=pygame.K_f)
    farewell.thank_tester(player.app.window, player.app.canvas, [home / "out" / "spring.jsonl"])
    assert opened == [(home / "out").resolve()]
