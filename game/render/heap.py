"""Keeps glibc from holding memory that has been freed. Each load leaves it some 30 MB."""

import ctypes
import sys

_libc = ctypes.CDLL(None) if sys.platform == "linux" else None
_M_ARENA_MAX = -8


def share_heap() -> None:
    """Threads begun from now on use the main one's heap, and so can reuse what it frees."""
    if set_option := getattr(_libc, "mallopt", None):
        set_option(_M_ARENA_MAX, 1)


def trim_heap() -> None:
    if trim := getattr(_libc, "malloc_trim", None):
        trim(0)
