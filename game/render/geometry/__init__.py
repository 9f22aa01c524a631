"""Triangles, outlines and sprites as arrays, before any OpenGL."""
