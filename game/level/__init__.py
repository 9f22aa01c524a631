"""Level files: their format, and the meshes and motions built from them."""
