"""The published JSON Schemas and the reference page, both made from the models that validate."""
