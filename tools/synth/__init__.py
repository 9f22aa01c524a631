"""The synthesiser that makes every sound and all the music."""
