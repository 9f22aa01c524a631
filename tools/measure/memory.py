"""How much memory this process has needed."""

import re
import sys
from pathlib import Path


def peak_memory_mb() -> float | None:
    """None on Windows, where the standard library cannot say."""
    if sys.platform == "linux":
        # getrusage would count the memory of whatever program started this one.
        status = Path("/proc/self/status").read_text(encoding="utf-8")
        if peak := re.search(r"VmHWM:\s*(\d+)", status):
            return int(peak[1]) * 1024 / 1e6
    if sys.platform == "win32":
        return None
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6
