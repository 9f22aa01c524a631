"""A page about whole courses: what their levels look like, and how hard the bots find them."""
