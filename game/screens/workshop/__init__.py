"""`askew play`: a level that reloads as it is saved, and tools for looking into it."""
