"""All OpenGL."""
