"""Settings, progress, replays and telemetry on disk."""
