"""Keeps glibc from holding memory that has been freed. Each load leaves it some 30 MB."""

import ctypes
import sys

_libc = ctypes.CDLL(None) if sys.platform == "linux" else None
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_LARGE_BLOCK, _SPARE = 500_000, 4_000_000  # bytes


def tighten_heap() -> None:
    """Threads begun from now on use the main one's heap, and so can reuse what it frees.

    Large blocks stay out of it, and go back to the system as soon as they are freed.
    """
    if set_option := getattr(_libc, "mallopt", None):
        set_option(_M_ARENA_MAX, 1)
        set_option(_M_MMAP_THRESHOLD, _LARGE_BLOCK)
        set_option(_M_TRIM_THRESHOLD, _SPARE)


def trim_heap() -> None:
    if trim := getattr(_libc, "malloc_trim", None):
        trim(0)
