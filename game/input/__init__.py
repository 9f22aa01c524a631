"""Pad, mouse and keys, turned into a stick and actions."""
