"""The playtest report: exports in, one page out."""
