"""Someone at the controls: every move is an SDL event that goes through the real frame loop."""

import pygame

from game.play.phase import Phase
from game.screens.language import _
from game.screens.page import Page
from game.store.replay_file import load_replay

FRAME = 1 / 60


class Player:
    def __init__(self, app):
        self.app = app
        self.draws = False  # drawing every frame is slow without a GPU

    @property
    def screen(self):
        return self.app.top

    def frames(self, count=1, seconds=FRAME):
        for _each in range(count):
            if self.draws:
                self.app.frame(seconds)
            else:
                self.app.update(seconds)

    def until(self, condition, seconds=20.0):
        for _each in range(round(seconds * 30)):
            if condition():
                return
            self.frames(seconds=1 / 30)
        raise AssertionError(f"still waiting after {seconds} s on {self.screen}")

    def picture(self):
        self.app.draw()
        return self.app.window.picture()

    def look(self):
        """Lets the screen settle, and returns its picture."""
        self.frames(8, 0.1 if isinstance(self.screen, Page) else FRAME)
        return self.picture()

    def hold(self, name):
        post(pygame.KEYDOWN, key=pygame.key.key_code(name), scancode=0, mod=0)

    def release(self, name):
        post(pygame.KEYUP, key=pygame.key.key_code(name), scancode=0, mod=0)

    def key(self, *names):
        for name in names:
            self.hold(name)
            self.frames()
            self.release(name)
            self.frames()

    def tap(self, pad, *buttons):
        for button in buttons:
            pad.press(button)
            self.frames()
            pad.release(button)
            self.frames()

    def point(self, x, y):
        """At a place on a page, in canvas units."""
        canvas, size = self.app.canvas, self.app.window.size
        if isinstance(self.screen, Page):
            y += (canvas.height - 720) / 2
        self._pointer = (x * size[0] / canvas.width, y * size[1] / canvas.height)
        post(pygame.MOUSEMOTION, pos=self._pointer, rel=(20, 0), buttons=(0, 0, 0))
        self.frames()

    def click(self, x, y, button=pygame.BUTTON_LEFT):
        self.point(x, y)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            post(kind, pos=self._pointer, button=button)
            self.frames()

    def labels(self):
        return [widget.label for widget in self.screen.menu.widgets]

    def focus(self, label):
        """By the keyboard."""
        menu = self.screen.menu
        wanted = self.labels().index(label)
        for _each in range(len(menu.widgets) * 2):
            if menu.focus == wanted:
                return
            in_its_row = menu.focused and menu.focused.box.y == menu.widgets[wanted].box.y
            self.key("right" if in_its_row else "down")
        raise AssertionError(f"the keyboard cannot reach {_(label)}")

    def choose(self, *labels):
        for label in labels:
            self.focus(label)
            self.key("return")

    def start_rolling(self):
        if self.screen.visit.phase is Phase.FLY_AROUND:
            self.key("space")
        self.until(lambda: self.screen.visit.phase is Phase.ROLLING)

    def follow(self, proof):
        """Feeds a stored solution to the level on screen, until its goal."""
        visit = self.screen.visit
        visit.script = load_replay(proof).targets
        self.start_rolling()
        self.until(lambda: visit.phase is Phase.CLEARED)


def post(kind, **attributes):
    pygame.event.post(pygame.Event(kind, **attributes))


def runway(name):
    """The goal lies straight ahead, the artifact just behind, and a fall to either side."""
    parts = [
        {"type": "box", "at": [0, 2, 0], "size": [3, 24, 0.5]},
        {"type": "artifact", "at": [0, -2.5, 0]},
        {"type": "goal", "at": [0, 5, 0]},
    ]
    return {"format": 1, "name": name, "par": 2, "start": {"at": [0, 0, 0]}, "parts": parts}
