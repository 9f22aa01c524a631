"""Runs under an X server. Prints what the controls made of each of xdotool's actions."""

import json
import subprocess
import time

import pygame

from game.input.controls import Controls
from game.options import Settings

PATIENCE = 20  # seconds


def main():
    pygame.display.init()
    pygame.display.set_mode((320, 200))
    window = str(pygame.display.get_wm_info()["window"])
    controls = Controls(Settings())

    def after(command, arrived):
        subprocess.run(["xdotool", *command.split()], check=True)
        deadline = time.monotonic() + PATIENCE
        while not arrived(frame := controls.update([pygame.event.wait(20)], 0.02)):
            assert time.monotonic() < deadline, command
        return frame

    after(f"windowfocus --sync {window} key c", lambda frame: frame.any_press)
    controls.set_mode("play")
    seen = {"captured": pygame.mouse.get_relative_mode()}
    after("click 1", lambda frame: "recentre" in frame.pressed)
    seen["stick"] = after("mousemove_relative -- 0 -90", lambda frame: any(frame.stick)).stick
    controls.set_mode("text")
    seen["typed"] = after("type w", lambda frame: frame.typed).typed
    controls.set_mode("play")
    after("windowfocus 0", lambda frame: frame.interrupted)
    seen["captured without focus"] = pygame.mouse.get_relative_mode()
    print(json.dumps(seen))


if __name__ == "__main__":
    main()
