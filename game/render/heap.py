"""Hands freed memory back to the system. Each load leaves glibc holding some 30 MB of it."""

import ctypes
import sys

_libc = ctypes.CDLL(None) if sys.platform == "linux" else None


def trim_heap() -> None:
    if trim := getattr(_libc, "malloc_trim", None):
        trim(0)
