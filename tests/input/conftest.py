import pygame
import pytest

from game.input.controls import Controls
from game.options import Settings
from tests.virtual_pad import VirtualPad

FRAME = 1 / 60


class Desk:
    """The real controls, fed through SDL's own queue one frame at a time."""

    def __init__(self):
        self.controls = Controls(Settings())
        self.controls.set_mode("play")
        self.pads = []

    def frame(self, seconds=FRAME):
        return self.controls.update(pygame.event.get(), seconds)

    def wait(self, seconds):
        return [self.frame() for _ in range(round(seconds / FRAME))]

    def send(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))
        return self.frame()

    def plug(self, *name):
        self.pads.append(VirtualPad(*name))
        self.frame()
        return self.pads[-1]

    def key(self, name, down=True, scancode=0):
        kind = pygame.KEYDOWN if down else pygame.KEYUP
        return self.send(kind, key=pygame.key.key_code(name), scancode=scancode)

    def move(self, right, down):
        return self.send(pygame.MOUSEMOTION, pos=(100, 50), rel=(right, down))

    def button(self, number, down=True):
        kind = pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP
        return self.send(kind, button=number, pos=(100, 50))

    def scroll(self, notches):
        return self.send(pygame.MOUSEWHEEL, x=0, y=notches)


@pytest.fixture
def desk():
    pygame.display.init()
    pygame.display.set_mode((200, 100))
    pygame.event.clear()
    desk = Desk()
    yield desk
    desk.controls.close()
    for pad in desk.pads:
        pad.unplug()
    pygame.event.clear()
