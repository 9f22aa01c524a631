"""The game's window and its OpenGL context."""

import ctypes
import os
import sys
from contextlib import suppress
from typing import NamedTuple, Self

import moderngl
import pygame
from PIL import Image

from game.errors import AskewError

_SMALLEST = (320, 180)
_OPENGL = (3, 3)
_DRIVERS_WITH_NO_DISPLAY = ("offscreen", "dummy")

# pygame has no call for the drawable size, the swap interval or OpenGL's entry points. Its own
# extension leads to the SDL that it has loaded; Windows finds a loaded library by name instead.
_sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
_sdl.SDL_GL_GetCurrentWindow.restype = ctypes.c_void_p
_sdl.SDL_GL_GetProcAddress.restype = ctypes.c_void_p


class DisplayError(AskewError):
    pass


class DisplayMode(NamedTuple):
    size: tuple[int, int] = (1280, 720)  # when not full screen, in the desktop's units
    fullscreen: bool = False
    vsync: bool = True


def gl_function(name: str) -> int:
    """The address of an OpenGL function in the window's context, or 0."""
    return _sdl.SDL_GL_GetProcAddress(name.encode("ascii")) or 0


class _EntryPoints:
    """Asking SDL is right under GLX, EGL and Wayland alike, which moderngl's own guess is not."""

    load_opengl_function = staticmethod(gl_function)

    def release(self) -> None:
        """SDL owns the context."""


class Window:
    def __init__(self, mode: DisplayMode) -> None:
        _start_video()
        self.is_seen = pygame.display.get_driver() not in _DRIVERS_WITH_NO_DISPLAY
        try:
            self._window = pygame.Window(
                "Askew", self._fitted(mode.size), opengl=True, resizable=True, allow_high_dpi=True
            )
        except pygame.error as error:
            pygame.display.quit()
            raise DisplayError(
                f"Askew needs OpenGL 3.3 or newer, which this graphics driver lacks ({error})."
            ) from error
        self._window.minimum_size = _SMALLEST
        self._handle = ctypes.c_void_p(_sdl.SDL_GL_GetCurrentWindow())
        moderngl.init_context(_EntryPoints())
        self.ctx = moderngl.get_context()
        self.ctx.extra = gl_function  # for the calls that moderngl lacks
        self.mode = mode._replace(fullscreen=False)
        self._windowed_size = mode.size  # one that is chosen in full screen waits for a window
        self.set_mode(mode)

    def set_mode(self, mode: DisplayMode) -> None:
        """Afterwards `self.mode` is what was possible: a window, where full screen failed."""
        if mode.fullscreen != self.mode.fullscreen:
            try:
                if mode.fullscreen:
                    self._window.set_fullscreen(desktop=True)
                else:
                    self._window.set_windowed()
            except pygame.error:
                mode = mode._replace(fullscreen=False)
                with suppress(pygame.error):
                    self._window.set_windowed()
        if mode.size != self._windowed_size and not mode.fullscreen:
            self._window.restore()  # a maximised one ignores its size
            self._window.size, self._windowed_size = self._fitted(mode.size), mode.size
        _sdl.SDL_GL_SetSwapInterval(int(mode.vsync))  # a driver with no vsync refuses, harmlessly
        self.mode = mode

    @property
    def size(self) -> tuple[int, int]:
        """In the units of mouse positions, which on a HiDPI display are larger than pixels."""
        return self._window.size

    @property
    def pixels(self) -> tuple[int, int]:
        width, height = ctypes.c_int(), ctypes.c_int()
        _sdl.SDL_GL_GetDrawableSize(self._handle, ctypes.byref(width), ctypes.byref(height))
        return max(width.value, 1), max(height.value, 1)

    @property
    def aspect(self) -> float:
        width, height = self.pixels
        return width / height

    @property
    def target(self) -> moderngl.Framebuffer:
        """The window's pixels, to draw on."""
        screen = self.ctx.screen
        whole = (0, 0, *self.pixels)
        if screen.viewport != whole:  # moderngl does not notice a resize
            screen.viewport = whole
            screen.scissor = whole
        return screen

    def clear(self, colour: tuple[float, float, float, float]) -> None:
        target = self.target
        target.use()
        target.clear(color=colour)

    def picture(self) -> Image.Image:
        """What has been drawn since the last flip."""
        data = self.target.read(viewport=(0, 0, *self.pixels))
        _ = self.ctx.error  # reading the screen leaves an error set
        return Image.frombytes("RGB", self.pixels, data, "raw", "RGB", 0, -1)

    def set_icon(self, icon: Image.Image) -> None:
        self._window.set_icon(pygame.image.frombytes(icon.tobytes(), icon.size, "RGBA"))

    def flip(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()
        pygame.display.quit()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _fitted(self, size: tuple[int, int]) -> tuple[int, int]:
        """A size saved on a larger display is cut down to fit this one."""
        width, height = pygame.display.get_desktop_sizes()[0] if self.is_seen else size
        return min(size[0], width), min(size[1], height)


def _start_video() -> None:
    no_display = DisplayError("Askew needs a display to open its window on, and found none.")
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    if sys.platform == "linux" and (cores := len(os.sched_getaffinity(0))) > 1:
        # Mesa's software driver. A thread more than there are cores keeps them busier.
        os.environ.setdefault("LP_NUM_THREADS", str(cores + 1))
    try:
        pygame.display.init()
    except pygame.error as error:
        raise no_display from error
    # With no display SDL quietly picks a driver that shows nothing.
    driver = pygame.display.get_driver()
    if driver in _DRIVERS_WITH_NO_DISPLAY and driver != os.environ.get("SDL_VIDEODRIVER"):
        pygame.display.quit()
        raise no_display
    for attribute, value in (
        (pygame.GL_CONTEXT_MAJOR_VERSION, _OPENGL[0]),
        (pygame.GL_CONTEXT_MINOR_VERSION, _OPENGL[1]),
        (pygame.GL_CONTEXT_PROFILE_MASK, pygame.GL_CONTEXT_PROFILE_CORE),
        (pygame.GL_CONTEXT_FORWARD_COMPATIBLE_FLAG, 1),  # macOS insists
        (pygame.GL_DEPTH_SIZE, 24),
    ):
        pygame.display.gl_set_attribute(attribute, value)
